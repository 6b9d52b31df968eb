package apptest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

// Moment returns what is on screen.
func (d *Driver) Moment() lab.Moment { return d.Lab.Moment() }

// Dots returns where the points are in the plot.
func (d *Driver) Dots() (places []scene.Point) {
	d.View()
	m := d.Moment()
	for i := range m.Points().Len() {
		places = append(places, d.Figures.Plot.Place(m, i))
	}
	return places
}

// At returns where a place in the data is on screen.
func (d *Driver) At(x, y float64) scene.Point {
	d.View()
	return d.Figures.Plot.View().At(scene.Pt(x, y))
}

// Control returns a control, which must be on screen.
func (d *Driver) Control(id string) scene.Control {
	d.TB.Helper()
	control := d.View().Control(id)
	if control == nil {
		d.TB.Fatalf("there is no control %q on screen", id)
	}
	return *control
}

// Text returns all that a screen reader could find on screen.
func (d *Driver) Text() string {
	var all []string
	for _, c := range d.View().Controls {
		all = append(all, strings.TrimSpace(c.Label+" "+c.Value))
	}
	return strings.Join(all, "\n")
}

// Sees expects each phrase to be in Text.
func (d *Driver) Sees(phrases ...string) {
	d.TB.Helper()
	for _, phrase := range phrases {
		if text := d.Text(); !strings.Contains(text, phrase) {
			d.TB.Errorf("%q is not on screen:\n%s", phrase, text)
		}
	}
}

// Result returns what the app reports of its run.
func (d *Driver) Result() (r run.Result) {
	d.TB.Helper()
	if err := json.Unmarshal(d.State(), &r); err != nil {
		d.TB.Fatal(err)
	}
	return r
}

// Written returns every text that is drawn, whether or not a screen reader is told of it.
func (d *Driver) Written() (texts []string) {
	for _, item := range d.View().Items {
		if item.Kind == scene.KindText {
			texts = append(texts, item.Text)
		}
	}
	return texts
}

// ExpectLine expects the run to have that bias and those weights.
func (d *Driver) ExpectLine(b float64, w ...float64) {
	d.TB.Helper()
	if r := d.Result(); !slices.Equal(r.W, w) || *r.B != b {
		d.TB.Errorf("w = %v, b = %v; want %v, %v", r.W, *r.B, w, b)
	}
}

// ExpectStep expects the run to be at a step.
func (d *Driver) ExpectStep(step int) {
	d.TB.Helper()
	if got := d.Moment().Step(); got != step {
		d.TB.Errorf("at update %d, want %d", got, step)
	}
}

// Keeps checks that what happens leaves the run as it was.
func (d *Driver) Keeps(happen func()) {
	d.TB.Helper()
	before := string(d.State())
	happen()
	if after := string(d.State()); after != before {
		d.TB.Errorf("the run went from\n%s\nto\n%s", before, after)
	}
}

// SameRunAs expects the run to be where the other app has its own.
func (d *Driver) SameRunAs(other *Driver) {
	d.TB.Helper()
	if d.Moment().Checksum() != other.Moment().Checksum() || d.Moment().Step() != other.Moment().Step() || d.Result().Rows != other.Result().Rows {
		d.TB.Errorf("got %s, want %s", d.State(), other.State())
	}
}

// File returns a file, which must have been saved.
func (d *Driver) File(name string) []byte {
	d.TB.Helper()
	if d.Host.Files[name] == nil {
		d.TB.Fatalf("%s is not among %q: %s", name, slices.Collect(maps.Keys(d.Host.Files)), d.View().Announce)
	}
	return d.Host.Files[name]
}
