package run

import "strconv"

// Taught returns the script with x added at this step as a training point of a class, and chosen for
// the next update. Teaching the same again adds no second copy. A cap on the epochs that has been
// reached is raised by one, so that the update can be made.
func (r *Run) Taught(x []float64, class int) Script {
	script, step, points := r.script, r.Step(), r.Points().Len()
	add, known := AddPoint(x, float64(class)), false
	for _, e := range script.edits {
		if e.ChangesPoints() {
			known = e.Step <= step && e.alike(&add)
		}
		switch later := e.Step > step; { // a new edit brings those forward
		case later && e.Kind == Adds:
			points++
		case later && e.Kind == Erases:
			points--
		}
	}
	if !known {
		script = script.Edit(step, add)
		points++
	}
	script = script.Edit(step, Force(points-1))
	if epochs := r.Counts().Epochs; r.settings.Given("epochs") && epochs >= r.settings.Int("epochs") {
		script, _ = script.With("epochs", strconv.Itoa(epochs+1)) // past the setting's range it stays as it is
	}
	return script
}
