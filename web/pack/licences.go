package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const licencesName = "LICENSES.txt"

// licences returns the licence of everything in the program for a target such as "linux/amd64":
// this project, its fonts and data, Go, and each module.
func licences(target string) ([]byte, error) {
	goos, goarch, _ := strings.Cut(target, "/")
	listed, err := goOutput([]string{"GOOS=" + goos, "GOARCH=" + goarch}, "list", "-deps", "-f",
		`{{if .Standard}}Go|{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}|{{.Module.Dir}}{{end}}`, ".")
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{"Fonts": "assets/fonts", "Iris data": "sim/dataset/iris", "MNIST digits": "sim/dataset/digits"}
	if hasXZ() {
		dirs["xz-decompress"] = "web/pack/xz-decompress" // its package has no file for the licence
	}
	for line := range strings.Lines(listed) {
		if name, dir, ok := strings.Cut(strings.TrimSpace(line), "|"); ok {
			dirs[name] = dir
		}
	}
	var text bytes.Buffer
	if err := writeLicence(&text, "Perceptron Lab", "."); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		if err := writeLicence(&text, name, dirs[name]); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

func writeLicence(out *bytes.Buffer, name, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	start := out.Len()
	for _, entry := range entries {
		named := func(prefix string) bool { return strings.HasPrefix(entry.Name(), prefix) }
		if !slices.ContainsFunc([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, named) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "==== %s: %s ====\n\n%s\n\n", name, entry.Name(), bytes.TrimSpace(text))
	}
	if out.Len() == start {
		return fmt.Errorf("%s has no licence file in %s", name, dir)
	}
	return nil
}
