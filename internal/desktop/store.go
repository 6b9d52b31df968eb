//go:build !js

package desktop

import (
	"bytes"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"perceptronlab/internal/disk"
	"perceptronlab/sim/problem"
)

// store keeps each key in a file of the user's configuration folder.
type store struct {
	fail func(error)
	busy sync.WaitGroup

	writing sync.Mutex // held while writing
	failure error      // of the last write

	mutex  sync.Mutex
	latest map[string][]byte
	dirty  map[string]bool
}

func newStore(fail func(error)) *store {
	return &store{fail: fail, latest: map[string][]byte{}, dirty: map[string]bool{}}
}

func storePath(key string) (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "perceptronlab", url.QueryEscape(key)+".saved"), err
}

func (s *store) Load(key string) []byte {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if data, ok := s.latest[key]; ok {
		return bytes.Clone(data)
	}
	path, err := storePath(key)
	if err != nil {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	return data
}

func (s *store) Store(key string, data []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.latest[key] = bytes.Clone(data)
	if !s.dirty[key] {
		s.dirty[key] = true
		s.busy.Go(func() { s.write(key) })
	}
}

// write saves whatever is the latest under key by the time the disk is free.
func (s *store) write(key string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mutex.Lock()
	data := s.latest[key]
	s.dirty[key] = false
	s.mutex.Unlock()

	path, err := storePath(key)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		err = disk.Replace(path, data)
	}
	if err != nil {
		err = problem.New("desktop.store-failed", "folder", filepath.Dir(path), "cause", disk.Reason(err))
		if s.failure == nil { // once is enough
			s.fail(err)
		}
	}
	s.failure = err
}

// flush waits for the disk, and returns the last write's failure.
func (s *store) flush() error {
	s.busy.Wait()
	return s.failure
}
