package feature

import (
	"whowrote/core/internal/hashed"
	"whowrote/core/internal/token"
)

// Grams are the features of Bestgen's system: n-grams and skip-grams of
// white-space-separated tokens.
type Grams struct {
	Indentation bool `json:"indentation"` // a line's indentation is a token
	MaxN        int  `json:"maxN"`        // the longest n-gram, from 1 to 4
	Skip        bool `json:"skip"`        // skip-grams no longer than MaxN count too
	MaxLength   int  `json:"maxLength"`   // the most bytes in a feature's tokens, not counting skipped ones
}

// Pattern is a kind of n-gram or skip-gram.
type Pattern struct {
	Name    string
	Offsets []int // of the tokens that are not skipped
}

// Patterns lists the n-grams and then the skip-grams.
var Patterns = [...]Pattern{
	{"a", []int{0}},
	{"a b", []int{0, 1}},
	{"a b c", []int{0, 1, 2}},
	{"a b c d", []int{0, 1, 2, 3}},
	{"a ? c", []int{0, 2}},
	{"a ? c d", []int{0, 2, 3}},
	{"a b ? d", []int{0, 1, 3}},
	{"a ? ? d", []int{0, 3}},
}

// Width is the number of tokens that the pattern reaches over.
func (p Pattern) Width() int { return p.Offsets[len(p.Offsets)-1] + 1 }

// GramWidth is the width of the pattern that gave a key. The key's lowest bits
// hold it, because the frequency thresholds depend on it.
func GramWidth(key uint32) int { return int(key&3) + 1 }

// Key returns the key of Patterns[pattern] at the start of tokens, if that is a feature.
func (g Grams) Key(tokens []token.Token, pattern int) (key uint32, ok bool) {
	p := &Patterns[pattern]
	width := p.Width()
	if width > min(g.MaxN, len(tokens)) || width > len(p.Offsets) && !g.Skip {
		return 0, false
	}
	hash, length := uint64(pattern+1), 0
	for _, offset := range p.Offsets {
		t := &tokens[offset]
		hash = hash*base + t.Hash
		length += int(t.End - t.Start)
	}
	// Empty indentations alone are in any text at all, code or not.
	return hashed.Key(hash)&^3 | uint32(width-1), length > 0 && length <= g.MaxLength
}

// Extract implements Extractor.
func (g Grams) Extract(set *Set, text string) {
	set.tokens = token.Fields(set.tokens[:0], text, g.Indentation)
	set.places = Resized(set.places[:0], len(set.tokens))
	for i, t := range set.tokens {
		set.places[i] = t.Place
	}
	set.reset(len(Patterns) * len(set.tokens))
	for pattern, p := range Patterns {
		keys := set.addSeries(set.places, p.Width())
		for i := range keys {
			key, ok := g.Key(set.tokens[i:], pattern)
			if !ok {
				key, set.nones = None, set.nones+1
			}
			keys[i] = key
		}
	}
}
