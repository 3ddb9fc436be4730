package audit

import (
	"cmp"
	"slices"
	"strings"

	"whowrote/core/audit/internal/space"
	"whowrote/core/copies"
	"whowrote/core/corpus"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// Stage is work that is judged together, by the stages before it: usually one assignment.
type Stage struct {
	Submissions []corpus.Submission
	// These hold from this stage on.
	Starter      []string            // texts that the class was given
	References   []corpus.Submission // code from outside the class: sources for copies, and outside styles
	NotHandedOut []string            // the IDs of suspected handouts that were none
}

// Class is a term's work, in which each text is read once. Add its stages in order, and call
// Judge after those that need rows. No result depends on which earlier stages were judged.
type Class struct {
	options      Options
	works        []*reading // each stage's references, and then its submissions
	latest       int        // the first submission of the latest stage
	tasks        map[string]int
	starter      source.Starter
	notHandedOut []string
	repeats      source.Repeats
	histories    map[string]*source.History // by student
	index        copies.Index
	copies       search // of the latest stage
	vocabularies [trait.Views]space.Vocabulary
}

// NewClass returns a class without work. Of the options it takes the model, the false-alarm rate, the order and the progress.
func NewClass(o Options) *Class {
	o.FalseAlarmRate = cmp.Or(o.FalseAlarmRate, DefaultFalseAlarmRate)
	c := &Class{options: o, tasks: map[string]int{}, histories: map[string]*source.History{}}
	for view := range trait.Views {
		c.vocabularies[view].View = view
	}
	return c
}

// Add reads a stage and searches it for copies. The class keeps referring to its submissions.
func (c *Class) Add(s Stage) {
	c.options.Progress.Report("Finding shared code", 0, 1)
	first := len(c.works)
	for i := range s.References {
		c.works = append(c.works, &reading{Submission: &s.References[i], isReference: true, number: len(c.works)})
	}
	c.latest = len(c.works)
	for _, submission := range inOrder(s.Submissions, c.options.Order) {
		task, found := c.tasks[submission.Assignment]
		if !found || submission.Assignment == "" {
			task = len(c.works)
			c.tasks[submission.Assignment] = task
		}
		c.works = append(c.works, &reading{Submission: submission, task: task, number: len(c.works)})
	}
	c.notHandedOut = append(c.notHandedOut, s.NotHandedOut...)
	c.read(c.works[first:], s.Starter)
}

// inOrder sorts by assignment and then by text, so that no score depends on a student's name or a path.
func inOrder(submissions []corpus.Submission, order []string) []*corpus.Submission {
	sorted, places := make([]*corpus.Submission, len(submissions)), map[string]int{}
	for i := range submissions {
		sorted[i] = &submissions[i]
	}
	for i, assignment := range order {
		places[assignment] = i - len(order)
	}
	slices.SortStableFunc(sorted, func(a, b *corpus.Submission) int {
		if a.Assignment != b.Assignment {
			return cmp.Or(places[a.Assignment]-places[b.Assignment], corpus.CompareNames(a.Assignment, b.Assignment))
		}
		return slices.CompareFunc(a.Files, b.Files, func(a, b corpus.File) int { return strings.Compare(a.Text, b.Text) })
	})
	return sorted
}

// Judge gives a row to each submission of the latest stage. Standing says what is known of an
// earlier submission; if it is nil, all are accepted. Doubts has, for each student whose style was judged
// before, the chance that their latest work was another's. The result stays as it is when more is added.
func (c *Class) Judge(standing func(corpus.Submission) Standing, doubts map[string]float64) *Result {
	k, rate := c.newComparison(standing), c.options.FalseAlarmRate
	styles := c.place(k)
	c.options.Progress.Report("Comparing", 0, 1)
	fits := k.score(styles)

	r := &Result{Summary: Summary{FalseAlarmRate: rate}}
	r.Rows, r.Summary.Warnings = k.judge(styles, fits, doubts, rate)
	r.Summary.Groups = slices.Concat(k.reportCopies(r.Rows, fits), k.traceOutside(r.Rows, styles), k.lookAlikes(fits))
	for i := range r.Rows {
		nameWriter(&r.Rows[i])
	}
	r.Evidence, r.Map = k.explainer(r.Rows), k.mapper(r.Rows, styles)
	c.options.Progress.Report("Comparing", 1, 1)
	joined := Join(r)
	joined.Handouts = c.copies.handouts
	return joined
}
