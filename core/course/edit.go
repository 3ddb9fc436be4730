package course

import (
	"fmt"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
	"whowrote/core/source"
)

// changeAssignment is a change to the assignment of that name.
func (c *Course) changeAssignment(name string, edit func(i int, a *Assignment) (string, error)) (string, error) {
	return c.change(func() (string, error) {
		i, err := c.place(name)
		if err != nil {
			return "", err
		}
		return edit(i, c.Assignments[i])
	})
}

// Rename gives an assignment another name. No score changes.
func (c *Course) Rename(assignment, name string) (string, error) {
	return c.changeAssignment(assignment, func(i int, a *Assignment) (string, error) {
		name, err := checkName(name)
		if err != nil {
			return "", err
		}
		if other, err := c.place(name); err == nil && other != i {
			return "", fmt.Errorf("the course already has an assignment %q", name)
		}
		old := a.Name
		for _, later := range c.Assignments[i:] {
			later.judgement = later.judgement.renamed(old, name)
		}
		a.Name, a.titles = name, lists.Union(a.titles, old)
		c.setWork(a, a.handedIn)
		return fmt.Sprintf("%s is now %s.", old, name), nil
	})
}

// Move puts an assignment at a position, from 1.
func (c *Course) Move(assignment string, position int) (string, error) {
	return c.changeAssignment(assignment, func(i int, a *Assignment) (string, error) {
		if position < 1 || position > len(c.Assignments) {
			return "", fmt.Errorf("position %d is not between 1 and %d", position, len(c.Assignments))
		}
		if to := position - 1; to != i {
			c.Assignments = slices.Insert(slices.Delete(c.Assignments, i, i+1), to, a)
			c.reopen(min(i, to))
		}
		return fmt.Sprintf("%s is now assignment %d.", a.Name, position), nil
	})
}

// Remove takes out one student's work for an assignment or, without a student, the assignment and the
// material that came with it. An export can be added again and a decision cannot, so any on that work stop it.
func (c *Course) Remove(assignment, called string) (string, error) {
	return c.changeAssignment(assignment, func(i int, a *Assignment) (string, error) {
		what, work, decisions := a.Name+", with "+count(len(a.handedIn), "submission"), []corpus.Submission(nil), a.Decisions
		if n := len(a.Material.Starter) + len(a.Material.References); n > 0 {
			what += " and the " + count(n, "file") + " of starter code and references that came with it"
		}
		if called != "" {
			_, student, err := c.find(assignment, called)
			if err != nil {
				return "", err
			}
			what, work = fmt.Sprintf("the work of %s for %s", c.Label(student), a.Name), lists.Without(a.handedIn, isBy(student))
			decisions = lists.Without(decisions, func(d Decision) bool { return d.Student != student })
		}
		if len(decisions) > 0 {
			return "", hint.With(fmt.Errorf("%s has notes or decisions, which would be lost", a.Name), "withdraw the decisions and empty the notes first")
		}
		c.replaceWork(i, work)
		return "Removed " + what + ".", nil
	})
}

// replaceWork removes an assignment that is left with none.
func (c *Course) replaceWork(i int, work []corpus.Submission) {
	a, stays := c.Assignments[i], map[uint64]bool{}
	for _, s := range work {
		stays[hashOf(s)] = true
	}
	for _, s := range a.handedIn {
		a.retired = lists.With(a.retired, hashOf(s))
	}
	a.retired = lists.Without(a.retired, func(hash uint64) bool { return stays[hash] })
	c.reopen(i)
	c.setWork(a, work)
	if len(work) == 0 {
		c.Assignments = slices.Delete(c.Assignments, i, i+1)
	}
}

func hashOf(s corpus.Submission) uint64 { return source.Hash(s.Author + "\n" + s.Text()) }

// Settings are those to change. A zero rate stays as it is.
type Settings struct {
	FalseAlarmRate float64  `json:"falseAlarmRate,omitempty"` // the share of honest work that may be flagged
	Supervised     []string `json:"supervised,omitempty"`     // assignments
	Unsupervised   []string `json:"unsupervised,omitempty"`
}

// Set changes settings.
func (c *Course) Set(s Settings) (string, error) {
	return c.change(func() (string, error) {
		var done []string
		if s.FalseAlarmRate != 0 {
			if !isRate(s.FalseAlarmRate) {
				return "", fmt.Errorf("a false-alarm rate of %g is not between 0 and %g", s.FalseAlarmRate, audit.MaxFalseAlarmRate)
			}
			if s.FalseAlarmRate != c.FalseAlarmRate {
				c.reopen(0)
			}
			c.FalseAlarmRate, done = s.FalseAlarmRate, append(done, fmt.Sprintf("The false-alarm rate is %.3g%%.", 100*s.FalseAlarmRate))
		}
		for k, name := range slices.Concat(s.Supervised, s.Unsupervised) {
			i, err := c.place(name)
			if err != nil {
				return "", err
			}
			a, supervised := c.Assignments[i], k < len(s.Supervised)
			if a.Supervised != supervised {
				c.reopen(i)
			}
			a.Supervised, done = supervised, append(done, a.Name+map[bool]string{true: " was supervised.", false: " was not supervised."}[supervised])
		}
		return strings.Join(done, "\n"), nil
	})
}

func isRate(rate float64) bool { return rate > 0 && rate <= audit.MaxFalseAlarmRate }

// Rejudge discards every judgement, so that this version of the audit makes them anew.
func (c *Course) Rejudge() (string, error) {
	return c.change(func() (string, error) {
		c.reopen(0)
		return "Judged every assignment anew.", nil
	})
}
