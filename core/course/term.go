package course

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
	"whowrote/core/privacy"
)

// View says how much of a course to show. The zero value is all of it, with names.
type View struct {
	Assignment string `json:"assignment,omitempty"` // only this one's rows
	// Student gives only their rows. No classmate is then named: not in a path, in the code shown or in a note.
	Student string `json:"student,omitempty"`
	// Findings are the numbers, from 1, of those of the student's that their incidents are made of. By default, all that are not cleared.
	Findings  []int `json:"findings,omitempty"`
	Anonymize bool  `json:"anonymize,omitempty"` // nobody is named
}

// Term is the audit of a course, with what the course adds to it.
type Term struct {
	*audit.Result
	View      View
	Works     []Work           // by row
	Weeks     []Week           // all the assignments in order, with figures for the whole class
	Latest    []string         // the newest assignment that has rows, or all those of a check
	Findings  []audit.Finding  // in the order of the rows
	Dismissed []audit.Incident // the incidents that were cleared, which the summary leaves out
}

// Work is what a course knows of a row.
type Work struct {
	Decisions []Decided       // and notes, oldest first
	Standing  audit.Standing  // in the baseline of the next assignment
	Files     []string        // their paths, unless names are hidden
	Week      int             // its index in Term.Weeks
	Checksums func() []string // SHA-256 of each file's text, before any name was hidden

	questions func(audit.Evidence) []Question
	review    func(similar *int) (verdict, step audit.Outcome)
}

// Role says in a word or two what a work does for its student's baseline.
func (w Work) Role() string {
	return map[audit.Standing]string{audit.Accepted: "vouches", audit.Supervised: "trusted", audit.Doubtful: "held back", audit.Confirmed: "never vouches"}[w.Standing]
}

// Term joins the assignments' judgements. The course must have been judged.
func (c *Course) Term(v View) (*Term, error) {
	if len(c.Assignments) == 0 {
		return nil, errEmpty
	}
	if !c.HasRows() {
		return nil, errors.New("the course has not been judged")
	}
	c = &Course{state: c.state} // the term's functions may be called after a change
	p, err := c.resolve(&v)
	if err != nil {
		return nil, err
	}
	t, works := &Term{View: v}, map[work]Work{}
	trusts, _ := c.trust(len(c.Assignments))
	var parts []*audit.Result
	for i, a := range c.Assignments {
		part := c.part(i).Where(func(row audit.Row) bool {
			return (v.Student == "" || row.Claimed == v.Student) && (v.Assignment == "" || a.Name == v.Assignment)
		})
		t.Weeks = append(t.Weeks, c.week(i).hiding(p))
		submissions := lists.ByKey(a.Submissions, func(s corpus.Submission) string { return s.Author + "\n" + s.Path })
		for k, row := range part.Rows {
			w := c.work(i, row, submissions[row.Claimed+"\n"+row.File][0], p)
			shown := work{row.Claimed, a.Name, row.File}
			w.Standing = trusts[shown].Standing
			if c.known == nil {
				part.Rows[k].HeldBack = trusts[shown].why
			}
			if row.Flagged && trusts[shown].outvotes {
				part.Rows[k].Reason += " But that earlier work is a single one, and two agree against it. It may be the odd one out, so ask about it too."
			}
			if p != nil {
				shown = work{p.Name(row.Claimed), p.Assignment(a.Name), p.Path(row.Claimed, row.File)}
			}
			works[shown] = w
		}
		if p != nil {
			part = part.Anonymized(p)
		}
		if len(part.Rows) > 0 {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%s has no work for %s", c.Label(v.Student), v.Assignment)
	}
	parts[0].Summary.Names = map[string]string{}
	for id, called := range c.Names {
		if len(called) > 0 && (p == nil || id == v.Student && !v.Anonymize) {
			parts[0].Summary.Names[id] = called[0]
		}
	}
	t.Result = audit.Join(parts...)
	for _, row := range t.Rows {
		t.Works = append(t.Works, works[work{row.Claimed, row.Assignment, row.File}])
	}
	if t.Latest = t.Assignments; c.known == nil {
		t.Latest = t.Assignments[len(t.Assignments)-1:]
	}
	return t, t.gather()
}

// resolve puts the course's own names into a view, and gives the stand-ins that it needs, if any.
func (c *Course) resolve(v *View) (p *privacy.Class, err error) {
	if v.Student == "" && len(v.Findings) > 0 {
		return nil, errors.New("findings are chosen for one student's case file")
	}
	if v.Anonymize || v.Student != "" {
		p = c.privacy()
	}
	if v.Assignment != "" {
		i, err := c.place(v.Assignment)
		if err != nil {
			return nil, err
		}
		v.Assignment = c.Assignments[i].Name
	}
	if v.Student == "" {
		return p, nil
	}
	if i := slices.IndexFunc(p.Key, func(k privacy.Pseudonym) bool { return plain(k.Pseudonym) == plain(v.Student) }); i >= 0 && v.Anonymize {
		v.Student = p.Key[i].Author
	}
	if v.Student, err = c.Student(v.Student); err == nil && !v.Anonymize {
		p.Reveal(v.Student, slices.Concat(c.Names[v.Student], c.IDs[v.Student]))
	}
	return p, err
}

func (c *Course) privacy() *privacy.Class {
	var files []corpus.File
	outsiders := &corpus.Corpus{Names: map[string][]string{}}
	for _, s := range c.MaterialFor(len(c.Assignments) - 1).References {
		files = append(files, s.Files...)
		if s.Author != "" {
			outsiders.Names[s.Author] = strings.Split(strings.TrimSuffix(s.Author, ")"), " (")
		}
	}
	return privacy.NewClass(files, c.corpus(), outsiders)
}

func (w Week) hiding(p *privacy.Class) Week {
	if p != nil {
		w.Name = p.Assignment(w.Name)
		for i, handout := range w.Handouts {
			w.Handouts[i].Path, w.Handouts[i].Files = p.Label(path.Base(handout.Path)), nil
		}
		for i, path := range w.Exports {
			w.Exports[i] = p.Label(path)
		}
	}
	return w
}

// part is an assignment's judgement in the light of the decisions.
func (c *Course) part(i int) *audit.Result {
	a, isBaseline := c.Assignments[i], c.isBaseline(i)
	j, work := a.judgement, byAuthor(a.Submissions)
	r := &audit.Result{Rows: c.rows(a), Evidence: j.evidence, Map: j.styleMap}
	r.Summary = audit.Summary{FalseAlarmRate: c.FalseAlarmRate, Groups: j.Groups, Warnings: j.Warnings}
	for k := range r.Rows {
		row := &r.Rows[k]
		row.Baseline = isBaseline && work[row.Claimed][0].IsTrainable()
		_, unread := row.Unread()
		switch {
		case row.Baseline && a.Supervised:
			row.Reason = "It was supervised, so its style is trusted." + unread
		case row.Baseline:
			row.Reason = "It is from the first assignment, so there is no earlier style to compare it with." + unread
		case row.Flagged && a.Supervised:
			row.Reason += " As it was supervised, the doubt falls on the earlier work."
		}
	}
	return r
}

func (c *Course) work(i int, row audit.Row, s corpus.Submission, p *privacy.Class) Work {
	a := c.Assignments[i]
	w := Work{Week: i, Checksums: func() []string { return checksums(s.Files) }}
	for _, file := range s.Files {
		if p == nil {
			w.Files = append(w.Files, file.Path)
		}
	}
	w.questions = func(e audit.Evidence) []Question { return c.questions(i, row, e) }
	w.review = func(similar *int) (verdict, step audit.Outcome) {
		subject := SubjectOf(row, audit.Finding{Similar: similar})
		return c.verdict(a, row.Claimed, subject), a.latest(row.Claimed, subject, Decision.isStep).Outcome
	}
	for k, d := range a.Decisions {
		if d.Student != row.Claimed {
			continue
		}
		if d.Seen = nil; p != nil {
			d.Student, d.Note, d.About.With = p.Name(d.Student), p.Prose(d.Note), p.Name(d.About.With)
			if d.About.Reference != "" {
				d.About.Reference = p.Path("", d.About.Reference)
			}
		}
		w.Decisions = append(w.Decisions, Decided{Decision: d, Number: k + 1})
	}
	return w
}

func checksums(files []corpus.File) (sums []string) {
	for _, file := range files {
		sums = append(sums, fmt.Sprintf("%x", sha256.Sum256([]byte(file.Text))))
	}
	return sums
}

var errNoSuchFinding = hint.With(errors.New("the student has no finding of that number"), "their term lists the numbers")
