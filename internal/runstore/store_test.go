package runstore

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/stored"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

type device struct {
	stored.Memory
	now time.Time
}

// browserTab is the storage of one tab.
type browserTab struct {
	*device
	ui.InMemory
	own []byte
}

func (b *browserTab) LoadLarge(key string, done func(ui.Blob)) { done(ui.Bytes(b.Load(key))) }
func (b *browserTab) StoreLarge(key string, data ui.Blob)      { b.Store(key, ui.Whole(data)) }
func (b *browserTab) Store(key string, data []byte)            { b.Memory[key] = data }
func (b *browserTab) LoadTab() []byte                          { return b.own }
func (b *browserTab) StoreTab(data []byte)                     { b.own = data }
func (b *browserTab) open() *Store                             { return Open(b, func() time.Time { return b.now }) }

func newDevice() *device { return &device{stored.Memory{}, time.Unix(1_800_000_000, 0)} }

func (d *device) newTab() *browserTab { return &browserTab{device: d} }

func (d *device) parts() (n int) {
	for key := range d.Memory {
		if strings.HasPrefix(key, ui.LargePrefix) {
			n++
		}
	}
	return n
}

// table returns a script on points that are too many for a kept address.
func table(seed uint64) run.Script {
	random := rand.New(rand.NewPCG(seed, 1))
	set := &dataset.Set{Features: []string{"a", "b"}, Labels: []string{"y"}, Classes: []string{"no", "yes"}, Positive: 1}
	for i := range 300 {
		set.X = append(set.X, random.Float64(), random.Float64())
		set.Y = append(set.Y, float64(i%2))
	}
	return run.Script{}.WithPoints(set)
}

func withManyEdits(script run.Script) run.Script {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		script = script.Edit(0, run.AddPoint([]float64{random.Float64(), random.Float64()}, 1))
	}
	return script
}

// show does what the lab does with a run on screen.
func show(t *testing.T, s *Store, script run.Script) Kept {
	t.Helper()
	kept, err := s.Keep(script, run.Script{}.At(0), nil)
	r, err2 := run.New(script, nil)
	if err != nil || err2 != nil {
		t.Fatal(err, err2)
	}
	s.SetAddress(kept.Run)
	s.SetFreeLab(FreeLab{"perceptron", map[string]Kept{"perceptron": kept}})
	s.Remember(kept, script, r.State, "")
	return kept
}

func expectReopens(t *testing.T, s *Store, kept Kept, want run.Script) {
	t.Helper()
	script, err := s.Reopen(kept, nil)
	got, _ := script.Saved(nil)
	if wanted, _ := want.At(0).Saved(nil); err != nil || got != wanted {
		t.Errorf("%.60s reopened as %.60s, %v", kept.Run, got, err)
	}
}

func TestEveryPartOfALargeRunComesBack(t *testing.T) {
	oneColumn, _ := table(1).With("features", "b")
	for script, parts := range map[*run.Script]int{
		new(run.Script{}): 0, new(table(1)): 1, &oneColumn: 1, new(withManyEdits(run.Script{})): 1, new(withManyEdits(table(1))): 2,
	} {
		d := newDevice()
		kept := show(t, d.newTab().open(), *script)
		if len(kept.Run) > longestKept || d.parts() != parts {
			t.Errorf("%.60s is %d long, with %d parts", kept.Run, len(kept.Run), d.parts())
		}
		expectReopens(t, d.newTab().open(), kept, *script)
	}
}

func TestAnAddressWithNoStoredRunIsRefused(t *testing.T) {
	s := newDevice().newTab().open()
	for _, list := range []string{"", ",", "0", "7", "t", "t1", "t1,r1", "../runs", "99999999999"} {
		if _, err := s.Parse(LocalPrefix+list+"&step=1", nil); !problem.Is(err, "link.elsewhere") {
			t.Errorf("%q gave %v", list, err)
		}
	}
}

func TestABusyTabStaysBoundedAndDropsNothingThatIsNeeded(t *testing.T) {
	d := newDevice()
	idleTab, busyTab := d.newTab(), d.newTab()
	idle, busy := show(t, idleTab.open(), table(100)), busyTab.open()
	behind := show(t, busy, table(101))
	busy.LeaveAddress()
	d.now = d.now.Add(30 * claimLasts)
	for seed := range uint64(40) {
		show(t, busy, withManyEdits(table(seed)))
	}
	if d.parts() != 2+mostRecent+1 { // all of those have the same edits
		t.Errorf("%d parts are stored", d.parts())
	}
	expectReopens(t, idleTab.open(), idle, table(100))
	expectReopens(t, busyTab.open(), behind, table(101))
}

func TestWhenTooMuchIsStoredOnlyWhatIsOldGoes(t *testing.T) {
	d := newDevice()
	frozen, waking := d.newTab().open(), d.newTab().open()
	old, woken := table(1), table(2)
	show(t, frozen, old)
	wokenKept := show(t, waking, woken)
	d.now = d.now.Add(claimLasts + time.Minute)
	waking.Refresh()
	var last *Store
	for seed := range uint64(6) {
		last = d.newTab().open()
		name := partList(show(t, last, table(10+seed)).Run)
		last.change(func(x *index) { x.Sizes[name] = mostBytes / 3 })
	}
	if d.parts() != 7 || len(last.Recent()) != fewestRecent {
		t.Errorf("%d parts are stored, for %d recent runs", d.parts(), len(last.Recent()))
	}
	expectReopens(t, d.newTab().open(), wokenKept, woken)
	if waking.Refresh() || !frozen.Refresh() {
		t.Fatal("the frozen tab alone must find its table gone")
	}
	again := show(t, frozen, old)
	expectReopens(t, d.newTab().open(), again, old)

	d.now = d.now.Add(2 * claimLasts)
	show(t, last, table(20))
	if x := d.newTab().open().index.Value; x.bytes() > mostBytes || len(x.Sizes) != d.parts() {
		t.Errorf("%d parts are stored, and listed are %v", d.parts(), x.Sizes)
	}
}

func TestASketchShowsEveryClassWhereItIs(t *testing.T) {
	set := &dataset.Set{Features: []string{"a"}, Labels: []string{"y"}, Classes: []string{"no", "yes"}}
	for i := range 1000 {
		set.X = append(set.X, 1e9+float64(i%2))
		set.Y = append(set.Y, float64(i%2))
	}
	points := sketch(set).Points
	slices.SortFunc(points, func(a, b [3]uint8) int { return int(a[0]) - int(b[0]) })
	if got := slices.Compact(points); !slices.Equal(got, [][3]uint8{{0, 50, 0}, {99, 50, 1}}) {
		t.Errorf("got %v", got)
	}
}

func TestAScriptThatIsStoredIsNotPackedAgain(t *testing.T) {
	s, script := newDevice().newTab().open(), withManyEdits(run.Script{})
	for len(script.Edits()) < 3000 {
		script = withManyEdits(script)
	}
	stop := func(float64) bool { return false }
	if _, err := s.storePart(restKind, script, stop); err == nil {
		t.Fatal("packing did not ask its pace")
	}
	want, _ := s.storePart(restKind, script, nil)
	if got, err := s.storePart(restKind, script, stop); err != nil || got != want {
		t.Errorf("the second time it is %q, not %q: %v", got, want, err)
	}
	if got, _ := s.storePart(restKind, script.At(7), nil); got == want {
		t.Error("another script has the same name")
	}
}
