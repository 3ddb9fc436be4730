package audit

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/lists"
	"whowrote/core/source"
)

// What it takes to judge a part by itself, in units of new code.
const (
	leastFile     = 50
	leastFunction = ampleSize
	mostParts     = 12 // the largest of a work
)

// part is a file or a function of a new work, which is judged like a work.
type part struct {
	work
	whole               int // the work that it is from
	file                int
	firstLine, lastLine int
	units               []source.Unit
	isFunction          bool
}

// cut lists the new works' files, where there are several, and their long functions, where those are
// not all of a file. A part's task is its file's name, so that a work's other files can vouch for it.
func (c *comparison) cut(firstCohort, firstTask int) {
	for _, i := range slices.Concat(c.judgeable()...) {
		c.parts = append(c.parts, c.partsOf(i)...)
	}
	type slot struct {
		cohort int
		name   string
		number int
	}
	holders := map[slot]map[int]bool{}
	named := func(p part) slot { return slot{p.cohort, path.Base(p.Files[p.file].Path), 0} }
	for _, p := range c.parts {
		if holders[named(p)] == nil {
			holders[named(p)] = map[int]bool{}
		}
		holders[named(p)][p.whole] = true
	}
	tasks, cohorts := map[slot]int{}, map[slot]int{}
	for i, p := range c.parts {
		task, cohort := named(p), named(p)
		if len(holders[task]) < leastCohort { // the name is the student's own
			task, cohort = slot{p.cohort, "", p.file}, slot{p.cohort, "", 0}
		}
		if p.isFunction {
			cohort.number = 1
		}
		c.parts[i].task, c.parts[i].cohort = firstTask+lists.Number(tasks, task), firstCohort+lists.Number(cohorts, cohort)
	}
}

func (c *comparison) partsOf(whole int) (parts []part) {
	w := c.works[whole]
	add := func(file int, units []source.Unit, isFunction bool, least int) {
		size := countNew(units)
		if size < least || size < len(units)/2 || w.size-size < leastFile { // the scraps in a handed-out file are no one style
			return
		}
		p := part{work: w, whole: whole, file: file, units: units, isFunction: isFunction}
		p.reading = &reading{Submission: w.Submission, language: w.language, size: size}
		parts = append(parts, p)
	}
	for file, t := range w.texts {
		if t.Language.Family != w.language { // the baseline is in that one
			continue
		}
		add(file, t.Units, false, leastFile)
		size := countNew(t.Units)
		for _, units := range t.Functions() {
			if size-countNew(units) >= leastFile {
				add(file, units, true, leastFunction)
			}
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.size, a.size) })
	parts = parts[:min(len(parts), mostParts)]
	for i, p := range parts {
		t, span := w.texts[p.file], source.Cover(p.units)
		p.texts = source.Work{excerpt(t, p.units)}
		parts[i].firstLine, parts[i].lastLine = 1+strings.Count(t.Text[:span.Start], "\n"), 1+strings.Count(t.Text[:span.End], "\n")
	}
	return parts
}

// excerpt is a text of some of another's units, from the start of their first line.
func excerpt(t *source.Text, units []source.Unit) *source.Text {
	start, units := units[0].Start, slices.Clone(units)
	for start > 0 && (t.Text[start-1] == ' ' || t.Text[start-1] == '\t') {
		start--
	}
	text := t.Text[start:units[len(units)-1].End]
	for i := range units {
		units[i].Start, units[i].End = units[i].Start-start, units[i].End-start
	}
	units[0].StartsLine = true
	return &source.Text{Text: text, Language: t.Language, Units: units}
}
