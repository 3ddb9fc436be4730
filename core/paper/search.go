package paper

import (
	"math"
	"math/bits"
	"slices"

	"whowrote/core/internal/sparse"
)

// The search is exact, by safe dynamic pruning in the manner of MaxScore (Turtle
// and Flood, 1995): it adds the rare features' lists in full and only bounds the
// common ones. As in Block-Max WAND (Ding and Suel, 2011), it has a bound for each
// block of rows, here an author's, and visits only those that could still rank.

// visit enters an author's rows among the nearest, and returns the author's
// nearest. If that cannot rank, it may return another, or understate its nearness.
func (q *query) visit(author int) near {
	first, end := q.firstRow[author], q.firstRow[author+1]
	q.gather(first, end)
	centroid := q.weighCommons(first, end)

	best := near{first, q.nearness(first, 0)}
	enter := func(row int, dot float32) {
		n := near{row, q.nearness(row, dot)}
		if q.nearestRows.enter(n); n.compare(best) < 0 {
			best = n
		}
	}
	if q.options.Centroids {
		rare := float32(0)
		for _, dot := range q.dots[first:end] {
			rare += dot
		}
		enter(len(q.dots)+author, rare+float32(centroid)+q.rounded[author])
	}
	for from := first; from < end; from += 64 {
		if from > first {
			q.gather(from, end)
		}
		for row := from; row < min(end, from+64); row++ {
			if c := q.ceiling(row, author); c >= q.nearestRows.floor || c >= best.nearness && c >= q.nearestAuthors.floor {
				enter(row, q.dots[row]+float32(sumWhere(q.products, q.windows, uint(row-from))))
			}
		}
	}
	q.visited, q.seen[author] = append(q.visited, best), true
	q.nearestAuthors.enter(best)
	return best
}

// gather reads up to 64 files' bits of the query's common lists.
//
//go:noinline
func (q *query) gather(from, end int) {
	commons, windows, window := q.commons, q.windows[:len(q.commons)], sparse.NewWindow(from, min(end-from, 64))
	for i := range commons {
		windows[i] = window.Of(commons[i].bitmap)
	}
}

// weighCommons sets q.products for the author of these files, the first of which
// have been gathered. It returns the sum of all that they add to those files.
//
//go:noinline
func (q *query) weighCommons(first, end int) (sum float64) {
	commons, windows, products := q.commons, q.windows[:len(q.commons)], q.products[:len(q.commons)]
	for i := range commons {
		t, own := &commons[i], bits.OnesCount64(windows[i])
		code := byte(own)
		if end-first > 64 {
			own += t.bitmap.Count(first+64, end)
			code = t.holders.code(own)
		}
		products[i] = float64(t.query * t.weights[code])
		sum += float64(products[i] * float64(own))
	}
	return sum
}

// sumWhere sums the values whose windows have this bit.
//
//go:noinline
func sumWhere(values []float64, windows []uint64, bit uint) float64 {
	var even, odd float64 // apart, so that neither waits for the other
	windows, bit = windows[:len(values)], bit%64
	for i := 1; i < len(values); i += 2 {
		even += math.Float64frombits(math.Float64bits(values[i-1]) & -(windows[i-1] >> bit & 1))
		odd += math.Float64frombits(math.Float64bits(values[i]) & -(windows[i] >> bit & 1))
	}
	if last := len(values) - 1; last%2 == 0 && windows[last]>>bit&1 != 0 {
		even += values[last]
	}
	return even + odd
}

// start sets out to find this many nearest rows, and the nearest rows of this many authors.
func (q *query) start(rows, authors int) {
	clear(q.seen)
	q.visited = q.visited[:0]
	q.nearestRows.reset(rows)
	q.nearestAuthors.reset(authors)
}

// floor is the nearness below which a row does not matter.
func (q *query) floor() float32 { return min(q.nearestRows.floor, q.nearestAuthors.floor) }

// search visits authors, the highest ceiling first, until no other can rank.
func (q *query) search() {
	// The likeliest authors raise the floor, so that few others are left to sort.
	var room [32]int
	for _, author := range sparse.Top(room[:min(max(q.nearestRows.most, q.nearestAuthors.most), len(room))], q.ceilings) {
		if q.ceilings[author] >= q.floor() && !q.seen[author] {
			q.visit(author)
		}
	}
	q.order = q.order[:0]
	for author, least := 0, q.floor(); author < len(q.ceilings); author++ {
		if ceiling := q.ceilings[author]; ceiling >= least && !q.seen[author] {
			q.order = append(q.order, int64(ordered(int32(math.Float32bits(ceiling))))<<32|int64(author))
		}
	}
	slices.Sort(q.order)
	for _, key := range slices.Backward(q.order) {
		author := int(int32(key))
		if q.ceilings[author] < q.floor() {
			break
		}
		q.visit(author)
	}
}
