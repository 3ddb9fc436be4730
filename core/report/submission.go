package report

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

const maxShownCode = 256 << 10 // bytes of passages and whole files in one submission's evidence

// Evidence is what a teacher can check about one row, for an element of class "evidence". It starts with that for a finding, if one is given.
func (v *Views) Evidence(row int, first *audit.Finding) string {
	return render(v.articleOn(row, first, maxShownCode))
}

func (v *Views) article(row, room int) g.Node { return v.articleOn(row, nil, room) }

// articleOn has room for so many bytes of passages and whole files.
func (v *Views) articleOn(index int, finding *audit.Finding, room int) g.Node {
	row, evidence := v.result.Rows[index], v.result.Evidence(index)
	files, matches, isAboutCopy := sheetsOf(evidence.Files), evidence.Matches, row.Copied
	if finding != nil {
		isAboutCopy = !isAboutStyle(*finding)
		if at := slices.IndexFunc(matches, func(m audit.Match) bool { return m.Similar == v.term.Other(*finding) }); at > 0 {
			matches = slices.Concat(matches[at:at+1], matches[:at], matches[at+1:])
		}
	}
	first, second := v.style(row, files, evidence), v.matches(row, files, matches, &room)
	if isAboutCopy {
		first, second = second, first
	}
	return g.Group{
		h.Header(h.H3(g.Text(v.name(row.Claimed)+" · "+work(row))), v.tags(index), g.If(!row.Copied && !row.Baseline && !row.Flagged, statusBadge(row.Status)), h.P(h.Class("path"), g.Text(row.File))),
		g.If(!v.inPage(), g.Map(v.term.Works[index].Decisions, func(d course.Decided) g.Node { return decision(d, "") })),
		first, g.Iff(len(v.findings[index]) > 0, func() g.Node { return questions(v.term.Questions(index, evidence)) }),
		second, wholeFiles(files, evidence.Reasons, &room, v.inPage() && !row.Copied),
	}
}

func questions(all []course.Question) g.Node {
	return g.If(len(all) > 0, g.Group{h.H4(g.Text("Questions for the conversation")), h.Ul(h.Class("explanations"), g.Map(all, func(q course.Question) g.Node {
		return h.Li(h.Strong(g.Text(q.Place()+". ")), withCode(q.Text))
	}))})
}
