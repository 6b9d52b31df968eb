package export

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"perceptronlab/internal/testcard"
	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

func decodeGIF(t *testing.T, g *GIF) *gif.GIF {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(g.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func addFrames(t testing.TB, g *GIF, delay time.Duration, frames ...*scene.Scene) {
	t.Helper()
	for _, s := range frames {
		if err := g.Add(s, delay, nil); err != nil {
			t.Fatal(err)
		}
	}
}

func withDot(s *scene.Scene, x float64) *scene.Scene {
	s.Items = append(s.Items, scene.Item{Kind: scene.KindMarkers, Clip: sheet, Points: points(x, 50), Radius: 5, Fill: black})
	return s
}

func TestGIFPlaysBackItsFrames(t *testing.T) {
	frames := []*scene.Scene{withDot(testcard.Everything(), 30), withDot(testcard.Everything(), 60), testcard.Everything()}
	frames[2].Background = scene.Dark.Page
	g := NewGIF(1)
	addFrames(t, g, time.Second, frames...)
	decoded := decodeGIF(t, g)
	if len(decoded.Image) != 3 || decoded.LoopCount != 0 || decoded.Image[1].Rect != image.Rect(25, 45, 65, 55) {
		t.Fatalf("%d frames, loop count %d, the second over %v", len(decoded.Image), decoded.LoopCount, decoded.Image[1].Rect)
	}
	shown := image.NewRGBA(decoded.Image[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		want := Image(frames[i], 1)
		if err := errors.Join(testcard.Compare("gif", shown, want, 16, 0.001), testcard.Compare("gif-flat", shown, want, 0, 0.1)); err != nil {
			t.Errorf("frame %d: %v", i, err)
		}
	}
}

func TestGIFKeepsTime(t *testing.T) {
	g := NewGIF(1)
	for i := range 30 {
		addFrames(t, g, time.Second/30, withDot(alone(scene.Item{}), float64(i)))
	}
	addFrames(t, g, time.Second, withDot(alone(scene.Item{}), 29)) // the same again
	delays, total := decodeGIF(t, g).Delay, 0
	for _, delay := range delays {
		total += delay
	}
	if len(delays) != 30 || total != 200 || slices.Min(delays) < 3 {
		t.Errorf("delays are %v", delays)
	}
}

func TestStoppedFrameLeavesTheGIFAsItWas(t *testing.T) {
	first, second := testcard.Crowded(usualLoad), testcard.Everything()
	whole := NewGIF(0.5)
	addFrames(t, whole, time.Second, first, second)
	for _, stopAt := range []float64{0, 0.6, 0.9} {
		g := NewGIF(0.5)
		addFrames(t, g, time.Second, first)
		if err := g.Add(second, time.Second, func(done float64) bool { return done < stopAt }); !errors.Is(err, problem.ErrStopped) {
			t.Fatalf("stopping at %v: %v", stopAt, err)
		}
		if addFrames(t, g, time.Second, second); !bytes.Equal(g.Bytes(), whole.Bytes()) {
			t.Errorf("stopping at %v left a trace", stopAt)
		}
	}
}

func BenchmarkGIFFrame(b *testing.B) {
	frames := []*scene.Scene{testcard.Crowded(usualLoad), testcard.Crowded(testcard.Load{Fields: 20, Markers: 200})}
	for b.Loop() {
		addFrames(b, NewGIF(960/frames[0].Width), time.Second, frames...)
	}
	b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(2*b.N), "ms/frame")
}

// Pixels left a shade out of date show as streaks in soft regions.
func TestGIFKeepsFaintChanges(t *testing.T) {
	g := NewGIF(1)
	for level := uint32(100); level <= 130; level++ {
		if err := g.Add(&scene.Scene{Width: 4, Height: 4, Background: scene.Hex(level * 0x010101)}, time.Second, nil); err != nil {
			t.Fatal(err)
		}
	}
	animation := decodeGIF(t, g)
	if red, _, _, _ := animation.Image[len(animation.Image)-1].At(0, 0).RGBA(); len(animation.Image) != 31 || red>>8 != 130 {
		t.Errorf("%d frames, ending on level %d", len(animation.Image), red>>8)
	}
}
