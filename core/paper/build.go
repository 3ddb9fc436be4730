package paper

import (
	"maps"
	"slices"
	"sync"

	"whowrote/core/internal/parallel"
	"whowrote/core/internal/sparse"
)

// build derives a model from which files hold which features: the weights, the bounds
// on them and, if squares is nil, the vectors' squared lengths. It takes over files, a sorted
// index without codes that m.listOf points into. Lists of commonLength or more
// become bitmaps.
func (m *Model) build(files *sparse.Index, commonLength int, squares []float32) {
	files.Merge(m.listOf)
	m.rare, m.terms, m.common = files, make([]term, files.Lists()), m.newCommonLists(commonLength)
	var commons []int
	var held []holders // every count that a list may have
	for h := range min(commonLength, len(m.authorOf)+1) {
		held = append(held, holders(h))
	}
	for list := range m.terms {
		if files.Length(list) >= commonLength {
			bitmap := files.Bitmap(list)
			commons, m.common.bitmaps = append(commons, list), append(m.common.bitmaps, bitmap)
			held = append(held, holders(bitmap.Count(0, len(m.authorOf))))
		}
	}
	files.Drop(commonLength)
	m.common.excesses.Grow(len(commons))
	tableOf := m.makeTables(held)

	// A fixed number of parts gives the same sums on any number of cores.
	const parts = 4
	var builders [parts]*builder
	var rulers [parts]*ruler
	features := sync.OnceValue(m.featuresByList)
	parallel.For(parts, func(_, part int) {
		b, measure := m.newBuilder(tableOf), func(int, []sparse.Run) {}
		if builders[part] = b; squares == nil {
			rulers[part] = &ruler{builder: b, features: features(), squares: make([]float64, m.rows())}
			measure = rulers[part].add
		}
		if part == 0 {
			for common, list := range commons {
				measure(list, b.weighCommon(list, common))
			}
			return
		}
		for list := (part - 1) * len(m.terms) / (parts - 1); list < part*len(m.terms)/(parts-1); list++ {
			if !files.Empty(list) {
				measure(list, b.weighRare(list))
			}
		}
	})
	m.roundings = map[uint32][]rounding{}
	for _, b := range builders {
		maps.Copy(m.roundings, b.rounded)
	}
	if squares == nil {
		squares = total(rulers[:])
	}
	m.setLengths(squares)
}

// makeTables makes the weights of features with these holders, and says where each table starts.
func (m *Model) makeTables(held []holders) map[holders]uint32 {
	tableOf, mostFiles, size := make(map[holders]uint32, len(held)), int(slices.Max(m.fileCounts)), 0
	codes := func(h holders) int { return int(h.code(min(int(h), mostFiles))) + 1 }
	for _, h := range held {
		if _, ok := tableOf[h]; !ok {
			tableOf[h], size = uint32(size), size+codes(h)
		}
	}
	m.tables = make([]float32, size+len(sparse.Table{}))
	for h, start := range tableOf {
		for code := 1; code < codes(h); code++ {
			m.tables[int(start)+code] = m.formula(h, byte(code))
		}
	}
	return tableOf
}

// builder weighs a part of the lists.
type builder struct {
	*Model
	tableOf map[holders]uint32
	rounded map[uint32][]rounding

	// For the list at hand.
	runs     []sparse.Run
	codeOf   []byte // by author
	excesses []sparse.Posting
}

func (m *Model) newBuilder(tableOf map[holders]uint32) *builder {
	authors := len(m.fileCounts)
	return &builder{Model: m, tableOf: tableOf, rounded: map[uint32][]rounding{}, runs: make([]sparse.Run, authors), codeOf: make([]byte, authors)}
}

func (b *builder) weighRare(list int) []sparse.Run {
	runs := b.rare.Runs(b.runs, list, b.authorOf)
	b.weigh(list, runs)
	b.rare.Recode(list, b.authorOf, b.codeOf)
	return runs
}

func (b *builder) weighCommon(list, common int) []sparse.Run {
	bitmap := b.common.bitmaps[common]
	for author := range b.runs {
		b.runs[author] = sparse.Run{Group: int32(author), Rows: int32(bitmap.Count(b.firstRow[author], b.firstRow[author+1]))}
	}
	b.weigh(list, b.runs)
	b.terms[list].common = int32(common)
	b.addBound(b.terms[list])
	return b.runs
}

// weigh makes a list's term and b.codeOf, given how many files of each author are in it.
func (b *builder) weigh(list int, runs []sparse.Run) {
	held, most, codeOf := int32(0), int32(0), b.codeOf
	for _, run := range runs {
		held, most, codeOf[run.Group] = held+run.Rows, max(most, run.Rows), byte(run.Rows)
	}
	t := term{holders: holders(held), table: b.tableOf[holders(held)], common: -1}
	t.query = b.table(t)[t.holders.code(int(most))]
	if b.terms[list] = t; most <= exactCounts {
		return
	}
	for _, run := range runs {
		if run.Rows > exactCounts {
			code := t.holders.code(int(run.Rows))
			own, _ := t.holders.decode(code)
			codeOf[run.Group] = code
			b.rounded[uint32(list)] = append(b.rounded[uint32(list)], rounding{run.Group, b.table(t)[code] * float32(own-float64(run.Rows))})
		}
	}
}
