package metric

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCrowdingIsTheMeanOfTheNearestCosines(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	points := make([][]float32, 23) // the last word is not full
	var m Model
	for i := range points {
		for range Dimensions {
			points[i] = append(points[i], float32(r.NormFloat64()))
		}
		length := sqrt(dot(points[i], points[i]))
		for d := range points[i] {
			points[i][d] /= length
			m.Cohort[0] = append(m.Cohort[0], byte(Zero+math.Round(float64(points[i][d])*CohortScale)))
		}
	}
	for _, point := range points {
		var cosines []float32
		for stored := range slices.Chunk(m.Cohort[0], Dimensions) {
			cosines = append(cosines, max(0, dotStored(point, (*[Dimensions]byte)(stored))/CohortScale))
		}
		slices.Sort(cosines)
		var want float32
		for _, cosine := range cosines[len(cosines)-neighbours:] {
			want += cosine / neighbours
		}
		if got := m.cohorts()[0].crowding(point); math.Abs(float64(got-want)) > 0.002 {
			t.Errorf("%v, not %v", got, want)
		}
	}
}
