// Command pack builds the static site and the release archives. build.sh runs it from the top of the
// repository:
//
//	pack slim GO.MOD DIST      writes DIST/slim/go.mod, with which the wasm is built
//	pack tune WASM OUT         writes the wasm smaller and quicker
//	pack site WASM DIST        writes DIST/web and DIST/perceptronlab.html
//	pack release VERSION DIST  archives those, and the programs in DIST/bin, into DIST/release
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"perceptronlab/web/pack/tune"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func(argument, dist string) error{
		"slim": buildSlim, "tune": writeTuned, "site": buildSite, "release": buildRelease,
	}
	if len(os.Args) != 4 || commands[os.Args[1]] == nil {
		log.Fatal("usage: pack slim GO.MOD DIST | pack tune WASM OUT | pack site WASM DIST | pack release VERSION DIST")
	}
	if err := commands[os.Args[1]](os.Args[2], os.Args[3]); err != nil {
		log.Fatal("pack: ", err)
	}
}

func writeTuned(wasmPath, out string) error {
	program, err := os.ReadFile(wasmPath)
	if err == nil {
		program, err = tune.Program(program)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(out, program, 0o644)
}

// folder is files by name.
type folder map[string][]byte

// addByContent adds a file with its hash in its name, so that it can be cached for ever.
func (f folder) addByContent(name string, data []byte) string {
	ext := path.Ext(name)
	name = strings.TrimSuffix(name, ext) + "." + shortHash(data) + ext
	f[name] = data
	return name
}

// replace makes dir hold these files and no others.
func (f folder) replace(dir string) error {
	err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o755))
	for name, data := range f {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return err
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:5])
}

// goOutput runs the go command with env added to its environment.
func goOutput(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
