package run

import "perceptronlab/sim/dataset"

// Pictures reports whether the points are pictures, whose pixels all run from 0 to 1.
func (s Settings) Pictures() bool { return s.builtin().Picture != dataset.Picture{} }

// features returns how many features the run has.
func (s Settings) features() int {
	switch chosen := s.List("features"); {
	case len(chosen) > 0:
		return len(chosen)
	case s.own:
		return s.ownFeatures
	}
	return s.builtin().Sample(0).Dim()
}

// classes returns how many classes the run has, or 0 for a regression.
func (s Settings) classes() int {
	switch kept := s.List("classes"); {
	case len(kept) > 0:
		return len(kept)
	case s.own:
		return s.ownClasses
	}
	return len(s.builtin().Outline().Classes)
}

// hasTestPart reports whether the points say themselves which of them are held out.
func (s Script) hasTestPart() bool { return s.outline().Held != nil }

// asksForPictures reports whether some setting makes sense only if a table is read as pictures.
func (s Settings) asksForPictures() bool {
	if t := s.training(); t != nil {
		_, ofPictures := dataset.PictureNamed(t.Features)
		return ofPictures
	}
	return s.Get("screen") == "digits" || s.Get("figure") == "pixels" || s.Get("figure") == "activity"
}
