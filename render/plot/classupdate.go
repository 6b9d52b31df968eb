package plot

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// ClassPhases is LinearPhases for the multiclass perceptron. A brief one gives results without their sums.
func ClassPhases(l locale.Lang, s *run.State, brief bool) []Phase {
	u, made := s.LastClassUpdate()
	if !made {
		return []Phase{
			{pickTitle(l, s), []string{l.T("classes.pick." + s.Settings().Get("order"))}},
			{l.T("classes.test"), []string{l.T("classes.test.rule")}},
			{l.T("classes.move.rule"), []string{l.T("classes.gains.rule", "rule", classRule("+")), l.T("classes.loses.rule", "rule", classRule("−"))}},
		}
	}
	var names []string
	for class := range u.Scores {
		names = append(names, className(s.Points(), class))
	}
	picked := append(plottedAs(l, s, u.Point, u.X), accent(l.T("classes.point", "x", locale.Vector(u.X), "class", names[u.Right.Class])))
	scores := classScores(l, names, u, brief)
	move := Phase{l.T("classes.move", "rate", locale.Num(u.Rate)), slices.Concat(classMove(l, names, u, u.Right, "+"), classMove(l, names, u, u.Wrong, "−"))}
	if brief {
		scores = []string{strings.Join(scores, ",  ")}
		move.Title = l.T("classes.move.brief", "right", names[u.Right.Class], "wrong", names[u.Wrong.Class])
		move.Lines = []string{briefClassMove(l, names, u, u.Right), briefClassMove(l, names, u, u.Wrong)}
	}
	return []Phase{{pickTitle(l, s), picked}, {l.T("classes.test"), append(scores, classVerdict(l, names, u))}, move}
}

func classRule(sign string) string {
	return "w ← w " + sign + " " + accent("η x") + ",  b ← b " + sign + " " + accent("η")
}

// classScores works out each class's score, or only the two that matter if there are many.
func classScores(l locale.Lang, names []string, u run.ClassUpdate, brief bool) (lines []string) {
	const most = 4
	sum := func(p sim.Plane) string {
		switch {
		case brief:
			return ""
		case len(u.X) > 2:
			return "w·x + b = "
		}
		return scoreSum(p, u.X) + " = "
	}
	for k, score := range u.Scores {
		text := locale.Num(score)
		switch k {
		case u.Right.Class:
			text = sum(u.Right.Before) + strong(text)
		case u.Wrong.Class:
			text = sum(u.Wrong.Before) + scene.ToneMistake.Mark(text)
		}
		if len(names) <= most && !brief || k == u.Right.Class || k == u.Wrong.Class {
			lines = append(lines, l.T("classes.line", "class", names[k], "sum", text))
		}
	}
	return lines
}

func classVerdict(l locale.Lang, names []string, u run.ClassUpdate) string {
	key := "classes.test.mistake"
	if locale.Digits(u.Scores[u.Right.Class], 12) == locale.Digits(u.Scores[u.Wrong.Class], 12) {
		key = "classes.test.tie"
	}
	return l.T(key, "class", scene.ToneMistake.Mark(names[u.Wrong.Class]))
}

func briefClassMove(l locale.Lang, names []string, u run.ClassUpdate, move sim.ClassMove) string {
	key := "classes.result"
	if len(u.X) > 2 {
		key = "classes.result.score"
	}
	return l.T(key, "class", strong(names[move.Class]), "w", locale.Vector(move.After.W), "b", locale.Num(move.After.B),
		"score", strong(locale.Num(move.After.Score(u.X))))
}

func classMove(l locale.Lang, names []string, u run.ClassUpdate, move sim.ClassMove, sign string) []string {
	change := make([]float64, len(u.X))
	for j, x := range u.X {
		change[j] = u.Rate * x
	}
	return []string{
		l.T("classes.line", "class", strong(names[move.Class]), "sum", classRule(sign)),
		"w = " + locale.Vector(move.Before.W) + " " + sign + " " + accent(locale.Vector(change)) + " = " + strong(locale.Vector(move.After.W)),
		l.T("classes.score", "b", locale.Num(move.Before.B)+" "+sign+" "+accent(locale.Num(u.Rate))+" = "+strong(locale.Num(move.After.B)),
			"before", locale.Num(u.Scores[move.Class]), "after", strong(locale.Num(move.After.Score(u.X)))),
	}
}
