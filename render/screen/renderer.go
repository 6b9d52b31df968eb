// Package screen shows scenes with Ebitengine, in a window or on a page's canvas.
//
// A frame is one batch of triangles, drawn straight onto the display's own pixels by one shader.
// Ebitengine's offscreen image is never shown: touching it is only how a game asks for a new frame.
package screen

import (
	_ "embed" // for the shader
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

//go:embed scene.kage
var shaderSource []byte

const firstAtlasSide = 1024

// renderer is the drawing half of an ebiten.Game.
type renderer struct {
	scene   *scene.Scene
	repaint bool // the display is behind
	stale   bool // the mesh is behind

	shader      *ebiten.Shader
	tracer      pixel.Tracer
	mesh        mesh
	glyphs      atlas
	bounds      image.Rectangle
	fontVersion int
}

func newRenderer() (*renderer, error) {
	shader, err := ebiten.NewShader(shaderSource)
	if err != nil {
		return nil, fmt.Errorf("compiling the shader: %w", err)
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	r := &renderer{shader: shader}
	r.mesh.glyphs = &r.glyphs
	r.glyphs.empty(firstAtlasSide)
	return r, nil
}

// show takes the scene for this frame.
func (r *renderer) show(s *scene.Scene, changed bool) {
	if version := scene.FontVersion(); version != r.fontVersion {
		r.glyphs.empty(r.glyphs.side)
		r.fontVersion, changed = version, true
	}
	if changed || r.scene == nil {
		r.repaint, r.stale = true, true
	}
	r.scene = s
}

// Draw implements ebiten.Game.
func (r *renderer) Draw(offscreen *ebiten.Image) {
	if r.repaint && r.scene != nil {
		offscreen.Set(0, 0, color.Black)
		r.repaint = false
	}
}

// Layout implements ebiten.Game.
func (r *renderer) Layout(width, height int) (int, int) { return width, height }

// DrawFinalScreen implements ebiten.FinalScreenDrawer.
func (r *renderer) DrawFinalScreen(display ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if r.scene == nil || !(r.scene.Width > 0) {
		return
	}
	if r.stale || display.Bounds() != r.bounds {
		r.stale, r.bounds = false, display.Bounds()
		r.build()
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{r.glyphs.texture, r.mesh.fields.texture}}
	display.DrawTrianglesShader32(r.mesh.vertices, r.mesh.indices, r.shader, &options)
}

// build makes the mesh. If the atlas fills up it forgets the glyphs of earlier frames, and if this
// frame's alone are too many it grows, until it holds twice the area of a 4K display.
func (r *renderer) build() {
	r.trace()
	for side := r.glyphs.side; r.glyphs.full && side <= largestTexture; side *= 2 {
		r.glyphs.empty(side)
		r.trace()
	}
	r.mesh.fields.upload()
}

func (r *renderer) trace() {
	s, scale := r.scene, float64(r.bounds.Dx())/r.scene.Width
	r.mesh.reset()
	r.tracer.Begin(&r.mesh, r.bounds, scale)
	whole := scene.R(0, 0, s.Width+1, float64(r.bounds.Dy())/scale+1)
	r.tracer.Item(&scene.Item{Rect: whole, Clip: whole, Fill: s.Background})
	for i := range s.Items {
		r.tracer.Item(&s.Items[i])
	}
}
