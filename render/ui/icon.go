package ui

import (
	"math"

	"perceptronlab/render/scene"
)

// Icon is a small picture for a button.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	IconPlay
	IconPause
	IconStep
	IconBack
	IconRestart
	IconUndo
	IconRedo
	IconClose
	IconPlus
	IconMinus
	IconFit
	IconDown
	IconLeft
	IconRight
	IconCheck
	IconMenu
	IconContents
	IconEnlarge
	IconShrink
	IconSettings
)

// iconArt holds filled polygons and stroked paths as x, y pairs around the icon's centre.
var iconArt = map[Icon]struct{ fills, strokes [][]float64 }{
	IconPlay:     {fills: [][]float64{{-4.5, -7.5, 8, 0, -4.5, 7.5}}},
	IconPause:    {fills: [][]float64{{-6, -7, -2, -7, -2, 7, -6, 7}, {2, -7, 6, -7, 6, 7, 2, 7}}},
	IconStep:     {[][]float64{{-6, -6.5, 3.5, 0, -6, 6.5}}, [][]float64{{5.5, -5.5, 5.5, 5.5}}},
	IconBack:     {[][]float64{{6, -6.5, -3.5, 0, 6, 6.5}}, [][]float64{{-5.5, -5.5, -5.5, 5.5}}},
	IconRestart:  {[][]float64{{1, -6, -6, 0, 1, 6}, {8, -6, 1, 0, 8, 6}}, [][]float64{{-7.5, -5, -7.5, 5}}},
	IconUndo:     {strokes: undoArrow(1)},
	IconRedo:     {strokes: undoArrow(-1)},
	IconClose:    {strokes: [][]float64{{-5, -5, 5, 5}, {5, -5, -5, 5}}},
	IconPlus:     {strokes: [][]float64{{-5, 0, 5, 0}, {0, -5, 0, 5}}},
	IconMinus:    {strokes: [][]float64{{-5, 0, 5, 0}}},
	IconFit:      {strokes: [][]float64{{-6, -2.5, -6, -6, -2.5, -6}, {6, -2.5, 6, -6, 2.5, -6}, {-6, 2.5, -6, 6, -2.5, 6}, {6, 2.5, 6, 6, 2.5, 6}}},
	IconDown:     {strokes: [][]float64{{-3.5, -1.5, 0, 2, 3.5, -1.5}}},
	IconLeft:     {strokes: [][]float64{{2.5, -5, -2.5, 0, 2.5, 5}}},
	IconRight:    {strokes: [][]float64{{-2.5, -5, 2.5, 0, -2.5, 5}}},
	IconCheck:    {strokes: [][]float64{{-5, 0.5, -1.5, 4, 5, -4}}},
	IconContents: {strokes: [][]float64{{-7, -5, -6.5, -5}, {-7, 0, -6.5, 0}, {-7, 5, -6.5, 5}, {-2.5, -5, 7, -5}, {-2.5, 0, 7, 0}, {-2.5, 5, 7, 5}}},
	IconEnlarge:  {strokes: [][]float64{{1.5, -6, 6, -6, 6, -1.5}, {6, -6, 1.5, -1.5}, {-6, 1.5, -6, 6, -1.5, 6}, {-6, 6, -1.5, 1.5}}},
	IconShrink:   {strokes: [][]float64{{2, -6.5, 2, -2, 6.5, -2}, {2, -2, 6.5, -6.5}, {-6.5, 2, -2, 2, -2, 6.5}, {-2, 2, -6.5, 6.5}}},
	IconSettings: {strokes: [][]float64{{-7, -4, 7, -4}, {-3, -7, -3, -1}, {-7, 4, 7, 4}, {3, 1, 3, 7}}},
	IconMenu:     {strokes: [][]float64{{-7, -5, 7, -5}, {-7, 0, 7, 0}, {-7, 5, 7, 5}}},
}

func undoArrow(mirror float64) [][]float64 {
	bend := []float64{-6 * mirror, -2.5}
	for i := range 7 {
		sin, cos := math.Sincos(math.Pi * float64(i) / 6)
		bend = append(bend, (2+4.25*sin)*mirror, 1.75-4.25*cos)
	}
	return [][]float64{append(bend, -2*mirror, 6), {-2.5 * mirror, -6, -6 * mirror, -2.5, -2.5 * mirror, 1}}
}

// Icon draws an icon around center.
func (u *UI) Icon(center scene.Point, icon Icon, color scene.Color) {
	var buffer [10]scene.Point
	place := func(pairs []float64) []scene.Point {
		points := buffer[:0]
		for i := 0; i < len(pairs); i += 2 {
			points = append(points, center.Add(scene.Pt(pairs[i], pairs[i+1])))
		}
		return points
	}
	// An opaque colour, so that joints do not darken.
	color = u.Theme.Card.Mix(scene.Color{R: color.R, G: color.G, B: color.B, A: 255}, float64(color.A)/255)
	for _, fill := range iconArt[icon].fills {
		u.Polygon(place(fill), color)
	}
	for _, stroke := range iconArt[icon].strokes {
		u.Path(place(stroke), color, 1.8, 0)
	}
}
