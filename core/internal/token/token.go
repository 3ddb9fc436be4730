// Package token cuts text into the tokens of the trained methods. It knows no
// language, and stored models fix its every detail: see feature.Version.
package token

import "whowrote/core/source"

// Kind is the class of a token's characters.
type Kind uint8

// The kinds of token.
const (
	Word   Kind = iota // letters, digits, underscores and anything outside ASCII
	Number             // a word that starts with a digit
	Mark               // one punctuation mark
	Space              // white space within a line
	Break              // white space that holds a line end, with the next line's indentation
	Indent             // a line's leading white space, which may be empty; from Fields only
)

// Token is a piece of a text. Equal pieces have equal hashes.
type Token struct {
	Hash uint64
	Place
	Kind Kind
}

// Place is a span in half the room.
type Place struct{ Start, End int32 }

// Span is the same as a span.
func (p Place) Span() source.Span { return p.Through(p) }

// Through is the span from this place to the end of a later one.
func (p Place) Through(last Place) source.Span {
	return source.Span{Start: int(p.Start), End: int(last.End)}
}

// Cover is the span from the first of the tokens to the last.
func Cover(tokens []Token) source.Span { return tokens[0].Through(tokens[len(tokens)-1].Place) }
