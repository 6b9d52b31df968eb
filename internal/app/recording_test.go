package app_test

import (
	"testing"
	"time"

	"perceptronlab/internal/app"
	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

var recordedOn = ui.Env{Width: 1440, Height: 900, Lang: "en", Browser: true}

// takeOver returns the app, in a window of another shape, after a recording has played and been tapped.
func takeOver(t *testing.T, link string, played time.Duration, taps ...ui.Tap) *apptest.Driver {
	d := apptest.StartOn(t, apptest.NewHost(), link, 1366, 650)
	d.Frames(1)
	d.TakeOver(ui.Recording{Env: recordedOn, Played: played, Taps: taps})
	d.FinishWork()
	return d
}

func tapOn(id string) ui.Tap { return ui.Tap{ID: id, From: scene.Pt(0.5, 0.5), To: scene.Pt(0.5, 0.5)} }

func TestTheAppTakesOverAtTheUpdateThatTheRecordingShows(t *testing.T) {
	var played time.Duration
	var last string
	app.Record(recordedOn, func(s *scene.Scene, hold time.Duration) {
		if shown := s.Control("timeline").Value + s.Control("play").Label; played > 0 && shown != last {
			last = shown
			d := takeOver(t, "", played)
			if got := d.Control("timeline").Value + d.Control("play").Label; got != shown {
				t.Errorf("after %v the recording shows %q, and the app %q", played, shown, got)
			}
		}
		played += hold
	})
	if end := takeOver(t, "", time.Hour); played < 2*time.Second || last != end.Control("timeline").Value+"Play" || !end.Moment().Ended() {
		t.Errorf("the recording ends on %q after %v", last, played)
	}
}

func TestTapsOnTheRecordingReachTheirControls(t *testing.T) {
	d := takeOver(t, "", time.Second, tapOn("play"))
	d.Frames(60)
	d.ExpectStep(3)
	if d.UI.Env.Width != 1366 {
		t.Errorf("the display is left at %+v", d.UI.Env)
	}

	d = takeOver(t, "", time.Second, tapOn("screen.gates"), tapOn("play"), tapOn("no such control"), tapOn("screen.network"))
	if m := d.Moment(); m.Screen() != lab.NetworkScreen || !m.Playing {
		t.Errorf("on %s, playing %v", m.Screen(), m.Playing)
	}

	d = takeOver(t, "data=xor&step=2", time.Second, tapOn("step"))
	d.ExpectStep(2)
}

func TestTheRecordingsOfferWorksForThoseWhoNoLongerGetIt(t *testing.T) {
	host := apptest.NewHost()
	apptest.StartOn(t, host, "", 1366, 650).Click("start.offer", "start.skip")
	d := apptest.StartOn(t, host, "", 1366, 650)
	if d.View().Control("start.offer") != nil {
		t.Fatal("the offer is made again")
	}
	d.TakeOver(ui.Recording{Env: recordedOn, Taps: []ui.Tap{tapOn("start.offer")}})
	d.FinishWork()
	if screen := d.Moment().Screen(); screen != lab.StartScreen {
		t.Errorf("on %s", screen)
	}
}

func TestADragOnTheRecordingMovesThePointThatWasUnderIt(t *testing.T) {
	seen := apptest.Start(t, "")
	seen.Settle()
	plot := seen.View().Control("plot").Visible()
	share := func(p scene.Point) scene.Point { return scene.Pt((p.X-plot.X)/plot.W, (p.Y-plot.Y)/plot.H) }
	from := seen.Dots()[0]
	to := from.Add(scene.Pt(-30, 20))
	seen.Drag(from, to)

	got, want := takeOver(t, "", time.Hour, ui.Tap{ID: "plot", From: share(from), To: share(to)}).Moment(), seen.Moment()
	if !got.Script().HasEditedPoints() || !got.Script().Equal(want.Script()) {
		t.Errorf("the points are %v, want %v", got.Points().X, want.Points().X)
	}
}
