// Package screen shows scenes with Ebitengine, in a window or on a page's canvas.
//
// A frame is one mesh of triangles, drawn in a few calls straight onto the display's own pixels.
// Ebitengine's offscreen image is never shown: touching it is only how a game asks for a new frame.
package screen

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
	"perceptronlab/render/screen/kage"
)

const firstAtlasSide = 1024

// renderer is the drawing half of an ebiten.Game.
type renderer struct {
	scene   *scene.Scene
	repaint bool // the display is behind
	stale   bool // the mesh is behind

	shaders     [kage.Full + 1]*ebiten.Shader
	tracer      pixel.Tracer
	mesh        mesh
	bounds      image.Rectangle
	fontVersion int
}

func newRenderer() *renderer {
	r := &renderer{}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	r.mesh.glyphs.empty(firstAtlasSide)
	return r
}

// shader compiles each level when it is first needed.
func (r *renderer) shader(l kage.Level) *ebiten.Shader {
	if r.shaders[l] == nil {
		shader, err := ebiten.NewShader(l.Source())
		if err != nil {
			panic(err) // the source is embedded, and tested
		}
		r.shaders[l] = shader
	}
	return r.shaders[l]
}

// show takes the scene for this frame.
func (r *renderer) show(s *scene.Scene, changed bool) {
	if version := scene.FontVersion(); version != r.fontVersion {
		r.mesh.glyphs.empty(r.mesh.glyphs.side)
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
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{r.mesh.glyphs.texture, r.mesh.fields.texture}}
	for _, run := range r.mesh.runs {
		vertices, indices := r.mesh.vertices[run.from.vertex:run.to.vertex], r.mesh.indices[run.from.index:run.to.index]
		display.DrawTrianglesShader32(vertices, indices, r.shader(run.level), &options)
	}
}

// build makes the mesh. If the atlas fills up it forgets the glyphs of earlier frames, and if this
// frame's alone are too many it grows, until it holds twice the area of a 4K display.
func (r *renderer) build() {
	r.trace()
	for side := r.mesh.glyphs.side; r.mesh.glyphs.full && side <= largestTexture; side *= 2 {
		r.mesh.glyphs.empty(side)
		r.trace()
	}
	r.mesh.fields.upload()
}

func (r *renderer) trace() {
	s, scale := r.scene, float64(r.bounds.Dx())/r.scene.Width
	r.mesh.begin(float64(r.bounds.Dx() * r.bounds.Dy()))
	r.mesh.fields.reset()
	r.tracer.Begin(&r.mesh, r.bounds, scale)
	whole := scene.R(0, 0, s.Width+1, float64(r.bounds.Dy())/scale+1)
	r.tracer.Item(&scene.Item{Rect: whole, Clip: whole, Fill: s.Background})
	for i := range s.Items {
		r.tracer.Item(&s.Items[i])
	}
	r.mesh.end()
}
