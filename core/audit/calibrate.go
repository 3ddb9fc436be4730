package audit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"whowrote/core/audit/drift"
	"whowrote/core/audit/honest"
	"whowrote/core/internal/lists"
	"whowrote/core/internal/parallel"
)

const (
	swapsPerCohort, leastSwapsPerWork = 2000, 10
	// usualSteadiness stands in, on the low side, where no student has two known works to replay.
	usualSteadiness = 0.85
)

// Claims are what the calibration is told of a stage.
type Claims struct {
	Wholes, Parts []honest.Cohort

	tested map[int]*honest.Work // by place
}

// Claims describes the latest stage, with all earlier work accepted, for fitting the calibration.
func (c *Class) Claims() Claims {
	k := c.newComparison(nil)
	return k.claims(k.score(c.place(k)))
}

func (c *comparison) claims(fits table) Claims {
	var wholes, parts []work
	for _, i := range slices.Concat(c.judgeable()...) {
		wholes = append(wholes, c.works[i])
	}
	for _, p := range c.parts {
		parts = append(parts, p.work)
	}
	tested, steadiness := map[int]*honest.Work{}, c.steadiness(fits)
	cohorts := func(works []work) []honest.Cohort {
		groups := lists.Groups(works, func(w work) int { return w.cohort })
		cohorts := make([]honest.Cohort, len(groups))
		parallel.For(len(groups), func(_, i int) { cohorts[i] = honest.Cohort{Works: c.claim(groups[i], fits), Steadiness: steadiness} })
		for i, group := range groups {
			for k, w := range group {
				tested[w.place] = cohorts[i].Works[k]
			}
		}
		return cohorts
	}
	claims := Claims{cohorts(wholes), cohorts(parts), tested}
	for _, p := range c.parts {
		tested[p.place].IsFunction = p.isFunction
		tested[p.whole].Parts = append(tested[p.whole].Parts, tested[p.place])
	}
	return claims
}

// steadiness is how well the replayed vouchers fit their students' others.
func (c *comparison) steadiness(fits table) float64 {
	scaled := []float64{usualSteadiness}
	for student, works := range c.vouchers {
		for _, i := range works {
			if fits.overall[i] != nil && len(c.baseline(student, c.works[i].task)) > 0 {
				scaled = append(scaled, honest.Scale(float64(fits.overall[i][student])))
			}
		}
	}
	return stat.Mean(scaled, nil)
}

// claim puts each work of a cohort under its own student's name, and under some classmates'.
func (c *comparison) claim(works []work, fits table) (tested []*honest.Work) {
	for k, w := range works {
		under := func(student int, baseline []int) honest.Claim {
			fit := func(fits [][]float32) float64 {
				if student == w.student {
					return float64(fits[w.place][student])
				}
				// A work's fits are centred, so its author's high one lowers the rest. An outsider's work has no such one.
				return float64(fits[w.place][student] + max(0, fits[w.place][w.student])/float32(len(c.students)))
			}
			claim := honest.Claim{
				Fit: fit(fits.overall), Layout: fit(fits.layout), Substance: fit(fits.substance),
				Formatted: w.sample.leaning[drift.Formatter], Textbook: w.sample.leaning[drift.Chatbot], Drift: w.sample.leaning, Size: math.Log(float64(w.size)),
			}
			size := 0
			for _, i := range baseline {
				size += c.works[i].size
				for way, x := range c.works[i].sample.leaning {
					claim.Drift[way] -= x / float64(len(baseline))
				}
			}
			claim.Baseline = math.Log(float64(size))
			return claim
		}
		t := &honest.Work{Student: w.Author, Own: under(w.student, c.baseline(w.student, w.task))}
		// A small cohort's works are swapped with more classmates each.
		for step := range min(len(c.students), max(leastSwapsPerWork, swapsPerCohort/len(works))) {
			other := (k*leastSwapsPerWork + step) % len(c.students)
			if baseline := c.baseline(other, w.task); other != w.student && c.lackOfBaseline(w, baseline) == "" {
				t.Swaps = append(t.Swaps, under(other, baseline))
			}
		}
		tested = append(tested, t)
	}
	centre(tested, false, func(c *honest.Claim) *float64 { return &c.Baseline })
	centre(tested, false, func(c *honest.Claim) *float64 { return &c.Size })
	centre(tested, true, func(c *honest.Claim) *float64 { return &c.Textbook })
	for way := range drift.Ways {
		centre(tested, true, func(c *honest.Claim) *float64 { return &c.Drift[way] })
	}
	return tested
}

// centre takes from one figure of all the claims its median among the works' own, which is what the assignment
// brings about in everyone. If asked, it then divides by their spread, from the median absolute deviation.
func centre(works []*honest.Work, standardise bool, figure func(*honest.Claim) *float64) {
	const usualSpread, usualWeight, deviationsPerMedian = 0.5, 15, 1.4826
	median := func(of func(x float64) float64) float64 {
		values := make([]float64, len(works))
		for i, w := range works {
			values[i] = of(*figure(&w.Own))
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	middle, unit := median(func(x float64) float64 { return x }), 1.0
	if standardise {
		spread, n := deviationsPerMedian*median(func(x float64) float64 { return math.Abs(x - middle) }), float64(len(works))
		unit = math.Sqrt((n*spread*spread + usualWeight*usualSpread*usualSpread) / (n + usualWeight))
	}
	for _, w := range works {
		*figure(&w.Own) = (*figure(&w.Own) - middle) / unit
		for i := range w.Swaps {
			*figure(&w.Swaps[i]) = (*figure(&w.Swaps[i]) - middle) / unit
		}
	}
}
