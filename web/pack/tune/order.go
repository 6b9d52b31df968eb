package tune

import (
	"math"
	"slices"
)

// node is a block, or a loop whose body starts with that block.
type node struct {
	first  *block
	body   []*node
	parent *node
}

// order returns the blocks that can run, nested so that every branch goes forward or to the start of a
// loop that it is in. This is a weak topological order, as Bourdoncle (1993) defines it.
func order(blocks []*block) *node {
	o := orderer{number: map[*block]int{}}
	root := &node{}
	for _, b := range blocks {
		if b.resumable && o.number[b] == 0 {
			o.visit(b, root)
		}
	}
	slices.Reverse(root.body)
	return root
}

// orderer searches depth first, and so fills each body from its end.
type orderer struct {
	number map[*block]int // in the order of first visits, or placed
	count  int
	stack  []*block // visited, but not placed
}

const placed = math.MaxInt

// visit returns the least number that can be reached from b. If that is its own, b is placed in parent.
func (o *orderer) visit(b *block, parent *node) int {
	o.count++
	o.number[b] = o.count
	own, depth := o.count, len(o.stack)
	o.stack = append(o.stack, b)
	least := o.visitNext(b, parent)
	if least < own {
		return least
	}
	for _, member := range o.stack[depth:] {
		delete(o.number, member)
	}
	o.stack = o.stack[:depth]
	o.number[b] = placed
	n := &node{first: b, parent: parent}
	if least == own { // without b, the rest of its loop falls apart in its turn
		o.visitNext(b, n)
		n.body = append(n.body, &node{first: b, parent: n})
		slices.Reverse(n.body)
	}
	parent.body = append(parent.body, n)
	return placed
}

// visitNext takes the block that b runs on into last, which puts that straight after it.
func (o *orderer) visitNext(b *block, parent *node) int {
	least := placed
	for _, s := range b.steps {
		if s.to == nil || s.to == noBranch {
			continue
		}
		reached := o.number[s.to]
		if reached == 0 {
			reached = o.visit(s.to, parent)
		}
		least = min(least, reached)
	}
	return least
}
