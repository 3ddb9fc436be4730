// Package spacing reads the white space between a text's lines, for all that measures or describes layout.
package spacing

import (
	"strings"

	"whowrote/core/source"
)

// Break is the white space from the last unit of a line to the first of the next.
type Break struct {
	Trailing    string // at the end of the line above
	Blank       string // the blank lines, each with its line feed
	Indentation string
}

// Before reads the break before the ith unit, which starts a line.
func Before(t *source.Text, i int) Break {
	gap := t.Gap(i)
	first, last := strings.IndexByte(gap, '\n'), strings.LastIndexByte(gap, '\n')
	return Break{gap[:max(0, first)], gap[first+1 : last+1], gap[last+1:]}
}

// BlankLines counts the blank lines.
func (b Break) BlankLines() int { return strings.Count(b.Blank, "\n") }

// Indent is what an indentation is made of.
type Indent uint8

// The kinds of indentation.
const (
	None Indent = iota
	Tabs
	Spaces
	Mixed
)

// Indent says what the indentation is made of.
func (b Break) Indent() (kind Indent) {
	if strings.Contains(b.Indentation, "\t") {
		kind |= Tabs
	}
	if strings.Contains(b.Indentation, " ") {
		kind |= Spaces
	}
	return kind
}

// Width is an indentation's columns, with four to a tab.
func Width(indentation string) int { return len(indentation) + 3*strings.Count(indentation, "\t") }
