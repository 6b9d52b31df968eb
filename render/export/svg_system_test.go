//go:build system

package export

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"perceptronlab/internal/testcard"
	"perceptronlab/render/scene"
)

// Chromium shares no code with the rasteriser, so this checks each against the other.
// Text is left out, since its shapes depend on the fonts that are installed.
func TestChromiumDrawsTheSVGLikeThePNG(t *testing.T) {
	s, folder := testcard.Everything(), t.TempDir()
	s.Items = slices.DeleteFunc(s.Items, func(item scene.Item) bool { return item.Kind == scene.KindText })
	drawing, shot := filepath.Join(folder, "card.svg"), filepath.Join(folder, "card.png")
	if err := os.WriteFile(drawing, svgOf(s), 0o600); err != nil {
		t.Fatal(err)
	}
	flags := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--user-data-dir=" + folder, "--force-device-scale-factor=2", "--window-size=800,700", "--screenshot=" + shot,
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	if out, err := exec.CommandContext(t.Context(), "chromium", append(flags, "file://"+drawing)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	file, err := os.ReadFile(shot)
	if err != nil {
		t.Fatal(err)
	}
	page, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	want := Image(s, 2)
	got := image.NewRGBA(want.Rect)
	draw.Draw(got, got.Rect, page, image.Point{}, draw.Src)
	if err := testcard.Compare("svg", got, want, 40, 0.001); err != nil {
		t.Error(err)
	}
}
