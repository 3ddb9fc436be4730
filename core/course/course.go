// Package course is the one model of a class: its students and assignments, the teacher's
// decisions, and what the audit made of each assignment by those before it.
//
// Make a course with [New] or [Open], change it, call [Course.Judge], and then [Course.Term]
// or [Course.Pack]. A one-off audit is a course that is never packed.
// [Join] gives the same class for training.
//
// A change happens whole or not at all, says what it did, and can be undone. It discards only
// the judgements that it could alter, so adding a week costs one audit.
package course

import (
	"fmt"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/hint"
)

// Course is a class's term. Change it through its methods alone.
type Course struct {
	state
	history []Change // oldest first

	version string // of the whowrote that last judged it
}

// state is all that a change can alter. Earlier states share its lists, maps and judgements,
// so those are replaced and never written to.
type state struct {
	FalseAlarmRate float64
	Exclude        []string // patterns of files to leave out
	Material       Material // for every assignment
	Assignments    []*Assignment
	Partners       []Partners

	*roster
	// known is nil but in a check of new work, where it is the baseline of every assignment.
	known []corpus.Submission
}

// Material is code that no student wrote for the course.
type Material struct {
	Starter    []corpus.File
	References []corpus.Submission // an author, where one is known, is as their export shows them
}

// Assignment is the class's work on one task.
type Assignment struct {
	Name        string
	Supervised  bool
	Material    Material            // for this assignment and the later ones
	Submissions []corpus.Submission // without the excluded files
	Decisions   []Decision          // oldest first

	handedIn     []corpus.Submission // with them
	notHandedOut []string            // the suspected handouts that the teacher says were none
	titles       []string            // what its exports called it
	retired      []uint64            // the work that was replaced, removed or given away, which an old download must not bring back
	exports      []string            // their paths
	judgement    *judgement          // nil if it is yet to be judged
	isStale      bool                // a decision may have outdated its judgement, which still has a row for each work
}

// New returns an empty course with the default settings.
func New() *Course {
	return &Course{state: state{FalseAlarmRate: audit.DefaultFalseAlarmRate, roster: &roster{}}}
}

// reopen discards the judgements from an assignment on.
func (s *state) reopen(from int) {
	for _, a := range s.Assignments[from:] {
		a.judgement = nil
	}
}

// setWork orders an assignment's work, so that it does not matter when each part came.
func (s *state) setWork(a *Assignment, work []corpus.Submission) {
	a.handedIn = slices.Clone(work)
	slices.SortStableFunc(a.handedIn, func(a, b corpus.Submission) int { return corpus.CompareNames(a.Author, b.Author) })
	for i := range a.handedIn {
		a.handedIn[i].Assignment = a.Name
	}
	a.Submissions = s.withoutExcluded(a.handedIn)
}

// exclude derives the submissions of a state from a file, which has only what was handed in.
func (s *state) exclude() {
	for _, a := range s.Assignments {
		a.Submissions = s.withoutExcluded(a.handedIn)
	}
}

func (s *state) withoutExcluded(work []corpus.Submission) []corpus.Submission {
	if len(s.Exclude) == 0 {
		return work
	}
	work = slices.Clone(work)
	for i, w := range work {
		work[i].Files, work[i].Skipped = nil, slices.Clip(w.Skipped)
		for _, file := range w.Files {
			if corpus.Excluded(s.Exclude, file.Path) {
				work[i].Skipped = append(work[i].Skipped, corpus.Skip{Path: file.Path, Reason: "excluded"})
			} else {
				work[i].Files = append(work[i].Files, file)
			}
		}
	}
	return work
}

// corpus holds all the submissions, and everything that the students are called.
func (c *Course) corpus() *corpus.Corpus {
	all := &corpus.Corpus{Names: c.Names, IDs: c.IDs, Submissions: slices.Clone(c.known)}
	for _, a := range c.Assignments {
		all.Submissions = append(all.Submissions, a.Submissions...)
	}
	return all
}

// place finds an assignment by its name.
func (s *state) place(name string) (int, error) {
	var names []string
	for i, a := range s.Assignments {
		if plain(a.Name) == plain(name) {
			return i, nil
		}
		names = append(names, a.Name)
	}
	if len(names) == 0 {
		return 0, errEmpty
	}
	return 0, hint.With(fmt.Errorf("the course has no assignment %q", name), "it has "+strings.Join(names, ", "))
}

// find gives the place of an assignment, and the id of a student who has work for it.
func (c *Course) find(assignment, called string) (i int, student string, err error) {
	if student, err = c.Student(called); err != nil {
		return 0, "", err
	}
	if i, err = c.place(assignment); err == nil && !c.Assignments[i].has(student) {
		err = fmt.Errorf("%s has no work for %s", c.Label(student), c.Assignments[i].Name)
	}
	return i, student, err
}

func (a *Assignment) has(student string) bool { return slices.ContainsFunc(a.handedIn, isBy(student)) }

func isBy(student string) func(corpus.Submission) bool {
	return func(s corpus.Submission) bool { return s.Author == student }
}

var count = audit.Count
