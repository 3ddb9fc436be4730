// Package evidence shows where in a text a score comes from.
package evidence

import (
	"iter"
	"math"
	"strings"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Share is one token's part of an author's lead over a rival.
type Share struct {
	source.Span
	Share    float64 `json:"share"`    // above zero for the author, below for the rival
	Template bool    `json:"template"` // the author repeats its line from file to file
}

// In a text of several times this many bytes, neighbours join, so that the spans stay about this many.
// They join across lines only in a text of half as many lines.
const mostSpans = 1 << 16

// Spread spreads each feature's share evenly over its bytes, and sums those by
// token. The total stays the same. The text must not be empty.
func Spread(text string, features iter.Seq[feature.Share], template Template) []Share {
	changes := make([]float64, len(text)+1)
	for f := range features {
		// An empty indentation counts for the character after it.
		start := min(f.Start, len(text)-1)
		end := max(f.End, start+1)
		changes[start] += f.Value / float64(end-start)
		changes[end] -= f.Value / float64(end-start)
	}
	shares, lines := []Share{}, template.lines()
	shortest, joinsLines := len(text)/mostSpans, strings.Count(text, "\n") > mostSpans/2
	perByte, repeated, mayJoin := 0.0, false, false
	for t := range token.Scan(text) {
		if t.Start == 0 || t.Kind == token.Break { // a break goes with the line that it indents
			start := int(t.Start)
			if t.Kind == token.Break {
				start = int(t.End)
			}
			line, _, _ := strings.Cut(text[start:], "\n")
			repeated, mayJoin = lines.has(uint16(lineKey(line))), mayJoin && joinsLines
		}
		sum := 0.0
		for _, change := range changes[t.Start:t.End] {
			perByte += change
			sum += perByte
		}
		if math.Abs(sum) > 1e-10 { // anything less is left over from rounding
			if last := len(shares) - 1; mayJoin && shares[last].Template == repeated && int(t.Start)-shares[last].Start < shortest {
				shares[last].End, shares[last].Share = int(t.End), shares[last].Share+sum
			} else {
				shares, mayJoin = append(shares, Share{t.Span(), sum, repeated}), true
			}
		}
	}
	return shares
}
