package evidence

import (
	"strings"

	"whowrote/core/source"
)

// A run of an author's repeated lines with this many units is pasted, such as
// a helper function. Shorter ones, such as the head of a loop, are typed by habit.
const pastedUnits = 64

var constKey, constexprKey = source.KeyOf("const"), source.KeyOf("constexpr")

// Typed appends to dst the stretches of a text that are no comment, signature
// or preamble, each with the white space before it. Anyone can paste those.
func Typed(dst []source.Span, t *source.Text) []source.Span {
	for i := range t.Units {
		// Constants at the margin travel with a preamble.
		if u := &t.Units[i]; (u.Key == constKey || u.Key == constexprKey) && t.Language.Family == "C" && (u.Start == 0 || t.Text[u.Start-1] == '\n') {
			end := i + 1
			for end < len(t.Units) && !t.Units[end].StartsLine {
				end++
			}
			source.Assign(t.Units[i:end], source.Preamble)
		}
	}
	return unpasteable(dst, t)
}

// OwnCode takes the long runs of an author's template out of a text's typed spans,
// and gives them the role Carried. It also counts the units in lines that are
// neither the template's nor commonplace.
func OwnCode(t *source.Text, typed []source.Span, template Template, commonplace *Lines) (own []source.Span, units int) {
	first, next, repeated := 0, 0, 0 // the current run is t.Units[first:next], with this many units of code
	pasted, templates := false, template.lines()
	endRun := func() {
		if repeated >= pastedUnits {
			pasted = true
			source.Assign(t.Units[first:next], source.Carried)
		}
	}
	for line := range t.Lines() {
		solid := 0
		for i := range line {
			if !isPasteable(&line[i]) {
				solid++
			}
		}
		if solid > 0 {
			written, _, _ := strings.Cut(t.Text[strings.LastIndexByte(t.Text[:line[0].Start], '\n')+1:], "\n")
			if key := uint16(lineKey(written)); templates.has(key) {
				repeated += solid
			} else {
				endRun()
				first, repeated = next+len(line), 0
				if !commonplace.has(key) {
					units += solid
				}
			}
		}
		next += len(line)
	}
	if endRun(); pasted {
		return unpasteable(nil, t), units
	}
	return typed, units
}

func unpasteable(dst []source.Span, t *source.Text) []source.Span {
	start := int32(0) // of the stretch
	for i := range t.Units {
		if u := &t.Units[i]; isPasteable(u) {
			if i > 0 && start < t.Units[i-1].End {
				dst = append(dst, source.Span{Start: int(start), End: int(t.Units[i-1].End)})
			}
			start = u.End
		}
	}
	return append(dst, source.Span{Start: int(start), End: len(t.Text)})
}

func isPasteable(u *source.Unit) bool { return u.Kind == source.Comment || u.Role != 0 }
