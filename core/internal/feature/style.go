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
	var words []uint32
	var counter hashed.Table
	files := 0
	for _, own := range texts {
		for _, text := range own[:min(len(own), filesPerAuthor)] {
			words = words[:0]
			for t := range token.Scan(source.Body(text)) {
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
	s.hashPrefixes(set, text)
	set.reset(5*len(set.places) + 2*len(set.lines))
	set.addRuns(set.places, set.wordSums, 't', tokenRuns)
	set.addRuns(set.lines, set.lineSums, 'l', lineRuns)
	set.addRuns(set.places, set.shapeSums, 's', shapeRuns)
	if len(text) > 1<<18 { // too much room to keep for the next text
		set.wordSums, set.shapeSums = nil, nil
	}
}

// hashPrefixes finds the tokens and the lines, and hashes every prefix of those and of the tokens' shapes.
func (s Style) hashPrefixes(set *Set, text string) {
	// There is room for the most tokens that there can be. What stays unused costs less than growing would.
	places, words, shapes := Resized(set.places[:0], len(text)), Resized(set.wordSums[:0], len(text)+1), Resized(set.shapeSums[:0], len(text)+1)
	set.lines, set.lineSums = set.lines[:0], append(set.lineSums[:0], 0)
	var word, shape, line uint64
	n, lineStart := 0, int32(0)
	for t := range token.Scan(text) {
		masked := t.Hash
		if t.Kind == token.Break {
			set.addLine(token.Place{Start: lineStart, End: t.Start}, line)
			// Keep the blank lines and the kind of indentation, but not its depth.
			space := text[t.Start:t.End]
			line, lineStart, masked = 0, t.End, source.Hash(space[:min(len(space), strings.LastIndexByte(space, '\n')+2)])
		} else {
			line = line*base + t.Hash
			if mask := masks[t.Kind%8][s.Keywords.holds(hashed.Key(t.Hash))]; mask != 0 {
				masked = mask
			}
		}
		word, shape = word*base+t.Hash, shape*base+masked
		places[n], words[n+1], shapes[n+1] = t.Place, word, shape
		n++
	}
	if end := int32(len(text)); lineStart < end {
		set.addLine(token.Place{Start: lineStart, End: end}, line)
	}
	set.places, set.wordSums, set.shapeSums = places[:n], words[:n+1], shapes[:n+1]
}

func (s *Set) addLine(at token.Place, hash uint64) {
	s.lines, s.lineSums = append(s.lines, at), append(s.lineSums, s.lineSums[len(s.lines)]*base+uint64(hashed.Key(hash)))
}

// masks gives what stands for a token in a shape, by its kind and by whether it is a keyword. Zero keeps the token.
var masks = [8][2]uint64{token.Word: {1, 0}, token.Number: {2, 2}}

// addRuns adds every run of units of each size. A run's hash is the difference
// of two prefixes' hashes (Rabin-Karp), so a long run costs no more than a short one.
func (s *Set) addRuns(units []token.Place, sums []uint64, family byte, sizes []int) {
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
