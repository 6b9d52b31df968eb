package sim

import "perceptronlab/sim/internal/fast"

// Refining pays only where evaluating a point costs much more than interpolating it, and is safe
// only where the grid is fine. It is never safe for a step, whose flat sides give no warning of a sliver.
// Elsewhere it is no proof either: on 192 pictures of 2-32-32-32 networks, one point of 3.1 million changed class.
const (
	refinedWeights = 1500
	refinedSide    = 96
)

// refine evaluates every other point of every other row. It interpolates the three points that
// follow each, unless a boundary may be near, and then it evaluates them too.
func (s *Surveyor) refine(grid Grid, competing bool) [][]float32 {
	cols, rows := (grid.Cols+1)/2, (grid.Rows+1)/2
	across := cols + 1 // one more each way, so that every cell has four corners
	coarse := s.evaluate(&s.coarse, across, rows+1, 2, s.layers[len(s.layers)-1:])
	s.markDoubtful(coarse, across, competing)
	s.result.resize(len(coarse), grid.Cols*grid.Rows)
	for o, fine := range s.result.maps {
		for r := range grid.Rows {
			interpolateRow(fine[r*grid.Cols:][:grid.Cols], coarse[o][r/2*across:], coarse[o][(r+1)/2*across:])
		}
	}
	s.queue = s.queue[:0]
	for r := range rows {
		above, below := s.doubtful[r*across:][:across], s.doubtful[(r+1)*across:][:across]
		for c := range cols {
			if above[c] || above[c+1] || below[c] || below[c+1] {
				s.enqueue(grid, 2*c+1, 2*r)
				s.enqueue(grid, 2*c, 2*r+1)
				s.enqueue(grid, 2*c+1, 2*r+1)
			}
		}
	}
	s.evaluateQueue()
	return s.result.maps
}

// interpolateRow fills a row from the coarse rows on either side, which may be the same one.
func interpolateRow(row, above, below []float32) {
	left := (above[0] + below[0]) / 2
	for c := 0; c < len(row); c += 2 {
		right := (above[c/2+1] + below[c/2+1]) / 2
		row[c] = left
		if c+1 < len(row) {
			row[c+1] = (left + right) / 2
		}
		left = right
	}
}

// markDoubtful marks the coarse points that a boundary may be near.
func (s *Surveyor) markDoubtful(maps [][]float32, across int, competing bool) {
	s.doubtful = resized(s.doubtful, len(maps[0]))
	clear(s.doubtful)
	if !competing {
		for _, z := range maps {
			s.markNearZero(z, across)
		}
		return
	}
	s.lead = resized(s.lead, len(maps[0]))
	for o, z := range maps {
		for i := range z {
			rival := float32(-fast.Largest32)
			for other := range maps {
				if other != o && maps[other][i] > rival {
					rival = maps[other][i]
				}
			}
			s.lead[i] = z[i] - rival
		}
		s.markNearZero(s.lead, across)
	}
}

// markNearZero marks two neighbours if either is within twice their difference of zero.
func (s *Surveyor) markNearZero(z []float32, across int) {
	near := func(i, j int) {
		change := z[i] - z[j]
		if reach := 4 * change * change; z[i]*z[i] <= reach || z[j]*z[j] <= reach {
			s.doubtful[i], s.doubtful[j] = true, true
		}
	}
	for start := 0; start < len(z); start += across {
		for i := start + 1; i < start+across; i++ {
			near(i, i-1)
		}
	}
	for i := across; i < len(z); i++ {
		near(i, i-across)
	}
}

func (s *Surveyor) enqueue(grid Grid, col, row int) {
	if col >= grid.Cols || row >= grid.Rows {
		return
	}
	s.lanes[0][len(s.queue)], s.lanes[1][len(s.queue)] = float32(col), float32(row)
	s.queue = append(s.queue, row*grid.Cols+col)
	if len(s.queue) == fast.Width {
		s.evaluateQueue()
	}
}

func (s *Surveyor) evaluateQueue() {
	s.forward()
	outputs := s.layers[len(s.layers)-1].out
	for o := range outputs {
		fast.Finite32(&outputs[o], &outputs[o])
		for lane, point := range s.queue {
			s.result.maps[o][point] = outputs[o][lane]
		}
	}
	s.queue = s.queue[:0]
}
