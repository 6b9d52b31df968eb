package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
)

// RunCanvas calls frame once in each animation frame, and draws its scene across the width of the
// canvas's drawing buffer when either has changed. Input is the page's job. It returns only if it fails.
func RunCanvas(frame func() (s *scene.Scene, changed bool)) error {
	return ebiten.RunGameWithOptions(&canvas{newRenderer(), frame}, &ebiten.RunGameOptions{InitUnfocused: true})
}

type canvas struct {
	*renderer
	frame func() (*scene.Scene, bool)
}

func (c *canvas) Update() error {
	growStack(0)
	c.show(c.frame())
	return nil
}

// growStack makes room for a frame's calls. Ebitengine starts a goroutine for each frame, and moving
// its stack costs far more once that is deep.
//
//go:noinline
func growStack(i int) byte {
	var room [24 << 10]byte
	room[i] = 1
	return room[len(room)-1-i]
}
