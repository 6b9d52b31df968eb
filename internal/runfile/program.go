package runfile

import (
	"bufio"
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
	facts  facts
	values map[string]string
	table  dataset.Set // the training points, and after them each version that an edit made

	largest float64 // the size of the largest input that the learner sees
}

func (d dialect) write(out *bufio.Writer, r *run.Run, lang string, pace sim.Pace) error {
	start, err := r.Peek(0, pace)
	if err != nil {
		return err
	}
	p := &program{dialect: d, lang: lang, run: r, start: start, values: map[string]string{"LIBRARY": d.library}}
	p.facts = facts{d.name: true, "arrays": d.library != "", "replay": needsReplay(r, start)}
	if err := p.copyTrainingPoints(pace); err != nil {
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
	p.describeData()
	p.describeOrder()
	names := each([]string{"data", p.describeModel(), "train"}, func(name string) string { return name + "." + d.extension })
	p.facts["math"] = strings.Contains(p.facts.expand(names...)+p.values["TERMS"]+p.values["C"], "math.")

	before, after, _ := strings.Cut(p.facts.expand(names...), "{POINTS}\n")
	_, _ = out.WriteString(fill(before, lang, p.values)) // Flush reports a failure
	err = eachRow(p.table.Len(), p.table.Dim(), pace, func(i int) {
		fmt.Fprintf(out, d.indent+d.pair+",\n", d.vector(p.table.Row(i)), p.target(i))
	})
	_, _ = out.WriteString(fill(after, lang, p.values))
	return err
}

func (p *program) say(key string, args ...any) string {
	return assets.Message(p.lang, "runfile.code."+key, args...)
}

func (p *program) copyTrainingPoints(pace sim.Pace) error {
	points, rows := p.start.Points(), p.start.Rows()
	p.table = *points
	p.table.X, p.table.Y = make([]float64, 0, len(rows)*points.Dim()), nil
	return eachRow(len(rows), points.Dim(), pace, func(i int) {
		p.addRow(points.Row(rows[i]), points.Target(rows[i]))
		for _, x := range p.start.Train().Row(i) {
			p.largest = max(p.largest, math.Abs(x))
		}
	})
}

func (p *program) addRow(x, y []float64) int {
	p.table.X, p.table.Y = append(p.table.X, x...), append(p.table.Y, y...)
	return p.table.Len() - 1
}

func (p *program) check() error {
	switch labels := p.start.Train().Y; {
	case p.table.Len() == 0:
		return problem.New(run.NoPoints.Key())
	case p.start.Settings().Model().Name == run.SVM && slices.Min(labels) == slices.Max(labels):
		return problem.New(run.OneClass.Key())
	}
	return checkSolved(p.run)
}

// target writes what the learner is to give for a row of the table.
func (p *program) target(i int) string {
	if p.table.Regression() {
		return p.vector(p.table.Target(i))
	}
	positive, net := p.table.Class(i) == p.table.Positive, p.start.Network()
	switch {
	case net == nil && positive:
		return "+1"
	case net == nil:
		return "-1"
	}
	y := make([]float64, net.Outputs())
	if len(y) > 1 {
		y[p.table.Class(i)] = 1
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
	case net == nil:
		v["MEANING"] = p.say("targets.signs", "labels", labels, "class", quoted(p.table.Classes[p.table.Positive]))
	case net.Outputs() == 1:
		v["MEANING"] = p.say("targets.binary", "labels", labels, "class", quoted(p.table.Classes[p.table.Positive]))
	default:
		v["MEANING"] = p.say("targets.one-hot", "labels", labels, "classes", quoted(p.table.Classes...))
	}
	p.facts["held"] = p.start.Test().Len() > 0
	p.facts["scaled"], v["MEAN"], v["SPREAD"] = inputs.Mean != nil, p.vector(inputs.Mean), p.vector(inputs.Spread)
	p.facts["scaled-targets"], v["TARGET_MEAN"], v["TARGET_SPREAD"] = targets.Mean != nil, p.vector(targets.Mean), p.vector(targets.Spread)
	p.facts["derived"], v["TERMS"] = inputs.Terms != nil, strings.Join(each(inputs.Terms, p.term), ", ")
}

func (p *program) describeOrder() {
	settings, v := p.start.Settings(), p.values
	order, model := settings.Get("order"), settings.Model().Name
	v["UPDATES"], v["SEED"], v["STREAM"] = strconv.Itoa(p.run.Step()), settings.Get("seed"), fmt.Sprintf("%#x", sim.OrderStream)
	if p.facts["replay"] || model == run.SVM {
		return
	}
	inTurn := order == sim.Cyclic.String() || order == sim.Shuffled.String()
	p.facts["random"] = order == sim.Shuffled.String() || order == sim.RandomMistake.String()
	switch {
	case model == run.MLP:
	case inTurn && model == run.Logistic:
		p.facts["every-point"] = true
	case inTurn:
		p.facts["in-turn"], p.facts["tests"] = true, true
	case order == sim.WorstMistake.String():
		p.facts[order], p.facts["tests"] = true, true
	default:
		p.facts["afresh"], p.facts["tests"] = true, true
	}
	v["PASS"] = p.pass(p.facts["random"])
}

// describeModel returns the name of the model's template.
func (p *program) describeModel() string {
	settings, v := p.start.Settings(), p.values
	model := settings.Model().Name
	v["model"], v["RATE"] = p.say("model."+model), number(settings.Float("rate"))
	if model == run.Dual && (p.facts["replay"] || !isZero(p.start.Learner().(sim.Linear).Current())) {
		model = run.Perceptron // w is no longer Σ αᵢyᵢxᵢ, and the primal form makes the same updates
		v["model"] = p.say("model.dual-as-primal")
	}
	p.facts[model] = true
	switch model {
	case run.MLP:
		p.describeNetwork()
		return "network"
	case run.SVM:
		if v["C"] = p.infinity; settings.Given("c") {
			v["C"] = number(settings.Float("c"))
		}
		return "svm"
	case run.Dual, run.Kernel:
		p.facts[settings.Get("kernel")] = model == run.Kernel
		v["DEGREE"], v["GAMMA"] = settings.Get("degree"), number(settings.Float("gamma"))
		if v["MARGIN"], v["EQUAL"], v["TIE"] = "i", "1e-12", "1e-13"; p.facts["rbf"] {
			v["TIE"] = "4e-15" // a sum of exponentials can be tiny and still be no tie
		}
		return "dual"
	}
	p.describePrimal()
	return "primal"
}

func isZero(p sim.Plane) bool { return !p.Exists() && p.B == 0 }

func (p *program) describePrimal() {
	learner, v := p.start.Learner().(sim.Linear), p.values
	v["W"], v["B"] = p.vector(learner.Current().W), number(learner.Current().B)
	v["POCKET_W"], v["POCKET_B"] = p.vector(learner.Plane().W), number(learner.Plane().B)
	p.facts["tests"] = p.facts["tests"] || p.facts[run.Pocket]

	// Scores are of the size η·x², and plain floating point drifts by far less than a billionth of that.
	tie := 1e-9 * p.start.Settings().Float("rate") * min(1, p.largest*p.largest)
	v["MARGIN"], v["EQUAL"], v["TIE"] = "i, w, b", "1e-10", strconv.FormatFloat(tie, 'g', 1, 64)

	if averaged, ok := p.run.Learner().(*sim.Averaged); ok && !p.facts["replay"] {
		_, held := averaged.Visits()
		v["LAST_HOLD"] = strconv.Itoa(max(0, held-1))
	}
}

var lossNames = map[sim.Loss]string{
	sim.CrossEntropy: "cross-entropy", sim.SoftmaxCrossEntropy: "softmax",
	sim.SquaredSigmoid: "squared-sigmoid", sim.SquaredLinear: "squared-linear",
}

func (p *program) describeNetwork() {
	trainer, v := p.start.Trainer(), p.values
	for _, fact := range []string{"network", trainer.Net.Activation.String(), trainer.Optimiser.String(), lossNames[trainer.Net.Loss]} {
		p.facts[fact] = true
	}
	p.facts["penalised"] = p.facts["penalised"] || trainer.L1 > 0 || trainer.L2 > 0
	if p.facts["frozen"], v["TRAINED"] = trainer.FreezeBiases, "W + B"; trainer.FreezeBiases {
		v["TRAINED"] = "W"
	}
	v["L1"], v["L2"] = number(trainer.L1), number(trainer.L2)
	v["MU"], v["BETA1"], v["BETA2"], v["EPSILON"] = number(sim.MomentumMu), number(sim.AdamBeta1), number(sim.AdamBeta2), number(sim.AdamEpsilon)
	if v["BATCH"] = p.start.Settings().Get("batch"); v["BATCH"] == "0" {
		v["BATCH"] = strconv.Itoa(p.table.Len())
	}
	weights := trainer.Net.Weights()
	layers := each(weights.W, func(layer [][]float64) string { return p.block(each(layer, p.floats)) })
	v["W"], v["B"] = p.typed("[][][]float64", p.block(layers)), p.typed("[][]float64", p.block(each(weights.B, p.floats)))
}
