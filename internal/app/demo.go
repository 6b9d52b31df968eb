package app

import (
	"time"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// demo is the tour that plays by itself until someone touches the app.
type demo struct {
	running bool
	next    int
	caption string // the message for the scene on show
	left    time.Duration

	before moment // what the user had, to go back to
	view   run.Settings
}

// tour lists the demo's scenes. Each has a caption, "demo.<name>".
var tour = []struct {
	name, link string
	seconds    int
}{
	{"opening", "figure=progress", 9},
	{"textbook", "data=textbook&speed=explain&figure=update", 19},
	{"margin", "data=outlier&show=svm,fan&figure=progress", 10},
	{"xor", "data=xor&speed=slow&figure=update", 9},
	{"kernel", "data=circle&model=kernel&speed=slow&figure=progress", 11},
	{"network", "data=xor&model=mlp&figure=network", 11},
	{"hidden", "data=circle&model=mlp&hidden=3&optimizer=adam&rate=0.03&batch=10&figure=hidden", 12},
	{"spiral", "data=spiral&model=mlp&hidden=16,16&activation=relu&optimizer=adam&batch=100&rate=0.02&figure=progress", 16},
}

func (a *App) startDemo() {
	a.sheet, a.demo = nil, demo{running: true, before: a.moment(), view: a.view}
	a.host.SetFullscreen(true)
}

func (a *App) stopDemo() {
	d := a.demo
	a.pause()
	a.stopTasks()
	a.demo, a.view = demo{}, d.view
	a.host.SetFullscreen(a.view.Bool("present"))
	a.do(task{label: "work.training", work: func(pace sim.Pace) error { return a.goTo(d.before, pace) }})
}

// drawDemoCaption takes the foot of room to say what the scene shows.
func (a *App) drawDemoCaption(room *scene.Rect) {
	u, text := a.ui, a.t(a.demo.caption)
	r := room.CutBottom(u.TextHeight(text, scene.Title, room.W-2*ui.Padding) + 2*ui.Padding)
	u.Fill(r, ui.Rounded, u.Theme.AccentWash)
	u.Paragraph(r.Inset(ui.Padding, ui.Padding), text, scene.Title, u.Theme.Ink, scene.Left)
	room.CutBottom(ui.Gap)
}

func (a *App) tickDemo(elapsed time.Duration) {
	d := &a.demo
	if d.left -= elapsed; !d.running || d.left > 0 {
		return
	}
	stop := tour[d.next]
	d.next, d.left = (d.next+1)%len(tour), time.Duration(stop.seconds)*time.Second
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		script, err := run.Parse(stop.link+"&present=true", pace)
		if err != nil {
			return err
		}
		script, a.view = splitView(script)
		a.keepPreferences(d.view)
		a.dismiss()
		d.caption = "demo." + stop.name
		a.playback.playing, a.playback.waited = true, slowUpdate
		return a.goTo(moment{script, 0, labScreen(script)}, pace)
	}})
}
