package figure_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
)

func TestTheLiftAndTheBestViewTakeAnyPoints(t *testing.T) {
	tables := map[string]string{
		"vast":   "1e99,2e99,-1e99,x\n-1e99,1e98,3e98,y\n5e98,-9e99,1,x\n1,1,1,y\n",
		"minute": "1e-90,2e-90,0,x\n3e-90,1e-90,1e-99,y\n0,0,2e-99,x\n1e-90,1e-90,0,y\n",
		"alike":  "1,2,3,x\n1,2,3,y\n1,2,3,z\n2,3,4,x\n",
	}
	models := [][]string{{"model", "perceptron"}, {"model", "kernel", "kernel", "polynomial"}, {"model", "multiclass"},
		{"model", "mlp", "hidden", "3", "activation", "relu", "rate", "1e9"}, {"model", "adaline", "rate", "1e9", "inputs", "x1x1,x1x2"}}
	for name, table := range tables {
		for _, features := range []int{2, 3} {
			rows := "a,b,c,kind\n" + table
			if features == 2 {
				rows = ""
				for line := range strings.Lines("a,b,c,kind\n" + table) {
					rows += line[strings.Index(line, ",")+1:]
				}
			}
			for _, model := range models {
				d := apptest.Start(t, "step=0")
				d.Drop("t.csv", rows)
				d.Click("import.done")
				d.Lab.Pause()
				d.Lab.Set("", append(model, "scale", "none")...)
				d.FinishWork()
				d.Lab.SetView("panes", "plot,lifted")
				d.Lab.Seek(12)
				for left := 4; left >= 0; left-- {
					d.FinishWork()
					d.Figures.Tick(1e10)
					d.CheckScene(fmt.Sprint(name, features, model, left))
					if left > 0 {
						d.Figures.Plot.Erase(d.Moment(), 0)
					}
				}
			}
		}
	}
}
