package course

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"whowrote/core/corpus"
)

// Change is one step of a course's history.
type Change struct {
	Time string `json:"time"` // as 2027-03-15 14:05
	Text string `json:"text"` // what it did, a sentence a line

	before state
}

// change makes an edit whole or not at all, and keeps the state before it. The edit says what it did.
func (c *Course) change(edit func() (string, error)) (string, error) {
	before := c.state
	c.Assignments = slices.Clone(c.Assignments)
	for i, a := range c.Assignments {
		c.Assignments[i] = new(*a)
	}
	done, err := edit()
	if err == nil {
		err = c.checkSize()
	}
	if err != nil {
		c.state = before
		return "", err
	}
	c.history = append(c.history, Change{time.Now().Format("2006-01-02 15:04"), done, before})
	return done, nil
}

// Undo takes back the last change.
func (c *Course) Undo() (string, error) {
	if len(c.history) == 0 {
		return "", errors.New("the course has no change to undo")
	}
	last := c.history[len(c.history)-1]
	last.before.exclude()
	if err := last.before.check(); err != nil && last.before.known == nil {
		return "", fmt.Errorf("the course's history is damaged: %w", err)
	}
	c.state, c.history = last.before, c.history[:len(c.history)-1]
	return "Undid the change of " + last.Time + ": " + last.Text, nil
}

// EraseHistory forgets every earlier state, and with it all work that was replaced or removed.
func (c *Course) EraseHistory() (string, error) {
	done := "Erased the history of " + count(len(c.history), "change") + ". None can be undone now."
	c.history = nil
	return done, nil
}

// Erase takes a student out for good: their work, names and decisions, and the history, which has those too.
func (c *Course) Erase(called string) (string, error) {
	student, err := c.anyStudent(called)
	if err != nil {
		return "", err
	}
	done, err := c.change(func() (string, error) {
		label, names := c.Label(student), c.namesOf(student)
		for i, a := range slices.Backward(c.Assignments) {
			a.Decisions = withoutStudent(a.Decisions, student, names)
			a.exports, a.titles = without(a.exports, names.MatchString), without(a.titles, names.MatchString)
			if a.has(student) {
				c.replaceWork(i, without(a.handedIn, isBy(student)))
			}
		}
		isTheirs := func(s corpus.Submission) bool { return plain(s.Author) == plain(label) }
		c.dropMaterial(func(corpus.File) bool { return false }, isTheirs)
		c.Partners = without(c.Partners, func(p Partners) bool { return p.Student == student || p.Partner == student })
		c.roster = c.roster.without(student)
		return "Erased " + label + " and the history. Copies of the file, and reports, still have them.", nil
	})
	if err == nil {
		c.history = nil
	}
	return done, err
}

// namesOf matches a student's id and names, whole or a word at a time, between other words.
func (r *roster) namesOf(student string) *regexp.Regexp {
	var forms []string
	for _, name := range slices.Concat([]string{student}, r.Names[student], r.IDs[student]) {
		forms = append(forms, regexp.QuoteMeta(name))
		for word := range strings.FieldsSeq(name) {
			forms = append(forms, regexp.QuoteMeta(strings.Trim(word, ",")))
		}
	}
	form := "(?:" + strings.Join(forms, "|") + ")"
	return regexp.MustCompile(`(?i)(^|[^\pL\pN])` + form + `(?:[ ,]+` + form + `)*($|[^\pL\pN])`)
}

// withoutStudent keeps the notes on others, without the student's name.
func withoutStudent(decisions []Decision, student string, names *regexp.Regexp) (kept []Decision) {
	isTheirs := func(f Subject) bool { return f.With == student }
	for _, d := range decisions {
		if isTheirs(d.About) {
			d.About, d.Outcome = Subject{}, ""
		}
		d.Seen, d.Note = without(d.Seen, isTheirs), names.ReplaceAllString(d.Note, "$1[erased]$2")
		if d.Student != student && !d.isEmpty() {
			kept = append(kept, d)
		}
	}
	return kept
}
