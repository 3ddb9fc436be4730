package audit

import (
	"fmt"
	"slices"

	"whowrote/core/internal/parallel"
)

// An assignment is judged only if outsiders' work would be flagged this much oftener than honest work.
const leastPower = 0.02

const lowerThird = 1.0 / 3

// judge gives a row to each work that is new, with the verdict on its style.
func (c *comparison) judge(fits table, rate float64) (rows []Row, warnings []string) {
	first := c.known
	rows = make([]Row, len(c.works)-first)
	for i, w := range c.works[first:] {
		rows[i] = Row{
			File: w.Path, Claimed: w.Author, Assignment: w.Assignment, Status: Unjudged, Candidates: []Candidate{},
			NewShare: rounded(float64(w.size) / float64(max(1, w.total))),
		}
		if lack := c.lack(w); lack != "" {
			rows[i].Reason = notEnough(lack)
		}
	}
	cohorts, tester := c.judgeable(), c.tester(fits)
	powerless := make([]bool, len(cohorts))
	parallel.For(len(cohorts), func(_, cohort int) {
		works := cohorts[cohort]
		t, power := tester.test(works, fits), 0.0
		catchRates := make([]float64, len(works))
		for k := range works {
			catchRates[k] = t.catchRate(k, rate)
			power += (catchRates[k] - rate) / float64(len(works))
		}
		powerless[cohort] = power < leastPower
		for k, i := range works {
			row := &rows[i-first]
			row.Fit = rounded(t.overall.claims[k].Fit)
			if powerless[cohort] {
				row.Reason = notEnough("this assignment's submissions fit their students hardly better than their classmates")
				continue
			}
			row.CatchRate = rounded(catchRates[k])
			c.conclude(row, c.works[i], fits.layout[i], t, k, rate)
			c.rank(row, fits.overall[i], c.works[i].student)
		}
	})
	if slices.Contains(powerless, true) {
		warnings = append(warnings, noPower)
	}
	for i, w := range c.works[first:] {
		rows[i].Reason += w.unread()
	}
	return rows, warnings
}

const noPower = "In some work the styles are too faint to judge. Look for a formatter that everyone uses, " +
	"starter code that was not given, very short programs, or mixed-up names."

func notEnough(lack string) string { return "Not enough to judge: " + lack + "." }

// judgeable lists by cohort the works that get a row and lack nothing.
func (c *comparison) judgeable() (cohorts [][]int) {
	numbers := map[int]int{}
	for i := c.known; i < len(c.works); i++ {
		if w := c.works[i]; c.lack(w) == "" {
			if _, found := numbers[w.cohort]; !found {
				numbers[w.cohort], cohorts = len(cohorts), append(cohorts, nil)
			}
			cohorts[numbers[w.cohort]] = append(cohorts[numbers[w.cohort]], i)
		}
	}
	return cohorts
}

// conclude fills in the verdict on the kth work of a test.
func (c *comparison) conclude(row *Row, w work, layout []float32, t test, k int, rate float64) {
	claim, usual := t.overall.claims[k], t.overall.ranges[k]
	row.Layout, row.Substance = rounded(float64(layout[w.student])), rounded(t.substance.claims[k].Fit)
	row.Percentile = rounded(t.percentile(k))
	row.Usual = Range{rounded(usual.Fit(claim, rate)), rounded(usual.Fit(claim, 0.1)), rounded(usual.Fit(claim, 0.5)), rounded(usual.Fit(claim, 0.9))}
	row.Flagged = row.Percentile < rate
	if w.tidy && row.Flagged && row.Fit >= row.Usual.Threshold {
		row.Usual.Threshold = rounded(usual.Fit(claim, min(lowSide*rate, 0.999)))
	}
	isTidiedUp := row.Layout < min(row.Usual.Low, row.Usual.Median/2) && !c.wasTidy(w)
	row.Reformatted = w.tidy && !row.Flagged && (isTidiedUp || row.Fit < row.Usual.Threshold)

	switch row.Status = Consistent; {
	case row.Flagged:
		row.Status = Flagged
		row.Reason = fmt.Sprintf("It is unlike this student's earlier work: at most about 1 honest submission in %d differs this much.", oneIn(row.Percentile))
		if w.tidy {
			row.Reason += " Its layout may be a formatter's, but it also differs in what a formatter leaves alone."
		} else if t.substance.ranges[k].Percentile(t.substance.claims[k]) < lowerThird {
			row.Reason += " No formatter leaves such a layout, and its names and constructs, taken together, fit poorly too."
		} else {
			row.Reason += " That rests mostly on its layout, though no formatter leaves one like it."
		}
	case row.Reformatted:
		row.Reason = "Its layout differs from this student's earlier work in a way that a formatter or a new editor explains. " +
			"Its names and constructs give no reason for a flag."
	default:
		row.Reason = "It differs from this student's earlier work no more than honest submissions do."
	}
}

// wasTidy tells whether most of a work's baseline is tidy.
func (c *comparison) wasTidy(w work) bool {
	baseline := c.baseline(w.student, w.task)
	all := len(baseline)
	return 2*len(slices.DeleteFunc(baseline, func(i int) bool { return c.works[i].tidy })) <= all
}

// oneIn words a small share as a round number. Real courses are too small to vouch for more than the first.
func oneIn(share float64) int {
	for _, n := range []float64{200, 100, 50, 20, 10, 5, 3} {
		if share <= 1/n {
			return int(n)
		}
	}
	return 2
}
