//go:build system && linux

// Package xvfb gives a test a display of its own, on which it can click, type and look.
package xvfb

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Display is an X server with no window manager. It ends with the test.
type Display struct {
	Home string // the home folder of the programs that run on it

	t    *testing.T
	name string
}

// Start starts a display of the given size in pixels, with scale pixels to a CSS pixel.
func Start(t *testing.T, width, height int, scale float64) *Display {
	t.Helper()
	d := &Display{t: t, Home: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.Home,
		"-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	d.must(err)
	d.Launch(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.name = ":" + strings.TrimSpace(number)
	if scale != 1 {
		d.Run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprintf("Xft.dpi:\t%v", 96*scale))
	}
	return d
}

func (d *Display) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// Command prepares a program for this display, in English and with a home folder of its own.
func (d *Display) Command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = []string{"DISPLAY=" + d.name, "HOME=" + d.Home, "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}
	command.Stderr = os.Stderr
	return command
}

// Launch starts a program, and stops it when the test ends.
func (d *Display) Launch(command *exec.Cmd) {
	d.t.Helper()
	d.must(command.Start())
	d.t.Cleanup(func() {
		if command.Process.Signal(syscall.SIGTERM) == nil {
			defer time.AfterFunc(5*time.Second, func() { _ = command.Process.Kill() }).Stop()
			_ = command.Wait() // it was told to end
		}
	})
}

// Run runs a program to its end, and returns what it printed.
func (d *Display) Run(name string, args ...string) string {
	d.t.Helper()
	out, err := d.Command(name, args...).Output()
	if err != nil {
		d.t.Fatalf("%s %q: %v", name, args, err)
	}
	return string(out)
}

// Do runs xdotool with the words of a formatted line.
func (d *Display) Do(format string, args ...any) string {
	d.t.Helper()
	return d.Run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

// Window waits for the window whose title matches a pattern, and returns its id and where it is.
func (d *Display) Window(title string) (id string, bounds image.Rectangle) {
	d.t.Helper()
	d.Await(func() error {
		out, err := d.Command("xdotool", "search", "--onlyvisible", "--name", title, "getwindowgeometry", "--shell").Output()
		if err == nil {
			var size image.Point
			_, err = fmt.Sscanf(string(out), "WINDOW=%s\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &bounds.Min.X, &bounds.Min.Y, &size.X, &size.Y)
			bounds.Max = bounds.Min.Add(size)
		}
		if err != nil {
			return fmt.Errorf("no window named %q: %w", title, err)
		}
		return nil
	})
	return id, bounds
}

// Await fails the test if check does not come to return nil.
func (d *Display) Await(check func() error) {
	d.t.Helper()
	err := check()
	for start := time.Now(); err != nil && time.Since(start) < 90*time.Second; err = check() {
		time.Sleep(50 * time.Millisecond)
	}
	d.must(err)
}

// Shot returns part of the display, as a picture that starts at (0, 0).
func (d *Display) Shot(area image.Rectangle) *image.RGBA {
	d.t.Helper()
	dump, err := os.ReadFile(filepath.Join(d.Home, "Xvfb_screen0"))
	d.must(err)
	var header [25]uint32 // of an XWD file
	d.must(binary.Read(bytes.NewReader(dump), binary.BigEndian, &header))
	const size, stride, colours, bytesPerColour = 0, 12, 19, 12
	pixels := dump[header[size]+bytesPerColour*header[colours]:]
	shot := image.NewRGBA(area.Sub(area.Min))
	for y := range area.Dy() {
		for x := range area.Dx() {
			bgr := pixels[(area.Min.Y+y)*int(header[stride])+4*(area.Min.X+x):]
			copy(shot.Pix[shot.PixOffset(x, y):], []byte{bgr[2], bgr[1], bgr[0], 255})
		}
	}
	return shot
}
