package run

import (
	"runtime"
	"testing"

	"perceptronlab/sim"
)

func TestTheDefaultNetworkReadsDigitsAndConverges(t *testing.T) {
	r := open(t, "data=digits&model=mlp&step=50000")
	if m, _ := r.Measure(nil); r.Counts().Epochs != 5 || m.Test.Accuracy() < 0.92 || r.Hint() != NoHint {
		t.Errorf("%+v: test accuracy %v, hint %q", r.Counts(), m.Test.Accuracy(), r.Hint())
	}
	if stop, _ := r.Advance(MaxStep, nil); !stop || r.Verdict() != Converged {
		t.Fatalf("%v at step %d", r.Verdict(), r.Step())
	}
	end := r.Step()
	_, _ = r.Seek(end-10, nil), r.Seek(end-5, nil)
	_, _ = r.Seek(end-7, nil), r.Seek(end, nil)
	verdict := r.Verdict()
	if m, _ := r.Measure(nil); verdict != Converged || m.Train.Mistakes > 0 {
		t.Errorf("after a rewind: %v with %d mistakes", verdict, m.Train.Mistakes)
	}
}

func TestTheDefaultNetworkReadsDarkDigitsOnWhite(t *testing.T) {
	digits := open(t, "data=digits&step=0").Points()
	var pixels []byte
	for i := range 2000 {
		pixels = digits.Data().AppendPixels(pixels, i)
	}
	for j := range pixels {
		pixels[j] = 255 - pixels[j]
	}
	rows, _ := sim.PixelRows(digits.Dim(), nil, pixels) // only a Pace can stop it
	dark := *digits
	dark.Rows, dark.Y, dark.Held = rows, digits.Y[:2000], nil
	settings, _ := NewSettings("model", MLP, "hidden", "32")
	r, err := New(NewScript(settings, &dark), nil)
	if err != nil {
		t.Fatal(err)
	}
	_ = r.Seek(8000, nil)
	if m, _ := r.Measure(nil); m.Train.Accuracy() < 0.7 {
		t.Errorf("accuracy %v at a rate of %s", m.Train.Accuracy(), r.Settings().Get("rate"))
	}
}

func TestTeachingAPictureCopiesNoOthers(t *testing.T) {
	r := open(t, "data=digits&model=mlp&hidden=8&step=10")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if err := r.Edit(AddPoint(r.Points().Row(0), 3), nil); err != nil {
		t.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	if bytes, pixels := after.TotalAlloc-before.TotalAlloc, uint64(r.Points().Len()*r.Points().Dim()); bytes > pixels/2 || r.Train().Len() != 10_001 {
		t.Errorf("%d bytes for %d pixels in %d training points", bytes, pixels, r.Train().Len())
	}
}

func TestThousandsOfPicturesGetNoProof(t *testing.T) {
	for link, proved := range map[string]bool{"classes=0,1": true, "positive=8": false} {
		result, err := open(t, "data=digits&model=perceptron&step=5&"+link).Result(nil)
		if err != nil || (result.Separable != nil) != proved {
			t.Errorf("%s: separable %v, %v", link, result.Separable, err)
		}
	}
}

func TestPicturesAreNeverAdvisedToStandardise(t *testing.T) {
	for link, offered := range map[string]bool{"data=digits&classes=3,8": false, "data=iris": true} {
		a := adviser{base: open(t, link+"&step=0").Script()}
		if got := a.isNew(a.standardise().Script); got != offered {
			t.Errorf("%s: offered is %v", link, got)
		}
	}
}
