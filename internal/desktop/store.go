//go:build !js

package desktop

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"perceptronlab/internal/disk"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
)

// watchInterval is how often a window looks for what other windows have stored.
const watchInterval = 500 * time.Millisecond

// store keeps each key in a file of the user's configuration folder, which all windows share.
type store struct {
	ui.InMemory
	post func(ui.Event)
	tab  []byte
	busy sync.WaitGroup

	working sync.Mutex             // held by whichever goroutine is using the folder
	failure error                  // of the last write
	read    map[string]fs.FileInfo // each file as it was when reread last read it

	mutex   sync.Mutex
	values  map[string][]byte // each small key in use, with the waiting writes made
	waiting []*write
}

// write is a call of Update, or of Store if it has no change.
type write struct {
	key    string
	data   []byte
	change func(old []byte) map[string][]byte
}

func (w *write) applied(old []byte) []byte {
	if w.change == nil {
		return w.data
	}
	if data, written := w.change(old)[w.key]; written {
		return data
	}
	return old
}

func newStore(post func(ui.Event)) *store {
	return &store{post: post, read: map[string]fs.FileInfo{}, values: map[string][]byte{}}
}

func storeFolder() (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(folder, "perceptronlab"), nil
}

func storePath(folder, key string) string {
	return filepath.Join(folder, url.QueryEscape(key)+".saved")
}

// readKey returns nil, and no error, if there is no such file.
func readKey(key string) ([]byte, error) {
	folder, err := storeFolder()
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(storePath(folder, key))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (s *store) LoadTab() []byte { return s.tab }

func (s *store) StoreTab(data []byte) { s.tab = data }

func (s *store) Load(key string) []byte {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.value(key)
}

func (s *store) LoadLarge(key string, done func(ui.Blob)) { done(ui.Bytes(s.Load(key))) }

func (s *store) StoreLarge(key string, data ui.Blob) { s.Store(key, ui.Whole(data)) }

// value needs the mutex held.
func (s *store) value(key string) []byte {
	if data, known := s.values[key]; known {
		return data
	}
	data, _ := readKey(key) // a write to it will say what is wrong
	return s.take(key, data)
}

// take returns what a key's file holds, with the waiting writes made. It needs the mutex held.
func (s *store) take(key string, data []byte) []byte {
	for _, w := range s.waiting {
		if w.key == key {
			data = w.applied(data)
		}
	}
	if !strings.HasPrefix(key, ui.LargePrefix) {
		s.values[key] = data
	}
	return data
}

func (s *store) Store(key string, data []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting = slices.DeleteFunc(s.waiting, func(w *write) bool { return w.key == key })
	s.take(key, data)
	s.queue(&write{key: key, data: data})
}

func (s *store) Update(key string, change func(old []byte) map[string][]byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	w := &write{key: key, change: change}
	s.values[key] = w.applied(s.value(key))
	s.queue(w)
}

func (s *store) queue(w *write) {
	s.waiting = append(s.waiting, w)
	s.busy.Go(s.writeNext)
}

// writeNext makes the oldest of the waiting writes.
func (s *store) writeNext() {
	s.working.Lock()
	defer s.working.Unlock()
	s.mutex.Lock()
	if len(s.waiting) == 0 {
		s.mutex.Unlock()
		return
	}
	w := s.waiting[0]
	s.mutex.Unlock()

	folder, err := storeFolder()
	if err == nil {
		err = inTurn(folder, func() error { return w.commit(folder) })
	}
	s.mutex.Lock()
	s.waiting = slices.DeleteFunc(s.waiting, func(other *write) bool { return other == w })
	s.mutex.Unlock()
	if err != nil {
		err = problem.New("desktop.store-failed", "folder", folder, "cause", disk.Reason(err))
		if s.failure == nil { // once is enough
			s.post(failure(err))
		}
	}
	s.failure = err
}

// inTurn does something while no other window uses the folder.
func inTurn(folder string, do func() error) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	return do()
}

// commit writes the key itself last, so that it stays as it was unless the rest has been done.
func (w *write) commit(folder string) error {
	if w.change == nil {
		return disk.Replace(storePath(folder, w.key), w.data)
	}
	old, err := readKey(w.key)
	if err != nil {
		return err
	}
	writes := w.change(old)
	for key, data := range writes {
		switch {
		case key == w.key:
		case data == nil:
			err = os.RemoveAll(storePath(folder, key))
		default:
			err = disk.Replace(storePath(folder, key), data)
		}
		if err != nil {
			return err
		}
	}
	if data := writes[w.key]; data != nil && !bytes.Equal(data, old) {
		return disk.Replace(storePath(folder, w.key), data)
	}
	return nil
}

// watch tells the program what other windows store, until stop is closed.
func (s *store) watch(stop <-chan struct{}) {
	for ticks := time.Tick(watchInterval); ; {
		select {
		case <-stop:
			return
		case <-ticks:
			s.refresh()
		}
	}
}

func (s *store) refresh() {
	s.working.Lock()
	defer s.working.Unlock()
	s.mutex.Lock()
	keys := slices.Collect(maps.Keys(s.values))
	s.mutex.Unlock()
	changed := false
	for _, key := range keys {
		changed = s.reread(key) || changed
	}
	if changed {
		s.post(ui.Event{Kind: ui.EventStored})
	}
}

// reread reads a key's file if it is another than last time, and reports whether Load has changed.
func (s *store) reread(key string) bool {
	folder, err := storeFolder()
	if err != nil {
		return false
	}
	info, err := os.Stat(storePath(folder, key))
	if was := s.read[key]; err != nil || was != nil && os.SameFile(was, info) && was.ModTime().Equal(info.ModTime()) && was.Size() == info.Size() {
		return false
	}
	var data []byte
	err = inTurn(folder, func() (err error) { // Windows cannot replace a file that is being read
		data, err = readKey(key)
		return err
	})
	if err != nil {
		return false
	}
	s.read[key] = info
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := s.values[key]
	return !bytes.Equal(before, s.take(key, data))
}

// flush waits for the disk, and returns the last write's failure.
func (s *store) flush() error {
	s.busy.Wait()
	return s.failure
}
