package privacy

import (
	"bytes"
	"strings"

	"whowrote/core/source"
)

// hit is a place where a form stands, which may yet be an ordinary word.
type hit struct {
	source.Span
	*form
	word    string // its letters, as written
	setting setting
	isFull  bool // a whole name or id in several pieces of prose, which is no word
}

// find lists the hits in a text, in no order.
func (f *forms) find(text string, isProse func(at int) bool) (hits []hit) {
	if len(f.nodes) == 1 {
		return nil
	}
	for _, s := range spellingsOf(text) {
		t := s.fold(text)
		for first, start := range t.pieces {
			found := func(last int, form *form) {
				if h, fits := t.hitOf(first, last, form, isProse(start.Start)); fits {
					hits = append(hits, h)
				}
			}
			f.walk(t, first, 0, found)
			f.inside(t.of(start), func(form *form) { found(first, form) })
		}
	}
	return hits
}

// hitOf takes some pieces for a form. They fit it if they are one word, or if it is whole and they stand in prose or in one identifier.
func (f *folded) hitOf(first, last int, form *form, isProse bool) (h hit, fits bool) {
	start, end := f.pieces[first], f.pieces[last]
	h = hit{source.Span{Start: start.Start, End: end.End}, form, string(f.letters[start.from:end.to]), f.settingOf(first, last, isProse), false}
	isCapitalised := last == first+1 && end.shape == upper && h.setting == capitalised
	isWhole := form.strength == whole && (len(h.word) >= leastWhole || isCapitalised) || form.strength > faint && end.shape == digit
	h.isFull = isWhole && isProse && last > first
	written := f.text[h.Start:h.End]
	return h, h.isFull || !strings.ContainsAny(written, spacers) && (isWhole || !strings.Contains(written, "_"))
}

// spacers may stand between the pieces of a name, as may an underscore or an apostrophe.
const spacers = " \t-.,+/"

// walk goes on from a node with the ith piece and those that follow, and visits each form that ends with one.
func (f *forms) walk(t *folded, i int, from int32, visit func(last int, form *form)) {
	letters := t.of(t.pieces[i])
	if unreadable := bytes.Count(letters, []byte{unread}); unreadable > min(len(letters)/2, 4) {
		return // anything would match
	}
	f.follow(from, 0, letters, func(at int32) {
		if form := f.nodes[at].form; form != nil {
			visit(i, form)
		}
		if at != 0 && i+1 < len(t.pieces) && t.joins(i+1) {
			f.walk(t, i+1, at, visit)
		}
	})
}

// follow visits the nodes to which letters lead, after up to skip others. There are several if some could not be read.
func (f *forms) follow(at int32, skip int, letters []byte, visit func(at int32)) {
	const mostUnread = 3 // letters for a run of bytes, as for the öß of Größe
	for next := f.nodes[at].child; skip > 0 && next != 0; next = f.nodes[next].sibling {
		f.follow(next, skip-1, letters, visit)
	}
	for i, letter := range letters {
		if letter == unread {
			f.follow(at, mostUnread, letters[i+1:], visit)
			return
		}
		if at = f.step(at, letter); at == 0 {
			return
		}
	}
	visit(at)
}

// joins says whether the ith piece may go on with a name or an id, as in O'Brien or 2023-0686, but not in a list of numbers.
func (f *folded) joins(i int) bool {
	const mostGap = 3
	gap := f.gap(i)
	if f.pieces[i].shape == digit && f.pieces[i-1].shape == digit {
		return len(gap) == 1 && strings.Contains(" _-./", gap)
	}
	return len(gap) <= mostGap && strings.Trim(gap, spacers+"_'’") == ""
}

// inside visits the long parts at either end of a word, as in nadiasum or bypetrova.
func (f *forms) inside(word []byte, visit func(*form)) {
	for cut := 1; cut < len(word) && len(word) > leastInside && len(word) < mostName; cut++ {
		for _, end := range [][]byte{word[:cut], word[cut:]} {
			if len(end) >= leastInside && bytes.IndexByte(end, unread) < 0 {
				f.follow(0, 0, end, func(at int32) {
					if form := f.nodes[at].form; form != nil && form.strength >= part {
						visit(form)
					}
				})
			}
		}
	}
}
