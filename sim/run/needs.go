package run

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// reason says why a setting has no effect. Its sentence is the message "run.ignored.REASON".
type reason string

const (
	applies       reason = ""
	otherModel    reason = "model"
	otherKernel   reason = "kernel"
	fixedPoints   reason = "fixed-points"
	ownPoints     reason = "own-points"
	noFile        reason = "no-file"
	nothingDrawn  reason = "nothing-random"
	ownTest       reason = "own-test"
	noneHeld      reason = "none-held"
	allClasses    reason = "all-classes"
	noHidden      reason = "no-hidden"
	givenStart    reason = "given-start"
	noFeature     reason = "no-feature"
	noPlane       reason = "no-plane"
	noPictures    reason = "no-pictures"
	noClasses     reason = "no-classes"
	noSoftmax     reason = "no-softmax"
	noAxes        reason = "no-axes"
	noSlice       reason = "no-slice"
	noSteps       reason = "no-steps"
	noScaledEdits reason = "no-scaled-edits"
	otherRun      reason = "other-run"
	replaced      reason = "replaced"
	notAGate      reason = "not-a-gate"
	otherScreen   reason = "screen"
	olderLink     reason = "older-link"
	noBatches     reason = "no-batches"
	curved        reason = "curved"
	onPictures    reason = "on-pictures"
	notACurve     reason = "not-a-curve"
	noRoom        reason = "no-room"
	noSuchGroup   reason = "no-group"
)

func unless(met bool, why reason) reason {
	if met {
		return applies
	}
	return why
}

// needs holds what a setting needs in order to act. One of the ModelGroup must also be one that the
// model Takes.
var needs = map[string]func(Script) reason{
	"data":   func(s Script) reason { return unless(s.points == nil, ownPoints) },
	"points": needsGenerator,
	"noise":  needsGenerator,
	"flip": func(s Script) reason {
		return cmp.Or(needsGenerator(s), unless(!s.settings.builtin().Regression, noClasses))
	},
	"seed":        func(s Script) reason { return unless(s.usesSeed(), nothingDrawn) },
	"points-seed": func(s Script) reason { return unless(s.drawsPoints(), nothingDrawn) },
	"start-seed":  func(s Script) reason { return unless(s.drawsStart(), nothingDrawn) },
	"order-seed":  func(s Script) reason { return unless(s.drawsOrder(), nothingDrawn) },
	"test":        needsSplit,
	"scale-from": func(s Script) reason {
		return unless(s.settings.Get("scale") != None && len(s.firstPointEdits()) > 0, noScaledEdits)
	},
	"label":    needsFile,
	"task":     needsFile,
	"encoding": needsFile,
	"header":   needsFile,
	"sheet":    needsFile,
	"pixels":   needsFile,
	"positive": func(s Script) reason {
		model := s.settings.Model()
		return unless(!model.EachClass() || model.Network && s.settings.classes() <= 2, allClasses)
	},

	"tie": needsTie,
	"batch": func(s Script) reason {
		return unless(s.settings.Order().InTurn() || s.settings.Model().Network, noBatches)
	},
	"inputs":     func(s Script) reason { return unless(s.settings.Model().Network || !s.settings.Pictures(), onPictures) },
	"degree":     func(s Script) reason { return unless(s.settings.Get("kernel") == "polynomial", otherKernel) },
	"gamma":      func(s Script) reason { return unless(s.settings.Get("kernel") == "rbf", otherKernel) },
	"activation": needsHidden,
	"dropout":    needsHidden,
	"norm":       needsHidden,
	"init":       func(s Script) reason { return unless(!s.settings.Given("weights"), givenStart) },

	"epochs": needsUpdates,
	"step":   func(s Script) reason { return unless(!s.settings.Model().Solved || s.Step() == 0, otherModel) },

	"speed":       needsUpdates,
	"phase":       needsUpdates,
	"repeat-step": needsUpdates,
	"surface":     needsLandscape,
	"slice":       func(s Script) reason { return cmp.Or(needsLandscape(s), unless(s.hasSlice(), noSlice)) },
	"race":        func(s Script) reason { return unless(s.settings.Model().Descends(), otherModel) },
	"axes":        func(s Script) reason { return unless(s.hasAxes() || s.settings.Get("axes") == None, noAxes) },
	"lesson": func(s Script) reason {
		return unless(!s.settings.Given("screen") || slices.Contains([]string{"lessons", "start"}, s.settings.Get("screen")), otherScreen)
	},
	"card":     needsDrill,
	"question": needsDrill,
	"exercise": needsDrill,
}

func needsDrill(s Script) reason {
	return unless(s.settings.Get("screen") == "drill" || !s.settings.Given("screen") && !s.settings.Given("lesson"), otherScreen)
}

// itemNeeds is needs for the settings whose values each need something else.
var itemNeeds = map[string]func(s Script, item string) reason{
	"inputs": func(s Script, item string) reason {
		term := termsByName[item]
		return unless(max(term.I, term.J) < s.settings.features(), noFeature)
	},
	"show":   overlayNeeds,
	"figure": figureNeeds,
	"panes":  figureNeeds,
	"hide": func(_ Script, item string) reason {
		return unless(slices.Contains(controlGroups, item), noSuchGroup)
	},
}

// controlGroups are what the setting "hide" can name.
var controlGroups = []string{
	"all", "transport", "timeline", "speed", "data", "learner", "tools", "editing", "points", "line", "equation", "verdict",
}

func needsHidden(s Script) reason { return unless(s.settings.hasHiddenUnits(), noHidden) }

func needsPictures(s Script) reason { return unless(s.settings.Pictures(), noPictures) }

func needsGenerator(s Script) reason { return unless(!s.settings.builtin().Fixed, fixedPoints) }

func needsSplit(s Script) reason {
	if s.hasTestPart() {
		return ownTest
	}
	return unless(s.changesSplit(), noneHeld)
}

func needsUpdates(s Script) reason { return unless(!s.settings.Model().Solved, otherModel) }

// needsLandscape asks for weights that are trained, and whose loss is the one that the run reports.
func needsLandscape(s Script) reason {
	model := s.settings.Model()
	return unless(model.Network || model.Linear && !model.Solved && !model.KeepsAnswer, otherModel)
}

// needsTie lets a network have a rule if its units are perceptrons. It learns from every point, so
// the rule can only be one that predicts.
func needsTie(s Script) reason {
	settings := s.settings
	if !settings.Model().Network {
		return applies
	}
	steps := settings.Get("activation") == sim.Sign.String() && settings.Get("hidden") != None
	return unless(steps && settings.Get("tie") != sim.TieMistake.String(), noSteps)
}

// needsFile is never met, since a script's points have been read already.
func needsFile(Script) reason { return noFile }

func overlayNeeds(s Script, overlay string) reason {
	if s.settings.Pictures() {
		return noPlane
	}
	model := s.settings.Model()
	if s.settings.Curved() && overlay != "test" { // the rest are straight lines
		return unless(overlay == "hard", curved)
	}
	switch overlay {
	case "weights", "distances":
		return unless(model.Linear, otherModel)
	case "previous":
		return unless(model.Linear && !model.Solved, otherModel)
	case SVM:
		return unless(!model.EachClass() && !model.WidestMargin, otherModel)
	case "hard":
		return unless(!model.Linear, otherModel)
	case "test":
		if !model.Network { // any other always shows them
			return otherModel
		}
		return unless(s.hasTestPart() || s.heldOut(s.settings) > 0, noneHeld)
	}
	return unless(!model.EachClass(), otherModel)
}

// planeFigures show points by a few of their features, which say nothing of a picture.
var planeFigures = []string{"plot", "neuron", "gram", "weight-space", "proof", "network", "hidden", "lifted", "seeds", "circuit"}

func figureNeeds(s Script, figure string) reason {
	if s.settings.Pictures() && slices.Contains(planeFigures, figure) {
		return noPlane
	}
	model := s.settings.Model()
	switch figure {
	case "update":
		return unless(model.Card != NoCard, otherModel)
	case "progress", "table":
		return needsUpdates(s)
	case "curve":
		return unless(s.settings.builtin().Regression && s.settings.features() == 1, notACurve)
	case "gram":
		return unless(model.DualForm, otherModel)
	case "weight-space":
		return cmp.Or(unless(model.Linear, otherModel), unless(!s.settings.Curved(), curved))
	case "neuron", "losses", "proof":
		return unless(model.Linear, otherModel)
	case "network", "hidden", "gradients", "activity", "shapes", "step", "activations":
		return unless(model.Network, otherModel)
	case "landscape":
		return needsLandscape(s)
	case "softmax":
		return cmp.Or(unless(model.Network, otherModel), unless(s.settings.endsInSoftmax(), noSoftmax))
	case "pixels":
		derived := s.settings.Given("inputs") && model.Takes("inputs")
		return cmp.Or(needsPictures(s), unless(model.Linear || model.EachClass() && !derived, otherModel))
	case "pad":
		return cmp.Or(needsPictures(s), unless(!s.settings.builtin().Regression, noClasses))
	case "best": // of any other points, it is the plot
		return needsPictures(s)
	case "confusion", "mistakes":
		return unless(!s.settings.builtin().Regression, noClasses)
	case "lifted":
		return s.liftNeeds()
	case "circuit":
		return unless(s.mayBeGate(), notAGate)
	}
	return applies
}

func (s Settings) endsInSoftmax() bool {
	return s.Get("output") == "auto" && s.Get("loss") == "cross-entropy" && s.classes() > 2
}

// liftNeeds asks for classes, and for points that three dimensions can hold.
func (s Script) liftNeeds() reason {
	settings, features := s.settings, s.settings.features()
	hidden := settings.Ints("hidden")
	threeUnits := settings.Model().Network && len(hidden) > 0 && hidden[len(hidden)-1] == 3
	return cmp.Or(
		unless(!settings.builtin().Regression, noClasses),
		unless(features == 2 || features == 3 || features > 3 && threeUnits, noRoom),
		unless(features > 2 || !settings.Model().Multiclass, otherModel),
	)
}

// showsSVM reports whether the SVM is drawn over another model, which gives "c" a use.
func (s Script) showsSVM() bool {
	return s.settings.Has("show", SVM) && overlayNeeds(s, SVM) == applies
}

func (s Script) usesSeed() bool {
	settings := s.settings
	return s.drawsPoints() && !settings.Given("points-seed") ||
		s.drawsOrder() && !settings.Given("order-seed") ||
		s.drawsStart() && !settings.Given("start-seed") ||
		s.HasRepeats() ||
		settings.Has("show", "fan") && overlayNeeds(s, "fan") == applies
}

// drawsOrder reports whether chance chooses each update's points, or the units that it drops.
func (s Script) drawsOrder() bool {
	return s.settings.Model().Takes("order") && s.settings.Order().IsRandom() || s.settings.Drops()
}

func (s Script) drawsStart() bool {
	_, hasStart := s.settings.Start()
	return s.settings.Model().Network && !hasStart && named(sim.Inits, s.settings.Get("init")).IsRandom()
}

// drawsPoints reports whether chance makes the points, or chooses those that are held out.
func (s Script) drawsPoints() bool { return !s.settings.builtin().Fixed || s.heldOut(s.settings) > 0 }

// changesSplit is false of a share too small to hold out one point, where none would be anyway.
func (s Script) changesSplit() bool {
	return s.settings.Float("test") == 0 || s.heldOut(s.settings) > 0 || s.heldOut(s.settings.Without("test")) > 0
}

// heldOut returns how many of the script's points some settings would hold out by lot.
func (s Script) heldOut(settings Settings) int {
	if s.hasTestPart() {
		return 0
	}
	count := s.settings.Int("points")
	if s.points != nil {
		count = s.points.Len()
	} else if builtin := s.settings.builtin(); builtin.Fixed {
		count = builtin.Points
	}
	return heldCount(count, settings.Float("test"))
}

// outline returns the points' features and classes, and the points too unless they are generated or fetched.
func (s Script) outline() *dataset.Set {
	if s.points != nil {
		return s.points
	}
	return s.settings.builtin().Outline()
}

func (s Script) hasAxes() bool {
	axes := s.settings.Ints("axes")
	return len(axes) == 2 && axes[0] != axes[1] && slices.Max(axes) <= s.settings.features()
}

func (s Script) hasSlice() bool {
	params := s.settings.Ints("slice")
	return len(params) == 0 || len(params) == 2 && params[0] != params[1]
}

// mayBeGate reports whether the model is one neuron or a circuit of three, and the points are the
// rows of a truth table or may have been edited into them.
func (s Script) mayBeGate() bool {
	settings := s.settings
	circuit := settings.Model().Network && settings.Get("activation") == sim.Sign.String() &&
		settings.Get("hidden") == "2" && settings.Get("scale") == None && !settings.Normalised() && !settings.Drops()
	return (settings.Model().Linear && !settings.Curved() && !settings.Convention().NoBias || circuit) && settings.Tie() != sim.TiePositive &&
		(s.HasEditedPoints() || settings.Given("features") || slices.Equal(s.outline().X, sim.AND.Data().X))
}
