package cli

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// report writes a result for people to read. Its numbers are plain ASCII, so that they can be pasted.
type report struct {
	out    *bufio.Writer
	lang   locale.Lang
	run    *run.Run
	result run.Result
}

const (
	labelWidth  = 12
	longestLink = 200 // that is worth printing
	mostAlphas  = 12
)

func (p report) writeResult(pace sim.Pace) error {
	fmt.Fprintln(p.out)
	if err := p.writeOutcome(pace); err != nil {
		return err
	}
	p.writeModel()
	p.writeRepeats()
	return nil
}

// line writes a value under the label of that name, or as a further line of the last if it is "".
func (p report) line(name, value string) {
	if name != "" {
		name = p.lang.T("cli.label." + name)
	}
	fmt.Fprintln(p.out, name+padding(name, labelWidth)+scene.Literal(value))
}

func padding(text string, width int) string {
	return strings.Repeat(" ", max(0, width-textWidth(text)))
}

// textWidth returns the columns that text takes in a terminal. Numbers, which are most of a trace, are quick.
func textWidth(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return uniseg.StringWidth(text)
	}
	return len(text)
}

func (p report) writeSetup(notes []error) {
	r, points, settings := p.result, p.run.Points(), p.run.Settings()
	rows := p.lang.T("cli.rows", "n", r.Rows)
	if r.TestRows > 0 {
		rows = p.lang.T("cli.rows-split", "n", r.Rows, "test", r.TestRows)
	}
	p.line("data", rows)
	if points.IsPictures() {
		p.line("features", p.lang.T("cli.pixels", "shape", points.Picture))
	} else {
		p.line("features", strings.Join(r.Features, ", "))
	}
	var classes []string
	for _, class := range points.Classes {
		classes = append(classes, fmt.Sprintf("%s (%d)", class, r.Classes[class]))
	}
	if points.Regression() {
		p.line("label", p.lang.T("cli.regression", "label", r.Label))
	} else {
		p.line("label", r.Label+": "+strings.Join(classes, ", "))
	}
	switch {
	case r.Positive != "" && len(classes) > 2:
		p.line("", p.notation().T(p.lang, "cli.against-rest", "class", r.Positive))
	case r.Positive != "" && r.Positive != "+1":
		p.line("", p.notation().T(p.lang, "cli.positive", "class", r.Positive))
	}
	for _, note := range notes {
		p.line("", p.lang.Problem(note))
	}
	model := r.Model
	for _, name := range p.run.Script().InUse() {
		value := settings.Get(name)
		if name == "weights" {
			value = "FILE" // they can run to a megabyte
		}
		model += " --" + name + " " + value
	}
	p.line("model", model)
}

func (p report) writeOutcome(pace sim.Pace) error {
	advice, err := p.run.Advise(pace)
	if err != nil {
		return err
	}
	p.writeVerdict(advice)
	p.writeFit()
	return nil
}

func (p report) writeVerdict(advice run.Advice) {
	r, model := p.result, p.run.Settings().Model()
	verdict := "cli.verdict." + string(r.Verdict)
	switch {
	case model.WidestMargin && r.Verdict == run.Limit:
		verdict = "cli.verdict.soft"
	case model.Solved && r.Verdict == run.Limit:
		verdict = "cli.verdict.solved"
	case p.run.Stuck():
		verdict = "cli.verdict.stuck"
	case r.Verdict == run.NotSeparable && model.Multiclass:
		verdict = "cli.verdict.no-planes"
	case r.Verdict == run.NotSeparable && !model.Linear:
		verdict = "cli.verdict.no-boundary"
	case r.Verdict == run.Levelled && p.run.Points().Regression():
		verdict = "cli.verdict.levelled.regression"
	}
	p.line("verdict", p.notation().T(p.lang, verdict, "share", locale.Percent(p.run.FitShare())))
	if r.Hint != run.NoHint && (r.Hint != run.Overlap || advice.Cause == run.NoCause) {
		p.line("", p.lang.T(p.run.HintKey(r.Hint)))
	}
	if advice.Cause != run.NoCause {
		p.line("", p.lang.T(advice.Cause.Key()))
	}
	label := "advice"
	for _, offer := range advice.Offers {
		var flags []string
		for pair := range slices.Chunk(offer.Changes(p.run.Script()), 2) {
			flags = append(flags, "--"+pair[0], pair[1])
		}
		p.line(label, strings.Join(flags, " "))
		label = ""
	}
}

func (p report) notation() plot.Notation { return plot.NotationOf(p.run.Settings()) }

func (p report) writeFit() {
	r, solved := p.result, p.run.Settings().Model().Solved
	if !solved {
		p.line("counts", p.lang.T("cli.counts", "updates", r.Updates, "visits", r.Visits, "epochs", r.Epochs))
	}
	switch {
	case r.Mistakes != nil:
		p.line("training", p.lang.T("cli.fit-mistakes",
			"n", *r.Mistakes, "accuracy", locale.Percent(*r.Accuracy), "loss", plain(*r.Loss)))
		if fit := p.run.Metrics().Train; fit.Mistakes > fit.Errors {
			p.line("", p.lang.T("cli.tied"))
		}
	case r.Loss != nil:
		p.line("training", p.lang.T("cli.loss", "loss", plain(*r.Loss)))
	}
	switch {
	case r.TestAccuracy != nil:
		p.line("test", p.lang.T("cli.fit", "accuracy", locale.Percent(*r.TestAccuracy), "loss", plain(*r.TestLoss)))
	case r.TestLoss != nil:
		p.line("test", p.lang.T("cli.loss", "loss", plain(*r.TestLoss)))
	}
	if r.TrueError != nil {
		p.line("true-error", p.lang.T("cli.true-error", "share", plain(*r.TrueError)))
	}
}

func (p report) writeModel() {
	r := p.result
	if r.B != nil && !p.run.Points().IsPictures() { // a weight for each pixel is too many to read
		p.line("weights", equation(r.Line, p.run.Settings().Model().DualForm))
	}
	p.writePlanes()
	if best := r.Best; best != nil && best.Update < r.Updates {
		p.line("best", p.lang.T("cli.best", "update", best.Update, "n", best.Mistakes, "accuracy", locale.Percent(best.Accuracy)))
		if !p.run.Points().IsPictures() {
			p.line("", equation(run.Line{W: best.W, B: &best.B}, false))
		}
	}
	if r.Optimum != nil {
		p.line("optimum", equation(*r.Optimum, false))
	}
	if r.Margin != nil && *r.Margin > 0 {
		p.line("margin", plain(*r.Margin))
	}
	if n := r.Novikoff; n != nil && p.run.Settings().Model().Novikoff {
		p.line("novikoff", p.lang.T("cli.novikoff", "R", plain(n.R), "gamma", plain(n.Gamma), "bound", plain(n.Bound)))
	}
	p.line("checksum", r.Checksum)
	if r.Link != "" && len(r.Link) <= longestLink {
		p.line("link", r.Link)
	}
}

// writePlanes writes the multiclass perceptron's w and b for each class, unless they are too many to read.
func (p report) writePlanes() {
	if !p.run.TracesPlanes() {
		return
	}
	label := "weights"
	for k, plane := range p.run.Planes() {
		p.line(label, p.run.Points().Classes[k]+": "+equation(run.Line{W: plane.W, B: &plane.B}, false))
		label = ""
	}
}

func equation(line run.Line, withAlpha bool) string {
	var parts []string
	if line.W != nil {
		parts = append(parts, "w = ("+strings.Join(plainAll(line.W), ", ")+")")
	}
	if withAlpha && len(line.Alpha) <= mostAlphas {
		parts = append(parts, "α = ("+strings.Join(plainAll(line.Alpha), ", ")+")")
	}
	return strings.Join(append(parts, "b = "+plain(*line.B)), ", ")
}

func plain(x float64) string { return strconv.FormatFloat(x+0, 'g', 8, 64) }

func plainAll(values []float64) []string {
	texts := make([]string, len(values))
	for i, x := range values {
		texts[i] = plain(x)
	}
	return texts
}
