package feature

import (
	"iter"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// Share is the part of a score that one occurrence of a feature stands for.
type Share struct {
	source.Span
	Value float64
}

// Shares divides each known feature's value equally among its occurrences. The set must have been looked up.
func (s *Set) Shares(known Known, value func(id int) float64) iter.Seq[Share] {
	var ids hashed.Table
	for _, id := range known.IDs {
		ids.Number(hashed.Scatter(id))
	}
	each := make([]float64, len(known.IDs)) // first the number of occurrences, then the value of one
	for _, id := range s.Keys {
		if i := ids.Find(hashed.Scatter(id)); i >= 0 {
			each[i]++
		}
	}
	for i, id := range known.IDs {
		each[i] = value(int(id)) / each[i]
	}
	return func(yield func(Share) bool) {
		for id, span := range s.Spans() {
			if i := ids.Find(hashed.Scatter(id)); i >= 0 && each[i] != 0 && !yield(Share{span, each[i]}) {
				return
			}
		}
	}
}
