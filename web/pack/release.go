package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

func buildRelease(version, dist string) error {
	release := folder{}
	targets, err := os.ReadDir(filepath.Join(dist, "bin"))
	if err != nil {
		return err
	}
	for _, target := range targets {
		system := target.Name()
		a := newArchive("perceptronlab-" + version + "-" + strings.Replace(system, "darwin", "macos", 1))
		text, err := licences(strings.Replace(system, "-", "/", 1))
		a.add(licencesName, text, 0o644)
		if err := errors.Join(err, a.copy(filepath.Join(dist, "bin", system), "."), a.copyManual(".")); err != nil {
			return err
		}
		if err := a.save(release, !strings.HasPrefix(system, "windows")); err != nil {
			return err
		}
	}
	site := newArchive("perceptronlab-" + version + "-site")
	if err := errors.Join(site.copy(filepath.Join(dist, "web"), "."), site.save(release, false)); err != nil {
		return err
	}
	if release[oneFileName], err = os.ReadFile(filepath.Join(dist, oneFileName)); err != nil {
		return err
	}
	release["SHA256SUMS"] = checksums(release)
	fmt.Printf("%s", release["SHA256SUMS"])
	return release.replace(filepath.Join(dist, "release"))
}

// checksums returns what `sha256sum -c` reads.
func checksums(files folder) []byte {
	var list []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return list
}

// archive is files that unpack into one folder.
type archive struct {
	name  string
	files fstest.MapFS
}

func newArchive(name string) archive {
	a := archive{name, fstest.MapFS{}}
	a.add(".", nil, fs.ModeDir|0o755)
	return a
}

func (a archive) add(name string, data []byte, mode fs.FileMode) {
	a.files[path.Join(a.name, name)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: time.Now()}
}

// copy adds the files and folders of dir that match pattern.
func (a archive) copy(dir, pattern string) error {
	source := os.DirFS(dir)
	matches, err := fs.Glob(source, pattern)
	for _, match := range matches {
		err = errors.Join(err, fs.WalkDir(source, match, func(name string, _ fs.DirEntry, err error) error {
			info, statErr := fs.Stat(source, name)
			if err := errors.Join(err, statErr); err != nil {
				return err
			}
			var data []byte
			if !info.IsDir() {
				data, err = fs.ReadFile(source, name)
			}
			a.add(name, data, info.Mode())
			return err
		}))
	}
	if len(matches) == 0 {
		return fmt.Errorf("%s holds no %s", dir, pattern)
	}
	return err
}

// copyManual adds the pages and pictures of a checkout's manual.
func (a archive) copyManual(checkout string) (err error) {
	for _, pattern := range []string{"README*.md", "CHANGELOG.md", "LICENSE", "docs/*.md", "docs/pictures"} {
		err = errors.Join(err, a.copy(checkout, pattern))
	}
	return err
}

// save adds the archive to a folder, as .tar.gz or as .zip.
func (a archive) save(to folder, asTar bool) error {
	var out bytes.Buffer
	if asTar {
		compressed := gzip.NewWriter(&out)
		w := tar.NewWriter(compressed)
		err := errors.Join(w.AddFS(a.files), w.Close(), compressed.Close())
		to[a.name+".tar.gz"] = out.Bytes()
		return err
	}
	w := zip.NewWriter(&out)
	err := errors.Join(w.AddFS(a.files), w.Close())
	to[a.name+".zip"] = out.Bytes()
	return err
}
