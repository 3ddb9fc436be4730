package course

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
)

// decide is a change that leaves every row as it is, but may alter what vouches for later ones.
func (c *Course) decide(edit func() (string, error)) (string, error) {
	if c.known != nil {
		return "", errChecking
	}
	return c.change(func() (string, error) {
		decided := func() (all [][]audit.Row) {
			for _, a := range c.Assignments {
				if a.judgement != nil {
					all = append(all, c.rows(a))
				}
			}
			return all
		}
		before := decided()
		done, err := edit()
		for i, rows := range decided() {
			if !slices.EqualFunc(rows, before[i], func(a, b audit.Row) bool { return a.Decision == b.Decision }) {
				for _, later := range c.Assignments[i+1:] {
					later.isStale = true
				}
			}
		}
		return done, err
	})
}

// Mark is a decision, with the assignment that it is about.
type Mark struct {
	Assignment string `json:"assignment"`
	Decision
}

// Decide records decisions and notes. Students may be given by name. One about a pair holds for both.
func (c *Course) Decide(marks ...Mark) (string, error) {
	return c.decide(func() (string, error) {
		var done []string
		for _, m := range marks {
			text, err := c.record(m)
			if err != nil {
				return "", err
			}
			done = append(done, text)
		}
		return strings.Join(done, "\n"), nil
	})
}

func (c *Course) record(m Mark) (string, error) {
	d := m.Decision
	i, student, err := c.find(m.Assignment, d.Student)
	if err := cmp.Or(d.check(), err); err != nil {
		return "", err
	}
	if d.isEmpty() {
		return "", errors.New("the note is empty")
	}
	a, about := c.Assignments[i], ""
	d.Student, d.Seen = student, nil
	switch {
	case d.About.With != "":
		d.About.With, err = c.Student(d.About.With)
		about = ", shared with " + c.Label(d.About.With)
	case d.About.Reference != "":
		about = ", shared with " + d.About.Reference
	case d.About.Style:
		about = ", its style"
	default:
		d.Seen = a.findings(student)
	}
	if err == nil && about != "" && !d.About.Style && !slices.Contains(a.findings(student), d.About) {
		err = fmt.Errorf("no passage of %s's %s is reported as%s", c.Label(student), a.Name, about[1:])
	}
	a.Decisions = lists.With(a.Decisions, d)
	if mirror := (Subject{With: student}); d.Outcome != "" && d.About.With != "" && slices.Contains(a.findings(d.About.With), mirror) {
		a.Decisions = lists.With(a.Decisions, Decision{Student: d.About.With, Outcome: d.Outcome, Date: d.Date, About: mirror})
	}
	return fmt.Sprintf("Recorded on %s: %s, %s%s, %s.", d.Date, c.Label(student), a.Name, about, cmp.Or(d.Outcome, "a note")), err
}

// findings lists all that is known against a student's work.
func (a *Assignment) findings(student string) (all []Subject) {
	if a.judgement != nil {
		for _, row := range a.judgement.Rows {
			if row.Claimed == student {
				all = lists.Union(all, findingsOf(row)...)
			}
		}
	}
	return all
}

// Retract withdraws the latest decision on a student's work, so that the one before it holds again. Its note stays.
func (c *Course) Retract(assignment, called string) (string, error) {
	return c.decide(func() (string, error) {
		i, student, err := c.find(assignment, called)
		if err != nil {
			return "", err
		}
		a := c.Assignments[i]
		for _, d := range slices.Backward(a.Decisions) {
			if d.Student == student && d.Outcome != "" {
				a.retract(d)
				a.retract(Decision{Student: d.About.With, Outcome: d.Outcome, Date: d.Date, About: Subject{With: student}})
				return fmt.Sprintf("Withdrew the decision of %s: %s, %s, %s.", d.Date, c.Label(student), a.Name, d.Outcome), nil
			}
		}
		return "", fmt.Errorf("there is no decision on %s's work for %s", c.Label(student), a.Name)
	})
}

func (a *Assignment) retract(like Decision) {
	for k, d := range slices.Backward(a.Decisions) {
		if like.Note = d.Note; reflect.DeepEqual(d, like) {
			a.rewrite(k, Decision{Student: d.Student, Date: d.Date, Note: d.Note, About: d.About})
			return
		}
	}
}

func (a *Assignment) rewrite(k int, d Decision) {
	a.Decisions = lists.Without(slices.Concat(a.Decisions[:k], []Decision{d}, a.Decisions[k+1:]), Decision.isEmpty)
}

// EditNote gives the mark's note to its assignment's nth decision, from 1, which must be about its student.
func (c *Course) EditNote(m Mark, n int) (string, error) {
	return c.changeAssignment(m.Assignment, func(_ int, a *Assignment) (string, error) {
		student, err := c.Student(m.Student)
		if err != nil {
			return "", err
		}
		if n < 1 || n > len(a.Decisions) || a.Decisions[n-1].Student != student {
			return "", hint.With(fmt.Errorf("%s has no note %d on %s", a.Name, n, c.Label(student)), "the list of decisions has their numbers")
		}
		d := a.Decisions[n-1]
		d.Note = m.Note
		a.rewrite(n-1, d)
		return fmt.Sprintf("Edited a note on %s, %s.", c.Label(d.Student), a.Name), d.check()
	})
}
