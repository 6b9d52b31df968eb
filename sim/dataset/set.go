// Package dataset makes the built-in data sets and reads tables of points.
package dataset

// Set is a labelled set of points in its own units. It is never changed once made.
type Set struct {
	Features []string  // a name for each column of X
	X        []float64 // Len() × len(Features), row after row

	Labels   []string  // a name for each column of Y: one, except for regression with several outputs
	Y        []float64 // Len() × len(Labels): an index into Classes, or the targets of a regression
	Classes  []string  // in sorted order; nil for regression
	Positive int       // the index of the class that counts as +1

	Skipped int // rows left out for a missing value
}

// Len returns the number of points.
func (s *Set) Len() int { return len(s.X) / s.Dim() }

// Dim returns the number of features.
func (s *Set) Dim() int { return len(s.Features) }

// Row returns the features of point i.
func (s *Set) Row(i int) []float64 { return s.X[i*s.Dim() : (i+1)*s.Dim()] }

// Regression reports whether the targets are numbers, not classes.
func (s *Set) Regression() bool { return s.Classes == nil }
