//go:build !js

package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"perceptronlab/internal/disk"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
)

// readFile returns the file as an EventFile, or an EventFailure that says why not. The path "-" is
// standard input.
func (h *host) readFile(path string) ui.Event {
	if path == "-" {
		return h.read("stdin", func(string) (fs.File, error) { return os.Stdin, nil })
	}
	return h.read(path, func(path string) (fs.File, error) { return os.Open(path) })
}

func (h *host) read(path string, open func(string) (fs.File, error)) ui.Event {
	name, limit := filepath.Base(path), ui.FileLimit(path)
	unreadable := func(err error) ui.Event {
		return failure(problem.New("desktop.read-failed", "name", name, "cause", disk.Reason(err)))
	}
	tooLarge := failure(problem.New("desktop.too-large", "name", name, "limit", limit>>20))
	file, err := open(path)
	if err != nil {
		return unreadable(err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return unreadable(err)
	case info.IsDir():
		return failure(problem.New("desktop.folder", "name", name))
	case info.Size() > int64(limit):
		return tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return unreadable(err)
	}
	if data.Len() > limit { // a pipe has no size to go by
		return tooLarge
	}
	h.opening.Lock()
	defer h.opening.Unlock()
	h.opened = append(h.opened, info)
	return ui.Event{Kind: ui.EventFile, Text: name, Data: ui.Bytes(data.Bytes())}
}

func (h *host) inputs() []fs.FileInfo {
	h.opening.Lock()
	defer h.opening.Unlock()
	return h.opened
}

func (h *host) PickFile() {
	if h.picking.Swap(true) {
		return // one dialog is enough
	}
	go func() {
		path, err := ask(openDialog())
		h.picking.Store(false)
		switch {
		case errors.Is(err, errNoDialog):
			h.fail(problem.New("desktop.no-dialog"))
		case err != nil:
			h.fail(problem.New("desktop.dialog-failed", "cause", err))
		case path != "":
			h.Post(h.readFile(path))
		}
	}()
}

func (h *host) SaveFile(name string, file ui.Blob) {
	suggested := filepath.Join(downloads(), filepath.Base(name))
	data := ui.Whole(file)
	go func() {
		path, err := ask(saveDialog(suggested))
		h.writing.RLock()
		defer h.writing.RUnlock()
		switch {
		case err != nil: // with no working dialog the file is still not lost
			path, err = saveBeside(suggested, data)
		case path == "":
			return
		default:
			err = disk.Write(path, data, h.inputs())
		}
		if err != nil {
			h.fail(problem.New("desktop.save-failed", "path", path, "cause", disk.Reason(err)))
			return
		}
		h.Post(ui.Event{Kind: ui.EventSaved, Text: path})
	}()
}

// downloads returns the folder in which a user would look for a saved file.
func downloads() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	for _, name := range []string{"Downloads", "下载"} {
		if info, err := os.Stat(filepath.Join(home, name)); err == nil && info.IsDir() {
			return filepath.Join(home, name)
		}
	}
	return home
}

// saveBeside numbers the name until it is free, as a browser does.
func saveBeside(suggested string, data []byte) (path string, err error) {
	path, extension := suggested, filepath.Ext(suggested)
	for n := 2; ; n++ {
		if err := disk.Create(path, data); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(suggested, extension), n, extension)
	}
}
