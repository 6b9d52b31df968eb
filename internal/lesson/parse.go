package lesson

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptronlab/assets"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

const versionField = "lesson-format"

// asUTF8 decodes a file by its byte order mark, and takes that away. Only the start of a large one is kept.
func asUTF8(file []byte) []byte {
	// What cannot be decoded is replaced or passed on, and so is never an error.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file[:min(len(file), 4*MaxBytes)])
	return text
}

// Is reports whether a file is meant as a lesson, however faulty it may be.
func Is(file []byte) bool {
	head := bytes.TrimSpace(asUTF8(file))
	return bytes.HasPrefix(head, []byte("{")) &&
		(bytes.Contains(head, []byte(`"`+versionField+`"`)) || bytes.Contains(head, []byte(`"steps"`)))
}

// Parse reads a lesson file. An error names the line, step and field at fault. What only running
// the lesson can show is left to Verify.
func Parse(file []byte) (*Lesson, error) {
	file = asUTF8(file)
	if len(file) > MaxBytes {
		return nil, problem.New("lesson.large", "limit", MaxBytes>>10)
	}
	root, err := readDocument(file)
	if err != nil {
		return nil, err
	}
	if version := root.need(versionField); version != nil && version.number() != FormatVersion {
		version.fail("lesson.version", "version", version.word(), "known", FormatVersion)
	}
	root.fields(versionField, "title", "summary", "cover", "steps")
	l := &Lesson{Title: root.need("title").plainText(), Summary: root.get("summary").plainText()}
	for _, step := range root.need("steps").items(MaxSteps) {
		l.Steps = append(l.Steps, readStep(step))
	}
	cover := 1
	if n := root.get("cover"); n != nil {
		cover = n.ordinal(len(l.Steps))
	}
	if root.doc.fault != nil {
		return nil, root.doc.fault
	}
	l.Cover = l.Steps[cover-1]
	return l, nil
}

var (
	setupFields   = []string{"settings", "points", "line", "move"}
	displayFields = []string{"figures", "code", "named", "pins", "curve", "weight"}
	stepFields    = slices.Concat([]string{"title"}, setupFields, displayFields, []string{
		"controls", "offer", "runs", "ask", "given", "choose", "type", "answer", "do",
		"hint", "mistakes", "then", "explain", "claims", "solution", "wrong",
	})
)

func readStep(n *node) *Step {
	n.fields(stepFields...)
	then := n.get("then")
	then.fields(slices.Concat(setupFields, displayFields, []string{"phase"})...)
	s := &Step{place: n.place, Title: n.get("title").plainText(), start: readSetup(n), then: readSetup(then)}
	s.source = n
	if phase := then.get("phase"); phase != nil {
		s.Phase = phase.ordinal(2)
	}
	s.Controls = n.get("controls").words(3, LineControl, PointsControl, TransportControl)
	s.Offers = readOffers(n.get("offer"))

	runs := []string{nowRun, endRun}
	for _, other := range n.get("runs").fields() {
		if other.fields(setupFields...); slices.Contains(runs, other.key) || len(s.runs) == maxItems {
			other.fail("lesson.runs", "limit", maxItems)
			break
		}
		s.runs, runs = append(s.runs, namedSetup{other.key, readSetup(other)}), append(runs, other.key)
	}
	s.Before = readDisplay(n, Display{Figures: []string{"plot"}}, runs)
	s.After = readDisplay(then, s.Before, runs)
	s.Ask, s.Given = n.need("ask").text(runs), n.get("given").text(runs)
	s.Hint, s.Explain = n.get("hint").text(runs), n.need("explain").text(runs)
	s.readQuestion(n, runs)
	for _, item := range n.get("mistakes").items(maxItems) {
		item.fields("when", "hint")
		s.mistakes = append(s.mistakes, mistake{item.need("when").formula(runs), item.need("hint").text(runs)})
	}
	for _, item := range n.get("claims").items(maxItems) {
		s.claims = append(s.claims, item.formula(runs))
	}
	s.Solution, s.Wrong = s.readAttempt(n.get("solution")), s.readAttempt(n.get("wrong"))
	return s
}

func (s *Step) readQuestion(n *node, runs []string) {
	choose, typed, do := n.get("choose"), n.get("type"), n.get("do")
	switch {
	case choose != nil && typed == nil && do == nil:
		for _, item := range choose.items(maxItems) {
			item.fields("text", "right", "hint")
			s.Options = append(s.Options, Option{item.need("text").text(runs), item.get("hint").text(runs), item.get("right").formula(runs)})
		}
	case typed != nil && choose == nil && do == nil:
		s.Kind = Type
		s.Fields = typed.words(4)
		s.goal = n.need("answer").formula(runs)
	case do != nil && choose == nil && typed == nil:
		s.Kind, s.goal = Do, do.formula(runs)
		n.need("solution")
		if s.Controls == nil && s.Offers == nil {
			do.fail("lesson.no-controls")
		}
	default:
		n.fail("lesson.kind")
	}
}

func (s *Step) readAttempt(n *node) *Attempt {
	switch {
	case n == nil:
		return nil
	case s.Kind == Choose:
		return &Attempt{Option: n.ordinal(len(s.Options))}
	case s.Kind == Type:
		return &Attempt{Typed: n.words(len(s.Fields))}
	}
	n.fields("settings", "line", "move")
	return &Attempt{Setup: readSetup(n)}
}

// readDisplay returns d with whatever n changes in it.
func readDisplay(n *node, d Display, runs []string) Display {
	if code := n.get("code"); code != nil {
		d.Code = readCode(code)
	}
	if figures := n.get("figures"); figures != nil {
		d.Figures = figures.words(2, append(run.Choices("figure"), CodeFigure)...)
		if len(d.Figures) == 2 && d.Figures[0] == d.Figures[1] {
			figures.fail("lesson.twice")
		}
	}
	if shown := slices.Contains(d.Figures, CodeFigure); shown && d.Code == "" {
		n.need("code")
	} else if !shown && n.get("code") != nil {
		n.get("code").fail("lesson.code-unseen")
	}
	if named := n.get("named"); named != nil {
		d.Named = nil
		for _, item := range named.items(maxItems) {
			d.Named = append(d.Named, item.ordinal(MaxPoints))
		}
	}
	for _, pin := range n.get("pins").fields() {
		if len(d.Pins) == maxItems {
			pin.fail("lesson.cap", "limit", maxItems)
			break
		}
		d.Pins = append(slices.Clip(d.Pins), Pin{pin.key, pin.formula(runs)})
	}
	if curve := n.get("curve"); curve != nil {
		d.Curve = curve.oneOf("mistakes", "loss", "accuracy")
	}
	if at := n.get("weight").numbers(3); len(at) == 3 {
		d.Weight = param(at)
	} else if at != nil {
		n.get("weight").fail("lesson.lengths", "first", len(at), "second", 3)
	}
	return d
}

// readCode reads a listing: its lines, or a part of one of the program's reference programs.
func readCode(n *node) string {
	const mostLines = 200
	if !n.isObject() {
		return strings.Join(n.words(mostLines), "\n")
	}
	n.fields("file", "function", "replace")
	name := n.need("file").word()
	code := assets.Code(name)
	if code == "" {
		n.fail("lesson.absent", "text", name)
	}
	if function := n.get("function"); function != nil {
		opening := "def " + function.word() + "("
		_, rest, found := strings.Cut(code, opening)
		if !found {
			function.fail("lesson.absent", "text", opening)
		}
		body, _, _ := strings.Cut(rest, "\n\n\n")
		code = opening + body
	}
	for _, change := range n.get("replace").fields() {
		if !strings.Contains(code, change.key) {
			change.fail("lesson.absent", "text", change.key)
		}
		code = strings.Replace(code, change.key, change.word(), 1)
	}
	return code
}

func readOffers(n *node) (offers []Offer) {
	for _, field := range n.fields() {
		offer := Offer{Setting: field.key}
		if row, ok := run.Lookup(field.key); ok && (row.Group == run.ViewGroup || row.Group == run.LengthGroup) {
			field.fail("lesson.setting", "name", field.key)
		}
		for _, item := range field.items(maxItems) {
			value := item.setting(field.key)
			if slices.Contains(offer.Values, value) {
				item.fail("lesson.twice")
			}
			offer.Values = append(offer.Values, value)
		}
		offers = append(offers, offer)
	}
	return offers
}
