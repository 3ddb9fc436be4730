// Package audit judges new submissions against their claimed authors' earlier work.
// Call [Run], or carry a [Class] through a term, and then Result.Evidence for the rows that
// deserve a look. [Join] adds up the results of several weeks.
//
// An audit marks all that is not new code (read.go), places the style of the rest
// (internal/space), scores it against every student (score.go), asks how often
// honest work scores so low (package honest, judge.go), and gathers the cases
// (summary.go). docs/audit.md describes the method.
package audit

import (
	"cmp"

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
	Omitted                    // left out of the baseline, to bound its size
)

func (s Standing) vouches() bool { return s <= Supervised }

// Run judges later against known, which may be empty: then only copies are found. Only
// known work vouches, however many assignments later holds. The result refers to both corpora.
func Run(known, later *corpus.Corpus, o Options) (*Result, error) {
	if err := check(known, later, o); err != nil {
		return nil, err
	}
	first := Stage{Submissions: known.Submissions, Starter: o.Starter}
	for _, file := range o.References {
		first.References = append(first.References, corpus.Submission{Path: file.Path, Files: []corpus.File{file}})
	}
	c := NewClass(o)
	c.Add(first)
	c.Add(Stage{Submissions: later.Submissions})
	r := c.Judge(o.Standing, nil)
	for _, student := range append(known.Authors(), later.Authors()...) {
		if name := cmp.Or(known.Name(student), later.Name(student)); name != "" {
			r.Summary.Names[student] = name
		}
	}
	if o.Anonymize {
		return r.Anonymized(privacy.NewClass(o.References, known, later)), nil
	}
	return Join(r), nil
}
