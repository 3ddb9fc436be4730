package audit

import (
	"slices"

	"whowrote/core/privacy"
	"whowrote/core/source"
)

// Anonymized returns the result with stand-ins for all that names a student,
// also in the evidence and on the map. No score changes.
func (r *Result) Anonymized(p *privacy.Class) *Result {
	hidden := &Result{Summary: Summary{FalseAlarmRate: r.Summary.FalseAlarmRate, Warnings: r.Summary.Warnings}}
	for _, row := range r.Rows {
		if row.Outside != "" {
			row.Outside, row.OutsideAuthor = p.Path(row.OutsideAuthor, row.Outside), p.Name(row.OutsideAuthor)
		}
		row.File, row.Assignment = p.Path(row.Claimed, row.File), p.Assignment(row.Assignment)
		reason, unread := row.Unread()
		row.Reason, row.Parts = reason+p.Prose(unread), slices.Clone(row.Parts)
		for i, part := range row.Parts {
			row.Parts[i].File = p.Path(row.Claimed, part.File)
		}
		row.Claimed, row.Better = p.Name(row.Claimed), p.Name(row.Better)
		row.Candidates, row.Similar = slices.Clone(row.Candidates), slices.Clone(row.Similar)
		for i, c := range row.Candidates {
			row.Candidates[i].Author = p.Name(c.Author)
		}
		for i := range row.Similar {
			s := &row.Similar[i]
			s.File, s.Assignment, s.Author, s.StyleOf = p.Path(s.Author, s.File), p.Assignment(s.Assignment), p.Name(s.Author), p.Name(s.StyleOf)
		}
		hidden.Rows = append(hidden.Rows, row)
	}
	for _, g := range r.Summary.Groups {
		g.Students, g.Files, g.Authors = slices.Clone(g.Students), slices.Clone(g.Files), slices.Clone(g.Authors)
		for i, student := range g.Students {
			g.Students[i] = p.Name(student)
		}
		for i, author := range g.Authors {
			g.Files[i], g.Authors[i] = p.Path(author, g.Files[i]), p.Name(author)
		}
		hidden.Summary.Groups = append(hidden.Summary.Groups, g)
	}
	hidden.Evidence = func(row int) Evidence { return redact(r.Evidence(row), r.Rows[row], p) }
	hidden.Map = func() []Dot {
		dots := r.Map()
		for i, d := range dots {
			dots[i].File, dots[i].Assignment, dots[i].Author = p.Path(d.Author, d.File), p.Assignment(d.Assignment), p.Name(d.Author)
		}
		return dots
	}
	return Join(hidden)
}

// redact works in place.
func redact(e Evidence, row Row, p *privacy.Class) Evidence {
	here, earlier := redactTexts(e.Files, row.Claimed, p), redactTexts(e.Earlier, row.Claimed, p)
	for k, reason := range e.Reasons {
		e.Reasons[k].Text = p.Prose(reason.Text)
		for i := range reason.Here {
			here.move(&reason.Here[i])
		}
		for i := range reason.Earlier {
			earlier.move(&reason.Earlier[i])
		}
	}
	for m, other := range row.reported() {
		there := redactTexts(e.Matches[m].Files, other.Author, p)
		for i := range e.Matches[m].Passages {
			passage := &e.Matches[m].Passages[i]
			here.move(&passage.Here, passage.HereDiffers...)
			there.move(&passage.There, passage.ThereDiffers...)
		}
		for i := range e.Matches[m].InCommon {
			token := &e.Matches[m].InCommon[i]
			here.move(&token.Here)
			there.move(&token.There)
			token.Text = e.Files[token.Here.File].Text[token.Here.Start:token.Here.End]
		}
	}
	return e
}

// redactions has the edits of each of some texts.
type redactions []privacy.Edits

// move also moves other spans of the place's file.
func (r redactions) move(place *Place, others ...source.Span) {
	place.Span = r[place.File].Move(place.Span)
	for i, span := range others {
		others[i] = r[place.File].Move(span)
	}
}

func redactTexts(texts []Text, author string, p *privacy.Class) (all redactions) {
	for i, t := range texts {
		edits := p.Redact(source.Read(t.Path, t.Text))
		for _, spans := range [][]source.Span{t.Starter, t.Carried, t.Shared} {
			for k, span := range spans {
				spans[k] = edits.Move(span)
			}
		}
		texts[i].Path, texts[i].Text, all = p.Path(author, t.Path), edits.Apply(t.Text), append(all, edits)
	}
	return all
}
