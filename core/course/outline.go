package course

import (
	"cmp"
	"slices"

	"whowrote/core/audit"
)

// Outline is what a course holds, without the work itself. Its slices are never nil.
type Outline struct {
	FalseAlarmRate float64    `json:"falseAlarmRate"`
	Students       []Student  `json:"students"`
	Weeks          []Week     `json:"assignments"`
	Decisions      []Decided  `json:"decisions"` // those that hold, and all that have a note
	Material       []Provided `json:"material"`
	Partners       []Partners `json:"partners"`
	History        []Change   `json:"history"` // oldest first
	// Checking says that new work is judged by earlier work that has no rows. Such a course cannot be kept.
	Checking bool `json:"checking,omitempty"`
}

// Student is an id, and how it is shown.
type Student struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Decided is a decision, with the work that it is about.
type Decided struct {
	Decision
	Label      string `json:"label"` // of the student
	Assignment string `json:"assignment"`
	Number     int    `json:"number"` // among the assignment's, from 1
}

// Provided is a starter file, a reference, or a pattern of files to leave out.
type Provided struct {
	Path string `json:"path"`
	Kind string `json:"kind"` // "starter code", "reference" or "left out"
	From string `json:"from"` // the first assignment that it serves
}

// Week sums up an assignment.
type Week struct {
	Name        string   `json:"name"`
	Supervised  bool     `json:"supervised"`
	Baseline    bool     `json:"baseline"` // its style is taken as it is
	Submissions int      `json:"submissions"`
	Judged      int      `json:"judged"`
	Flagged     int      `json:"flagged"`
	Copied      int      `json:"copied"`
	Cleared     int      `json:"cleared"`   // of the flagged
	Confirmed   int      `json:"confirmed"` // submissions, for their style or for a copy
	Open        int      `json:"open"`      // those with a finding that is not decided on
	Exports     []string `json:"exports"`
	// CatchRate is the share of outsiders' work that its audit would flag.
	CatchRate  float64 `json:"catchRate"`
	Starter    int     `json:"starter"` // files by which it was judged, like References
	References int     `json:"references"`
	Version    string  `json:"version"` // of the whowrote that judged it

	// Handouts are the files that look handed out, for the teacher to say whether they were.
	Handouts []audit.Handout `json:"handouts"`

	warnings []string
}

// Outline describes a course that has been judged.
func (c *Course) Outline() Outline {
	o := Outline{c.FalseAlarmRate, []Student{}, []Week{}, []Decided{}, []Provided{}, append([]Partners{}, c.Partners...), append([]Change{}, c.history...), c.known != nil}
	for _, id := range c.Students() {
		o.Students = append(o.Students, Student{id, c.Label(id)})
	}
	provide := func(m Material, from string) {
		for _, file := range m.Starter {
			o.Material = append(o.Material, Provided{file.Path, "starter code", from})
		}
		for _, file := range m.References {
			o.Material = append(o.Material, Provided{file.Path, "reference", from})
		}
	}
	for _, pattern := range c.Exclude {
		o.Material = append(o.Material, Provided{pattern, "left out", "the start"})
	}
	provide(c.Material, "the start")
	for i, a := range c.Assignments {
		o.Weeks = append(o.Weeks, c.week(i))
		provide(a.Material, a.Name)
		for k, d := range a.Decisions {
			overrules := func(later Decision) bool {
				return later.Student == d.Student && later.About == d.About && later.Outcome != "" && later.isStep() == d.isStep()
			}
			if d.Note != "" || !slices.ContainsFunc(a.Decisions[k+1:], overrules) {
				o.Decisions = append(o.Decisions, Decided{d, c.Label(d.Student), a.Name, k + 1})
			}
		}
	}
	return o
}

func (c *Course) week(i int) Week {
	a, m := c.Assignments[i], c.MaterialFor(i)
	w := Week{
		Name: a.Name, Supervised: a.Supervised, Baseline: c.isBaseline(i), Submissions: len(a.Submissions), Exports: append([]string{}, a.exports...),
		Starter: len(m.Starter), References: len(m.References), Version: cmp.Or(a.judgement.version, "unknown"), warnings: a.judgement.Warnings,
		Handouts: append([]audit.Handout{}, a.judgement.Handouts...),
	}
	tally := func(n *int, holds bool) {
		if holds {
			*n++
		}
	}
	for _, row := range c.rows(a) {
		has := func(outcome audit.Outcome) bool {
			return slices.ContainsFunc(findingsOf(row), func(f Subject) bool { return c.verdict(a, row.Claimed, f) == outcome })
		}
		tally(&w.Judged, row.Status != audit.Unjudged)
		tally(&w.Flagged, row.Flagged)
		tally(&w.Copied, row.Copied)
		tally(&w.Cleared, row.Flagged && c.verdict(a, row.Claimed, Subject{Style: true}) == Cleared)
		tally(&w.Confirmed, row.Decision == Confirmed || has(Confirmed))
		tally(&w.Open, has(""))
		w.CatchRate += row.CatchRate / float64(w.Submissions)
	}
	return w
}
