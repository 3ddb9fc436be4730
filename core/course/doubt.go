package course

import (
	"cmp"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/audit/honest"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// mostDoubt is the chance of another writer up to which a work vouches. It is low, because
// each ghost-written work that slips into a baseline vouches for the next.
const mostDoubt = 0.05

type work struct{ author, assignment, path string }

func workOf(s corpus.Submission) work { return work{s.Author, s.Assignment, s.Path} }

// trust is how far a work may speak for its student, and if it may not, why.
type trust struct {
	audit.Standing
	why string
}

// trust follows each student through the assignments before the ith. For those whose style
// was judged there, it also gives the chance that their latest work is another's.
func (c *Course) trust(i int) (trusts map[work]trust, doubts map[string]float64) {
	type entry struct {
		*audit.Row
		*Assignment
	}
	var entries []entry
	for _, a := range c.Assignments[:i] {
		rows := c.rows(a)
		for i := range rows {
			entries = append(entries, entry{&rows[i], a})
		}
	}
	trusts, doubts = map[work]trust{}, map[string]float64{}
	for student, entries := range lists.ByKey(entries, func(e entry) string { return e.Claimed }) {
		var weeks []honest.Week
		for _, e := range entries {
			if e.Status != audit.Unjudged {
				weeks = append(weeks, weekOf(*e.Row, e.Supervised))
			}
		}
		chances := honest.Doubts(weeks)
		vouchers, isSettled := 0, false
		for _, e := range entries { // work that was not judged shares the doubt of the last that was
			if e.Status != audit.Unjudged {
				doubts[student], chances = chances[0], chances[1:]
			}
			// When two works agree against a single one, that may as well be the odd one out.
			outvotes := e.LikeHeld && vouchers == 1 && !isSettled
			t := trustIn(*e.Row, e.Supervised, outvotes, doubts[student])
			if t.why == "" {
				vouchers++
			}
			isSettled = isSettled || e.Supervised || e.Row.Decision == Cleared || e.Row.Decision == Confirmed
			trusts[work{student, e.Assignment.Name, e.File}] = t
		}
	}
	return trusts, doubts
}

// weekOf is what a judged row shows of who wrote its work.
func weekOf(row audit.Row, isSupervised bool) honest.Week {
	week := honest.Week{Evidence: honest.Fitted.EvidenceAt(cmp.Or(row.Alone, row.Percentile)), Continues: row.LikeHeld}
	if row.Decision == Confirmed {
		week.Evidence = honest.Certain
	} else if row.Decision == Cleared || isSupervised {
		week.Evidence = -honest.Certain
	}
	return week
}

func trustIn(row audit.Row, isSupervised, outvotes bool, doubt float64) trust {
	isBorrowed := slices.ContainsFunc(row.Similar, func(s audit.Similar) bool { return s.Reported && s.StyleOf != row.Claimed })
	switch {
	case row.Decision == Confirmed:
		return trust{audit.Confirmed, "it was confirmed as not this student's"}
	case isSupervised:
		return trust{Standing: audit.Supervised}
	case row.Decision == Cleared, outvotes && !isBorrowed:
		return trust{}
	case row.Flagged:
		return trust{audit.Doubtful, "it is flagged, and not yet cleared"}
	case isBorrowed:
		return trust{audit.Doubtful, "it shares passages that are not clearly in this student's style"}
	case doubt > mostDoubt && row.Status != audit.Unjudged && weekOf(row, false).Evidence > 0:
		return trust{audit.Doubtful, "it fits weakly, and no later work has settled that"}
	case doubt > mostDoubt:
		return trust{audit.Doubtful, "this student's work in the weeks beside it is in doubt"}
	}
	return trust{}
}
