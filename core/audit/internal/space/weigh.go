package space

import (
	"math"

	"whowrote/core/internal/hashed"
	"whowrote/core/internal/parallel"
	"whowrote/core/style/trait"
)

const (
	familyPrior     = 10 // works' worth of its family's steadiness in a feature's
	steadinessFloor = 0.02
	lengthPrior     = 1 // of a family's usual length, so that a few features are not blown up
)

type perFamily [trait.Families]float32

// weights multiplies the values of the common features and of the rare ones.
type weights struct{ common, rare []float32 }

// steadiness weighs each feature by how well a student's use of it in one
// assignment foretells their use of it in another: its intraclass correlation.
func steadiness(vectors []sparse, cols columns, cohortOf []int, students [][]int) weights {
	width, cohorts := len(cols.common), indices(cohortOf)
	means := make([][]float32, len(cohorts))
	squares, holders := make([]float32, width), make([]float32, width)
	for c, cohort := range cohorts {
		mean, share := make([]float32, width), 1/float32(len(cohort))
		for _, i := range cohort {
			for _, e := range vectors[i].common {
				mean[e.index] += e.value * share
				squares[e.index] += e.value * e.value
				holders[e.index]++
			}
		}
		means[c] = mean
	}

	shared, total := make([]float32, width), make([]float32, width)
	departure, sum, sumSquares := make([]float32, width), make([]float32, width), make([]float32, width)
	for _, student := range students {
		if len(student) < 2 {
			continue
		}
		for _, i := range student {
			copy(departure, means[cohortOf[i]])
			for _, e := range vectors[i].common {
				departure[e.index] -= e.value
			}
			for f, x := range departure {
				sum[f] += x
				sumSquares[f] += x * x
			}
		}
		for f, x := range sum {
			shared[f] += (x*x - sumSquares[f]) / float32(len(student)-1)
			total[f] += sumSquares[f]
		}
		clear(sum)
		clear(sumSquares)
	}

	var familyShared, familyTotal, square, held perFamily
	for f, family := range cols.common {
		familyShared[family] += shared[f]
		familyTotal[family] += total[f]
		square[family] += squares[f]
		held[family] += holders[f]
	}
	weight := func(correlation float32) float32 { return sqrt(max(0, correlation) + steadinessFloor) }
	w := weights{make([]float32, width), make([]float32, len(cols.rare))}
	for f, family := range cols.rare {
		w.rare[f] = weight(familyShared[family] / (familyTotal[family] + tiny))
	}
	for f, family := range cols.common {
		prior := familyPrior * square[family] / (held[family] + tiny)
		usual := familyShared[family] / (familyTotal[family] + tiny)
		w.common[f] = weight((shared[f] + prior*usual) / (total[f] + prior + tiny))
	}
	return w
}

// weigh applies the weights, balances the families, and gives each vector length 1.
func weigh(vectors []sparse, cols columns, w weights, negligible float32) {
	lengths := make([]perFamily, len(vectors))
	parallel.For(len(vectors), func(_, i int) {
		lengths[i].weigh(vectors[i].common, cols.common, w.common)
		lengths[i].weigh(vectors[i].rare, cols.rare, w.rare)
	})
	var usual perFamily
	for _, length := range lengths {
		for family, x := range length {
			usual[family] += x / float32(len(vectors))
		}
	}
	parallel.For(len(vectors), func(_, i int) {
		var scales perFamily
		var total float32
		for family, x := range lengths[i] {
			scales[family] = 1 / (x + lengthPrior*usual[family] + tiny)
			total += scales[family] * x
		}
		for family, x := range scales {
			scales[family] = sqrt(x) * inverseRoot(total)
		}
		v := vectors[i]
		least := negligible / float32(1+len(v.common)+len(v.rare))
		vectors[i] = sparse{scales.apply(v.common, cols.common, least), scales.apply(v.rare, cols.rare, least)}
	})
}

// weigh multiplies entries by their weights, and adds their squares to their families' lengths.
func (p *perFamily) weigh(entries []entry, families []trait.Family, weights []float32) {
	for i, e := range entries {
		value := e.value * weights[e.index]
		entries[i].value = value
		p[families[e.index]] += value * value
	}
}

// apply multiplies entries by their families' scales, and keeps those whose square is above least.
func (p *perFamily) apply(entries []entry, families []trait.Family, least float32) []entry {
	kept := uint32(0)
	for _, e := range entries {
		e.value *= p[families[e.index]]
		entries[kept] = e
		kept += hashed.Less(math.Float32bits(least), math.Float32bits(e.value*e.value))
	}
	return entries[:kept]
}
