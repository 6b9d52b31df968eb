package runstore

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"perceptronlab/internal/stored"
	"perceptronlab/render/ui"
)

// Nobody can tell a closed tab from one that is frozen or will be restored. So a tab's claim stands
// until there is too much stored, and even then for a day after the tab was last used.
const (
	mostBytes  = 256 << 20
	mostClaims = 32
	claimLasts = 24 * time.Hour
	renewAfter = time.Hour
)

// index is what all tabs share. A part stays for as long as a claim or a recent run names it.
type index struct {
	Version int            `json:"version"`
	Recent  []Recent       `json:"recent,omitempty"` // oldest first
	Claims  []claim        `json:"claims,omitempty"` // likewise
	Sizes   map[string]int `json:"sizes,omitempty"`  // of every stored part
}

// claim is the parts that one tab needs.
type claim struct {
	Tab   string   `json:"tab"`
	At    int64    `json:"at"` // in Unix seconds
	Parts []string `json:"parts"`
}

var indexFormat = stored.Format[index]{Key: "runs", Version: 1, Fresh: index{Version: 1}, Sound: func(x *index) bool {
	return x.Version == 1 && !slices.ContainsFunc(x.Recent, func(r Recent) bool { return !r.Sketch.sound() })
}}

// Refresh takes on what other tabs have stored. It reports whether they have removed parts that this
// tab was using, so that its runs need keeping again.
func (s *Store) Refresh() (lost bool) {
	before := s.index.Value.Sizes
	s.index.Refresh()
	gone := func(name string) bool { return before[name] > 0 && s.index.Value.Sizes[name] == 0 }
	lost = slices.ContainsFunc(s.needed(), gone)
	s.fresh = slices.DeleteFunc(s.fresh, func(p part) bool { return gone(p.name) })
	s.claim(nil)
	return lost
}

// needed returns the sorted names of the parts that this tab needs.
func (s *Store) needed() []string {
	lists := append([]string{s.tab.Address}, s.tab.History...)
	for _, kept := range s.tab.Screens {
		lists = append(lists, partList(kept.Run))
	}
	for _, p := range s.fresh {
		lists = append(lists, p.name)
	}
	return slices.Compact(slices.Sorted(strings.FieldsFuncSeq(strings.Join(lists, ","), isComma)))
}

func isComma(r rune) bool { return r == ',' }

// claim brings this tab's claim up to date, and adds the sizes of parts that are known to be stored.
func (s *Store) claim(sizes map[string]int) {
	own, known := claim{s.id, s.now().Unix(), s.needed()}, s.index.Value.Claims
	isOwn := func(c claim) bool { return c.Tab == own.Tab }
	var last claim
	if i := slices.IndexFunc(known, isOwn); i >= 0 {
		last = known[i]
	}
	due := len(own.Parts) > 0 && since(last.At, own.At) >= renewAfter
	if sizes == nil && !due && slices.Equal(own.Parts, last.Parts) {
		return
	}
	s.change(func(x *index) {
		x.Claims = append(slices.DeleteFunc(x.Claims, isOwn), own)
		if x.Sizes == nil {
			x.Sizes = map[string]int{}
		}
		maps.Copy(x.Sizes, sizes)
	})
}

func since(then, now int64) time.Duration { return time.Duration(now-then) * time.Second }

// change changes the index, and removes the parts that are then needed no more.
func (s *Store) change(change func(*index)) {
	now := s.now().Unix()
	s.index.ChangeAndRemove(func(x *index) (unwanted []string) {
		change(x)
		x.trim(now)
		wanted := x.wanted()
		for name := range x.Sizes {
			if !wanted[name] {
				delete(x.Sizes, name)
				unwanted = append(unwanted, ui.LargePrefix+name)
			}
		}
		return unwanted
	})
}

// trim gives up old claims, and then old runs, while there is too much.
func (x *index) trim(now int64) {
	x.Claims = slices.DeleteFunc(x.Claims, func(c claim) bool { return len(c.Parts) == 0 })
	slices.SortStableFunc(x.Claims, func(a, b claim) int { return cmp.Compare(a.At, b.At) })
	for len(x.Claims) > 0 && since(x.Claims[0].At, now) > claimLasts && (len(x.Claims) > mostClaims || x.bytes() > mostBytes) {
		x.Claims = x.Claims[1:]
	}
	for len(x.Recent) > fewestRecent && x.bytes() > mostBytes {
		i := slices.IndexFunc(x.Recent[:len(x.Recent)-fewestRecent], func(r Recent) bool { return partList(r.Run) != "" })
		if i < 0 {
			return
		}
		x.Recent = slices.Delete(x.Recent, i, i+1)
	}
}

func (x *index) wanted() map[string]bool {
	wanted := map[string]bool{}
	for _, c := range x.Claims {
		for _, name := range c.Parts {
			wanted[name] = true
		}
	}
	for _, r := range x.Recent {
		for name := range strings.SplitSeq(partList(r.Run), ",") {
			wanted[name] = true
		}
	}
	return wanted
}

func (x *index) bytes() (total int) {
	for name := range x.wanted() {
		total += x.Sizes[name]
	}
	return total
}
