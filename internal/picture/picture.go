// Package picture takes pictures and animations of a run, with no display. It draws the same figures as
// the screen does, on a copy of the run, so the user's own goes on undisturbed.
package picture

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/export"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// The formats of a picture, which are also its file's extension.
const (
	PNG = "png"
	SVG = "svg"
	GIF = "gif"
)

// WholeScreen is the Picture.Figure for all that the window shows.
const WholeScreen = "screen"

// Picture says what to export.
type Picture struct {
	Figure        string // a value of the setting "figure", or WholeScreen
	Format        string
	Width, Height int // in pixels; 0 for the usual size
}

// Subject is what a picture is of.
type Subject struct {
	Run     *run.Run // at its step, with no view settings; an animation moves it
	Held    int      // as in lab.Place
	View    run.Settings
	Options figure.Options
	Screen  Screen // needed only for WholeScreen
}

// Screen lays out a whole screen around a set of figures. It returns the moment that the screen
// opens on, given m as a link would give it, and the way to draw that or another of its run.
type Screen func(figures *figure.Set, m lab.Moment, pace sim.Pace) (opened lab.Moment, draw func(lab.Moment), err error)

// SubjectOf returns r as its own view settings show it, in lang unless they name a language.
// r is left as it is.
func SubjectOf(r *run.Run, lang locale.Lang, screen Screen, pace sim.Pace) (Subject, error) {
	place, view := lab.Split(r.Script())
	if !view.Given("lang") {
		view, _ = view.With("lang", string(lang)) // one of the setting's choices
	}
	view, _ = view.With("screen", place.Screen) // likewise
	fork := r.Fork()
	return Subject{Run: fork, Held: place.Held, View: view, Screen: screen}, fork.SetScript(place.Script, r.Step(), pace)
}

// Sized returns the picture with the usual size if it has none: a slide, or less for an animation.
func (p Picture) Sized() Picture {
	switch {
	case p.Width > 0:
	case p.Format != GIF:
		p.Width, p.Height = 1920, 1080
	case p.Figure == WholeScreen:
		p.Width, p.Height = 1440, 810
	default:
		p.Width, p.Height = 960, 540
	}
	return p
}

// Scene returns the picture of the subject's moment, still to be turned into a file.
func (p Picture) Scene(s Subject, pace sim.Pace) (*scene.Scene, error) {
	c, err := newCamera(p, s, pace)
	if err != nil {
		return nil, err
	}
	return c.compose(pace)
}

// Render returns the file of a picture of the subject's moment, or of an animation of its run up to
// the furthest step that it has reached.
func (p Picture) Render(s Subject, pace sim.Pace) ([]byte, error) {
	c, err := newCamera(p, s, pace)
	if err != nil {
		return nil, err
	}
	if p.Format == GIF {
		return c.animate(pace)
	}
	picture, err := c.compose(pace)
	switch {
	case err != nil:
		return nil, err
	case p.Format == SVG:
		return export.SVG(picture, pace)
	}
	return export.PNG(picture, c.scale*picture.Zoom, pace) // a large window has a zoom of its own
}
