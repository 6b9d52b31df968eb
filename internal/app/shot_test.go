package app_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/export"
)

// TestShot is for looking at screens. SHOTS holds lines of "FILE.png WIDTHxHEIGHT LINK [STEP…]",
// with steps as Driver.Perform takes them.
func TestShot(t *testing.T) {
	shots := os.Getenv("SHOTS")
	if shots == "" {
		shots = t.TempDir() + "/shot.png 390x844 data=xor step"
	}
	for line := range strings.SplitSeq(strings.TrimSpace(shots), "\n") {
		words := strings.Fields(line)
		w, h, _ := strings.Cut(words[1], "x")
		width, _ := strconv.ParseFloat(w, 64)
		height, _ := strconv.ParseFloat(h, 64)
		d := apptest.StartOn(t, apptest.NewHost(), words[2], width, height)
		for _, step := range words[3:] {
			d.Perform(step)
		}
		if !d.Lab.Moving() {
			d.Frames(45)
		}
		d.FinishWork()
		picture, err := export.PNG(d.View(), d.View().Zoom, nil)
		if err == nil {
			err = os.WriteFile(words[0], picture, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}
