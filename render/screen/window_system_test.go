//go:build system && linux

package screen

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"perceptronlab/internal/testcard"
	"perceptronlab/internal/xvfb"
	"perceptronlab/render/export"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// TestMain lets a test start this binary again as a window, which needs the main goroutine.
func TestMain(m *testing.M) {
	if os.Getenv("SHOW_PROBE") == "" {
		os.Exit(m.Run())
	}
	w := &Window{Placement: Placement{X: 40, Y: 20, Width: 640, Height: 480}, OnPaste: func() { fmt.Println("paste") }}
	if err := w.Run(&probe{window: w}); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// slides are what the probe shows, one after another. The lettered ones fill the atlas: the first two
// only together, and the third alone.
var slides = []func() *scene.Scene{
	testcard.Everything,
	func() *scene.Scene { return letters(100, 60) },
	func() *scene.Scene { return letters(160, 60) },
	func() *scene.Scene { return letters(0, 200) },
	extremeFields,
	func() *scene.Scene {
		s := testcard.Crowded(testcard.Load{Labels: 20, Fields: 200, Edges: 2000, Markers: 20000})
		s.Height = s.Width * 3 / 4
		return s
	},
	testcard.Everything,
}

func letters(first, count int) *scene.Scene {
	var c scene.Canvas
	c.Reset(640, 480, &scene.Dark)
	hanzi := []rune("感知机学习算法收敛误分类点超平面权重偏置")
	for i := first; i < first+count; i++ {
		c.Items = append(c.Items, scene.Item{
			Kind: scene.KindText, Clip: c.Clip, Rect: scene.R(float64(i*53%540), float64(i*29%400), 100, 100),
			Text: string(hanzi[i%len(hanzi)]), Font: scene.Font{Size: 100 + float64(i/len(hanzi))}, Fill: scene.Dark.Classes[i%10].Fade(0.5),
		})
	}
	return &c.Scene
}

func extremeFields() *scene.Scene {
	var c scene.Canvas
	c.Reset(640, 480, &scene.Light)
	for i, size := range []float64{0, 1e-20, 1e-3, 1e6, 1e30} {
		line := testcard.Sampled(2, func(x, y float64) float64 { return size * (x - y/3) })
		ring := testcard.Sampled(65, func(x, y float64) float64 { return size * (x*x + y*y - 0.4) })
		c.Field(scene.R(10+125*float64(i), 10, 120, 220), 0, line)
		c.Field(scene.R(10+125*float64(i), 240, 120, 220), 0, ring)
	}
	return &c.Scene
}

// probe prints its input, and moves on a slide when it is sent "n".
type probe struct {
	ui.Program
	window        *Window
	slide, frames int
	scene         *scene.Scene
}

func (p *probe) SetEnv(env ui.Env) { fmt.Printf("size %v %v\n", env.Width, env.Height) }

func (p *probe) Idle() bool { return true }

func (p *probe) Save() { fmt.Println("save") }

func (p *probe) Frame(time.Duration) (*scene.Scene, bool) {
	p.frames++
	changed := p.scene == nil
	if changed {
		p.scene = slides[p.slide]()
		p.scene.Title = "probe"
	}
	return p.scene, changed
}

func (p *probe) Handle(e ui.Event) bool {
	held := map[bool]string{true: "ctrl+"}[e.Ctrl] + map[bool]string{true: "shift+"}[e.Shift]
	fmt.Println(map[ui.EventKind]string{
		ui.EventDown: fmt.Sprint("down ", e.Pos, e.Secondary), ui.EventUp: fmt.Sprint("up ", e.Pos),
		ui.EventMove: fmt.Sprint("move ", e.Pos), ui.EventCancel: "leave", ui.EventWheel: fmt.Sprint("wheel ", e.Delta.Y),
		ui.EventKey: "key " + held + e.Key, ui.EventSaved: fmt.Sprint("frames while waiting: few=", p.frames < 40),
	}[e.Kind])
	switch e.Key {
	case "n":
		p.slide, p.scene = p.slide+1, nil
	case "w":
		p.frames = 0
		time.AfterFunc(2*time.Second, func() { p.window.Post(ui.Event{Kind: ui.EventSaved}) })
	case "q":
		go p.window.Close()
	}
	return true
}

type session struct {
	*xvfb.Display
	id     string
	bounds image.Rectangle
	mutex  sync.Mutex
	heard  []string
}

func startProbe(t *testing.T, scale float64) *session {
	s := &session{Display: xvfb.Start(t, int(800*scale), int(600*scale), scale)}
	s.Do("mousemove 0 0")
	command := s.Command(os.Args[0])
	command.Env = append(command.Env, "SHOW_PROBE=1")
	out, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	s.Launch(command)
	go func() {
		for lines := bufio.NewScanner(out); lines.Scan(); {
			s.mutex.Lock()
			s.heard = append(s.heard, lines.Text())
			s.mutex.Unlock()
		}
	}()
	s.id, s.bounds = s.Window("^probe$")
	return s
}

// expect waits until what the probe has printed since the last call passes the check.
func (s *session) expect(want string, check func(heard, want string) bool) {
	s.Await(func() error {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if heard := strings.Join(s.heard, "; "); !check(heard, want) {
			return fmt.Errorf("heard %q, want %q", heard, want)
		}
		s.heard = nil
		return nil
	})
}

func TestWindowShowsWhatTheExporterDraws(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			s := startProbe(t, scale)
			if width := s.bounds.Dx(); width != int(640*scale) {
				t.Fatalf("the window is %d pixels wide", width)
			}
			for i, slide := range slides {
				if i > 0 {
					s.Do("key n")
				}
				want := export.Image(slide(), 640*scale/slide().Width)
				s.Await(func() error {
					return testcard.Compare(fmt.Sprint("slide", i), s.Shot(s.bounds), want, 24, 0.001)
				})
			}
		})
	}
}

func TestWindowTurnsInputIntoEvents(t *testing.T) {
	s := startProbe(t, 2)
	s.expect("size 640 480", strings.HasPrefix)
	for _, step := range [][2]string{
		{"mousemove 280 240", "move {100 100}"},
		{"mousedown 1 mouseup 1", "down {100 100} false; up {100 100}"}, // within one frame
		{"click 3", "down {100 100} true; up {100 100}"},
		{"click 5", "wheel 100"},
		{"mousedown 1", "down {100 100} false"},
		{"mousemove 0 240", "move {-40 100}"},
		{"mouseup 1", "up {-40 100}; leave"},
		{"key space", "key  "},
		{"key Next", "key PageDown"},
		{"key question", "key shift+?"},
		{"key shift+Tab", "key shift+Tab"},
		{"mousemove 281 240", "move {100.5 100}"}, // Shift counts for the rest of the frame in which it lifts
		{"key ctrl+z", "key ctrl+z"},
		{"key ctrl+v", "paste"},
		{"windowsize " + s.id + " 1000 700", "size 500 350"},
		{"key w", "key w; frames while waiting: few=true"},
	} {
		s.Do("%s", step[0])
		s.expect(step[1], func(heard, want string) bool { return heard == want })
	}
	s.Do("keydown Right")
	s.expect("key ArrowRight; key ArrowRight; key ArrowRight", strings.HasPrefix)
	s.Do("keyup Right key q")
	s.expect("save", strings.HasSuffix)
}
