package course

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"whowrote/core/audit"
	"whowrote/core/internal/lists"
)

// What a teacher can record. The first two are verdicts, and the others steps towards one or after it.
const (
	Cleared   = audit.WasCleared   // the work is the student's, or the finding is dismissed
	Confirmed = audit.WasConfirmed // it is not, or the finding stands
	Meeting   = audit.HasMeeting
	Referred  = audit.WasReferred
)

// Outcomes lists them.
var Outcomes = []audit.Outcome{Cleared, Confirmed, Meeting, Referred}

// Subject says which finding about a submission is meant, in a way that outlasts a judgement. It has one of these fields.
type Subject struct {
	Style     bool   `json:"style,omitempty"`     // it is flagged
	With      string `json:"with,omitempty"`      // it shares passages with this student
	Reference string `json:"reference,omitempty"` // or with this file
}

func (s Subject) String() string {
	if s.Style {
		return "style"
	}
	return s.With + s.Reference
}

// SubjectOf names a finding about a row.
func SubjectOf(row audit.Row, f audit.Finding) Subject {
	if f.Similar == nil {
		return Subject{Style: true}
	}
	return sharing(row.Similar[*f.Similar])
}

func sharing(s audit.Similar) Subject {
	if s.Author == "" {
		return Subject{Reference: s.File}
	}
	return Subject{With: s.Author}
}

func findingsOf(row audit.Row) (findings []Subject) {
	if row.Flagged {
		findings = append(findings, Subject{Style: true})
	}
	for _, s := range row.Similar {
		if s.Reported {
			findings = lists.Union(findings, sharing(s))
		}
	}
	return findings
}

// Decision is what the teacher recorded about a student's work for an assignment. Without an outcome, it is a note.
type Decision struct {
	Student string        `json:"student"`
	Outcome audit.Outcome `json:"outcome"`
	Date    string        `json:"date"` // as 2027-03-15
	Note    string        `json:"note"`
	About   Subject       `json:"about,omitzero"` // the zero value is all of the work
	Seen    []Subject     `json:"seen,omitempty"` // what was known against all of the work then
}

const maxNote = 10_000 // bytes

func (d Decision) check() error {
	if d.Outcome != "" && !slices.Contains(Outcomes, d.Outcome) {
		return fmt.Errorf("a decision is one of %v, not %q", Outcomes, d.Outcome)
	}
	if _, err := time.Parse(time.DateOnly, d.Date); err != nil {
		return fmt.Errorf("%q is not a date such as 2027-03-15", d.Date)
	}
	if len(d.Note) > maxNote {
		return fmt.Errorf("the note is longer than %d bytes", maxNote)
	}
	return nil
}

func (d Decision) isVerdict() bool { return d.Outcome == Cleared || d.Outcome == Confirmed }
func (d Decision) isStep() bool    { return d.Outcome == Meeting || d.Outcome == Referred }
func (d Decision) isEmpty() bool   { return d.Outcome == "" && strings.TrimSpace(d.Note) == "" }

// covers holds a decision to the evidence that it was made on. One on all of a work says whose it is, which settles its style.
func (d Decision) covers(f Subject) bool {
	return d.About == f || d.About == Subject{} && (f.Style || slices.Contains(d.Seen, f))
}

// latest is the last of a student's decisions that is of a kind and covers a finding, or the zero value.
func (a *Assignment) latest(student string, f Subject, isOfKind func(Decision) bool) Decision {
	for _, d := range slices.Backward(a.Decisions) {
		if d.Student == student && isOfKind(d) && d.covers(f) {
			return d
		}
	}
	return Decision{}
}

// Decision is the latest verdict on any part of a student's work, or the zero value.
func (a *Assignment) Decision(student string) Decision {
	for _, d := range slices.Backward(a.Decisions) {
		if d.Student == student && d.isVerdict() {
			return d
		}
	}
	return Decision{}
}

// verdict is the one that holds for a finding, if any.
func (c *Course) verdict(a *Assignment, student string, f Subject) audit.Outcome {
	outcome := a.latest(student, f, Decision.isVerdict).Outcome
	if outcome == "" && slices.ContainsFunc(c.Partners, func(p Partners) bool { return p.are(student, f.With) }) {
		return Cleared
	}
	return outcome
}

// rows gives those of a judged assignment, each with the decision that holds for all of its work:
// confirmed if it is not the student's, and cleared if nothing that is known against it is left.
func (c *Course) rows(a *Assignment) []audit.Row {
	rows := slices.Clone(a.judgement.Rows)
	for i, row := range rows {
		whose, findings := c.verdict(a, row.Claimed, Subject{Style: true}), findingsOf(row)
		isLeft := slices.ContainsFunc(findings, func(f Subject) bool { return c.verdict(a, row.Claimed, f) != Cleared })
		switch {
		case whose == Confirmed:
			rows[i].Decision = Confirmed
		case !isLeft && (whose == Cleared || len(findings) > 0):
			rows[i].Decision = Cleared
		}
	}
	return rows
}
