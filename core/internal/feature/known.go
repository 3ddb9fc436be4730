package feature

import (
	"slices"
	"sort"

	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Known is the features of a set that a vocabulary has.
type Known struct {
	IDs []uint32 // each once
	// Within is how many of them, the first, occur wholly within a span that was asked for.
	Within   int
	Coverage float64 // the share of all the set's occurrences that they make up

	spans []source.Span
}

// matches is the room to find those in.
type matches struct {
	once, spare []uint32
	marks       []byte // by id, and all zero between calls
	stretches   []stretch
}

// stretch is some keys in a row.
type stretch struct{ start, end int }

// Known looks a set up, and puts ids in place of its keys. The spans must rise and not overlap.
// The result lasts until the set's next use.
func (v *Vocabulary) Known(set *Set, spans []source.Span) Known {
	set.marks = Resized(set.marks, v.Len()+1)
	hits := v.Replace(set.Keys)

	d := set.within(Resized(set.once, min(hits, v.Len())+1), spans)
	within, end := d.n, 0
	for _, s := range set.stretches {
		d.add(set.Keys[end:s.start])
		end = s.end
	}
	d.add(set.Keys[end:])
	set.once = d.done()
	return Known{set.once, within, float64(hits) / float64(max(1, len(set.Keys)-set.nones)), spans}
}

// Narrow divides the features that were within the spans of Known by narrower
// spans. Both parts last until the set's next use.
func (s *Set) Narrow(known Known, spans []source.Span) (kept, dropped []uint32) {
	if slices.Equal(spans, known.spans) {
		return known.IDs[:known.Within], nil
	}
	d := s.within(Resized(s.spare, len(known.IDs)+1), spans)
	within := d.n
	d.add(known.IDs[:known.Within])
	s.spare = d.done()
	return s.spare[:within], s.spare[within:]
}

// within collects the ids of the occurrences within the spans, and notes their stretches.
func (s *Set) within(room []uint32, spans []source.Span) distinct {
	d, offset := distinct{room: room, marks: s.marks}, 0
	d.marks[len(d.marks)-1], s.stretches = 1, s.stretches[:0] // the unknown id is never new
	for _, each := range s.series {
		end := 0
		for _, span := range spans {
			first := end + countWhile(each.units[end:], func(t *token.Place) bool { return int(t.Start) < span.Start })
			end = first + countWhile(each.units[first:], func(t *token.Place) bool { return int(t.End) <= span.End })
			if keys := (stretch{offset + first, offset + end - each.width + 1}); keys.start < keys.end {
				d.add(s.Keys[keys.start:keys.end])
				s.stretches = append(s.stretches, keys)
			}
		}
		offset += each.len()
	}
	return d
}

// countWhile counts the leading tokens for which something holds, by binary search.
func countWhile(tokens []token.Place, holds func(*token.Place) bool) int {
	return sort.Search(len(tokens), func(i int) bool { return !holds(&tokens[i]) })
}

// distinct collects ids, each once.
type distinct struct {
	room  []uint32
	marks []byte
	n     int
}

// add takes no branch on an id, which would be a coin toss.
//
//go:noinline
func (d *distinct) add(ids []uint32) {
	room, marks, n := d.room, d.marks, d.n
	for _, id := range ids {
		room[n] = id
		n += int(1 ^ marks[id])
		marks[id] = 1
	}
	d.n = n
}

func (d *distinct) done() []uint32 {
	marks := d.marks
	for _, id := range d.room[:d.n] {
		marks[id] = 0
	}
	marks[len(marks)-1] = 0
	return d.room[:d.n]
}
