package dataset

import (
	"fmt"
	"math"
	"slices"
)

// Picture is the shape of rows that are pictures. Their pixels run row after row from the top left,
// from 0 for paper to 1 for ink. It is zero for rows of any other kind.
type Picture struct{ Width, Height int }

// Pixels returns the number of pixels in a picture.
func (p Picture) Pixels() int { return p.Width * p.Height }

// String returns the shape as "28 × 28".
func (p Picture) String() string { return fmt.Sprintf("%d × %d", p.Width, p.Height) }

// IsPictures reports whether the rows are pictures.
func (s *Set) IsPictures() bool { return s.Picture != Picture{} }

// names returns a feature's name for each pixel: its row and column, from r1c1.
func (p Picture) names() []string { return p.namesIn(pixelName) }

const pixelName = "r%dc%d"

func (p Picture) namesIn(format string) []string {
	names := make([]string, p.Pixels())
	for i := range names {
		names[i] = fmt.Sprintf(format, 1+i/p.Width, 1+i%p.Width)
	}
	return names
}

// MaxPixels leaves a column of a table for the label.
const MaxPixels = MaxColumns - 1

func square(pixels int) (_ Picture, ok bool) {
	side := int(math.Sqrt(float64(pixels)))
	return Picture{side, side}, side > 1 && side*side == pixels
}

// PictureNamed returns the shape of the pictures whose pixels have these names, as Set.Features has them.
func PictureNamed(names []string) (_ Picture, ok bool) { return pictureNamed(names, pixelName) }

// pictureNamed takes names in a format for the row and the column, from 1.
func pictureNamed(names []string, format string) (p Picture, ok bool) {
	p.Width = slices.Index(names, fmt.Sprintf(format, 2, 1))
	if p.Width < 1 {
		return Picture{}, false
	}
	p.Height = len(names) / p.Width
	return p, slices.Equal(names, p.namesIn(format))
}
