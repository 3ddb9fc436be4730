// Package plane lays works out on a map, where those of one style lie together.
package plane

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Dot is a work on a map.
type Dot struct {
	Author     string  `json:"author,omitempty"` // a reference has none, nor has a mystery
	Assignment string  `json:"assignment"`
	File       string  `json:"file"`
	X          float64 `json:"x"` // from -1 to 1, like Y
	Y          float64 `json:"y"`
}

// Place returns the dots, each placed by its point so that near ones stay together and others apart.
// Its time grows with the square of the dots, so it is for a few hundred.
func Place(dots []Dot, points [][]float32) []Dot {
	dots = slices.Clone(dots)
	for i, at := range embed(points) {
		dots[i].X, dots[i].Y = math.Round(1e4*at[0])/1e4, math.Round(1e4*at[1])/1e4
	}
	return dots
}

// embed is t-SNE (van der Maaten and Hinton, 2008) from a seeded start, scaled to between -1 and 1.
func embed(points [][]float32) [][2]float64 {
	const rounds, earlyRounds, exaggeration, momentum = 200, 50, 4, 0.8
	n := len(points)
	places, random := make([][2]float64, n), rand.New(rand.NewPCG(1, 2))
	for i := range places {
		places[i] = [2]float64{random.NormFloat64() / 100, random.NormFloat64() / 100}
	}
	attraction, kernel := affinities(points), make([]float64, n*n)
	speeds, rate := make([][2]float64, n), float64(n)/exaggeration
	for round := range rounds {
		total, pull := 0.0, 1.0
		if round < earlyRounds {
			pull = exaggeration
		}
		for i, a := range places {
			for j, b := range places[:i] {
				kernel[i*n+j] = 1 / (1 + (a[0]-b[0])*(a[0]-b[0]) + (a[1]-b[1])*(a[1]-b[1]))
				total += 2 * kernel[i*n+j]
			}
		}
		for i, a := range places {
			for j, b := range places[:i] {
				k := kernel[i*n+j]
				force := rate * (pull*attraction[i*n+j] - k/total) * k
				for d := range 2 {
					speeds[i][d] -= force * (a[d] - b[d])
					speeds[j][d] += force * (a[d] - b[d])
				}
			}
		}
		for i := range places {
			for d := range 2 {
				places[i][d] += speeds[i][d]
				speeds[i][d] *= momentum
			}
		}
	}
	for d := range 2 {
		low, high := math.Inf(1), math.Inf(-1)
		for _, p := range places {
			low, high = min(low, p[d]), max(high, p[d])
		}
		for i := range places {
			places[i][d] = (2*places[i][d] - low - high) / (high - low + 1e-9)
		}
	}
	return places
}

// affinities gives at i*n+j, for j below i, the chance that two points pick each other as neighbours.
func affinities(points [][]float32) []float64 {
	const perplexity = 5 // about the works of one student
	n := len(points)
	distances, joint, weights := make([]float64, n*n), make([]float64, n*n), make([]float64, n)
	for i, a := range points {
		for j, b := range points[:i] {
			var sum float32
			for d, x := range a {
				sum += (x - b[d]) * (x - b[d])
			}
			distances[i*n+j], distances[j*n+i] = float64(sum), float64(sum)
		}
		distances[i*n+i] = math.MaxFloat32
	}
	for i := range n {
		row := distances[i*n:][:n]
		nearest, sharpness, total := slices.Min(row), 1.0, 0.0
		for step := 16.0; step > 1.05; step = math.Sqrt(step) { // bisection, on a log scale
			mean := 0.0
			total = 0
			for j, distance := range row {
				weights[j] = math.Exp(-sharpness * (distance - nearest))
				total, mean = total+weights[j], mean+weights[j]*(distance-nearest)
			}
			if entropy := math.Log(total) + sharpness*mean/total; entropy > math.Log(perplexity) {
				sharpness *= step
			} else {
				sharpness /= step
			}
		}
		for j, weight := range weights {
			joint[max(i, j)*n+min(i, j)] += weight / total / float64(2*n)
		}
	}
	return joint
}
