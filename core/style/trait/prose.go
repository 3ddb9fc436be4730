package trait

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"whowrote/core/source"
)

// The choices of Finish.
const (
	commentAtBreak = iota
	commentMarker
	commentPlace
	commentLength
	commentOpening
	commentClosing
	stringQuote
)

// The choices of Wording.
const (
	proseMarker = iota + 1
	commentInitial
	commentFinal
	commentAlphabet
	commentWordCount
	stringInitial
	stringFinal
	commentFirstPieces
	stringFirstPieces
	smallWord
	firstWordEnding
	wordCase // and the next, for a word that follows one in small letters
)

// The choices of Punctuation.
const (
	ruleMark = iota + 1
	ruleLength
	aroundRule
	aroundMark
	anyMark
)

// addProse counts how comments and strings are written. Formatters wrap long
// ones, so those in a row count as one.
func (s *Set) addProse() {
	units := s.text.Units
	for i := 0; i < len(units); {
		u, end := units[i], i+1
		if u.Kind >= source.String && isOwn(u) {
			for end < len(units) && units[end].Kind == u.Kind && isOwn(units[end]) && (u.Kind == source.Comment || s.text.Language.Braces) {
				end++
			}
			if u.Kind == source.Comment {
				s.addComments(i, end)
			} else if u.Role == 0 {
				s.addStrings(i, end)
			}
		}
		i = end
	}
}

const commentMarkers = "/*#%-;\"' \t\n"

func (s *Set) addComments(first, end int) {
	p := prose{words: CommentWords, marks: CommentMarks}
	var opening, closing string
	for i := first; i < end; i++ {
		s.cover(i, i)
		text := s.text.Of(s.text.Units[i])
		marker := source.Hash(text[:min(len(text), 1+int(bit(text[0] == '/')))])
		body := strings.Trim(text, commentMarkers)
		s.chose(Finish, commentMarker, marker)
		s.chose(Finish, commentPlace, bit(s.text.Units[i].StartsLine))
		s.chose(Finish, commentLength, magnitude(len(body)/8))
		if body == "" {
			s.has(Lines, mix(1, source.Hash(text)))
			continue
		}
		before, after, _ := strings.Cut(text, body)
		s.has(Lines, mix(1, source.Hash(before)))
		s.has(Lines, mix(2, source.Hash(after)))
		s.chose(Finish, mix(commentOpening, marker), source.Hash(before[:min(len(before), 5)]))
		if after != "" {
			s.chose(Finish, mix(commentClosing, marker), source.Hash(after[max(0, len(after)-4):]))
		}
		if closing = body; opening == "" {
			opening = body
			s.chose(Wording, proseMarker, marker*bit(text[0] == '/' || text[0] == '#'))
		}
		s.scan(&p, body, "/*#")
	}
	if opening != "" {
		s.cover(first, end-1)
		s.chose(Wording, commentInitial, classOf(opening[0]))
		s.chose(Wording, commentFinal, classOf(closing[len(closing)-1]))
		s.chose(Wording, commentAlphabet, bit(!p.small)+2*bit(p.foreign))
		s.chose(Wording, commentWordCount, magnitude(p.count))
		s.chose(Wording, commentFirstPieces, p.opening)
		s.has(CommentMarks, p.opening)
		s.has(CommentMarks, mix(p.recent[0], p.recent[1]))
	}
}

func (s *Set) addStrings(first, end int) {
	var text string
	for i := first; i < end; i++ {
		s.cover(i, i)
		literal := s.text.Of(s.text.Units[i])
		s.chose(Finish, mix(stringQuote, bit(len(literal) <= 4)), uint64(literal[0]))
		if len(text) < longestJoined {
			text += unquoted(literal)
		}
	}
	s.cover(first, end-1)
	p := prose{words: StringWords, marks: StringMarks}
	s.scan(&p, text, `"'`)
	s.has(StringMarks, mix(p.recent[0], p.recent[1]))
	if p.count > 1 {
		s.chose(Wording, stringInitial, classOf(text[0]))
		s.chose(Wording, stringFinal, p.recent[0])
		s.chose(Wording, stringFirstPieces, p.opening)
	}
}

// longestJoined bounds the work of joining strings in a row.
const longestJoined = 1 << 10

func unquoted(literal string) string { return strings.Trim(literal, "\"'`") }

// prose is the state of a scan over a comment or string. Its pieces are marks, and the casings of words.
type prose struct {
	words, marks   Family
	opening        uint64    // the first two pieces
	recent         [2]uint64 // the newest first
	pieces, count  int       // count is of words
	small, foreign bool      // it has a small letter; a letter outside ASCII
}

// A mark that is repeated this often draws a line.
const leastRule = 3

// scan counts a text's words and marks, and its pieces in runs of three. The ignored marks count only in a rule.
func (s *Set) scan(p *prose, text, ignored string) {
	for start, end := 0, 0; start < len(text); start = end {
		if end = start + 1; text[start] <= ' ' {
			continue
		}
		c, width := utf8.DecodeRuneInString(text[start:])
		piece := uint64(c)
		switch end = wordEnd(text, start); {
		case end > start:
			piece = s.addWord(p, text[start:end])
		case (c == '\\' || c == '%') && p.words == StringWords && start+1 < len(text) && isAlphanumeric(text[start+1]):
			piece, end = piece<<8|uint64(text[start+1]), start+2
		default:
			times := 0
			for ; strings.HasPrefix(text[end:], text[start:start+width]); end += width {
				times++
			}
			if times < leastRule && strings.ContainsRune(ignored, c) {
				continue
			}
			s.addMark(p, c, times, mix(p.neighbour(text, start-1), p.neighbour(text, end)))
			piece = mix(piece, uint64(min(times, leastRule)))
		}
		s.has(p.marks, mix(mix(p.recent[1], p.recent[0]), piece))
		p.recent = [2]uint64{piece, p.recent[0]}
		if p.pieces++; p.pieces <= 2 {
			p.opening = mix(p.opening, piece)
		}
	}
}

func isAlphanumeric(c byte) bool { return c < utf8.RuneSelf && isWordByte(c) }

// wordEnd is where the word ends that starts at i, if any does.
func wordEnd(text string, i int) int {
	for i < len(text) {
		if isAlphanumeric(text[i]) {
			i++
		} else if c, width := utf8.DecodeRuneInString(text[i:]); unicode.IsLetter(c) {
			i += width
		} else {
			break
		}
	}
	return i
}

// addWord counts a word, and returns its casing.
func (s *Set) addWord(p *prose, word string) uint64 {
	const longestSmall = 3 // articles, prepositions and the like
	hash, style := uint64(source.HashSeed), casing(word)
	for i := range len(word) {
		hash, p.foreign = (hash^uint64(word[i]|0x20))*source.HashPrime, p.foreign || word[i] >= utf8.RuneSelf
	}
	// Words with capitals or digits in a comment may be people's names and numbers.
	if style == 'a' || p.words == StringWords {
		if s.has(p.words, hash); len(word) <= longestSmall {
			s.chose(Wording, mix(smallWord, uint64(p.words)), hash)
		}
	}
	switch last := len(word) - 1; {
	case len(word) <= longestSmall:
	case p.count == 0: // its ending tells "Sort" from "Sorts" and "Sorting"
		s.chose(Wording, mix(firstWordEnding, uint64(p.words)), uint64(word[last-1]|0x20)<<8|uint64(word[last]|0x20))
	default:
		s.chose(Wording, mix(wordCase+bit(p.recent[0] == 'a'), uint64(p.words)), style)
	}
	p.count, p.small = p.count+1, p.small || style&0xff == 'a'
	return style
}

// addMark counts a mark that stands so many times in a row, between these neighbours.
func (s *Set) addMark(p *prose, c rune, times int, neighbours uint64) {
	const symbols = 0x2000 // from here on, arrows, emoji and the like
	mark := uint64(min(c, symbols))
	if c >= symbols || times >= leastRule {
		s.has(p.marks, mix(uint64(c), uint64(times)))
	}
	if times >= leastRule {
		s.chose(Punctuation, ruleMark, mark)
		s.chose(Punctuation, ruleLength, magnitude(times))
		s.chose(Punctuation, aroundRule, neighbours)
		return
	}
	s.chose(Punctuation, mix(aroundMark, mark), neighbours)
	s.chose(Punctuation, mix(anyMark, uint64(p.marks)), mark)
}

// neighbour tells a space at i from anything else, and both from a string's end. A comment's line ends wherever it is wrapped.
func (p *prose) neighbour(text string, i int) uint64 {
	if i < 0 || i >= len(text) {
		return 2 * bit(p.words == StringWords)
	}
	return bit(text[i] > ' ')
}
