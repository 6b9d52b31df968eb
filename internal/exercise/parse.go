package exercise

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"perceptronlab/internal/document"
	"perceptronlab/internal/numpy"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// FormatVersion is the version of exercise files.
const FormatVersion = 1

const versionField = "exercise-format"

// The limits of a file. They keep judging and training quick.
const (
	mostLines  = 24 // and given values
	mostItems  = 12 // of a list of mistakes or edges
	mostPoints = 200
	mostSteps  = 2000
	mostUnits  = 32 // for a size in training
	longestID  = 24 // and name
)

// Is reports whether a file is meant as an exercise, however faulty it may be.
func Is(file []byte) bool {
	return document.Declares(file, versionField) ||
		document.Mentions(file, versionField) || document.Mentions(file, "train") && document.Mentions(file, "lines")
}

// Parse reads an exercise file. An error names the line and the field at fault. What only running
// the exercise can show is left to Verify.
func Parse(file []byte) (*Exercise, error) {
	root, err := document.Read(file)
	if err != nil {
		return nil, err
	}
	if version := root.Need(versionField); version != nil && version.Number() != FormatVersion {
		version.Fail("exercise.version", "version", version.Word(), "known", FormatVersion)
	}
	root.Fields(versionField, "id", "title", "about", "given", "lines", "train")
	ex := &Exercise{ID: readID(root.Need("id")), Title: readText(root.Need("title")), About: readText(root.Get("about"))}
	ex.readGiven(root.Need("given"))
	for _, item := range root.Need("lines").Items(mostLines) {
		ex.Lines = append(ex.Lines, ex.readLine(item))
	}
	if len(ex.Blanks()) == 0 {
		root.Fail("exercise.no-blank")
	}
	if train := root.Need("train"); root.Fault() == nil {
		ex.readPlan(train)
	}
	if root.Fault() != nil {
		return nil, root.Fault()
	}
	return ex, nil
}

// readText returns a text as one line, which is how the screen and a program's comment need it.
func readText(n *document.Node) Text {
	oneLine := func(n *document.Node) string {
		return strings.Join(strings.FieldsFunc(n.Word(), func(r rune) bool { return !unicode.IsPrint(r) }), " ")
	}
	english, chinese := n.Languages()
	return Text{oneLine(english), oneLine(chinese)}
}

const (
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
	digits    = "0123456789"
)

func readID(n *document.Node) string {
	id := n.Word()
	if n != nil && (id == "" || len(id) > longestID || strings.Trim(id, lowerCase+digits+"-") != "") {
		n.Fail("exercise.id", "limit", longestID)
	}
	return id
}

// reserved are Python's own words, and those that a saved program needs.
var reserved = strings.Fields(`False None True and as assert async await break class continue def del elif else except
	finally for from global if import in is lambda nonlocal not or pass raise return try while with yield
	np print range sigmoid step uniform`)

func checkName(n *document.Node, name string) {
	lower := strings.ToLower(name)
	isASCII := !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
	if !isASCII || strings.IndexAny(lower, lowerCase) != 0 || strings.Trim(lower, lowerCase+digits+"_") != "" ||
		len(name) > longestID || slices.Contains(reserved, name) {
		n.Fail("exercise.name", "name", run.Excerpt(name), "limit", longestID)
	}
}

func readExpr(n *document.Node) *numpy.Expr {
	if n == nil {
		return nil
	}
	e, err := numpy.Parse(n.Word())
	n.Check(err)
	return e
}

func (ex *Exercise) readGiven(all *document.Node) {
	for _, n := range all.Fields() {
		if len(ex.Given) == mostLines {
			n.Fail("lesson.cap", "limit", mostLines)
			return
		}
		n.Fields("shape", "is", "start")
		checkName(n, n.Key)
		g := Given{Name: n.Key, Shape: n.Get("shape").Words(2), kind: weights, start: 1}
		if is := n.Get("is"); is != nil {
			g.kind = kind(is.OneOf(kinds...))
		}
		if start := n.Get("start"); start != nil {
			g.start = start.Number()
		}
		for _, size := range g.Shape {
			if size != "1" && size != "2" && !slices.Contains(ex.sizes, size) {
				checkName(n, size)
				ex.sizes = append(ex.sizes, size)
			}
			if all.Get(size) != nil {
				n.Fail("exercise.taken", "name", size)
			}
		}
		if len(ex.sizes) > len(trialSizes) {
			n.Fail("exercise.sizes", "limit", len(trialSizes))
		}
		if want := g.wantedShape(); want != "" {
			n.Fail("exercise.given-shape", "kind", string(g.kind), "shape", want)
		}
		ex.Given = append(ex.Given, g)
	}
	if all != nil && !slices.ContainsFunc(ex.Given, func(g Given) bool { return g.kind.isPoints() }) {
		all.Fail("exercise.no-points")
	}
}

// wantedShape returns the shape that the given's kind calls for, or "" if it has such a shape.
func (g *Given) wantedShape() string {
	shape := strings.Join(g.Shape, " ")
	switch {
	case g.kind == index || g.kind == step:
		if shape != "" {
			return "—"
		}
	case g.kind.isPoints() || g.kind == oneHot:
		if len(g.Shape) != 2 || g.Shape[0] != rows {
			return `["n", …]`
		}
	case g.kind.isLabels() && shape != "n" && shape != "n 1":
		return `["n"], ["n", 1]`
	case g.kind == uniform && shape == "":
		return `[…]`
	}
	return ""
}

func (ex *Exercise) readLine(n *document.Node) *Line {
	l := &Line{Blank: n.Get("shown") == nil, place: n.Place, Name: n.Need("name").Word()}
	if l.Blank {
		n.Fields("name", "at", "if", "once", "answer", "gradient", "say", "hint", "mistakes", "edges")
		l.Answer = readExpr(n.Need("answer"))
		l.Say = readText(n.Need("say"))
		l.Hint = readText(n.Get("hint"))
	} else {
		n.Fields("name", "at", "if", "once", "shown")
		l.Answer = readExpr(n.Get("shown"))
	}
	checkName(n, l.Name)
	g := ex.given(l.Name)
	if ex.find(l.Name) >= 0 || slices.Contains(ex.sizes, l.Name) || g != nil && g.kind != weights && g.kind != fraction {
		n.Fail("exercise.taken", "name", l.Name)
	}
	if at := n.Get("at"); at != nil {
		l.At = at.Word()
		if i := ex.given(l.At); i == nil || i.kind != index || g == nil || !slices.Equal(g.Shape, []string{rows}) {
			at.Fail("exercise.at")
		}
	}
	l.If = ex.readEarlier(n.Get("if"))
	if l.If != "" && g == nil {
		n.Fail("exercise.if", "name", l.Name)
	}
	if once := n.Get("once"); once != nil {
		l.once = once.OneOf("true", "false") == "true"
		if l.once && slices.ContainsFunc(ex.Lines, func(earlier *Line) bool { return !earlier.once }) {
			once.Fail("exercise.once")
		}
	}
	if gradient := n.Get("gradient"); gradient != nil {
		gradient.Fields("of", "by")
		l.of = ex.readEarlier(gradient.Need("of"))
		l.by = gradient.Need("by").Word()
		if by := ex.find(l.by); ex.given(l.by) == nil && (by < 0 || by >= ex.find(l.of)) {
			gradient.Fail("exercise.gradient", "of", l.of, "by", l.by)
		}
	}
	ex.readCauses(l, n)
	return l
}

// readEarlier returns the name of a line that has been read.
func (ex *Exercise) readEarlier(n *document.Node) string {
	if n != nil && ex.find(n.Word()) < 0 {
		n.Fail("exercise.no-line", "name", n.Word())
	}
	return n.Word()
}

func (ex *Exercise) readCauses(l *Line, n *document.Node) {
	for _, item := range n.Get("mistakes").Items(mostItems) {
		item.Fields("lines", "cause")
		cause := readText(item.Need("cause"))
		for _, line := range item.Need("lines").Items(mostItems) {
			l.mistakes = append(l.mistakes, mistake{readExpr(line), cause, line.Place})
		}
	}
	for _, item := range n.Get("edges").Items(mostItems) {
		item.Fields("with", "cause")
		e := edge{cause: readText(item.Need("cause"))}
		for _, change := range item.Need("with").Fields() {
			if g := ex.given(change.Key); g == nil || g.kind == index {
				change.Fail("exercise.no-given", "name", change.Key)
			}
			e.with = append(e.with, assignment{change.Key, readExpr(change)})
		}
		l.edges = append(l.edges, e)
	}
}

func (ex *Exercise) readPlan(n *document.Node) {
	n.Fields("data", "points", "steps", "sizes", "replay", "predict")
	ex.plan = plan{predict: readExpr(n.Need("predict")), place: n.Place, sizes: map[string]int{}}
	if steps := n.Need("steps"); steps != nil {
		ex.plan.steps = steps.Ordinal(mostSteps)
	}
	for _, item := range n.Get("replay").Items(mostLines) {
		ex.plan.replay = append(ex.plan.replay, ex.readEarlier(item))
	}
	for _, size := range n.Get("sizes").Fields(ex.sizes...) {
		ex.plan.sizes[size.Key] = size.Ordinal(mostUnits)
	}
	ex.Points = readPoints(n)
	if ex.Points == nil {
		return
	}
	classes := len(ex.Points.Classes)
	fixed := map[string]int{"1": 1, "2": 2, rows: ex.Points.Len()}
	for _, g := range ex.Given {
		if width, decided := map[kind]int{points: 2, bits: 2, pointsAndOne: 3, oneHot: classes}[g.kind]; decided {
			if known, has := fixed[g.Shape[1]]; has && known != width {
				n.Fail("exercise.width", "name", g.Name, "width", width)
			}
			fixed[g.Shape[1]] = width
		}
	}
	delete(fixed, "1")
	delete(fixed, "2")
	maps.Copy(ex.plan.sizes, fixed)
	for _, name := range ex.sizes {
		if ex.plan.sizes[name] == 0 {
			n.Fail("lesson.missing", "name", "sizes."+name)
		}
	}
}

// readPoints returns one of the built-in sets of classes in the plane, or nil.
func readPoints(n *document.Node) *dataset.Set {
	var planar []string
	for _, b := range dataset.Builtins() {
		if set := b.Sample(1); !b.Regression && set.Dim() == 2 {
			planar = append(planar, b.Name)
		}
	}
	data := n.Need("data")
	if data == nil || !slices.Contains(planar, data.OneOf(planar...)) {
		return nil
	}
	b, _ := dataset.Find(data.Word())
	count := min(b.Points, mostPoints)
	if given := n.Get("points"); given != nil {
		count = given.Ordinal(mostPoints)
	}
	return b.Sample(count)
}
