// Package space places a class's works so that one student's lie close together.
// Make a [Space] with [Learn] or [Given], then call Compare.
//
// A work's place has two parts. The features that many works hold overlap in
// meaning, so they are projected onto a few axes, as in latent semantic analysis.
// Rare features stay as they are, and are compared through an inverted index.
package space

import "whowrote/core/internal/parallel"

const (
	commonShare = 0.05 // of the works; a feature that more hold is common
	leastCommon = 4
	mostRare    = 64 // holders, which bounds the index's cost for each work in a large class
)

// effort bounds the work of learning.
type effort struct {
	faint       float32 // a value nearer than this to 0 is left out
	negligible  float32 // and so is a weighted one whose square is below this share of its work's mean
	mostSampled int     // works, from which the axes are found
}

// A class of more than so many students is learnt with less effort, which hardly moves its fits.
const largeClass = 200

var full, reduced = effort{0, 0, 8 * dimensions}, effort{0.06, 0.15, 4 * dimensions}

// None is the cohort of a work from outside the class, and the author of one that vouches for nobody.
const None = -1

// Space holds the places of works.
type Space struct {
	dense     []point
	used      int // of its dimensions; the rest are 0
	rare      [][]entry
	width     int       // the number of rare features
	scale     []float32 // by work: what gives its two parts together length 1
	rareShare []float32 // and its rare part's share of that, squared
}

// entry is one coordinate of a sparse vector.
type entry struct {
	index int32
	value float32
}

// sparse is a work's features: the common ones, then the rare ones, each numbered from 0.
type sparse struct{ common, rare []entry }

// Learn places works by their traits. What a work shares with its cohort, the
// works for the same assignment, is discounted. Only the first so many are taught; the rest are folded in.
func Learn(v *Vocabulary, samples []Sample, taught int, cohortOf, authorOf []int) *Space {
	students, e := indices(authorOf), full
	if len(students) > largeClass {
		e = reduced
	}
	vectors, columns := describe(v, samples, taught, cohortOf, e.faint)
	weigh(vectors, columns, steadiness(vectors[:taught], columns, cohortOf[:taught], students), e.negligible)
	s := &Space{used: dimensions, dense: project(vectors, taught, e.mostSampled, len(columns.common), cohortOf), rare: make([][]entry, len(vectors)), width: len(columns.rare)}
	for i, v := range vectors {
		s.rare[i] = v.rare
	}
	return s.tune(students)
}

// Given places works at the points that a style model gave them, less their cohort's mean.
func Given(points [][]float32, cohortOf, authorOf []int) *Space {
	s := &Space{dense: make([]point, len(points)), rare: make([][]entry, len(points))}
	for i, p := range points {
		s.used = max(s.used, copy(s.dense[i][:], p))
	}
	centre(s.dense, cohortOf)
	return s.tune(indices(authorOf))
}

// tune makes what varies among an author's works count less, and gives each place length 1.
func (s *Space) tune(students [][]int) *Space {
	normaliseWithinClass(s.dense, s.used, students)
	s.scale, s.rareShare = make([]float32, len(s.dense)), make([]float32, len(s.dense))
	parallel.For(len(s.dense), func(_, i int) {
		s.scale[i] = inverseRoot(s.dense[i].dot(&s.dense[i]) + squares(s.rare[i]))
		s.dense[i].scale(s.scale[i])
		s.rareShare[i] = max(0, 1-s.dense[i].dot(&s.dense[i]))
	})
	return s
}

// Point is the dense part of a work's place.
func (s *Space) Point(work int) []float32 { return s.dense[work][:s.used] }

// indices lists where each key stands, leaving out None.
func indices(keys []int) (groups [][]int) {
	for i, key := range keys {
		if key != None {
			groups = append(groups, make([][]int, max(0, key+1-len(groups)))...)
			groups[key] = append(groups[key], i)
		}
	}
	return groups
}

func transpose(rows [][]entry, width int) [][]entry {
	counts, total := make([]int32, width), 0
	for _, row := range rows {
		total += len(row)
		for _, e := range row {
			counts[e.index]++
		}
	}
	columns, room := make([][]entry, width), make([]entry, total)
	for i, n := range counts {
		columns[i], room = room[:0:n], room[n:]
	}
	for i, row := range rows {
		for _, e := range row {
			columns[e.index] = append(columns[e.index], entry{int32(i), e.value})
		}
	}
	return columns
}
