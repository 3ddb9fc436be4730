package privacy

import (
	"slices"
	"strings"

	"whowrote/core/source"
)

// Edit replaces a span of a text.
type Edit struct {
	source.Span
	With string
}

// Edits are in order and do not overlap.
type Edits []Edit

// tidy orders edits, lets the first of overlapping ones cover both, and joins the parts of one name.
func (edits Edits) tidy(text string) (tidy Edits) {
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	for _, e := range edits {
		if n := len(tidy); n > 0 {
			last := &tidy[n-1]
			if e.Start < last.End || e.With == hiddenName && last.With == hiddenName && strings.Contains(" _-.", text[last.End:e.Start]) {
				last.End = max(last.End, e.End)
				continue
			}
		}
		tidy = append(tidy, e)
	}
	return tidy
}

// Apply returns the edited text.
func (edits Edits) Apply(text string) string {
	var result strings.Builder
	from := 0
	for _, e := range edits {
		result.WriteString(text[from:e.Start] + e.With)
		from = e.End
	}
	return result.String() + text[from:]
}

// Move finds a span of the original in the edited text, widened to whole replacements.
func (edits Edits) Move(span source.Span) source.Span {
	moved := span
	for _, e := range edits {
		if e.Start >= span.End {
			break
		}
		growth := len(e.With) - (e.End - e.Start)
		if e.End <= span.Start {
			moved.Start += growth
		} else if e.Start < span.Start {
			moved.Start -= span.Start - e.Start
		}
		moved.End += growth + max(0, e.End-span.End)
	}
	return moved
}
