// Package audit judges a class's submissions against their claimed authors.
// Call [Run], then Result.Evidence for the rows that deserve a look. [Join] adds
// up the results of several weeks.
//
// An audit marks all that is not new code (read.go), places the style of the rest
// (internal/space), scores it against every student (score.go), asks how often
// honest work scores so low (internal/honest, judge.go), and gathers the cases
// (summary.go). docs/audit.md describes the method.
package audit

import (
	"cmp"
	"slices"

	"whowrote/core/corpus"
	"whowrote/core/privacy"
	"whowrote/core/progress"
	"whowrote/core/style"
)

// The share of honest work that may be flagged: by default, and at most.
const (
	DefaultFalseAlarmRate = 0.02
	MaxFalseAlarmRate     = 0.5
)

// Options adjusts an audit. The zero value is the default, without a style model.
type Options struct {
	Model          *style.Model  // used beside what the class teaches
	FalseAlarmRate float64       // the share of honest work that may be flagged
	Starter        []string      // texts that the class was given
	References     []corpus.File // code from outside the class: sources for copies, and outside styles
	Anonymize      bool          // replace names, also in paths and in the code shown
	// Order lists assignments from the oldest. Any others follow, in the order of their names.
	Order []string
	// Standing says what the teacher knows of a known submission. It may be nil.
	Standing func(corpus.Submission) Standing
	Progress progress.Func
}

// Standing is how far a known submission may speak for its student.
type Standing int

// The standings.
const (
	Accepted   Standing = iota // never in doubt, or cleared
	Supervised                 // surely the student's, so it counts double
	Doubtful                   // vouches for nobody
	Confirmed                  // not the student's: it vouches for nobody, and is an outside style
)

func (s Standing) vouches() bool { return s <= Supervised }

// Run judges later against known. If later is nil, it judges each assignment of
// known against the others. The result refers to both corpora.
func Run(known, later *corpus.Corpus, o Options) (*Result, error) {
	rate := cmp.Or(o.FalseAlarmRate, DefaultFalseAlarmRate)
	if err := check(known, later, o.References, rate); err != nil {
		return nil, err
	}
	later = cmp.Or(later, &corpus.Corpus{})
	c := newClass(known.Submissions, later.Submissions, o)
	o.Progress.Report("Finding shared code", 0, 1)
	found := c.read(o.Starter)
	var samples sampler
	raw := c.place(&samples, o)
	o.Progress.Report("Comparing", 0, 1)
	score := c.scoreLater
	if c.alone() {
		score = c.scoreAlone
	}
	s := score(raw)
	if len(c.checked()) > 1 {
		s.beliefs = c.withOldCode().believeTogether(&samples, o)
	}

	r := &Result{Summary: Summary{FalseAlarmRate: rate, Names: map[string]string{}}}
	r.Rows, r.Summary.Warnings = c.judge(s, rate)
	c.compareHeld(r.Rows, s)
	r.Summary.Groups = slices.Concat(c.reportCopies(r.Rows, found, s.direct), c.traceOutside(r.Rows, s.styles), c.lookAlikes(s.direct))
	r.Evidence, r.Map = c.explainer(found), c.mapper(r.Rows, s.styles)
	for _, w := range c.works[:c.submitted] {
		if name := cmp.Or(known.Name(w.Author), later.Name(w.Author)); name != "" {
			r.Summary.Names[w.Author] = name
		}
	}
	o.Progress.Report("Comparing", 1, 1)
	if o.Anonymize {
		return r.Anonymized(privacy.NewClass(o.References, known, later)), nil
	}
	return Join(r), nil
}
