package course

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// gather lists the term's findings, and makes incidents and cases of them.
func (t *Term) gather() error {
	for _, s := range t.Summary.Students {
		t.Findings = append(t.Findings, t.findingsOf(s)...)
	}
	live := lists.Without(t.Findings, func(f audit.Finding) bool { return f.Verdict == Cleared })
	if len(t.View.Findings) > 0 {
		live = nil
		for _, n := range slices.Compact(slices.Sorted(slices.Values(t.View.Findings))) {
			if n < 1 || n > len(t.Findings) {
				return errNoSuchFinding
			}
			live = append(live, t.Findings[n-1])
		}
	}
	t.Summary.Incidents = t.incidents(live)
	t.Dismissed = t.incidents(lists.Without(t.Findings, func(f audit.Finding) bool { return f.Verdict != Cleared }))
	t.Summary.Cases = t.cases()
	byStudent := lists.ByKey(live, func(f audit.Finding) string { return t.Rows[f.Row].Claimed })
	for i, s := range t.Summary.Students {
		confirmed := t.assignmentsOf(lists.Without(byStudent[s.Student], func(f audit.Finding) bool { return f.Verdict != Confirmed }))
		flagged := t.assignmentsOf(lists.Without(byStudent[s.Student], func(f audit.Finding) bool { return f.Similar != nil }))
		if len(confirmed) > 0 {
			t.Summary.Students[i].Reason = "The teacher confirmed a finding in " + audit.List(confirmed) + "." + map[bool]string{true: " " + s.Reason}[s.Flagged]
		} else if len(flagged) > 0 && !s.Flagged {
			t.Summary.Students[i].Reason = "Their style is flagged in " + audit.List(flagged) + ", though not over all their work taken together."
		}
	}
	return nil
}

// findingsOf gives a student's flags and reported copies, each work's source first. If only all their work together
// is flagged, its weakest stands for it. Confirmed work is a finding whatever the audit said.
func (t *Term) findingsOf(s audit.Student) (findings []audit.Finding) {
	const shownWeakest = 3
	weakest := lists.Without(s.Rows, func(i int) bool { return t.Rows[i].Status == audit.Unjudged || t.Rows[i].Decision == Cleared })
	weakest = slices.SortedStableFunc(slices.Values(weakest), func(a, b int) int { return cmp.Compare(t.Rows[a].Percentile, t.Rows[b].Percentile) })
	if !s.Flagged || slices.ContainsFunc(weakest, func(i int) bool { return t.Rows[i].Flagged }) {
		weakest = nil
	}
	for _, i := range s.Rows {
		add := func(similar *int) {
			verdict, step := t.Works[i].review(similar)
			findings = append(findings, audit.Finding{Row: i, Similar: similar, Verdict: verdict, Step: step})
		}
		row := t.Rows[i]
		if row.Flagged || row.Decision == Confirmed && !row.Copied || slices.Contains(weakest[:min(shownWeakest, len(weakest))], i) {
			add(nil)
		}
		for _, isSource := range []bool{true, false} {
			for k, other := range row.Similar {
				if other.Reported && isSource == (other.StyleOf == other.Author) { // as for a reference, which has neither
					add(&k)
				}
			}
		}
	}
	return findings
}

// Number is a finding's place among the term's, from 1.
func (t *Term) Number(f audit.Finding) int { return 1 + slices.Index(t.Findings, f) }

// Other is the work that a finding's row shares passages with, or the zero value.
func (t *Term) Other(f audit.Finding) audit.Similar {
	if f.Similar == nil {
		return audit.Similar{}
	}
	return t.Rows[f.Row].Similar[*f.Similar]
}

// Member is a student, or else a reference, in a group that shares passages.
type Member struct{ Student, Reference string }

// Ends are the two whom a finding about shared passages links.
func (t *Term) Ends(f audit.Finding) [2]Member {
	other := sharing(t.Other(f))
	return [2]Member{{Student: t.Rows[f.Row].Claimed}, {other.With, other.Reference}}
}

// incidents makes one of each student's findings about style, and one of each group that shares passages.
func (t *Term) incidents(findings []audit.Finding) []audit.Incident {
	var sets [][]audit.Finding
	styles := lists.ByKey(lists.Without(findings, func(f audit.Finding) bool { return f.Similar != nil }), func(f audit.Finding) string { return t.Rows[f.Row].Claimed })
	for _, student := range t.Students {
		if styles[student] != nil {
			sets = append(sets, styles[student])
		}
	}
	sets = append(sets, t.groups(lists.Without(findings, func(f audit.Finding) bool { return f.Similar == nil }))...)
	incidents := []audit.Incident{}
	for _, set := range sets {
		incidents = append(incidents, t.describe(set))
	}
	slices.SortStableFunc(incidents, func(a, b audit.Incident) int { return cmp.Compare(t.weightOf(b, 0), t.weightOf(a, 0)) })
	return incidents
}

// groups finds each assignment's connected components. One recurs if it has at least half
// of its members in common with an earlier one (their Jaccard index), and then joins that.
func (t *Term) groups(findings []audit.Finding) (groups [][]audit.Finding) {
	var latest []map[Member]bool // by group, the members that it last had
	groupsOf := map[Member][]int{}
	byAssignment := lists.ByKey(findings, func(f audit.Finding) string { return t.Rows[f.Row].Assignment })
	for _, assignment := range t.Assignments {
		for _, component := range lists.Components(byAssignment[assignment], t.Ends) {
			members, common := map[Member]bool{}, map[int]int{}
			for _, f := range component {
				members[t.Ends(f)[0]], members[t.Ends(f)[1]] = true, true
			}
			for m := range members {
				for _, g := range groupsOf[m] {
					if latest[g][m] {
						common[g]++
					}
				}
			}
			best, most := len(groups), 0.499
			for _, g := range slices.Sorted(maps.Keys(common)) {
				if overlap := float64(common[g]) / float64(len(members)+len(latest[g])-common[g]); overlap > most {
					best, most = g, overlap
				}
			}
			if best == len(groups) {
				groups, latest = append(groups, nil), append(latest, nil)
			}
			groups[best], latest[best] = append(groups[best], component...), members
			for m := range members {
				groupsOf[m] = lists.Union(groupsOf[m], best)
			}
		}
	}
	return groups
}

// weightOf adds to an incident's strongest finding for each doubling of its weeks.
func (t *Term) weightOf(in audit.Incident, otherWeeks int) float64 {
	return t.weight(in.Findings[0]) + math.Log2(float64(len(in.Assignments)+otherWeeks))/2
}

// weight only ranks. In real terms, shared passages are worth a teacher's time far more often than a change of style, so they come first.
func (t *Term) weight(f audit.Finding) float64 {
	const most = 4
	row, other := t.Rows[f.Row], t.Other(f)
	switch {
	case f.Similar != nil:
		return most + most*(other.Score+2*shareOf(other))/3
	case row.Status == audit.Unjudged:
		return 0
	}
	return min(most, -math.Log10(row.Percentile))
}

// shareOf is how much of a work another has. Rows of format 1 have only the score to go by.
func shareOf(other audit.Similar) float64 {
	if other.Size.Lines == 0 {
		return other.Score
	}
	return float64(other.Size.Shared) / float64(other.Size.Lines)
}

func (t *Term) assignmentsOf(findings []audit.Finding) []string {
	has := lists.ByKey(findings, func(f audit.Finding) string { return t.Rows[f.Row].Assignment })
	return lists.Without(t.Assignments, func(name string) bool { return has[name] == nil })
}

// stateOf is the verdict once every finding has one, and until then the furthest step.
func stateOf(findings []audit.Finding) audit.Outcome {
	has := map[audit.Outcome]bool{}
	for _, f := range findings {
		has[cmp.Or(f.Verdict, f.Step, audit.Undecided)] = true
	}
	order := []audit.Outcome{Referred, Meeting, audit.Undecided, Confirmed, Cleared}
	return order[slices.IndexFunc(order, func(o audit.Outcome) bool { return has[o] })]
}

// IsOpen tells whether an incident still waits for a verdict.
func IsOpen(in audit.Incident) bool { return in.State != Confirmed && in.State != Cleared }

// cases tells the incidents by student, in the order of their strongest.
func (t *Term) cases() []audit.Case {
	cases, places := []audit.Case{}, map[string]int{}
	for _, whole := range t.Summary.Incidents {
		byStudent := lists.ByKey(whole.Findings, func(f audit.Finding) string { return t.Rows[f.Row].Claimed })
		for _, student := range slices.SortedFunc(maps.Keys(byStudent), corpus.CompareNames) {
			if _, found := places[student]; !found {
				places[student], cases = len(cases), append(cases, audit.Case{Student: student, Name: t.Summary.Names[student]})
			}
			c := &cases[places[student]]
			for _, sign := range t.signs(byStudent[student]) {
				at := slices.IndexFunc(c.Signs, func(s audit.Sign) bool { return s.Kind == sign.Kind })
				if c.Rows = lists.Union(c.Rows, sign.Rows...); at < 0 {
					c.Signs = append(c.Signs, sign)
				} else {
					c.Signs[at].Text, c.Signs[at].Rows = c.Signs[at].Text+" "+sign.Text, lists.Union(c.Signs[at].Rows, sign.Rows...)
				}
			}
		}
	}
	return cases
}

// Pairs leaves out each finding that repeats an earlier one, or that only shows it from the other side with the same verdict.
func (t *Term) Pairs(findings []audit.Finding) []audit.Finding {
	type key struct {
		assignment string
		ends       [2]Member
		verdict    audit.Outcome
	}
	isSeen := map[key]bool{}
	return slices.DeleteFunc(slices.Clone(findings), func(f audit.Finding) bool {
		assignment, ends := t.Rows[f.Row].Assignment, t.Ends(f)
		was := isSeen[key{assignment, ends, f.Verdict}]
		isSeen[key{assignment, ends, f.Verdict}], isSeen[key{assignment, [2]Member{ends[1], ends[0]}, f.Verdict}] = true, true
		return was
	})
}
