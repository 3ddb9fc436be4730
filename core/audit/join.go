package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"whowrote/core/audit/honest"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// Join adds up results for different submissions, such as a course's weeks, at one false-alarm
// rate. It takes at least one. No row changes, while the students' verdicts are
// drawn anew from all. A part may come from JSON, with an Evidence that the caller supplies.
// The map is the last part's.
func Join(parts ...*Result) *Result {
	last := parts[len(parts)-1]
	r := &Result{Students: []string{}, Assignments: []string{}, Rows: []Row{}, Map: last.Map}
	r.Summary = Summary{FalseAlarmRate: last.Summary.FalseAlarmRate, Incidents: []Incident{}, Cases: []Case{}, Groups: []Group{}, Warnings: []string{}, Names: map[string]string{}}
	type origin struct{ part, row int }
	var origins []origin
	for p, part := range parts {
		maps.Copy(r.Summary.Names, part.Summary.Names)
		r.Summary.Warnings = lists.Union(r.Summary.Warnings, part.Summary.Warnings...)
		for row := range part.Rows {
			origins = append(origins, origin{p, row})
		}
	}
	byTime := func(a, b origin) int {
		return cmp.Or(a.part-b.part, corpus.CompareNames(parts[a.part].Rows[a.row].Assignment, parts[b.part].Rows[b.row].Assignment))
	}
	slices.SortStableFunc(origins, byTime)
	for _, o := range origins {
		r.Assignments = lists.Union(r.Assignments, parts[o.part].Rows[o.row].Assignment)
	}
	slices.SortStableFunc(origins, func(a, b origin) int {
		x, y := &parts[a.part].Rows[a.row], &parts[b.part].Rows[b.row]
		return cmp.Or(corpus.CompareNames(x.Claimed, y.Claimed), byTime(a, b), strings.Compare(x.File, y.File))
	})
	moved := map[origin]int{}
	for i, o := range origins {
		moved[o], r.Rows = i, append(r.Rows, r.named(parts[o.part].Rows[o.row]))
	}
	for p, part := range parts {
		for _, g := range part.Summary.Groups {
			g.Rows, g.Students = slices.Clone(g.Rows), slices.SortedFunc(slices.Values(g.Students), corpus.CompareNames)
			for i, row := range g.Rows {
				g.Rows[i] = moved[origin{p, row}]
			}
			if g.Kind != LookAlikeGroup || part == last {
				r.Summary.Groups = append(r.Summary.Groups, g)
			}
		}
	}
	r.Evidence = func(row int) Evidence {
		e := parts[origins[row].part].Evidence(origins[row].row)
		for i, similar := range r.Rows[row].reported() {
			e.Matches[i].Similar = similar
		}
		return e
	}
	r.weighStudents()
	r.count()
	return r
}

// named returns a row with the names that go with its ids.
func (r *Result) named(row Row) Row {
	row.Name, row.Candidates, row.Similar = r.Summary.Names[row.Claimed], slices.Clone(row.Candidates), slices.Clone(row.Similar)
	for i, c := range row.Candidates {
		row.Candidates[i].Name = r.Summary.Names[c.Author]
	}
	for i, s := range row.Similar {
		row.Similar[i].Name = r.Summary.Names[s.Author]
	}
	return row
}

// reported lists the works that a row shares more with than chance explains.
func (row Row) reported() []Similar {
	return slices.DeleteFunc(slices.Clone(row.Similar), func(s Similar) bool { return !s.Reported })
}

// weighStudents gives each student one verdict, at the same false-alarm rate as a row's.
func (r *Result) weighStudents() {
	students := []Student{}
	for i, row := range r.Rows {
		if i == 0 || row.Claimed != r.Rows[i-1].Claimed {
			students, r.Students = append(students, Student{Student: row.Claimed, Name: row.Name}), append(r.Students, row.Claimed)
		}
		students[len(students)-1].Rows = append(students[len(students)-1].Rows, i)
	}
	for i := range students {
		s := &students[i]
		var percentiles []float64
		for _, row := range s.Rows {
			if r.Rows[row].Status != Unjudged && r.Rows[row].Decision != WasCleared {
				percentiles = append(percentiles, cmp.Or(r.Rows[row].Alone, r.Rows[row].Percentile))
			}
		}
		if s.Judged = len(percentiles); s.Judged == 0 {
			s.Status, s.Reason = Unjudged, notEnough("none of this student's submissions could be judged")
			if slices.ContainsFunc(s.Rows, func(row int) bool { return r.Rows[row].Status != Unjudged }) {
				s.Status, s.Percentile, s.Reason = Consistent, 1, "All of this student's judged work was cleared."
			}
			continue
		}
		if s.Percentile = rounded(honest.Fitted.Combine(percentiles)); len(s.Rows) == 1 { // as in one week of a course
			s.Percentile = r.Rows[s.Rows[0]].Percentile
		}
		s.Status, s.Reason = Consistent, "Taken together, this student's work differs no more than honest students' does."
		if s.Flagged = s.Percentile < r.Summary.FalseAlarmRate; s.Flagged {
			s.Status = Flagged
			s.Reason = fmt.Sprintf("Over %s, this student's style changes as much as that of at most about 1 honest student in %d.",
				Count(s.Judged, "judged submission"), oneIn(s.Percentile))
		}
	}
	r.Summary.Students = students
}

// count fills in the summary's figures, and words them.
func (r *Result) count() {
	s, caught := &r.Summary, 0.0
	for _, row := range r.Rows {
		if row.Status != Unjudged {
			s.Judged, caught = s.Judged+1, caught+row.CatchRate
		} else if !row.Baseline {
			s.Unjudged++
		}
		if row.Flagged {
			s.Flagged++
		}
		if row.Copied {
			s.Copied++
		}
	}
	// Work that cannot be judged cannot be caught either.
	s.CatchRate = rounded(caught / float64(max(1, s.Judged+s.Unjudged)))
	s.ExpectedFalseAlarms = rounded(s.FalseAlarmRate * float64(s.Judged))

	if s.Text = "No submission's style could be judged; each row says what is missing."; s.Judged > 0 {
		s.Text = fmt.Sprintf("Flagged: %d of %s. At a false-alarm rate of %.3g%%, expect about %.1f flags even if all the work is honest. "+
			"To test itself, the audit put this work under classmates' names, and it caught %.0f%%.",
			s.Flagged, Count(s.Judged, "judged submission"), 100*s.FalseAlarmRate, s.ExpectedFalseAlarms, 100*s.CatchRate)
		if s.Unjudged > 0 {
			s.Text += fmt.Sprintf(" Not enough to judge: %d more.", s.Unjudged)
		}
	}
	if s.Copied > 0 {
		s.Text += fmt.Sprintf(" With shared passages: %d.", s.Copied)
	}
}

// Count words a number of things.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// List words the first few of some names.
func List(names []string) string {
	const shown = 6
	if len(names) > shown {
		names = append(slices.Clone(names[:shown-1]), fmt.Sprint(len(names)-shown+1, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
