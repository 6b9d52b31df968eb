package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/windows"
)

func formsDialog(class, settings string, variables ...string) []*exec.Cmd {
	dialog := exec.Command("powershell", "-NoProfile", "-STA", "-Command",
		"$ErrorActionPreference = 'Stop'; "+ // or a failure would look like Cancel
			"Add-Type -AssemblyName System.Windows.Forms; [Console]::OutputEncoding = New-Object Text.UTF8Encoding $false; "+
			"$d = New-Object Windows.Forms."+class+"; "+settings+
			"if ($d.ShowDialog((New-Object Windows.Forms.Form -Property @{TopMost = $true})) -eq 'OK') { [Console]::Write($d.FileName) }")
	dialog.Env = append(os.Environ(), variables...)
	dialog.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return []*exec.Cmd{dialog}
}

func openDialog() []*exec.Cmd { return formsDialog("OpenFileDialog", "") }

func saveDialog(suggested string) []*exec.Cmd {
	return formsDialog("SaveFileDialog",
		"$d.InitialDirectory = $env:SAVE_FOLDER; $d.FileName = $env:SAVE_NAME; $d.DefaultExt = $env:SAVE_EXTENSION; ",
		"SAVE_FOLDER="+filepath.Dir(suggested), "SAVE_NAME="+filepath.Base(suggested), "SAVE_EXTENSION="+filepath.Ext(suggested))
}

// cancelled is false, since after Cancel the script succeeds and prints nothing.
func cancelled(*exec.ExitError) bool { return false }

// Language returns the name of the user's language, or "".
func Language() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	return names[0]
}
