package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

type inbox chan ui.Event

func (in inbox) Post(e ui.Event) { in <- e }

func (inbox) SetFullscreen(bool) {}

// desk is a host with a home folder of its own, and no dialog until a test installs one.
type desk struct {
	*host
	t    *testing.T
	in   inbox
	home string
}

func newDesk(t *testing.T) *desk {
	d := &desk{t: t, in: make(inbox, 10), home: t.TempDir()}
	t.Setenv("HOME", d.home)
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("PATH", d.home)
	d.host = newHost(d.in)
	return d
}

func (d *desk) put(name, content string) string {
	path := filepath.Join(d.home, name)
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		d.t.Fatal(err)
	}
	return path
}

func (d *desk) get(name string) string {
	content, _ := os.ReadFile(filepath.Join(d.home, name))
	return string(content)
}

func (d *desk) dialog(script string) { d.put("zenity", "#!/bin/sh\n"+script) }

func (d *desk) next() ui.Event {
	select {
	case e := <-d.in:
		return e
	case <-time.After(20 * time.Second):
		d.t.Fatal("no event came")
		return ui.Event{}
	}
}

func wantFailure(t *testing.T, e ui.Event, key, mention string) {
	t.Helper()
	if e.Kind != ui.EventFailure || !problem.Is(e.Err, key) || !strings.Contains(e.Err.Error(), mention) {
		t.Errorf("got event %d with %v, want %s naming %q", e.Kind, e.Err, key, mention)
	}
}

func TestStoreKeepsTheLatestForNextTime(t *testing.T) {
	d := newDesk(t)
	const key = "../run"
	if d.Load(key) != nil {
		t.Error("something was stored already")
	}
	for i := range 100 {
		d.Store(key, fmt.Append(nil, i))
	}
	now, err := string(d.Load(key)), d.finish()
	files, _ := filepath.Glob(filepath.Join(d.home, ".config", "perceptronlab", "*.saved*"))
	if later := string(newHost(d.in).Load(key)); now != "99" || later != "99" || err != nil || len(files) != 1 {
		t.Errorf("loaded %q and later %q, from %v: %v", now, later, files, err)
	}
}

func TestWindowsThatWriteAtTheSameInstantLoseNothing(t *testing.T) {
	newDesk(t)
	news := make(inbox, 1000)
	windows := []*host{newHost(news), newHost(news), newHost(news)}
	var writers sync.WaitGroup
	for i, w := range windows {
		writers.Go(func() {
			for n := range 40 {
				w.Update("list", func(old []byte) map[string][]byte {
					return map[string][]byte{"list": fmt.Append(slices.Clip(old), i)}
				})
				if n%8 == 0 {
					w.refresh()
				}
			}
			w.busy.Wait()
		})
	}
	writers.Wait()
	for _, w := range windows {
		w.refresh()
		if list := string(w.Load("list")); len(list) != 120 || strings.Count(list, "0") != 40 || strings.Count(list, "1") != 40 {
			t.Errorf("a window has %q", list)
		}
	}
	if len(news) == 0 || (<-news).Kind != ui.EventStored {
		t.Error("no window was told")
	}
}

func TestUpdateWritesAndRemovesOtherKeys(t *testing.T) {
	d := newDesk(t)
	d.Store("large-old", []byte("a"))
	d.Update("index", func([]byte) map[string][]byte {
		return map[string][]byte{"index": []byte("b"), "copy": []byte("c"), "large-old": nil, "large-never": nil}
	})
	err, later := d.finish(), newHost(d.in)
	if got := fmt.Sprintf("%s,%s,%s", later.Load("large-old"), later.Load("index"), later.Load("copy")); got != ",b,c" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestStoreFailureIsToldOnceAndAtTheEnd(t *testing.T) {
	d := newDesk(t)
	d.put(".config", "a file where the folder should be")
	d.Store("run", []byte("a"))
	wantFailure(t, d.next(), "desktop.store-failed", "not a directory")
	d.Store("run", []byte("b"))
	if err := d.finish(); err == nil || len(d.in) > 0 || string(d.Load("run")) != "b" {
		t.Errorf("ended with %v and %d more events", err, len(d.in))
	}
}

func TestReadFileNamesWhatIsWrong(t *testing.T) {
	d := newDesk(t)
	large := d.put("large.csv", "")
	if err := os.Truncate(large, dataset.MaxBytes); err != nil {
		t.Fatal(err)
	}
	if e := d.readFile(large); e.Data.Len() != dataset.MaxBytes || e.Text != "large.csv" {
		t.Errorf("a file at the limit gave %d bytes and %v", e.Data.Len(), e.Err)
	}
	if err := os.Truncate(large, dataset.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	wantFailure(t, d.readFile(large), "desktop.too-large", "128 MB")
	saved := d.put("large.run", "")
	if err := os.Truncate(saved, dataset.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	if e := d.readFile(saved); e.Err != nil || ui.FileLimit(saved) != run.MaxSavedBytes {
		t.Errorf("a saved run larger than any table gave %v", e.Err)
	}
	wantFailure(t, d.readFile(d.home), "desktop.folder", filepath.Base(d.home))
	wantFailure(t, d.readFile(filepath.Join(d.home, "gone.csv")), "desktop.read-failed", "no such file")
}

func TestPickedAndDroppedFilesArrive(t *testing.T) {
	d := newDesk(t)
	d.PickFile()
	wantFailure(t, d.next(), "desktop.no-dialog", "zenity")
	d.dialog("exit 3")
	d.PickFile()
	wantFailure(t, d.next(), "desktop.dialog-failed", "3")
	d.dialog("echo 'Gtk-WARNING: cannot open display: :7' >&2; exit 1")
	d.PickFile()
	wantFailure(t, d.next(), "desktop.dialog-failed", "cannot open display")

	d.dialog("echo '" + d.put("我的 data.csv", "1,2") + "'")
	d.PickFile()
	d.drop(fstest.MapFS{"我的 data.csv": {Data: []byte("1,2")}})
	for range 2 {
		if e := d.next(); e.Kind != ui.EventFile || e.Text != "我的 data.csv" || string(ui.Whole(e.Data)) != "1,2" {
			t.Errorf("got %+v", e)
		}
	}
}

func TestCancelledDialogIsNoFailure(t *testing.T) {
	newDesk(t).dialog("echo 'Gtk-Message: mapped without a transient parent' >&2; exit 1")
	if path, err := ask(openDialog()); path != "" || err != nil {
		t.Errorf("got %q, %v", path, err)
	}
}

func TestSavingWithNoDialogOverwritesNothing(t *testing.T) {
	d := newDesk(t)
	if err := os.Mkdir(filepath.Join(d.home, "Downloads"), 0o700); err != nil {
		t.Fatal(err)
	}
	names := []string{"Downloads/plot.png", "Downloads/plot (2).png", "Downloads/plot (3).png"}
	for _, name := range names {
		d.SaveFile("plot.png", ui.Bytes(name))
		if e := d.next(); e.Kind != ui.EventSaved || e.Text != filepath.Join(d.home, name) {
			t.Errorf("got %+v, want %s", e, name)
		}
	}
	for _, name := range names {
		if d.get(name) != name {
			t.Errorf("%s holds %q", name, d.get(name))
		}
	}
}

func TestSavingGoesWhereTheDialogSays(t *testing.T) {
	d := newDesk(t)
	d.dialog("echo " + d.put("chosen.gif", "GIF89a old"))
	d.SaveFile("plot.gif", ui.Bytes("GIF89a new"))
	if e := d.next(); e.Kind != ui.EventSaved || d.get("chosen.gif") != "GIF89a new" {
		t.Errorf("got %+v, and the file holds %q", e, d.get("chosen.gif"))
	}
	d.dialog("echo $HOME/gone/points.csv")
	d.SaveFile("points.csv", ui.Bytes("new"))
	wantFailure(t, d.next(), "desktop.save-failed", "no such file or folder")
}

func TestSavingSparesWhatWasOpenedAndOtherKinds(t *testing.T) {
	d := newDesk(t)
	const table = "\"x\",\"y\"\n1,2\n"
	d.readFile(d.put("picked.csv", table))
	d.put("a dropped.csv", table)
	d.drop(os.DirFS(d.home))
	d.next() // an event for each file in the folder
	d.next()
	d.put("notes.txt", "mine")
	for name, cause := range map[string]string{"picked.csv": "made from", "a dropped.csv": "made from", "notes.txt": "another kind"} {
		before := d.get(name)
		d.dialog("echo $HOME/" + name)
		d.SaveFile("points.csv", ui.Bytes(table+"3,4\n"))
		wantFailure(t, d.next(), "desktop.save-failed", cause)
		if d.get(name) != before {
			t.Errorf("%s now holds %q", name, d.get(name))
		}
	}
}
