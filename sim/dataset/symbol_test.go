package dataset

import (
	"strings"
	"testing"
)

func symbols(s *Set) string {
	var all []string
	for j := range s.Dim() {
		all = append(all, s.Symbol(j))
	}
	return strings.Join(all, " ")
}

func TestSymbolsFollowNumberedNames(t *testing.T) {
	for names, want := range map[string]string{
		"x₂ x₃": "x₂ x₃", "x₁₂ x₁": "x₁₂ x₁", "x0 x1": "x₀ x₁",
		"width height": "x₁ x₂", "x₂ height": "x₁ x₂", "x₂ x2": "x₁ x₂", "x x3": "x₁ x₂", "x-2 x+3": "x₁ x₂", "2 3": "x₁ x₂",
	} {
		if got := symbols(&Set{Features: strings.Fields(names)}); got != want {
			t.Errorf("%s have the symbols %s, not %s", names, got, want)
		}
	}
}

func TestSymbolsAreTheNamesOfAPastedTable(t *testing.T) {
	table, err := Read(strings.NewReader("1,3,3\n1,4,3\n-1,1,1\n-1,0.5,2\n1,5,2.5\n-1,2,0.2\n"), Format{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	set, _, err := table.Select(Choice{}, nil)
	if err != nil || strings.Join(set.Features, " ") != "x₂ x₃" || symbols(set) != "x₂ x₃" || set.Subscript(1) != "₃" {
		t.Errorf("%+v, %v", set, err)
	}
}
