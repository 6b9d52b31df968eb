package app

import (
	"slices"
	"time"

	"perceptronlab/assets"
	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func (a *App) card() drill.Card { return drill.Cards()[drill.CardIndex(a.drill.Card)] }

func (a *App) takeCard(card drill.Card) {
	a.drill.Card, a.drill.Revealed = card.ID, false
	a.setDrillMode(cardsMode)
}

func (a *App) moveCard(by int) {
	cards := drill.Cards()
	a.takeCard(cards[(drill.CardIndex(a.drill.Card)+by+len(cards))%len(cards)])
}

func (a *App) revealCard() {
	a.drill.Revealed = true
	a.setDrillMode(cardsMode)
}

// demonstration returns the run and the view that a card's link names.
func demonstration(card drill.Card) (script run.Script, step int, view run.Settings) {
	linked, _ := run.Parse(card.Link, nil) // the tests open every one
	script, view = splitView(linked)
	return script, linked.Step(), view
}

// previewCard makes the card's demonstration this screen's run: its start while the learner thinks,
// and its outcome once the answer is shown.
func (a *App) previewCard() {
	script, step, view := demonstration(a.card())
	if !a.drill.Revealed {
		step, view = 0, run.Settings{}
	}
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		if a.screenName() != drillScreen {
			return nil
		}
		a.session.undo, a.session.redo = nil, nil
		a.restoreView(view, "show", "figure")
		a.chart.metric = a.card().Curve
		return a.goTo(moment{script, step, drillScreen}, pace)
	}})
}

func (a *App) openDemonstration() {
	card := a.card()
	if script, step, view := demonstration(card); view.Given("screen") {
		a.followFromDrill(card.Link)
	} else {
		a.toLab(script, step, view)
	}
	if a.cramped() { // a notice would hide the plot
		return
	}
	a.notice = notice{
		text: func() string { return card.Look(a.lang) },
		left: 12 * time.Second,
		actions: func() []ui.Button {
			return []ui.Button{a.button("cards.back", func() {
				a.dismiss()
				a.show(drillScreen)
			})}
		},
	}
}

func (a *App) drawCard(c *ui.Column) {
	card, revealed := a.card(), a.drill.Revealed
	font := scene.Display
	if a.cramped() {
		font = scene.Title
	}
	c.Card(func(c *ui.Column) {
		place := a.t("drill.place", "at", drill.CardIndex(card.ID)+1, "all", len(drill.Cards()))
		drillHeadline(c, a.t("cards."+card.Group), place, card.Ask(a.lang), font)
		if c.Announce = card.Ask(a.lang); revealed {
			c.Announce = card.Answer(a.lang)
			c.Inset(c.Theme.AccentWash, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gutter), func(c *ui.Column) {
				c.Write(unbroken.Replace(card.Answer(a.lang)), scene.Font{Size: min(font.Size-2, scene.Title.Size)}, c.Theme.Ink)
			})
		} else {
			c.Write(a.t("cards.think"), scene.Reading, c.Theme.Muted)
		}
		c.Y += c.Gap / 2
		a.drawCardButtons(c, card)
	})
	a.drawCardPreview(c, card)
}

func (a *App) drawCardButtons(c *ui.Column, card drill.Card) {
	d := &a.drill
	buttons := []ui.Button{a.drillPrimary()}
	if d.Revealed {
		buttons = append(buttons, a.button("cards.demonstrate", a.openDemonstration), a.lessonButton("cards.lesson", card.Lesson))
	}
	beside := roomForTwo(c)
	abreast(c, 0.6, ui.Gutter, func(c *ui.Column) { c.Buttons(buttons...) }, func(c *ui.Column) {
		row := c.Row()
		known := a.toggle("cards.known", d.Knows(card), func(on bool) {
			d.SetKnown(card, on)
			a.saveDrill()
		})
		width, arrows := scene.Body.Measure(known.Label)+48, 2*(c.Size()+ui.Gap)
		if beside { // it joins the arrows
			row.CutLeft(row.W - width - arrows - ui.Gutter)
		}
		c.Switch(row.CutLeft(width), known)
		c.ButtonsFromRight(&row, ui.Gap,
			a.iconButton("cards.previous", ui.IconLeft, ui.Outlined, func() { a.moveCard(-1) }),
			a.iconButton("cards.skip", ui.IconRight, ui.Outlined, func() { a.moveCard(1) }))
	})
}

// drawCardPreview shows the demonstration's plot and, once the answer is out, its code or its figure.
func (a *App) drawCardPreview(c *ui.Column, card drill.Card) {
	caption := func(c *ui.Column) {
		if a.drill.Revealed {
			c.Write(unbroken.Replace(card.Look(a.lang)), scene.Strong, c.Theme.Ink)
		} else {
			c.Heading(a.t("cards.start"))
		}
	}
	plot, _ := a.figureCalled(plotFigure)
	figure, suits := a.figureCalled(a.view.Get("figure"))
	if !suits {
		figure = plot
	}
	captioned := func(c *ui.Column) {
		caption(c)
		figure.draw(c)
		// A short figure, such as a table, leaves room for the run's progress.
		rest := c.Rest(0)
		if c.Y = rest.Y; rest.H >= 280 && figure.name != "progress" && a.run.Step() > 0 {
			c.Fill(c.Next(1), 0, c.Theme.Border)
			a.drawProgressFigure(c)
		}
	}
	diagram, isNetwork := a.figureCalled("network")
	switch {
	case a.drill.Revealed && card.Code != nil:
		lastCards(c, func(c *ui.Column) { a.drawCardCode(c, card.Code) }, captioned)
	case figure.name == plotFigure:
		lastCards(c, captioned)
	case figure.name == "update" && isNetwork:
		lastCards(c, captioned, diagram.draw)
	default:
		lastCards(c, captioned, plot.draw)
	}
}

func (a *App) drawCardCode(c *ui.Column, programs []string) {
	name := programs[max(0, slices.Index(programs, a.drill.program))]
	row := c.Row()
	choice := a.choice("cards.code", name, func(name string) { a.drill.program = name }, programs...)
	c.Tabs(row.CutLeft(choice.Width(ui.Gap)), choice)
	c.ButtonsFromRight(&row, 0, a.button("cards.copy", func() { a.copyText(assets.Code(name), "cards.copied") }))
	if !a.cramped() { // it scrolls by itself, or the figure beside it would grow as long
		c.Scroll("cards/code/"+name, c.Rest(240), scene.Point{}, func(c *ui.Column) { c.Code(assets.Code(name)) })
	} else {
		c.Code(assets.Code(name))
	}
}
