//go:build system && linux

package desktop

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"perceptronlab/internal/app"
	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/stored"
	"perceptronlab/internal/testcard"
	"perceptronlab/internal/xvfb"
	"perceptronlab/render/export"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// visit is the real program in a real window, beside a twin of it with no window that says where
// the controls are and what should be on screen.
type visit struct {
	*xvfb.Display
	t       *testing.T
	binary  string
	process *exec.Cmd
	id      string
	bounds  image.Rectangle
	twin    ui.Program
	clock   time.Duration

	title    string // that tells the window from others, if there are any
	twinHost ui.Host
}

func build(t *testing.T) string {
	binary := filepath.Join(t.TempDir(), "perceptronlab")
	if out, err := exec.Command("go", "build", "-o", binary, "perceptronlab").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

// open starts the program with args, and the twin at link.
func (v *visit) open(link string, args ...string) {
	v.Do("mousemove 0 0")
	v.process = v.Command(v.binary, args...)
	v.Launch(v.process)
	v.id, v.bounds = v.Window(cmp.Or(v.title, "Perceptron Lab"))
	v.twin = app.New(cmp.Or[ui.Host](v.twinHost, ui.NoHost{}), time.Now)
	v.twin.SetEnv(ui.Env{Width: float64(v.bounds.Dx()), Height: float64(v.bounds.Dy())})
	v.twin.Handle(ui.Event{Kind: ui.EventLink, Text: link})
}

func (v *visit) close() {
	if err := v.process.Process.Signal(syscall.SIGTERM); err != nil {
		v.t.Fatal(err)
	}
	if err := v.process.Wait(); err != nil {
		v.t.Fatal(err)
	}
}

// settled runs the twin until it is idle.
func (v *visit) settled() *scene.Scene {
	for range 100_000 {
		v.clock += time.Second / 60
		if s, _ := v.twin.Frame(v.clock); v.twin.Idle() {
			return s
		}
	}
	v.t.Fatal("the app never rests")
	return nil
}

func (v *visit) click(id string) {
	s := v.settled()
	at := s.Control(id).Visible().Center().Mul(s.Zoom)
	v.Do("mousemove %d %d click 1", v.bounds.Min.X+int(at.X), v.bounds.Min.Y+int(at.Y))
	for _, kind := range []ui.EventKind{ui.EventMove, ui.EventDown, ui.EventUp} {
		v.twin.Handle(ui.Event{Kind: kind, Pos: at, Time: v.clock})
	}
}

func (v *visit) expectPicture(name string) {
	v.t.Helper()
	v.expectPictureBut(name, 0.0002) // room for the pointer
}

// expectPictureBut lets a share of the pixels differ.
func (v *visit) expectPictureBut(name string, share float64) {
	v.t.Helper()
	s := v.settled()
	want := export.Image(s, s.Zoom)
	v.Await(func() error { return testcard.Compare(name, v.Shot(v.bounds), want, 24, share) })
}

// keptLink returns the link that the window has stored, or "" before it has.
func (v *visit) keptLink() string {
	link, _ := os.ReadFile(filepath.Join(v.Home, ".config", "perceptronlab", "link.saved"))
	return string(link)
}

type state struct {
	Updates int
	W       []float64
	B       float64
}

// expectState has the command line reopen the link that the window keeps.
func (v *visit) expectState(want state) {
	v.t.Helper()
	v.Await(func() error {
		var got state
		link := v.keptLink()
		if err := json.Unmarshal([]byte(v.Run(v.binary, "train", "--json", "--run", "#"+cmp.Or(link, "step=0"))), &got); err != nil {
			return err
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			return fmt.Errorf("%q is at %+v, want %+v", link, got, want)
		}
		return nil
	})
}

// The states are those of Li Hang's example 2.1.
func TestWindowStepsPlaysAndReopens(t *testing.T) {
	v := &visit{Display: xvfb.Start(t, 1280, 900, 1), t: t, binary: build(t)}
	v.open("data=textbook", "#data=textbook")
	v.expectPicture("opened")

	v.click("step")
	v.expectState(state{1, []float64{3, 3}, 1})
	v.expectPicture("stepped")
	v.click("play")
	v.expectState(state{7, []float64{1, 1}, -3})
	v.expectPicture("played")

	copier := v.Command("xclip", "-quiet", "-selection", "clipboard")
	copier.Stdin, copier.Stderr = strings.NewReader("4"), nil
	v.Launch(copier)
	v.Await(func() error { return v.Command("xclip", "-out", "-selection", "clipboard").Run() })
	v.click("goto")
	v.expectPicture("editing")
	v.Do("key ctrl+v")
	v.twin.Handle(ui.Event{Kind: ui.EventPaste, Text: "4"})
	v.expectPicture("pasted")
	v.Do("key Return")
	v.expectState(state{4, []float64{0, 0}, -2})

	moved := image.Rect(70, 30, 1170, 780)
	v.Do("windowsize --sync %s 1100 750 windowmove --sync %[1]s 70 30", v.id)
	v.close()
	if v.open(v.keptLink()); v.bounds != moved {
		t.Errorf("closed at %v, reopened at %v", moved, v.bounds)
	}
	v.expectPicture("reopened")
	v.expectState(state{4, []float64{0, 0}, -2})
}

// do clicks each control, and waits to see what the twin shows.
func (v *visit) do(ids ...string) {
	v.t.Helper()
	v.twin.Handle(ui.Event{Kind: ui.EventStored})
	for _, id := range ids {
		v.click(id)
		v.expectPicture(id)
	}
}

func TestTwoWindowsShareTheirProgressAndKeepTheirRuns(t *testing.T) {
	display, binary, device := xvfb.Start(t, 2660, 900, 1), build(t), apptest.NewHost()
	folder := filepath.Join(display.Home, ".config", "perceptronlab")
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(storePath(folder, placementKey), []byte(`{"Width":1280,"Height":780}`), 0o600)); err != nil {
		t.Fatal(err)
	}
	var windows []*visit
	for i, link := range []string{"data=textbook&step=2", "data=xor&step=1&lang=zh"} {
		v := &visit{Display: display, t: t, binary: binary, title: []string{"Lab$", "[^b]$"}[i], twinHost: device.NewTab()}
		v.open(link, "#"+link)
		v.Do("windowmove --sync %s %d 0", v.id, 1320*i+10)
		v.bounds = v.bounds.Sub(v.bounds.Min).Add(image.Pt(1320*i+10, 0))
		v.do("step")
		windows = append(windows, v)
	}
	var want []string
	random := rand.New(rand.NewPCG(13, 3))
	for _, v := range windows {
		v.do("screen.drill")
	}
	for _, card := range random.Perm(6) {
		id := drill.Cards()[card].ID
		windows[random.IntN(2)].do("card."+id, "cards.known")
		want = append(want, id)
	}
	display.Do("mousemove 0 899")
	for _, v := range windows {
		v.twin.Handle(ui.Event{Kind: ui.EventCancel})
		v.twin.Handle(ui.Event{Kind: ui.EventStored})
		v.expectPictureBut("ticks", 0.00002) // less than one tick
	}
	for _, v := range windows {
		v.do("screen.perceptron")
	}
	for _, v := range windows {
		v.close()
	}
	data, _ := os.ReadFile(storePath(folder, "drill"))
	if got := drill.Open(stored.Memory{"drill": data}).Known; !slices.Equal(got, want) {
		t.Errorf("%q are ticked, want %q", got, want)
	}
}

func TestNoDisplayIsExplained(t *testing.T) {
	command := exec.Command(build(t))
	command.Env = []string{"HOME=" + t.TempDir()}
	if out, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("exit status %d: %s", command.ProcessState.ExitCode(), out)
	}
}
