package app

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// The keys under which the host keeps things.
const (
	lastLinkKey = "link" // where the desktop app was closed
	labKey      = "lab"  // the lab's run, while another screen is shown
	largeKey    = "large-"
)

// A run too large for the address bar is kept on the device, in one of a few places chosen by its
// points. Its address is "local=ID&" and then a link with only the step and the view.
const (
	localPrefix    = "local="
	largePlaces    = 4
	longestAddress = 900_000
)

// keeper keeps the address bar, or the desktop's file, up with the run.
type keeper struct {
	due    bool
	push   bool // the next address is a new entry for the Back button
	waited time.Duration
	job    *job
	large  run.Script // the last one stored as too large
	id     string     // and its ID
}

// shared returns the script with the step and the view, as a link holds it.
func (a *App) shared() run.Script { return a.withView(a.run.Script().At(a.run.Step())) }

func (a *App) withView(script run.Script) run.Script {
	for _, name := range a.view.Names() {
		if name != "screen" || a.screenName() != labScreen(a.run.Script()) {
			script, _ = script.With(name, a.view.Get(name)) // checked by setView
		}
	}
	return script
}

// splitView parts a script from its view settings and its step.
func splitView(script run.Script) (bare run.Script, view run.Settings) {
	settings := script.Settings()
	for _, name := range settings.Names() {
		if row, _ := run.Lookup(name); row.Group == run.ViewGroup {
			view, _ = view.With(name, settings.Get(name)) // checked by the script
			script, _ = script.With(name, "")
		}
	}
	bare, _ = script.With("step", "")
	return bare, view
}

// address returns the fragment that reopens the current state on this device.
func (a *App) address(pace sim.Pace) (string, error) {
	k, script := &a.keeper, a.run.Script()
	short := a.withView(run.Script{}.At(a.run.Step()))
	if k.id == "" || !script.Equal(k.large) {
		link, err := a.shared().Link(pace)
		if errors.Is(err, sim.ErrStopped) || err == nil && len(link) <= longestAddress {
			return strings.TrimPrefix(link, "#"), err
		}
		saved, err := script.Saved(pace)
		if err != nil {
			return "", err
		}
		k.large, k.id = script, largeID(script)
		a.host.Store(largePlace(k.id), []byte(saved))
	}
	link, err := short.Link(pace)
	return localPrefix + k.id + "&" + strings.TrimPrefix(link, "#"), err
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
func (a *App) parseAddress(fragment string, pace sim.Pace) (run.Script, error) {
	rest, local := strings.CutPrefix(fragment, localPrefix)
	if !local {
		return run.Parse(fragment, pace)
	}
	id, rest, _ := strings.Cut(rest, "&")
	script, err := run.Parse(string(a.host.Load(largePlace(id))), pace)
	if err != nil {
		return script, err
	}
	if largeID(script) != id || script.Equal(run.Script{}) {
		return script, problem.New("link.elsewhere")
	}
	a.keeper.large, a.keeper.id = script, id
	short, err := run.Parse(rest, pace)
	for _, name := range short.Settings().Names() {
		script, _ = script.With(name, short.Settings().Get(name)) // checked by Parse
	}
	return script, err
}

func (a *App) keep(pace sim.Pace) error {
	fragment, err := a.address(pace)
	if err != nil {
		return err
	}
	a.host.SetLink(fragment, a.keeper.push)
	if a.keeper.push = false; !a.ui.Env.Browser {
		a.host.Store(lastLinkKey, []byte(fragment))
	}
	return nil
}

func (a *App) tickKeeper(elapsed time.Duration) {
	k := &a.keeper
	if k.job != nil && k.job.over {
		k.due = k.due || errors.Is(k.job.err, sim.ErrStopped)
		a.complain(k.job.err)
		k.job = nil
	}
	wait := 150 * time.Millisecond // browsers limit how often the address may change
	if a.playback.playing || a.ui.Dragging() {
		wait = time.Second
	}
	if k.waited += elapsed; !k.due || k.job != nil || k.waited < wait || len(a.jobs.queue) > 0 && !a.playback.playing || a.demo.running {
		return
	}
	k.due, k.waited, k.job = false, 0, newJob(task{work: a.keep})
	a.jobs.looks = append(a.jobs.looks, k.job)
}

// Save writes the link and the stored run now.
func (a *App) Save() {
	if k := &a.keeper; (k.due || k.job != nil) && !a.demo.running && !a.opening() {
		if k.job != nil {
			k.job.cancel()
		}
		k.due, k.job = false, nil
		a.complain(a.keep(nil))
	}
}

// opening reports whether a link is still being opened, and so must not be overwritten.
func (a *App) opening() bool {
	return slices.ContainsFunc(a.jobs.queue, func(j *job) bool { return j.label == "work.opening" })
}

// keepLab stores the lab's run, so that it outlives a reload on another screen.
func (a *App) keepLab(pace sim.Pace) {
	if fragment, err := a.address(pace); err == nil {
		a.host.Store(labKey, []byte(fragment))
	}
}

// keptLab returns what keepLab stored, or else the opening run.
func (a *App) keptLab(pace sim.Pace) parked {
	script, err := a.parseAddress(string(a.host.Load(labKey)), pace)
	if err != nil {
		script = run.Script{}
	}
	bare, view := splitView(script)
	return parked{moment: moment{bare, script.Step(), labScreen(bare)}, view: view}
}
