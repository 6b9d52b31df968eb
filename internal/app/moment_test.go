package app_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// open starts the app on a link, and checks its first frame.
func open(t *testing.T, link string) *watcher {
	t.Helper()
	w := watch(apptest.Start(t, link))
	w.checkFrame()
	return w
}

// playUntil checks every frame until done.
func (w *watcher) playUntil(done func() bool) {
	w.TB.Helper()
	for frames := 0; !done(); frames++ {
		if frames > 5000 {
			w.TB.Fatal("it never got there")
		}
		w.frame(time.Second / 60)
	}
}

func (w *watcher) seesNo(phrases ...string) {
	w.TB.Helper()
	text := w.Text() + strings.Join(w.Written(), "\n")
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			w.TB.Errorf("%q is on screen", phrase)
		}
	}
}

func (w *watcher) expectRings(want int) {
	w.TB.Helper()
	w.checkFrame()
	if got := len(w.pictureIn(w.control("plot"), w.Figures.Plot.View(), [2]int{0, 1}).rings); got != want {
		w.TB.Errorf("%d points are ringed, want %d", got, want)
	}
}

func (w *watcher) expectFields(pairs ...string) {
	w.TB.Helper()
	w.checkFrame()
	for pair := range slices.Chunk(pairs, 2) {
		if got := w.fieldTexts(pair[0]); !slices.Equal(got, []string{pair[1], pair[1]}) {
			w.TB.Errorf("%s holds %q, want %s", pair[0], got, pair[1])
		}
	}
}

func (w *watcher) fileHas(name string, phrases ...string) {
	w.TB.Helper()
	for _, phrase := range phrases {
		if file := string(w.File(name)); !strings.Contains(file, phrase) {
			w.TB.Errorf("%s lacks %q:\n%.1500s", name, phrase, file)
		}
	}
}

// expectLastRow expects cells of a saved table's last row, as pairs of column and value.
func (w *watcher) expectLastRow(name string, pairs ...string) {
	w.TB.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(w.File(name)), "\ufeff"))).ReadAll()
	if err != nil {
		w.TB.Fatal(err)
	}
	last := rows[len(rows)-1]
	for pair := range slices.Chunk(pairs, 2) {
		if column := slices.Index(rows[0], pair[0]); column < 0 || last[column] != pair[1] {
			w.TB.Errorf("%s is not %s in %q, %q", pair[0], pair[1], rows[0], last)
		}
	}
}

func TestTheDefaultRunShowsOneUpdateInEachFrame(t *testing.T) {
	w := open(t, "speed=frame")
	w.playUntil(func() bool { return w.Moment().Step() == 42 })
	w.expectRings(1)
	w.Sees("49 of 50 points are right")
	w.playUntil(w.Idle)
	w.expectRings(0)
}

func TestTheLastUpdateIsNotConvergedUntilItIsMade(t *testing.T) {
	w := open(t, "data=textbook&step=6&speed=explain")
	w.Click("step")
	w.playUntil(func() bool { return w.Moment().Phase.Index == 1 })
	w.Sees("Working out update 7", "2 x₁ + 2 x₂ − 2 = 0")
	w.seesNo("Converged")
	w.expectRings(1)
	w.expectFields("w1", "2", "w2", "2", "b", "−2", "goto", "6")
	w.playUntil(w.Idle)
	w.Sees("Converged after 7 updates", "x₁ + x₂ − 3 = 0")
	w.expectRings(0)

	w = open(t, "data=textbook&step=6&speed=explain")
	w.Click("step")
	w.Drag(w.At(2, 2), w.At(1, 2))
	w.ExpectStep(6)
	w.ExpectLine(-2, 1, 2)
	w.checkFrame()
}

func TestExportAndShareHoldThePhase(t *testing.T) {
	w := open(t, "data=textbook&speed=explain&step=2")
	w.Keys("PageDown")
	w.Click("export", "export.format.svg", "export.save", "export.figure", "export.figure.update", "export.save")
	w.fileHas("textbook-perceptron-plot-2.svg", "2 x₁ + 2 x₂ = 0", "Update 2")
	w.fileHas("textbook-perceptron-update-2.svg", "Working out update 3", "x = (1, 1)")
	if card := string(w.File("textbook-perceptron-update-2.svg")); strings.Contains(card, "a mistake<") || strings.Contains(card, "(−1, −1)") {
		t.Errorf("the card gives the answer:\n%s", card)
	}
	w.Keys("Escape")
	w.Click("share", "share.copy")
	_, link, _ := strings.Cut(w.Host.Copied, "#")
	other := open(t, link)
	other.Sees("Working out update 3", "2 x₁ + 2 x₂ = 0")
	other.seesNo("≤ 0, a mistake", "(−1, −1)")
}

func TestAPocketsRowCountsItsOwnLine(t *testing.T) {
	w := open(t, "data=overlap&model=pocket&step=12&figure=table")
	w.Sees("w (2.8, −1.5), b −2, Wrong 44, Answer 10")
	w.Click("export", "export.tab.data", "export.updates")
	w.expectLastRow("overlap-pocket-updates.csv", "w1", "2.8", "w2", "-1.5", "b", "-2", "mistakes", "44", "answer_mistakes", "10")
}

func TestTheExportedRowHasTheEditThatTheScreensHas(t *testing.T) {
	w := open(t, "data=textbook&step=3&figure=table")
	w.Fill("w1", "5")
	w.Sees("w (5, 1), b −1, Wrong 1")
	w.Click("export", "export.tab.data", "export.updates")
	w.expectLastRow("textbook-perceptron-updates.csv", "w1", "5", "w2", "1", "b", "-1", "mistakes", "1", "loss", "5")
}

func TestThreeGatesAreExportedAsOnScreen(t *testing.T) {
	w := open(t, "screen=gates")
	w.Click("gate.mode.circuit")
	w.checkFrame()
	w.Click("export", "export.format.svg", "export.save", "export.tab.data", "export.gates")
	for name, file := range w.Host.Files {
		switch text := string(file); {
		case strings.HasSuffix(name, ".svg"):
			w.fileHas(name, "Three gates", "Inputs", "Hidden space", "h₁: NAND", "h₂: OR")
			if strings.Contains(text, "loss") {
				t.Errorf("%s has a loss", name)
			}
		default:
			w.fileHas(name, "0.5,0.5,-0.7")
		}
	}
	if len(w.Host.Files) != 2 {
		t.Errorf("%d files were saved", len(w.Host.Files))
	}
}

func TestAStandardisedSVMNamesBothItsUnits(t *testing.T) {
	w := open(t, "data=textbook&step=0")
	w.Click("model", "model.svm", "scale")
	w.checkFrame()
	w.Sees("0.3636 x₁ + 0.6364 x₂ − 2 = 0", "w = (0.3636, 0.6364)")
	w.Sees("on the standardised features, where w = (0.4535, 0.6)")
}

func TestTheNetworksCardLeadsFromThePlottedPoint(t *testing.T) {
	w := open(t, "data=xor&model=mlp&order=cyclic&batch=1&step=1&figure=update")
	w.Sees("(0, 0)", "x₁ = (0 − 0.5)/0.5 = −1", "x₂ = (0 − 0.5)/0.5 = −1", "x = (−1, −1)")
	if !slices.ContainsFunc(w.View().Items, func(item scene.Item) bool {
		return item.Stroke == w.Theme().Accent && slices.Equal(item.Points, []scene.Point{w.At(0, 0)})
	}) {
		t.Error("(0, 0) is not marked as the update's point")
	}
}

func TestTheGramCaptionGivesTheCardsScore(t *testing.T) {
	w := open(t, "data=textbook&model=dual&step=7&figure=gram")
	// 2×6 + 0×7 − 4×2 − 2 = 2
	w.Sees("α y: 2 0 −4", "P₃: 6 7 2", "Here b was −2, so the score was 2.", "= −2 ≤ 0, a mistake")
}

func TestTheGramFigureKeepsToThePhase(t *testing.T) {
	w := open(t, "data=textbook&model=dual&step=6&phase=1&speed=explain&figure=gram")
	w.Sees("α y: 2 0 −4", "2×(3, 3) − 4×(1, 1) = (2, 2)")
	w.seesNo("the score was", "took α₃")
	w.Keys("PageDown")
	w.Sees("the score was 2.")
	w.Keys("PageDown")
	w.Sees("α y: 2 0 −4", "The update took α₃ from 4 to 5, so now:", "2×(3, 3) − 5×(1, 1) = (1, 1)")
}

func TestRemarksOnAnUpdateDoNotOutliveAnEdit(t *testing.T) {
	w := open(t, "data=textbook&step=3")
	w.Sees("still a mistake, now at −1")
	w.Drag(w.At(1, 1).Add(scene.Pt(2, -2)), w.At(2, 0.5))
	w.seesNo("still a mistake")

	w = open(t, "data=textbook&step=2")
	w.Sees("still a mistake, now at −4")
	w.Drag(w.At(2, 2), w.At(-0.5, 0))
	w.ExpectLine(0, -0.5, 0)
	w.seesNo("still a mistake")
	w.Pointer(ui.EventMove, w.At(1, 1))
	w.checkFrame()
	if !slices.Contains(w.Written(), "y = −1, score = −0.5") {
		t.Errorf("the tooltip is not among %q", w.Written())
	}

	w = open(t, "data=textbook&step=2")
	w.Sees("point 3")
	w.Click("tool.erase")
	w.Pointer(ui.EventMove, w.At(3, 3))
	w.Tap(w.At(3, 3))
	w.checkFrame()
	w.Sees("point 2")
	w.seesNo("point 3", "Point 1:", "still a mistake")
}

func TestTheCircuitsTextFitsItsWeights(t *testing.T) {
	w := open(t, "screen=gates")
	w.Click("gate.mode.circuit")
	w.Sees("NAND and OR send")
	w.Fill("gate.b.typed", "2")
	w.checkFrame()
	w.Sees("h₁ = 1\n", "This computes OR, where XOR is wanted.")
	w.seesNo("NAND and OR", "h₁: NAND", "one more line is enough")
}

func TestAPastedColumnHasOneName(t *testing.T) {
	w := open(t, "step=0")
	w.Handle(ui.Event{Kind: ui.EventPaste, Text: "1,3,3\n1,4,3\n-1,1,1\n-1,0.5,2\n1,5,2.5\n-1,2,0.2\n"})
	w.FinishWork()
	w.Lab.Seek(1)
	w.FinishWork()
	w.checkFrame()
	w.Sees("3 x₂ + 3 x₃ + 1 = 0")
	w.Sees("Column 1 (x₁) was taken as the label", "w₂ 3", "w₃ 3")
	w.seesNo("3 x₁", "w₁")
}

func TestAGlideStartsFromTheUpdateBefore(t *testing.T) {
	for name, steps := range map[string]func(w *watcher){
		"quick steps": func(w *watcher) { w.Click("speed.slow") },
		"after a race": func(w *watcher) {
			w.Click("play")
			w.playUntil(func() bool { return w.Moment().Step() == 30 })
			w.Lab.SetSpeed(lab.Slow)
		},
		"another run": func(w *watcher) {
			w.Handle(ui.Event{Kind: ui.EventLink, Text: "data=overlap&order=worst-mistake&speed=slow&step=4"})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := open(t, "data=overlap&step=3")
			steps(w)
			for range 8 {
				w.checkFrame()
				w.Apply(ui.Action{ID: "step"})
			}
		})
	}
}

func TestAPlotThatComesBackIntoViewDoesNotGlide(t *testing.T) {
	w := open(t, "screen=gates&data=xor&speed=slow&step=0")
	for _, link := range []string{"data=circle&step=0", "screen=gates&data=xor&speed=slow&step=1"} {
		w.Handle(ui.Event{Kind: ui.EventLink, Text: link})
		w.checkFrame()
	}
	if w.Figures.Moving() {
		t.Error("the line glides")
	}
}

func TestAScreenReadersActionEndsTheTour(t *testing.T) {
	w := open(t, "data=textbook&step=3")
	w.Click("help", "demo")
	w.Frames(5)
	w.Apply(ui.Action{ID: "restart"})
	w.FinishWork()
	if w.Touring() || w.Moment().CanUndo {
		t.Error("the action was made on the tour's run")
	}
	w.ExpectStep(3)
}

func TestScreensAskedForBehindLongWorkAreShownInTurn(t *testing.T) {
	for _, leave := range []string{"screen.perceptron", "lesson.lab"} {
		w := open(t, "lesson=10.1")
		w.WhileWaiting(func() {
			w.Apply(ui.Action{ID: w.Control(leave).ID})
			w.Apply(ui.Action{ID: w.Control("lesson.step.2").ID})
		})
		if m := w.Moment(); m.Screen() != lab.LessonsScreen || m.View.Get("lesson") != "10.2" {
			t.Errorf("lesson %s is on the screen %s", m.View.Get("lesson"), m.Screen())
		}
	}
}

func TestConvergedAccountsForEveryRing(t *testing.T) {
	w := open(t, "model=averaged&test=0.3&step=34")
	w.expectRings(2)
	w.Sees("only test points are still mistakes.")
	w = open(t, "data=moons&model=kernel&noise=0.3&test=0.5&step=100000")
	w.Sees("only test points are still mistakes.")
}

func TestAFocusedFieldFollowsTheRunUntilItIsTypedIn(t *testing.T) {
	w := open(t, "data=textbook&step=0")
	w.Click("play", "w1")
	w.playUntil(w.Idle)
	w.expectFields("w1", "1")
	w.Keys("5")
	w.Lab.Seek(1)
	w.FinishWork()
	w.Keys("Enter")
	w.ExpectLine(1, 5, 3)
}
