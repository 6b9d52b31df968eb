//go:build unix && !darwin

package desktop

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
)

func openDialog() []*exec.Cmd {
	return []*exec.Cmd{exec.Command("zenity", "--file-selection"), exec.Command("kdialog", "--getopenfilename")}
}

func saveDialog(suggested string) []*exec.Cmd {
	return []*exec.Cmd{
		exec.Command("zenity", "--file-selection", "--save", "--confirm-overwrite", "--filename="+suggested),
		exec.Command("kdialog", "--getsavefilename", suggested),
	}
}

// cancelled tells Cancel from a failure. GTK exits with 1 for both, and prints harmless warnings too.
func cancelled(exit *exec.ExitError) bool {
	return exit.ExitCode() == 1 && !bytes.Contains(exit.Stderr, []byte("open display"))
}

// Language returns the name of the user's language, or "".
func Language() string {
	return cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
}
