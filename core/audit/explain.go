package audit

import (
	"slices"
	"strings"
	"sync"

	"whowrote/core/source"
	"whowrote/core/style/habit"
)

// explainer returns what gives the evidence for each new work.
func (c *comparison) explainer(rows []Row) func(row int) Evidence {
	usual := sync.OnceValue(c.census)
	return func(row int) Evidence {
		w := c.works[c.known+row]
		e := Evidence{Files: w.shown(), Earlier: []Text{}, Reasons: []Reason{}, Matches: c.copies.matches(row)}
		if w.hasStyle() {
			c.contrast(&e, w, w.inQuestion(rows[row].Broken()), usual())
		}
		return e
	}
}

// inQuestion is a work's texts in which only one part counts, if one is given.
func (w *reading) inQuestion(p *Part) source.Work {
	if p == nil {
		return w.texts
	}
	texts := w.copyOfTexts()
	for file, t := range texts {
		line, at := 1, int32(0)
		for i, u := range t.Units {
			line, at = line+strings.Count(t.Text[at:u.Start], "\n"), u.Start
			if p.File != w.Files[file].Path || line < p.FirstLine || line > p.LastLine {
				t.Units[i].Role |= source.Given
			}
		}
	}
	return texts
}

// census counts the students who have each habit.
func (c *comparison) census() *habit.Census {
	var census habit.Census
	for _, works := range c.vouchers {
		var tally habit.Tally
		for _, i := range works {
			for _, times := range c.works[i].sample.habits {
				tally[times.Habit][times.Option] += times.Count
			}
		}
		census.Add(&tally)
	}
	return &census
}

// contrast adds the habits in which some of a work's texts and its baseline differ or agree.
func (c *comparison) contrast(e *Evidence, w work, texts source.Work, usual *habit.Census) {
	var known source.Work
	var files []Text
	compared := 0
	for _, i := range slices.Backward(c.baseline(w.student, w.task)) {
		if c.works[i].language == w.language {
			known, files = append(known, c.works[i].texts...), append(files, c.works[i].shown()...)
			compared++
		}
	}
	called := "their earlier work"
	if compared < w.earlier {
		called = "the earlier work that it was compared with"
	}
	shown := map[int]int{} // from an index in files to one in e.Earlier
	for _, f := range habit.Contrast(texts, known, habit.Setting{Known: called, Usual: usual, Among: "students"}) {
		reason := Reason{Habit: f.Habit, Option: f.Here.Option, Text: f.Text, Agrees: f.Agrees, Layout: f.Formatter, Here: []Place{}, Earlier: []Place{}}
		for _, p := range f.Here.Places {
			reason.Here = append(reason.Here, Place{p.File, p.Span})
		}
		for _, p := range f.Known.Places {
			if _, found := shown[p.File]; !found {
				shown[p.File], e.Earlier = len(e.Earlier), append(e.Earlier, files[p.File])
			}
			reason.Earlier = append(reason.Earlier, Place{shown[p.File], p.Span})
		}
		e.Reasons = append(e.Reasons, reason)
	}
}

func (w *reading) shown() (files []Text) {
	for i, t := range w.texts {
		files = append(files, Text{w.Files[i].Path, t.Text, t.Spans(source.Given), t.Spans(source.Carried), t.Spans(source.Shared)})
	}
	return files
}
