package space

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestProjectionKeepsASmallClassWhole(t *testing.T) {
	const n, width = 20, 300
	random := rand.New(rand.NewPCG(1, 2))
	var rows [n][width]float64
	var mean [width]float64
	vectors, cohort := make([]sparse, n), make([]int, n)
	for i := range rows {
		for f := range width {
			if random.IntN(3) == 0 {
				rows[i][f] = random.Float64()
				mean[f] += rows[i][f] / n
				vectors[i].common = append(vectors[i].common, entry{int32(f), float32(rows[i][f])})
			}
		}
	}
	places := project(vectors, n, full.mostSampled, width, cohort)
	for i := range rows {
		for j := range rows {
			want := 0.0
			for f, m := range mean {
				want += (rows[i][f] - m) * (rows[j][f] - m)
			}
			if got := float64(places[i].dot(&places[j])); math.Abs(got-want) > 0.01 {
				t.Fatalf("works %d and %d: dot product %g, want %g", i, j, got, want)
			}
		}
	}
}

func TestVariationWithinStudentsIsDiscounted(t *testing.T) {
	// Axis 0 tells the students apart; axis 1 changes from work to work.
	places := []point{{1, 3}, {1, -3}, {-1, 3}, {-1, -3}}
	normaliseWithinClass(places, dimensions, [][]int{{0, 1}, {2, 3}})
	if own, other := places[0].dot(&places[1]), places[0].dot(&places[2]); own < 0.9 || other > -0.9 {
		t.Errorf("got %g within a student and %g between two, want about 1 and -1", own, other)
	}
}
