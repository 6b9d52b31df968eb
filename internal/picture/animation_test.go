package picture

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/export"
	"perceptronlab/render/locale"
	"perceptronlab/sim/run"
)

func TestEachFrameOfALongGIFIsTrueAndNoneIsQuick(t *testing.T) {
	script, err := run.Parse("data=overlap&step=200", nil)
	if err != nil {
		t.Fatal(err)
	}
	played, err := run.Open(script, nil)
	if err != nil {
		t.Fatal(err)
	}
	subject, err := SubjectOf(played, locale.English, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	c, err := newCamera(Picture{Figure: figure.PlotName, Format: GIF, Width: 320, Height: 180}, subject, nil)
	if err == nil {
		_, err = c.compose(nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	r := recorder{camera: c, run: c.moment.Fork(), first: c.moment, gif: export.NewGIF(c.scale)}
	for _, step := range animationSteps(200)[1:12] {
		r.advance(step, mostFrames)
		if r.err != nil || c.moment.Step() != step || c.figures.Moving() {
			t.Fatalf("at update %d the line lags its equation: %v", step, r.err)
		}
	}
	animation, err := gif.DecodeAll(bytes.NewReader(r.gif.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if slices.Min(animation.Delay) <= 100/6 {
		t.Errorf("frames last %v hundredths of a second", animation.Delay)
	}
}

func TestAtAnEpochAFrameAGIFShowsTheEndsOfEpochs(t *testing.T) {
	script, err := run.Parse("data=circle&model=mlp&points=50&test=0&batch=10&step=17", nil)
	if err != nil {
		t.Fatal(err)
	}
	played, err := run.Open(script, nil)
	if err != nil {
		t.Fatal(err)
	}
	r := recorder{run: played, first: lab.Moment{Speed: lab.Epoch}}
	if steps := r.steps(); r.err != nil || !slices.Equal(steps, []int{0, 5, 10, 15, 17}) {
		t.Errorf("at five updates an epoch it shows %v: %v", steps, r.err)
	}
}

func TestAnimationStepsRiseFromTheStartToTheEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		last := rapid.IntRange(0, run.MaxStep).Draw(t, "last")
		steps := animationSteps(last)
		if len(steps) != min(last, mostFrames)+1 || steps[0] != 0 || steps[len(steps)-1] != last || last > 0 && steps[1] != 1 ||
			!slices.IsSorted(steps) || len(slices.Compact(slices.Clone(steps))) != len(steps) {
			t.Fatal(steps)
		}
	})
}
