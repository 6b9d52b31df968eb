package app_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/exercise"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/testpictures"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

var (
	monkeyActions = flag.Int("monkey.actions", 4000, "how many actions the monkey takes")
	monkeySeed    = flag.Uint64("monkey.seed", 1, "the seed of its first round")
)

// monkey uses the app at random.
type monkey struct {
	*watcher
	*rand.Rand
	log []string
}

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

func (m *monkey) note(format string, args ...any) {
	m.log = append(m.log[max(0, len(m.log)-24):], fmt.Sprintf(format, args...))
}

func (m *monkey) somewhere() scene.Point {
	if m.View(); m.Moment().Points().Len() > 0 && m.IntN(3) == 0 {
		return m.Figures.Plot.Place(m.Moment(), m.IntN(m.Moment().Points().Len()))
	}
	return scene.Pt(m.Float64()*(m.UI.Width+40)-20, m.Float64()*(m.UI.Height+40)-20)
}

var (
	monkeyKeys = []string{
		"Tab", "Tab", "Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageDown", "Home", "End",
		"n", "p", "a", "r", "Delete", "+", "-", "0", "7", "?", "z", "y",
	}
	monkeyTexts = []string{"0", "1", "2", "-1", "0.5", "1/3", "12", "300", "1e-9", "-1e99", "1e400", "", "abc", "<b>", "１，５", "X @ w", "w -= eta * v", "mu * v + g", "np.exp(X) ** 999"}
	monkeyLinks = []string{
		"", "data=xor&model=mlp&hidden=2", "data=iris&model=dual&step=4", "data=three&model=mlp&hidden=3,3&step=50", "data=pair",
		"data=mazur&speed=explain", "screen=gates", "screen=drill", "card=code-mlp", "card=nothing", "question=adam.7", "question=update.3.binary", "question=adam", "screen=lessons", "lesson=2.2", "lesson=11.3", "lesson=99",
		"exercise=momentum", "exercise=gates", "exercise=nothing", "lesson=14.7",
		"screen=start", "screen=start&lesson=3", "screen=start&lesson=4&data=xor", "screen=start&lesson=5",
		"data=circle&figure=lifted", "data=parity&model=mlp&hidden=3&figure=lifted&step=40", "data=majority&speed=slow",
		"data=circle&points=60&inputs=x1,x2,x1x1,x2x2&step=4&figure=lifted", "data=iris&model=mlp&output=sigmoid&step=9",
		"data=iris&figure=neuron&speed=explain&step=2&embed=true",
		"lesson=1.2", "lesson=5.2", "lesson=9.5&data=iris", "lesson=13.5", "lesson=14.5",
		"points=1", "points=0&model=mlp", "data=wave&rate=50&activation=relu", "embed=true&figure=table", "speed=turbo&data=overlap",
		"v=1&data=xor&edits=AAAA", "nonsense", "local=1&step=2", "data=spiral&model=kernel&axes=7,9", "screen=perceptron&model=mlp",
		"data=textbook&speed=explain&step=6&phase=2", "data=xor&model=mlp&speed=explain&step=40&phase=1", "data=overlap&speed=slow", "data=moons&model=kernel&noise=0.3",
		"data=textbook&model=dual&speed=explain&step=3&phase=1&figure=table", "data=circle&model=kernel&speed=slow&step=2",
		"data=overlap&model=pocket&figure=table", "model=averaged&test=0.3&figure=table&step=4&phase=2", "data=iris&model=logistic&scale=standard",
		"data=target&points=10&repeat=30", "data=target-circle&points=30&flip=0.1&model=kernel&figure=seeds&vary=order",
		"data=circle&model=mlp&hidden=2&speed=turbo&test=0.2", "data=overlap&speed=epoch", "screen=network",
		"data=overlap&figure=compare&pins=data=overlap%26model=logistic%26step=40", "dataset=xor&networkShape=3&batchSize=5",
		"panes=table,neuron,plot&enlarged=2", "data=xor&model=mlp&embed=true&panes=network,update", "data=mazur&present=true",
		"data=moons&hidden=4,3&dropout=0.3&speed=explain&step=2", "data=three&points=25&hidden=3,3&norm=batch&step=9&panes=plot,activity,update", "model=mlp&norm=batch&batch=1",
		"data=sine&points=6&noise=0.3&norm=batch&step=1&figure=update", "data=digits&classes=1,7&hidden=2&norm=batch&dropout=0.3&speed=explain&figure=update", "data=circle&points=24&hidden=4&init=he&dropout=0.4&norm=batch&speed=slow&panes=plot,network,update",
		"data=three&model=mlp&speed=slow&rate=1&figure=update",
		"data=xor&hidden=2&figure=landscape&slice=3,4", "data=textbook&model=adaline&rate=0.2&figure=landscape&race=start",
		"data=sine&hidden=4&norm=batch&step=9&figure=landscape&surface=true&slice=2,99", "data=textbook&step=3&figure=proof",
		"data=textbook&step=5&figure=table", "screen=gates&data=or&speed=explain&step=2&phase=2", "screen=gates&data=xor&speed=slow&step=1",
		"data=iris&model=multiclass&embed=true&figure=confusion", "data=overlap&test=0.3&embed=true&figure=mistakes", "data=three&model=mlp&present=true&figure=mistakes",
		"data=iris&model=mlp&output=sigmoid&step=9&panes=mistakes,confusion",
		"data=three&model=multiclass&speed=explain&step=2", "data=iris&model=multiclass&figure=table&test=0.2", "model=multiclass&speed=slow",
		"screen=digits", "screen=digits&classes=4,9&speed=explain&step=3", "data=digits&hidden=8&speed=slow&step=20&panes=update,table", "screen=digits&data=xor",
		"data=or&biases=frozen&tie=negative&notation=binary&speed=explain&step=1", "data=circle&inputs=x1x1,x2x2,x1x2&scale=standard&figure=neuron&step=5",
		"data=overlap&model=adaline&batch=7&order=shuffled-once&step=3", "data=iris&model=least-squares&biases=frozen", "v=1&inputs=x1x2&biases=frozen&end",
		"data=sine&hidden=5&activation=relu&step=40", "data=sine&points=6&noise=0.3&show=test&panes=curve,compare", "lesson=10.7", "data=narrow&panes=proof,plot&step=30",
		"data=textbook&model=adaline&rate=1&inputs=x1,x2,x1x1,sinx1&step=99", "data=and&tie=positive&model=pocket&speed=explain&step=2", "data=xor&tie=negative&model=dual&step=3&activation=relu",
	}
	blots       = testpictures.New(12, 8, 8, 3)
	monkeyFiles = []string{
		"a,b,y\n1,2,yes\n2,1,no\n3,5,yes\n", "1;2,5;0\n2;3,5;1\n", "x y\n1 0\n2 1\n3 1\n", "1e90,1e-90,1\n-1e90,2e-90,0\n",
		"p,q,r,t\n1,2,3,0.25\n2,1,4,0.5\n7,7,1,1.75\n", "x,y\n1e9,0.25\n2e9,0.5\n4e9,1.75\n", "5,5,a\n5,5,b\n5,5,c\n", "", "\xff\xfe\x00", "\xb2\xe2,1\n", "PK\x03\x04", "{\"lesson\":", apptest.TeachersLesson,
		apptest.TeachersExercise, `{"exercise-format": 1}`,
		"perceptronlab run\n#v=1&data=or&step=3&end\n", "perceptronlab run\n#v=1&data=o",
		blots.PicturesIDX(), testpictures.Gzip(blots.LabelsIDX()), blots.CSV(), blots.PicturesIDX()[:99], "a,held-out,y\n1,0,p\n2,0,q\n3,1,q\n",
	}
)

func (m *monkey) useControl() {
	controls := slices.DeleteFunc(slices.Clone(m.View().Live()), func(c scene.Control) bool { return !c.Role.Focusable() })
	if len(controls) > 0 {
		m.use(pick(m, controls...))
	}
}

func (m *monkey) use(c scene.Control) {
	action := ui.Action{ID: c.ID, Pos: c.Bounds.Center()}
	switch c.Role {
	case scene.RoleSlider:
		action.Kind, action.Value = ui.SetValue, m.Float64()*0.8
	case scene.RoleField:
		action.Kind, action.Text = ui.SetText, pick(m, monkeyTexts...)
	case scene.RoleSurface:
		action.Kind = ui.Focus
	default:
	}
	m.note("%s kind %d %q %v", c.ID, action.Kind, action.Text, action.Value)
	m.Apply(action)
}

// useTransport keeps the run on the move, which one control among so many would seldom do.
func (m *monkey) useTransport() {
	id := pick(m, "play", "play", "play", "step", "step", "back", "phase.0", "phase.1", "gate.build", "speed.explain", "speed.slow", "speed.frame", "speed.epoch", "speed.turbo")
	m.note("%s", id)
	if strings.HasPrefix(id, "speed.") && m.View().Control("speed") != nil {
		m.Apply(ui.Action{ID: "speed"})
	}
	if m.View().Control(id) != nil {
		m.Apply(ui.Action{ID: id})
	}
}

// recoverWork takes up an offer to undo, or else makes its way to a recent run.
func (m *monkey) recoverWork() {
	ids := []string{"settings", "more-data", "recent", pick(m, "recent.1", "recent.1", "recent.2")}
	if m.View().Control("replaced.undo") != nil {
		ids = []string{"replaced.undo"}
	}
	for _, id := range ids {
		if slices.ContainsFunc(m.View().Live(), func(c scene.Control) bool { return c.ID == id }) {
			m.note("%s", id)
			m.Apply(ui.Action{ID: id})
		}
	}
}

// teachDrawing draws a stroke on the pad, and says that it is some digit.
func (m *monkey) teachDrawing() {
	pad := m.View().Control("pad").Bounds
	for _, kind := range []ui.ActionKind{ui.Press, ui.Drag, ui.Drag, ui.Release} {
		m.Apply(ui.Action{ID: "pad", Kind: kind, Pos: scene.Pt(pad.X+m.Float64()*pad.W, pad.Y+m.Float64()*pad.H)})
	}
	for _, id := range []string{"pad.teach", fmt.Sprint("pad.teach.", m.IntN(2))} {
		m.note("%s", id)
		m.Apply(ui.Action{ID: id})
	}
}

// letTimePass runs a few frames, or enough long ones for a phase or a glide to end.
func (m *monkey) letTimePass() {
	frames, length := 1+m.IntN(3), time.Second/60
	if (m.Lab.Moving() || m.Figures.Moving()) && !lab.Races(m.Moment().Speed) && m.IntN(2) == 0 {
		frames, length = 1+m.IntN(20), time.Second/10
	}
	m.note("%d frames of %v", frames, length)
	for range frames {
		m.frame(length)
	}
}

func (m *monkey) act() {
	m.KeepRepeatsShort()
	e := ui.Event{Time: m.Clock, Pos: m.somewhere().Mul(m.UI.Zoom), Pointer: m.IntN(8) / 7, Touch: m.UI.Env.Touch}
	switch roll := m.IntN(200); {
	case roll < 5:
		m.dragOnFigure()
		return
	case roll < 70:
		m.useControl()
		return
	case roll < 74:
		m.recoverWork()
		return
	case roll < 80 && m.View().Control("pad") != nil:
		m.teachDrawing()
		return
	case roll < 84 && m.Lab.ScreenName() == lab.DrillScreen:
		m.sitMock(1 + m.IntN(30))
		return
	case roll < 84:
		m.useTransport()
		return
	case roll < 99:
		m.letTimePass()
		return
	case roll < 101:
		size := pick(m, apptest.ScreenSizes...)
		if m.IntN(3) == 0 {
			size = [2]float64{1 + m.Float64()*900, 1 + m.Float64()*700}
		}
		m.note("resize %v", size)
		m.SetEnv(ui.Env{Width: size[0], Height: size[1], Lang: pick(m, "en", "zh"), Dark: m.IntN(2) == 0, Touch: m.IntN(2) == 0, TextScale: pick(m, 1, 1, 1.5)})
		return
	case roll < 105:
		e.Kind, e.Text = ui.EventLink, pick(m, monkeyLinks...)
	case roll < 107:
		e.Kind, e.Text, e.Data = ui.EventFile, "file.csv", ui.Bytes(pick(m, monkeyFiles...))
	case roll < 108:
		e.Kind, e.Text, e.Err = pick(m, ui.EventPaste, ui.EventFailure), pick(m, monkeyFiles...), errors.New("the disk is full")
	case roll < 110:
		e.Kind, e.Text = ui.EventPaste, pick(m, m.Host.Page+"#", "#", "https://example.org/search?")+pick(m, monkeyLinks...)+pick(m, "", ".", ")\n")
	case roll < 142:
		e.Kind, e.Key, e.Shift = ui.EventKey, pick(m, monkeyKeys...), m.IntN(6) == 0
		e.Ctrl = e.Key == "z" || e.Key == "y"
	case roll < 147:
		e.Kind, e.Delta = ui.EventWheel, scene.Pt(0, m.NormFloat64()*200)
	default:
		e.Kind, e.Secondary = pick(m, ui.EventDown, ui.EventDown, ui.EventMove, ui.EventMove, ui.EventUp, ui.EventUp, ui.EventCancel), m.IntN(12) == 0
	}
	m.note("event %d %q %.60q %.40q at %.0f", e.Kind, e.Key, e.Text, e.Data, e.Pos)
	if focus := m.View().Focus; e.Kind == ui.EventPaste || e.Kind == ui.EventKey && (len(e.Key) == 1 || e.Key == "Delete") {
		m.typedIn = focus
	}
	m.Handle(e)
}

// rest lets go of everything and waits for the picture to stand still.
func (m *monkey) rest() {
	m.KeepRepeatsShort()
	for pointer := range 2 {
		m.Handle(ui.Event{Kind: ui.EventCancel, Pointer: pointer})
	}
	if m.Touring() {
		m.Handle(ui.Event{Kind: ui.EventKey, Key: "x"})
		m.FinishWork()
	}
	m.Handle(ui.Event{Kind: ui.EventCancel})
	m.Apply(ui.Action{Kind: ui.Focus}) // or a neuron in focus would show its own map in the plot
	m.Lab.Pause()
	m.Work.StopTasks()
	m.UI.Invalidate()
	m.FinishWork()
	m.Figures.Tick(time.Minute)
	m.UI.Invalidate()
}

// checkLink opens the address in another app, which must show the same moment.
func (m *monkey) checkLink() {
	if view := m.Lab.View(); view.Get("figure") != "repeats" && !view.Has("panes", "repeats") {
		m.Lab.SetView("repeat", "") // which would bring that figure into view
	}
	m.Save()
	here := m.Moment()
	script, err := run.Parse(m.Host.Link, nil)
	if err != nil {
		m.TB.Fatalf("%s: %v", m.Host.Link, err)
	}
	if here.Step() > 20_000 {
		return // as long to replay as it was to play, and no different in kind
	}
	for _, item := range []string{"card", "question", "exercise"} {
		if name := here.View.Get(item); name != "" {
			other := apptest.StartOn(m.TB, apptest.NewHost(), m.Host.Link, 1440, 900).Moment()
			needsFile := item == "exercise" && exercise.Find(exercise.Builtin(), name) == nil
			m.expect(item+"'s link", (other.View.Get(item) == name || needsFile) && other.Screen() == here.Screen(), "%s opens another %s than %s", m.Host.Link, item, name)
			return
		}
	}
	if !lab.IsFree(here.Screen()) && here.Screen() != lab.GatesScreen { // these open on the learner's own progress
		again, err := run.Open(script, nil)
		m.expect("lesson's link", err == nil && again.Checksum() == here.Checksum(), "%s reopens as another run: %v", m.Host.Link, err)
		return
	}
	other := watch(apptest.StartOn(m.TB, apptest.NewHost(), m.Host.Link, 1440, 900))
	other.checkFrame()
	summary := func(m lab.Moment) string {
		overlays := slices.DeleteFunc(m.View.List("show"), func(overlay string) bool { return !m.Script().Suits("show", overlay) })
		chosen := []string{figure.OrPlot(m, m.View.Get("figure"))}
		if lab.IsFree(m.Screen()) {
			chosen = append(figure.Suiting(m, m.View.List("panes")...), chosen[0], m.View.Get("enlarged"))
		}
		return fmt.Sprint(m.Screen(), m.Step(), m.Phase.Held(), m.Checksum(), m.Updated().Checksum(), digestOf(m.Points()), figure.Axes(m), figure.InBestView(m), m.View.Get("turn"), m.View.Get("tilt"), overlays, chosen)
	}
	m.expect(fmt.Sprint("link, under way ", here.Phase.UnderWay()), summary(other.Moment()) == summary(here),
		"%s reopens as %.200s, not %.200s", m.Host.Link, summary(other.Moment()), summary(here))
}

// digestOf stands for all of a set's features, however it holds them.
func digestOf(points *dataset.Set) (digest uint64) {
	for i := range points.Len() {
		for _, x := range points.Row(i) {
			digest = (digest<<7 | digest>>57) + math.Float64bits(x) + 1
		}
	}
	return digest
}

// checkRegions compares the colour under some places in the plot with the model's prediction there.
func (m *monkey) checkRegions() {
	s, view, points := m.View(), m.Figures.Plot.View(), m.Moment().Points()
	shown := slices.ContainsFunc(s.Controls, func(c scene.Control) bool { return c.ID == "plot" }) && !figure.InBestView(m.Moment())
	var fields []*scene.Field
	for _, item := range s.Items {
		if item.Kind == scene.KindField && item.Field.Positive.A > 0 && item.Rect == view.Rect && shown && !points.Regression() {
			fields = append(fields, item.Field)
		}
	}
	for _, f := range fields {
		most := float64(max(slices.Max(f.Values), -slices.Min(f.Values)))
		for range 12 {
			col, row := m.IntN(f.Cols), m.IntN(f.Rows)
			at := scene.Pt(view.Rect.X+view.Rect.W*float64(col)/float64(f.Cols-1), view.Rect.Y+view.Rect.H*float64(row)/float64(f.Rows-1))
			value, color := float64(f.Values[row*f.Cols+col]), f.Positive
			if value < 0 {
				color = f.Negative
			}
			class := m.Moment().Predict(figure.Axes(m.Moment()).Put(m.Moment().Means(), view.Data(at))).Class
			want := m.Theme().Classes[plot.Look(points, class, m.Moment().Model().EachClass())]
			if want.A = color.A; color.A > 0 && math.Abs(value) > 1e-3*max(1, most) && color != want {
				m.TB.Fatalf("%s: at %v the region is %v (%v), but the model predicts class %d", m.Host.Link, view.Data(at), color, value, class)
			}
		}
	}
}

// Run it for longer with: go test ./internal/app -run Monkey -timeout 0 -monkey.actions 1000000
func TestMonkey(t *testing.T) {
	const round = 500
	for done := 0; done < *monkeyActions; done += round {
		seed := *monkeySeed + uint64(done/round)
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			m := &monkey{Rand: rand.New(rand.NewPCG(seed, 0))}
			m.watcher = watch(apptest.Start(t, pick(m, monkeyLinks...)))
			m.checkFrame()
			finished := false
			defer func() {
				if cause := recover(); cause != nil { // so that a long run goes on to its next seed
					t.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
				if !finished {
					t.Logf("last actions: %q", m.log)
				}
			}()
			for i := 1; i <= round && !t.Failed(); i++ {
				m.act()
				m.CheckScene("monkey")
				m.checkFrame()
				if i%50 == 0 {
					m.rest()
					m.checkFrame()
					m.checkLink()
					m.checkRegions()
				}
			}
			finished = !t.Failed()
		})
	}
}

// Each of the monkey's links is also played in order, so that no check depends on its luck.
func TestMonkeysLinksReachEveryCheck(t *testing.T) {
	checked := map[string]int{}
	for _, link := range monkeyLinks {
		m := &monkey{watcher: watch(apptest.Start(t, link))}
		m.checked = checked
		if dots := m.Dots(); len(dots) > 0 {
			m.Pointer(ui.EventMove, dots[0])
		}
		m.Apply(ui.Action{ID: "diagram", Kind: ui.Key, Text: "ArrowRight"}) // which brings up the weight's field
		m.checkFrame()
		if m.Moment().Phase.UnderWay() {
			m.checkLink()
		}
		m.Lab.Play()
		for range 32 {
			m.frame(time.Second / 10)
		}
	}
	for _, what := range []string{
		"line", "line while racing", "line that may glide", "contour", "contour while racing", "contour that may glide", "rings",
		"equation", "line fields", "weight field", "timeline", "counts", "stat.mistakes", "stat.loss", "converged with no ring",
		"card's heading", "card's test", "card's before", "card's after", "card's α", "network card's before", "table's w", "table's count",
		"tooltip's score", "announcement", "State", "gate's rings", "gate's verdict", "truth table", "link, under way true",
		"phase 1, network false", "phase 2, network false", "phase 1, network true",
		"speed explain, playing true", "speed slow, playing true", "speed frame, playing true", "speed epoch, playing true",
		"speed turbo, playing true", "verdict's score", "confusion's share", "gallery's count", "class card's before",
		"curve", "landscape's loss", "proof's length",
		"best view", "best view's wedges", "lifted points", "lifted rings", "lifted mistakes", "lifted plane",
	} {
		if checked[what] == 0 {
			t.Errorf("no link leads to the check %q", what)
		}
	}
}
