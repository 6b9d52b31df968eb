package numpy

import "strings"

// String writes the expression as Python, on one line, with only the brackets that it needs.
func (e *Expr) String() string {
	switch e.Form {
	case Unary:
		if e.Text == "not" {
			return "not " + e.Args[0].within(rankNot)
		}
		return e.Text + e.Args[0].within(rankSign)
	case Binary:
		left, right := e.rank(), e.rank()+1
		switch e.rank() {
		case rankCompare:
			left = right
		case rankPower:
			left, right = rankAtom, rankSign
		}
		return e.Args[0].within(left) + " " + e.Text + " " + e.Args[1].within(right)
	case If:
		return e.Args[0].within(rankOr) + " if " + e.Args[1].within(rankOr) + " else " + e.Args[2].String()
	case Call:
		return e.Text + "(" + listed(e.Args) + ")"
	case Method:
		return e.owner() + "." + e.Text + "(" + listed(e.Args[1:]) + ")"
	case Keyword:
		return e.Text + "=" + e.Args[0].String()
	case Attribute:
		return e.owner() + "." + e.Text
	case Index:
		return e.owner() + "[" + listed(e.Args[1:]) + "]"
	case Slice:
		bounds := texts(e.Args)
		for i, bound := range e.Args {
			if bound.is(Name, "None") {
				bounds[i] = ""
			}
		}
		return strings.TrimSuffix(bounds[0]+":"+bounds[1]+":"+bounds[2], ":")
	case Tuple:
		return tupleText(texts(e.Args))
	case List:
		return "[" + listed(e.Args) + "]"
	}
	return e.Text
}

func (e *Expr) rank() int {
	switch {
	case e.Form == If:
		return rankIf
	case e.Form == Binary:
		return ranks[e.Text]
	case e.is(Unary, "not"):
		return rankNot
	case e.Form == Unary:
		return rankSign
	}
	return rankAtom
}

// within writes e for a place that needs a rank.
func (e *Expr) within(rank int) string {
	if e.rank() < rank {
		return "(" + e.String() + ")"
	}
	return e.String()
}

// owner writes what stands before a dot or an index.
func (e *Expr) owner() string {
	if of := e.Args[0]; of.Form == Literal {
		return "(" + of.Text + ")"
	}
	return e.Args[0].within(rankAtom)
}

func texts(items []*Expr) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}

func listed(items []*Expr) string { return strings.Join(texts(items), ", ") }
