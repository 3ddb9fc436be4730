package prototype

import (
	"iter"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/sparse"
	"whowrote/core/source"
)

// query is one text's features, and each author's sum of weights for them.
type query struct {
	*Model
	set          feature.Set
	known        feature.Known
	typed, other []int32 // by author: for the features within the typed spans, and for some others
	room         sparse.Room
}

// Ask implements sparse.Scorer. It scores a text as a vector of length 1, against every prototype.
func (m *Model) Ask(text string, typed []source.Span, scores *sparse.Scores) sparse.Query {
	q, _ := m.queries.Get().(*query)
	if q == nil {
		q = &query{Model: m, typed: make([]int32, m.weights.Rows()), other: make([]int32, m.weights.Rows())}
	}
	m.style.Extract(&q.set, text)
	q.known = m.vocabulary.Known(&q.set, typed)
	ids := q.known.IDs
	q.weights.Sum(q.typed, ids[:q.known.Within], &q.room)
	q.weights.Sum(q.other, ids[q.known.Within:], &q.room)

	scale, scaled := float32(unitScale(len(ids))), feature.Resized(scores.Authors, len(q.typed))
	for author, sum := range q.other[:len(scaled)] {
		scaled[author] = float32(sum+q.typed[author]) * scale
	}
	scores.Authors, scores.Known, scores.Coverage, scores.Usual = scaled, len(ids), q.known.Coverage, m.usual
	return q
}

// Release implements sparse.Query.
func (q *query) Release() { q.queries.Put(q) }

// Shares implements sparse.Query.
func (q *query) Shares(author, rival int) iter.Seq[feature.Share] {
	return q.set.Shares(q.known, func(id int) float64 {
		return float64(q.weights.Weight(id, author)-q.weights.Weight(id, rival)) * unitScale(len(q.known.IDs))
	})
}

// Leads implements sparse.Query.
func (q *query) Leads(author int, within []source.Span) bool {
	kept, dropped := q.set.Narrow(q.known, within)
	if len(kept) == 0 {
		return false
	}
	q.weights.Sum(q.other, dropped, &q.room)
	own := q.other[:len(q.typed)]
	for rival, sum := range q.typed {
		own[rival] = sum - own[rival]
	}
	return sparse.First(own, author)
}
