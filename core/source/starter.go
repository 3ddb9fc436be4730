package source

import (
	"slices"

	"whowrote/core/internal/hashed"
	"whowrote/core/internal/parallel"
)

const (
	// Starter code is matched in runs of units, so that it is still found
	// around the gaps that students fill.
	foundRun  = 12
	givenRun  = 8
	givenLine = 4 // a given line of this many units matches on its own

	// Shares of a cohort, the submissions for one assignment.
	starterShare = 0.5
	commentShare = 0.1 // nobody writes a classmate's comment by chance
	leastSharers = 3
)

// Work is the files of one submission.
type Work []*Text

// Starter is the code that a class was handed, which says nothing about one student.
type Starter struct {
	given hashed.Table // runs, lines and comments of the files that were pointed out, however spaced
	found hashed.Table // runs, with their spacing, and comments that a cohort shares
}

// FindStarter takes the given files, and what most of each cohort shares, for starter code.
func FindStarter(given []*Text, cohorts [][]Work) *Starter {
	s := &Starter{}
	s.Add(given, cohorts)
	return s
}

// Add takes more for starter code, as FindStarter does. The zero Starter holds none.
func (s *Starter) Add(given []*Text, cohorts [][]Work) {
	for _, t := range given {
		t.givenPieces(func(key uint32, _ []Unit) { s.given.Number(key) })
	}
	shared := make([][]uint32, len(cohorts))
	parallel.For(len(cohorts), func(_, i int) { shared[i] = sharedBy(cohorts[i]) })
	for _, key := range slices.Concat(shared...) {
		s.found.Number(key)
	}
}

// keys appends those of a work's pieces.
func (w Work) keys(dst []uint32, pieces func(*Text, func(uint32, []Unit))) []uint32 {
	for _, t := range w {
		pieces(t, func(key uint32, _ []Unit) { dst = append(dst, key) })
	}
	return dst
}

func sharedBy(cohort []Work) (shared []uint32) {
	var keys []uint32
	count := func(share float64, pieces func(*Text, func(uint32, []Unit))) {
		var table hashed.Table
		for _, work := range cohort {
			keys = work.keys(keys[:0], pieces)
			table.Add(keys)
		}
		for _, c := range table.Counts {
			if c.Texts >= leastSharers && float64(c.Texts) > share*float64(len(cohort)) {
				shared = append(shared, c.Key)
			}
		}
	}
	count(starterShare, (*Text).spacedRuns)
	count(commentShare, (*Text).comments)
	return shared
}

// Mark gives the starter code in a text the role Given.
func (s *Starter) Mark(t *Text) {
	markFrom := func(pieces *hashed.Table) func(uint32, []Unit) {
		return func(key uint32, piece []Unit) {
			if pieces.Has(key) {
				Assign(piece, Given)
			}
		}
	}
	if len(s.found.Counts) > 0 {
		t.spacedRuns(markFrom(&s.found))
		t.comments(markFrom(&s.found))
	}
	if len(s.given.Counts) > 0 {
		t.givenPieces(markFrom(&s.given))
	}
}

func (t *Text) spacedRuns(visit func(key uint32, run []Unit)) { t.Runs(foundRun, true, visit) }

func (t *Text) comments(visit func(key uint32, comment []Unit)) {
	for i, u := range t.Units {
		if u.Kind == Comment {
			visit(u.Key, t.Units[i:i+1])
		}
	}
}

func (t *Text) givenPieces(visit func(key uint32, piece []Unit)) {
	t.Runs(givenRun, false, visit)
	t.comments(visit)
	for line := range t.Lines() {
		if len(line) >= givenLine {
			var hash uint64
			for _, u := range line {
				hash = hashed.Mix(hash, uint64(u.Key))
			}
			visit(hashed.Key(hash), line)
		}
	}
}

// Runs visits every n units in a row, with a Rabin-Karp rolling hash of them
// and, if spaced, of the white space between them.
func (t *Text) Runs(n int, spaced bool, visit func(key uint32, run []Unit)) {
	const base = 0x9E3779B97F4A7C15
	gap := func(i int) uint64 {
		if spaced {
			return Hash(t.Gap(i)) * 31
		}
		return 0
	}
	var sum uint64
	oldest := uint64(1)
	for range n - 1 {
		oldest *= base
	}
	for i, u := range t.Units {
		sum = sum*base + uint64(u.Key) + gap(i)
		if first := i - n + 1; first >= 0 {
			inner := sum - gap(first)*oldest
			visit(hashed.Key(inner), t.Units[first:i+1])
			sum = inner - uint64(t.Units[first].Key)*oldest
		}
	}
}
