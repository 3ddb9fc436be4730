// Package source reads a text once, for everything that must know code from
// comments. Call [Read], which cuts the text into units and marks its comments,
// strings, signatures and preamble. [Starter] then marks the code that was handed out.
//
// There is no parser. What differs between languages is the table in languages.go.
package source

import (
	"iter"
	"slices"
)

// Kind is what a unit is made of.
type Kind uint8

// The kinds of unit.
const (
	Word    Kind = iota // letters, digits, underscores and anything outside ASCII
	Number              // a word that starts with a digit
	Mark                // a punctuation mark, or an operator of several
	String              // a whole literal, with its quotes
	Comment             // a whole comment with its markers, or a docstring
)

// Role holds the reasons why a unit may not be its author's own writing.
type Role uint8

// The roles. A unit may have several.
const (
	Signature Role = 1 << iota // may say who wrote the text, which anyone can type
	Preamble                   // an import, a directive or a type alias
	Given                      // starter code
	Carried                    // taken over from the author's earlier work
	Shared                     // also in somebody else's work
)

// Unit is a word, a number, a mark, a string or a comment. Only white space lies between units.
type Unit struct {
	Key        uint32 // equal units have equal keys: see KeyOf
	Start, End int32
	Kind       Kind
	Role       Role
	StartsLine bool
}

// Span is where the unit stands in its text.
func (u Unit) Span() Span { return Span{int(u.Start), int(u.End)} }

// Cover is the span from the first of the units to the last.
func Cover(units []Unit) Span { return Span{int(units[0].Start), int(units[len(units)-1].End)} }

// Text is a text that has been read.
type Text struct {
	Text     string // cleaned
	Language *Language
	Units    []Unit
	isNamed  bool // its language is no guess
}

// Read cleans a text and reads it in the language that the file's name gives.
// Without a telling name, as for pasted text, it guesses the language.
func Read(name, text string) *Text {
	t := &Text{}
	t.Read(name, text)
	return t
}

// Read is like the function Read, but reuses the memory of t's units.
func (t *Text) Read(name, text string) {
	t.Text = Clean(text)
	t.Language = Named(name)
	t.isNamed = t.Language != nil
	if !t.isNamed {
		t.Language = guess(t.Text)
	}
	const usualUnitBytes = 3
	t.Units = lex(slices.Grow(t.Units[:0], len(t.Text)/usualUnitBytes), t.Text, t.Language, confinement{})
	t.markPreamble()
	t.markSignatures()
}

// Of returns a unit's text.
func (t *Text) Of(u Unit) string { return t.Text[u.Start:u.End] }

// Gap returns the white space before the ith unit.
func (t *Text) Gap(i int) string {
	if i == 0 {
		return t.Text[:t.Units[0].Start]
	}
	return t.Text[t.Units[i-1].End:t.Units[i].Start]
}

// Lines yields the units line by line. A string or comment that spans lines stays on its first.
func (t *Text) Lines() iter.Seq[[]Unit] {
	return func(yield func([]Unit) bool) {
		first := 0
		for end := 1; end <= len(t.Units); end++ {
			if end == len(t.Units) || t.Units[end].StartsLine {
				if !yield(t.Units[first:end]) {
					return
				}
				first = end
			}
		}
	}
}

// Assign gives units a role, beside those that they have.
func Assign(units []Unit, role Role) {
	for i := range units {
		units[i].Role |= role
	}
}

// Spans lists the stretches of units that have one of these roles. It is never nil.
func (t *Text) Spans(roles Role) []Span {
	spans := []Span{}
	for i, u := range t.Units {
		switch {
		case u.Role&roles == 0:
		case i > 0 && t.Units[i-1].Role&roles != 0:
			spans[len(spans)-1].End = int(u.End)
		default:
			spans = append(spans, u.Span())
		}
	}
	return spans
}
