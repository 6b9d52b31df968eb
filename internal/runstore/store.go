// Package runstore keeps runs on the device: those of each tab's free lab, the recent ones, and the
// parts of any that is too large for a link.
//
// It uses these keys:
//
//	runs                the recent runs, each tab's claim on parts, and each part's size
//	free-lab            the latest runs, from which a new tab starts; each tab has its own in session storage
//	large-t…, large-r…  a part: a table alone, or the rest of a run. Each is a saved run, named by the
//	                    64-bit FNV-1a hash of its text in base 36
//	lab, large-0 to 3   the first release's free lab and large runs, which are read and never written
package runstore

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"perceptronlab/internal/stored"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// The longest addresses: for the address bar, and for the records here, which are written at each edit.
const (
	longestAddress = 900_000
	longestKept    = 4000
)

// mostHistory is how many of the Back button's large runs a tab holds on to.
const mostHistory = 5

// Store is one tab's use of the device.
type Store struct {
	storage ui.Storage
	now     func() time.Time
	id      string // new with each visit, since a duplicated tab starts with a copy of all else

	tab    tab
	latest FreeLab // what this tab last gave the device
	index  *stored.Record[index]
	fresh  []part // the last few in use, oldest first
}

// Kept is a run and how it was being looked at.
type Kept struct {
	Run  string `json:"run"`  // an address, which is the same for the same script
	View string `json:"view"` // a link with only the step and the view
}

// FreeLab is how the free lab's screens were left.
type FreeLab struct {
	Last    string          `json:"last"`
	Screens map[string]Kept `json:"screens"`
}

// tab is what a tab keeps for itself. The device keeps the latest too, for a new tab to start from.
type tab struct {
	Version int `json:"version"`
	FreeLab
	Address string   `json:"address,omitempty"` // the parts of the one in the address bar
	History []string `json:"history,omitempty"` // and of those before it, oldest first
}

var tabFormat = stored.Format[tab]{Key: "free-lab", Version: 1, Fresh: tab{Version: 1}, Sound: func(t *tab) bool { return t.Version == 1 }}

// firstFreeLabKey is where version 1 of the program kept the address of the free lab's last run.
const firstFreeLabKey = "lab"

// Open carries on from what the tab kept, or in a new tab from the latest free lab of any.
func Open(storage ui.Storage, now func() time.Time) *Store {
	s := &Store{storage: storage, now: now, id: strconv.FormatUint(rand.Uint64(), 36), index: indexFormat.Open(storage)}
	var err error
	s.tab, err = tabFormat.Decode(storage.LoadTab())
	if err != nil {
		s.tab.FreeLab = latestFreeLab(storage)
	}
	s.latest = s.tab.FreeLab
	return s
}

func latestFreeLab(storage ui.Storage) FreeLab {
	latest, err := tabFormat.Decode(storage.Load(tabFormat.Key))
	if address := storage.Load(firstFreeLabKey); err != nil && len(address) > 0 {
		return FreeLab{firstFreeLabKey, map[string]Kept{firstFreeLabKey: {Run: string(address)}}}
	}
	return latest.FreeLab
}

// Keep returns what reopens a script. view holds the step and the view settings.
func (s *Store) Keep(script, view run.Script, pace sim.Pace) (kept Kept, err error) {
	kept.Run, err = s.address(script, run.Script{}, longestKept, pace)
	if err == nil {
		kept.View, err = fragment(view, pace)
	}
	return kept, err
}

// Reopen is the inverse of Keep.
func (s *Store) Reopen(kept Kept, pace sim.Pace) (run.Script, error) {
	script, err := s.Parse(kept.Run, pace)
	if err != nil {
		return script, err
	}
	view, err := run.Parse(kept.View, pace)
	return withView(script, view), err
}

// FreeLab returns the tab's. A screen under a name that is not the free lab's may be either one.
func (s *Store) FreeLab() FreeLab { return s.tab.FreeLab }

// SetFreeLab stores the tab's.
func (s *Store) SetFreeLab(lab FreeLab) {
	s.tab.FreeLab = lab
	s.saveTab()
}

// HasNewFreeLab reports whether the tab's has changed since it was opened or made the latest.
func (s *Store) HasNewFreeLab() bool {
	return s.tab.Last != s.latest.Last || !maps.Equal(s.tab.Screens, s.latest.Screens)
}

// MakeLatest makes the tab's free lab the one that a new tab starts from.
func (s *Store) MakeLatest() {
	s.latest = s.tab.FreeLab
	if _, err := tabFormat.Decode(s.storage.Load(tabFormat.Key)); !errors.Is(err, stored.ErrNewer) {
		s.storage.Store(tabFormat.Key, encode(tab{Version: s.tab.Version, FreeLab: s.latest}))
	}
}

// SetAddress says what the address bar now holds.
func (s *Store) SetAddress(address string) {
	if parts := partList(address); parts != s.tab.Address {
		s.tab.Address = parts
		s.saveTab()
	}
}

// LeaveAddress says that the Back button can return to what the address bar has held until now.
func (s *Store) LeaveAddress() {
	if t := &s.tab; t.Address != "" {
		t.History = withLatest(t.History, t.Address, mostHistory, func(parts string) bool { return parts == t.Address })
	}
}

func (s *Store) saveTab() {
	s.claim(nil)
	s.storage.StoreTab(encode(s.tab))
}

func encode(t tab) []byte {
	data, _ := json.Marshal(t) // strings always can be
	return data
}

// withLatest returns the last few of a list with item at its end, in place of any that it outdates.
func withLatest[T any](list []T, item T, most int, outdated func(T) bool) []T {
	list = append(slices.DeleteFunc(slices.Clone(list), outdated), item)
	return list[max(0, len(list)-most):]
}
