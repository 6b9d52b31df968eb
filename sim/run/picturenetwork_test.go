package run

import (
	"runtime"
	"testing"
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
