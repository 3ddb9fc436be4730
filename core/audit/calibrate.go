package audit

import (
	"slices"

	"whowrote/core/audit/internal/honest"
)

const (
	swapsPerCohort, leastSwapsPerWork = 2000, 10
	lowSide                           = 10 // times the false-alarm rate
	// usualSteadiness stands in, on the low side, where no student has two known works to replay.
	usualSteadiness = 0.85
)

// tester tests the works of a cohort against how honest work fits.
type tester struct {
	*comparison
	overall, substance gauge
}

// gauge is what is known beforehand about one kind of fit.
type gauge struct {
	model *honest.Model
	// The scaled fits of the vouchers that were compared with their students' others.
	scaled       map[int]float64
	sums, counts []float64 // by student, with one work's worth of the class's mean
}

func (c *comparison) tester(direct table) tester {
	return tester{c, c.gauge(&honest.Overall, direct.overall), c.gauge(&honest.Substance, direct.substance)}
}

func (c *comparison) gauge(model *honest.Model, fits [][]float32) gauge {
	g := gauge{model, map[int]float64{}, make([]float64, len(c.students)), make([]float64, len(c.students))}
	total := usualSteadiness
	for student, works := range c.vouchers {
		for _, i := range works {
			if fits[i] != nil && len(c.baseline(student, c.works[i].task)) > 0 {
				g.scaled[i] = honest.Scale(float64(fits[i][student]))
				g.sums[student] += g.scaled[i]
				g.counts[student]++
				total += g.scaled[i]
			}
		}
	}
	for student := range g.sums {
		g.sums[student] += total / float64(len(g.scaled)+1)
		g.counts[student]++
	}
	return g
}

// steadiness is how well a student's vouchers, but for one of the student's works, fit each other.
func (g gauge) steadiness(student, but int) float64 {
	if x, found := g.scaled[but]; found {
		return (g.sums[student] - x) / (g.counts[student] - 1)
	}
	return g.sums[student] / g.counts[student]
}

// test holds a cohort's works under their own students' names, and under classmates'.
type test struct {
	tidy               []bool
	overall, substance claims
}

// claims is one kind of fit in a test. Its slices are by work.
type claims struct {
	claims []honest.Claim
	ranges []honest.Range
	swaps  [][]honest.Claim
}

func (t tester) test(works []int, fits table) test {
	tidy := make([]bool, len(works))
	for k, i := range works {
		tidy[k] = t.works[i].tidy
	}
	return test{tidy, t.claims(t.overall, works, fits.overall), t.claims(t.substance, works, fits.substance)}
}

func (c *comparison) claims(g gauge, works []int, fits [][]float32) (all claims) {
	common := c.commonChange(works)
	claim := func(w work, baseline []int, fit, steadiness float64) honest.Claim {
		size, usual := c.total(baseline)
		return honest.Claim{Fit: fit, Departure: w.manner.since(usual).beyond(common), Steadiness: steadiness, Baseline: size, Size: w.size}
	}
	for k, i := range works {
		w := c.works[i]
		own := claim(w, c.baseline(w.student, w.task), float64(fits[i][w.student]), g.steadiness(w.student, i))
		// A work's fits are centred, so its author's high one lowers the rest. An outsider's work has no such one.
		lift := max(0, own.Fit) / float64(len(c.students))
		var swaps []honest.Claim
		// A small cohort's works are swapped with more classmates each.
		for step := range min(len(c.students), max(leastSwapsPerWork, swapsPerCohort/len(works))) {
			other := (k*leastSwapsPerWork + step) % len(c.students)
			if baseline := c.baseline(other, w.task); other != w.student && c.lackOfBaseline(w, baseline) == "" {
				swaps = append(swaps, claim(w, baseline, float64(fits[i][other])+lift, g.steadiness(other, none)))
			}
		}
		all.claims, all.swaps = append(all.claims, own), append(all.swaps, swaps)
	}
	all.ranges = g.model.Estimate(all.claims, slices.Concat(all.swaps...))
	return all
}

func (c *comparison) total(works []int) (size int, m manner) {
	for _, i := range works {
		size += c.works[i].size
		m.add(c.works[i].manner)
	}
	return size, m
}

// commonChange is the median change of manner in a cohort, if it is large enough to show one.
func (c *comparison) commonChange(works []int) (common change) {
	if len(works) < leastCohort {
		return common
	}
	var changes [len(common)][]float64
	for _, i := range works {
		w := c.works[i]
		_, usual := c.total(c.baseline(w.student, w.task))
		for kind, x := range w.manner.since(usual) {
			changes[kind] = append(changes[kind], x)
		}
	}
	for kind, all := range changes {
		slices.Sort(all)
		common[kind] = all[len(all)/2]
	}
	return common
}

// rank gives the p-value of the kth work under some name. If a formatter could have
// laid it out, its substance decides, provided that its whole fit is on the low side too.
func (t test) rank(k int, overall, substance honest.Claim) float64 {
	p := t.overall.ranges[k].Percentile(overall)
	if t.tidy[k] {
		return max(p/lowSide, t.substance.ranges[k].Percentile(substance))
	}
	return p
}

// percentile is the p-value of the kth work under its own student's name.
func (t test) percentile(k int) float64 { return t.rank(k, t.overall.claims[k], t.substance.claims[k]) }

// catchRate is how often the kth work would be flagged under a classmate's name.
func (t test) catchRate(k int, rate float64) float64 {
	caught := 0
	for i, swap := range t.overall.swaps[k] {
		if t.rank(k, swap, t.substance.swaps[k][i]) < rate {
			caught++
		}
	}
	return float64(caught) / float64(max(1, len(t.overall.swaps[k])))
}
