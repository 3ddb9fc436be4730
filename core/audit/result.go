package audit

import (
	"fmt"
	"slices"

	"whowrote/core/corpus"
)

// Caveat belongs beside every audit's results.
const Caveat = "A flag is a reason for a conversation, never proof. " +
	"Formatters, a new editor, help from a tutor and plain learning also change style, " +
	"and work that is not flagged may still be someone else's."

// Result is the outcome of an audit. Its slices are never nil, unless JSON may omit them.
type Result struct {
	Students    []string `json:"students"`    // everyone who has a row, in order
	Assignments []string `json:"assignments"` // every assignment that has a row, in order
	Rows        []Row    `json:"rows"`        // by student, then assignment; one pair may have several
	Summary     Summary  `json:"summary"`
	// Handouts are the files that the teacher should be asked about. Join leaves them out.
	Handouts []Handout `json:"handouts,omitempty"`

	// Evidence gives the reasons behind Rows[row], which must exist, and Map places the styles of all
	// the works that were read. Both work on demand and are safe for concurrent use. JSON keeps all the rest.
	Evidence func(row int) Evidence `json:"-"`
	Map      func() []Dot           `json:"-"`
}

// Label is how a student is shown: by name and id, where an export gives both.
// It also knows candidates and partners who have no row.
func (r *Result) Label(student string) string {
	return corpus.Label(r.Summary.Names[student], student)
}

// Flagged lists the flagged rows.
func (r *Result) Flagged() (rows []int) {
	for i, row := range r.Rows {
		if row.Flagged {
			rows = append(rows, i)
		}
	}
	return rows
}

// Status is what an audit concludes about the style of a submission, or of all of a student's.
type Status string

// The conclusions.
const (
	Consistent Status = "consistent" // nothing unusual for the claimed student
	Flagged    Status = "flagged"    // fits the claimed student worse than honest work usually does
	Unjudged   Status = "unjudged"   // not enough to judge; the reason says what is missing
)

// Row is the judgement of one submission. One that is not judged has no
// candidates, rank or percentile, though it may still be copied.
type Row struct {
	File       string `json:"file"` // the submission's path: its folder, if it has several files
	Claimed    string `json:"claimed"`
	Name       string `json:"name,omitempty"` // what an export calls the claimed student, if that is an id
	Assignment string `json:"assignment"`
	Status     Status `json:"status"`
	// Fit is higher the more the work's new code resembles the claimed student's,
	// and compares across rows. Near 0 it is as much like a classmate's work; it
	// is exactly 0 where there is nothing to compare.
	Fit     float64 `json:"fit"`
	Flagged bool    `json:"flagged"` // about style alone
	// Layout and Substance are the parts of Fit, on its scale: what a formatter
	// can change, and what it cannot.
	Layout    float64 `json:"layout"`
	Substance float64 `json:"substance"`
	// Reformatted says that the layout has changed, and that the evidence favours a formatter over another writer.
	Reformatted bool `json:"reformatted"`
	// Percentile estimates the share of honest submissions, from 0 to 1, that
	// fit this badly or worse: a p-value. Below the false-alarm rate, the row is flagged.
	Percentile float64 `json:"percentile"`
	// Alone is the percentile without the weeks before, where those count.
	Alone float64 `json:"alone,omitempty"`
	Parts []Part  `json:"parts,omitempty"` // those that were judged, the worst fit first
	Usual Range   `json:"usual"`           // where the fits of honest work like this one lie
	// CatchRate is how often this work would be flagged under a classmate's name.
	CatchRate float64 `json:"catchRate"`
	NewShare  float64 `json:"newShare"` // of its code: neither starter code, carried over nor shared
	// Rank is the claimed student's place among all candidates, from 1, or 0 if there is none.
	Rank   int    `json:"rank"`
	Better string `json:"better,omitempty"` // the likely writer: a classmate who shares its passages, which are in their style
	// Outside is the reference whose style a weakly fitting work has more than its student's, if
	// any. If that is a confirmed submission, OutsideAuthor handed it in.
	Outside       string      `json:"outside,omitempty"`
	OutsideAuthor string      `json:"outsideAuthor,omitempty"`
	Reason        string      `json:"reason"`     // plain sentences about its style, always set
	Candidates    []Candidate `json:"candidates"` // the five students whom it fits best, best first
	Copied        bool        `json:"copied"`     // some of Similar are reported
	Similar       []Similar   `json:"similar"`    // the five works by others that share most with it, best first
	// In a course: what the teacher decided, and whether the style is taken as it is, to judge later work by.
	Decision Outcome `json:"decision,omitempty"`
	Baseline bool    `json:"baseline,omitempty"`
	HeldBack string  `json:"heldBack,omitempty"` // why it does not vouch for later work, if it does not
	// LikeHeld says that it fits the student's doubtful and confirmed work better than their baseline.
	LikeHeld bool `json:"likeHeld,omitempty"`
}

// Part is one of a submission's files, or a long function.
type Part struct {
	File      string  `json:"file"`
	FirstLine int     `json:"firstLine"`
	LastLine  int     `json:"lastLine"`
	Fit       float64 `json:"fit"`              // to the student's earlier work and the submission's other files
	Breaks    bool    `json:"breaks,omitempty"` // this part, more than the whole, is why the row is flagged
}

// Broken is the part that raised a row's flag, or nil.
func (row Row) Broken() *Part {
	if i := slices.IndexFunc(row.Parts, func(p Part) bool { return p.Breaks }); i >= 0 {
		return &row.Parts[i]
	}
	return nil
}

// Place words where a part is.
func (p Part) Place() string { return fmt.Sprintf("%s:%d-%d", p.File, p.FirstLine, p.LastLine) }

// Outcome is what a teacher decided about a submission.
type Outcome string

// The outcomes.
const (
	WasCleared   Outcome = "cleared"   // it is the student's, so it gives no sign against them
	WasConfirmed Outcome = "confirmed" // it is not
)

// Range is the spread of honest fits.
type Range struct {
	Threshold float64 `json:"threshold"` // at a lower fit this work is flagged; a part can flag it at any
	Low       float64 `json:"low"`       // a tenth fit worse
	Median    float64 `json:"median"`
	High      float64 `json:"high"` // a tenth fit better
}

// Candidate is a student whose other work a submission resembles.
type Candidate struct {
	Author string  `json:"author"`
	Name   string  `json:"name,omitempty"`
	Fit    float64 `json:"fit,omitempty"` // as a row's, were it handed in by this student
	// Probability takes the place of Fit in the rows that a course of format 1 has stored.
	Probability float64 `json:"probability,omitempty"`
}
