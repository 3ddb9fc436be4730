package honest

import (
	"math"
	"sort"
)

// Knots are the normal scores at which a [Model] knows the evidence against honest work.
var Knots = [...]float64{-2, -1, 0, 1, 1.5, 2, 2.5}

// Percentile is the share of honest work against which there is as much evidence: a p-value.
func (m *Model) Percentile(evidence float64) float64 {
	return Normal(-interpolate(evidence, m.Quantiles[:], Knots[:]))
}

// EvidenceAt is the inverse of Percentile.
func (m *Model) EvidenceAt(percentile float64) float64 {
	const least = 1e-12
	return interpolate(-normalScore(max(least, min(1-least, percentile))), Knots[:], m.Quantiles[:])
}

// interpolate follows the line through some points, also beyond its ends.
func interpolate(x float64, xs, ys []float64) float64 {
	i := min(max(1, sort.SearchFloat64s(xs, x)), len(xs)-1)
	return ys[i-1] + (x-xs[i-1])*(ys[i]-ys[i-1])/(xs[i]-xs[i-1])
}

// Normal is the standard normal distribution function.
func Normal(z float64) float64 { return math.Erfc(-z/math.Sqrt2) / 2 }

func normalScore(p float64) float64 { return -math.Sqrt2 * math.Erfcinv(2*p) }

// Combine gives one p-value for those of a student's works. It is Fisher's method with Brown's (1975)
// allowance for their correlation, and Wilson and Hilferty's approximation to the chi-squared.
func (m *Model) Combine(percentiles []float64) float64 {
	if len(percentiles) == 1 {
		return percentiles[0]
	}
	sum, n := 0.0, float64(len(percentiles))
	for _, p := range percentiles {
		sum -= 2 * math.Log(max(p, 1e-9))
	}
	variance := 4*n + n*(n-1)*m.Correlation*(3.25+0.75*m.Correlation)
	freedom := 8 * n * n / variance
	rootVariance := 2 / (9 * freedom)
	return Normal((1 - rootVariance - math.Cbrt(sum/(2*n))) / math.Sqrt(rootVariance))
}
