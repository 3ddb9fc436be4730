// Package feature turns tokens into hashed features that keep their byte spans,
// and keeps the vocabulary of those that a model knows.
package feature

import (
	"iter"
	"math"
	"slices"

	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Version names the way in which text becomes keys. A model is scored only by
// the version that made it, so any change to a token or a hash needs a new one.
const Version = 1

// Extractor finds the features of a cleaned text.
type Extractor interface {
	// Extract replaces the contents of set.
	Extract(set *Set, text string)
}

// None is the key of a run of tokens that is no feature.
const None = math.MaxUint32

// Set holds every occurrence of every feature of one text. Reusing a Set for
// the next text allocates nothing.
type Set struct {
	Keys []uint32 // series after series

	series        []series
	nones         int
	places, lines []token.Place // of the tokens, and of the lines
	// Room for the extractors.
	tokens                        []token.Token
	wordSums, shapeSums, lineSums []uint64
	matches
}

// series is the keys of every run of one width: the ith covers units[i : i+width].
type series struct {
	units []token.Place
	width int
}

func (s series) len() int { return max(0, len(s.units)-s.width+1) }

// reset empties the set and makes room for n occurrences. Growing step by step
// would take several times their memory.
func (s *Set) reset(n int) {
	s.Keys, s.series, s.nones = slices.Grow(s.Keys[:0], n), s.series[:0], 0
}

// addSeries returns the keys of a new series, to be filled in.
func (s *Set) addSeries(units []token.Place, width int) []uint32 {
	start, added := len(s.Keys), series{units, width}
	s.Keys, s.series = Resized(s.Keys, start+added.len()), append(s.series, added)
	return s.Keys[start:]
}

// Resized returns s with n elements, in its own memory if that has room.
func Resized[T any](s []T, n int) []T { return slices.Grow(s, max(0, n-len(s)))[:n] }

// Spans yields each key with its span. Kept, those would take four times the keys' memory.
func (s *Set) Spans() iter.Seq2[uint32, source.Span] {
	return func(yield func(uint32, source.Span) bool) {
		keys := s.Keys
		for _, each := range s.series {
			for i, key := range keys[:each.len()] {
				if !yield(key, each.units[i].Through(each.units[i+each.width-1])) {
					return
				}
			}
			keys = keys[each.len():]
		}
	}
}

// Sample keeps about this share of the features, with all their occurrences but
// without their spans. Which ones depends on the salt alone.
func (s *Set) Sample(share float64, salt uint32) {
	limit, n, keys := uint64(share*(1<<32)), 0, s.Keys
	for _, key := range keys {
		keys[n] = key
		n += int((uint64(key*(salt|1)) - limit) >> 63)
	}
	s.Keys, s.series = keys[:n], s.series[:0]
}

// base makes a polynomial of a run of token hashes.
const base = 0x9E3779B97F4A7C15
