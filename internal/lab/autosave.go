package lab

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"strconv"
	"strings"
	"time"

	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// The keys under which the host keeps things.
const (
	lastLinkKey = "link" // where the desktop app was closed
	freeLabKey  = "lab"  // the free lab's run, while another screen is shown
	largeKey    = "large-"
)

// A run too large for the address bar is kept on the device, in one of a few places chosen by its
// points. Its address is "local=ID&" and then a link with only the step and the view.
const (
	localPrefix    = "local="
	largePlaces    = 4
	longestAddress = 900_000
)

// autosave keeps the address bar, or the desktop's file, up with the moment on screen.
type autosave struct {
	due       bool
	suspended bool
	push      bool // the next address is a new entry for the Back button
	waited    time.Duration
	job       *work.Job
	large     run.Script // the last one stored as too large
	id        string     // and its ID
}

// cancel gives up an address that is being written, and leaves it due.
func (a *autosave) cancel() {
	if a.job.Running() {
		a.job.Cancel()
		a.due = true
	}
}

// NewAddress makes the next address a new entry for the Back button.
func (l *Lab) NewAddress() { l.autosave.push = true }

// address returns the fragment that reopens a moment on this device.
func (l *Lab) address(m Moment, pace sim.Pace) (string, error) {
	m = m.withoutIgnored()
	a, script := &l.autosave, m.Script()
	if a.id == "" || !script.Equal(a.large) {
		link, err := m.Shared().Link(pace)
		if errors.Is(err, sim.ErrStopped) || err == nil && len(link) <= longestAddress {
			return strings.TrimPrefix(link, "#"), err
		}
		saved, err := script.Saved(pace)
		if err != nil {
			return "", err
		}
		a.large, a.id = script, largeID(script)
		l.host.Store(largePlace(a.id), []byte(saved))
	}
	link, err := m.placed(run.Script{}).Link(pace)
	return localPrefix + a.id + "&" + strings.TrimPrefix(link, "#"), err
}

func largeID(script run.Script) string {
	var sample []byte
	if points := script.OwnPoints(); points != nil {
		for i := 0; i < len(points.X); i += 1 + len(points.X)/4096 {
			sample = binary.LittleEndian.AppendUint64(sample, math.Float64bits(points.X[i]))
		}
	}
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(sample)), 10)
}

func largePlace(id string) string {
	n, _ := strconv.ParseUint(id, 10, 64)
	return largeKey + strconv.FormatUint(n%largePlaces, 10)
}

// parseAddress is the inverse of address, and reads any link as well.
func (l *Lab) parseAddress(fragment string, pace sim.Pace) (run.Script, error) {
	rest, local := strings.CutPrefix(fragment, localPrefix)
	if !local {
		return run.Parse(fragment, pace)
	}
	id, rest, _ := strings.Cut(rest, "&")
	script, err := run.Parse(string(l.host.Load(largePlace(id))), pace)
	if err != nil {
		return script, err
	}
	if largeID(script) != id || script.Equal(run.Script{}) {
		return script, problem.New("link.elsewhere")
	}
	l.autosave.large, l.autosave.id = script, id
	short, err := run.Parse(rest, pace)
	for _, name := range short.Settings().Names() {
		script, _ = script.With(name, short.Settings().Get(name)) // checked by Parse
	}
	return script, err
}

func (l *Lab) save(pace sim.Pace) error {
	fragment, err := l.address(l.Moment(), pace)
	if err != nil {
		return err
	}
	l.host.SetLink(fragment, l.autosave.push)
	l.autosave.push = false
	if !l.kit.UI.Env.Browser {
		l.host.Store(lastLinkKey, []byte(fragment))
	}
	return nil
}

func (l *Lab) tickAutosave(elapsed time.Duration) {
	a := &l.autosave
	wait := 150 * time.Millisecond // browsers limit how often the address may change
	if l.playback.playing || l.kit.UI.Dragging() {
		wait = time.Second
	}
	a.waited += elapsed
	if !a.due || a.suspended || a.job.Running() || a.waited < wait || l.work.Busy() && !l.playback.playing {
		return
	}
	a.due = false
	a.waited = 0
	a.job = l.work.Start(work.Task{Work: l.save})
}

// Save writes the link and the stored run now.
func (l *Lab) Save() {
	a := &l.autosave
	if a.suspended || l.Opening() {
		return
	}
	a.cancel()
	if a.due {
		a.due = false
		l.kit.Complain(l.save(nil))
	}
}

// storeFreeLab stores the free lab's run, so that it outlives a reload on another screen.
func (l *Lab) storeFreeLab(pace sim.Pace) {
	if fragment, err := l.address(l.Moment(), pace); err == nil {
		l.host.Store(freeLabKey, []byte(fragment))
	}
}

// storedFreeLab returns what storeFreeLab stored, or else the opening run.
func (l *Lab) storedFreeLab(pace sim.Pace) parked {
	script, err := l.parseAddress(string(l.host.Load(freeLabKey)), pace)
	if err != nil {
		script = run.Script{}
	}
	place, view := Split(script)
	place.Screen = ScreenOf(place.Script)
	return parked{Place: place, view: view}
}
