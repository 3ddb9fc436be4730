package audit

import (
	"cmp"
	"slices"

	"whowrote/core/audit/honest"
	"whowrote/core/internal/lists"
)

// An assignment is judged only if its usual honest fit is at least this many standard deviations above unrelated work's.
const leastLevel = 1

const noPower = "In some work the styles are too faint to judge. Look for a formatter that everyone uses, " +
	"starter code that was not given, very short programs, or mixed-up names."

// judge gives a row to each new work, with the verdict on its style. Every flag is raised here.
func (c *comparison) judge(s styles, fits table, doubts map[string]float64, rate float64) (rows []Row, warnings []string) {
	for _, w := range c.works[c.known:] {
		rows = append(rows, Row{
			File: w.Path, Claimed: w.Author, Assignment: w.Assignment, Status: Unjudged, Reason: notEnough(c.lack(w)),
			Candidates: []Candidate{}, NewShare: rounded(float64(w.size) / float64(max(1, w.total))),
		})
	}
	claims, likeHeld := c.claims(fits), c.likeHeld(s, fits)
	for _, cohort := range slices.Concat(claims.Wholes, claims.Parts) {
		honest.Fitted.Estimate(cohort)
	}
	parts := map[int][]part{}
	for _, p := range c.parts {
		parts[p.whole] = append(parts[p.whole], p)
	}
	for _, works := range c.judgeable() {
		judged, level := make([]Row, len(works)), 0.0
		for k, i := range works {
			j := judgement{Work: claims.tested[i], parts: parts[i], likeHeld: likeHeld[i]}
			doubt, isInTerm := doubts[j.Student]
			if isInTerm {
				j.carried = honest.Fitted.Carried(doubt, j.likeHeld)
				j.forNewcomer = honest.Fitted.Carried(0, false)
			}
			judged[k] = j.conclude(rows[i-c.known], rate)
			c.rank(&judged[k], fits.overall[i], c.works[i].student)
			level += judged[k].Usual.Median / float64(len(works))
		}
		for k, i := range works {
			row := &rows[i-c.known]
			if level >= leastLevel {
				*row = judged[k]
			} else {
				row.Fit, row.Reason = judged[k].Fit, notEnough("this assignment's submissions fit their students hardly better than their classmates")
				warnings = []string{noPower}
			}
		}
	}
	for i, w := range c.works[c.known:] {
		rows[i].Reason += w.unread()
	}
	return rows, warnings
}

func notEnough(lack string) string { return "Not enough to judge: " + lack + "." }

// judgeable lists by cohort the new works that lack nothing.
func (c *comparison) judgeable() [][]int {
	works := slices.DeleteFunc(c.later(), func(i int) bool { return c.lack(c.works[i]) != "" })
	return lists.Groups(works, func(i int) int { return c.works[i].cohort })
}

// judgement is all that is known of a work that can be judged.
type judgement struct {
	*honest.Work
	parts    []part // as in Work.Parts
	likeHeld bool
	// What the weeks before add to the evidence; and would, had they raised no doubt.
	carried, forNewcomer float64
}

// conclude fills in a row's verdict.
func (j judgement) conclude(row Row, rate float64) Row {
	m := &honest.Fitted
	evidence, enough := m.Evidence(j.Work), m.EvidenceAt(rate)
	row.Fit, row.Layout, row.Substance = rounded(j.Own.Fit), rounded(j.Own.Layout), rounded(j.Own.Substance)
	row.Percentile, row.LikeHeld = rounded(m.Percentile(evidence+j.carried)), j.likeHeld
	if j.carried != 0 {
		row.Alone = rounded(m.Percentile(evidence))
	}
	row.Status, row.Flagged = Consistent, row.Percentile < rate
	if row.Flagged {
		row.Status = Flagged
	}
	row.Usual = Range{rounded(m.Threshold(j.Work, enough-j.carried)), rounded(j.Usual(0.1)), rounded(j.Usual(0.5)), rounded(j.Usual(0.9))}

	caught := 0
	for _, swap := range j.Swaps {
		if m.Against(j.Work, swap)+j.forNewcomer > enough {
			caught++
		}
	}
	row.CatchRate = rounded(float64(caught) / float64(max(1, len(j.Swaps))))

	for k, p := range j.parts {
		part := j.Parts[k]
		row.Parts = append(row.Parts, Part{
			File: p.Files[p.file].Path, FirstLine: p.firstLine, LastLine: p.lastLine, Fit: rounded(part.Own.Fit),
			Breaks: row.Flagged && m.AgainstPart(j.Work, part) == evidence,
		})
	}
	slices.SortStableFunc(row.Parts, func(a, b Part) int { return cmp.Compare(a.Fit, b.Fit) })
	row.Reformatted, row.Reason = j.explain(row, rate)
	return row
}
