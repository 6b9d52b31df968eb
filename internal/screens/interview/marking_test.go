package interview_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/render/locale"
)

func practising(t *testing.T, kind string) *apptest.Driver {
	t.Helper()
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.practice", "kind."+kind)
	return d
}

func TestARoundedAnswerCostsNothing(t *testing.T) {
	d := practising(t, "novikoff")
	for range 100 {
		q := question(d)
		typed := q.Key()
		if i := slices.IndexFunc(q.Blanks, func(b drill.Blank) bool { return b.Want > 0.1 && b.Want < 0.9 }); i >= 0 {
			typed[i] = locale.Fixed(q.Blanks[i].Want, 1)
		}
		if !q.Mark(typed).Right {
			fillIn(d, typed)
			d.Click("drill.check")
			d.Sees("rounded too far")
			if fillIn(d, q.Key()); attempt(d).Marked || strings.Contains(d.Text(), "rounded too far") {
				t.Errorf("after %q:\n%s", typed, d.Text())
			}
			return
		}
		d.Click("kind.novikoff")
	}
	t.Fatal("no question has an answer to round")
}

func TestAHalfTypedAnswerOutlivesAReload(t *testing.T) {
	d := practising(t, "gram")
	d.Keys("-", "1", "/")
	d.Save()
	if got := apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900).Control(blankID(0)).Value; got != "-1/" {
		t.Errorf("the blank holds %q", got)
	}
}

func TestTheMarkOfAMissGoesAtARightAnswer(t *testing.T) {
	d := practising(t, "gram")
	marked := func() bool { return strings.Contains(d.Text(), d.T("drill.owed")) }
	d.Click("drill.give-up", "drill.next")
	missed := marked()
	typeAnswer(d, question(d).Key())
	if !missed || marked() {
		t.Errorf("after a miss it is marked: %v; after a right answer: %v", missed, marked())
	}
}

func TestNoTapRaisesAPhonesKeyboard(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "screen=drill", 390, 844)
	d.UI.Env.Touch = true
	d.Click("drill.mode.practice")
	for range 30 {
		for _, id := range []string{"drill.check", "drill.choose.yes", "drill.give-up", "drill.next"} {
			if d.View().Control(id) != nil {
				d.Click(id)
			}
			for i := range question(d).Blanks {
				if d.View(); d.UI.HasFocus(blankID(i)) {
					t.Fatalf("a tap on %s puts the focus in blank %d", id, i+1)
				}
			}
		}
	}
}
