package source

import (
	"slices"
	"strings"

	"whowrote/core/internal/hashed"
)

// KeyOf is the key of a unit with this text.
func KeyOf(text string) uint32 { return hashed.Key(Hash(text)) }

const space = Comment + 1 // the kind of a byte between units

var kindOf = func() (kinds [256]Kind) {
	for b := range kinds {
		switch {
		case b == ' ' || b >= '\t' && b <= '\r':
			kinds[b] = space
		case b >= '0' && b <= '9':
			kinds[b] = Number
		case b == '_' || b >= 0x80 || b|0x20 >= 'a' && b|0x20 <= 'z':
			kinds[b] = Word
		default:
			kinds[b] = Mark
		}
	}
	return kinds
}()

const inWord, inOperator = 1, 2

// joins tells whether a unit that starts with one byte may go on with another: if their flags meet.
// One loop thus serves words and marks, where a branch between them would be a coin toss.
var joins = func() (flags [256]uint8) {
	for b, kind := range kindOf {
		if kind <= Number {
			flags[b] = inWord
		}
	}
	for _, b := range "=!<>+-*/%&|^:" {
		flags[b] = inOperator
	}
	return flags
}()

// confinement bounds the harm of a form that the table does not know. A delimiter that is once left open is
// confined: from then on its units end with their line at the latest. If it is a quote, an earlier one
// may have been misread and have swapped code and strings since, so the text is read again.
type confinement struct {
	delimiters []*delimiter
	lineEnd    int // kept, so that a long line is searched once
}

func (c *confinement) measure(d *delimiter, before, rest string) int {
	if c.lineEnd <= len(before) {
		c.lineEnd = len(before) + lineLength(rest)
	}
	line := rest[:max(c.lineEnd-len(before), len(d.open))]
	if length := d.measure(before, line, scope{}); length != leftOpen {
		return length
	}
	return len(line)
}

// lex cuts a text into units, in the memory of dst.
func lex(dst []Unit, text string, written *Language, confined confinement) []Unit {
	dst = dst[:0]
	host, language := written, written
	if language.host != nil && strings.Contains(text, "<?") {
		host, language = language.host, language.host
	}
	startsLine, leave := true, "" // leave ends a language that is embedded in the host
	for i := 0; i < len(text); {
		c, start := text[i], i
		kind := kindOf[c]
		if kind == space {
			startsLine = startsLine || c == '\n'
			i++
			continue
		}
		if leave != "" && hasPrefixFold(text[i:], leave) {
			language, leave = host, ""
		} else if c == '<' && language.embeds != nil {
			language, leave = language.enter(text[i:])
		}
		length := 0
		if language.opens[c] {
			var d *delimiter
			d, length = language.delimited(text[:i], text[i:], scope{language: language}, &confined)
			if length == leftOpen {
				confined.delimiters = append(confined.delimiters, d)
				if d.kind == String {
					return lex(dst, text, written, confinement{delimiters: confined.delimiters})
				}
				continue
			}
			if length > 0 {
				kind = d.kind
			}
		}
		hash := (HashSeed ^ uint64(c)) * HashPrime
		for i++; i < len(text) && joins[c]&joins[text[i]] != 0 && length == 0; i++ {
			if kind == Mark {
				length = operatorLength(text[start:])
				break
			}
			hash = (hash ^ uint64(text[i])) * HashPrime
		}
		if length > 0 {
			i = start + length
			hash = Hash(text[start:i])
		}
		if len(dst) == cap(dst) {
			dst = Grow(dst, i, len(text))
		}
		dst = append(dst, Unit{Key: hashed.Key(hash), Start: int32(start), End: int32(i), Kind: kind, StartsLine: startsLine})
		startsLine = false
		if i < len(text) { // a single space, without a branch, which would be a coin toss
			i += int(hashed.Less(uint32(text[i]^' '), 1))
		}
	}
	return dst
}

// Grow makes room for the pieces that the rest of a text of size bytes is likely to
// hold, given those up to a place. Growing by append would take several times their memory.
func Grow[T any](pieces []T, place, size int) []T {
	likely := 1.1 * float64(len(pieces)) * float64(size-place) / float64(place+1)
	return slices.Grow(pieces, 16+min(int(likely), 16*len(pieces))) // a few pieces tell little
}

// operatorLength measures the operator that starts rest, two marks or more. Any other mark stands alone.
func operatorLength(rest string) int {
	switch rest[:min(3, len(rest))] {
	case "===", "!==", "<<=", ">>=":
		return 3
	}
	switch rest[:2] {
	case "==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "&&", "||", "<<", ">>", "->", "::", "=>", ":=", "//":
		return 2
	}
	return 1
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
