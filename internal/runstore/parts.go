package runstore

import (
	"hash/fnv"
	"io"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// A part's name is its kind, and then a hash of all that it holds. So it never changes, and an edit
// does not store its table again.
const (
	tableKind = "t" // a run's own points
	restKind  = "r" // its settings and edits, where even they are too long
)

func isPartName(name string) bool {
	if !strings.HasPrefix(name, tableKind) && !strings.HasPrefix(name, restKind) {
		return false
	}
	_, err := strconv.ParseUint(name[1:], 36, 64)
	return err == nil
}

// mostFresh is how many of each kind a tab holds on to: one for each screen, and the one before.
const mostFresh = 3

// part is a saved run that is stored under its name.
type part struct {
	name   string
	size   int
	points *dataset.Set // of a table
	script *run.Script  // if this tab packed it
}

// tablePart returns the part that is known to hold the points, or the zero part.
func (s *Store) tablePart(points *dataset.Set) part {
	return s.freshPart(func(p part) bool { return p.points == points })
}

func (s *Store) namedPart(name string) part {
	return s.freshPart(func(p part) bool { return p.name == name })
}

func (s *Store) freshPart(wanted func(part) bool) part {
	if i := slices.IndexFunc(s.fresh, wanted); i >= 0 {
		return s.fresh[i]
	}
	return part{}
}

// use keeps a part from being removed.
func (s *Store) use(p part) {
	isNew := p.size > s.namedPart(p.name).size
	others := slices.DeleteFunc(slices.Clone(s.fresh), func(other part) bool { return other.name[0] == p.name[0] })
	alike := slices.DeleteFunc(s.fresh, func(other part) bool { return other.name[0] != p.name[0] })
	s.fresh = slices.Concat(others, withLatest(alike, p, mostFresh, func(other part) bool { return other.name == p.name }))
	if isNew {
		s.claim(map[string]int{p.name: p.size})
	} else {
		s.claim(nil)
	}
}

func (s *Store) storeTable(points *dataset.Set, pace sim.Pace) (string, error) {
	if p := s.tablePart(points); p.name != "" {
		s.use(p)
		return p.name, nil
	}
	return s.storePart(tableKind, run.NewScript(run.Settings{}, points), pace)
}

func (s *Store) storePart(kind string, script run.Script, pace sim.Pace) (string, error) {
	// Large weights take a second to pack, and a run that plays is stored every second.
	if p := s.freshPart(func(p part) bool { return p.script != nil && p.script.Equal(script) }); p.name != "" {
		s.use(p)
		return p.name, nil
	}
	hash := fnv.New64a()
	data, err := s.storage.Hold(func(out io.Writer) error { return script.WriteSaved(io.MultiWriter(out, hash), pace) })
	if err != nil {
		return "", err
	}
	name := kind + strconv.FormatUint(hash.Sum64(), 36)
	held := s.namedPart(name).size > 0
	s.use(part{name, data.Len(), script.OwnPoints(), &script}) // first, or another tab could remove it in between
	if !held {
		s.storage.StoreLarge(ui.LargePrefix+name, data)
	}
	return name, nil
}

func (s *Store) loadPart(name string, pace sim.Pace) (run.Script, error) {
	if !isPartName(name) {
		return run.Script{}, errElsewhere
	}
	if p := s.namedPart(name); p.points != nil {
		s.use(p)
		return run.NewScript(run.Settings{}, p.points), nil
	}
	s.use(part{name: name})
	script, size, err := s.load(ui.LargePrefix+name, pace)
	if err == nil {
		s.use(part{name: name, size: size, points: script.OwnPoints()})
	}
	return script, err
}

// load waits for the saved run under a large key.
func (s *Store) load(key string, pace sim.Pace) (_ run.Script, size int, err error) {
	var data ui.Blob
	s.storage.LoadLarge(key, func(loaded ui.Blob) { data = loaded })
	for data == nil {
		if !pace.Continue(0) {
			return run.Script{}, 0, sim.ErrStopped
		}
	}
	if data.Len() == 0 {
		return run.Script{}, 0, errElsewhere
	}
	script, err := run.Read(data.Reader(), pace)
	return script, data.Len(), err
}
