package figure

import (
	"math"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// pictureUpdate is a linear model's update as weights + picture = weights.
type pictureUpdate struct{ *Set }

// hasPictureUpdate is false of a batch, whose update is no one picture.
func hasPictureUpdate(m lab.Moment) bool {
	return hasTemplates(m) && MakesUpdates(m) && m.Settings().Batch() == 1
}

const pictureUpdateTitle = 26.0

// pictureUpdateHeight returns the least room for an update that moves so many templates.
func pictureUpdateHeight(moves int) float64 {
	return pictureUpdateTitle + float64(moves)*(56+plot.TemplateCaption+ui.Gap/2)
}

func (f pictureUpdate) Draw(c *ui.Column, m lab.Moment) {
	r := c.Rest(pictureUpdateHeight(2))
	f.drawPictureUpdate(r, m)
	if m.Racing { // or the pictures would flash
		r.CutTop(pictureUpdateTitle)
		c.Fill(r.Inset(-3, -3), 0, c.Theme.Card.Fade(0.5))
	}
}

// drawPictureUpdate shows the picture in the first phase, the weights that got it wrong in the
// second, and the new weights in the last.
func (s *Set) drawPictureUpdate(r scene.Rect, m lab.Moment) {
	u, made := plot.LastPictureUpdate(s.Lang, m.Updated())
	planes, full := plot.Templates(m.Updated())
	if !made {
		u.Moves = []plot.PictureMove{{Step: 1}, {Step: -1}}[:min(2, len(planes))]
	}
	if m.Model().KeepsAnswer { // its templates are not the weights being trained
		full = plot.FullWeight(u.Moves[0].After.W)
	}
	title, font := s.pictureUpdateTitle(m, u), scene.Title
	if font.Measure(title) > r.W {
		font = scene.Strong
	}
	row := r.CutTop(pictureUpdateTitle)
	s.UI.Say(s.UI.Text(row, font.Shorten(title, row.W), font, s.Theme().Ink, scene.Center), scene.RoleHeading, title)

	height := r.H / float64(len(u.Moves))
	for _, move := range u.Moves {
		sum := plot.PictureSum{
			PictureMove: move, X: u.X, Width: m.Points().Picture.Width, Full: full, Moved: min(1, 2*m.Phase.Through),
			Tested: made && m.Phase.Index > 0, Made: made && !m.Phase.UnderWay(),
		}
		sum.Story = s.sumStory(m, u, sum)
		row := r.CutTop(height).Inset(0, ui.Gap/4)
		s.Pen().PictureSum(row, sum)
		s.UI.Say(row, scene.RoleImage, sum.Story)
	}
}

func (s *Set) pictureUpdateTitle(m lab.Moment, u plot.PictureUpdate) string {
	key := "sum.title"
	switch {
	case u.X == nil:
		return s.T("update.first")
	case m.Phase.Index == 0 || u.Class == u.Predicted && !m.Model().Perceptron:
		key = "sum.title.seen"
	case u.Class == u.Predicted:
		key = "sum.title.tie"
	}
	return s.T(key, "step", locale.Count(m.Updated().Step()), "class", u.Class, "predicted", u.Predicted)
}

// sumStory tells one move, with the picture's score before and after, as far as the phase has got.
func (s *Set) sumStory(m lab.Moment, u plot.PictureUpdate, sum plot.PictureSum) string {
	way := "add"
	if math.Signbit(sum.Step) {
		way = "take"
	}
	kind := "sum.smooth" // it also learns from pictures that it has right
	if m.Model().Multiclass {
		kind = "sum.each." + way
	} else if m.Model().Perceptron {
		kind = "sum.one." + way
	}
	switch {
	case u.X == nil:
		return s.T(kind + ".rule")
	case !sum.Tested:
		return s.T(kind + ".asks")
	}
	story := s.T(kind+".before", "class", u.Class, "score", scene.ToneStrong.Mark(locale.Num(sum.Before.Score(u.X))))
	if sum.Made {
		story += "\n" + s.T("sum."+way+".after", "score", scene.ToneStrong.Mark(locale.Num(sum.After.Score(u.X))))
	}
	return story
}
