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
	why      string
	outvotes bool // it is one of the works that agree against a baseline of one
}

// entry is a row with its assignment.
type entry struct {
	*audit.Row
	in *Assignment
}

// trust follows each student through the assignments before the ith. For those whose style
// was judged there, it also gives the chance that their latest work is another's.
func (c *Course) trust(i int) (trusts map[work]trust, doubts map[string]float64) {
	var entries []entry
	for _, a := range c.Assignments[:i] {
		rows := c.rows(a)
		for i := range rows {
			entries = append(entries, entry{&rows[i], a})
		}
	}
	trusts, doubts = map[work]trust{}, map[string]float64{}
	for student, entries := range lists.ByKey(entries, func(e entry) string { return e.Claimed }) {
		found, chances := follow(entries, 0)
		if n := outvoted(entries, found); n > 0 {
			found, chances = follow(entries, n)
		}
		for k, e := range entries {
			trusts[work{student, e.in.Name, e.File}] = found[k]
		}
		if len(chances) > 0 {
			doubts[student] = chances[len(chances)-1]
		}
	}
	return trusts, doubts
}

// follow gives the trust in each of a student's works, and the doubt about each judged one.
// So many of the first are taken to be in the student's own styles.
func follow(entries []entry, own int) (trusts []trust, doubts []float64) {
	var weeks []honest.Week
	for k, e := range entries {
		if e.Status != audit.Unjudged {
			weeks = append(weeks, weekOf(*e.Row, e.in.Supervised || k < own))
		}
	}
	doubts = honest.Doubts(weeks)
	doubt, judged := 0.0, 0
	for k, e := range entries { // work that was not judged shares the doubt of the last that was
		if e.Status != audit.Unjudged {
			doubt, judged = doubts[judged], judged+1
		}
		trusts = append(trusts, trustIn(*e.Row, e.in.Supervised, k < own, doubt))
	}
	return trusts, doubts
}

// outvoted counts a student's works up to the second that agrees against a baseline of one, which may as
// well be the odd one out itself. It is 0 if there is no such work, or if the teacher has settled one before it.
func outvoted(entries []entry, trusts []trust) int {
	vouchers := 0
	for k, e := range entries {
		switch {
		case vouchers > 1 || e.in.Supervised || e.Decision == Cleared || e.Decision == Confirmed:
			return 0
		case e.LikeHeld && vouchers == 1:
			return k + 1
		case trusts[k].why == "":
			vouchers++
		}
	}
	return 0
}

// weekOf is what a judged row shows of who wrote its work.
func weekOf(row audit.Row, isOwn bool) honest.Week {
	week := honest.Week{Evidence: honest.Fitted.EvidenceAt(cmp.Or(row.Alone, row.Percentile)), Continues: row.LikeHeld}
	if row.Decision == Confirmed {
		week.Evidence = honest.Certain
	} else if row.Decision == Cleared || isOwn {
		week.Evidence = -honest.Certain
	}
	return week
}

func trustIn(row audit.Row, isSupervised, outvotes bool, doubt float64) trust {
	held := func(why string) trust { return trust{Standing: audit.Doubtful, why: why} }
	switch {
	case row.Decision == Confirmed:
		return trust{Standing: audit.Confirmed, why: "it was confirmed as not this student's"}
	case isSupervised:
		return trust{Standing: audit.Supervised}
	case row.Decision == Cleared:
		return trust{}
	case row.Flagged && !outvotes:
		return held("it is flagged, and not yet cleared")
	case slices.ContainsFunc(row.Similar, func(s audit.Similar) bool { return s.Reported && s.StyleOf != row.Claimed }):
		return held("it shares passages that are not clearly in this student's style")
	case doubt > mostDoubt && row.Status != audit.Unjudged && weekOf(row, false).Evidence > 0:
		return held("it fits weakly, and no later work has settled that")
	case doubt > mostDoubt:
		return held("this student's work in the weeks beside it is in doubt")
	}
	return trust{outvotes: outvotes}
}
