package app_test

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func (w *watcher) checkNumbers() {
	w.checkFields()
	w.checkTimeline()
	w.checkStats()
	w.checkVerdict()
	w.checkTable()
	w.checkAnnouncement()
	w.checkConfusion()
	w.checkActivity()
}

// pickedWeight returns the one that the diagram's field and the network's card are about.
func (w *watcher) pickedWeight() sim.Param {
	if w.moment.Points().IsPictures() { // the card may have chosen, and its menus say which
		shown, names := map[string]string{}, plot.NamesOf(w.moment.State)
		for _, c := range w.scene.Controls {
			shown[c.ID] = c.Value
		}
		for at := range w.moment.Network().All() {
			if at.IsWeight() && names.Unit(plot.Target(at)) == shown["follow.to"] && names.Unit(plot.Source(at)) == shown["follow.from"] {
				return at
			}
		}
	}
	if w.moment.Network().Has(w.Figures.Weight) {
		return w.Figures.Weight
	}
	return sim.Param{}
}

func (w *watcher) checkFields() {
	expect := func(what, id string, want float64) {
		for _, text := range w.fieldTexts(id) { // a narrow field drops digits, down to one beside a power of ten
			mantissa, _, hasPower := strings.Cut(strings.Replace(text, "e", "×", 1), "×")
			digits := len(strings.Trim(strings.ReplaceAll(mantissa, ".", ""), "−0"))
			w.expectNumber(what, text, exactly(want), max(2-count(hasPower), min(digits, 6)))
		}
	}
	if net := w.moment.Network(); net != nil {
		expect("weight field", "weight", net.At(w.pickedWeight()))
	}
	if plane, linear := w.moment.CurrentPlane(); linear {
		for j, weight := range plane.W {
			expect("line fields", "w"+strconv.Itoa(j+1), weight)
			expect("gate's fields", "gate.w"+strconv.Itoa(j+1)+".typed", weight)
		}
		expect("line fields", "b", plane.B)
		expect("gate's fields", "gate.b.typed", plane.B)
	}
}

func (w *watcher) checkTimeline() {
	m := w.moment
	for _, text := range w.fieldTexts("goto") {
		w.expectCount("timeline", text, m.Step())
	}
	if c := w.control("timeline"); c != nil {
		w.expectCount("timeline", find(w.message("timeline.at"), c.Value)[0]["step"], m.Step())
		w.expect("timeline", math.Abs(c.Now*float64(m.LastStep())-float64(m.Step())) < 0.01, "the slider is at %v of %d", c.Now, m.LastStep())
	}
	for _, v := range w.read("stat.counts") {
		w.expectCount("counts", v["updates"], m.Step())
		w.expectCount("counts", v["visits"], m.Counts().Visits)
		w.expectCount("counts", v["epochs"], m.Counts().Epochs)
	}
}

func (w *watcher) checkStats() {
	train, test := w.now.train, w.now.test
	for _, stat := range []struct {
		key    string
		want   estimate
		digits int
	}{
		{"stat.mistakes", train.mistakeCount(), 0},
		{"stat.mistakes.one", train.mistakeCount(), 0},
		{"losses.mistakes", train.mistakeCount(), 0},
		{"losses.mistakes.one", train.mistakeCount(), 0},
		{"stat.accuracy", train.percentRight(), 0},
		{"stat.test-accuracy", test.percentRight(), 0},
		{"stat.loss", train.loss, 3},
		{"stat.test-loss", test.loss, 3},
	} {
		for _, v := range find("{value} "+w.message(stat.key), w.labels...) {
			w.expectNumber(stat.key, v["value"], stat.want, stat.digits)
		}
	}
}

func (w *watcher) checkVerdict() {
	train := w.now.train
	for _, key := range []string{"verdict.converged", "verdict.converged.one", "verdict.converged.training", "verdict.learned"} {
		if len(w.read(key)) > 0 {
			w.expect("converged", train.mistakes == 0, "%s, with %d mistakes", key, train.mistakes)
		}
	}
	for _, key := range []string{"verdict.converged", "verdict.converged.training", "verdict.limit", "verdict.diverged"} {
		for _, v := range w.read(key) {
			w.expectCount("verdict's step", v["n"], w.moment.Step())
		}
	}
	for _, v := range slices.Concat(w.read("verdict.learned"), w.read("verdict.fitted")) {
		w.expectNumber("verdict's loss", v["loss"], train.loss, 4)
	}
	for _, v := range w.read("verdict.training.regression") {
		w.expectNumber("verdict's loss", v["loss"], train.loss, 4)
	}
	for _, v := range find(w.message("stat.loss")+" {value}", w.labels...) {
		w.expectNumber("trend's loss", v["value"], train.loss, 3)
	}
	if len(find("{score:any}"+w.message("verdict.training"), w.labels...)) > 0 {
		w.expect("verdict", w.moment.Network() != nil, "it speaks of a network")
	}
	if slices.ContainsFunc(w.scene.Controls, func(c scene.Control) bool { return strings.HasPrefix(c.ID, "write.line.") }) {
		return // an exercise scores the candidate's own model, in the same words
	}
	for _, key := range []string{"verdict.score", "verdict.score.training"} {
		for _, v := range find(w.message(key)+"{rest:any}", w.labels...) {
			right := train.mistakeCount()
			right.value = float64(w.moment.Train().Len()) - right.value
			w.expectNumber("verdict's score", v["right"], right, 0)
			w.expectCount("verdict's score", v["total"], w.moment.Train().Len())
		}
	}
}

func (w *watcher) checkTable() {
	m := w.moment
	for _, c := range w.scene.Controls {
		row, isRow := strings.CutPrefix(c.ID, "row.")
		if !isRow || !figure.MakesUpdates(m) {
			continue
		}
		w.expect("table's lit row", c.Checked == (row == strconv.Itoa(m.Step())), "row %s is lit: %v", row, c.Checked)
		if !c.Checked {
			continue
		}
		cell := func(title string) []map[string]string {
			return find("{before:any}, "+title+" {cell}, {after:any}", c.Label+", ")
		}
		plane, linear := m.CurrentPlane()
		wrong := w.now.train.mistakeCount()
		if m.Model().KeepsAnswer {
			wrong = w.now.mistakesOf(plane)
		}
		for _, v := range cell("w") {
			w.expectVector("table's w", v["cell"], plane.W)
		}
		for _, v := range cell("α") {
			w.expectVector("table's α", v["cell"], m.Alpha())
		}
		for _, v := range cell("b") {
			w.expect("table's b", linear, "a model with no line has b")
			w.expectNumber("table's b", v["cell"], exactly(plane.B), 3)
		}
		for _, v := range cell(w.message("label.metric.loss")) {
			w.expectNumber("table's loss", v["cell"], w.now.train.loss, 4)
		}
		for _, v := range cell(w.message("table.mistakes")) {
			w.expectNumber("table's count", v["cell"], wrong, 0)
		}
		for _, v := range cell(w.message("table.answer")) {
			w.expectNumber("table's answer", v["cell"], w.now.train.mistakeCount(), 0)
		}
	}
}

// checkConfusion holds the titles of the matrix and the gallery to the model's own mistakes.
func (w *watcher) checkConfusion() {
	for side, t := range map[string]tally{"errors.training": w.now.train, "errors.unseen": w.now.test} {
		points := strings.ReplaceAll(w.message(side), "{count}", strconv.Itoa(t.points))
		if t.byLargest != nil {
			points, t = strings.ReplaceAll(w.message("errors.largest"), "{points}", points), *t.byLargest
		}
		read := func(title string) []map[string]string {
			return find(strings.ReplaceAll(w.message(title), "{points}", points), w.labels...)
		}
		for _, v := range read("confusion.title") {
			w.expectNumber("confusion's share", v["share"], t.percentRight(), 0)
		}
		for _, v := range read("mistakes.title") {
			w.expectNumber("gallery's count", v["count"], t.mistakeCount().plus(estimate{-float64(t.level) / 2, float64(t.level) / 2}), 0)
		}
	}
}

func (w *watcher) checkAnnouncement() {
	for _, key := range []string{"say.step", "say.regression"} {
		for _, v := range find(w.message(key)+"{verdict:any}", w.scene.Announce) {
			w.expectCount("announcement", v["step"], w.moment.Step())
			if w.moment.Metrics().Train.Estimated {
				continue
			}
			w.expectNumber("announcement", v["loss"], w.now.train.loss, 4)
			if key == "say.step" {
				w.expectNumber("announcement", v["mistakes"], w.now.train.mistakeCount(), 0)
			}
		}
	}
}

func (w *watcher) checkState() {
	m, r := w.moment, w.Result()
	w.expect("State", r.Updates == m.Step() && r.Checksum == m.Checksum(), "it is of update %d, %s", r.Updates, r.Checksum)
	if r.Mistakes != nil {
		w.expectNumber("State", strconv.Itoa(*r.Mistakes), w.now.train.mistakeCount(), 0)
	}
	if plane, linear := m.Plane(); linear && r.B != nil {
		w.expect("State", slices.Equal(r.W, plane.W) && *r.B == plane.B, "w = %v, b = %v", r.W, *r.B)
	}
}

// checkCard holds the card to the update that is under way, or else to the one that led here.
func (w *watcher) checkCard() {
	m := w.moment
	underWay := w.read("update.under-way")
	for _, v := range underWay {
		w.expectCount("card's heading", v["step"], m.Step()+1)
		w.expect("card's heading", m.Phase.UnderWay(), "no update is under way")
	}
	for _, c := range w.scene.Controls {
		if found := find(w.message("timeline.at"), c.Label); found != nil && c.Role == scene.RoleHeading {
			w.expectCount("card's heading", found[0]["step"], m.Step())
		}
	}
	lit := w.control("phase." + strconv.Itoa(m.Phase.Index))
	if w.control("phase.0") == nil {
		return
	}
	w.expect("card's phase", lit.Checked && m.Phase.UnderWay() == (len(underWay) > 0), "phase %d is not lit, or not headed so", m.Phase.Index)
	before := m.State
	if !m.Phase.UnderWay() {
		if m.Racing && m.Step() > 2000 {
			return // too slow to replay at each frame
		}
		if err := m.Walk(m.Step()-1, m.Step()-1, nil, func(s *run.State) { before = s }); err != nil {
			w.TB.Fatal(err)
		}
	}
	switch {
	case m.Network() != nil:
		w.checkNetworkCard(before)
	case m.Multiclass() != nil:
		w.checkClassCard(before)
	default:
		w.checkLinearCard(before)
	}
}

func (w *watcher) checkClassCard(before *run.State) {
	was, is := before.Multiclass().Planes(), w.moment.Multiclass().Planes()
	for k, class := range w.moment.Points().Classes {
		line := strings.NewReplacer("{class}", strings.Replace(class, "-1", "−1", 1), "{sum}", "w ← {rule:any}").Replace(w.message("classes.line"))
		for _, v := range find(line+"\nw = {before} {sign:any} {change} = {after}", w.labels...) {
			w.expectVector("class card's before", v["before"], was[k].W)
			w.checkAfter(v["after"], is[k].W...)
		}
	}
}

// checkAfter holds what the card says that a number became to what it is now.
func (w *watcher) checkAfter(text string, now ...float64) {
	w.expect("card's after", !w.moment.Phase.UnderWay(), "%s is shown before its phase", text)
	if !w.moment.EditedSinceUpdate() {
		w.expectVector("card's after", text, now)
	}
}

func (w *watcher) checkLinearCard(before *run.State) {
	m := w.moment
	was, is := before.Learner().Current(), m.Learner().Current()
	for _, picked := range find("x = {x},  y = {y}", w.labels...) {
		y := parseNumber(picked["y"])
		for _, v := range w.read("update.point") {
			if point := int(parseNumber(v["n"])) - 1; m.Phase.UnderWay() || !m.EditedSinceUpdate() {
				row, _ := before.Row(point)
				w.expectVector("card's point", picked["x"], before.Train().Row(row))
				margin := (&model{State: before, alpha: before.Alpha()}).learnersScore(row).times(y)
				test := func(relation string) []map[string]string {
					return find(strings.ReplaceAll(w.message("phase.test.mistake"), "{value}", "{value} "+relation), w.labels...)
				}
				for _, v := range slices.Concat(test("≤ 0"), test("< 0"), find(w.message("phase.test.tie"), w.labels...)) {
					w.expectNumber("card's test", v["value"], margin, 4)
				}
			}
		}
	}
	if point := m.Updated().LastPoints(); len(point) > 0 && (m.Phase.UnderWay() || !m.EditedSinceUpdate()) {
		row, _ := before.Row(point[0])
		score, y := (&model{State: before, alpha: before.Alpha()}).learnersScore(row), before.Train().Y[row]
		for _, v := range find("x = {x},  t = {t}", w.labels...) {
			w.expectVector("card's point", v["x"], before.Train().Row(row))
			w.expectNumber("card's point", v["t"], exactly(max(0, y)), 0)
		}
		for _, v := range find(strings.ReplaceAll(w.message("phase.output"), "{value}", "{value} {relation:any} 0"), w.labels...) {
			w.expectNumber("card's test", v["value"], score, 4)
			w.expectCount("card's test", v["y"], count(score.value > 0))
		}
		for _, v := range find("e = y − {score:any}\n= {sum:any}\n= {e}", w.labels...) {
			w.expectNumber("card's test", v["e"], rounded(y, numberRounding).plus(score.times(-1)), 4)
		}
	}
	for _, v := range find("w ← w + {step:any}\n= {before} + {change}\n= {after}", w.labels...) {
		w.expectVector("card's before", v["before"], was.W)
		w.checkAfter(v["after"], is.W...)
	}
	for _, v := range find("b ← b + {step:any} = {before} + {change} = {after}", w.labels...) {
		w.expectNumber("card's before", v["before"], exactly(was.B), 4)
		w.checkAfter(v["after"], is.B)
	}
	for _, v := range find("α{point:any} ← {same:any} + η = {before} + {rate} = {after}", w.labels...) {
		if point := int(parseNumber(v["point"])) - 1; !m.EditedSinceUpdate() {
			w.expectNumber("card's α", v["before"], estimate{before.Alpha()[point], 1e-9 * m.Alpha()[point]}, 4)
			w.checkAfter(v["after"], m.Alpha()[point])
		}
	}
}

// learnersScore returns the score of a training row under the weights being trained.
func (m *model) learnersScore(row int) estimate {
	if m.Settings().Model().Linear {
		return lineScore(m.Learner().Current(), m.Train().Row(row))
	}
	return m.kernelScore(m.Train().Row(row), numberRounding)
}

func (w *watcher) checkNetworkCard(before *run.State) {
	at := w.pickedWeight()
	ofUnit := func(from int) sim.Param { return sim.Param{Layer: at.Layer, From: from, To: at.To} }
	w.checkDropped(at)
	sum := "z"
	if before.Network().Has(ofUnit(sim.Gamma)) {
		sum = "u"
		w.checkNormLines(before, at)
		for _, v := range find("z = γû + β = {gamma} × {hat} + {beta} = {z}", w.labels...) {
			w.expectNumber("network card's before", v["gamma"], exactly(before.Network().At(ofUnit(sim.Gamma))), 4)
			w.expectNumber("network card's before", v["beta"], exactly(before.Network().At(ofUnit(sim.Beta))), 4)
		}
	}
	for _, v := range find(sum+" = {sum:any} + {bias} = {z}", w.labels...) {
		w.expectNumber("network card's before", v["bias"], exactly(before.Network().At(ofUnit(sim.Bias))), 4)
	}
	for _, v := range find("= {before} − {step:any} = {after}", w.labels...) {
		w.expectNumber("network card's before", v["before"], exactly(before.Network().At(at)), 4)
		w.checkAfter(v["after"], w.moment.Network().At(at))
	}
}
