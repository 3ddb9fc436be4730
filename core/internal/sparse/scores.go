package sparse

import (
	"iter"
	"math"
	"slices"

	"whowrote/core/internal/feature"
	"whowrote/core/source"
)

// AllRanks is the Scores.Ranks that asks for every author's exact score.
const AllRanks = math.MaxInt32

// Scores is a method's answer for one text. Reusing it allocates nothing.
type Scores struct {
	// Ranks is the caller's to set: how many of the best authors must have exact
	// scores and neighbours. Zero means six. A method may give the other authors
	// any score below those.
	Ranks int

	Authors  []float32 // how well each author fits; higher is better
	Known    int       // distinct features of the text that the model knows
	Coverage float64   // the share of all its features' occurrences that those make up

	// Usual is what each author's own training files score, for a method in
	// which that varies. It is the model's, and must not be changed.
	Usual []uint32
	// Nearest is each author's nearest vector, for a method that has several.
	Nearest []Neighbour
}

// Scorer is a trained method.
type Scorer interface {
	// Ask scores a cleaned text. Typed are the spans, if any, to which
	// [Query.Leads] may then be limited. The caller releases the query.
	Ask(text string, typed []source.Span, scores *Scores) Query
}

// Query is a text that a method has scored.
type Query interface {
	// Shares divides the difference between two authors' scores among the text's features. It lasts until Release.
	Shares(author, rival int) iter.Seq[feature.Share]
	// Leads says whether an author comes first by the features that lie within the typed
	// spans or narrower ones, of which there must be some. Only Release may follow it.
	Leads(author int, within []source.Span) bool
	// Release gives the query's memory back, for another text.
	Release()
}

// Neighbour is a row of an index and its Euclidean distance from the query.
type Neighbour struct {
	Row      int
	Distance float64
}

// Top fills best with the positions of the highest scores, best first and the
// earlier of two equals first, and returns as many as there are.
func Top(best []int, scores []float32) []int {
	n, least := 0, float32(math.Inf(-1))
	for i, score := range scores {
		if score <= least && n == len(best) {
			continue
		}
		n = min(n+1, len(best))
		at := n - 1
		for ; at > 0 && scores[best[at-1]] < score; at-- {
			best[at] = best[at-1]
		}
		best[at] = i
		least = scores[best[n-1]]
	}
	return best[:n]
}

// First says whether a position comes first in the order of Top.
func First[T int32 | float32](scores []T, position int) bool {
	return slices.Index(scores, slices.Max(scores)) == position
}
