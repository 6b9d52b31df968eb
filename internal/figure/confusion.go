package figure

import (
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// drawMatrix draws the confusion matrix, which is one stop for the keyboard. open, if there is one,
// turns to the mistakes of a cell that has been clicked.
func (v errorView) drawMatrix(r scene.Rect, open func(), buttons ...ui.Button) {
	u, lit := v.UI, v.litCell()
	title := v.T("confusion.title", "share", locale.Percent(v.Accuracy()), "points", v.tried())
	header := errorHeader
	if len(buttons) > 0 && r.H >= u.Size()+plot.LeastMatrixHeight(len(v.names)) {
		header = u.Size()
	} else {
		buttons = nil // any cell turns back as well
	}
	if v.Points == 0 {
		title = v.T(run.NoPoints.Key())
	}
	v.drawHeader(&r, header, title, buttons...)

	matrix := plot.LayOutMatrix(v.Lang, r, v.names)
	control := scene.Control{ID: v.id("matrix"), Role: scene.RoleSurface, Bounds: matrix.Cells, Label: v.T("confusion.picture"), Cursor: scene.CursorPointer}
	if lit != nil {
		control.Value = v.describeCell(*lit)
	}
	u.On(control, func(action ui.Action) bool {
		cell := run.Cell{}
		if lit != nil {
			cell = *lit
		}
		way, isArrow := ArrowKeys[action.Text]
		switch {
		case action.Kind == ui.Activate:
			cell = matrix.CellAt(action.Pos)
		case action.Kind != ui.Key || !isArrow && action.Text != "Enter":
			return false
		case lit != nil:
			cell.True = max(0, min(len(v.names)-1, cell.True-int(way.Y)))
			cell.Predicted = max(0, min(len(v.names)-1, cell.Predicted+int(way.X)))
		}
		v.picks = errorPicks{of: v.picks.of, cell: &cell}
		if open != nil && !isArrow {
			open()
			u.SetFocus(v.id("gallery"))
		}
		return true
	})
	v.Pen().Confusion(matrix, v.Counts, lit)
}
