package lab_test

import (
	"os"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/testenv"
)

// released returns a device that holds the files of a folder, each named as on the desktop.
func released(t *testing.T, folder string) *apptest.Host {
	files, err := os.ReadDir("testdata/" + folder)
	if err != nil {
		t.Fatal(err)
	}
	host := apptest.NewHost()
	for _, file := range files {
		host.Stored[strings.TrimSuffix(file.Name(), ".saved")] = testenv.Released(t, folder+"/"+file.Name())
	}
	return host
}

// Both folders hold this run: 60,000 points, with b set to 5 at step 3.
func expectTheTable(t *testing.T, d *apptest.Driver) {
	t.Helper()
	if m := d.Moment(); m.Checksum() != "23e8e5fffe2685e1" || m.Step() != 3 || m.Points().Len() != 60_000 {
		t.Errorf("got %s", d.State())
	}
}

func TestWhatVersion1StoredOpensWhole(t *testing.T) {
	expectTheTable(t, apptest.StartOn(t, released(t, "v1"), "local=2237938298&v=1&step=3&end", 1440, 900))
	apptest.StartOn(t, released(t, "v1"), "local=2&v=1&step=3&end", 1440, 900).Sees("no longer holds it")

	d := apptest.StartOn(t, released(t, "v1"), "lesson=1", 1440, 900)
	for _, link := range []string{"screen=drill", "screen=gates"} { // as it was, and as it is stored again
		d.Save()
		d = apptest.StartOn(t, d.Host.NewTab(), link, 1440, 900)
		d.Click("screen.perceptron")
		expectTheTable(t, d)
	}
}

func TestRunsStoredInPartsOpenWhole(t *testing.T) {
	d := apptest.StartOn(t, released(t, "v2"), "", 1440, 900)
	expectTheTable(t, d)

	d = apptest.StartOn(t, released(t, "v2"), "screen=lessons", 1440, 900)
	d.Click("screen.perceptron")
	expectTheTable(t, d)
	d.Click("screen.network")
	if m := d.Moment(); m.Settings().Get("hidden") != "3" || m.Step() != 2 {
		t.Errorf("the network is %s", d.State())
	}

	d = apptest.StartOn(t, released(t, "v2"), "step=0", 1440, 900)
	d.Click("more-data", "recent")
	d.Sees("y from a, b", "Network 2–3–1", "Blobs", "300 edits")
	d.Click("recent.3")
	if edits := d.Moment().Script().Edits(); len(edits) != 300 {
		t.Errorf("%d edits", len(edits))
	}
}
