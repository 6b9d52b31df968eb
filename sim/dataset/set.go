// Package dataset makes the built-in data sets and reads tables and pictures.
//
// A file is read in two stages. Open splits it into typed columns, or takes its pictures; File.Select
// then makes a Set from a choice of them, and can be called again with another choice.
package dataset

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// The limits of a table, and of any set.
const (
	MaxBytes   = 128 << 20
	MaxRows    = 100_000
	MaxColumns = 1025
	MaxClasses = 10
	// MaxValue keeps the squares of values, and sums of those, finite.
	MaxValue = 1e100
)

var (
	errLarge       = problem.New("data.too-large", "limit", MaxBytes>>20)
	errManyRows    = problem.New("data.too-many-rows", "limit", MaxRows)
	errManyColumns = problem.New("data.too-many-columns", "limit", MaxColumns)
)

// Set is a labelled set of points in its own units. It is never changed once made.
type Set struct {
	Features []string  // a name for each column of X
	X        []float64 // Len() × len(Features), row after row; nil if there are Rows
	Rows     *sim.Rows // in place of X for pictures (see sim.PixelRows), and for some or edited rows of a wide set

	Labels   []string  // a name for each column of Y: one, except for regression with several outputs
	Y        []float64 // Len() × len(Labels): an index into Classes, or the targets of a regression
	Classes  []string  // in sorted order; nil for regression
	Positive int       // the index of the class that counts as +1

	Picture Picture // the shape of a row, if it is a picture
	Held    []bool  // for each point: it is in the set's own test part; nil if there is none

	Skipped int // rows left out for a missing value
}

// Data returns the features of all the points, with no targets.
func (s *Set) Data() sim.Data { return sim.Data{Dim: s.Dim(), X: s.X, Rows: s.Rows} }

// Len returns the number of points.
func (s *Set) Len() int { return s.Data().Len() }

// Dim returns the number of features.
func (s *Set) Dim() int { return len(s.Features) }

// Row returns the features of point i, to be read only.
func (s *Set) Row(i int) []float64 { return s.Data().Row(i) }

// Target returns row i of Y.
func (s *Set) Target(i int) []float64 { return s.Y[i*len(s.Labels) : (i+1)*len(s.Labels)] }

// Class returns the index into Classes of point i.
func (s *Set) Class(i int) int { return int(s.Y[i]) }

// Regression reports whether the targets are numbers, not classes.
func (s *Set) Regression() bool { return s.Classes == nil }

// IsCurve reports whether the set is a regression on one feature, which can be drawn as y against x.
func (s *Set) IsCurve() bool { return s.Regression() && s.Dim() == 1 }

// Counts returns the number of points in each class, or nil for a regression.
func (s *Set) Counts() []int {
	if s.Regression() {
		return nil
	}
	counts := make([]int, len(s.Classes))
	for _, class := range s.Y {
		counts[int(class)]++
	}
	return counts
}

// Bounds returns the least and greatest value of a feature, both 0 when there are no points.
func (s *Set) Bounds(feature int) (low, high float64) {
	d := s.Data()
	if d.Len() == 0 {
		return 0, 0
	}
	low = d.At(0, feature)
	high = low
	for i := range d.Len() {
		if x := d.At(i, feature); x < low {
			low = x
		} else if x > high {
			high = x
		}
	}
	return low, high
}

// Means returns the mean of each feature, all 0 when there are no points.
func (s *Set) Means(pace sim.Pace) ([]float64, error) {
	means, err := s.Data().Sums(pace)
	for j := range means {
		means[j] /= float64(max(1, s.Len()))
	}
	return means, err
}

// Check reports whether a set put together elsewhere, as from a link, is whole and within the limits.
func (s *Set) Check(pace sim.Pace) error {
	switch {
	case s.Dim() == 0 || len(s.Labels) == 0 || len(s.X)%s.Dim() != 0 || len(s.Y) != s.Len()*len(s.Labels):
		return problem.New("data.damaged")
	case s.Held != nil && len(s.Held) != s.Len() || s.IsPictures() && (s.Picture.Pixels() != s.Dim() || s.Regression()):
		return problem.New("data.damaged")
	case s.Dim() > MaxColumns || len(s.Labels) > MaxColumns:
		return errManyColumns
	case s.Len() > MaxRows:
		return errManyRows
	case len(s.Classes) > MaxClasses:
		return problem.New("data.too-many-classes", "column", s.Labels[0], "limit", MaxClasses)
	}
	wild, packed := false, s.Data().HasPixels()
	err := pace.EachRow(s.Len(), s.Dim(), func(i int) {
		wild = wild || !packed && slices.ContainsFunc(s.Row(i), outOfRange) || slices.ContainsFunc(s.Target(i), outOfRange)
	})
	switch {
	case err != nil:
		return err
	case wild:
		return problem.New("data.damaged")
	case strings.ContainsFunc(strings.Join(slices.Concat(s.Features, s.Labels, s.Classes), ""), notText):
		return problem.New("data.damaged")
	case s.Regression():
		return nil
	}
	noClass := func(y float64) bool { return y != math.Trunc(y) || y < 0 || y >= float64(len(s.Classes)) }
	if len(s.Labels) != 1 || noClass(float64(s.Positive)) || slices.ContainsFunc(s.Y, noClass) {
		return problem.New("data.damaged")
	}
	return nil
}

func outOfRange(x float64) bool { return !(math.Abs(x) <= MaxValue) }
