package scene_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/render/scene"
)

func TestWrapKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	words := []string{"a", "perceptron ", " ", "感知机", "，", "。", "(−1.5, 2) ", scene.ToneAccent.Mark("η y x = 3"), "\n", strings.Repeat("w", 40)}
	squeeze := strings.NewReplacer(" ", "", "\n", "")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(words)).Draw(t, "words"), "")
		width := rapid.Float64Range(30, 400).Draw(t, "width")
		lines := scene.Body.Wrap(text, width)
		for _, line := range lines {
			if got := scene.Body.Measure(line); got > width {
				t.Fatalf("%q is %v wide, over %v", line, got, width)
			}
		}
		if got, want := squeeze.Replace(scene.Plain(strings.Join(lines, ""))), squeeze.Replace(scene.Plain(text)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestChinesePunctuationNeverStartsALine(t *testing.T) {
	text := "圈出的点被" + scene.ToneMistake.Mark("分错了") + "。取学习率为一，这次更新之后是多少？"
	for width := 45.0; width < 300; width += 7 {
		for _, line := range scene.Body.Wrap(text, width) {
			if first := []rune(scene.Plain(line))[0]; strings.ContainsRune("。，？", first) {
				t.Errorf("at width %v a line starts with %q", width, first)
			}
		}
	}
}

func TestBarsAndRootsStayWithTheirOperands(t *testing.T) {
	for _, formula := range []string{"|b|/‖w‖", "√k ηR"} {
		for width := 80.0; width < 200; width += 3 {
			if lines := scene.Body.Wrap("so it is at most "+formula+" here", width); !strings.Contains(strings.Join(lines, "\n"), formula) {
				t.Errorf("at width %v: %q", width, lines)
			}
		}
	}
}

func TestAToneCarriesOnToTheNextLine(t *testing.T) {
	var c scene.Canvas
	c.Reset(100, 100, &scene.Light)
	c.Lines(scene.R(0, 0, 75, 0), "plain "+scene.ToneAccent.Mark("one another")+" after", scene.Body, scene.Light.Ink, scene.Left)
	var violet []string
	for _, item := range c.Items {
		if item.Fill == scene.Light.Accent {
			violet = append(violet, strings.TrimSpace(item.Text))
		}
	}
	if !slices.Equal(violet, []string{"one", "another"}) {
		t.Errorf("violet runs: %q", violet)
	}
}
