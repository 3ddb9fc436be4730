package course

import (
	"cmp"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// Export is what the reader found in one export, with what the teacher says of it.
type Export struct {
	*corpus.Export
	// As is the assignment, new or not, that all its work is for. Without it, names and contents tell.
	As         string
	Supervised bool
	Checked    bool // it is the only work to judge
}

// Exports leaves it to the course what each export is.
func Exports(read ...*corpus.Export) (exports []Export) {
	for _, e := range read {
		exports = append(exports, Export{Export: e})
	}
	return exports
}

// Addition is what one step adds to a course. Each part may be empty.
type Addition struct {
	Exports []Export
	// Material serves from the first of the exports' assignments on or, without any, the whole course.
	Material Material
	Exclude  []string
}

// Added is what an addition did.
type Added struct {
	Text  string   // a sentence a line
	Notes []string // those of them that a reader of the same files might not expect
}

// Add puts new assignments last in the course, and late or corrected work into the one that it is for.
// If some exports of an empty course are Checked, those are judged by the others alone, and the course cannot be packed.
func (c *Course) Add(add Addition) (done Added, err error) {
	isCheck := slices.ContainsFunc(add.Exports, func(e Export) bool { return e.Checked })
	if c.known != nil && len(add.Exports) > 0 || isCheck && len(c.Assignments) > 0 {
		return done, errChecking
	}
	done.Text, err = c.change(func() (string, error) {
		j, first := c.joiner(), wholeCourse
		exports := j.reconciled(add.Exports)
		if err := concatenate(lists.Without(exports, func(e Export) bool { return isCheck && !e.Checked })).CheckNotEmpty(); err != nil && len(exports) > 0 {
			return "", err
		}
		if isCheck {
			j.check(exports)
			exports = nil
		}
		for _, e := range exports {
			placed, err := j.add(e)
			if err != nil {
				return "", err
			}
			for i := range placed {
				if first == wholeCourse || i < first {
					first = i
				}
			}
		}
		j.said, done.Notes = append(j.said, c.provide(first, add.Material)...), j.notes
		if len(add.Exclude) > 0 {
			j.said = append(j.said, c.setExclude(lists.Union(c.Exclude, add.Exclude...)))
		}
		return cmp.Or(strings.Join(j.said, "\n"), "The course has those files already."), nil
	})
	return done, err
}

// Preview says what Add would do.
func (c *Course) Preview(add Addition) (string, error) {
	done, err := (&Course{state: c.state}).Add(add)
	return done.Text, err
}

// concatenate gives the exports' work and their accounts as they were read.
func concatenate(exports []Export) *corpus.Corpus {
	all := &corpus.Corpus{}
	for _, e := range exports {
		all.Submissions, all.Layouts = append(all.Submissions, e.Submissions...), append(all.Layouts, e.Layouts...)
		all.Skipped, all.Notes = append(all.Skipped, e.Skipped...), append(all.Notes, e.Notes...)
	}
	return all
}
