package web

import "testing"

func TestASoundMachinePassesTheArithmeticCheck(t *testing.T) {
	if err := checkArithmetic(); err != nil {
		t.Error(err)
	}
}
