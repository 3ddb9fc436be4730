package report

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/source"
)

// matches shows what a submission shares with each other work. Only the first is unfolded.
func (v *Views) matches(row audit.Row, files []*sheet, matches []audit.Match, room *int) g.Node {
	if len(matches) == 0 {
		return nil
	}
	parts := g.Group{
		h.H4(g.Text("What does it share with other work?")),
		aside("Marked code has the same structure on both sides, whatever its names, messages, spelling and layout. Within a passage, underlined code is on one side only. Starter code is left out. Honest answers to a short task can be alike."),
	}
	for i, m := range matches {
		other := "The reference"
		title := "With the reference " + m.File
		if m.Own {
			other, title = "Their earlier work", "With their own earlier work "+m.File
		} else if m.Author != "" {
			other = v.name(m.Author)
			title = "With " + other + " · " + work(audit.Row{Assignment: m.Assignment, File: m.File})
		}
		here, there := side{v.name(row.Claimed), files}, side{other, sheetsOf(m.Files)}
		parts = append(parts, h.Div(h.Class("match"),
			h.H5(g.Text(title)),
			h.P(g.Text(extent(m)+" "), v.whoseStyle(m.Similar)),
			inCommon(files, m.InCommon),
			h.Details(g.If(i == 0 || v.isCaseFile, g.Attr("open")), h.Summary(g.Text("Side by side")), passages(here, there, m.Passages, room)),
		))
	}
	return parts
}

func (v *Views) whoseStyle(s audit.Similar) g.Node {
	switch {
	case s.StyleOf != "":
		return h.Strong(g.Text("The shared code is in the style of " + v.name(s.StyleOf) + "."))
	case s.Author != "":
		return g.Text("Its style does not show which of the two wrote it.")
	}
	return nil
}

// extent says how much of the two works their passages hold, if the match knows.
func extent(m audit.Match) string {
	passages := count(len(m.Passages), "shared passage")
	if m.Size.Lines == 0 {
		return passages + "."
	}
	return fmt.Sprintf("%s, on %s of code here and %s there.", passages, m.Size, m.OtherSize)
}

// inCommon lists the rare things that both works have. It quotes them from the files, in which names may be hidden.
func inCommon(files []*sheet, tokens []audit.Token) g.Node {
	if len(tokens) == 0 {
		return nil
	}
	return g.Group{h.P(g.Text("Both have these, which are rare in the class:")), h.Ul(h.Class("in-common"), g.Map(tokens, func(t audit.Token) g.Node {
		file, others := files[t.Here.File], "nobody else"
		quoted := file.Text.Text[t.Here.Start:t.Here.End]
		if len(quoted) > maxQuoteLength {
			quoted = quoted[:runeStart(quoted, maxQuoteLength)] + "…"
		}
		if t.Others > 0 {
			others = count(t.Others, "other")
		}
		return h.Li(g.Textf("The %s ", t.Kind), h.Code(g.Text(quoted)), g.Textf(" (line %d; %s)", file.lineAt(t.Here.Start)+1, others))
	}))}
}

// side is one of two works that stand side by side.
type side struct {
	title  string
	sheets []*sheet
}

// excerpt is a range of one file's lines, with the passages in it.
type excerpt struct {
	*sheet
	first, last int
	marks       []mark
}

func (s side) excerpt(place audit.Place, different []source.Span) excerpt {
	e, rest := excerpt{sheet: s.sheets[place.File]}, place.Span
	for _, gap := range different {
		e.marks = append(e.marks, mark{Span: source.Span{Start: rest.Start, End: gap.Start}, class: shared}, mark{Span: gap, class: differs})
		rest.Start = gap.End
	}
	e.marks = slices.DeleteFunc(append(e.marks, mark{Span: rest, class: shared}), func(m mark) bool { return m.Start >= m.End })
	e.first, e.last = e.linesOf(place.Span)
	return e
}

// leadsTo says whether the next excerpt follows so closely that they read better as one.
func (e excerpt) leadsTo(next excerpt) bool {
	const mostLinesBetween = 5
	return e.sheet == next.sheet && next.first >= e.last && next.first <= e.last+1+mostLinesBetween
}

func (e *excerpt) join(next excerpt) { e.last, e.marks = next.last, append(e.marks, next.marks...) }

// passages sets two works' passages side by side, as far as there is room.
func passages(here, there side, list []audit.Passage, room *int) g.Node {
	var pairs [][2]excerpt
	for _, p := range list {
		left, right := here.excerpt(p.Here, p.HereDiffers), there.excerpt(p.There, p.ThereDiffers)
		if n := len(pairs) - 1; n >= 0 && pairs[n][0].leadsTo(left) && pairs[n][1].leadsTo(right) {
			pairs[n][0].join(left)
			pairs[n][1].join(right)
		} else {
			pairs = append(pairs, [2]excerpt{left, right})
		}
	}
	const pairMarkup = 300
	var boxes g.Group
	isCut := false
	draw := func(title string, e excerpt, allowed int) g.Node {
		left := allowed
		lines := e.within(e.first, e.last, &left)
		*room, isCut = *room-(allowed-left), isCut || len(lines) <= e.last-e.first
		return quote(title, e.caption(), e.code(lines, e.marks, false))
	}
	for _, pair := range pairs {
		if *room -= pairMarkup; isCut || *room < 2*(maxLineLength+lineMarkup) {
			isCut = true
			break
		}
		half := *room / 2
		boxes = append(boxes, sideBySide(draw(here.title, pair[0], half), draw(there.title, pair[1], half)))
	}
	return g.Group{boxes, g.If(isCut, aside("The rest is left out, to keep this short."))}
}
