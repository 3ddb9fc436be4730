package space

import (
	"math"

	"gonum.org/v1/gonum/blas/gonum"

	"whowrote/core/internal/parallel"
)

const (
	dimensions = 128
	tiny       = 1e-12 // keeps empty vectors from dividing by zero
)

type point [dimensions]float32

func (p *point) dot(q *point) float32 {
	var a, b, c, d float32
	for i := 0; i <= dimensions-4; i += 4 {
		a += p[i] * q[i]
		b += p[i+1] * q[i+1]
		c += p[i+2] * q[i+2]
		d += p[i+3] * q[i+3]
	}
	return a + b + c + d
}

func (p *point) add(times float32, q *point) { addScaled(p[:], times, q[:]) }

func (p *point) scale(by float32) {
	for i := range p {
		p[i] *= by
	}
}

// combine adds to p the weighted points that entries index.
func (p *point) combine(entries []entry, points []point) {
	for _, e := range entries {
		p.add(e.value, &points[e.index])
	}
}

// triangle is the lower half of a symmetric matrix.
type triangle [dimensions][dimensions]float64

// scatter sums each point's outer product with itself, in its first so many dimensions.
func scatter(points []point, used int) *triangle {
	var t triangle
	var wide [dimensions]float64
	for p := range points {
		for i, x := range points[p][:used] {
			wide[i] = float64(x)
			gonum.Implementation{}.Daxpy(i+1, wide[i], wide[:], 1, t[i][:], 1)
		}
	}
	return &t
}

func (t *triangle) trace() (sum float64) {
	for i := range t {
		sum += t[i][i]
	}
	return sum
}

// whiten changes points so that their dot products become p' (t + ridge I)⁻¹ q.
// It overwrites t with its Cholesky factor.
func whiten(points []point, used int, t *triangle, ridge float64) {
	for i := range used {
		for j := range i {
			t[i][j] = reduce(t[i][j], t[i][:j], t[j][:j]) / t[j][j]
		}
		t[i][i] = math.Sqrt(max(reduce(t[i][i]+ridge, t[i][:i], t[i][:i]), ridge, tiny))
	}
	inverse := make([]point, used) // of the factor, by column
	for j := range inverse {
		var column [dimensions]float64
		column[j] = 1
		for i := j; i < used; i++ {
			column[i] = reduce(column[i], t[i][j:i], column[j:i]) / t[i][i]
			inverse[j][i] = float32(column[i])
		}
	}
	parallel.For(len(points), func(_, p int) {
		was := points[p]
		clear(points[p][:])
		for j, x := range was[:used] {
			addScaled(points[p][j&^15:used], x, inverse[j][j&^15:]) // whole blocks are quickest
		}
	})
}

// reduce is x less a dot product. Its four sums do not wait for each other.
func reduce(x float64, a, b []float64) float64 {
	var s0, s1, s2, s3 float64
	for b = b[:len(a)]; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
	}
	for k, y := range a {
		x -= y * b[k]
	}
	return x - (s0 + s1 + s2 + s3)
}

func squares(entries []entry) (sum float32) {
	for _, e := range entries {
		sum += e.value * e.value
	}
	return sum
}

func sqrt(x float32) float32        { return float32(math.Sqrt(float64(x))) }
func inverseRoot(x float32) float32 { return 1 / sqrt(x+tiny) }
