package plot

import (
	"math"
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// UnitMaps holds a heat map of the plane for every unit of a network.
type UnitMaps struct {
	surveyor sim.Surveyor
	sizes    []int
	detail   int
	maps     [][]unitMap
	classes  bool // each output stands for a class
	curves   bool // the plane has only an x, so a map is drawn as a graph
}

type unitMap struct {
	field scene.Field
	look  int // the class whose colour a positive value has
}

// Sample maps every unit over a view, in as much detail as about work multiplications allow, but
// no more than finest. The maps move a share of the way to the network, so that below 1 they
// cannot flash.
func (m *UnitMaps) Sample(s *run.State, v View, axes Axes, work, finest int, share float32) {
	net, sizes, weights := s.Network(), s.Network().Sizes(), 0
	for column, units := range sizes[1:] {
		weights += (units + 4) * (sizes[column] + 4)
	}
	detail := max(8, min(finest, int(math.Sqrt(float64(work/weights)))))
	if detail != m.detail || !slices.Equal(sizes, m.sizes) {
		m.sizes, m.detail = sizes, detail
		m.maps = make([][]unitMap, len(sizes))
		share = 1
		for column, units := range sizes {
			m.maps[column] = make([]unitMap, units)
		}
	}
	columns := m.surveyor.Units(net, s.Inputs(), v.grid(axes, detail), s.Means())
	last := len(columns) - 1
	m.classes = sizes[last] > 1 && !s.Points().Regression()
	m.curves = s.Points().IsCurve()
	if m.classes {
		toLeads(columns[last])
	}
	for column, units := range columns {
		for index, values := range units {
			unit := &m.maps[column][index]
			unit.follow(values, detail, share)
			switch {
			case column == last && net.Loss != sim.SquaredLinear:
				unit.field.Soft = sureScore
			case column > 0 && column < last && net.Activation.IsBounded():
				unit.field.Soft = 1
			case column == 0 && s.Inputs().Mean != nil: // rounding must not colour an input held at its mean
				unit.field.Soft = max(1e-6, fullColourAt(unit.field.Values))
			default:
				unit.field.Soft = fullColourAt(unit.field.Values)
			}
			unit.look = 0
			if column == last && m.classes {
				unit.look = index
			}
		}
	}
}

func (u *unitMap) follow(values []float32, detail int, share float32) {
	u.field.Cols, u.field.Rows = detail, detail
	if share >= 1 {
		u.field.Values = append(u.field.Values[:0], values...)
		return
	}
	for i, shown := range u.field.Values {
		u.field.Values[i] = shown*(1-share) + values[i]*share
	}
}

// fullColourAt returns the size at which unbounded values get their full colour: twice the mean
// of those that are not 0, so that one tall corner does not leave the rest pale.
func fullColourAt(values []float32) float64 {
	sum, count := 1e-20, 1e-3
	for _, v := range values {
		if v != 0 {
			sum, count = sum+math.Abs(float64(v)), count+1
		}
	}
	return 2 * sum / count
}

// Silent reports whether a unit's map is 0 all over.
func (m *UnitMaps) Silent(u Unit) bool {
	return u.In(m.sizes) && !slices.ContainsFunc(m.maps[u.Column][u.Index].field.Values, func(v float32) bool { return v != 0 })
}

// UnitMap draws one unit's heat map over r, with the given strength of colour.
func (p Pen) UnitMap(r scene.Rect, radius float64, m *UnitMaps, u Unit, tint float64) {
	if !u.In(m.sizes) {
		return
	}
	unit := &m.maps[u.Column][u.Index]
	if m.curves {
		p.smallGraph(r, unit.field.Values[:m.detail], unit.field.Soft, p.Theme.Outline)
		return
	}
	unit.field.Positive, unit.field.Negative = p.Theme.Classes[unit.look].Fade(tint), p.Theme.Classes[1].Fade(tint)
	if m.classes && u.Column == len(m.sizes)-1 {
		unit.field.Negative = scene.Color{}
	}
	p.Field(r, radius, &unit.field)
}
