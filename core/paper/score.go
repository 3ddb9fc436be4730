package paper

import (
	"cmp"
	"iter"
	"slices"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/sparse"
	"whowrote/core/source"
)

const usualRanks = 6

// Ask implements sparse.Scorer. It scores each author by their nearest vector. With several
// neighbours voting, votes come first and nearness settles ties. An author outside
// scores.Ranks gets some score below theirs, and no true neighbour.
func (m *Model) Ask(text string, typed []source.Span, scores *sparse.Scores) sparse.Query {
	q := m.vector(text, typed)
	if m.votesSpanScores() {
		q.start(m.options.K, sparse.AllRanks)
	} else {
		q.start(m.options.K, cmp.Or(scores.Ranks, usualRanks))
	}
	q.search()
	q.score(scores)
	scores.Known, scores.Coverage, scores.Usual = len(q.known.IDs), q.known.Coverage, nil
	return q
}

// votesSpanScores says that a vote is worth the whole range of nearness, which takes every author's.
func (m *Model) votesSpanScores() bool { return m.options.K > 1 && !m.options.Normalise }

// Leads implements sparse.Query. No weight is negative, so the bounds for some features
// hold for fewer too. The query's scale stays, which changes no author's place.
func (q *query) Leads(author int, within []source.Span) bool {
	kept, dropped := q.set.Narrow(q.known, within)
	if len(kept) == 0 {
		return false
	}
	q.partial, q.typed = q.typed, q.partial
	q.addRare(q.termsOf(dropped), -1)
	q.use(q.termsOf(kept))
	q.sumExcesses()
	if q.votesSpanScores() {
		q.start(q.options.K, sparse.AllRanks)
	} else {
		q.start(q.options.K, 1)
		q.nearestAuthors.floor = q.visit(author).nearness // no lower place need be exact
	}
	for rival, ceiling := range q.ceilings {
		if ceiling >= q.floor() {
			q.setCeiling(rival)
		}
	}
	q.search()
	q.score(&q.own)
	return sparse.First(q.own.Authors, author)
}

// score turns a finished search into every author's score and neighbour.
func (q *query) score(scores *sparse.Scores) {
	scores.Authors = append(scores.Authors[:0], q.ceilings...)
	scores.Nearest = append(scores.Nearest[:0], make([]sparse.Neighbour, len(q.ceilings))...)
	for _, n := range q.visited {
		scores.Authors[q.Author(n.row)], scores.Nearest[q.Author(n.row)] = n.nearness, q.neighbour(n)
	}
	if q.options.K == 1 {
		return
	}
	vote := float32(1)
	if !q.options.Normalise {
		vote = max(1, slices.Max(scores.Authors)-slices.Min(scores.Authors))
	}
	for _, n := range q.nearestRows.rows {
		if author := q.Author(n.row); n.row != scores.Nearest[author].Row { // the first vote is already in the nearness
			scores.Authors[author] += vote
		}
	}
}

// Shares implements sparse.Query, by the two authors' nearest vectors.
func (q *query) Shares(author, rival int) iter.Seq[feature.Share] {
	q.start(1, sparse.AllRanks)
	row, rivals, scale := q.visit(author).row, q.visit(rival).row, float64(q.scale)
	return q.set.Shares(q.known, func(id int) float64 {
		list := q.listOf[id]
		return scale * float64(q.terms[list].query) * (q.weight(list, row) - q.weight(list, rivals))
	})
}
