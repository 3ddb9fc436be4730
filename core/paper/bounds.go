package paper

import (
	"math"

	"whowrote/core/internal/sparse"
)

// partial is what a query knows of each file's dot product before it visits any author.
// That is at most dots[file] + baseValues[bases[file]] + the author's excess.
type partial struct {
	dots       []float32 // over the rare lists, exactly
	bases      []byte
	baseValues [256]float32
}

// addCommon adds the bases of the common ones of these terms to those before them.
func (q *query) addCommon(terms []used, to *partial) {
	for _, t := range terms {
		if t.common >= 0 {
			q.tally.Add(q.common.bitmaps[t.common], q.common.bases[t.common])
		}
	}
	shift := q.tally.Sums(to.bases)
	for sum := range to.baseValues {
		to.baseValues[sum] = q.common.unit * float32((sum+1)<<shift-1)
	}
}

// bound sets every author's ceiling.
func (q *query) bound() {
	q.sumExcesses()
	for author := range q.ceilings {
		q.setCeiling(author)
	}
}

func (q *query) sumExcesses() {
	for author := range q.excesses {
		q.excesses[author] = int32(-sparse.MinDense * len(q.commonIDs))
	}
	q.common.excesses.Add(q.excesses, q.commonIDs)
}

func (q *query) excess(author int) float32 {
	return float32(q.common.unit * float32(q.excesses[author]))
}

func (q *query) setCeiling(author int) {
	first, end := q.firstRow[author], q.firstRow[author+1]
	ceiling, sum := highest(q.dots[first:end], q.scales[first:], q.offsets[first:], q.bases[first:], &q.baseValues, q.excess(author))
	if ceiling *= q.scale; q.options.Centroids {
		// A centroid's weights are its files' summed, and so is its bound.
		margin := 1 + float32(end-first)*0x1p-22 // for the sum's rounding
		if centroid := q.nearness(len(q.dots)+author, sum*margin+q.rounded[author]); centroid > ceiling {
			ceiling = centroid
		}
	}
	q.ceilings[author] = ceiling
}

// ceiling is the most that a file's nearness can be.
func (q *query) ceiling(file, author int) float32 {
	return q.nearness(file, q.dots[file]+(q.baseValues[q.bases[file]]+q.excess(author)))
}

// highest returns the highest ceiling of some files, before the query's scale,
// and the sum of the bounds on their dot products.
//
//go:noinline
func highest(dots, scales, offsets []float32, bases []byte, baseValues *[256]float32, excess float32) (ceiling, sum float32) {
	scales, offsets, bases = scales[:len(dots)], offsets[:len(dots)], bases[:len(dots)]
	_ = baseValues[0]
	best, last := int32(math.MinInt32), len(dots)-1
	// Two files a turn, since a turn is dear in WebAssembly. An odd one out counts twice, and sum is still a bound.
	for i := range (len(dots) + 1) / 2 {
		j := last - i
		a, b := dots[i]+(baseValues[bases[i]]+excess), dots[j]+(baseValues[bases[j]]+excess)
		x, y := math.Float32bits(float32(a*scales[i])+offsets[i]), math.Float32bits(float32(b*scales[j])+offsets[j])
		best, sum = max(best, ordered(int32(x)), ordered(int32(y))), sum+(a+b)
	}
	return math.Float32frombits(uint32(ordered(best))), sum
}

// ordered maps a float's bits to an integer in the same order, and back.
// Integers have a maximum without a branch.
func ordered(x int32) int32 { return x ^ int32(uint32(x>>31)>>1) }
