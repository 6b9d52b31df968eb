package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"perceptronlab/sim/problem"
)

// Check returns why Write would refuse any file of this kind at path, or nil. It changes nothing, so it
// can come before long work. The inputs are the files that the data is made from.
func Check(path string, kind Kind, inputs []fs.FileInfo) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return checkFolder(path)
	case err != nil:
		return err
	case info.IsDir():
		return problem.New("desktop.cause.folder")
	case !info.Mode().IsRegular(): // such as /dev/stdout
		return nil
	case slices.ContainsFunc(inputs, func(input fs.FileInfo) bool { return os.SameFile(input, info) }):
		return problem.New("desktop.cause.input")
	case info.Mode().Perm()&0o200 == 0: // which the system would let an administrator ignore
		return problem.New("desktop.cause.read-only")
	}
	return checkContents(path, kind)
}

// checkFolder tries making a file beside path, since no system's permissions can be read portably.
func checkFolder(path string) error {
	folder, _ := filepath.Split(path) // not Dir, whose tidying of ".." takes no account of links
	file, err := os.CreateTemp(folder+".", ".perceptronlab")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func checkContents(path string, kind Kind) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headBytes))
	if err != nil || len(head) == 0 {
		return err
	}
	if kind == Other || kindOf(head) != kind {
		return problem.New("desktop.cause.other-kind")
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return checkFolder(target)
}
