package share

import (
	"math"

	qr "github.com/piglig/go-qr"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	qrCapacity = 2953 // bytes, in the largest code there is
	qrMargin   = 4    // blank modules on each side, which a scanner needs
	denseQR    = 73   // modules along a side, past which a phone must come close
)

// qrCode is the code of the last text asked for.
type qrCode struct {
	text string
	code *qr.QrCode // nil if the text is too long
}

func (q *qrCode) of(text string) *qr.QrCode {
	if text != q.text {
		q.text, q.code = text, nil
		if len(text) <= qrCapacity {
			// A screen does not smudge, and the least error correction gives the largest modules.
			q.code, _ = qr.EncodeText(text, qr.Low) // fails only for length
		}
	}
	return q.code
}

func (s *Sheet) drawQRCode(c *ui.Column, link string) {
	code := s.code.of(link)
	if code == nil {
		c.Aside(s.T("share.qr-too-long", "limit", locale.Count(qrCapacity)))
		return
	}
	s.drawModules(c.Next(min(c.W, max(200, min(380, c.Height-c.Used()-260)))), code)
	enlarge := s.Button("share.enlarge", func() { s.showLargeQR(code) })
	c.Button(scene.Around(c.Row().Center(), min(c.W, c.ButtonWidth(enlarge)), c.Size()), enlarge)
	if code.Size() > denseQR {
		c.Aside(s.T("share.qr-dense"))
	}
}

// showLargeQR gives the code as much of the screen as a square can take.
func (s *Sheet) showLargeQR(code *qr.QrCode) {
	s.ShowAppSheet(func() ui.Sheet {
		side := min(s.UI.Width-56, s.UI.Height-s.UI.Size()-56)
		return ui.Sheet{
			ID: "qr/sheet", Title: s.T("share.scan"), Width: side + 40, Close: s.show,
			Content: func(c *ui.Column) { s.drawModules(c.Next(side), code) },
		}
	})
}

// drawModules draws a code in the middle of r. It is black on white in either theme, since not every
// scanner reads the reverse.
func (s *Sheet) drawModules(r scene.Rect, code *qr.QrCode) {
	u, size := s.UI, code.Size()
	module := max(0, min(r.W, r.H)) / float64(size+2*qrMargin)
	if pixels := math.Floor(module * u.Zoom); pixels >= 1 && pixels < 8 { // where uneven modules would show
		module = pixels / u.Zoom
	}
	side := module * float64(size+2*qrMargin)
	box := scene.Around(r.Center(), side, side)
	box.X, box.Y = math.Round(box.X*u.Zoom)/u.Zoom, math.Round(box.Y*u.Zoom)/u.Zoom
	u.Fill(box, 0, scene.Hex(0xffffff))
	u.Add(scene.Control{ID: "share.qr", Role: scene.RoleImage, Bounds: box, Label: s.T("share.qr")})
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for x < size && code.Module(x, y) {
				x++
			}
			if x > start {
				u.Fill(scene.R(box.X+module*float64(qrMargin+start), box.Y+module*float64(qrMargin+y), module*float64(x-start), module), 0, scene.Hex(0))
			}
		}
	}
}
