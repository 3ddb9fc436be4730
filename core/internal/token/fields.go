package token

import "whowrote/core/source"

// Fields appends the tokens of Bestgen's system to dst: the runs of characters
// between white space. With indentation, each line first gives an Indent token,
// which is empty if the line starts at the margin.
func Fields(dst []Token, text string, indentation bool) []Token {
	run := func(i int, kind Kind, holds func(Kind) bool) int {
		start := i
		for i < len(text) && holds(kindOf[text[i]]) {
			i++
		}
		if len(dst) == cap(dst) {
			dst = source.Grow(dst, i, len(text))
		}
		dst = append(dst, Token{source.Hash(text[start:i]), Place{int32(start), int32(i)}, kind})
		return i
	}
	for i := 0; i < len(text); i++ {
		if indentation {
			i = run(i, Indent, func(k Kind) bool { return k == Space })
		}
		for i < len(text) && text[i] != '\n' {
			if kindOf[text[i]] == Space {
				i++
			} else {
				i = run(i, Word, func(k Kind) bool { return k < Space })
			}
		}
	}
	return dst
}
