package lesson

import (
	"slices"
	"strings"

	"perceptronlab/assets"
	"perceptronlab/internal/document"
	"perceptronlab/internal/exercise"
	"perceptronlab/sim/run"
)

const versionField = "lesson-format"

// Is reports whether a file is meant as a lesson, however faulty it may be.
func Is(file []byte) bool {
	return document.Declares(file, versionField) || document.Mentions(file, versionField, "steps")
}

// Parse reads a lesson file. An error names the line, step and field at fault. What only running
// the lesson can show is left to Verify.
func Parse(file []byte) (*Lesson, error) {
	root, err := document.Read(file)
	if err != nil {
		return nil, err
	}
	if version := root.Need(versionField); version != nil && version.Number() != FormatVersion {
		version.Fail("lesson.version", "version", version.Word(), "known", FormatVersion)
	}
	root.Fields(versionField, "title", "summary", "cover", "steps")
	l := &Lesson{Title: readPlainText(root.Need("title")), Summary: readPlainText(root.Get("summary"))}
	for _, step := range root.Need("steps").Items(MaxSteps) {
		l.Steps = append(l.Steps, readStep(step))
	}
	cover := 1
	if n := root.Get("cover"); n != nil {
		cover = n.Ordinal(len(l.Steps))
	}
	if root.Fault() != nil {
		return nil, root.Fault()
	}
	l.Cover = l.Steps[cover-1]
	return l, nil
}

var (
	setupFields   = []string{"settings", "points", "line", "move"}
	displayFields = []string{"figures", "code", "named", "pins", "curve", "weight"}
	stepFields    = slices.Concat([]string{"title"}, setupFields, displayFields, []string{
		"controls", "offer", "runs", "ask", "given", "choose", "type", "answer", "do", "write",
		"hint", "mistakes", "then", "explain", "claims", "solution", "wrong",
	})
)

func readStep(n *document.Node) *Step {
	n.Fields(stepFields...)
	then := n.Get("then")
	then.Fields(slices.Concat(setupFields, displayFields, []string{"phase"})...)
	s := &Step{place: n.Place, Title: readPlainText(n.Get("title")), start: readSetup(n), then: readSetup(then)}
	s.source = n
	if phase := then.Get("phase"); phase != nil {
		s.Phase = phase.Ordinal(2)
	}
	s.Controls = n.Get("controls").Words(3, LineControl, PointsControl, TransportControl)
	s.Offers = readOffers(n.Get("offer"))

	runs := []string{nowRun, endRun}
	for _, other := range n.Get("runs").Fields() {
		if other.Fields(setupFields...); slices.Contains(runs, other.Key) || len(s.runs) == maxItems {
			other.Fail("lesson.runs", "limit", maxItems)
			break
		}
		s.runs, runs = append(s.runs, namedSetup{other.Key, readSetup(other)}), append(runs, other.Key)
	}
	s.Before = readDisplay(n, Display{Figures: []string{"plot"}}, runs)
	s.After = readDisplay(then, s.Before, runs)
	s.Ask, s.Given = readText(n.Need("ask"), runs), readText(n.Get("given"), runs)
	s.Hint, s.Explain = readText(n.Get("hint"), runs), readText(n.Need("explain"), runs)
	s.readQuestion(n, runs)
	for _, item := range n.Get("mistakes").Items(maxItems) {
		item.Fields("when", "hint")
		s.mistakes = append(s.mistakes, mistake{readFormula(item.Need("when"), runs), readText(item.Need("hint"), runs)})
	}
	for _, item := range n.Get("claims").Items(maxItems) {
		s.claims = append(s.claims, readFormula(item, runs))
	}
	s.Solution, s.Wrong = s.readAttempt(n.Get("solution")), s.readAttempt(n.Get("wrong"))
	return s
}

func (s *Step) readQuestion(n *document.Node, runs []string) {
	choose, typed, do := n.Get("choose"), n.Get("type"), n.Get("do")
	switch write := n.Get("write"); {
	case write != nil && choose == nil && typed == nil && do == nil:
		var ids []string
		for _, ex := range exercise.Builtin() {
			ids = append(ids, ex.ID)
		}
		s.Kind = Write
		s.Writing = exercise.Find(exercise.Builtin(), write.OneOf(ids...))
	case write != nil:
		n.Fail("lesson.kind")
	case choose != nil && typed == nil && do == nil:
		for _, item := range choose.Items(maxItems) {
			item.Fields("text", "right", "hint")
			s.Options = append(s.Options, Option{readText(item.Need("text"), runs), readText(item.Get("hint"), runs), readFormula(item.Get("right"), runs)})
		}
	case typed != nil && choose == nil && do == nil:
		s.Kind = Type
		s.Fields = typed.Words(4)
		s.goal = readFormula(n.Need("answer"), runs)
	case do != nil && choose == nil && typed == nil:
		s.Kind, s.goal = Do, readFormula(do, runs)
		n.Need("solution")
		if s.Controls == nil && s.Offers == nil {
			do.Fail("lesson.no-controls")
		}
	default:
		n.Fail("lesson.kind")
	}
}

func (s *Step) readAttempt(n *document.Node) *Attempt {
	switch {
	case n == nil:
		return nil
	case s.Kind == Choose:
		return &Attempt{Option: n.Ordinal(len(s.Options))}
	case s.Kind == Type:
		return &Attempt{Typed: n.Words(len(s.Fields))}
	}
	n.Fields("settings", "line", "move")
	return &Attempt{Setup: readSetup(n)}
}

// readDisplay returns d with whatever n changes in it.
func readDisplay(n *document.Node, d Display, runs []string) Display {
	if code := n.Get("code"); code != nil {
		d.Code = readCode(code)
	}
	if figures := n.Get("figures"); figures != nil {
		d.Figures = figures.Words(2, append(run.Choices("figure"), CodeFigure)...)
		if len(d.Figures) == 2 && d.Figures[0] == d.Figures[1] {
			figures.Fail("lesson.twice")
		}
	}
	if shown := slices.Contains(d.Figures, CodeFigure); shown && d.Code == "" {
		n.Need("code")
	} else if !shown && n.Get("code") != nil {
		n.Get("code").Fail("lesson.code-unseen")
	}
	if named := n.Get("named"); named != nil {
		d.Named = nil
		for _, item := range named.Items(maxItems) {
			d.Named = append(d.Named, item.Ordinal(MaxPoints))
		}
	}
	for _, pin := range n.Get("pins").Fields() {
		if len(d.Pins) == maxItems {
			pin.Fail("lesson.cap", "limit", maxItems)
			break
		}
		d.Pins = append(slices.Clip(d.Pins), Pin{pin.Key, readFormula(pin, runs)})
	}
	if curve := n.Get("curve"); curve != nil {
		d.Curve = curve.OneOf("mistakes", "loss", "accuracy")
	}
	if at := n.Get("weight").Numbers(3); len(at) == 3 {
		d.Weight = param(at)
	} else if at != nil {
		n.Get("weight").Fail("lesson.lengths", "first", len(at), "second", 3)
	}
	return d
}

// readCode reads a listing: its lines, or a part of one of the program's reference programs.
func readCode(n *document.Node) string {
	const mostLines = 200
	if !n.IsObject() {
		return strings.Join(n.Words(mostLines), "\n")
	}
	n.Fields("file", "function", "replace")
	name := n.Need("file").Word()
	code := assets.Code(name)
	if code == "" {
		n.Fail("lesson.absent", "text", name)
	}
	if function := n.Get("function"); function != nil {
		opening := "def " + function.Word() + "("
		_, rest, found := strings.Cut(code, opening)
		if !found {
			function.Fail("lesson.absent", "text", opening)
		}
		body, _, _ := strings.Cut(rest, "\n\n\n")
		code = opening + body
	}
	for _, change := range n.Get("replace").Fields() {
		if !strings.Contains(code, change.Key) {
			change.Fail("lesson.absent", "text", change.Key)
		}
		code = strings.Replace(code, change.Key, change.Word(), 1)
	}
	return code
}

func readOffers(n *document.Node) (offers []Offer) {
	for _, field := range n.Fields() {
		offer := Offer{Setting: field.Key}
		if row, ok := run.Lookup(field.Key); ok && (row.Group == run.ViewGroup || row.Group == run.LengthGroup) {
			field.Fail("lesson.setting", "name", field.Key)
		}
		for _, item := range field.Items(maxItems) {
			value := readSetting(item, field.Key)
			if slices.Contains(offer.Values, value) {
				item.Fail("lesson.twice")
			}
			offer.Values = append(offer.Values, value)
		}
		offers = append(offers, offer)
	}
	return offers
}
