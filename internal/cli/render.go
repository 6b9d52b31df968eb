package cli

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/internal/app"
	"perceptronlab/internal/disk"
	"perceptronlab/internal/picture"
	"perceptronlab/render/export"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// The limits of --size. Past them there is no room for a figure's words.
const (
	leastSide    = 100
	widestAspect = 4
)

type renderOptions struct {
	path, size string
	whole      bool
}

func renderCommand(lang locale.Lang) *cobra.Command {
	var options renderOptions
	cmd := &cobra.Command{
		Use:   "render [FILE] -o OUT",
		Short: lang.T("export.render.short"),
		Long:  lang.T("export.render.long"),
		Example: `  perceptronlab render --data textbook --step 3 -o update3.png
  perceptronlab render --data xor --model mlp --figure network --lang zh -o network.svg
  perceptronlab render --data moons --model mlp --size 720x720 --theme dark -o moons.gif
  perceptronlab render --data blobs --whole -o screen.gif`,
		RunE: options.render,
	}
	cmd.Flags().StringVarP(&options.path, "output-file", "o", "", lang.T("export.flag.output"))
	cmd.Flags().StringVar(&options.size, "size", "", lang.T("export.flag.size"))
	cmd.Flags().BoolVar(&options.whole, "whole", false, lang.T("export.flag.whole"))
	addRunFlags(cmd, lang, "figure", "panes", "pins", "enlarged", "show", "axes", "turn", "tilt", "surface", "slice", "race", "theme", "speed", "phase", "screen", "present",
		"repeat", "vary", "repeat-step", "measure")
	return cmd
}

func (o *renderOptions) render(cmd *cobra.Command, args []string) error {
	p, err := o.picture()
	if err != nil {
		return err
	}
	out, err := newOutput(cmd, args, o.path, disk.Kind(p.Format))
	if err != nil {
		return err
	}
	file, err := produce(cmd, args, func(r *run.Run, pace sim.Pace) ([]byte, error) {
		switch settings := r.Script().Settings(); {
		case o.whole:
		case settings.Pictures() && !settings.Given("figure"): // they have no plot
			p.Figure = "pixels"
		default:
			p.Figure = settings.Get("figure")
		}
		subject, err := picture.SubjectOf(r, langOf(cmd), app.WholeScreen, pace)
		if err != nil {
			return nil, err
		}
		return p.Render(subject, pace)
	})
	if err != nil {
		return err
	}
	return out.write(file)
}

// picture reads the format and the size, so that a mistake in them is found before any training.
func (o *renderOptions) picture() (picture.Picture, error) {
	p := picture.Picture{Figure: picture.WholeScreen, Format: strings.ToLower(strings.TrimPrefix(filepath.Ext(o.path), "."))}
	if !slices.Contains([]string{picture.PNG, picture.SVG, picture.GIF}, p.Format) {
		return p, usageError{problem.New("export.bad-format")}
	}
	if o.size == "" {
		return p, nil
	}
	width, height, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(o.size), "x")
	p.Width, _ = strconv.Atoi(width) // what is no number is out of range
	p.Height, _ = strconv.Atoi(height)
	if short, long := min(p.Width, p.Height), max(p.Width, p.Height); short < leastSide || long > export.MaxSide || long > widestAspect*short {
		return p, problem.New("export.bad-size", "size", o.size, "least", leastSide, "most", export.MaxSide, "aspect", widestAspect)
	}
	return p, nil
}
