package report

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

// Term is the term of a row's student on one screen, with that row marked.
func (v *Views) Term(row int) string {
	student := v.result.Rows[row].Claimed
	return render(h.Div(h.Class("term"), v.studentTerm(student, row), v.shifts(student)))
}

func (v *Views) studentTerm(student string, current int) g.Node {
	rows := v.term.RowsOf(student)
	low, high := 0.0, 1.0
	for _, i := range rows {
		if row := v.result.Rows[i]; row.Status != audit.Unjudged {
			low, high = min(low, row.Fit, row.Usual.Threshold), max(high, row.Fit, row.Usual.High)
		}
	}
	return g.Group{
		h.Header(h.H3(g.Text("The term of "+v.name(student))), h.P(h.Class("aside"), g.Text(v.verdicts[student].Reason))),
		listing([]string{"Assignment", "Fit against the class's range", "Findings", "As a baseline"}, g.Map(rows, func(i int) g.Node {
			row := v.result.Rows[i]
			return h.Tr(g.If(i == current, h.Class("current")),
				h.Td(v.opener(i, h.Class("opener"), g.If(i == current, h.Aria("current", "true")), g.Text(work(row)))),
				h.Td(fitInRange(row, low, high)), h.Td(v.tags(i)), h.Td(h.Class("none"), g.Text(v.term.Works[i].Role()), g.If(row.HeldBack != "", g.Text(": "+row.HeldBack))))
		})),
		aside("The dot is the work's fit to this student's earlier work, and the green band is that of most honest work like it. " +
			"Work that is held back does not vouch for later work."),
	}
}

// fitInRange draws a fit on a scale from low to high, which a student's rows share.
func fitInRange(row audit.Row, low, high float64) g.Node {
	switch {
	case row.Baseline:
		return h.Span(h.Class("none"), h.Title(row.Reason), g.Text("Taken as it is"))
	case row.Status == audit.Unjudged:
		return h.Span(h.Class("none"), h.Title(row.Reason), g.Text(statusName(row.Status)))
	}
	at := func(fit float64) float64 { return 6 + 90*(fit-low)/(high-low) }
	percent := func(name string, x float64) g.Node { return g.Attr(name, decimal(x, 1)+"%") }
	band := func(class string, from, to float64) g.Node {
		return g.El("rect", h.Class(class), percent("x", from), percent("width", max(0, to-from)), g.Attr("y", "5"), g.Attr("height", "10"))
	}
	return h.Div(h.Class("range"), h.Span(g.Text(signed(row.Fit))),
		h.SVG(h.Role("img"), h.Aria("label", "Most honest work has "+signed(row.Usual.Low)+" to "+signed(row.Usual.High)), h.Height("20"),
			band("scale", 0, 100), band("is-flagged", 0, at(row.Usual.Threshold)), band("honest", at(row.Usual.Low), at(row.Usual.High)),
			g.El("circle", percent("cx", at(row.Fit)), g.Attr("cy", "10"), g.Attr("r", "6"))))
}

// tags is all that is known of a row besides its fit.
func (v *Views) tags(index int) g.Node {
	row, w := v.result.Rows[index], v.term.Works[index]
	return h.Span(h.Class("works"), g.If(v.term.Weeks[w.Week].Supervised, badge("", "Supervised")), g.If(row.Reformatted, badge("", "New layout")),
		g.Map(v.findings[index], func(f audit.Finding) g.Node {
			text := v.term.Title(f)
			if f.Similar != nil {
				text += " with " + cmp.Or(v.name(v.term.Other(f).Author), "a reference")
			}
			return g.Group{badge(classOfFinding(f), text), stateBadge(cmp.Or(f.Verdict, f.Step))}
		}),
		g.If(len(v.findings[index]) == 0 && !v.isCaseFile, stateBadge(row.Decision)))
}

// shifts lists the habits that changed, under the assignment in which each first did.
func (v *Views) shifts(student string) g.Node {
	const mostShown, mostAtOnce = 10, 4
	all := v.term.Shifts(student)
	// Honest work has passing differences too. Those of work that stands out, and those that last, say more.
	weight := func(c course.Shift) int {
		if row := v.result.Rows[c.Rows[0]]; row.Flagged || row.Reformatted {
			return len(v.result.Rows) + len(c.Rows)
		}
		return len(c.Rows)
	}
	slices.SortStableFunc(all, func(a, b course.Shift) int { return weight(b) - weight(a) })
	byRow, shown := map[int]g.Group{}, 0
	for _, c := range all {
		if first := c.Rows[0]; shown < mostShown && len(byRow[first]) < mostAtOnce {
			shown, byRow[first] = shown+1, append(byRow[first], h.Dd(withCode(c.Text), g.Text(" "), g.If(c.Layout, badge("", "Layout")),
				g.If(len(c.Rows) > 1, h.Span(h.Class("none"), g.Text(" Also in "+count(len(c.Rows)-1, "later submission")+".")))))
		}
	}
	return g.Group{
		h.H4(g.Text("Habits that changed, and when")),
		g.If(shown == 0, aside("No habit changed clearly.")),
		h.Dl(h.Class("changes"), g.Map(v.term.RowsOf(student), func(row int) g.Node {
			return g.If(byRow[row] != nil, g.Group{h.Dt(g.Text(work(v.result.Rows[row]))), byRow[row]})
		})),
		g.If(len(all) > shown, aside("And "+number(len(all)-shown)+" more, which each submission's evidence lists.")),
	}
}

// weeks gives the whole class's figures for each assignment.
func (v *Views) weeks() g.Node {
	headings := []string{"Assignment", "#Handed in", "#Judged", "#Flagged for style", "#Share passages", "#Confirmed", "#To decide", "#Would be caught"}
	return h.Div(h.Class("weeks"), scrolling("Figures by assignment", listing(headings, g.Map(v.term.Weeks, func(w course.Week) g.Node {
		caught := "–"
		if w.Judged > 0 {
			caught = estimate(w.CatchRate)
		}
		return h.Tr(h.Td(g.Text(w.Name+" "), g.If(w.Supervised, badge("", "Supervised"))),
			g.Map([]int{w.Submissions, w.Judged, w.Flagged, w.Copied, w.Confirmed, w.Open}, func(n int) g.Node { return numberCell(number(n)) }), numberCell(caught))
	}))))
}

// exports says what the audit was made from.
func (v *Views) exports() g.Node {
	weeks := slices.DeleteFunc(slices.Clone(v.term.Weeks), func(w course.Week) bool { return len(w.Exports) == 0 || !slices.Contains(v.term.Assignments, w.Name) })
	return g.If(len(weeks) > 0, section("The exports", "", listing([]string{"Assignment", "Read from"}, g.Map(weeks, func(w course.Week) g.Node {
		return h.Tr(textCell(w.Name), h.Td(h.Class("path"), g.Text(audit.List(w.Exports))))
	}))))
}
