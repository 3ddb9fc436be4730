package course

import (
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
)

const (
	// Percentiles of honest work. Far more is weak than is flagged, and is held back from
	// the baseline, since each ghost-written work that slipped in would vouch for the next.
	weak, typical = 0.2, 0.5
	// outsiderFit is what 1 outsider's work in 20 reaches, as fits are in standard deviations of unrelated
	// work's. Holding back better fits, however low for their student, would make honest drift look like a break.
	outsiderFit = 1.65
)

type work struct{ author, assignment, path string }

func workOf(s corpus.Submission) work { return work{s.Author, s.Assignment, s.Path} }

// standings says how far each submission before the ith assignment may speak for its student,
// and which students have shown no style of their own since a flag or a confirmation.
func (c *Course) standings(i int) (standings map[work]audit.Standing, inDoubt map[string]bool) {
	standings, inDoubt = map[work]audit.Standing{}, map[string]bool{}
	pending := map[string][]work{} // by student: what is held back without a finding against it
	for _, a := range c.Assignments[:i] {
		for _, row := range c.rows(a) {
			student, w, isJudged := row.Claimed, work{row.Claimed, a.Name, row.File}, row.Status != audit.Unjudged
			mayBeAnothers, isWeak := !isJudged || row.Fit < outsiderFit, isJudged && row.Percentile < weak
			switch outcome := row.Decision; {
			case outcome == Confirmed:
				standings[w], inDoubt[student] = audit.Confirmed, inDoubt[student] || isJudged
			case a.Supervised:
				standings[w] = audit.Supervised
			case outcome == Cleared:
				inDoubt[student] = false
			case row.Flagged || isBorrowed(row):
				standings[w], inDoubt[student] = audit.Doubtful, inDoubt[student] || row.Flagged
			case mayBeAnothers && (isWeak || inDoubt[student] || row.LikeHeld), inDoubt[student] && carriesOn(row):
				standings[w], pending[student] = audit.Doubtful, append(pending[student], w)
			case isJudged:
				if inDoubt[student] = false; row.Percentile >= typical && !row.LikeHeld {
					for _, held := range pending[student] {
						delete(standings, held)
					}
					pending[student] = nil
				}
			}
		}
	}
	return standings, inDoubt
}

// isBorrowed tells whether a work shares passages that are not clearly in its own student's style.
func isBorrowed(row audit.Row) bool {
	return slices.ContainsFunc(row.Similar, func(s audit.Similar) bool { return s.Reported && s.StyleOf != row.Claimed })
}

// carriesOn tells whether a work goes on in the style of its student's held-back work.
func carriesOn(row audit.Row) bool { return row.LikeHeld && row.Percentile < typical }

// followUp flags the rows of the ith assignment that carry on a doubtful style: that of flagged or confirmed work,
// unless the student has shown their own since, or that of weak work with which they are together as unusual as a flag.
func (c *Course) followUp(i int, rows []audit.Row, standings map[work]audit.Standing, inDoubt map[string]bool) {
	held, isConfirmed := map[string][]float64{}, map[string]bool{} // by student
	for _, a := range c.Assignments[:i] {
		for _, row := range a.judgement.Rows {
			standing := standings[work{row.Claimed, a.Name, row.File}]
			if standing == audit.Doubtful && row.Status == audit.Consistent {
				held[row.Claimed] = append(held[row.Claimed], row.Percentile)
			}
			isConfirmed[row.Claimed] = isConfirmed[row.Claimed] || standing == audit.Confirmed && !row.Copied
		}
	}
	for k := range rows {
		switch row := &rows[k]; {
		case row.Flagged || !carriesOn(*row):
		case inDoubt[row.Claimed] && isConfirmed[row.Claimed]:
			raise(row, "It is more like the work that was confirmed as not this student's than like their own earlier work.")
		case row.Fit >= outsiderFit:
		case inDoubt[row.Claimed] || audit.Combine(append(slices.Clip(held[row.Claimed]), row.Percentile)) < c.FalseAlarmRate:
			raise(row, "It carries on the style of this student's undecided work, more than their earlier one. If the change was their own, clear that work.")
		}
	}
}

func raise(row *audit.Row, reason string) {
	row.Status, row.Flagged, row.Reformatted, row.Reason = audit.Flagged, true, false, reason+" Alone it would not be flagged."
}
