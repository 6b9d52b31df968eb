package run

import "testing"

// The other run goes an update at a time, and so sees each epoch end for itself.
func TestAdvancingByEpochsStopsWhereSingleUpdatesSeeThemEnd(t *testing.T) {
	links := []string{
		"data=xor", "data=overlap&order=worst-mistake", "data=circle&points=30&model=mlp&batch=4", "data=xor&model=mlp&batch=0",
		"data=overlap&epochs=3",
	}
	for _, model := range Choices("model") {
		links = append(links, "points=24&model="+model)
	}
	for _, link := range links {
		r, single := open(t, link), open(t, link)
		for range 2 { // the second time, checkpoints lie ahead
			for stop, frames := false, 0; !stop && frames < 40; frames++ {
				epoch := r.Counts().Epochs + 1
				var want bool
				var err error
				for !want && single.Counts().Epochs < epoch {
					want, err = single.Advance(1, nil)
					check(t, err)
				}
				stop, err = r.Play(Stint{Updates: MaxStep, Epochs: epoch}, nil)
				check(t, err)
				if stop != want || r.Counts() != single.Counts() || r.Checksum() != single.Checksum() {
					t.Fatalf("%s: %+v, stop %v; want %+v, stop %v", link, r.Counts(), stop, single.Counts(), want)
				}
			}
			check(t, r.Seek(r.Step()+20_000, nil))
			check(t, r.Seek(0, nil))
			check(t, single.Seek(0, nil))
		}
	}
}
