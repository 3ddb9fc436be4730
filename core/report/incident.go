package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

// items lists incidents. Each opens on its strongest finding, whose place in the term's is its data-finding.
func (v *Views) items(items []course.Item, atFirst int) g.Node {
	shown, rest := firstOf(items, maxIncidents, inSummary)
	return g.If(len(items) > 0, g.Group{v.folded("cases", g.Map(shown, func(item course.Item) g.Node {
		first := item.Findings[0]
		return h.Li(h.Div(h.Class("incident"),
			h.Div(h.P(v.opener(first.Row, h.Class("opener"), g.If(v.inPage(), h.Data("finding", strconv.Itoa(v.term.Number(first)))), g.Text(v.term.Members(item.Incident))),
				badge(classOfFinding(first), item.Title), stateBadge(item.State), g.If(len(item.Also) > 0, badge("", "Also in "+audit.List(item.Also)))),
				h.P(h.Class("summary"), g.Text(item.Text))),
			v.graph(item.Incident, false)))
	}), atFirst, "incident"), rest})
}

// Incident heads the evidence for one of an incident's findings.
func (v *Views) Incident(in audit.Incident) string {
	return render(h.Div(h.Class("incident"),
		h.Div(h.P(h.Strong(g.Text(v.term.Members(in))), badge(classOfFinding(in.Findings[0]), in.Title), stateBadge(in.State)), h.P(h.Class("summary"), g.Text(in.Text))),
		v.graph(in, true)))
}

// graph draws a group of three or more on a circle, with a line for each pair. Its likely source is filled.
func (v *Views) graph(in audit.Incident, isNamed bool) g.Node {
	const leastDrawn, mostNamed, radius, longestName = 3, 8, 40.0, 16
	var members []course.Member
	for _, f := range in.Findings {
		for _, end := range v.term.Ends(f) {
			if f.Similar != nil && !slices.Contains(members, end) {
				members = append(members, end)
			}
		}
	}
	if len(members) < leastDrawn {
		return nil
	}
	at := func(m course.Member) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * float64(slices.Index(members, m)) / float64(len(members)))
		return radius * sin, -radius * cos
	}
	var shapes g.Group
	isDrawn := map[[2]course.Member]bool{}
	for _, f := range in.Findings {
		ends := v.term.Ends(f)
		if !isDrawn[ends] {
			isDrawn[ends], isDrawn[[2]course.Member{ends[1], ends[0]}] = true, true
			x1, y1 := at(ends[0])
			x2, y2 := at(ends[1])
			shapes = append(shapes, shape("line", "", "x1 y1 x2 y2", x1, y1, x2, y2)())
		}
	}
	box := "-50 -50 100 100"
	for _, m := range members {
		x, y := at(m)
		isSource := m.Student == in.Source || m.Student == ""
		shapes = append(shapes, shape("circle", map[bool]string{true: "source"}[isSource], "cx cy r", x, y, min(6, 100/float64(len(members))))(g.El("title", g.Text(v.term.Name(m)))))
		if name := []rune(v.term.Name(m)); isNamed && len(members) <= mostNamed {
			box, shapes = "-150 -55 300 110", append(shapes, label(map[bool]string{true: "end", false: "start"}[x < -1], x+math.Copysign(9, x+1), y+4, string(name[:min(len(name), longestName)])))
		}
	}
	return h.SVG(h.Class("graph"), g.Attr("viewBox", box), h.Role("img"), h.Aria("label", count(len(members), "work")+", linked where they share passages"), shapes)
}

func classOfFinding(f audit.Finding) string {
	if isAboutStyle(f) {
		return "is-flagged"
	}
	return "is-copied"
}

// stateBadge shows nothing for what is simply open.
func stateBadge(state audit.Outcome) g.Node {
	return g.If(course.Words(state) != "", badge("is-"+string(state), course.Words(state)))
}

func decision(d course.Decided, about string) g.Node {
	return h.P(h.Class("note"), h.Strong(g.Text(about+cmp.Or(course.Words(d.Outcome), "Note")+", "+d.Date+". ")), g.Text(d.Note))
}
