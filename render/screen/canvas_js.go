package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
)

// RunCanvas calls frame once in each animation frame, and draws its scene across the width of the
// canvas's drawing buffer when either has changed. Input is the page's job. It returns only if it fails.
func RunCanvas(frame func() (s *scene.Scene, changed bool)) error {
	r, err := newRenderer()
	if err != nil {
		return err
	}
	return ebiten.RunGameWithOptions(&canvas{r, frame}, &ebiten.RunGameOptions{InitUnfocused: true})
}

type canvas struct {
	*renderer
	frame func() (*scene.Scene, bool)
}

func (c *canvas) Update() error {
	c.show(c.frame())
	return nil
}
