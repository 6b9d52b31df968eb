package run

import (
	"reflect"
	"testing"
)

func TestForkAndOriginalGoTheirOwnWays(t *testing.T) {
	open := func(script Script, step int) *Run {
		r, err := Open(script.At(step), nil)
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	script, _ := Parse("data=circle&model=mlp", nil)
	edited := script.Edit(9000, SetRate(0.5))
	r := open(script, 20_000)
	fork := r.Fork()
	if r.SetScript(edited, 30_000, nil) != nil || fork.Seek(25_000, nil) != nil || fork.Seek(15_000, nil) != nil {
		t.Fatal("a run could not be moved")
	}
	if fork.Checksum() != open(script, 15_000).Checksum() || !reflect.DeepEqual(fork.History(), open(script, 25_000).History()) {
		t.Error("the original's edit reached the fork")
	}
	if fresh := open(edited, 30_000); r.Checksum() != fresh.Checksum() || !reflect.DeepEqual(r.History(), fresh.History()) {
		t.Error("the fork disturbed the original")
	}
}
