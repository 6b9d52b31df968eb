//go:build !js

package desktop

import (
	"cmp"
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
		exit, failed := errors.AsType[*exec.ExitError](err)
		switch {
		case !failed:
			return strings.TrimRight(string(path), "\r\n"), err
		case cancelled(exit):
			return "", nil
		}
		complaint, _, _ := strings.Cut(strings.TrimSpace(string(exit.Stderr)), "\n")
		return "", errors.New(cmp.Or(strings.TrimSpace(complaint), exit.Error()))
	}
	return "", errNoDialog
}
