package verdict

import (
	"math"

	"whowrote/core/internal/sparse"
	"whowrote/core/source"
)

// Candidates is how many authors get a probability.
const Candidates = 5

// Reading is the little that a verdict needs to know of a text and its scores.
type Reading struct {
	// Authors are the best, best first. One more than the candidates stands for the rest.
	Authors  [Candidates + 1]int
	scores   [Candidates + 1]float64
	count    int
	usual    float64 // the best author's usual score
	known    int
	coverage float64
	bytes    int // other than white space, counted only as far as it matters

	// The rest is the caller's to set. Own code is what is left without all that anyone
	// can paste: the best author's template, comments and the preamble.
	Language *source.Language
	Imports  bool        // it has a preamble, without which a fragment of C++ passes for C
	OwnUnits int         // in own code, but not in lines that anyone has
	OwnLeads func() bool // the best author is also the best by own code alone
}

// NewReading sums up a text's scores, which must be of two authors or more.
func NewReading(text string, scores *sparse.Scores) Reading {
	r := Reading{Language: source.Plain, known: scores.Known, coverage: scores.Coverage}
	r.count = len(sparse.Top(r.Authors[:], scores.Authors))
	for rank, author := range r.Authors[:r.count] {
		r.scores[rank] = float64(scores.Authors[author])
	}
	if scores.Usual != nil {
		r.usual = float64(scores.Usual[r.Authors[0]])
	}
	for i := 0; i < len(text) && r.bytes < minBytes; i++ {
		if text[i] > ' ' {
			r.bytes++
		}
	}
	return r
}

// Ranked is the number of candidates.
func (r *Reading) Ranked() int { return min(r.count, Candidates) }

func (r *Reading) gap(above, below int) float64 { return r.scores[above] - r.scores[below] }

func (r *Reading) size() float64 { return math.Log(float64(r.known + 1)) }
