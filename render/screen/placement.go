//go:build !js

package screen

import "github.com/hajimehoshi/ebiten/v2"

// Placement is where a window lies on its monitor. The zero value means centred, at a size that suits it.
type Placement struct {
	X, Y, Width, Height int
	Maximised           bool
}

const (
	smallestSide           = 320
	bestWidth, bestHeight  = 1440, 900
	roomAcross, roomUpDown = 40, 100 // left for the title bar, docks and panels
)

// on returns a placement that lies wholly on a monitor, which may not be the one it was made for.
func (p Placement) on(monitorWidth, monitorHeight int) Placement {
	if p.Width < smallestSide || p.Height < smallestSide || p.Width > monitorWidth || p.Height > monitorHeight {
		p.Width = max(smallestSide, min(bestWidth, monitorWidth-roomAcross))
		p.Height = max(smallestSide, min(bestHeight, monitorHeight-roomUpDown))
		p.X, p.Y = (monitorWidth-p.Width)/2, (monitorHeight-p.Height)/2
	}
	p.X, p.Y = max(0, min(p.X, monitorWidth-p.Width)), max(0, min(p.Y, monitorHeight-p.Height))
	return p
}

func (p *Placement) open(monitor *ebiten.MonitorType) {
	*p = p.on(monitor.Size())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(smallestSide, smallestSide, -1, -1)
	ebiten.SetWindowSize(p.Width, p.Height)
	ebiten.SetWindowPosition(p.X, p.Y)
	if p.Maximised {
		ebiten.MaximizeWindow()
	}
}

func (p *Placement) note() {
	p.Maximised = ebiten.IsWindowMaximized()
	if !p.Maximised && !ebiten.IsWindowMinimized() {
		p.X, p.Y = ebiten.WindowPosition()
		p.Width, p.Height = ebiten.WindowSize()
	}
}
