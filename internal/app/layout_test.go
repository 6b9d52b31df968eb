package app_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
)

// everyScreen lists a link for each screen and figure, and then any steps as Driver.Perform takes them.
var everyScreen = []string{
	"screen=lessons", "lesson=2.3", "lesson=8.2 lesson.hint lesson.hint", "lesson=10.6", "lesson=14.3 lesson.option.1", "lesson=15.2", "lesson=6.3&embed=true",
	"card=overflow cards.reveal cards.follow-up", "card=code-mlp cards.reveal", "data=three&hidden=8,4&norm=batch&step=5&figure=shapes",
	"data=three&model=mlp&step=5&figure=softmax", "data=moons&hidden=4,4,4,4&optimizer=adam&step=5&figure=step",
	"question=shapes.1 drill.give-up", "question=normalise.77 drill.give-up",
	"exercise=dual write.hint", "exercise=softmax write.line.P=np.exp(Z) write.line.db=dZ settle", "lesson=14.7",
	"screen=drill", "screen=drill key:Enter", "screen=drill drill.mode.plan", "screen=drill drill.mode.mock",
	"screen=drill drill.mode.mock mock.start mock.answered mock.compare", "screen=drill drill.mode.mock mock.start mock.answered mock.compare mock.missed drill.next drill.give-up",
	"step=9 header:share", "step=9 header:share share.enlarge", "step=9 header:share share.tab.embed",
	"step=9 header:export", "step=9 header:export export.tab.data", "data=textbook&step=3 header:export export.tab.code",
	"step=0 open:../sheets/importer/testdata/plants.csv key:End", "step=0 open:../sheets/importer/testdata/plants.csv import.label import.label.0",
	"data=target&flip=0.1&points=10&repeat=60&step=9", "data=xor&hidden=2&repeat=9&repeat-step=99&embed=true repeats.settings",
	"data=textbook&figure=seeds&step=1", "data=target&points=10&step=99", "data=target-circle&flip=0.1&model=mlp&step=99 setup:more-data",
	"step=0", "step=14&show=weights,previous,distances,svm,logistic,fan,hulls&figure=table",
	"data=textbook&model=dual&step=5&figure=gram&speed=explain", "data=xor&step=6&figure=proof", "step=999&figure=proof",
	"data=overlap&model=pocket&step=30&figure=losses", "data=overlap&model=logistic&step=1234&figure=weight-space",
	"data=circle&model=kernel&step=12&figure=gram", "data=outlier&model=svm&c=1", "data=iris&model=averaged&step=3&test=0.2", "points=0",
	"data=digits&step=9&panes=pixels,mistakes", "data=digits&step=3&phase=2&panes=confusion,update", "data=iris&model=mlp&step=40&embed=true&figure=mistakes",
	"data=iris&model=multiclass&step=7&figure=table", "data=three&model=multiclass&scale=standard",
	"data=xor&model=mlp&step=9&speed=explain", "data=mazur&step=1&figure=network&present=true",
	"step=9&present=true", "step=9&embed=true", "step=9&embed=true&figure=progress&hide=data,learner", "step=9 key:?",
	"step=0 open:../sheets/importer/testdata/plants.csv import.done setup:more-data all-data.and settle setup:more-data recent", "step=0 setup:more-data recent",
	"step=3&embed=true&figure=neuron", "data=iris&model=logistic&step=30&embed=true&figure=neuron",
	"screen=start", "screen=start&lesson=2", "screen=start&lesson=3 settle start.onward", "screen=start&lesson=4", "screen=start&lesson=5 settle",
	"data=textbook&repeat=9&panes=repeats,seeds", "data=sine&step=9", "figure=compare", "data=moons&hidden=3&step=9&figure=compare&pins=data=moons%26hidden=3%26optimizer=adam%26step=50|data=moons%26step=5",
	"", "data=circle&model=mlp&hidden=5,3&step=99", "data=mazur&step=1&enlarged=2", "step=9&panes=table,proof,plot", "step=9&enlarged=1",
	"data=xor&model=mlp&step=9&embed=true&panes=plot,network", "data=textbook&step=2&phase=1&speed=explain",
	"data=textbook&step=3&biases=frozen&notation=binary&panes=table,update setup:conventions", "data=circle&step=9&inputs=x1x1,x2x2&test=0.3&figure=proof",
	"data=overlap&model=adaline&batch=10&step=4&scale=standard", "data=outlier&model=least-squares", "data=and&biases=frozen&model=dual&step=3&panes=gram,proof",
	"data=xor&hidden=2&step=9&figure=landscape landscape.settings", "data=textbook&model=adaline&biases=frozen&step=9&figure=landscape&race=1,1&surface=true",
	"data=xor&hidden=2&step=9&figure=landscape&race=start&slice=3,99&enlarged=2",
	"data=sine&hidden=8&activation=relu&step=99 curve.parts key:n", "data=sine&hidden=3,3&noise=0.3&show=test&embed=true curve key:Enter key:ArrowRight",
	"data=sine&step=9&panes=compare,seeds&repeat-step=9", "lesson=13.7", "step=3&figure=proof&enlarged=2", "model=logistic&embed=true&figure=proof",
	`data=textbook&weights={"W":[[[-3],[1]]],"b":[[4]]}&step=5&figure=proof`,
	"data=circle&figure=lifted", "data=circle&inputs=x1,x2,x1x1,x2x2&step=99&panes=lifted,plot", "data=majority&step=9", "data=iris&model=mlp&hidden=3&step=99&figure=lifted&embed=true",
	"data=iris&model=mlp&output=sigmoid&step=99", "data=digits&classes=3,8&step=9&figure=best",
	"screen=network", "step=9&speed=epoch&present=true",
	"step=0 open:../sheets/importer/testdata/tiny-images-idx3-ubyte",
	"step=0 open:../sheets/importer/testdata/tiny-labels-idx1-ubyte open:../sheets/importer/testdata/tiny-images-idx3-ubyte import.test",
	"data=digits&step=40 draw:7 pad.teach", "data=digits&classes=3,8&step=9&panes=losses,table setup:classes classes.other",
	"data=digits&hidden=128&step=30&phase=2&figure=update", "data=digits&hidden=16,16&step=30&panes=update,gradients,pixels setup:units3",
	"data=digits&hidden=none&step=30&present=true draw:3 pad.teach pad.teach.3",
	"data=circle&hidden=8,8,8,8,8,8&activation=relu&dropout=0.2&norm=batch&step=9&panes=activity,update,network", "data=digits&hidden=16&dropout=0.5&step=3&phase=1&figure=activity",
	"screen=gates", "screen=gates&data=xor&step=3", "screen=gates&data=xor gate.build", "data=or&step=2&embed=true&figure=circuit",
}

func TestEveryScreenAtEverySizeInBothLanguages(t *testing.T) {
	for _, line := range everyScreen {
		words := strings.Split(line, " ")
		for _, size := range apptest.ScreenSizes {
			for _, lang := range []string{"en", "zh"} {
				where := fmt.Sprintf("%vx%v %s&lang=%s %s", size[0], size[1], words[0], lang, words[1:])
				d := apptest.StartOn(t, apptest.NewHost(), words[0]+"&lang="+lang, size[0], size[1])
				for _, step := range words[1:] {
					d.Perform(step)
				}
				d.Frames(1)
				d.FinishWork()
				d.CheckPanels(where, lang == "en" && size[0] == 390)
			}
		}
	}
}
