package main

import (
	"perceptronlab/internal/app"
	"perceptronlab/render/export"
	"perceptronlab/render/ui"
)

// display is the inside of a browser's window.
type display struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Touch  bool    `json:"touch"`
}

// displays are common ones. The page stretches the picture for the nearest to its own size,
// among those that are as roomy.
var displays = []display{
	{1440, 790, false}, {390, 664, true},
	{360, 560, true}, {390, 844, true}, {412, 780, true}, {844, 390, true}, {820, 1100, true}, {1100, 750, true},
	{950, 900, false}, {1280, 720, false}, {1366, 650, false}, {1366, 768, false}, {1440, 900, false},
	{1536, 730, false}, {1920, 950, false}, {1920, 1080, false},
}

// oneFileDisplays is how many of them the one-file build holds. It has no download to wait for.
const oneFileDisplays = 2

// pictureSet holds a display's opening pictures, as SVG packed with gzip, by language and theme.
type pictureSet struct {
	display
	pictures map[string][]byte
}

// opening is an entry of Config.openings in page/types.d.ts.
type opening struct {
	display
	Files map[string]string `json:"files"`
}

// openingPictures records the app as it plays its first run.
func openingPictures() (sets []pictureSet, err error) {
	for _, d := range displays {
		set := pictureSet{d, map[string][]byte{}}
		for _, lang := range []string{"en", "zh"} {
			for theme, dark := range map[string]bool{"light": false, "dark": true} {
				var svg export.AnimatedSVG
				app.Record(ui.Env{Width: d.Width, Height: d.Height, Touch: d.Touch, Lang: lang, Dark: dark, Browser: true}, svg.Add)
				if set.pictures[lang+"-"+theme], err = withGzip.pack(svg.Bytes()); err != nil {
					return nil, err
				}
			}
		}
		sets = append(sets, set)
	}
	return sets, nil
}

// openings tells the page where each picture is. A visitor fetches only one.
func openings(sets []pictureSet, address func(picture []byte) string) (all []opening) {
	for _, set := range sets {
		files := map[string]string{}
		for name, picture := range set.pictures {
			files[name] = address(picture)
		}
		all = append(all, opening{set.display, files})
	}
	return all
}
