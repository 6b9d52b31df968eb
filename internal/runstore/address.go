package runstore

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"strconv"
	"strings"

	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// LocalPrefix starts the address of a run that is too large for a link. The names of its stored parts
// follow, and then "&" and a link with all the rest.
const LocalPrefix = "local="

var errElsewhere = problem.New("link.elsewhere")

// Address returns the fragment that reopens a script on this device: its link, if that is short enough.
// view holds the step and the view settings.
func (s *Store) Address(script, view run.Script, pace sim.Pace) (string, error) {
	return s.address(script, view, longestAddress, pace)
}

func (s *Store) address(script, view run.Script, limit int, pace sim.Pace) (string, error) {
	var names []string
	if points := script.OwnPoints(); points != nil {
		if s.tablePart(points).size <= limit {
			if link, fits, err := shortLink(withView(script, view), limit, pace); fits || err != nil {
				return link, err
			}
		}
		name, err := s.storeTable(points, pace)
		if err != nil {
			return "", err
		}
		names = append(names, name)
		script = script.OnPoints(nil)
	}
	link, fits, err := shortLink(withView(script, view), limit, pace)
	if !fits && err == nil {
		var name string
		name, err = s.storePart(restKind, script, pace)
		if err != nil {
			return "", err
		}
		names = append(names, name)
		link, err = fragment(view, pace)
	}
	if names == nil {
		return link, err
	}
	return LocalPrefix + strings.Join(names, ",") + "&" + link, err
}

// shortLink fails only if it is stopped.
func shortLink(script run.Script, limit int, pace sim.Pace) (link string, fits bool, err error) {
	link, err = fragment(script, pace)
	if errors.Is(err, sim.ErrStopped) {
		return "", false, err
	}
	return link, err == nil && len(link) <= limit, nil
}

func fragment(script run.Script, pace sim.Pace) (string, error) {
	link, err := script.Link(pace)
	return strings.TrimPrefix(link, "#"), err
}

func withView(script, view run.Script) run.Script {
	for _, name := range view.Settings().Names() {
		script, _ = script.With(name, view.Settings().Get(name)) // checked by view
	}
	return script
}

// partList returns the names of an address's parts, joined by commas.
func partList(address string) string {
	rest, local := strings.CutPrefix(address, LocalPrefix)
	if !local {
		return ""
	}
	list, _, _ := strings.Cut(rest, "&")
	return list
}

// Parse is the inverse of Address, and reads any link as well. It waits for the device, so it needs a pace.
func (s *Store) Parse(address string, pace sim.Pace) (run.Script, error) {
	if !strings.HasPrefix(address, LocalPrefix) {
		return run.Parse(address, pace)
	}
	_, link, _ := strings.Cut(address, "&")
	script, err := run.Parse(link, pace)
	if err != nil {
		return script, err
	}
	list := partList(address)
	if id, err := strconv.ParseUint(list, 10, 32); err == nil {
		whole, err := s.loadFirstVersion(uint32(id), pace)
		return withView(whole, script), err
	}
	var points *dataset.Set
	for name := range strings.SplitSeq(list, ",") {
		loaded, err := s.loadPart(name, pace)
		switch {
		case err != nil:
			return script, err
		case strings.HasPrefix(name, tableKind):
			points = loaded.OwnPoints()
		default:
			script = withView(loaded, script)
		}
	}
	return script.OnPoints(points), nil
}

// loadFirstVersion reads a run that version 1 of the program kept whole, in one of four places, under
// a checksum of some of its points.
func (s *Store) loadFirstVersion(id uint32, pace sim.Pace) (run.Script, error) {
	script, _, err := s.load(ui.LargePrefix+strconv.Itoa(int(id%4)), pace)
	var sample []byte
	if points := script.OwnPoints(); points != nil {
		for i := 0; i < len(points.X); i += 1 + len(points.X)/4096 {
			sample = binary.LittleEndian.AppendUint64(sample, math.Float64bits(points.X[i]))
		}
	}
	if err == nil && crc32.ChecksumIEEE(sample) != id {
		err = errElsewhere
	}
	return script, err
}
