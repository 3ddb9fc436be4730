package copies

import (
	"cmp"
	"slices"
)

const (
	// Shorter passages are in any two programs. One that is spelled differently needs more.
	leastPassage, leastRespelled = 10, 24 // tokens
	// Verbatim passages show a style and accuse nobody, so an idiom is enough.
	leastIdiom = 5 // tokens
	// A passage goes on across this many statements that the other side lacks.
	longestGap = 5
	// A shorter tile is not worth growing.
	leastTile = 8 // tokens
	// Neighbouring statements may have changed places by this many.
	farthestMove = 2
	// Each statement is tried in this many places of the other work, so that repetitive text takes linear time.
	mostPlaces = 16
)

// link is two statements of one shape, by their places in two programs.
type link [2]int32

// side is a program that is ready to be aligned.
type side struct {
	*program
	tolerance Tolerance
	keys      []uint32 // by statement
	sorted    []uint64 // keys, each above its statement's place
}

func sideOf(p *program, tolerance Tolerance) *side {
	s := &side{p, tolerance, make([]uint32, len(p.statements)), make([]uint64, len(p.statements))}
	for i := range p.statements {
		s.keys[i] = p.statements[i].shape
		if tolerance == Verbatim {
			s.keys[i] = p.statements[i].text
		}
		s.sorted[i] = uint64(s.keys[i])<<32 | uint64(i)
	}
	slices.Sort(s.sorted)
	return s
}

// aligner lines up two programs. It is greedy string tiling (Wise, 1993) over statements, in which
// each tile grows across small gaps, as in JPlag's match merging, while names correspond one to one.
type aligner struct {
	sides [2]*side
	taken [2][]bool  // by statement
	names [2][]int32 // by name, the other side's plus one, within the passage in hand
	links []link     // of the passage in hand
}

// align returns the passages, each as its links in no order. No statement is in two links.
func align(a, b *side) (passages [][]link) {
	asWritten := func(s, t statement) int { return cmp.Or(cmp.Compare(s.text, t.text), cmp.Compare(s.file, t.file)) }
	if cmp.Or(slices.Compare(a.keys, b.keys), slices.CompareFunc(a.statements, b.statements, asWritten)) > 0 { // so that a pair has the same passages from either side
		passages = align(b, a)
		for _, links := range passages {
			for i, l := range links {
				links[i] = link{l[1], l[0]}
			}
		}
		return passages
	}
	x := aligner{sides: [2]*side{a, b}}
	for k, s := range x.sides {
		x.taken[k], x.names[k] = make([]bool, len(s.keys)), make([]int32, s.names)
	}
	for _, t := range x.tiles() {
		x.links = x.links[:0]
		for n := range t.length {
			seed := link{t.link[0] + n, t.link[1] + n}
			if x.taken[0][seed[0]] || x.taken[1][seed[1]] || len(x.links) < leastRespelled && slices.Contains(x.links, seed) { // in a passage that was too short
				continue
			}
			if x.grow(seed) {
				passages = append(passages, slices.Clone(x.links))
			}
		}
	}
	return passages
}

// tile is statements in a row that both sides have.
type tile struct {
	link
	length, tokens int32
}

// tiles lists the maximal tiles, the longest first.
func (x *aligner) tiles() (tiles []tile) {
	a, b := x.sides[0], x.sides[1]
	count := func(sorted []uint64, key uint64) (n int) {
		for n < len(sorted) && sorted[n]>>32 == key {
			n++
		}
		return n
	}
	budget := 4 * mostPlaces * (len(a.keys) + len(b.keys)) // of steps, which only a periodic text uses up
	for mine, theirs := a.sorted, b.sorted; len(mine) > 0 && len(theirs) > 0; {
		key := min(mine[0], theirs[0]) >> 32
		m, n := count(mine, key), count(theirs, key)
		for k := range m {
			from := max(0, min(k-mostPlaces/2, n-mostPlaces))
			for _, other := range theirs[from:min(n, from+mostPlaces)] {
				t := tile{link: link{int32(mine[k]), int32(other)}}
				i, j := int(t.link[0]), int(t.link[1])
				if i > 0 && j > 0 && a.keys[i-1] == b.keys[j-1] {
					continue
				}
				for ; i < len(a.keys) && j < len(b.keys) && a.keys[i] == b.keys[j] && (budget > 0 || t.length == 0); i, j, budget = i+1, j+1, budget-1 {
					t.length, t.tokens = t.length+1, t.tokens+int32(a.statements[i].tokens())
				}
				if t.tokens >= leastTile || a.tolerance == Verbatim && t.tokens >= leastIdiom {
					tiles = append(tiles, t)
				}
			}
		}
		mine, theirs = mine[m:], theirs[n:]
	}
	slices.SortFunc(tiles, func(s, t tile) int {
		return cmp.Or(int(t.tokens-s.tokens), int(s.link[0]-t.link[0]), int(s.link[1]-t.link[1]))
	})
	return tiles
}

// steps are the ways from one link to the next, the shortest first.
var steps = func() (steps []link) {
	for i := int32(-farthestMove); i <= longestGap+1; i++ {
		for j := int32(-farthestMove); j <= longestGap+1; j++ {
			if i > 0 || j > 0 {
				steps = append(steps, link{i, j})
			}
		}
	}
	slices.SortStableFunc(steps, func(s, t link) int { return s.skipped() - t.skipped() })
	return steps
}()

// skipped is how far a step leaves the straight way.
func (l link) skipped() int { return int(max(l[0]-1, 1-l[0]) + max(l[1]-1, 1-l[1])) }

// grow extends a passage from a seed in both directions, and keeps it if it is long enough.
func (x *aligner) grow(seed link) bool {
	a, b := x.sides[0], x.sides[1]
	x.links = x.links[:0]
	steps := steps
	if a.tolerance < Edited {
		steps = steps[:1]
	}
	x.take(seed, 0)
	mine, theirs := a.keys, b.keys
	for _, direction := range []int32{1, -1} {
		for edge, k := seed, 0; k < len(steps); k++ {
			next := link{edge[0] + direction*steps[k][0], edge[1] + direction*steps[k][1]}
			i, j := uint(next[0]), uint(next[1])
			if i < uint(len(mine)) && j < uint(len(theirs)) && mine[i] == theirs[j] && !x.taken[0][i] && !x.taken[1][j] &&
				a.statements[i].file == a.statements[seed[0]].file && b.statements[j].file == b.statements[seed[1]].file && x.take(next, steps[k].skipped()) {
				edge, k = link{edge[0] + direction*max(steps[k][0], 0), edge[1] + direction*max(steps[k][1], 0)}, -1
			}
		}
	}
	isKept := isLong(x.sides, x.links)
	for _, l := range x.links {
		for k, s := range x.sides {
			x.taken[k][l[k]] = isKept
			for _, u := range s.usesOf(&s.statements[l[k]]) {
				x.names[k][u.name] = 0
			}
		}
	}
	return isKept
}

// isLong says whether linked statements are enough for a passage.
func isLong(sides [2]*side, links []link) bool {
	var tokens, verbatim int
	for _, l := range links {
		mine, theirs := &sides[0].statements[l[0]], &sides[1].statements[l[1]]
		size := min(mine.tokens(), theirs.tokens())
		tokens += size
		if mine.text == theirs.text {
			verbatim += size
		}
	}
	return tokens >= leastRespelled || verbatim >= leastPassage || sides[0].tolerance == Verbatim && verbatim >= leastIdiom
}

// take adds a link to the passage in hand, unless its names contradict the passage's.
// Beyond a gap it must also say enough: by a name that the passage has, or by its length.
func (x *aligner) take(l link, skipped int) bool {
	mine, theirs := &x.sides[0].statements[l[0]], &x.sides[1].statements[l[1]]
	uses, isTied := [2][]use{x.sides[0].usesOf(mine), x.sides[1].usesOf(theirs)}, false
	for k := range uses {
		for _, u := range uses[k] {
			other := x.names[k][u.name] - 1
			if other >= 0 && !slices.Contains(uses[1-k], use{other, u.part}) {
				return false
			}
			isTied = isTied || other >= 0
		}
	}
	if !isTied && 2*skipped > mine.tokens() {
		return false
	}
	for _, u := range uses[0] {
		if other, isOnly := x.onlyFree(1, uses[1], u.part); isOnly && x.names[0][u.name] == 0 {
			x.names[0][u.name], x.names[1][other] = other+1, u.name+1
		}
	}
	x.taken[0][l[0]], x.taken[1][l[1]], x.links = true, true, append(x.links, l)
	return true
}

// onlyFree finds the one name that plays a part and corresponds to none yet.
func (x *aligner) onlyFree(k int, uses []use, part uint32) (name int32, isOnly bool) {
	count := 0
	for _, u := range uses {
		if u.part == part && x.names[k][u.name] == 0 {
			name, count = u.name, count+1
		}
	}
	return name, count == 1
}
