package evidence

import (
	"cmp"
	"slices"

	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Overlap is a run of tokens that two texts share, whatever their spacing.
type Overlap struct {
	Query  source.Span `json:"query"`
	Source source.Span `json:"source"`
}

// Shorter runs than this are in any two programs.
const minRun = 8

// Matcher finds what other texts share with one query.
type Matcher struct {
	tokens []token.Token
	runs   map[uint64][]int // where each run of minRun tokens starts
}

// NewMatcher indexes a cleaned text.
func NewMatcher(query string) *Matcher {
	const maxPlaces = 16 // keeps a repetitive text from taking quadratic time
	m := &Matcher{tokens: solidTokens(query), runs: map[uint64][]int{}}
	for i := 0; i+minRun <= len(m.tokens); i++ {
		if hash := runHash(m.tokens[i:]); len(m.runs[hash]) < maxPlaces {
			m.runs[hash] = append(m.runs[hash], i)
		}
	}
	return m
}

func solidTokens(text string) (tokens []token.Token) {
	for t := range token.Scan(text) {
		if len(tokens) == cap(tokens) {
			tokens = source.Grow(tokens, int(t.End), len(text))
		}
		if t.Kind < token.Space {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func runHash(tokens []token.Token) (hash uint64) {
	for _, t := range tokens[:minRun] {
		hash = hash*1_000_003 + t.Hash
	}
	return hash
}

// Match returns the shared runs in the query's order, with no token in two of
// them, and the share of both texts' tokens that they hold.
func (m *Matcher) Match(source string) (shared []Overlap, similarity float64) {
	tokens, taken, matched := solidTokens(source), make([]bool, len(m.tokens)), 0
	shared = []Overlap{}
	for i := 0; i+minRun <= len(tokens); i++ {
		start, length := 0, 0
		for _, at := range m.runs[runHash(tokens[i:])] {
			n := 0
			for at+n < len(m.tokens) && i+n < len(tokens) && !taken[at+n] && m.tokens[at+n].Hash == tokens[i+n].Hash {
				n++
			}
			if n > length {
				start, length = at, n
			}
		}
		if length < minRun {
			continue
		}
		for n := range length {
			taken[start+n] = true
		}
		shared = append(shared, Overlap{Query: token.Cover(m.tokens[start : start+length]), Source: token.Cover(tokens[i : i+length])})
		matched += length
		i += length - 1
	}
	slices.SortFunc(shared, func(a, b Overlap) int { return cmp.Compare(a.Query.Start, b.Query.Start) })
	return shared, 2 * float64(matched) / float64(max(1, len(tokens)+len(m.tokens)))
}
