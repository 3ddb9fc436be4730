package feature

import (
	"slices"
	"strings"

	"whowrote/core/internal/hashed"
	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Style are the features of the prototype method: runs of tokens, of whole
// lines, and of shapes, which are tokens with names, numbers and the depth of
// indentation masked.
type Style struct {
	// Keywords are the words that a shape keeps.
	Keywords *Vocabulary
}

// LearnStyle takes as keywords the words that many authors' code holds, which
// serves for any language. texts has each author's files.
func LearnStyle(texts [][]string) Style {
	const (
		filesPerAuthor = 5 // enough to see which words are common
		oneFileIn      = 64
		minFiles       = 3
	)
	var tokens []token.Token
	var words []uint32
	var counter hashed.Table
	files := 0
	for _, own := range texts {
		for _, text := range own[:min(len(own), filesPerAuthor)] {
			tokens, words = token.Scan(tokens[:0], source.Body(text)), words[:0]
			for _, t := range tokens {
				if t.Kind == token.Word {
					words = append(words, hashed.Key(t.Hash))
				}
			}
			counter.Add(words)
			files++
		}
	}
	var keywords []uint32
	for _, count := range counter.Counts {
		if int(count.Texts) >= max(minFiles, files/oneFileIn) {
			keywords = append(keywords, count.Key)
		}
	}
	slices.Sort(keywords)
	return Style{Keywords: NewVocabulary(keywords)}
}

// The sizes of the runs.
var tokenRuns, lineRuns, shapeRuns = []int{1, 2, 4}, []int{1, 2}, []int{3, 6}

// Extract implements Extractor.
func (s Style) Extract(set *Set, text string) {
	set.tokens = token.Scan(set.tokens[:0], text)
	set.reset(6 * len(set.tokens)) // five runs start at a token, and two at a line
	s.hashPrefixes(set, text)
	set.addRuns(set.tokens, set.sums[0], 't', tokenRuns)
	lines := append(set.sums[0][:0], 0)
	for i, line := range set.lines {
		lines = append(lines, lines[i]*base+uint64(hashed.Key(line.Hash)))
	}
	set.addRuns(set.lines, lines, 'l', lineRuns)
	set.addRuns(set.tokens, set.sums[1], 's', shapeRuns)
}

// hashPrefixes finds the lines, and hashes every prefix of the tokens and of their shapes.
func (s Style) hashPrefixes(set *Set, text string) {
	tokens := set.tokens
	set.lines, set.sums[0], set.sums[1] = set.lines[:0], resized(set.sums[0], len(tokens)+1), resized(set.sums[1], len(tokens)+1)
	words, shapes := set.sums[0][1:][:len(tokens)], set.sums[1][1:][:len(tokens)]
	var word, shape uint64
	for start, i := int32(0), 0; i < len(tokens); i++ {
		var line uint64
		for ; i < len(tokens) && tokens[i].Kind != token.Break; i++ {
			t := &tokens[i]
			masked := t.Hash
			if mask := masks[t.Kind%8][s.Keywords.holds(hashed.Key(t.Hash))]; mask != 0 {
				masked = mask
			}
			line, word, shape = line*base+t.Hash, word*base+t.Hash, shape*base+masked
			words[i], shapes[i] = word, shape
		}
		if i == len(tokens) {
			set.lines = append(set.lines, token.Token{Hash: line, Start: start, End: tokens[i-1].End})
			break
		}
		t := &tokens[i]
		set.lines, start = append(set.lines, token.Token{Hash: line, Start: start, End: t.Start}), t.End
		// Keep the blank lines and the kind of indentation, but not its depth.
		space := text[t.Start:t.End]
		word, shape = word*base+t.Hash, shape*base+source.Hash(space[:min(len(space), strings.LastIndexByte(space, '\n')+2)])
		words[i], shapes[i] = word, shape
	}
}

// masks gives what stands for a token in a shape, by its kind and by whether it is a keyword. Zero keeps the token.
var masks = [8][2]uint64{token.Word: {1, 0}, token.Number: {2, 2}}

// addRuns adds every run of units of each size. A run's hash is the difference
// of two prefixes' hashes (Rabin-Karp), so a long run costs no more than a short one.
func (s *Set) addRuns(units []token.Token, sums []uint64, family byte, sizes []int) {
	for _, size := range sizes {
		power, salt := uint64(1), (uint64(family)<<8|uint64(size))*base
		for range size {
			power *= base
		}
		if keys := s.addSeries(units, size); len(keys) > 0 {
			hashRuns(keys, sums, sums[size:], power, salt)
		}
	}
}

// Inlined, the loop would lose its registers to the caller.
//
//go:noinline
func hashRuns(keys []uint32, before, after []uint64, power, salt uint64) {
	before, after = before[:len(keys)], after[:len(keys)]
	for i := range keys {
		keys[i] = hashed.Key(after[i] - before[i]*power + salt)
	}
}
