package report

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

// Week is what some assignments, such as the term's latest, put before the teacher.
func (v *Views) Week(assignments []string) string { return render(v.week(v.term.Agenda(assignments))) }

func (v *Views) week(a course.Agenda) g.Node {
	unchecked := 0
	for _, u := range a.Unchecked {
		unchecked += len(u.Rows)
	}
	power := figure("Would be caught", estimate(a.CatchRate), "of work written by someone else, in a test on this assignment")
	nothing := "Nothing stands out. That does not show that all of the work is the students' own."
	if a.Judged == 0 { // zeros would read as a clean bill
		power, nothing = figure("Style", "Not judged", "only shared passages were looked for"), "No shared work was found."
	}
	return g.Group{
		h.Section(h.Class("panel week"), h.H2(g.Text("New in "+audit.List(a.Assignments))),
			h.Dl(h.Class("figures"),
				figure("To decide", number(a.Open()), "of "+count(len(a.New), "incident")+" in "+count(len(a.Rows), "submission")),
				g.If(v.term.View.Assignment == "", figure("Open from before", number(len(a.Earlier)), "in earlier assignments")),
				g.If(!a.IsBaseline || unchecked > 0, figure("Not checked", number(unchecked), "submissions not judged for style, or not read whole")),
				power,
			),
			g.If(len(a.New) == 0, h.P(g.Text(nothing))), v.items(a.New, 10),
			g.If(len(a.Dismissed) > 0, h.Details(h.Summary(g.Text(number(len(a.Dismissed))+" cleared")), v.items(a.Dismissed, 10))),
			caveat(),
		),
		g.If(len(a.Earlier) > 0, section("Still open from before", "", v.items(a.Earlier, 5))),
		g.If(unchecked+len(a.Absent) > 0, section("Who could not be checked", "Work that is not judged is never flagged for style. What could be read was searched for copies.",
			v.folded("reasons-list", g.Map(a.Unchecked, func(u course.Unchecked) g.Node { return h.Li(h.P(g.Text(u.Reason)), v.members(u.Rows)) }), 5, "reason"),
			g.If(len(a.Absent) > 0, h.P(g.Text("Not in this export, though in the one before: "+audit.List(a.Absent)+"."))))),
		v.power(a),
	}
}

// power says how much a week's run can tell.
func (v *Views) power(a course.Agenda) g.Node {
	rows := make([]audit.Row, len(a.Rows))
	for i, row := range a.Rows {
		rows[i] = v.result.Rows[row]
	}
	reformatted := slices.DeleteFunc(slices.Clone(a.Rows), func(i int) bool { return !v.result.Rows[i].Reformatted || v.result.Rows[i].Flagged })
	return section("How much this run can tell", "",
		h.P(g.Text(v.term.Power(a))),
		aside(a.HandoutsText()),
		g.Map(a.Warnings, func(warning string) g.Node { return h.P(h.Class("warning"), g.Text(warning)) }),
		g.If(len(reformatted) > 0, h.P(h.Strong(g.Text("New layout in "+count(len(reformatted), "submission")+". ")),
			g.Text("A formatter explains such a change, so it is no flag. "), v.members(reformatted))),
		g.If(len(a.HeldBack) > 0, h.P(g.Text(course.HeldBackText), v.members(a.HeldBack))),
		Likeness(audit.LikenessOf(rows)),
	)
}

// Overview is all the term's incidents, and its figures by assignment.
func (v *Views) Overview() string { return render(v.overview()) }

func (v *Views) overview() g.Node {
	var items []course.Item
	for _, in := range slices.Concat(v.result.Summary.Incidents, v.term.Dismissed) {
		items = append(items, course.Item{Incident: in})
	}
	var alike []string
	for _, group := range v.result.Summary.Groups {
		if group.Kind == audit.LookAlikeGroup {
			alike = append(alike, v.name(group.Students[0])+" with "+v.name(group.Students[1]))
		}
	}
	return g.Group{
		section("All incidents", count(len(v.result.Summary.Incidents), "incident")+", the strongest first, and "+number(len(v.term.Dismissed))+" cleared.", v.items(items, 10), caveat()),
		section("Assignment by assignment", v.result.Summary.Text, v.weeks(),
			g.If(len(alike) > 0, aside("Some students write so alike that either could write for the other unnoticed, which is no sign against them: "+audit.List(alike)+"."))),
	}
}

// members leads to the first of some rows, each by its student.
func (v *Views) members(rows []int) g.Node {
	const mostShown = 40
	return h.Span(h.Class("works"), g.Map(rows[:min(len(rows), mostShown)], func(i int) g.Node {
		return v.opener(i, h.Class("work"), g.Text(v.name(v.result.Rows[i].Claimed)))
	}), g.If(len(rows) > mostShown, h.Span(h.Class("none"), g.Text("and "+number(len(rows)-mostShown)+" more"))))
}
