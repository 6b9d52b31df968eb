package desktop

import (
	"os/exec"
	"path/filepath"
	"strings"
)

func appleScript(choice string, args ...string) []*exec.Cmd {
	script := "on run argv\nactivate\nreturn POSIX path of (" + choice + ")\nend run"
	return []*exec.Cmd{exec.Command("osascript", append([]string{"-e", script}, args...)...)}
}

func openDialog() []*exec.Cmd { return appleScript("choose file") }

func saveDialog(suggested string) []*exec.Cmd {
	return appleScript("choose file name default location (POSIX file (item 1 of argv)) default name (item 2 of argv)",
		filepath.Dir(suggested), filepath.Base(suggested))
}

// cancelled looks for AppleScript's number for Cancel, since osascript exits with 1 for any error.
func cancelled(exit *exec.ExitError) bool { return strings.Contains(string(exit.Stderr), "(-128)") }

// Language returns the name of the user's language, or "".
func Language() string {
	list, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output() // such as ("zh-Hans-CN", en)
	first, _, _ := strings.Cut(string(list), ",")
	return strings.Trim(first, "()\" \n")
}
