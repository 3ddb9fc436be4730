package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"whowrote/core/hint"
	"whowrote/core/internal/tree"
)

// LayoutError is the refusal of sources whose paths do not clearly say who wrote what.
type LayoutError struct {
	Source    string   `json:"source"`    // the first of Sources
	Sources   []string `json:"sources"`   // their names: several, if they were tried together
	Patterns  []string `json:"patterns"`  // the likeliest for their Pattern, two at most
	Readings  []string `json:"readings"`  // what each pattern would make of them, with an example
	OnePerson bool     `json:"onePerson"` // it could be one person's work, whom Source.Author can name
}

func (e *LayoutError) Error() string {
	text := e.Source + ": the layout is unknown, so it is not clear who wrote what"
	for i, reading := range e.Readings {
		text += "\n\t" + e.Patterns[i] + " gives " + reading
	}
	return text
}

// Hint says how to go on, on the command line.
func (e *LayoutError) Hint() string {
	next := "put each author's files in a folder of their own"
	if len(e.Patterns) > 0 {
		next = "say where the paths name their author with a pattern (--pattern), such as '" + strings.Join(e.Patterns, "' or '") + "'"
	}
	if next += "; or write a manifest"; e.OnePerson {
		next += ". If it is one student's late work, 'whowrote course add' takes it with --student and --assignment"
	}
	return next
}

// refuse offers the best two readings that could be a class's.
func refuse(roots []*tree.Node, ranking []*reading) error {
	e := &LayoutError{Source: roots[0].Path, Patterns: []string{}, Readings: []string{}}
	for _, root := range roots {
		e.Sources = append(e.Sources, root.Path)
	}
	best := ranking[0]
	offers := slices.DeleteFunc(slices.Clone(ranking[:min(len(ranking), 2)]), func(r *reading) bool {
		return r.score < max(margin, best.score/2) || len(r.authors) < 2 || r.recur <= 0.5 && r != best
	})
	if !isClear(ranking) { // a class has more people than assignments
		slices.SortStableFunc(offers, func(a, b *reading) int { return len(b.authors) - len(a.authors) })
	}
	for _, r := range offers {
		c := r.work[len(r.work)/2]
		reading := fmt.Sprintf("%d authors and %d assignments: %s would be by %q, for %q", len(r.authors), len(r.assignments), c.node.Path, c.author, cmp.Or(c.assignment, r.title))
		e.Patterns, e.Readings = append(e.Patterns, r.pattern), append(e.Readings, strings.Replace(reading, " 1 assignments", " 1 assignment", 1))
	}
	e.OnePerson = len(best.authors) < several || best.recur <= 0.5 || len(best.assignments) == 1 && best.inFiles
	return e
}

// WithoutExamples takes the paths, which name students, out of the error for a refused reading.
func WithoutExamples(err error) error {
	if e, ok := errors.AsType[*LayoutError](err); ok {
		return tree.Failure(hint.Of(err), "%s; 'whowrote inspect --corpus' shows examples, with names", (&LayoutError{Source: e.Source}).Error())
	}
	return err
}
