// Package kage holds the shader that paints scenes, in Ebitengine's language.
package kage

import (
	_ "embed" // for the shader
	"fmt"
)

// Level says how much of the shader a polygon needs. A software GPU runs every branch of a shader
// for every pixel, so the full one is several times slower there even where it paints a flat colour.
type Level uint8

// The levels, each with what it adds.
const (
	Flat     Level = iota // the fill
	Plain                 // rounded boxes and glyphs
	Pictures              // fields of pixels
	Full                  // other fields, and regular polygons
)

//go:embed scene.kage
var source string

// Source returns the shader at this level.
func (l Level) Source() []byte { return fmt.Appendf(nil, "%s\nconst level = %d\n", source, l) }
