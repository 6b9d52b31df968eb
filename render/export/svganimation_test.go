package export

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"perceptronlab/render/scene"
)

// element is any part of an SVG file.
type element struct {
	XMLName  xml.Name
	Display  string    `xml:"display,attr"`
	Begin    float64   `xml:"begin,attr"`
	End      *float64  `xml:"end,attr"`
	Control  string    `xml:"data-control,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// shown returns the texts and controls that a player shows after some seconds, from back to front.
func (e element) shown(seconds float64) (names []string) {
	if e.Display == "none" {
		if set := e.Children[0]; seconds < set.Begin || set.End != nil && seconds >= *set.End {
			return nil
		}
	}
	if e.XMLName.Local == "text" || e.Control != "" {
		return []string{e.Text + e.Control}
	}
	for _, child := range e.Children {
		names = append(names, child.shown(seconds)...)
	}
	return names
}

func sceneOfWords(words []string) *scene.Scene {
	s := &scene.Scene{Width: sheet.W, Height: sheet.H}
	for _, word := range words {
		if word[0] == '#' {
			s.Controls = append(s.Controls, scene.Control{ID: word, Role: scene.RoleButton, Bounds: sheet, Clip: sheet})
			continue
		}
		clip := sheet.Inset(float64(len(word)-1), 0)
		s.Items = append(s.Items, scene.Item{Kind: scene.KindText, Rect: sheet, Clip: clip, Text: word, Font: scene.Font{Size: 14}, Fill: black})
	}
	return s
}

func TestAnAnimatedSVGShowsEachSceneInItsTimeAndStaysOnTheLast(t *testing.T) {
	some := func(words ...string) *rapid.Generator[[]string] {
		return rapid.SliceOfN(rapid.SampledFrom(words), 0, 5)
	}
	rapid.Check(t, func(t *rapid.T) {
		var svg AnimatedSVG
		scenes := make([][]string, rapid.IntRange(1, 6).Draw(t, "scenes"))
		for i := range scenes {
			scenes[i] = slices.Concat(some("a", "b", "cc", "dd").Draw(t, "texts"), some("#x", "#y").Draw(t, "controls"))
			svg.Add(sceneOfWords(scenes[i]), time.Second)
		}
		var file element
		if err := xml.Unmarshal(svg.Bytes(), &file); err != nil {
			t.Fatal(err)
		}
		for second := range len(scenes) + 2 {
			if got, want := file.shown(float64(second)), scenes[min(second, len(scenes)-1)]; !slices.Equal(got, want) {
				t.Fatalf("after %d s it shows %q, want %q", second, got, want)
			}
		}
	})
}

func TestAnAnimatedSVGHoldsWhatStaysOnce(t *testing.T) {
	var svg AnimatedSVG
	for _, word := range []string{"one", "two", "six"} {
		svg.Add(sceneOfWords([]string{"under", word, "over"}), time.Second)
	}
	if file := string(svg.Bytes()); strings.Count(file, "<text") != 5 {
		t.Error(file)
	}
}
