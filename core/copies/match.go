package copies

import (
	"cmp"
	"slices"
	"sort"

	"whowrote/core/source"
)

// Place is a span in one of several files.
type Place struct {
	File int `json:"file"`
	source.Span
}

// Passage is code that two works share, whatever its names, comments, spelling and layout.
type Passage struct {
	Query  Place `json:"query"`
	Source Place `json:"source"`
	Tokens int   `json:"tokens"` // of the query that the source has too
	// The statements within it that the other side lacks.
	QueryDiffers  []source.Span `json:"queryDiffers,omitempty"`
	SourceDiffers []source.Span `json:"sourceDiffers,omitempty"`
}

// Size is how much of a work its passages hold.
type Size struct {
	SharedLines, Lines   int // of code; a line is shared if all of its statements are
	SharedTokens, Tokens int
}

// Overlap is all that two works share.
type Overlap struct {
	Passages      []Passage // in the query's order; never nil
	Query, Source Size
}

// Matcher finds the passages that other works share with one.
type Matcher struct {
	parser
	query *side
}

// Tolerance is how far the two sides of a passage may differ.
type Tolerance int

// The tolerances, each of which includes those before it.
const (
	Verbatim Tolerance = iota // in comments and layout
	Reworded                  // in names, messages and spelling
	Edited                    // by a few inserted, changed or moved statements
)

// NewMatcher prepares a work.
func NewMatcher(tolerance Tolerance, query ...*source.Text) *Matcher {
	m := &Matcher{}
	m.query = sideOf(m.parse(query), tolerance)
	return m
}

// Match lines up the query with another work. It is not safe for concurrent use.
func (m *Matcher) Match(files ...*source.Text) Overlap {
	return overlapOf(m.query, sideOf(m.parse(files), m.query.tolerance), 0)
}

// The states of a statement in an overlap.
const (
	differs = iota
	shared
	ignored // it has a role to ignore, on either side
)

func overlapOf(query, other *side, ignore source.Role) Overlap {
	sides, states := [2]*side{query, other}, [2][]uint8{}
	for k, s := range sides {
		states[k] = make([]uint8, len(s.statements))
		for i := range s.statements {
			if s.statements[i].role&ignore != 0 {
				states[k][i] = ignored
			}
		}
	}
	o, passages := Overlap{Passages: []Passage{}}, align(query, other)
	for n, links := range passages {
		links = slices.DeleteFunc(links, func(l link) bool {
			isIgnored := states[0][l[0]] == ignored || states[1][l[1]] == ignored
			if isIgnored {
				states[0][l[0]], states[1][l[1]] = ignored, ignored
			}
			return isIgnored
		})
		if passages[n] = links; !isLong(sides, links) {
			passages[n] = nil
		}
		for _, l := range passages[n] {
			states[0][l[0]], states[1][l[1]] = shared, shared
		}
	}
	for _, links := range passages {
		if len(links) > 0 {
			a, b := query.extent(links, 0, states[0]), other.extent(links, 1, states[1])
			before, after := a.commentsBefore(b), a.bracesAfter(b)
			p := Passage{Query: a.place(before, after), Source: b.place(before, after), QueryDiffers: a.different, SourceDiffers: b.different}
			for _, l := range links {
				p.Tokens += query.statements[l[0]].tokens()
			}
			o.Passages = append(o.Passages, p)
		}
	}
	slices.SortFunc(o.Passages, func(a, b Passage) int { return cmp.Or(a.Query.File-b.Query.File, a.Query.Start-b.Query.Start) })
	o.Passages = withoutNested(o.Passages)
	o.Query, o.Source = query.size(states[0]), other.size(states[1])
	return o
}

// withoutNested adds a passage that lies in a gap of the one before it, on both sides, to that one.
func withoutNested(passages []Passage) []Passage {
	holds := func(outer, inner Place) bool {
		return outer.File == inner.File && outer.Start <= inner.Start && inner.End <= outer.End
	}
	kept := passages[:0]
	for _, p := range passages {
		if n := len(kept) - 1; n >= 0 && holds(kept[n].Query, p.Query) && holds(kept[n].Source, p.Source) {
			kept[n].Tokens += p.Tokens
			continue
		}
		kept = append(kept, p)
	}
	return kept
}

// extent is one side of a passage.
type extent struct {
	file      int
	units     []source.Unit // with the braces and comments around it, up to the next statements
	from, to  int           // its own among those
	different []source.Span
}

func (p *program) extent(links []link, k int, states []uint8) extent {
	first, last := links[0][k], links[0][k]
	for _, l := range links {
		first, last = min(first, l[k]), max(last, l[k])
	}
	file := p.statements[first].file
	start, end := int32(0), int32(len(p.files[file].Units))
	if first > 0 && p.statements[first-1].file == file {
		start = p.statements[first-1].to
	}
	if int(last+1) < len(p.statements) && p.statements[last+1].file == file {
		end = p.statements[last+1].from
	}
	e := extent{file: int(file), units: p.files[file].Units[start:end], from: int(p.statements[first].from - start), to: int(p.statements[last].to - start)}
	for i := first; i < last; i++ {
		if states[i] == differs {
			e.different = append(e.different, source.Cover(p.units(&p.statements[i])))
		}
	}
	return e
}

// commentsBefore counts the comments right before a passage that both sides have.
func (e extent) commentsBefore(other extent) (n int) {
	for n < min(e.from, other.from) && e.units[e.from-n-1].Kind == source.Comment && e.units[e.from-n-1].Key == other.units[other.from-n-1].Key {
		n++
	}
	return n
}

// bracesAfter counts the braces right after a passage that both sides have.
func (e extent) bracesAfter(other extent) (n int) {
	for n < min(len(e.units)-e.to, len(other.units)-other.to) && e.units[e.to+n].Kind == source.Mark && e.units[e.to+n].Key == other.units[other.to+n].Key {
		n++
	}
	return n
}

func (e extent) place(before, after int) Place {
	return Place{e.file, source.Cover(e.units[e.from-before : e.to+after])}
}

func (p *program) size(states []uint8) (size Size) {
	type cursor struct{ file, next int32 } // the first line that is not counted yet
	var all, different cursor
	count := func(c *cursor, s *statement) int {
		if s.file != c.file {
			*c = cursor{file: s.file}
		}
		lines := s.lastLine + 1 - max(s.line, c.next)
		c.next = s.lastLine + 1
		return int(lines)
	}
	for i, state := range states {
		if s := &p.statements[i]; state != ignored {
			lines := count(&all, s)
			size.Lines, size.SharedLines, size.Tokens = size.Lines+lines, size.SharedLines+lines, size.Tokens+s.tokens()
			if state == shared {
				size.SharedTokens += s.tokens()
			} else {
				size.SharedLines -= count(&different, s)
			}
		}
	}
	return size
}

// Mark gives the passages, but for what differs, the role Shared. A side that is nil is left alone.
func (o Overlap) Mark(query, other source.Work) {
	mark := func(files source.Work, place Place, different []source.Span) {
		if files == nil {
			return
		}
		units, start := files[place.File].Units, place.Start
		from := func(offset int) int {
			return sort.Search(len(units), func(i int) bool { return int(units[i].Start) >= offset })
		}
		for _, gap := range different {
			source.Assign(units[from(start):from(gap.Start)], source.Shared)
			start = gap.End
		}
		source.Assign(units[from(start):from(place.End)], source.Shared)
	}
	for _, p := range o.Passages {
		mark(query, p.Query, p.QueryDiffers)
		mark(other, p.Source, p.SourceDiffers)
	}
}
