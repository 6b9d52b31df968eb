package cli

import (
	"bytes"
	"context"
	"image"
	_ "image/gif"
	_ "image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func rendered(t *testing.T, stdin, name string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	o := invoke(stdin, append([]string{"render", "-o", path}, args...)...)
	file, err := os.ReadFile(path)
	if err != nil || o.status != exitDone {
		t.Fatalf("render %v: status %d: %s", args, o.status, o.errOut)
	}
	return file
}

func TestRenderMakesTheFormatAndSizeAskedFor(t *testing.T) {
	for _, c := range []struct {
		name, args    string
		width, height int
	}{
		{"a.png", "--data textbook", 1920, 1080},
		{"a.PNG", "--data xor --model mlp --figure network --size 701x333", 701, 333},
		{"a.png", "--data digits --step 3 --size 600x400", 600, 400},
		{"a.png", "--whole --size 1000x333", 1000, 333},
		{"a.png", "--whole --size 400x1600 --data and --screen gates", 400, 1600},
		{"a.gif", "--data textbook --size 320x200 --whole --present", 320, 200},
		{"a.gif", "--data textbook --size 320x200 --figure update --speed explain", 320, 200},
		{"a.gif", "--model svm --size 200x200", 200, 200},
		{"a.png", "--data digits --hidden 8 --step 9 --size 640x400", 640, 400},
	} {
		config, format, err := image.DecodeConfig(bytes.NewReader(rendered(t, "", c.name, strings.Fields(c.args)...)))
		if err != nil || config.Width != c.width || config.Height != c.height || !strings.EqualFold("a."+format, c.name) {
			t.Errorf("%s: a %s of %d × %d, %v", c.args, format, config.Width, config.Height, err)
		}
	}
}

func TestRenderFollowsTheViewSettings(t *testing.T) {
	svg := string(rendered(t, "a,b,<c>,y\n1,2,1,0\n2,1,3,1\n", "a.svg", "-", "--step", "1", "--axes", "3,1", "--lang", "zh", "--theme", "dark"))
	for _, want := range []string{"&lt;c&gt;", "第 1 次更新", "#191f2b"} {
		if !strings.Contains(svg, want) {
			t.Errorf("%q is not in the picture", want)
		}
	}
}

func TestRenderRefusalsLeaveTheOldFile(t *testing.T) {
	const old = "\x89PNG\r\n\x1a\n"
	path := tempFile(t, "a.png", old)
	for args, want := range map[string]outcome{
		"--figure network":  {status: exitBadInput, errOut: "It has: plot, update"},
		"--size 9000x9000":  {status: exitBadInput, errOut: "8192"},
		"--size big":        {status: exitBadInput, errOut: "1280x720"},
		"-o a.jpg":          {status: exitBadUsage, errOut: ".png, .svg or .gif"},
		"-o /no/such/a.svg": {status: exitBadInput, errOut: "/no/such/a.svg"},
	} {
		if o := invoke("", append([]string{"render", "-o", path}, strings.Fields(args)...)...); o.status != want.status || !strings.Contains(o.errOut, want.errOut) {
			t.Errorf("%s: status %d: %s", args, o.status, o.errOut)
		}
	}
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	if o := invokeWith(interrupted, strings.NewReader(""), "render", "-o", path); o.status != exitInterrupted {
		t.Errorf("after Ctrl-C the status is %d", o.status)
	}
	if file, _ := os.ReadFile(path); string(file) != old {
		t.Error("the old file is gone")
	}
}

func TestWindowTakesStandardInput(t *testing.T) {
	if o := invoke("", "-"); o.opened != "-|" {
		t.Errorf("opened %q: %s", o.opened, o.errOut)
	}
}
