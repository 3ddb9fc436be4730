package token

import (
	"iter"

	"whowrote/core/source"
)

var kindOf = func() (kinds [256]Kind) {
	for b := range kinds {
		switch {
		case b == '\n':
			kinds[b] = Break
		case b == ' ' || b == '\t':
			kinds[b] = Space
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

// A byte joins the token before it if the two have one of the first flags in common.
const (
	inWord = 1 << iota
	inSpace
	lineEnd
)

var flagsOf = func() (flags [256]uint8) {
	for b, kind := range kindOf {
		flags[b] = [...]uint8{Word: inWord, Number: inWord, Mark: 0, Space: inSpace, Break: inSpace | lineEnd}[kind]
	}
	return flags
}()

// Scan yields the words, single punctuation marks and white-space runs of a
// cleaned text. Together they cover every byte.
func Scan(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		// One loop serves every kind, since a branch on the kind would be a coin toss.
		for i := 0; i < len(text); {
			start, first := i, text[i]
			h, flags, later := (source.HashSeed^uint64(first))*source.HashPrime, flagsOf[first], uint8(0)
			for i++; i < len(text) && flagsOf[text[i]]&flags != 0; i++ {
				h, later = (h^uint64(text[i]))*source.HashPrime, later|flagsOf[text[i]]
			}
			if !yield(Token{h, Place{int32(start), int32(i)}, kindOf[first] + Kind(later&^flags/lineEnd)}) {
				return
			}
		}
	}
}
