package source

import (
	"sort"
	"strings"
)

// Cuts are the stretches that were taken out of a text, in order.
type Cuts []cut

// cut stands at an offset of the shortened text. It and those before it took out so many bytes.
type cut struct{ at, bytes int }

// Unsign takes the signatures out of the text and its units, and any blank lines at its start.
// What is left is the same whether or not a signature was typed in.
func (t *Text) Unsign() (cuts Cuts) {
	var kept []string
	from, removed, n := 0, 0, 0              // t.Text[from:] is still to be kept, and t.Units[:n] have been
	for i, last := 0, 0; i < len(t.Units); { // the last unit that was kept ended at last
		before, after := Span{last, last}, Span{last, len(t.Text)}
		for first := i; i < len(t.Units) && t.Units[i].Role&Signature != 0; i++ {
			if i > first && last > 0 && strings.Count(t.Text[after.Start:t.Units[i].Start], "\n") > strings.Count(t.Text[last:before.End], "\n") {
				break // the tallest gap stays, also if it is between two signatures
			}
			before.End, after.Start = int(t.Units[first].Start), int(t.Units[i].End)
		}
		start, end := last, len(t.Text)
		if i < len(t.Units) {
			after.End = int(t.Units[i].Start)
			start, end = joint(t.Text, before, after)
		}
		if start < end {
			kept, from, removed = append(kept, t.Text[from:start]), end, removed+end-start
			cuts = append(cuts, cut{end - removed, removed})
		}
		// Code that followed a signature on its line may now start that line.
		if i < len(t.Units) && (n == 0 || strings.Contains(t.Text[before.Start:before.End], "\n")) {
			t.Units[i].StartsLine = true
		}
		for last = after.Start; i < len(t.Units) && t.Units[i].Role&Signature == 0; i, n = i+1, n+1 {
			if last = int(t.Units[i].End); removed > 0 {
				t.Units[n] = t.Units[i]
				t.Units[n].Start -= int32(removed)
				t.Units[n].End -= int32(removed)
			}
		}
	}
	t.Text, t.Units = strings.Join(append(kept, t.Text[from:]), ""), t.Units[:n]
	return cuts
}

// joint chooses what to cut so that the gaps before and after a signature become
// one, with the blank lines of the taller and the indentation of the code that follows.
func joint(text string, before, after Span) (start, end int) {
	above, below := text[before.Start:before.End], text[after.Start:after.End]
	lastLine, breaks := after.Start+strings.LastIndexByte(below, '\n')+1, strings.Count(below, "\n")
	switch {
	case breaks == 0 && before.Start == 0 && after.Start > 0: // code follows it on the first line
		return 0, after.End
	case before.Start == 0:
		return 0, lastLine
	case breaks == 0 && strings.Contains(above, "\n"): // code follows it on a later line
		return before.End, after.End
	case strings.Count(above, "\n") > breaks:
		return before.Start + strings.LastIndexByte(above, '\n') + 1, lastLine
	}
	return before.Start, after.Start
}

// Restore returns where a span of the shortened text stood before. It ends at the first cut inside it.
func (c Cuts) Restore(s Span) Span {
	next := sort.Search(len(c), func(i int) bool { return c[i].at > s.Start })
	if next < len(c) {
		s.End = min(s.End, c[next].at)
	}
	if next > 0 {
		s.Start, s.End = s.Start+c[next-1].bytes, s.End+c[next-1].bytes
	}
	return s
}
