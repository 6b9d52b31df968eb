//go:build !js

package desktop

import (
	"errors"
	"os/exec"
	"strings"
)

var errNoDialog = errors.New("no program for file dialogs is installed")

// ask runs the first dialog that is installed, and returns the path that it prints, or "" if
// the user cancelled. Names reach a dialog as arguments or variables, never as part of a script.
func ask(dialogs []*exec.Cmd) (string, error) {
	for _, dialog := range dialogs {
		if dialog.Err != nil {
			continue
		}
		path, err := dialog.Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return "", nil
		}
		return strings.TrimRight(string(path), "\r\n"), err
	}
	return "", errNoDialog
}
