package audit

import (
	"slices"

	"whowrote/core/copies"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// reading is a submission or a reference, with all that is not new code marked. Later stages do not change it.
type reading struct {
	*corpus.Submission
	isReference bool
	number      int // its place in the class
	task        int // the number of its assignment's first work

	texts      source.Work
	language   string // the family of most of its code
	size       int    // units of new code
	total      int    // units, signatures aside
	isTemplate bool
	sample     sample // read once a comparison has needed it
}

// read lexes the works that were just added, and marks all that is not new code: starter code, what
// a student carried over, what they share with others, and what they put into every work.
func (c *Class) read(works []*reading, starter []string) {
	parallel.For(len(works), func(_, i int) {
		for _, file := range works[i].Files {
			works[i].texts = append(works[i].texts, source.Read(file.Path, file.Text))
		}
	})
	c.markStarter(works, starter)
	stage := c.works[c.latest:]
	c.markCarried(stage)
	c.copies = c.findCopies(works)
	markForms(stage)
	for _, w := range stage {
		c.repeats.Add(w.Author, w.texts, w.task)
	}
	parallel.For(len(stage), func(_, i int) { c.repeats.Mark(stage[i].Author, stage[i].texts, stage[i].task) })
	parallel.For(len(works), func(_, i int) { works[i].measure() })
}

func (c *Class) markStarter(works []*reading, texts []string) {
	var given []*source.Text
	for _, text := range texts {
		given = append(given, source.Read("", text))
	}
	var cohorts [][]source.Work
	for i, cohort := range cohortsOf(works, 0) {
		if cohort == len(cohorts) {
			cohorts = append(cohorts, nil)
		}
		if cohort != none && len(works[i].texts) > 0 {
			cohorts[cohort] = append(cohorts[cohort], works[i].texts)
		}
	}
	c.starter.Add(given, copies.WithoutReferences(cohorts, c.references()))
	c.applyStarter(works)
}

func (c *Class) applyStarter(works []*reading) {
	parallel.For(len(works), func(_, i int) {
		for _, t := range works[i].texts {
			c.starter.Mark(t)
		}
	})
}

// markCarried leaves code that a student used several times to the first work that has it.
func (c *Class) markCarried(works []*reading) {
	byStudent := lists.Groups(works, func(w *reading) string { return w.Author })
	for _, w := range works {
		if c.histories[w.Author] == nil {
			c.histories[w.Author] = &source.History{}
		}
	}
	parallel.For(len(byStudent), func(_, student int) {
		works := byStudent[student]
		slices.SortStableFunc(works, func(a, b *reading) int { return a.task - b.task })
		for _, w := range works {
			c.histories[w.Author].Add(w.texts, w.task)
		}
	})
}

func isNew(u source.Unit) bool { return u.Role&^source.Preamble == 0 }

func countNew(units []source.Unit) (n int) {
	for _, u := range units {
		if isNew(u) {
			n++
		}
	}
	return n
}

func (w *reading) measure() {
	byLanguage := map[string]int{}
	for _, t := range w.texts {
		family := t.Language.Family
		byLanguage[family] += len(t.Units)
		if byLanguage[family] > byLanguage[w.language] {
			w.language = family
		}
		w.size += countNew(t.Units)
		for _, u := range t.Units {
			if u.Role&source.Signature == 0 {
				w.total++
			}
		}
	}
	w.isTemplate = isTemplate(w.texts)
}

// count is the number of a work's units that have a role.
func (w *reading) count(role source.Role) (n int) {
	for _, t := range w.texts {
		for _, u := range t.Units {
			if u.Role&role != 0 {
				n++
			}
		}
	}
	return n
}
