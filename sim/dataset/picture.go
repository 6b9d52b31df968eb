package dataset

import "strconv"

// Picture is the shape of rows that are pictures. Their pixels run row after row from the top left,
// from 0 for paper to 1 for ink. It is zero for rows of any other kind.
type Picture struct{ Width, Height int }

// Pixels returns the number of pixels in a picture.
func (p Picture) Pixels() int { return p.Width * p.Height }

// IsPictures reports whether the rows are pictures.
func (s *Set) IsPictures() bool { return s.Picture != Picture{} }

// names returns a feature's name for each pixel: its row and column, from r1c1.
func (p Picture) names() []string {
	names := make([]string, p.Pixels())
	for i := range names {
		names[i] = "r" + strconv.Itoa(1+i/p.Width) + "c" + strconv.Itoa(1+i%p.Width)
	}
	return names
}
