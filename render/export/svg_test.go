package export

import (
	"bytes"
	"encoding/xml"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/internal/testcard"
	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

type parsedSVG struct {
	Title string   `xml:"title"`
	Texts []string `xml:"text"`
}

func TestUsersTextStaysText(t *testing.T) {
	const text = `<script>alert("1")</script> & ]]> 感知机`
	s := alone(scene.Item{Kind: scene.KindText, Rect: sheet, Text: text + "\x00", Font: scene.Font{Size: 14}, Fill: black})
	s.Title, s.Lang = text, `"><script>`
	var parsed parsedSVG
	file := svgOf(s)
	if err := xml.Unmarshal(file, &parsed); err != nil {
		t.Fatal(err)
	}
	if parsed.Title != text || !slices.Equal(parsed.Texts, []string{text}) || bytes.Contains(file, []byte("<script")) {
		t.Errorf("read %+v from %s", parsed, file)
	}
}

func TestWildItemsGiveWellFormedSVG(t *testing.T) {
	notANumber := regexp.MustCompile(`="[^",]*(NaN|Inf)`) // the comma leaves out embedded pictures
	rapid.Check(t, func(t *rapid.T) {
		file := svgOf(alone(wildItem(t)))
		if err := xml.Unmarshal(file, &parsedSVG{}); err != nil || notANumber.Match(file) {
			t.Fatalf("%v in %s", err, file)
		}
	})
}

func TestLinearFieldIsPureVector(t *testing.T) {
	f := testcard.Sampled(2, func(x, _ float64) float64 { return x - 0.5 })
	f.ContourWidth = 2
	file := svgOf(alone(scene.Item{Kind: scene.KindField, Rect: sheet, Field: f}))
	line := regexp.MustCompile(`d="M75 (-2 75 102|102 75 -2)"`)
	if bytes.Contains(file, []byte("<image")) || !line.Match(file) || !bytes.Contains(file, []byte(`offset=".75"`)) {
		t.Errorf("no boundary three quarters of the way across in %s", file)
	}
}

func TestRegionsAreLinkedAsSVG11Requires(t *testing.T) {
	var parsed struct {
		Image struct {
			Link string `xml:"http://www.w3.org/1999/xlink href,attr"`
		} `xml:"g>image"`
	}
	f := testcard.Sampled(8, func(x, y float64) float64 { return x*y - 0.25 })
	file := svgOf(alone(scene.Item{Kind: scene.KindField, Rect: sheet, Field: f}))
	if err := xml.Unmarshal(file, &parsed); err != nil || !strings.HasPrefix(parsed.Image.Link, "data:image/png;base64,") {
		t.Errorf("%v in %s", err, file)
	}
}

func TestPicturesCanShareAPage(t *testing.T) {
	wide, narrow := testcard.Everything(), testcard.Everything()
	narrow.Width--
	ids := regexp.MustCompile(` id="\w+"`).FindAllString(string(svgOf(wide))+string(svgOf(narrow)), -1)
	if slices.Sort(ids); len(ids) == 0 || len(slices.Compact(slices.Clone(ids))) != len(ids) {
		t.Errorf("ids are %v", ids)
	}
}

func svgOf(s *scene.Scene) []byte {
	file, _ := SVG(s, nil) // only a Pace can stop it
	return file
}

func TestAnSVGCanBeStoppedBetweenItsFields(t *testing.T) {
	field := scene.Item{Kind: scene.KindField, Rect: sheet, Field: &scene.Field{Cols: 2, Rows: 2, Values: []float32{-1, 1, 1, -1}}}
	s := alone(field)
	s.Items = slices.Repeat(s.Items, 5)
	calls := 0
	file, err := SVG(s, func(float64) bool {
		calls++
		return calls < 3
	})
	if file != nil || !errors.Is(err, problem.ErrStopped) || calls != 3 {
		t.Errorf("after %d calls it gave %d bytes and %v", calls, len(file), err)
	}
}
