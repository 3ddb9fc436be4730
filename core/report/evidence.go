package report

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
)

// style is how a submission compares with its student's other work.
func (v *Views) style(row audit.Row, files []*sheet, evidence audit.Evidence) g.Node {
	return g.Group{
		h.H4(g.Text("Is it in this student's style?")),
		h.P(g.Text(row.Reason)),
		g.If(row.HeldBack != "", aside("It does not vouch for later work, because "+row.HeldBack+".")),
		// For work that is not judged, numbers and names would suggest a judgement.
		g.If(row.Status != audit.Unjudged, g.Group{
			h.Div(h.Class("facts"), gauge(row), v.likelyWriter(row)),
			parts(row, files),
			reasons(evidence.Reasons, files, sheetsOf(evidence.Earlier), row.Flagged),
		}),
	}
}

// parts lists the fits of a submission's files and long functions, and quotes the start of the one in which
// its style breaks. Where the whole is flagged it gives nothing: one outsider's parts fit each other well.
func parts(row audit.Row, files []*sheet) g.Node {
	const shownLines = 12
	broken := row.Broken()
	if len(row.Parts) == 0 || row.Flagged && broken == nil {
		return nil
	}
	table := listing([]string{"Part", "#Fit to earlier work and the other files"}, g.Map(row.Parts, func(p audit.Part) g.Node {
		return h.Tr(h.Td(h.Span(h.Class("path"), g.Text(p.Place())), g.If(p.Breaks, g.Group{g.Text(" "), badge("is-flagged", "Breaks")})), h.Td(h.Class("number"), g.Text(signed(p.Fit))))
	}))
	file := slices.IndexFunc(files, func(s *sheet) bool { return broken != nil && s.Path == broken.File })
	if file < 0 {
		return h.Details(h.Summary(g.Text("The fit of each part")), table)
	}
	s, room := files[file], maxShownCode
	lines := s.within(max(0, broken.FirstLine-1), min(broken.LastLine, broken.FirstLine+shownLines-1, len(s.starts))-1, &room)
	return g.Group{
		h.H5(g.Text("Where the style breaks")), table, quote("", s.caption(), s.code(lines, nil, false)),
		aside("The habits below are counted in that part, and not in the rest."),
	}
}

// likelyWriter names a classmate only where the audit does: an outsider's work is nearest to someone too.
func (v *Views) likelyWriter(row audit.Row) g.Node {
	return g.If(row.Better != "", h.P(g.Text("Its style is more like that of "+v.name(row.Better)+".")))
}

func statusName(status audit.Status) string {
	switch status {
	case audit.Flagged:
		return "Flagged"
	case audit.Consistent:
		return "Not flagged"
	}
	return "Not enough to judge"
}

func statusBadge(status audit.Status) g.Node { return badge("is-"+string(status), statusName(status)) }

// wholeFiles folds a whole work away.
func wholeFiles(sheets []*sheet, reasons []audit.Reason, room *int, open bool) g.Node {
	if *room < maxLineLength+lineMarkup {
		return aside("The whole submission is left out, to keep this short.")
	}
	return h.Details(g.If(open, g.Attr("open")), h.Summary(g.Text("The whole submission")), marksKey(sheets, reasons), markedFiles(sheets, reasons, room))
}

// markedFiles shows a work with its shared passages and every reason's places marked.
func markedFiles(sheets []*sheet, reasons []audit.Reason, room *int) (files g.Group) {
	marks, isCut := make([][]mark, len(sheets)), false
	for i, reason := range reasons {
		for _, place := range reason.Here {
			marks[place.File] = append(marks[place.File], mark{place.Span, classOf(reason), i + 1})
		}
	}
	for i, s := range sheets {
		for _, span := range s.Shared {
			marks[i] = append(marks[i], mark{Span: span, class: shared})
		}
		lines := s.within(0, len(s.starts)-1, room)
		if isCut = isCut || len(lines) < len(s.starts); len(lines) > 0 {
			files = append(files, quote("", s.caption(), s.code(lines, marks[i], false)))
		}
	}
	return append(files, g.If(isCut, aside("The rest is too long to show.")))
}

func marksKey(sheets []*sheet, reasons []audit.Reason) g.Node {
	sample := func(class markClass, text string) g.Node { return h.Mark(h.Class(string(class)), g.Text(text)) }
	return h.P(h.Class("aside"),
		g.If(len(reasons) > 0, g.Group{sample(differs, "Differs"), g.Text(" and "), sample(agrees, "agrees"), g.Text(", with the habit's number in the margin. ")}),
		g.If(slices.ContainsFunc(sheets, func(s *sheet) bool { return len(s.Shared) > 0 }), g.Group{sample(shared, "Shared"), g.Text(" with other work. ")}),
		g.If(slices.ContainsFunc(sheets, func(s *sheet) bool { return len(s.borrowed) > 0 }),
			g.Text("Lines in italics hold starter code, or repeat the student's earlier work. That is not judged.")))
}
