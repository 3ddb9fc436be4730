package space

import (
	"math"
	"slices"

	"whowrote/core/internal/parallel"
)

const (
	outlier      = 4   // standard deviations, at which a score is cut when it helps to set a scale
	studentPrior = 300 // works' worth of the usual spread in a student's
	workPrior    = 10  // students' worth of the usual spread in a work's
)

// moments gathers a mean and a spread that start from 0 and 1.
type moments struct{ n, sum, squares float32 }

func (m moments) with(x float32) moments {
	if x > outlier {
		x = outlier
	}
	return moments{m.n + 1, m.sum + x, m.squares + x*x}
}

func (m moments) estimate(prior float32) (mean, scale float32) {
	mean = m.sum / (m.n + prior)
	return mean, inverseRoot((m.squares+prior)/(m.n+prior) - mean*mean)
}

// standardise evens out students whom everyone resembles, and then works that
// resemble everyone: the ZT-norm of speaker verification. A work's best score is likely its author's, so it sets no scale.
func standardise(scores [][]float32, students int) {
	middle, unit := typical(scores, students)
	columns, best := make([]moments, students), make([]int, len(scores))
	perUnit := 1 / unit
	for work, row := range scores {
		top, at := row[0], 0
		for i, x := range row {
			if x > top {
				top, at = x, i
			}
		}
		without := columns[at]
		for i, x := range row {
			columns[i] = columns[i].with((x - middle) * perUnit)
		}
		best[work], columns[at] = at, without
	}
	means, scales := make([]float32, students), make([]float32, students)
	for i, m := range columns {
		mean, scale := m.estimate(studentPrior)
		means[i], scales[i] = middle+mean*unit, scale*perUnit
	}
	parallel.For(len(scores), func(_, work int) {
		var m moments
		row, best, means, scales := scores[work][:students], best[work], means[:students], scales[:students]
		for i, x := range row {
			x = (x - means[i]) * scales[i]
			if row[i] = x; i != best {
				m = m.with(x)
			}
		}
		mean, scale := m.estimate(workPrior)
		for i, x := range row {
			row[i] = (x - mean) * scale
		}
	})
}

// typical estimates the mean and standard deviation of unrelated work's scores
// from medians, because true authors' scores are among them.
func typical(scores [][]float32, students int) (middle, unit float32) {
	const most, deviationsPerMedian, leastUnit = 1_000, 1.4826, 0.01
	var sample []float32
	cells := len(scores) * students
	for cell := 0; cell < cells; cell += cells/most | 1 {
		sample = append(sample, scores[cell/students][cell%students])
	}
	if len(sample) == 0 {
		return 0, 1
	}
	slices.Sort(sample)
	half, deviation := (len(sample)-1)/2, float32(math.MaxFloat32)
	middle = sample[half]
	for i, low := range sample[:half+1] { // the median deviation is the least reach that takes in half
		deviation = min(deviation, max(middle-low, sample[i+half]-middle))
	}
	return middle, max(leastUnit, deviationsPerMedian*deviation)
}
