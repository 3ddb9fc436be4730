package course

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
	"whowrote/core/privacy"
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
		label, hide := c.Label(student), c.hiding(student)
		namesThem := func(text string) bool { return hide(text) != text }
		for i, a := range slices.Backward(c.Assignments) {
			a.Decisions = withoutStudent(a.Decisions, student, hide)
			a.exports, a.titles = lists.Without(a.exports, namesThem), lists.Without(a.titles, namesThem)
			if a.has(student) {
				c.replaceWork(i, lists.Without(a.handedIn, isBy(student)))
			}
		}
		isTheirs := func(s corpus.Submission) bool { return plain(s.Author) == plain(label) }
		c.dropMaterial(func(corpus.File) bool { return false }, isTheirs)
		c.Partners = lists.Without(c.Partners, func(p Partners) bool { return p.Student == student || p.Partner == student })
		c.roster = c.namesWithout(student)
		return "Erased " + label + " and the history. What others shared with them is no finding any more, and your decisions on that are now notes.\nCopies of the file, and reports, still have them.", nil
	})
	if err == nil {
		c.history = nil
	}
	return done, err
}

// hiding returns a function that takes one student's names out of a text.
func (r *roster) hiding(student string) func(string) string {
	theirs := &corpus.Corpus{Names: map[string][]string{student: r.Names[student]}, IDs: map[string][]string{student: r.IDs[student]}}
	with, without := privacy.NewClass(nil, theirs), privacy.NewClass(nil)
	return func(text string) string {
		if hidden := with.Prose(text); hidden != without.Prose(text) {
			return hidden
		}
		return text
	}
}

// withoutStudent keeps what was recorded about others. A decision on a pair with the student becomes a note.
func withoutStudent(decisions []Decision, student string, hide func(string) string) (kept []Decision) {
	isTheirs := func(f Subject) bool { return f.With == student }
	for _, d := range decisions {
		d.Seen, d.Note = lists.Without(d.Seen, isTheirs), hide(d.Note)
		if isTheirs(d.About) {
			d.Note = strings.TrimSpace(fmt.Sprintf("%s: passages shared with a student who was erased. %s", cmp.Or(Words(d.Outcome), "Note"), d.Note))
			d.About, d.Outcome = Subject{}, ""
		}
		if d.Student != student {
			kept = append(kept, d)
		}
	}
	return kept
}
