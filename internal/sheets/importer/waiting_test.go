package importer_test

import (
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
)

func TestAFileNeverLandsOnAScreenOpenedWhileItWaits(t *testing.T) {
	for name, content := range map[string]string{"t.csv": "a,b,y\n1,2,no\n7,9,yes\n", "w.json": `{"W":[[[5],[7]]],"b":[[3]]}`} {
		for tasks := range 6 { // that the file is ahead by
			d := apptest.Start(t, "lesson=2.1")
			want := d.Moment().Script()
			d.WhileWaiting(func() {
				d.Handle(ui.Event{Kind: ui.EventFile, Text: name, Data: ui.Bytes(content)})
				goBack := func() { d.Lab.Show(lab.LessonsScreen) }
				for range tasks {
					then := goBack
					goBack = func() { d.Work.AfterTasks(then) }
				}
				goBack()
			})
			if m := d.Moment(); m.Screen() == lab.LessonsScreen && !m.Script().Equal(want) {
				t.Errorf("%s, %d tasks ahead, has replaced the lesson's run", name, tasks)
			}
		}
	}
}
