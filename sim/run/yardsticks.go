package run

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/portable"
)

// yardstick is how well the training points can be predicted with no training.
type yardstick struct{ loss, error float64 }

// errorOf returns the share of the points that are wrong or, in regression, of the variance that is left.
func (data *runData) errorOf(fit sim.Fit) float64 {
	if data.points.Regression() {
		return fit.Loss / data.constantLoss()
	}
	return float64(fit.Errors) / float64(max(1, fit.Points))
}

// guess returns the fit of the best answer that ignores the features. Only a network has a use for its loss.
func (s *State) guess() yardstick {
	guess, _ := cached(&s.data.proofs.guess, func() (yardstick, error) {
		if s.data.points.Regression() {
			return yardstick{s.data.constantLoss(), 1}, nil
		}
		return s.guessClass(), nil
	})
	return *guess
}

func (s *State) guessClass() yardstick {
	d := s.data.train
	counts := make([]int, max(2, d.Outputs))
	for i := range d.Len() {
		counts[classOf(d.Target(i))]++
	}
	n := float64(max(1, d.Len()))
	guess := yardstick{error: float64(d.Len()-slices.Max(counts)) / n}
	if net := s.Network(); net != nil && net.Loss == sim.SquaredSigmoid {
		guess.loss = s.data.constantLoss()
		return guess
	}
	for _, count := range counts {
		if share := float64(count) / n; share > 0 {
			guess.loss -= float64(share * portable.Log(share))
		}
	}
	return guess
}

// classOf numbers the class of a target, which is one-hot, 0 or 1, or ±1.
func classOf(target []float64) int {
	if len(target) > 1 {
		return slices.Index(target, 1)
	}
	return int(max(0, target[0]))
}

// fewestNeighbours is how many points it takes for their neighbours to say anything. On a gate they do not.
const fewestNeighbours = 12

// noiseFloor returns the error, as in errorOf, of predicting each training point from the nearest
// other. A model that does as well has little left to learn but noise. It costs a few milliseconds,
// and looks at a sample of a large set. Pictures have none: a few of them are too far apart to tell.
func (data *runData) noiseFloor() float64 {
	if data.points.IsPictures() {
		return 0
	}
	floor, _ := cached(&data.proofs.noiseFloor, func() (float64, error) {
		d := sample(data.train, max(100, int(math.Sqrt(float64(2*quickWork/(data.train.Dim+4))))))
		if d.Len() < fewestNeighbours {
			return 0, nil
		}
		fit, rows := sim.Fit{Points: d.Len()}, make([][]float64, d.Len())
		for i := range rows {
			rows[i] = d.Row(i)
		}
		for i := range d.Len() {
			miss := squaredDistance(d.Target(i), d.Target(nearest(d, rows, i)))
			if miss > 0 {
				fit.Errors++
			}
			// The miss holds the noise of both points, so a perfect model's loss would be a quarter of it.
			fit.Loss += miss / float64(3*d.Len())
		}
		return data.errorOf(fit), nil
	})
	return *floor
}

// atNoiseFloor reports whether an error is as low as the noiseFloor, give or take chance.
func (data *runData) atNoiseFloor(wrong float64) bool { return wrong <= 1.2*data.noiseFloor() }

// nearest returns the row nearest to row i that is no copy of it, or i if there is none.
func nearest(d sim.Data, rows [][]float64, i int) int {
	best, least := i, math.Inf(1)
	for j := range d.Len() {
		distance := squaredDistance(rows[i], rows[j])
		if distance < least && (distance > 0 || !slices.Equal(d.Target(i), d.Target(j))) {
			best = j
			least = distance
		}
	}
	return best
}

func squaredDistance(a, b []float64) (sum float64) {
	for i := range a {
		sum += float64((a[i] - b[i]) * (a[i] - b[i]))
	}
	return sum
}

// coincide reports whether two training points have the same features and different targets.
func (data *runData) coincide(pace sim.Pace) (bool, error) {
	found, err := cached(&data.proofs.coincide, func() (found bool, err error) {
		d, seed, seen := data.train, maphash.MakeSeed(), map[uint64][]int{}
		var key []byte
		var nonzeros []sim.Feature
		err = pace.EachRow(d.Len(), 8*d.Dim+100, func(i int) {
			key, nonzeros = key[:0], d.Nonzeros(i, nonzeros)
			for _, f := range nonzeros {
				key = binary.LittleEndian.AppendUint64(binary.AppendUvarint(key, uint64(f.J)), math.Float64bits(f.X))
			}
			hash := maphash.Bytes(seed, key)
			if k := slices.IndexFunc(seen[hash], func(j int) bool { return slices.Equal(d.Row(i), d.Row(j)) }); k >= 0 {
				found = found || !slices.Equal(d.Target(i), d.Target(seen[hash][k]))
			} else {
				seen[hash] = append(seen[hash], i)
			}
		})
		return found, err
	})
	return err == nil && *found, err
}

// provedCoinciding returns what is known of the points, looking first where they are few.
func (data *runData) provedCoinciding() bool {
	if data.train.Len()*data.train.Dim <= 40_000 {
		_, _ = data.coincide(nil) // only a Pace can stop it
	}
	return data.proofs.coincide != nil && *data.proofs.coincide
}
