package paper

import "whowrote/core/internal/sparse"

// This file shows the method's workings, for teaching.

// Knows says whether a feature is in the model.
func (m *Model) Knows(key uint32) bool {
	_, known := m.vocabulary.Find(key)
	return known
}

// Weighing is how a feature is weighed for the author of a row.
type Weighing struct {
	Weight  float64 // by the formula, or 0 if the row lacks the feature
	Holders int     // all the files that hold it
	Own     int     // the paper's a: the author's files that hold it
	Others  float64 // the paper's c: see Options.PoolOthers
	// Product is what it adds to the row's dot product with a query, before the query is scaled.
	Product float64
}

// Weigh looks up a feature, which the model must know, in a row.
func (m *Model) Weigh(key uint32, row int) Weighing {
	id, _ := m.vocabulary.Find(key)
	list, author := m.listOf[id], m.Author(row)
	t, own := m.terms[list], m.count(list, m.firstRow[author], m.firstRow[author+1])
	w := Weighing{Holders: int(t.holders), Own: own, Others: m.c(float64(int(t.holders) - own)), Product: float64(t.query) * m.weight(list, row)}
	if w.Product > 0 {
		w.Weight = float64(m.table(t)[t.holders.code(own)])
	}
	return w
}

// Nearest returns the n vectors nearest to a text, or none if it has no known feature.
func (m *Model) Nearest(text string, n int) []sparse.Neighbour {
	q := m.vector(text, nil)
	defer q.Release()
	if len(q.known.IDs) == 0 {
		return nil
	}
	var nearest []sparse.Neighbour
	q.start(n, 1)
	q.search()
	for _, row := range q.nearestRows.rows {
		nearest = append(nearest, q.neighbour(row))
	}
	return nearest
}
