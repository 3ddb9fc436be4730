package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// finding is a sign with its weight, which only ranks the cases. A weight of 1 is
// about as telling as a fit that a tenth of honest work has.
type finding struct {
	Sign
	weight float64
}

// cases ranks the students who have any sign by the sum of their signs' weights.
func (r *Result) cases() []Case {
	inGroup := map[int]Group{} // by row
	for _, g := range r.Summary.Groups {
		for _, row := range g.Rows {
			if g.Kind == StyleGroup {
				inGroup[row] = g
			}
		}
	}
	cases, weights := []Case{}, map[string]float64{}
	for _, s := range r.Summary.Students {
		findings := slices.Concat(r.styleSigns(s), r.copySigns(s), r.sourceSigns(s, inGroup), r.decidedSigns(s))
		slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(b.weight, a.weight) })
		c := Case{Student: s.Student, Name: s.Name}
		for _, f := range findings {
			c.Signs, c.Rows = append(c.Signs, f.Sign), appendNew(c.Rows, f.Rows...)
			weights[s.Student] += f.weight
		}
		if len(findings) > 0 {
			cases = append(cases, c)
		}
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return cmp.Compare(weights[b.Student], weights[a.Student]) })
	return cases
}

// pick lists those of a student's rows that pass a test and were not cleared, the lowest key first.
func (r *Result) pick(s Student, test func(i int, row Row) bool, key func(Row) float64) []int {
	rows := slices.DeleteFunc(slices.Clone(s.Rows), func(i int) bool { return r.Rows[i].Decision == WasCleared || !test(i, r.Rows[i]) })
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(key(r.Rows[a]), key(r.Rows[b])) })
	return rows
}

func byPercentile(row Row) float64 { return row.Percentile }

func (r *Result) styleSigns(s Student) []finding {
	const most, shownWeakest = 4, 3
	rows := r.pick(s, func(_ int, row Row) bool { return row.Flagged }, byPercentile)
	text, percentile := s.Reason, s.Percentile
	switch {
	case len(rows) > 0:
		// One low fit among many is less of a surprise, by Bonferroni's correction.
		percentile = min(percentile, r.Rows[rows[0]].Percentile*float64(s.Judged))
		if text = r.works(rows) + ": " + r.Rows[rows[0]].Reason; len(rows) > 1 {
			text = r.works(rows) + " are each unlike this student's other work."
		}
		if s.Flagged && s.Judged > 1 {
			text += " " + s.Reason
		}
	case s.Flagged:
		rows = r.pick(s, func(_ int, row Row) bool { return row.Status != Unjudged }, byPercentile)
		rows = rows[:min(len(rows), shownWeakest)]
	default:
		return nil
	}
	return []finding{{Sign{StyleSign, text, rows}, min(most, -math.Log10(percentile))}}
}

func (r *Result) copySigns(s Student) (findings []finding) {
	rows := r.pick(s, func(_ int, row Row) bool { return row.Copied }, func(row Row) float64 { return -row.Similar[0].Score })
	if len(rows) == 0 {
		return nil
	}
	var partners, lenders []string
	var repeated Similar
	byPartner := map[string][]int{}
	var borrowed []int
	for _, i := range rows {
		for _, other := range r.Rows[i].reported() {
			partners, byPartner[other.Author] = appendNew(partners, r.source(other.Author, other.File)), appendNew(byPartner[other.Author], i)
			if other.Repeats > repeated.Repeats {
				repeated = other
			}
			if other.StyleOf != "" && other.StyleOf != s.Student {
				lenders, borrowed = appendNew(lenders, r.Label(other.StyleOf)), appendNew(borrowed, i)
			}
		}
	}
	best := r.Rows[rows[0]].Similar[0]
	shared := finding{Sign{CopySign, "Passages of " + r.works(rows) + " are shared with " + list(partners) + ".", rows}, 3 * best.Score}
	if best.StyleOf == s.Student {
		shared.Text += " The text is in this student's own style, so they may be its source."
		shared.weight--
	}
	findings = append(findings, shared)
	if repeated.Repeats > 0 {
		text := fmt.Sprintf("They share work with %s in %d assignments.", r.Label(repeated.Author), repeated.Repeats+1)
		findings = append(findings, finding{Sign{RepeatSign, text, byPartner[repeated.Author]}, math.Log2(float64(repeated.Repeats + 1))})
	}
	if len(borrowed) > 0 {
		text := "The shared text of " + r.works(borrowed) + " is in the style of " + list(lenders) + "."
		findings = append(findings, finding{Sign{BorrowedSign, text, borrowed}, 1})
	}
	return findings
}

func (r *Result) sourceSigns(s Student, inGroup map[int]Group) (findings []finding) {
	if rows := r.pick(s, func(_ int, row Row) bool { return row.Outside != "" }, byPercentile); len(rows) > 0 {
		worst := r.Rows[rows[0]]
		text := fmt.Sprintf("The style of %s is more like that of %s than like this student's own.", r.works(rows[:1]), worst.Outside)
		findings = append(findings, finding{Sign{OutsideSign, text, rows}, 1})
	}
	if rows := r.pick(s, func(i int, _ Row) bool { return inGroup[i].Kind != "" }, byPercentile); len(rows) > 0 {
		var others []string
		for _, student := range inGroup[rows[0]].Students {
			if student != s.Student {
				others = append(others, r.Label(student))
			}
		}
		text := fmt.Sprintf("The style of %s is also that of ill-fitting work by %s, as if from one source.", r.works(rows[:1]), list(others))
		findings = append(findings, finding{Sign{CommonSign, text, rows}, 1})
	}
	return findings
}

// decidedSigns weigh nothing: the list is for what still needs a look.
func (r *Result) decidedSigns(s Student) []finding {
	if rows := r.pick(s, func(_ int, row Row) bool { return row.Decision == WasConfirmed }, byPercentile); len(rows) > 0 {
		return []finding{{Sign{DecidedSign, "The teacher decided that " + r.works(rows) + " is not this student's own work.", rows}, 0}}
	}
	return nil
}

// source names a classmate, or else a reference.
func (r *Result) source(author, file string) string {
	if author == "" {
		return "the reference " + file
	}
	return r.Label(author)
}

// works names some of one student's submissions.
func (r *Result) works(rows []int) string {
	var names []string
	for _, i := range rows {
		names = appendNew(names, cmp.Or(r.Rows[i].Assignment, r.Rows[i].File))
	}
	return list(names)
}

// list words the first few of at least one name.
func list(names []string) string {
	const shown = 4
	if len(names) > shown {
		names = append(slices.Clone(names[:shown-1]), fmt.Sprint(len(names)-shown+1, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}
