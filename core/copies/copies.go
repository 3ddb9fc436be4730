// Package copies finds code that people share, also after it was renamed,
// reformatted, stripped of comments or reordered. [Find] searches a class, and a
// [Matcher] lines up the passages of two texts. docs/copies.md has the method.
package copies

import (
	"cmp"
	"slices"

	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// Work is a submission, or a reference from outside the class.
type Work struct {
	Author     string // empty for a reference
	Assignment string
	// A work is compared with the references, and with works of its own or a lower
	// stage. So a later stage never changes what was found in an earlier one.
	Stage int
	Files source.Work

	Reference bool
	Prints    *Prints
}

func (w Work) isReference() bool { return w.Author == "" }

func (w Work) size() (units int) {
	for _, file := range w.Files {
		units += len(file.Units)
	}
	return units
}

// Match is another's work that resembles a work.
type Match struct {
	Work     int     // its index
	Score    float64 // from 0 to 1, on one scale for all assignments; reported matches have the highest
	Reported bool    // the two share more than chance explains
	Repeats  int     // other assignments in which the two authors share work
}

// Result is what a class shares. Its indices are those of the works.
type Result struct {
	Similar [][]Match // the best five for each work, best first; none for a reference
	Groups  [][]int   // works that reported matches link, in order

	works   []Work
	earlier int // the last works, which are never marked
}

// notOwn are the roles of units that are no copy, whoever else has them.
const notOwn = source.Given | source.Carried | source.Preamble

// Find compares each work with those of other authors. Mark starter code and
// carried-over code first.
func Find(works []Work) *Result { return Fitted.Find(works) }

// Find is like the function Find, with other constants.
func (t Tuning) Find(works []Work) *Result {
	r := &Result{works: works, Similar: t.rank(works, t.search(works))}
	r.Groups = groups(r.Similar)
	return r
}

// Copied says whether a work has a reported match.
func (r *Result) Copied(work int) bool {
	return len(r.Similar[work]) > 0 && r.Similar[work][0].Reported
}

// Overlap lines up two works' passages, without starter and carried-over code.
func (r *Result) Overlap(work, other int) Overlap {
	return NewMatcher(notOwn, r.works[work].Files...).Match(r.works[other].Files...)
}

// MarkShared gives the passages of each reported match the role Shared, on both sides.
func (r *Result) MarkShared() {
	// Each pair goes to its larger work, so that a large reference is read only once.
	partners := make([][]int, len(r.works))
	for work, matches := range r.Similar {
		for _, m := range matches {
			if !m.Reported {
				continue
			}
			if cmp.Or(cmp.Compare(r.works[work].size(), r.works[m.Work].size()), cmp.Compare(work, m.Work)) > 0 {
				partners[work] = append(partners[work], m.Work)
			} else {
				partners[m.Work] = append(partners[m.Work], work)
			}
		}
	}
	overlaps := make([][]Overlap, len(r.works))
	parallel.For(len(r.works), func(_, work int) {
		if len(partners[work]) == 0 {
			return
		}
		slices.Sort(partners[work])
		partners[work] = slices.Compact(partners[work])
		matcher := NewMatcher(notOwn, r.works[work].Files...)
		for _, other := range partners[work] {
			overlaps[work] = append(overlaps[work], matcher.Match(r.works[other].Files...))
		}
	})
	for work := range overlaps {
		for i, overlap := range overlaps[work] {
			overlap.Mark(r.markable(work), r.markable(partners[work][i]))
		}
	}
}

func (r *Result) markable(work int) source.Work {
	if work >= len(r.works)-r.earlier {
		return nil
	}
	return r.works[work].Files
}

// groups lists the connected components of the reported matches, by union-find.
func groups(similar [][]Match) [][]int {
	parent := make([]int, len(similar))
	for i := range parent {
		parent[i] = i
	}
	root := func(i int) int {
		for ; parent[i] != i; i = parent[i] {
			parent[i] = parent[parent[i]]
		}
		return i
	}
	for work, matches := range similar {
		for _, m := range matches {
			if m.Reported {
				a, b := root(work), root(m.Work)
				parent[max(a, b)] = min(a, b)
			}
		}
	}
	members := make([][]int, len(similar))
	for work := range similar {
		members[root(work)] = append(members[root(work)], work)
	}
	return slices.DeleteFunc(members, func(group []int) bool { return len(group) < 2 })
}
