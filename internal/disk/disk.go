// Package disk writes the user's files for the command line and the window, and words what goes wrong.
package disk

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"perceptronlab/sim/problem"
)

// Write makes a file, or replaces one that Check allows it to, so that a failure leaves whatever
// was there whole. A symbolic link stays, and the file that it leads to is written.
func Write(path string, data []byte, inputs []fs.FileInfo) error {
	if err := Create(path, data); !errors.Is(err, fs.ErrExist) {
		return err
	}
	if err := Check(path, kindOf(data), inputs); err != nil {
		return err
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return os.WriteFile(path, data, 0o666) // a link to nothing, a device or an empty file has nothing to lose
	}
	if kindOf(data) == Points {
		return checkSameTable(path, data)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return Replace(target, data)
}

// checkSameTable refuses to change a table of points, since the user's own can look just like an exported one.
func checkSameTable(path string, data []byte) error {
	old, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(old, data) {
		return problem.New("desktop.cause.table")
	}
	return err
}

// Create fails with fs.ErrExist if path is taken, and leaves nothing behind if it fails otherwise.
func Create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // the first failure is the one to report
	}
	return err
}

// Replace writes a file in one step. It keeps an old file's permissions, and makes a new one private.
func Replace(path string, data []byte) error {
	err := atomic.WriteFile(path, bytes.NewReader(data))
	if err == nil {
		return nil
	}
	// The cause comes only as text, after the name of a temporary file.
	text := err.Error()
	return errors.New(strings.TrimSpace(text[strings.LastIndex(text, ": ")+1:]))
}

// Reason strips the operation and the path from an error, for a message that names the file itself.
func Reason(err error) error {
	switch pathErr, ok := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, fs.ErrNotExist):
		return problem.New("desktop.cause.missing")
	case errors.Is(err, fs.ErrPermission):
		return problem.New("desktop.cause.permission")
	case ok:
		return pathErr.Err
	}
	return err
}
