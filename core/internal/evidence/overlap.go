package evidence

import (
	"math/bits"

	"whowrote/core/copies"
	"whowrote/core/internal/hashed"
	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Overlap is a run of statements that two texts share, whatever their spacing.
type Overlap struct {
	Query  source.Span `json:"query"`
	Source source.Span `json:"source"`
}

// Matcher finds what other texts share with one query.
type Matcher struct {
	passages *copies.Matcher
	runs     hashed.Table
}

// NewMatcher indexes a text.
func NewMatcher(query *source.Text) *Matcher {
	m := &Matcher{passages: copies.NewMatcher(copies.Verbatim, query)}
	eachRun(query.Text, func(key uint32) { m.runs.Number(key) })
	return m
}

// eachRun visits a rolling hash of every eight tokens in a row, without the white space.
func eachRun(text string, visit func(key uint32)) {
	var hash uint64
	var last [8]uint64
	i := 0
	for t := range token.Scan(text) {
		if t.Kind < token.Space {
			hash = bits.RotateLeft64(hash, 1) ^ t.Hash ^ bits.RotateLeft64(last[i%len(last)], len(last))
			last[i%len(last)], i = t.Hash, i+1
			visit(hashed.Key(hash))
		}
	}
}

// Nearness estimates Match's similarity in a fraction of its time, to choose the texts that are worth it.
func (m *Matcher) Nearness(text string) float64 {
	var runs, shared int
	eachRun(text, func(key uint32) {
		if runs++; m.runs.Has(key) {
			shared++
		}
	})
	return 2 * float64(min(shared, len(m.runs.Counts))) / float64(max(1, runs+len(m.runs.Counts)))
}

// Match returns the shared runs in the query's order, and the share of both texts' code that they hold.
func (m *Matcher) Match(text *source.Text) (shared []Overlap, similarity float64) {
	o := m.passages.Match(text)
	shared = []Overlap{}
	for _, p := range o.Passages {
		shared = append(shared, Overlap{p.Query.Span, p.Source.Span})
	}
	return shared, float64(o.Query.SharedTokens+o.Source.SharedTokens) / float64(max(1, o.Query.Tokens+o.Source.Tokens))
}
