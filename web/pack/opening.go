package main

import (
	"html/template"
	"strings"
	"time"

	"perceptronlab/internal/app"
	"perceptronlab/render/export"
	"perceptronlab/render/ui"
)

// openingPictures returns the app's first frame as SVG, under the names that page/opening.js asks for.
func openingPictures() map[string][]byte {
	pictures := map[string][]byte{}
	for size, env := range map[string]ui.Env{
		"wide":  {Width: 1440, Height: 900},
		"phone": {Width: 390, Height: 844, Touch: true},
	} {
		for _, lang := range []string{"en", "zh"} {
			for theme, dark := range map[string]bool{"light": false, "dark": true} {
				env.Lang, env.Dark, env.Browser = lang, dark, true
				program := app.New(ui.NoHost{}, time.Now)
				program.SetEnv(env)
				program.Handle(ui.Event{Kind: ui.EventLink})
				first, _ := program.Frame(0)
				pictures[size+"-"+lang+"-"+theme] = export.SVG(first)
			}
		}
	}
	return pictures
}

// openings returns the markup for each picture. Every visitor pays for what is in the page, so only
// two are; the others are fetched from their address by those who need them.
func openings(pictures map[string][]byte, address func(name string, svg []byte) string) map[string]template.HTML {
	markup := map[string]template.HTML{}
	for name, svg := range pictures {
		if strings.HasSuffix(name, "-en-light") {
			markup[name] = template.HTML(svg)
		} else {
			markup[name] = template.HTML(`<img alt="" src="` + address(name, svg) + `">`)
		}
	}
	return markup
}
