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
	from, removed, n := 0, 0, 0 // t.Text[from:] is still to be kept, and t.Units[:n] have been
	gapStart, gapEnd := 0, -1   // of the white space before the latest signatures
	remove := func(start, end int) {
		if start < end {
			kept, from, removed = append(kept, t.Text[from:start]), end, removed+end-start
			cuts = append(cuts, cut{end - removed, removed})
		}
	}
	signatureEnd := 0
	for _, u := range t.Units {
		start := int(u.Start)
		if u.Role&Signature != 0 {
			if signatureEnd = int(u.End); gapEnd < 0 {
				gapEnd = start
			}
			continue
		}
		if n == 0 || gapEnd >= 0 {
			remove(joint(t.Text, Span{gapStart, max(gapStart, gapEnd)}, Span{signatureEnd, start}))
		}
		gapStart, gapEnd = int(u.End), -1
		u.Start, u.End = u.Start-int32(removed), u.End-int32(removed)
		t.Units[n] = u
		n++
	}
	if gapEnd >= 0 {
		remove(gapStart, len(t.Text))
	}
	t.Text, t.Units = strings.Join(append(kept, t.Text[from:]), ""), t.Units[:n]
	return cuts
}

// joint chooses what to cut so that the gaps before and after a signature become
// one, with the blank lines of the taller and the indentation of the code that follows.
func joint(text string, before, after Span) (start, end int) {
	above, below := text[before.Start:before.End], text[after.Start:after.End]
	lastLine := after.Start + strings.LastIndexByte(below, '\n') + 1
	switch breaks := strings.Count(below, "\n"); {
	case breaks == 0 && (after.Start > 0 && before.Start == 0 || strings.Contains(above, "\n")): // code follows on its line
		if before.Start == 0 {
			return 0, after.End
		}
		return before.End, after.End
	case before.Start == 0:
		return 0, lastLine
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
