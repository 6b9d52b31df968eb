package runfile

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// hostile has names and labels that would break a careless program or run as a formula.
const hostile = `"=1+1","a""""""{POINTS} math. \","@x, {:tie} */ <script>"
1,200,"-2+3"
2.5,100,"+cmd|' /C calc'!A0"
4,350,"-2+3"
3,50,"+cmd|' /C calc'!A0"
0.5,120,"好瓜'"
`

// example is a run: settings as in a link, any rows of its own after " on ", and edits at their steps.
type example struct {
	settings string
	edits    map[int][]run.Edit
}

func readPoints(t testing.TB, text string) *dataset.Set {
	t.Helper()
	file, err := dataset.Open(strings.NewReader(text), dataset.Format{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	points, _, err := file.Select(nil, dataset.Choice{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return points
}

func (e example) open(t testing.TB) *run.Run {
	t.Helper()
	text, rows, own := strings.Cut(e.settings, " on ")
	table := "a,b,label\n" + strings.ReplaceAll(rows, ";", "\n")
	if rest, ok := strings.CutPrefix(text, "hostile "); ok {
		text, table, own = rest, hostile, true
	}
	settings, err := run.NewSettings(strings.Fields(strings.ReplaceAll(text, "=", " "))...)
	if err != nil {
		t.Fatal(err)
	}
	script := run.NewScript(settings, nil)
	if own {
		script = run.NewScript(settings, readPoints(t, table))
	}
	for step := range 1000 {
		for _, edit := range e.edits[step] {
			script = script.Edit(step, edit)
		}
	}
	r, err := run.New(script, nil)
	if err == nil {
		err = r.Finish(nil)
	}
	if err != nil {
		t.Fatalf("%s: %v", e.settings, err)
	}
	return r
}

// updates returns the step at which an example with no edits ends.
func (e example) updates() int {
	script, _ := run.Parse(strings.ReplaceAll(e.settings, " ", "&"), nil)
	r, _ := run.New(script, nil)
	_, _ = r.Advance(1000, nil)
	return r.Step()
}

func written(t testing.TB, kind Kind, r *run.Run, lang string) string {
	t.Helper()
	var text strings.Builder
	if err := kind.Write(&text, r, lang, nil); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func examples() []example {
	var all []example
	add := func(edits map[int][]run.Edit, format string, args ...any) {
		all = append(all, example{fmt.Sprintf(format, args...), edits})
	}
	pointEdits := map[int][]run.Edit{
		0: {run.ErasePoint(5)},
		2: {run.MovePoint(1, []float64{2, -1.5}), run.RelabelPoint(0, 0), run.Force(0)},
		4: {run.AddPoint([]float64{-3, 0.5}, 1), run.ErasePoint(2), run.SetRate(0.25)},
		9: {run.MovePoint(1, []float64{0, 1}), run.ErasePoint(0)},
	}
	line := run.SetLine([]float64{1, -0.5}, 0.3)
	for m, model := range []string{run.Perceptron, run.Dual, run.Pocket, run.Averaged, run.Kernel, run.Logistic} {
		for o, order := range sim.OrderNames() {
			add(nil, "model=%s order=%s data=overlap points=20 step=60 rate=0.3 seed=%d scale=%s", model, order, m+o, []string{"none", "standard"}[(m+o)%2])
			if model != run.Logistic && (m+o)%2 == 0 {
				add(nil, "model=%s order=%s data=and rate=0.1", model, order) // full of ties
			}
		}
		add(pointEdits, "model=%s data=overlap points=20 test=0.2 order=shuffled step=30", model)
		if model != run.Kernel {
			add(map[int][]run.Edit{0: {line}}, "model=%s data=overlap points=20 step=25", model)
			add(map[int][]run.Edit{3: {line}, 20: {line}}, "model=%s data=overlap points=20 scale=standard step=%d", model, 20+5*(m%2))
		}
	}
	for _, settings := range []string{
		"data=textbook", "data=textbook model=dual", "data=blobs", "data=blobs model=averaged", "data=xor step=0 model=averaged",
		"data=xor model=pocket epochs=7", "data=xor model=averaged epochs=7", "data=iris positive=setosa",
		"data=circle points=30 model=kernel kernel=polynomial", "data=xor model=kernel kernel=polynomial degree=3 rate=0.1",
		"data=textbook model=svm", "data=blobs model=svm scale=standard", "data=overlap model=svm c=0.5 test=0.25",
		"hostile step=20", "hostile model=mlp step=20", "data=mazur step=1", "data=xor model=mlp step=600",
		"data=pair points=20 scale=standard batch=0 step=20", "data=wave points=20 hidden=none inputs=x1,x1x2,x2x2,sinx1 rate=0.001 step=30",
		"data=iris model=mlp inputs=x1x1,sinx2 batch=16 step=25", "data=three points=21 model=mlp output=sigmoid step=30",
		"data=three points=21 model=mlp loss=squared order=cyclic biases=frozen optimizer=adam step=30",
	} {
		add(nil, "%s", settings)
	}
	add(map[int][]run.Edit{7: {run.MovePoint(2, []float64{3, 2})}}, "data=textbook model=averaged") // after convergence
	add(map[int][]run.Edit{0: {run.Force(1)}}, "data=textbook")
	for a, activation := range sim.Activations {
		for o, optimiser := range sim.Optimisers {
			add(nil, "data=%s points=20 hidden=3,2 activation=%s optimizer=%s batch=%d l1=%v l2=%v rate=0.02 step=40",
				[]string{"moons", "three", "plane"}[(a+o)%3], activation, optimiser, 1+3*(a%2), 0.01*float64(o%2), 0.02*float64(a%3))
		}
	}
	for m, model := range []string{run.Perceptron, run.Dual, run.Pocket, run.Averaged, run.Kernel + " kernel=polynomial"} {
		for o, order := range sim.OrderNames() {
			for _, tie := range []string{"positive", "negative"} {
				add(nil, "model=%s order=%s tie=%s data=%s rate=0.1 step=40", model, order, tie, []string{"and", "nand", "or", "xor"}[(m+o)%4])
			}
		}
		add(map[int][]run.Edit{2: {run.RelabelPoint(1, 1)}, 4: {run.MovePoint(0, []float64{2, 1})}}, "model=%s tie=negative data=and step=20", model)
	}
	for _, tie := range []string{"positive", "negative"} {
		add(nil, "model=averaged tie=%s data=and", tie)
		converged := example{settings: "model=averaged data=and tie=" + tie}
		add(map[int][]run.Edit{converged.updates(): {run.RelabelPoint(1, 1)}}, "%s step=%d", converged.settings, converged.updates()+2)
		add(nil, `data=xor activation=sign scale=none tie=%s step=12 weights={"W":[[[0.1,1],[0.2,1]],[[0.5],[0.25]]],"b":[[-0.3,-1],[0.25]]}`, tie)
	}
	for m, model := range []string{run.Perceptron, run.Dual, run.Pocket, run.Averaged, run.Logistic, run.Adaline} {
		order, tie := sim.OrderNames()[m], sim.Ties[m%3]
		add(nil, "model=%s order=%s data=moons points=20 step=40 biases=frozen notation=binary scale=standard", model, order)
		add(nil, "model=%s data=circle points=20 step=40 inputs=x1x1,x1x2,sinx2 scale=standard", model)
		add(nil, "model=%s data=or step=9 notation=binary tie=%s rate=0.1", model, tie)
		add(map[int][]run.Edit{3: {line}}, "model=%s data=overlap points=20 biases=frozen notation=binary step=9", model)
	}
	for _, model := range []string{run.Logistic, run.Adaline} {
		add(nil, "model=%s data=overlap points=20 batch=7 order=shuffled-once step=20", model)
		add(nil, "model=%s data=overlap points=20 batch=0 biases=frozen step=20", model)
		add(pointEdits, "model=%s data=overlap points=20 batch=3 scale=standard step=20", model)
	}
	for _, settings := range []string{
		"model=least-squares data=iris scale=standard", "model=least-squares data=overlap biases=frozen", "model=least-squares data=xor",
		"model=least-squares data=and inputs=x1,x2,x1x1,x2x2,x1x2", "model=least-squares data=textbook inputs=x1,x2,x1x1,x2x2 scale=standard",
		"model=svm data=overlap points=20 c=0.5 biases=frozen", "model=svm data=circle points=20 inputs=x1x1,x2x2,x1x2",
		"model=mlp data=moons points=20 order=shuffled-once batch=3 step=30",
		"model=mlp data=target-circle points=20 flip=0.1 start-seed=4 order-seed=9 step=30",
		"data=target points=20 order=random-mistake points-seed=3 order-seed=3",
		"data=target points=20 model=dual positive=-1 step=5", "data=target points=20 model=svm scale=standard",
		"data=target points=20 model=least-squares flip=0.1 biases=frozen", "data=target points=20 model=pocket notation=binary step=0",
	} {
		add(nil, "%s", settings)
	}
	for o, order := range sim.OrderNames() {
		add(nil, "model=multiclass order=%s data=%s rate=0.1 step=80 scale=%s", order, []string{"iris", "three", "and"}[o%3], []string{"none", "standard"}[o%2])
	}
	planes := sim.Weights{W: [][][]float64{{{0.5, 1, 0}, {-0.25, 2, 1}}}, B: [][]float64{{0.125, 0, -1}}}
	add(pointEdits, "model=multiclass data=three points=21 noise=1 test=0.2 step=30")
	add(map[int][]run.Edit{3: {run.SetWeights(planes)}}, "model=multiclass data=three scale=standard step=12")
	add(nil, "hostile model=multiclass step=20")
	weights := sim.Weights{W: [][][]float64{{{0.5}, {-0.25}}}, B: [][]float64{{0.125}}}
	for _, optimiser := range sim.Optimisers {
		add(pointEdits, "data=moons points=20 model=mlp optimizer=%s batch=3 step=30", optimiser)
		add(map[int][]run.Edit{2: {run.SetWeights(weights)}, 5: {run.SetWeight(0, 1, 0, 2), run.SetBias(0, 0, -1), run.SetL1(0.1), run.SetL2(0.2)}},
			"data=or hidden=none optimizer=%s step=12", optimiser)
	}
	for a, activation := range sim.Activations {
		for o, stages := range []string{"dropout=0.3", "norm=batch batch=5", "dropout=0.25 norm=batch batch=4"} { // 21 points leave one over
			add(nil, "data=%s points=21 test=0 hidden=5,3 init=he activation=%s optimizer=%s %s l2=%v rate=0.02 seed=%d step=40",
				[]string{"moons", "three", "plane"}[a%3], activation, sim.Optimisers[(a+o)%3], stages, 0.02*float64(a%2), a)
		}
	}
	add(nil, "data=moons model=mlp norm=batch dropout=0.5 batch=0 order=cyclic biases=frozen step=30")
	add(nil, "data=moons model=mlp dropout=0.5 batch=50 step=30")
	add(nil, "data=mazur norm=batch step=5") // one point
	add(pointEdits, "data=moons points=20 model=mlp norm=batch dropout=0.2 optimizer=adam batch=3 step=30")
	gamma, beta := sim.Param{From: sim.Gamma, To: 1}, sim.Param{From: sim.Beta}
	add(map[int][]run.Edit{0: {run.SetParam(beta, 1)}, 3: {run.SetParam(gamma, -2), run.SetParam(beta, 0.5)}}, "data=iris model=mlp norm=batch step=12")
	add(map[int][]run.Edit{3: {run.RelabelPoint(0, 1), run.RelabelPoint(1, 1), run.RelabelPoint(2, 1), run.ErasePoint(3), run.ErasePoint(3)}},
		"data=moons points=20 model=mlp test=0.5 step=9") // some of them test points
	return append(all, closeCalls(line)...)
}

// closeCalls are runs with scores that are 0 on paper, but not once the points are standardised.
func closeCalls(line run.Edit) (all []example) {
	const noBias, withBias = "1,-2,0;-1,0,1;3,3,0;3,1,1;1,-1,0", "-1,1,0;-1,2,1;-2,4,0;0,-1,1;2,1,0;3,1,1"
	for _, model := range []string{run.Perceptron, run.Dual, run.Pocket, run.Averaged} {
		all = append(all,
			example{"scale=standard order=random-mistake biases=frozen tie=positive step=20 model=" + model + " on " + noBias, nil},
			example{"scale=standard order=random-mistake rate=0.1 step=200 model=" + model + " on " + withBias, nil})
	}
	const meanAtLimit = "model=averaged scale=standard biases=frozen order=shuffled-once rate=0.3 on 1,-2,0;-2,3,1;0,2,0;-2,1,1;0,1,0;-1,2,1"
	const classes = "scale=standard model=multiclass order=worst-mistake rate=0.1 step=200 on -1,0,0;1,2,1;4,4,0;0,0,1;3,3,0"
	planes := sim.Weights{W: [][][]float64{{{0.5, 1}, {-0.25, 2}}}, B: [][]float64{{0.125, 0}}}
	return append(all, example{classes, nil}, example{classes, map[int][]run.Edit{190: {run.SetWeights(planes)}}},
		example{all[4].settings, map[int][]run.Edit{15: {run.SetRate(0.3)}, 17: {line}}},
		example{meanAtLimit, nil}, example{"step=5 " + meanAtLimit, map[int][]run.Edit{3: {run.RelabelPoint(0, 1)}}})
}

// needsArrays reports whether only NumPy and PyTorch can train the example.
func (e example) needsArrays() bool {
	return strings.Contains(e.settings, "norm=") || strings.Contains(e.settings, "dropout=")
}
