package picture

import "perceptronlab/render/scene"

// Compose is Scene, and also reports whether the figure wants more room than it got.
func (p Picture) Compose(s Subject) (picture *scene.Scene, overflow bool, err error) {
	c, err := newCamera(p, s, nil)
	if err != nil {
		return nil, false, err
	}
	picture, err = c.compose(nil)
	return picture, c.overflow, err
}
