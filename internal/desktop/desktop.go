//go:build !js

// Package desktop runs the app in a window, and is its ui.Host there: storage, clipboard and files.
package desktop

import (
	"encoding/json"
	"errors"
	"image"
	"io/fs"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/atotto/clipboard"

	"perceptronlab/internal/disk"
	"perceptronlab/render/export"
	"perceptronlab/render/scene"
	"perceptronlab/render/screen"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
)

const placementKey = "window"

// Run shows a program on a link's fragment and then on a file, if there is one ("-" is standard input).
// It returns when the window is closed or the process is told to end. Call it on the main goroutine.
func Run(newProgram func(ui.Host) ui.Program, file, link string) error {
	window := &screen.Window{Lang: Language(), Icons: icons()}
	h := newHost(window)
	window.OnPaste, window.OnDrop = h.paste, h.drop
	_ = json.Unmarshal(h.Load(placementKey), &window.Placement) // without one, the window is centred
	window.Post(ui.Event{Kind: ui.EventLink, Text: link})
	if file != "" {
		window.Post(h.readFile(file))
	}

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		signal.Stop(signals) // a second one ends the process at once
		window.Close()
	}()

	closed := make(chan struct{})
	defer close(closed)
	go h.watch(closed)

	if err := window.Run(newProgram(h)); err != nil {
		return err
	}
	placement, err := json.Marshal(window.Placement)
	h.Store(placementKey, placement)
	return errors.Join(err, h.finish())
}

func icons() (images []image.Image) {
	icon := scene.AppIcon()
	for _, side := range []float64{16, 32, 48, 128} {
		images = append(images, export.Image(icon, side/icon.Width))
	}
	return images
}

// window is what the host needs of a screen.Window.
type window interface {
	Post(ui.Event)
	SetFullscreen(on bool)
}

// host implements ui.Host. Whatever may be slow happens on another goroutine.
type host struct {
	window
	*store
	picking atomic.Bool
	writing sync.RWMutex // read-locked by each file being saved

	opening sync.Mutex
	opened  []fs.FileInfo // which saving must not replace
}

func newHost(w window) *host {
	h := &host{window: w}
	h.store = newStore(w.Post)
	return h
}

// finish waits for what is being written, and returns the failure, if any, that nobody is left to see.
func (h *host) finish() error {
	h.writing.Lock()
	defer h.writing.Unlock()
	return h.flush()
}

func (h *host) fail(err error) { h.Post(failure(err)) }

func failure(err error) ui.Event { return ui.Event{Kind: ui.EventFailure, Err: err} }

func (h *host) SetLink(string, bool) {}

func (h *host) PageURL() string { return "" }

func (h *host) Copy(text string) {
	go func() {
		if err := clipboard.WriteAll(text); err != nil {
			h.fail(clipboardProblem("desktop.copy-failed", err))
			return
		}
		h.Post(ui.Event{Kind: ui.EventCopied, Text: text})
	}()
}

func (h *host) paste() {
	go func() {
		text, err := clipboard.ReadAll()
		if err != nil {
			h.fail(clipboardProblem("desktop.paste-failed", err))
			return
		}
		h.Post(ui.Event{Kind: ui.EventPaste, Text: text})
	}()
}

func clipboardProblem(key string, cause error) error {
	if clipboard.Unsupported {
		return problem.New("desktop.no-clipboard")
	}
	return problem.New(key, "cause", cause)
}

// drop opens the files.
func (h *host) drop(files fs.FS) {
	go func() {
		entries, err := fs.ReadDir(files, ".")
		switch {
		case err != nil:
			h.fail(problem.New("desktop.drop-failed", "cause", disk.Reason(err)))
		case len(entries) > ui.MaxFiles:
			h.fail(problem.New("import.many-files"))
		default:
			for _, entry := range entries {
				h.Post(h.read(entry.Name(), files.Open))
			}
		}
	}()
}
