package paper

import (
	"math"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/hashed"
	"whowrote/core/internal/sparse"
	"whowrote/core/source"
)

// query is one text's vector, and the room to measure it against the rows.
//
// It measures nearness: the dot product, less half the row's squared length,
// plus a half. That falls as Euclidean distance grows, and for vectors of
// length 1 it is the cosine.
type query struct {
	*Model
	set    feature.Set
	known  feature.Known
	scale  float32 // turns the terms' weights into the vector
	square float64 // the vector's squared length

	// The common terms of the features in use, one for each.
	commons   []common
	commonIDs []uint32
	rounded   []float32 // by author, what rounded counts add to the centroid's dot product

	partial          // of the features in use
	typed    partial // of those within the typed spans
	tally    *sparse.Tally
	excesses []int32   // by author
	ceilings []float32 // by author, the most that any of their rows' nearness can be

	// By common term, for the author at hand: which files hold it, and
	// what it adds to their dot products.
	windows  []uint64
	products []float64

	order   []int64 // authors, each below their ceiling's bits
	seen    []bool  // by author
	visited []near  // the nearest row of each author whom the search has visited
	// The nearest rows so far: of all, and one for each author.
	nearestRows, nearestAuthors leaders

	// Room.
	used        []used
	distinct    hashed.Table
	rareLists   []uint32 // each once
	rareWeights []weighted
	own         sparse.Scores
}

// common is what a visit needs of a common term.
type common struct {
	bitmap  sparse.Bitmap
	weights *sparse.Table
	query   float32
	holders holders
}

// weighted is a rare list's table, and its weight in the query, summed over the features that share it.
type weighted struct {
	table  *sparse.Table
	weight float32
}

// used is a term of the query.
type used struct {
	term
	list uint32
}

func (m *Model) newQuery() *query {
	files, authors := len(m.authorOf), len(m.fileCounts)
	q := &query{Model: m, tally: sparse.NewTally(files), excesses: make([]int32, authors), seen: make([]bool, authors)}
	q.rounded, q.ceilings = make([]float32, authors), make([]float32, authors)
	for _, p := range []*partial{&q.partial, &q.typed} {
		p.dots, p.bases = make([]float32, files), q.tally.Room()
	}
	return q
}

// vector finds a text's features, and bounds every author's nearness. The caller releases the query.
func (m *Model) vector(text string, typed []source.Span) *query {
	q, _ := m.queries.Get().(*query)
	if q == nil {
		q = m.newQuery()
	}
	m.options.Extract(&q.set, text)
	q.known = m.vocabulary.Known(&q.set, typed)
	terms := q.termsOf(q.known.IDs)
	q.scale, q.square = 1, 0
	for _, t := range terms {
		q.square += square(t.query)
	}
	if m.options.Normalise && q.square > 0 {
		q.scale, q.square = float32(1/math.Sqrt(q.square)), 1
	}
	q.use(terms)

	typedTerms, others := terms[:q.known.Within], terms[q.known.Within:]
	clear(q.dots)
	q.addRare(typedTerms, 1)
	copy(q.typed.dots, q.dots)
	q.addRare(others, 1)
	// The bitmaps come last, so that visits find them still in the cache.
	if q.tally.Reset(); len(typedTerms) > 0 {
		q.addCommon(typedTerms, &q.typed)
	}
	q.addCommon(others, &q.partial)
	q.bound()
	return q
}

// Release implements sparse.Query.
func (q *query) Release() { q.queries.Put(q) }

// termsOf returns the features' terms, which last until the next call.
func (q *query) termsOf(features []uint32) []used {
	terms := feature.Resized(q.used, len(features))
	// Loops of their own let the cache misses overlap.
	for i, id := range features {
		terms[i].list = q.listOf[id]
	}
	for i := range terms {
		terms[i].term = q.terms[terms[i].list]
	}
	q.used = terms
	return terms
}

// use sets the terms that visits go by, beside q.dots.
func (q *query) use(terms []used) {
	q.commons, q.commonIDs = q.commons[:0], q.commonIDs[:0]
	clear(q.rounded)
	for _, t := range terms {
		for _, r := range q.roundings[t.list] {
			q.rounded[r.author] += float32(t.query * r.weight)
		}
		if t.common >= 0 {
			q.commons, q.commonIDs = append(q.commons, common{q.common.bitmaps[t.common], q.table(t.term), t.query, t.holders}), append(q.commonIDs, uint32(t.common))
		}
	}
	q.windows, q.products = feature.Resized(q.windows, len(q.commons)), feature.Resized(q.products, len(q.commons))
}

// addRare adds the rare ones of these terms to q.dots, or with sign -1 takes them away.
func (q *query) addRare(terms []used, sign float32) {
	q.distinct.Reset()
	q.rareLists, q.rareWeights = q.rareLists[:0], q.rareWeights[:0]
	for _, t := range terms {
		if t.common < 0 {
			i, isNew := q.distinct.Number(hashed.Scatter(t.list))
			if isNew {
				q.rareLists, q.rareWeights = append(q.rareLists, t.list), append(q.rareWeights, weighted{table: q.table(t.term)})
			}
			q.rareWeights[i].weight += sign * t.query
		}
	}
	q.rare.Warm(q.rareLists)
	for i, w := range q.rareWeights {
		sparse.Add(q.dots, q.rare, int(q.rareLists[i]), w.table, w.weight)
	}
}

// nearness turns a dot product of weights into nearness. It never falls as the
// product grows, rounding included, so it turns a bound into a bound.
func (q *query) nearness(row int, dot float32) float32 {
	return (float32(dot*q.scales[row]) + q.offsets[row]) * q.scale // a scaled query meets no offsets
}

func (q *query) neighbour(n near) sparse.Neighbour {
	return sparse.Neighbour{Row: n.row, Distance: math.Sqrt(max(0, q.square+1-2*float64(n.nearness)))}
}
