package run

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

func linkOf(t tester, script Script) string {
	t.Helper()
	link, err := script.Link(nil)
	check(t, err)
	return link
}

// fullScript has every part that a link can hold.
func fullScript(t tester) Script {
	points := noisyPoints(5, 3)
	points.Features, points.Classes = []string{"<b>密度", "a&b=c #%", "z"}, []string{"\"no\"", "是 +1"}
	script := NewScript(parse(t, `lang=zh&weights={"W":[[[0.1],[2]]],"b":[[0]]}`).Settings(), points)
	script.settings = script.settings.set("features", "a&b=c #%,3").set("positive", "是 +1")
	return script.Edit(1, MovePoint(2, []float64{0.1, math.Pi})).Edit(3, SetRate(0.25)).At(4)
}

func TestLinkIsReadable(t *testing.T) {
	const want = "#v=1&data=xor&model=mlp&hidden=4,2&step=120&end"
	for _, link := range []string{want, "step=120&model=mlp&data=xor&hidden=4%2C2", " https://example.org/a/index.html?x=1" + want + "\n"} {
		if got := linkOf(t, parse(t, link)); got != want {
			t.Errorf("%q comes back as %s", link, got)
		}
	}
	if !parse(t, "https://example.org/lab/?x=1").Equal(Script{}) {
		t.Error("an address with no fragment is not the opening run")
	}
}

func TestLinkKeepsEveryPart(t *testing.T) {
	script := fullScript(t)
	link := linkOf(t, script)
	if got := parse(t, link); !reflect.DeepEqual(got, script) {
		t.Errorf("got %+v, want %+v", got, script)
	}
	if i := strings.IndexAny(link[1:], " #\"<>[]{}+"); i >= 0 {
		t.Errorf("the link holds a raw %q", link[1+i])
	}
	if r := open(t, link); r.Step() != 4 || r.Points().Dim() != 2 {
		t.Errorf("opened at step %d with %v", r.Step(), r.Points().Features)
	}
}

func TestNumbersKeepEveryBit(t *testing.T) {
	short := rapid.Map(rapid.Int64Range(-1e15, 1e15), func(n int64) float64 { return float64(n) / 1000 })
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.OneOf(rapid.Map(rapid.Uint64(), math.Float64frombits), short, rapid.Just(math.Copysign(0, -1))).Draw(t, "x")
		var p packer
		p.number(x)
		u := unpacker{bytes: p.bytes}
		if got := u.number(); math.Float64bits(got) != math.Float64bits(x) || u.err != nil || len(u.bytes) > 0 {
			t.Fatalf("%v came back as %v", x, got)
		}
	})
}

func TestCutOffLinkIsRefused(t *testing.T) {
	link := linkOf(t, fullScript(t))
	saved, err := fullScript(t).Saved(nil)
	check(t, err)
	for text, first := range map[string]int{link: len("#v"), strings.TrimSpace(saved): len(savedHeader)} {
		for cut := first; cut < len(text); cut++ {
			_, err := Parse(text[:cut], nil)
			wantProblem(t, err, "link.cut-off")
			_, err = Read(strings.NewReader(text[:cut]), nil)
			wantProblem(t, err, "link.cut-off")
		}
	}
}

func packedValue(t *testing.T, data []byte) string {
	t.Helper()
	var text strings.Builder
	_, err := packInto(&text, func(p *packer) error { return p.raw(data) }, MaxSavedBytes, nil)
	check(t, err)
	return text.String()
}

func TestBadLinksAreRefused(t *testing.T) {
	packed := func(key string, data []byte) string { return "#v=1&" + key + "=" + packedValue(t, data) + "&end" }
	table := func(change func(*dataset.Set)) string {
		points, p := noisyPoints(2, 1), packer{limit: MaxSavedBytes}
		change(points)
		check(t, p.points(points))
		return packed(pointsKey, p.bytes)
	}
	link := linkOf(t, fullScript(t))
	manyEdits := Script{}
	for range MaxEdits + 1 {
		manyEdits.edits = append(manyEdits.edits, &Edit{Kind: Forces})
	}
	for key, links := range map[string][]string{
		"link.newer":     {"#v=3&shape=new", "#v=99999999999999999999&end"},
		"link.too-large": {packed(pointsKey, make([]byte, 64<<20)), "#hide=" + strings.Repeat("x", MaxLinkBytes), strings.Repeat("&", 3<<20)},
		"link.damaged": {
			"#v=x&end", "#data=%zz", "#table=!", link[:len(link)-20] + link[len(link)-16:], packed(editsKey, []byte{1, 99, 0, 0, 0, 0, 0}),
			packed(editsKey, []byte{0, 0}), packed(editsKey, []byte{0xff, 0xff, 0xff, 0x7f}), strings.Repeat("seed=1&", 1000),
		},
		"run.too-many-edits":    {linkOf(t, manyEdits)},
		"data.damaged":          {table(func(s *dataset.Set) { s.X[0] = math.NaN() }), table(func(s *dataset.Set) { s.Y[0] = 2 })},
		"data.too-many-rows":    {table(func(s *dataset.Set) { s.X = make([]float64, dataset.MaxRows+1) })},
		"data.too-many-columns": {table(func(s *dataset.Set) { s.Features = make([]string, dataset.MaxColumns+1) })},
		"data.too-many-classes": {table(func(s *dataset.Set) { s.Classes = make([]string, dataset.MaxClasses+1) })},
	} {
		for _, link := range links {
			_, err := Parse(link, nil)
			wantProblem(t, err, key)
			_, err = Read(strings.NewReader(link), nil)
			wantProblem(t, err, key)
		}
	}
}

func TestRunTooLargeForALinkCanBeSaved(t *testing.T) {
	script := NewScript(Settings{}, noisyPoints(50_000, 3))
	_, err := script.Link(nil)
	wantProblem(t, err, "link.too-large")
	saved, err := script.Saved(nil)
	check(t, err)
	if !IsSaved([]byte(saved)) || !reflect.DeepEqual(parse(t, saved).OwnPoints(), script.OwnPoints()) {
		t.Error("the saved run holds other points")
	}
	if read, err := Read(strings.NewReader(saved), nil); err != nil || !reflect.DeepEqual(read, parse(t, saved)) {
		t.Errorf("as a file it is another run, or %v", err)
	}
	if _, err := Parse(saved, stopAfter(3)); !errors.Is(err, sim.ErrStopped) {
		t.Errorf("stopping gave %v", err)
	}
}

func TestSavedRunSurvivesAnEditor(t *testing.T) {
	saved, err := fullScript(t).Saved(nil)
	check(t, err)
	for _, text := range []string{"\ufeff" + strings.ReplaceAll(saved, "\n", "\r\n"), "\n  " + saved} {
		if !IsSaved([]byte(text)) || !reflect.DeepEqual(parse(t, text), fullScript(t)) {
			t.Errorf("%q is not the run", text)
		}
	}
}

func TestLinkToAFarStepCanBeStopped(t *testing.T) {
	r, err := Open(parse(t, "data=spiral&hidden=32,32&step=50000000"), stopAfter(5))
	if !errors.Is(err, sim.ErrStopped) || r.Step() == 0 || r.Step() > 10_000 {
		t.Errorf("%v at step %d", err, r.Step())
	}
}

// FuzzParse also gives the packed parts unpacked, since a mutation of base 64 seldom passes the checksum.
func FuzzParse(f *testing.F) {
	parts := map[string][]byte{}
	for _, part := range fullScript(f).packedParts() {
		p := packer{limit: MaxLinkBytes}
		check(f, part.pack(&p))
		parts[part.key] = p.bytes
	}
	f.Add("features=2,3&step=5", parts[pointsKey], parts[editsKey])
	f.Add("data=overlap&model=averaged&epochs=3&step=50", []byte{}, parts[editsKey])
	f.Add("data=pair&hidden=3,2&optimizer=adam&batch=5&inputs=x1x2&step=9", []byte{}, parts[editsKey])
	f.Add(linkOf(f, fullScript(f)), []byte{}, []byte{})
	f.Fuzz(func(t *testing.T, link string, points, edits []byte) {
		for key, data := range map[string][]byte{pointsKey: points, editsKey: edits} {
			if len(data) > 0 {
				link += "&" + key + "=" + packedValue(t, data)
			}
		}
		script, err := Parse(link, nil)
		if err != nil {
			return
		}
		if again := linkOf(t, script); linkOf(t, parse(t, again)) != again {
			t.Fatalf("%s does not reopen as itself", again)
		}
		if r, err := Open(script, stopAfter(3)); err == nil && r.Points().Len() < 1000 {
			summary(t, r)
		}
	})
}
