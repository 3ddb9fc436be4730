package plane

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestEmbedKeepsManyGroupsApart(t *testing.T) {
	const groups, size = 20, 4
	random, points := rand.New(rand.NewPCG(1, 1)), make([][]float32, groups*size)
	for i := range points {
		for range groups {
			points[i] = append(points[i], float32(random.NormFloat64())/10)
		}
		points[i][i/size]++
	}
	places := embed(points)
	for i, a := range places {
		nearest, least := -1, math.Inf(1)
		for j, b := range places {
			if distance := math.Hypot(a[0]-b[0], a[1]-b[1]); j != i && distance < least {
				nearest, least = j, distance
			}
		}
		if nearest/size != i/size || max(math.Abs(a[0]), math.Abs(a[1])) > 1 {
			t.Errorf("point %d lies at %v, beside %d", i, a, nearest)
		}
	}
	for n := range 3 {
		for _, p := range embed(make([][]float32, n)) {
			if math.IsNaN(p[0] + p[1]) {
				t.Errorf("%d equal points have no place", n)
			}
		}
	}
}
