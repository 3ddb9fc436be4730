package copies

import (
	"math"
	"slices"

	"whowrote/core/internal/parallel"
)

// neighbour is another work that has some of a work's fingerprints.
type neighbour struct {
	work int
	raw  Signs // before they are measured against the other neighbours
}

// search measures the works from start to end, which are for one assignment, against their nearest others.
func (x *Index) search(start, end int) [][]neighbour {
	candidates, tallies := make([][]int32, end-start), make([]tally, parallel.Workers())
	parallel.For(end-start, func(worker, i int) {
		if tallies[worker].sums == nil {
			tallies[worker].sums = make([]float32, end)
		}
		candidates[i] = x.candidates(start+i, &tallies[worker])
	})
	// A fingerprint that only two works have says less in a small class than in a large one.
	const usualClass = 40
	doubt := information(2, usualClass) / information(2, max(2, end-start))
	found, spreads := make([][]neighbour, end-start), make([][]int8, parallel.Workers())
	parallel.For(end-start, func(worker, i int) {
		if spreads[worker] == nil {
			spreads[worker] = make([]int8, len(x.weights))
		}
		mine := x.works[start+i]
		masses := x.spread(mine, spreads[worker], 1)
		for _, other := range candidates[i] {
			if k := int(other) - start; k < 0 || k > i || !slices.Contains(candidates[k], int32(start+i)) { // each pair once
				found[i] = append(found[i], neighbour{int(other), x.compare(masses, spreads[worker], x.works[other], k >= 0).signs(doubt)})
			}
		}
		x.spread(mine, spreads[worker], 0)
	})
	for i, near := range slices.Clone(found) {
		for _, n := range near {
			if n.work >= start {
				found[n.work-start] = append(found[n.work-start], neighbour{start + i, n.raw})
			}
		}
	}
	return found
}

// spread writes a multiple of a work's weights by their numbers, the latent ones negated, and sums its own.
func (x *Index) spread(e *entry, spread []int8, times int8) (masses [views]int) {
	for view, p := range e.prints {
		for _, n := range p.own {
			spread[n] = times * x.weights[n]
			masses[view] += int(spread[n])
		}
		for _, n := range p.latent {
			spread[n] = -times * x.weights[n]
		}
	}
	return masses
}

// comparison is the weight of what two works have, by view.
type comparison struct {
	shared, smaller, larger [views]float64
	passage                 float64 // of the stretch of wording in which they share most
}

// compare measures a spread work against another. What the first carried over counts only against a classmate's new code.
func (x *Index) compare(masses [views]int, spread []int8, other *entry, isClassmate bool) (c comparison) {
	for view, p := range other.prints {
		var theirs, both, myLatent, theirLatent int
		for _, n := range p.own {
			weight := int(spread[n])
			theirs, both, myLatent = theirs+int(x.weights[n]), both+max(weight, 0), myLatent-min(weight, 0)
		}
		for _, n := range p.latent {
			theirLatent += max(int(spread[n]), 0)
		}
		if !isClassmate {
			myLatent = 0
		}
		mine, theirs := masses[view]+myLatent, theirs+theirLatent
		c.shared[view] = float64(both+myLatent+theirLatent) / fullWeight
		c.smaller[view], c.larger[view] = float64(min(mine, theirs))/fullWeight, float64(max(mine, theirs))/fullWeight
	}
	// The maximum subarray. The cube leaves little to what several works have.
	const missed = 1.5
	var sum, best float32
	for _, n := range other.prints[wording].own {
		if weight := float32(spread[n]) / fullWeight; weight > 0 {
			sum += weight * weight * weight
			best = max(best, sum)
		} else if weight == 0 && sum > 0 {
			sum = max(0, sum-missed*float32(x.weights[n])/fullWeight)
		}
	}
	c.passage = float64(best)
	return c
}

// share is the part of the smaller work that is shared. The other may count as up to dilution times as large.
// Padding is added to both, so that a few lines are never a close match.
func (c comparison) share(view int, padding, dilution float64) float64 {
	small := c.smaller[view] + padding
	return c.shared[view] / math.Sqrt(small*min(c.larger[view]+padding, dilution*small))
}
