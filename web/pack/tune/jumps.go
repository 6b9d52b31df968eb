package tune

import (
	"fmt"
	"maps"
	"slices"
)

// directJumps returns a code section whose jumps are plain branches, and whose loops are loops.
//
// The pc is then 0, except on the way to a block that a branch cannot reach: one that is resumed, or
// one in the middle of a loop. The function and such loops start with a table for those.
func directJumps(section []byte) ([]byte, error) {
	r := reader{rest: section}
	count := r.number()
	out := appendNumber(nil, count)
	for i := 0; i < count && r.err == nil; i++ {
		body := r.sized()
		f, err := parse(body)
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", i, err)
		}
		if f != nil {
			body = write(f)
		}
		out = appendSized(out, body)
	}
	return out, r.err
}

// label is what a branch names: the place before a node, or the start of a loop from inside it.
type label struct {
	*node
	again bool
}

type writer struct {
	*function
	out  []byte
	open []label // innermost last

	leaves  map[*block]*node
	next    map[*block]*block          // in the order of writing
	named   map[label]bool             // by some branch
	entries map[*node]map[*block]*node // for a loop or the function, the way to each block that is entered by pc
	entered map[*block]bool
}

func write(f *function) []byte {
	w := &writer{
		function: f, leaves: map[*block]*node{}, next: map[*block]*block{},
		named: map[label]bool{}, entries: map[*node]map[*block]*node{}, entered: map[*block]bool{},
	}
	root := order(f.blocks)
	// A call starts with a jump too, since the first block need not be written first.
	call := &block{steps: []step{{to: f.blocks[0]}}}
	root.body = slices.Insert(root.body, 0, &node{first: call, parent: root})
	w.list(root, nil)
	for _, b := range f.blocks {
		if b.resumable {
			w.enter(b, root)
		}
	}
	for range 2 { // the first time finds out which labels and tables are needed
		w.out = slices.Clone(f.before)
		w.body(root)
	}
	return append(w.out, f.after...)
}

// list notes the blocks in n, which follow last, and returns the last of them.
func (w *writer) list(n *node, last *block) *block {
	if n.body == nil {
		w.leaves[n.first] = n
		w.next[last] = n.first
		return n.first
	}
	for _, child := range n.body {
		last = w.list(child, last)
	}
	return last
}

// enter has the tables from that of outer inwards lead to b.
func (w *writer) enter(b *block, outer *node) {
	w.entered[b] = true
	for n := w.leaves[b]; n != outer; n = n.parent {
		if w.entries[n.parent] == nil {
			w.entries[n.parent] = map[*block]*node{}
		}
		w.entries[n.parent][b] = n
		w.named[label{node: n}] = true
	}
}

func (w *writer) body(n *node) {
	for _, child := range slices.Backward(n.body) {
		if l := (label{node: child}); w.named[l] {
			w.begin(opBlock, l)
		}
	}
	w.table(w.entries[n])
	for _, child := range n.body {
		if w.isOpen(label{node: child}) {
			w.end()
		}
		if child.body == nil {
			w.block(child.first)
			continue
		}
		w.begin(opLoop, label{child, true})
		w.body(child)
		w.end()
	}
}

// table sends a pc other than 0 on its way. One that was not foreseen traps.
func (w *writer) table(ways map[*block]*node) {
	if ways == nil {
		return
	}
	entries := slices.SortedFunc(maps.Keys(ways), func(a, b *block) int { return a.pc - b.pc })
	first, last := entries[0].pc, entries[len(entries)-1].pc
	for last+1 < len(w.atPC) && w.atPC[last+1] == w.atPC[last] {
		last++
	}
	w.out = append(w.out, opLocalGet, pcLocal)
	w.begin(opIf, label{})
	w.begin(opBlock, label{})
	w.out = append(appendConst(append(w.out, opLocalGet, pcLocal), first), opSub, opBrTable)
	w.out = appendNumber(w.out, last+1-first)
	for _, b := range w.atPC[first : last+1] {
		w.out = appendNumber(w.out, w.depth(label{node: ways[b]}))
	}
	w.out = append(w.out, 0)
	w.end()
	w.out = append(w.out, opUnreachable)
	w.end()
}

func (w *writer) block(b *block) {
	if loopsHaveTables := len(w.entries) > 1; loopsHaveTables && w.entered[b] {
		w.out = append(w.out, clearPC...)
	}
	steps := b.runningOnInto(w.next[b])
	for i, s := range steps {
		w.out = append(w.out, s.code...)
		switch {
		case s.to == nil:
			w.out = appendNumber(append(w.out, opBrIf), len(w.open)+s.depth)
		case s.to == noBranch, s.to == w.next[b] && i == len(steps)-1:
		default:
			w.jump(b, s)
		}
	}
}

func (w *writer) jump(from *block, s step) {
	to := w.route(from, s.to)
	w.named[to] = true
	depth := w.depth(to) + s.depth
	intoLoop := to.first != s.to
	if intoLoop {
		w.enter(s.to, to.node)
	}
	switch {
	case intoLoop && s.conditional:
		w.out = append(appendConst(append(w.out, opIf, noResult), s.to.pc), opLocalSet, pcLocal, opBr)
		w.out = append(appendNumber(w.out, depth+1), opEnd)
	case intoLoop:
		w.out = appendNumber(append(appendConst(w.out, s.to.pc), opLocalSet, pcLocal, opBr), depth)
	case s.conditional:
		w.out = appendNumber(append(w.out, opBrIf), depth)
	default:
		w.out = appendNumber(append(w.out, opBr), depth)
	}
}

// route returns the label by which one block gets to another.
func (w *writer) route(from, to *block) label {
	for around := w.leaves[from].parent; ; around = around.parent {
		if around.first == to {
			return label{around, true}
		}
		for n := w.leaves[to]; n != nil; n = n.parent {
			if n.parent == around {
				return label{node: n}
			}
		}
	}
}

func (w *writer) begin(op byte, l label) {
	w.out = append(w.out, op, noResult)
	w.open = append(w.open, l)
}

func (w *writer) end() {
	w.out = append(w.out, opEnd)
	w.open = w.open[:len(w.open)-1]
}

func (w *writer) isOpen(l label) bool { return len(w.open) > 0 && w.open[len(w.open)-1] == l }

// depth returns how a branch names an open label. That of no node is the innermost block of a table.
func (w *writer) depth(l label) int {
	for i, open := range slices.Backward(w.open) {
		if open == l {
			return len(w.open) - 1 - i
		}
	}
	return 0
}
