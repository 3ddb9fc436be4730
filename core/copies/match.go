package copies

import (
	"cmp"
	"slices"
	"sort"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// Place is a span in one of several files.
type Place struct {
	File int `json:"file"`
	source.Span
}

// Passage is code that two works share, whatever its names, comments and layout.
type Passage struct {
	Query  Place `json:"query"`
	Source Place `json:"source"`
	Tokens int   `json:"tokens"`
}

// Overlap is all that two works share.
type Overlap struct {
	// Passages is never nil. It has the query's order, and no token twice.
	Passages []Passage `json:"passages"`
	// The shares of each side's tokens that the passages hold.
	QueryShare  float64 `json:"queryShare"`
	SourceShare float64 `json:"sourceShare"`
}

// Mark gives the passages the role Shared on both sides.
func (o Overlap) Mark(query, other source.Work) {
	mark := func(files source.Work, place Place) {
		if files == nil {
			return
		}
		units := files[place.File].Units
		from := func(offset int) int {
			return sort.Search(len(units), func(i int) bool { return int(units[i].Start) >= offset })
		}
		source.Assign(units[from(place.Start):from(place.End)], source.Shared)
	}
	for _, p := range o.Passages {
		mark(query, p.Query)
		mark(other, p.Source)
	}
}

const (
	// Shorter passages are in any two programs. One with other names needs more.
	leastPassage, leastRenamed = 10, 24
	// A run is looked for in this many places, so that repetitive text takes linear time.
	mostPlaces = 16
)

// sequence is a work's tokens, file after file.
type sequence struct {
	files  source.Work
	ends   []int // of each file's tokens
	tokens []token
	shapes []uint32 // of the run that starts at each token; 0 if it leaves the file or the tokens that count
	size   int      // the tokens that count
}

func sequenceOf(files source.Work, ignore source.Role) *sequence {
	s, z := &sequence{files: files}, tokenizer{}
	for _, file := range files {
		start := len(s.tokens)
		s.tokens = z.tokenize(s.tokens, file, ignore)
		s.ends = append(s.ends, len(s.tokens))
		s.shapes = append(s.shapes, make([]uint32, len(s.tokens)-start)...)
		for i, inRow := start, 0; i < len(s.tokens); i++ {
			if !s.tokens[i].counts {
				inRow = 0
				continue
			}
			s.size++
			if inRow++; inRow >= leastPassage {
				s.shapes[i+1-leastPassage] = shape(s.tokens[i+1-leastPassage:i+1]) | 1
			}
		}
	}
	return s
}

func (s *sequence) place(start, length int) Place {
	file := sort.SearchInts(s.ends, start+1)
	return Place{file, source.Cover(s.files[file].Units[s.tokens[start].unit : s.tokens[start+length-1].unit+1])}
}

// Matcher finds what other works share with one query. It is safe for concurrent use.
type Matcher struct {
	query  *sequence
	ignore source.Role
	shapes hashed.Table
	first  []int32 // by a shape's number, where it first starts
	next   []int32 // by token, where its shape starts again, or -1
}

// NewMatcher indexes a query's files. Units with a role to ignore are in no passage, on either side.
func NewMatcher(ignore source.Role, query ...*source.Text) *Matcher {
	m := &Matcher{query: sequenceOf(query, ignore), ignore: ignore}
	m.next = make([]int32, len(m.query.shapes))
	for at, key := range slices.Backward(m.query.shapes) {
		if key == 0 {
			continue
		}
		number, isNew := m.shapes.Number(key)
		if isNew {
			m.first = append(m.first, -1)
		}
		m.next[at], m.first[number] = m.first[number], int32(at)
	}
	return m
}

// tile is a stretch of tokens that has one shape in the query and the other work.
type tile struct{ query, other, length int }

// Match lines up the query with another work by greedy string tiling: the longest stretches first.
func (m *Matcher) Match(files ...*source.Text) Overlap {
	query, other := m.query, sequenceOf(files, m.ignore)
	tiles := m.stretches(other)
	slices.SortStableFunc(tiles, func(a, b tile) int { return cmp.Compare(b.length, a.length) })
	inQuery, inOther := make([]bool, len(query.tokens)), make([]bool, len(other.tokens))
	overlap, matched := Overlap{Passages: []Passage{}}, 0
	for _, t := range tiles {
		for start, end := 0, 0; start < t.length; start = end + 1 { // each part that no longer tile has taken
			isRenamed := false
			for end = start; end < t.length && !inQuery[t.query+end] && !inOther[t.other+end]; end++ {
				isRenamed = isRenamed || query.tokens[t.query+end].key != other.tokens[t.other+end].key
			}
			length := end - start
			if length < leastPassage || isRenamed && length < leastRenamed {
				continue
			}
			for i := start; i < end; i++ {
				inQuery[t.query+i], inOther[t.other+i] = true, true
			}
			matched += length
			overlap.Passages = append(overlap.Passages, Passage{query.place(t.query+start, length), other.place(t.other+start, length), length})
		}
	}
	slices.SortFunc(overlap.Passages, func(a, b Passage) int {
		return cmp.Or(cmp.Compare(a.Query.File, b.Query.File), cmp.Compare(a.Query.Start, b.Query.Start))
	})
	overlap.QueryShare, overlap.SourceShare = float64(matched)/float64(max(1, query.size)), float64(matched)/float64(max(1, other.size))
	return overlap
}

// stretches lists the maximal stretches of one shape.
func (m *Matcher) stretches(other *sequence) (tiles []tile) {
	query := m.query.shapes
	reached := make([]int32, len(query)+len(other.shapes)) // by diagonal, how far in the other work it is known
	budget := 4 * mostPlaces * len(reached)                // of steps, which only a periodic text uses up
	for i, key := range other.shapes {
		number := m.shapes.Find(key)
		if number < 0 {
			continue
		}
		for at, tried := int(m.first[number]), 0; at >= 0 && tried < mostPlaces && budget > 0; at, tried = int(m.next[at]), tried+1 {
			diagonal := at - i + len(other.shapes)
			if int(reached[diagonal]) > i {
				continue
			}
			n := 1
			for query[at+n] != 0 && query[at+n] == other.shapes[i+n] { // a file's last tokens start no run
				n++
			}
			reached[diagonal], budget = int32(i+n), budget-n
			tiles = append(tiles, tile{at, i, n + leastPassage - 1})
		}
	}
	return tiles
}
