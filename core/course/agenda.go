package course

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/internal/lists"
)

// Agenda is what one week puts before the teacher.
type Agenda struct {
	Assignments []string
	Rows        []int
	New         []Item // what its work shows, the open first
	Earlier     []Item // what is still open from the weeks before
	Dismissed   []Item
	Absent      []string // the students who had work in the assignment before, and have none now
	Unchecked   []Unchecked
	HeldBack    []int // the rows that are in no incident, and yet do not vouch
	Handouts    []audit.Handout
	Warnings    []string
	Judged      int     // of its rows, for their style
	CatchRate   float64 // the share of outsiders' work that its audit would flag
	IsBaseline  bool    // its style is taken as it is
}

// Item is the part of an incident that is on an agenda.
type Item struct {
	audit.Incident
	Also []string // the earlier assignments in which it was seen too
}

// Unchecked is the rows whose style could not be judged, or whose code was not all read, for one reason.
type Unchecked struct {
	Reason string
	Rows   []int
}

// Agenda is that of some assignments of the term, such as Latest.
func (t *Term) Agenda(assignments []string) Agenda {
	a := Agenda{Assignments: assignments}
	before := t.Assignments[:max(0, slices.Index(t.Assignments, assignments[0]))]
	for _, whole := range slices.Concat(t.Summary.Incidents, t.Dismissed) {
		now, earlier := t.In(whole, assignments), t.In(whole, before)
		switch {
		case len(now.Findings) > 0 && whole.State == Cleared:
			a.Dismissed = append(a.Dismissed, Item{now, nil})
		case len(now.Findings) > 0:
			a.New = append(a.New, Item{now, earlier.Assignments})
		}
		if len(earlier.Findings) > 0 && IsOpen(earlier) && (len(now.Findings) == 0 || !IsOpen(now)) {
			a.Earlier = append(a.Earlier, Item{earlier, nil})
		}
	}
	weight := func(item Item) float64 {
		switch {
		case !IsOpen(item.Incident):
			return -2
		case len(item.Also) > 0 && item.Findings[0].Similar == nil: // a style that stays changed is no news
			return -1
		}
		return t.weightOf(item.Incident, len(item.Also))
	}
	slices.SortStableFunc(a.New, func(x, y Item) int { return cmp.Compare(weight(y), weight(x)) })
	for i, row := range t.Rows {
		if !slices.Contains(assignments, row.Assignment) {
			continue
		}
		a.Rows, a.CatchRate, a.IsBaseline = append(a.Rows, i), a.CatchRate+row.CatchRate, a.IsBaseline || row.Baseline
		if row.HeldBack != "" && !row.Flagged && !row.Copied {
			a.HeldBack = append(a.HeldBack, i)
		}
		reason := row.Reason
		if row.Status != audit.Unjudged {
			a.Judged++
		}
		if row.Status != audit.Unjudged || row.Baseline {
			_, reason = row.Unread()
		}
		at := slices.IndexFunc(a.Unchecked, func(u Unchecked) bool { return u.Reason == reason })
		switch {
		case reason == "" || row.Decision == Cleared:
		case at >= 0:
			a.Unchecked[at].Rows = append(a.Unchecked[at].Rows, i)
		default:
			a.Unchecked = append(a.Unchecked, Unchecked{reason, []int{i}})
		}
	}
	for _, w := range t.Weeks {
		if slices.Contains(assignments, w.Name) {
			a.Warnings, a.Handouts = lists.Union(a.Warnings, w.warnings...), append(a.Handouts, w.Handouts...)
		}
	}
	a.CatchRate /= float64(max(1, len(a.Rows)))
	a.Absent = t.absent(before, a.Rows)
	// Work of which nothing was read has a reason of its own, and matters most.
	slices.SortStableFunc(a.Unchecked, func(x, y Unchecked) int { return len(x.Rows) - len(y.Rows) })
	return a
}

// HeldBackText introduces an agenda's HeldBack.
const HeldBackText = "Not flagged, but in too much doubt to vouch for later work. Clear it if you know it to be the student's: "

// Open counts the items that wait for a verdict.
func (a Agenda) Open() int {
	return len(lists.Without(a.New, func(item Item) bool { return !IsOpen(item.Incident) }))
}

// Power words how much an agenda's audit can tell.
func (t *Term) Power(a Agenda) string {
	switch {
	case a.IsBaseline:
		return "This is the baseline: styles are judged from the next assignment on. Only shared passages were looked for."
	case a.Judged == 0:
		return "No submission's style could be judged. Only shared passages were looked for."
	}
	rate := t.Summary.FalseAlarmRate
	return fmt.Sprintf("The style of %d of %s was judged. In a test on this assignment, %.0f%% of work by someone else was caught. At a false-alarm rate of %.3g%%, expect about %.1f flags even if all of it is honest.",
		a.Judged, count(len(a.Rows), "submission"), 100*a.CatchRate, 100*rate, rate*float64(a.Judged))
}

// HandoutsText says which files look handed out, if any do.
func (a Agenda) HandoutsText() string {
	var names []string
	for _, h := range a.Handouts {
		names = append(names, fmt.Sprintf("%s (%s)", path.Base(h.Path), count(h.Students, "student")))
	}
	if len(names) == 0 {
		return ""
	}
	return "Some files recur among students who share nothing else, so they look handed out and count as no copy: " + audit.List(names) + "."
}

func (t *Term) absent(before []string, rows []int) (labels []string) {
	isHere := map[string]bool{}
	for _, i := range rows {
		isHere[t.Rows[i].Claimed] = true
	}
	for _, row := range t.Rows {
		if len(before) > 0 && row.Assignment == before[len(before)-1] && !isHere[row.Claimed] {
			labels = lists.Union(labels, t.Label(row.Claimed))
		}
	}
	return labels
}
