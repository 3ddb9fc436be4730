// Package copies finds code that people share, also after it was disguised. An [Index] searches a
// class, assignment by assignment, and a [Matcher] lines up the passages of two texts.
//
// Both cut code into statements (statement.go) and give each a shape that survives rewording
// (normalise.go). The search weighs works' fingerprints (fingerprint.go, index.go), and asks how far a
// pair stands out from its neighbours (signs.go, score.go). docs/copies.md has the method.
package copies

import (
	"sync"

	"whowrote/core/internal/lists"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// Work is a submission, or a reference from outside the class.
type Work struct {
	Author     string // a reference may have one too
	Assignment string
	Files      source.Work // with starter code and carried-over code marked
	// NotHandedOut has the IDs of the suspected handouts in it that were none. Two works with the same one are reported.
	NotHandedOut []string
}

// Match is another work that resembles a work.
type Match struct {
	Work     int     // its number in the index
	Score    float64 // from 0 to 1, on one scale for all assignments
	Reported bool    // the two share more than chance explains; then the score is a half or more
	Repeats  int     // earlier assignments in which the two authors were reported together
	Signs    Signs   // each as a multiple of its threshold
}

// Result is what the submissions of one call of Add share. It is safe for concurrent use.
type Result struct {
	First   int       // the number of the first submission
	Similar [][]Match // by submission, the best five, best first
	Groups  [][]int   // the numbers of works that reported matches link, in order

	works  []*entry
	census func() *census // of the submissions
	sizes  sync.Map       // a [2]Size for each [2]int of works that were lined up
}

// Copied says whether the ith submission has a reported match.
func (r *Result) Copied(i int) bool { return len(r.Similar[i]) > 0 && r.Similar[i][0].Reported }

// Overlap lines up the ith submission with the work of a number, apart from starter code and imports.
func (r *Result) Overlap(i, other int) Overlap {
	o := overlapOf(r.works[r.First+i].side, r.works[other].side, source.Given|source.Preamble)
	r.sizes.Store([2]int{r.First + i, other}, [2]Size{o.Query, o.Source})
	r.sizes.Store([2]int{other, r.First + i}, [2]Size{o.Source, o.Query})
	return o
}

// Sizes are those of an Overlap. Most pairs are asked for from both sides, and lined up once.
func (r *Result) Sizes(i, other int) [2]Size {
	if sizes, found := r.sizes.Load([2]int{r.First + i, other}); found {
		return sizes.([2]Size)
	}
	o := r.Overlap(i, other)
	return [2]Size{o.Query, o.Source}
}

// MarkShared gives the role Shared to what each submission has of the works that it is reported with.
// A student's own work, given as a reference, leaves the code theirs.
func (r *Result) MarkShared() {
	overlaps := make([][]Overlap, len(r.Similar))
	parallel.For(len(r.Similar), func(_, i int) {
		for _, m := range r.Similar[i] {
			if m.Reported && r.works[m.Work].Author != r.works[r.First+i].Author {
				overlaps[i] = append(overlaps[i], r.Overlap(i, m.Work))
			}
		}
	})
	for i := range overlaps {
		for _, o := range overlaps[i] {
			o.Mark(r.works[r.First+i].Files, nil)
		}
	}
}

// groups lists the connected components of the reported matches.
func (r *Result) groups() [][]int {
	var links [][2]int
	for i, matches := range r.Similar {
		for _, m := range matches {
			if m.Reported {
				links = append(links, [2]int{r.First + i, m.Work})
			}
		}
	}
	return lists.Connected(links)
}
