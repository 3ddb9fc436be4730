package metric

import (
	"math"
	"slices"

	"whowrote/core/style/trait"
)

// CohortScale is the length of a stored point of the cohort.
const CohortScale = 64

// cohort holds points in fixed point, four to a machine word, so that one multiplication serves four.
type cohort [][Dimensions]int64

const lanes, laneBits = 4, 16

// cohorts packs the model's cohorts when they are first needed.
func (m *Model) cohorts() *[trait.Views]cohort {
	m.packing.Do(func() {
		for view, stored := range m.Cohort {
			for four := range slices.Chunk(stored, lanes*Dimensions) {
				var words [Dimensions]int64
				for i, x := range four {
					words[i%Dimensions] += (int64(x) - Zero) << (i / Dimensions * laneBits)
				}
				m.packed[view] = append(m.packed[view], words)
			}
		}
	})
	return &m.packed
}

// neighbours is how many of the cohort a point is measured by.
const neighbours = 6

// crowding is a point's mean cosine with its nearest in the cohort. To be near
// a point that is near many says little: this is cross-domain similarity local
// scaling (CSLS), or adaptive score normalisation without the variance.
func (c cohort) crowding(point []float32) (mean float32) {
	const scale = 400 // times CohortScale, it fits a lane
	var x [Dimensions]int64
	for i := range x {
		x[i] = int64(math.RoundToEven(float64(point[i]) * scale))
	}
	var nearest [neighbours]int16 // rising
	for i := range c {
		words, products := &c[i], int64(0)
		for d := 0; d < Dimensions; d += 4 {
			products += x[d]*words[d] + x[d+1]*words[d+1] + x[d+2]*words[d+2] + x[d+3]*words[d+3]
		}
		for range lanes {
			product := int16(products)
			products = (products - int64(product)) >> laneBits
			for n := 0; n < neighbours && product > nearest[n]; n++ {
				if n > 0 {
					nearest[n-1] = nearest[n]
				}
				nearest[n] = product
			}
		}
	}
	for _, product := range nearest {
		mean += float32(product) / (neighbours * scale * CohortScale)
	}
	return mean
}
