//go:build !js

package screen

import (
	"image"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
)

// Window runs a program on the desktop. Set its fields before Run; its other methods may be called
// from any goroutine.
type Window struct {
	Lang      string
	Icons     []image.Image
	Placement Placement   // where to open, and after Run where it was closed
	OnPaste   func()      // the user asked to paste; must not block
	OnDrop    func(fs.FS) // files were dropped on the window; must not block

	mutex         sync.Mutex
	posted        []ui.Event
	closing, dark atomic.Bool
}

// Post hands the program an event in its next frame.
func (w *Window) Post(e ui.Event) {
	w.mutex.Lock()
	w.posted = append(w.posted, e)
	w.mutex.Unlock()
	wake()
}

// Close ends Run as the window's close button does.
func (w *Window) Close() {
	w.closing.Store(true)
	wake()
}

// SetFullscreen enters or leaves full screen.
func (w *Window) SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// Run opens the window, and returns once it is closed and the program has saved.
// It must be called on the main goroutine, and only once in a process.
func (w *Window) Run(program ui.Program) error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return problem.New("desktop.no-display")
	}
	w.Placement.open(monitor)
	w.readTheme()
	ebiten.SetWindowIcon(w.Icons)
	ebiten.SetWindowClosingHandled(true)
	game := &windowGame{renderer: newRenderer(), window: w, program: program, started: time.Now(), alarm: time.AfterFunc(time.Hour, wake)}
	options := &ebiten.RunGameOptions{X11ClassName: "perceptronlab", X11InstanceName: "perceptronlab"}
	if err := ebiten.RunGameWithOptions(game, options); err != nil {
		return problem.New("desktop.no-window", "cause", err)
	}
	return nil
}

// readTheme can be slow, since on Linux it starts a program.
func (w *Window) readTheme() {
	if dark := ebiten.SystemColorMode() == ebiten.ColorModeDark; w.dark.Swap(dark) != dark {
		wake()
	}
}

func (w *Window) takePosted() []ui.Event {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	posted := w.posted
	w.posted = nil
	return posted
}

type windowGame struct {
	*renderer
	window  *Window
	program ui.Program
	input   input

	size    scene.Point // in CSS pixels
	env     ui.Env
	title   string
	focused bool

	started  time.Time
	lastBusy time.Duration
	asleep   bool
	alarm    *time.Timer // ends a rest
}

// LayoutF implements ebiten.LayoutFer. It makes the cursor's position come in CSS pixels.
func (g *windowGame) LayoutF(width, height float64) (float64, float64) {
	g.size = scene.Pt(width, height)
	return width, height
}

func (g *windowGame) Update() error {
	g.describeDisplay()
	now := time.Since(g.started)
	events := append(g.window.takePosted(), g.input.poll(now, g.size)...)
	for _, e := range events {
		e.Time = now
		if isPaste(e) {
			g.window.OnPaste()
		} else {
			g.program.Handle(e)
		}
	}
	if files := ebiten.DroppedFiles(); files != nil {
		g.window.OnDrop(files)
	}
	if ebiten.IsWindowBeingClosed() || g.window.closing.Load() {
		g.program.Save()
		g.window.Placement.note()
		return ebiten.Termination
	}
	s, changed := g.program.Frame(now)
	g.show(s, changed)
	g.dress(s)
	// Woken by something other than input: the window may have been uncovered.
	g.repaint = g.repaint || g.asleep && len(events) == 0
	g.rest(now, g.repaint || len(events) > 0 || g.input.repeating || !g.program.Idle())
	if s.LongestRest > 0 {
		g.alarm.Reset(s.LongestRest)
	}
	return nil
}

func (g *windowGame) describeDisplay() {
	focused := ebiten.IsFocused()
	if focused && !g.focused {
		go g.window.readTheme() // the user may be back from changing it
	}
	g.focused = focused
	env := ui.Env{
		Width: g.size.X, Height: g.size.Y, Lang: g.window.Lang, Dark: g.window.dark.Load(), Fullscreen: ebiten.IsFullscreen(),
	}
	if env != g.env {
		g.env = env
		g.program.SetEnv(env)
	}
}

var cursorShapes = map[scene.Cursor]ebiten.CursorShapeType{
	scene.CursorDefault:   ebiten.CursorShapeDefault,
	scene.CursorPointer:   ebiten.CursorShapePointer,
	scene.CursorText:      ebiten.CursorShapeText,
	scene.CursorMove:      ebiten.CursorShapeMove,
	scene.CursorCrosshair: ebiten.CursorShapeCrosshair,
}

func (g *windowGame) dress(s *scene.Scene) {
	ebiten.SetCursorShape(cursorShapes[s.Cursor])
	if s.Title != g.title {
		g.title = s.Title
		ebiten.SetWindowTitle(s.Title)
	}
}

// rest stops the game loop until the next event, once nothing has happened for a moment.
//
//nolint:staticcheck // Ebitengine has deprecated its only way to wait for events, with no successor.
func (g *windowGame) rest(now time.Duration, busy bool) {
	const moment = 200 * time.Millisecond
	if busy {
		g.lastBusy = now
	}
	mode := ebiten.FPSModeVsyncOn
	g.asleep = now-g.lastBusy > moment
	if g.asleep {
		mode = ebiten.FPSModeVsyncOffMinimum
	}
	ebiten.SetFPSMode(mode)
}

func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // see rest
