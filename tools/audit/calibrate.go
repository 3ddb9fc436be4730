package main

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"whowrote/core/audit"
	"whowrote/core/audit/honest"
	"whowrote/core/logistic"
	"whowrote/tools/internal/trial"
)

// What the calibration aims at, and takes for granted.
const (
	rate          = audit.DefaultFalseAlarmRate
	formattedRate = 1.5 * rate // of honest work that a formatter has newly laid out
)

// example is a claim on a work, and where it comes from.
type example struct {
	*honest.Work
	honest.Claim
	class *class
}

// examples holds by role the claims of works' own students, and those of classmates.
type examples struct{ own, swapped map[trial.Role][]example }

func examplesOf(classes []class, cohorts func(class) []honest.Cohort) examples {
	e := examples{map[trial.Role][]example{}, map[trial.Role][]example{}}
	for i, c := range classes {
		for _, cohort := range cohorts(c) {
			for _, w := range cohort.Works {
				role := c.Roles[w.Student]
				e.own[role] = append(e.own[role], example{w, w.Own, &classes[i]})
				for _, swap := range w.Swaps[:min(len(w.Swaps), 4)] {
					e.swapped[role] = append(e.swapped[role], example{w, swap, &classes[i]})
				}
			}
		}
	}
	return e
}

// wholes leaves out the classes whose submissions were put together from several.
func wholes(c class) []honest.Cohort {
	if c.Trial == trial.Part.Name {
		return nil
	}
	return c.Wholes
}

func parts(ofFunctions bool) func(class) []honest.Cohort {
	return func(c class) []honest.Cohort {
		return slices.DeleteFunc(slices.Clone(c.Parts), func(cohort honest.Cohort) bool { return cohort.Works[0].IsFunction != ofFunctions })
	}
}

// side is examples of one kind, and what they weigh together: above 0 for a yes, and below for a no.
type side struct {
	weight   float64
	examples []example
}

func separate(inputs func(example) []float64, sides ...side) logistic.Model {
	const penalty = 1e-3
	var all []logistic.Example
	for _, s := range sides {
		for _, e := range s.examples {
			all = append(all, logistic.Labelled(inputs(e), s.weight > 0))
			all[len(all)-1].Weight = math.Abs(s.weight) / float64(len(s.examples))
		}
	}
	return logistic.Fit(all, len(all[0].X), penalty)
}

// calibrate fits all but the shift for a term, without one course.
func calibrate(all []class, leftOut string) *honest.Model {
	classes := slices.DeleteFunc(slices.Clone(all), func(c class) bool { return c.Course == leftOut })
	m := priors(classes)
	for _, c := range all {
		for _, cohort := range slices.Concat(c.Wholes, c.Parts) {
			m.Estimate(cohort)
		}
	}
	w := examplesOf(classes, wholes)
	own := w.own[trial.Honest]
	inputs := func(e example) []float64 { return m.Inputs(e.Work, e.Claim) }
	typed := func(e examples) logistic.Model {
		return separate(func(e example) []float64 { return inputs(e)[:honest.TypedInputs] }, side{1, e.own[trial.Honest]}, side{-1, e.swapped[trial.Honest]})
	}
	m.Whole, m.File, m.Function = typed(w), typed(examplesOf(classes, parts(false))), typed(examplesOf(classes, parts(true)))
	m.Formatted = separate(inputs, side{1, w.own[trial.Formatter]}, side{-1, w.swapped[trial.Formatter]})
	m.Chatbot = separate(func(e example) []float64 { return e.Chatbot() }, side{1, w.swapped[trial.Chatbot]}, side{-1, w.swapped[trial.Honest]})
	m.Formatter = separate(func(e example) []float64 { return e.Formatter() }, side{1, w.own[trial.Formatter]}, side{-0.5, own}, side{-0.5, w.swapped[trial.Chatbot]})
	least(0, 0.5, func(odds float64) bool {
		m.FormatterOdds = odds
		fitQuantiles(m, own)
		return flagged(m, w.own[trial.Formatter]) <= formattedRate
	})
	least(0, 1, func(correlation float64) bool {
		m.Correlation = correlation
		return worstCombinedRate(m, own) <= rate
	})
	return m
}

// least finds by bisection the least value that is enough, which it also tries last.
func least(low, high float64, isEnough func(float64) bool) {
	for range 8 {
		if middle := (low + high) / 2; isEnough(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	isEnough(high)
}

func priors(classes []class) *honest.Model {
	var levels, deviations []float64
	for _, c := range classes {
		for _, cohort := range wholes(c) {
			var fits []float64
			for _, w := range cohort.Works {
				if c.Roles[w.Student] == trial.Honest {
					fits = append(fits, honest.Scale(w.Own.Fit))
				}
			}
			level := stat.Mean(fits, nil)
			levels = append(levels, level)
			for _, x := range fits {
				deviations = append(deviations, x-level)
			}
		}
	}
	// Only a level below the expected one harms honest work, so its spread is the lower semi-deviation.
	level := quantile(levels, 0.5)
	return &honest.Model{Level: level, LevelSpread: math.Sqrt(stat.MomentAbout(2, levels[:len(levels)/2], level, nil)), Spread: stat.StdDev(deviations, nil)}
}

// quantile sorts the values.
func quantile(values []float64, share float64) float64 {
	slices.Sort(values)
	return stat.Quantile(share, stat.Empirical, values, nil)
}

// fitQuantiles takes each from the course in which it is highest, because the rate should hold in each and not only on average.
// One student's works go together, so the continuity correction is half a student (Hazen's plotting position).
func fitQuantiles(m *honest.Model, own []example) {
	byCourse, students := map[string][]float64{}, map[string][]string{}
	for _, e := range own {
		students[e.class.Course] = append(students[e.class.Course], e.Student)
		byCourse[e.class.Course] = append(byCourse[e.class.Course], m.Evidence(e.Work))
	}
	for i := range m.Quantiles {
		m.Quantiles[i] = math.Inf(-1)
	}
	for course, evidence := range byCourse {
		n := float64(len(slices.Compact(slices.Sorted(slices.Values(students[course])))))
		for i, z := range honest.Knots {
			m.Quantiles[i] = max(m.Quantiles[i], quantile(evidence, min(1, honest.Normal(z)+0.5/n)))
		}
	}
}

// worstCombinedRate is the highest share, in any course, of honest students whose several works are flagged together.
func worstCombinedRate(m *honest.Model, own []example) (worst float64) {
	type student struct {
		*class
		name string
	}
	percentiles, flags := map[student][]float64{}, map[string][]float64{}
	for _, e := range own {
		if s := (student{e.class, e.Student}); e.class.Trial == trial.Three.Name {
			percentiles[s] = append(percentiles[s], m.Percentile(m.Evidence(e.Work)))
		}
	}
	for s, p := range percentiles {
		flags[s.Course] = append(flags[s.Course], count(m.Combine(p) < rate))
	}
	for _, f := range flags {
		worst = max(worst, stat.Mean(f, nil))
	}
	return worst
}

func flagged(m *honest.Model, examples []example) (share float64) {
	for _, e := range examples {
		evidence := m.Against(e.Work, e.Claim)
		if e.Claim == e.Own {
			evidence = m.Evidence(e.Work)
		}
		share += count(evidence > m.EvidenceAt(rate)) / float64(len(examples))
	}
	return share
}

func count(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// rates words the percentages flagged in one course.
func rates(m *honest.Model, classes []class, course string) string {
	e := examplesOf(slices.DeleteFunc(slices.Clone(classes), func(c class) bool { return c.Course != course }), wholes)
	return fmt.Sprintf("%.1f | %.1f | %.1f", 100*flagged(m, e.own[trial.Honest]), 100*flagged(m, e.own[trial.Formatter]), 100*flagged(m, e.swapped[trial.Honest]))
}
