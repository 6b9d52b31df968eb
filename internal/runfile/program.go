package runfile

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// program gathers what a run's templates need.
type program struct {
	dialect
	lang   string
	run    *run.Run
	start  *run.State // at step 0, with the edits made there
	model  *run.Model
	form   run.Program // the model's, or the one that stands in for it
	facts  facts
	values map[string]string
	table  *dataset.Set // the training points, a network's test points, and then each version that an edit made
	rows   []int        // for each point, its row in the table
	packed int          // the first so many rows are written as packed pictures

	largest float64 // the size of the largest input that the learner sees
}

func (d dialect) write(out *bufio.Writer, r *run.Run, lang string, pace sim.Pace) error {
	start, err := r.Peek(0, pace)
	if err != nil {
		return err
	}
	p := &program{dialect: d, lang: lang, run: r, start: start, model: start.Settings().Model(), values: map[string]string{"LIBRARY": d.library}}
	p.facts = facts{d.name: true, "arrays": d.library != "", "replay": needsReplay(r, start)}
	p.describeConventions()
	if err := p.copyPoints(pace); err != nil {
		return err
	}
	if err := p.describeCloseCalls(pace); err != nil {
		return err
	}
	if err := p.chooseForm(); err != nil {
		return err
	}
	if err := p.describeActivation(); err != nil {
		return err
	}
	if err := p.describeStages(); err != nil {
		return err
	}
	if p.facts["replay"] {
		if err := p.describeEdits(pace); err != nil {
			return err
		}
	}
	if err := p.check(); err != nil {
		return err
	}
	if err := p.describePictures(pace); err != nil {
		return err
	}
	p.describeData()
	p.describeOrder()
	p.describeModel()
	p.describeTarget()
	return p.print(out, pace)
}

// parts returns the names of the program's templates, in order. A network's sums come before its
// long lists of points and weights.
func (p *program) parts() []string {
	names := []string{"head", "data", p.form.Template, "target", "train", "main"}
	if p.model.Network {
		names = []string{"head", p.form.Template, "train", "measure", "data", "start", "main"}
	}
	return each(names, func(name string) string { return name + "." + p.extension })
}

// print writes the points as it goes, since their text can be far larger than the table.
func (p *program) print(out *bufio.Writer, pace sim.Pace) error {
	code := p.facts.expand(p.parts()...) + p.values["TERMS"] + p.values["C"] + p.values["F_BODY"] + p.values["SLOPE_BODY"]
	p.facts["math"] = strings.Contains(code, "math.")

	lists := map[string]func(*bufio.Writer, sim.Pace) error{"{POINTS}\n": p.printPoints, "{PACKED}\n": p.printPictures}
	var text strings.Builder
	flush := func() {
		_, _ = out.WriteString(fill(text.String(), p.lang, p.values)) // Flush reports a failure
		text.Reset()
	}
	for line := range strings.Lines(p.facts.expand(p.parts()...)) {
		if lists[line] == nil {
			text.WriteString(line)
			continue
		}
		flush()
		if err := lists[line](out, pace); err != nil {
			return err
		}
	}
	flush()
	return nil
}

func (p *program) printPoints(out *bufio.Writer, pace sim.Pace) error {
	return eachRow(p.table.Len()-p.packed, p.table.Dim(), pace, func(i int) {
		fmt.Fprintf(out, p.indent+p.pair+",\n", p.vector(p.table.Row(p.packed+i)), p.target(p.packed+i))
	})
}

func (p *program) say(key string, args ...any) string {
	return assets.Message(p.lang, "runfile.code."+key, args...)
}

func (p *program) describeConventions() {
	settings := p.start.Settings()
	p.facts["no-bias"] = settings.Convention().NoBias
	p.facts["binary"] = settings.Binary()
	p.facts["curved"] = settings.Curved()
	p.facts["batches"] = p.model.Network || settings.Batch() > 1
}

// chooseForm takes the program from the model's row, and refuses a model that has none.
func (p *program) chooseForm() error {
	p.form = p.model.Program
	title := "model." + p.model.Name
	if p.model.DualForm && p.model.Linear && (p.facts["replay"] || p.facts["exact"] || !isZero(p.start.Learner().Current())) {
		p.form = p.model.EditedProgram
		title += ".edited"
	}
	if !hasTemplate(p.form.Template+"."+p.extension, p.form.Variant) {
		return problem.New("runfile.no-program", "model", p.model.Name)
	}
	p.facts[p.form.Variant] = true
	p.values["model"] = p.say(title)
	return nil
}

func (p *program) copyPoints(pace sim.Pace) error {
	points := p.start.Rows()
	if p.model.Network {
		points = slices.Concat(points, heldPoints(p.start))
	}
	p.table = p.start.Points().Pick(points)
	p.rows = slices.Repeat([]int{absent}, p.start.Points().Len())
	for row, point := range points {
		p.rows[point] = row
	}
	return p.start.Train().EachRow(pace, func(_ int, x []float64) {
		for _, value := range x {
			if math.Abs(value) > p.largest { // max is a slow call in wasm
				p.largest = math.Abs(value)
			}
		}
	})
}

func (p *program) addRow(x, y []float64) int {
	p.table = p.table.Add(x, y)
	return p.table.Len() - 1
}

func (p *program) check() error {
	switch labels := p.start.Train().Y; {
	case p.table.Len() == 0 || p.start.Train().Len() == 0 && !p.facts["replay"]:
		return problem.New(run.NoPoints.Key())
	case p.model.WidestMargin && slices.Min(labels) == slices.Max(labels):
		return problem.New(run.OneClass.Key())
	}
	return checkSolved(p.run)
}

// target writes what the learner is to give for a row of the table.
func (p *program) target(i int) string {
	if p.table.Regression() {
		return p.vector(p.table.Target(i))
	}
	return p.classTarget(p.table.Class(i))
}

func (p *program) classTarget(class int) string {
	positive, net := class == p.table.Positive, p.start.Network()
	switch {
	case p.model.Multiclass:
		return strconv.Itoa(class)
	case p.facts["binary"] && positive:
		return "1"
	case p.facts["binary"]:
		return "0"
	case net == nil && positive:
		return "+1"
	case net == nil:
		return "-1"
	}
	y := make([]float64, net.Outputs())
	if len(y) > 1 {
		y[class] = 1
	} else if positive {
		y[0] = 1
	}
	return p.vector(y)
}

// quoted writes users' text for a comment. Quoting escapes whatever could end the line.
func quoted(names ...string) string { return strings.Join(each(names, strconv.Quote), ", ") }

func (p *program) describeData() {
	v, inputs, targets, net := p.values, p.start.Inputs(), p.start.Targets(), p.start.Network()
	v["features"] = quoted(p.table.Features...)
	switch labels := quoted(p.table.Labels...); {
	case p.table.Regression():
		v["MEANING"] = p.say("targets.numbers", "labels", labels)
	case p.model.Multiclass:
		v["MEANING"] = p.say("targets.index", "labels", labels, "classes", quoted(p.table.Classes...))
	case net == nil && !p.facts["binary"]:
		v["MEANING"] = p.say("targets.signs", "labels", labels, "class", quoted(p.table.Classes[p.table.Positive]))
	case net == nil || net.Outputs() == 1:
		v["MEANING"] = p.say("targets.binary", "labels", labels, "class", quoted(p.table.Classes[p.table.Positive]))
	default:
		v["MEANING"] = p.say("targets.one-hot", "labels", labels, "classes", quoted(p.table.Classes...))
	}
	p.facts["held"] = p.start.Test().Len() > 0
	p.facts["scaled"] = inputs.Mean != nil
	v["MEAN"] = p.vector(inputs.Mean)
	v["SPREAD"] = p.vector(inputs.Spread)
	p.facts["scaled-targets"] = targets.Mean != nil
	v["TARGET_MEAN"] = p.vector(targets.Mean)
	v["TARGET_SPREAD"] = p.vector(targets.Spread)
	p.facts["derived"] = inputs.Terms != nil
	v["TERMS"] = strings.Join(each(inputs.Terms, p.term), ", ")
}

// describeTarget has the program measure its true error, if both it and the target are lines.
func (p *program) describeTarget() {
	target, targeted := p.run.Target()
	plane, _ := p.run.Plane()
	if !targeted || target.Bend != 0 || !plane.Exists() || p.facts["curved"] {
		return
	}
	sign := p.run.TargetSign()
	p.facts["target"] = true
	p.values["TARGET_W"] = number(sign*target.W.X) + ", " + number(sign*target.W.Y)
	p.values["TARGET_B"] = number(sign * target.B)
}

func (p *program) describeOrder() {
	settings, v := p.start.Settings(), p.values
	order := settings.Order()
	v["UPDATES"] = strconv.Itoa(p.run.Step())
	v["SEED"] = settings.Get("order-seed")
	v["STREAM"] = fmt.Sprintf("%#x", sim.OrderStream)
	p.facts["solved"] = p.model.Solved
	if p.facts["replay"] || p.model.Solved {
		return
	}
	p.facts["random"] = order.IsRandom()
	p.facts["once"] = order == sim.ShuffledOnce
	switch {
	case p.facts["batches"]:
	case order.InTurn() && !p.model.Multiclass && p.start.Learner().LearnsFromAll():
		p.facts["every-point"] = true
	case order.InTurn():
		p.facts["in-turn"] = true
		p.facts["tests"] = true
	case order == sim.WorstMistake:
		p.facts[order.String()] = true
		p.facts["tests"] = true
	default:
		p.facts["afresh"] = true
		p.facts["tests"] = true
	}
	v["PASS"] = p.pass(order, p.model.Network)
}

// describeModel fills in what a template for the model's kind can use.
func (p *program) describeModel() {
	settings := p.start.Settings()
	p.values["RATE"] = number(settings.Float("rate"))
	p.values["BATCH"] = strconv.Itoa(cmp.Or(settings.Int("batch"), p.start.Train().Len()))
	switch {
	case p.model.Network:
		p.describeNetwork()
		p.describeMeasure()
	case p.model.Multiclass:
		p.values["PLANES"] = p.planes(p.start.Multiclass().Planes())
		p.describeMargin("i")
	case p.model.Solved && !p.model.WidestMargin:
	case p.model.Solved:
		p.values["C"] = p.infinity
		if settings.Given("c") {
			p.values["C"] = number(settings.Float("c"))
		}
	case p.model.DualForm && p.form == p.model.Program:
		p.describeDual()
	default:
		p.describePrimal()
	}
	p.describeTie()
}

// describeTie writes the test for a mistake.
func (p *program) describeTie() {
	tie, margin := p.start.Settings().Tie(), "margin("+p.values["MARGIN"]+")"
	p.facts["excuses"] = tie != sim.TieMistake
	p.values["EXCUSED"] = fmt.Sprintf("%+g", tie.Excuses())
	if p.facts["binary"] {
		p.values["EXCUSED"] = number(max(0, tie.Excuses()))
	}
	p.values["MISTAKE"] = margin + " <= 0"
	if p.facts["excuses"] {
		p.values["MISTAKE"] = "mistake(i, " + margin + ")"
	}
}

func isZero(p sim.Plane) bool { return !p.Exists() && p.B == 0 }

func (p *program) describeDual() {
	settings, v := p.start.Settings(), p.values
	p.facts[settings.Get("kernel")] = !p.model.Linear
	v["DEGREE"] = settings.Get("degree")
	v["GAMMA"] = number(settings.Float("gamma"))
	v["MARGIN"] = "i"
	v["EQUAL"] = "1e-12"
	v["TIE"] = "1e-13"
	if p.facts["rbf"] {
		v["TIE"] = "4e-15" // a sum of exponentials can be tiny and still be no tie
	}
}

func (p *program) describePrimal() {
	learner, v := p.start.Learner(), p.values
	p.facts["smooth"] = learner.LearnsFromAll()
	v["W"] = p.vector(learner.Current().W)
	v["B"] = number(learner.Current().B)
	if answer, ok := learner.Model().(sim.Plane); ok {
		unit := 1.0
		if p.facts["exact"] {
			unit = p.start.Settings().Float("rate")
		}
		v["POCKET_W"] = p.vector(inUnits(unit, answer.W...))
		v["POCKET_B"] = number(answer.B / unit)
	}
	p.facts["tests"] = p.facts["tests"] || p.form.ReadsAllPoints
	p.describeMargin("i, w, b")

	if p.run.Step() > 0 && p.mayBeAtLimit(p.run.State) {
		p.facts["at-limit"] = true
		p.facts["forgets"] = true
	}
	if mean := averagerOf(p.run.State); mean != nil && !p.facts["replay"] {
		_, held := mean.Visits()
		v["LAST_HOLD"] = strconv.Itoa(max(0, held-1))
	}
}

// describeMargin gives the arguments of the program's function margin, and how near to 0 is a tie.
func (p *program) describeMargin(arguments string) {
	p.values["MARGIN"] = arguments
	p.values["EQUAL"] = "1e-10"
	p.values["TIE"] = strconv.FormatFloat(p.tie(), 'g', 1, 64)
}

// averagerOf returns the mean over visits that a state's model keeps, or nil.
func averagerOf(s *run.State) sim.Averager {
	if s.Learner() == nil {
		return nil
	}
	return s.Learner().Averager()
}

// mayBeAtLimit reports whether a mean holds only the current plane, and may have been sent there by
// one that passes through a point, or within rounding of it: see sim.Averaged.Lag.
func (p *program) mayBeAtLimit(s *run.State) bool {
	mean := averagerOf(s)
	if mean == nil || s.Settings().Tie() == sim.TieMistake && !p.facts["exact"] {
		return false
	}
	earlier, _ := mean.Visits()
	return earlier == 0
}

var lossNames = map[sim.Loss]string{
	sim.CrossEntropy: "cross-entropy", sim.SoftmaxCrossEntropy: "softmax",
	sim.SquaredSigmoid: "squared-sigmoid", sim.SquaredLinear: "squared-linear",
}

func (p *program) describeNetwork() {
	trainer, v := p.start.Trainer(), p.values
	for _, fact := range []string{"network", trainer.Optimiser.String(), lossNames[trainer.Net.Loss]} {
		p.facts[fact] = true
	}
	p.facts["penalised"] = p.facts["penalised"] || trainer.L1 > 0 || trainer.L2 > 0
	p.facts["frozen"] = trainer.FreezeBiases
	switch {
	case trainer.FreezeBiases:
		v["TRAINED"] = "W"
	case trainer.Net.Normalised():
		v["TRAINED"] = "W + B[-1:]"
	default:
		v["TRAINED"] = "W + B"
	}
	if trainer.Net.Normalised() {
		v["TRAINED"] += " + GAMMA + BETA"
	}
	v["L1"] = number(trainer.L1)
	v["L2"] = number(trainer.L2)
	v["MU"] = number(sim.MomentumMu)
	v["BETA1"] = number(sim.AdamBeta1)
	v["BETA2"] = number(sim.AdamBeta2)
	v["EPSILON"] = number(sim.AdamEpsilon)
	weights := trainer.Net.Weights()
	layers := each(weights.W, func(layer [][]float64) string { return p.block(each(layer, p.floats)) })
	v["W"] = p.typed("[][][]float64", p.block(layers))
	v["B"] = p.typed("[][]float64", p.block(each(weights.B, p.floats)))
}
