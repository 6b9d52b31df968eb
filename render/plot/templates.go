package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// TemplateCaption is the height of the words under a picture of weights.
const TemplateCaption = 19.0

// Templates returns a linear model's weights over what the learner sees: a plane for each class, or
// just one. full is the size of weight that gets the full colour in all of them.
func Templates(s *run.State) (planes sim.Planes, full float64) {
	switch {
	case s.Multiclass() != nil:
		planes = s.Multiclass().Planes()
	case s.Learner() != nil:
		planes = sim.Planes{s.Learner().Model().(sim.Plane)}
	default: // it is solved at once, so there is no update to add up with, and the file's units will do
		plane, _ := s.Plane()
		planes = sim.Planes{plane}
	}
	var weights [][]float64
	for _, p := range planes {
		weights = append(weights, p.W)
	}
	return planes, FullWeight(weights...)
}

// PictureUpdate is an update of a linear model that learns from pictures.
type PictureUpdate struct {
	X                []float64
	Class, Predicted string
	Scores           []float64 // of each of the Templates, before the update
	Moves            []PictureMove
}

// PictureMove is what an update does to one of the Templates: w ← w + Step·x.
type PictureMove struct {
	Template      int
	Name          string // of its class, if it has one of its own
	Step          float64
	Before, After sim.Plane
}

// LastPictureUpdate returns the update that led to a state, if there is one.
func LastPictureUpdate(l locale.Lang, s *run.State) (_ PictureUpdate, made bool) {
	names := s.Points().Classes
	if u, made := s.LastClassUpdate(); made {
		move := func(m sim.ClassMove, step float64) PictureMove {
			return PictureMove{m.Class, names[m.Class], step, m.Before, m.After}
		}
		return PictureUpdate{u.X, names[u.Right.Class], names[u.Wrong.Class], u.Scores, []PictureMove{move(u.Right, u.Rate), move(u.Wrong, -u.Rate)}}, true
	}
	u, made := s.LastUpdate()
	if !made {
		return PictureUpdate{}, false
	}
	move := PictureMove{Step: u.Step, Before: u.Before, After: u.After}
	return PictureUpdate{u.X, SideName(l, s, u.Y), SideName(l, s, s.Settings().Tie().Predict(u.Score)), []float64{u.Score}, []PictureMove{move}}, true
}

// SideName returns the class that a label of ±1 stands for.
func SideName(l locale.Lang, s *run.State, y float64) string {
	switch points := s.Points(); {
	case y > 0:
		return points.Classes[points.Positive]
	case len(points.Classes) == 2:
		return points.Classes[1-points.Positive]
	}
	return l.T("plot.rest")
}

// PictureSum is one move of an update, as far as it has been told.
type PictureSum struct {
	PictureMove
	X     []float64
	Width int     // of the pictures, in pixels
	Full  float64 // as for WeightPicture
	Moved float64 // the share of the step that the result shows
	Story string  // goes beside the pictures if there is room. If not, their captions give the scores

	Tested, Made bool
}

// PictureSum draws weights + picture = weights in r, with blanks for what has yet to be told.
func (p Pen) PictureSum(r scene.Rect, s PictureSum) {
	const sign, storyWidth = 44.0, 210.0
	t := p.Theme
	side := max(8, min(r.H-TemplateCaption, r.W/3-sign*0.6, 260))
	if beside := (r.W-storyWidth-1)/3 - sign; beside > 0.75*side { // the story is worth a little size
		side = min(side, beside)
	}
	pitch := min(r.W/3, max(side+sign, 132))
	hasStory := r.W-3*pitch >= storyWidth
	left := r.X + (r.W-3*pitch)/2
	if hasStory {
		left = r.X + max(0, r.W-3*pitch-2*storyWidth)/2
		story := scene.R(left+3*pitch, 0, min(r.Right()-left-3*pitch, 2*storyWidth), 0)
		font := scene.Font{Size: max(14, min(side/9, story.W/20, 18))} // a sentence is some 20 em long
		story.Y = r.Center().Y - (TemplateCaption+p.TextHeight(s.Story, font, story.W))/2
		p.Lines(story, s.Story, font, t.Ink, scene.Left)
	}
	var tiles [3]scene.Rect
	for i, caption := range s.captions(p.Lang, hasStory) {
		tiles[i] = scene.Around(scene.Pt(left+(float64(i)+0.5)*pitch, r.Center().Y-TemplateCaption/2), side, side)
		room := scene.R(left+float64(i)*pitch, tiles[i].Bottom()+1, pitch, TemplateCaption)
		p.Text(room, scene.Small.Shorten(caption, pitch), scene.Small, t.Muted, scene.Center)
		p.Fill(tiles[i], tileRadius(tiles[i]), t.Well.Fade(0.6))
	}
	between := func(i int, symbol string) {
		p.Text(scene.R(tiles[i].Right(), tiles[i].Y, pitch-side, side), symbol, scene.Font{Size: 24}, t.Muted, scene.Center)
	}
	between(0, map[bool]string{false: "+", true: "−"}[math.Signbit(s.Step)])
	between(1, "=")
	if s.X != nil {
		p.Ink(tiles[1], s.Width, s.X, t.Accent)
	}
	if s.Tested {
		p.WeightPicture(tiles[0], s.Width, s.Before.W, s.Full)
	}
	if s.Made {
		weights := make([]float64, len(s.X))
		for j, before := range s.Before.W {
			weights[j] = before + s.Moved*(s.After.W[j]-before)
		}
		p.WeightPicture(tiles[2], s.Width, weights, s.Full)
		p.TileRing(tiles[2], t.Accent)
	}
}

func (s PictureSum) captions(l locale.Lang, hasStory bool) [3]string {
	captions := [3]string{l.T("sum.weights"), l.T("sum.picture"), l.T("sum.new")}
	if size := math.Abs(s.Step); size != 1 && s.Tested {
		captions[1] = l.T("sum.times", "step", locale.Digits(size, 3))
	}
	if s.Tested && s.Name != "" {
		captions[0], captions[2] = l.T("sum.weights.class", "class", s.Name), l.T("sum.new.class", "class", s.Name)
	}
	if !hasStory && s.Tested {
		key := "sum.scored"
		if s.Name != "" {
			key = "sum.scored.class"
		}
		captions[0] = l.T(key, "class", s.Name, "score", strong(locale.Num(s.Before.Score(s.X))))
		captions[2] = l.T("sum.new")
	}
	if !hasStory && s.Made {
		captions[2] = l.T("sum.scores", "score", strong(locale.Num(s.After.Score(s.X))))
	}
	return captions
}
