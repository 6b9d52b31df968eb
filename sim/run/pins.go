package run

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// The setting "pins" holds the runs that are kept for comparison, as their links joined by "|". A
// run on the user's own points does not repeat them: it starts with their fingerprint and ":", and
// has them from the script that it is pinned to.

// The limits of the setting "pins".
const (
	MaxPins     = 4
	maxPinBytes = 100 << 10
)

const (
	pinSeparator   = "|"
	pinTablePrefix = "table-"
)

// Pin returns the script as one of the pins of the setting "pins", at its setting "step".
func (s Script) Pin(pace sim.Pace) (string, error) {
	link, err := s.OnPoints(nil).Link(pace)
	if problem.Is(err, "link.too-large") || len(link) > maxPinBytes {
		return "", problem.New("pin.too-large")
	}
	return tableMark(s.points) + strings.TrimPrefix(link, "#"), err
}

// JoinPins returns the value of the setting "pins".
func JoinPins(pins []string) string { return strings.Join(pins, pinSeparator) }

// SplitPins is the inverse of JoinPins.
func SplitPins(value string) []string {
	if value == "" {
		return nil
	}
	return strings.Split(value, pinSeparator)
}

// PinsIn returns those of a view's pins that can stand beside the script: all but any on a table of
// the user's that the script does not hold.
func (s Script) PinsIn(view Settings) []string {
	if !view.Given("pins") {
		return nil
	}
	mark := tableMark(s.points)
	return slices.DeleteFunc(SplitPins(view.Get("pins")), func(pin string) bool {
		own, _ := cutTableMark(pin)
		return own != "" && own != mark
	})
}

// Pinned returns the run that one of PinsIn stands for.
func (s Script) Pinned(pin string, pace sim.Pace) (Script, error) {
	own, link := cutTableMark(pin)
	pinned, err := Parse(link, pace)
	if own != "" {
		pinned = pinned.OnPoints(s.points)
	}
	return pinned, err
}

func cutTableMark(pin string) (mark, link string) {
	if !strings.HasPrefix(pin, pinTablePrefix) {
		return "", pin
	}
	end := strings.Index(pin, ":") + 1
	return pin[:end], pin[end:]
}

// tableMark tells one table from another, quickly enough for every frame: by all of its numbers if it
// is small, and otherwise by some from all over it.
func tableMark(points *dataset.Set) string {
	if points == nil {
		return ""
	}
	const most = 2000
	sample := fmt.Append(nil, points.Len(), points.Dim(), points.Labels, points.Classes)
	add := func(count int, at func(i int) float64) {
		for i := 0; i < count; i += count/most | 1 {
			sample = binary.LittleEndian.AppendUint64(sample, math.Float64bits(at(i)))
		}
	}
	d := points.Data()
	add(d.Len()*d.Dim, func(i int) float64 { return d.At(i/d.Dim, i%d.Dim) })
	add(len(points.Y), func(i int) float64 { return points.Y[i] })
	return fmt.Sprintf("%s%08x:", pinTablePrefix, crc32.ChecksumIEEE(sample))
}

func checkPins(value string) error {
	pins := strings.Split(value, pinSeparator)
	if len(pins) > MaxPins {
		return problem.New("pin.too-many", "limit", MaxPins)
	}
	for _, pin := range pins {
		_, link := cutTableMark(pin)
		if len(link) > maxPinBytes {
			return problem.New("pin.too-large")
		}
		if strings.Contains(link, "pins=") { // which could nest without end
			return errDamaged
		}
		if _, err := Parse(link, nil); err != nil {
			return problem.New("pin.bad", "cause", err)
		}
	}
	return nil
}

// Differences returns the settings that shape the script's run and in which it differs from
// another's, with rates and penalties as they were last set. Between two kinds of model, those that
// merely follow from the model are left out.
func (s Script) Differences(other Script) (names []string, values Settings) {
	mine, theirs := s.Restarted(MaxStep), other.Restarted(MaxStep)
	otherModel := mine.settings.Model() != theirs.settings.Model()
	otherData := mine.settings.builtin().Name != theirs.settings.builtin().Name
	for _, row := range table {
		name := row.Name
		follows := !mine.settings.Given(name) && (otherModel && name != "model" || otherData && name != "data")
		if name == "points-seed" && !mine.settings.Given(name) && !theirs.settings.Given(name) {
			continue // it is the seed
		}
		if row.shapesRun() && !follows && mine.Applies(name) && mine.settings.Get(name) != theirs.settings.Get(name) {
			names = append(names, name)
		}
	}
	return names, mine.settings
}

// SameEditsAs reports whether two scripts have the same edits.
func (s Script) SameEditsAs(other Script) bool {
	return slices.EqualFunc(s.edits, other.edits, (*Edit).equal)
}
