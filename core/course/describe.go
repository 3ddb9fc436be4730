package course

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// describe makes an incident of findings of one kind. Those with its source come first, then the strongest.
func (t *Term) describe(findings []audit.Finding) audit.Incident {
	in := audit.Incident{Assignments: t.assignmentsOf(findings), State: stateOf(findings), Source: t.sourceOf(findings)}
	lead := func(f audit.Finding) float64 {
		if f.Similar != nil && (t.Other(f).Author == in.Source || t.Other(f).Author == "") { // or a reference
			return t.weight(f) + 1
		}
		return t.weight(f)
	}
	in.Findings = slices.SortedStableFunc(slices.Values(findings), func(a, b audit.Finding) int { return cmp.Compare(lead(b), lead(a)) })
	for _, f := range in.Findings {
		ends := t.Ends(f)
		in.Students, in.References = lists.Union(in.Students, ends[0].Student, ends[1].Student), lists.Union(in.References, ends[1].Reference)
	}
	isNone := func(name string) bool { return name == "" }
	in.Students, in.References = slices.SortedFunc(slices.Values(lists.Without(in.Students, isNone)), corpus.CompareNames), lists.Without(in.References, isNone)
	var sentences []string
	for _, sign := range t.signs(in.Findings) {
		in.Signs, sentences = append(in.Signs, sign.Kind), append(sentences, sign.Text)
	}
	in.Title, in.Text = t.Title(in.Findings[0]), strings.Join(sentences, " ")
	return in
}

// In is the part of an incident that lies in some assignments. It has no findings if there is none.
func (t *Term) In(in audit.Incident, assignments []string) audit.Incident {
	findings := lists.Without(in.Findings, func(f audit.Finding) bool { return !slices.Contains(assignments, t.Rows[f.Row].Assignment) })
	if len(findings) == 0 {
		return audit.Incident{}
	}
	return t.describe(findings)
}

// sourceOf is the student in whose style most of the shared texts are, of those where that is clear.
func (t *Term) sourceOf(findings []audit.Finding) string {
	known := lists.Without(findings, func(f audit.Finding) bool { return t.Other(f).StyleOf == "" })
	for student, theirs := range lists.ByKey(known, func(f audit.Finding) string { return t.Other(f).StyleOf }) {
		if 2*len(theirs) > len(known) {
			return student
		}
	}
	return ""
}

// Title says in a few words how grave a finding looks.
func (t *Term) Title(f audit.Finding) string {
	const nearlyAll, most = 0.9, 0.5
	row, other := t.Rows[f.Row], t.Other(f)
	switch {
	case f.Similar == nil && row.Decision == Confirmed && !row.Flagged:
		return "Not their own work"
	case f.Similar == nil:
		return "Change of style"
	case other.Own:
		return "Own earlier work"
	case other.Size.Lines == 0:
		return "Shared passages"
	case shareOf(other) >= nearlyAll:
		return "Nearly all shared"
	case shareOf(other) >= most:
		return "Mostly shared"
	}
	return "Partly shared"
}

// Name is how a member is shown.
func (t *Term) Name(m Member) string {
	if m.Student == "" {
		return "the reference " + m.Reference
	}
	return t.Label(m.Student)
}

// Members names an incident's students, and its references.
func (t *Term) Members(in audit.Incident) string {
	var names []string
	for _, student := range in.Students {
		names = append(names, t.Label(student))
	}
	if len(in.References) == 0 {
		return audit.List(names)
	}
	return audit.List(names) + ", with " + count(len(in.References), "reference")
}

// Words names an outcome, or gives nothing.
func Words(o audit.Outcome) string {
	return map[audit.Outcome]string{Cleared: "Cleared", Confirmed: "Confirmed", Meeting: "Meeting booked", Referred: "Referred"}[o]
}

// Sentence states one finding.
func (t *Term) Sentence(f audit.Finding) string {
	row, other := t.Rows[f.Row], t.Other(f)
	work, there := cmp.Or(row.Assignment, row.File), t.Name(t.Ends(f)[1])
	switch {
	case f.Similar == nil && row.Decision == Confirmed && !row.Flagged:
		return work + ": The teacher decided that it is not this student's own work. The audit did not flag it."
	case f.Similar == nil && row.Broken() != nil:
		return work + ", " + path.Base(row.Broken().Place()) + ": " + row.Reason
	case f.Similar == nil:
		return work + ": " + row.Reason
	case other.Own:
		there = "their own earlier work, " + other.File
	case other.Author != "" && other.Assignment != row.Assignment:
		there += "'s " + cmp.Or(other.Assignment, other.File)
	case other.Author != "":
		there += "'s"
	}
	size := "Passages"
	if other.Size.Lines > 0 {
		size = other.Size.String()
	}
	return fmt.Sprintf("%s of %s's %s match %s.", size, t.Label(row.Claimed), work, there)
}

// signs words findings of one kind, of which the first is the strongest.
func (t *Term) signs(findings []audit.Finding) (signs []audit.Sign) {
	add := func(kind audit.SignKind, holds func(audit.Finding, audit.Row) bool, text func(shown []audit.Finding) string) {
		shown := lists.Without(findings, func(f audit.Finding) bool { return !holds(f, t.Rows[f.Row]) })
		if len(shown) == 0 {
			return
		}
		sign := audit.Sign{Kind: kind, Text: text(shown)}
		for _, f := range shown {
			sign.Rows = lists.Union(sign.Rows, f.Row)
		}
		signs = append(signs, sign)
	}
	weeks := func(shown []audit.Finding) string { return audit.List(t.assignmentsOf(shown)) }
	student := t.Summary.Students[slices.Index(t.Students, t.Rows[findings[0].Row].Claimed)]
	add(audit.CopySign, func(f audit.Finding, _ audit.Row) bool { return f.Similar != nil }, func(shown []audit.Finding) string { return t.Sentence(shown[0]) })
	add(audit.RepeatSign, func(f audit.Finding, _ audit.Row) bool { return t.View.Assignment != "" && t.Other(f).Repeats > 0 }, func(shown []audit.Finding) string {
		ends := t.Ends(shown[0])
		return fmt.Sprintf("%s and %s share passages in %s too.", t.Name(ends[0]), t.Name(ends[1]), count(t.Other(shown[0]).Repeats, "earlier assignment"))
	})
	add(audit.RepeatSign, func(f audit.Finding, _ audit.Row) bool { return f.Similar != nil && len(t.assignmentsOf(findings)) > 1 }, func(shown []audit.Finding) string {
		return "Passages are shared in " + weeks(shown) + "."
	})
	source := t.sourceOf(findings)
	add(audit.BorrowedSign, func(f audit.Finding, row audit.Row) bool {
		return source != "" && t.Other(f).StyleOf == source && row.Claimed != source
	}, func([]audit.Finding) string {
		return "The shared code is in the style of " + t.Label(source) + ", who may be its source."
	})
	add(audit.StyleSign, func(f audit.Finding, row audit.Row) bool {
		return f.Similar == nil && (row.Flagged || row.Decision != Confirmed)
	}, func(shown []audit.Finding) string {
		switch {
		case !t.Rows[shown[0].Row].Flagged:
			return student.Reason + " It fits worst in " + weeks(shown) + "."
		case len(t.assignmentsOf(shown)) > 1:
			return weeks(shown) + " are each unlike this student's earlier work."
		}
		return t.Sentence(shown[0])
	})
	add(audit.OutsideSign, func(f audit.Finding, row audit.Row) bool { return f.Similar == nil && row.Outside != "" }, func(shown []audit.Finding) string {
		return fmt.Sprintf("The style of %s is more like that of %s than like their own.", weeks(shown[:1]), t.Rows[shown[0].Row].Outside)
	})
	add(audit.CommonSign, func(f audit.Finding, _ audit.Row) bool { return f.Similar == nil && len(t.inOneStyle(f.Row)) > 0 }, func(shown []audit.Finding) string {
		return fmt.Sprintf("The style of %s is also that of ill-fitting work by %s, as if from one source.", weeks(shown[:1]), audit.List(t.inOneStyle(shown[0].Row)))
	})
	add(audit.DecidedSign, func(f audit.Finding, _ audit.Row) bool { return f.Verdict == Confirmed }, func(shown []audit.Finding) string {
		text, open := "The teacher confirmed this for "+weeks(shown)+".", []string(nil)
		for _, f := range lists.Without(findings, func(f audit.Finding) bool { return f.Verdict != "" }) {
			open = lists.Union(open, t.Label(t.Rows[f.Row].Claimed)+"'s "+t.Rows[f.Row].Assignment)
		}
		if len(open) > 0 {
			text += " Still to decide: " + audit.List(open) + "."
		}
		return text
	})
	return signs
}

// inOneStyle names the other students whose ill-fitting work has a row's style.
func (t *Term) inOneStyle(row int) (others []string) {
	for _, g := range t.Summary.Groups {
		if g.Kind == audit.StyleGroup && slices.Contains(g.Rows, row) {
			for _, student := range lists.Without(g.Students, func(s string) bool { return s == t.Rows[row].Claimed }) {
				others = lists.Union(others, t.Label(student))
			}
		}
	}
	return others
}
