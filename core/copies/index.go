package copies

import (
	"math"
	"slices"
	"sync"

	"whowrote/core/internal/hashed"
	"whowrote/core/internal/parallel"
)

// Index holds a term's works, numbered in the order in which they were added. Its zero value is empty.
type Index struct {
	works   []*entry
	numbers hashed.Table // of fingerprints
	weights []int8       // by number; whole, so that their sums are exact
	lists   []list       // by number
	posts   []post
	history history
}

const (
	// A fingerprint has the full weight if at most two works of any assignment have it. One that all have keeps a little.
	fullWeight, leastWeight = math.MaxInt8, 6
	// Each work is compared with this many others.
	mostNeighbours = 20
	// A fingerprint with more holders is looked up less often, and then counts for more.
	mostHolders = 8
)

// entry is a work in the index.
type entry struct {
	Work
	*side
	isReference bool
	prints      [views]prints // by their numbers
	size        int           // the own ones that are posted
}

// list is the works whose own a fingerprint is, linked through Index.posts from the latest.
type list struct{ latest, length int32 }

type post struct{ work, next int32 }

// posted are the views by which neighbours are looked up.
var posted = []int{wording, flow}

// Add numbers the references and then the submissions. It compares each submission with those for
// its assignment, which must stand together, and with all works before them. So nothing that is
// added later changes a result.
func (x *Index) Add(references, submissions []Work) *Result {
	x.read(slices.Concat(references, submissions))
	first := len(x.works) - len(submissions)
	for work := first - len(references); work < first; work++ {
		x.works[work].isReference = true
		x.enter(work)
	}
	r := &Result{First: first, works: x.works}
	for start, end := first, first; start < len(x.works); start = end {
		for ; end < len(x.works) && x.works[end].Assignment == x.works[start].Assignment; end++ {
			x.enter(end)
		}
		x.weigh(x.works[start:end])
		r.Similar = append(r.Similar, x.rank(start, x.search(start, end))...)
	}
	r.Groups, r.census = r.groups(), sync.OnceValue(func() *census { return censusOf(r.works[first:]) })
	return r
}

func (x *Index) read(works []Work) {
	entries, printers := make([]*entry, len(works)), make([]printer, parallel.Workers())
	parallel.For(len(works), func(worker, i int) {
		p := printers[worker].parse(works[i].Files)
		entries[i] = &entry{Work: works[i], side: sideOf(p, Edited), prints: printers[worker].fingerprint(p)}
	})
	x.works = append(x.works, entries...)
}

// enter numbers a work's fingerprints, and posts them.
func (x *Index) enter(work int) {
	e := x.works[work]
	for _, p := range e.prints {
		for _, keys := range [][]uint32{p.own, p.latent, p.given} {
			for i, key := range keys {
				n, isNew := x.numbers.Number(key)
				if keys[i] = uint32(n); isNew {
					x.weights, x.lists = append(x.weights, fullWeight), append(x.lists, list{})
				}
			}
		}
		for _, n := range p.given { // a disguised copy brings its source's starter code along
			x.weights[n] = 0
		}
	}
	for _, view := range posted {
		e.size += len(e.prints[view].own)
		for _, n := range e.prints[view].own {
			x.posts = append(x.posts, post{int32(work), x.lists[n].latest})
			x.lists[n] = list{int32(len(x.posts) - 1), x.lists[n].length + 1}
		}
	}
}

// information is the inverse document frequency of a fingerprint that some of a cohort's works have.
func information(holders, cohort int) float64 { return math.Log(float64(cohort+1) / float64(holders)) }

// weigh lowers each fingerprint's weight to its inverse document frequency in one assignment.
// So what was common in an earlier one, such as a lecture's example, stays light.
func (x *Index) weigh(cohort []*entry) {
	weights := make([]int8, len(cohort)+1) // by the count of holders
	for holders := range weights {
		weights[holders] = fullWeight
		if holders > 2 {
			weights[holders] = max(leastWeight, int8(fullWeight*information(holders, len(cohort))/information(2, len(cohort))))
		}
	}
	holders := make([]int32, len(x.weights))
	for _, e := range cohort {
		for _, p := range e.prints {
			for _, numbers := range [][]uint32{p.own, p.latent} {
				for _, n := range numbers {
					holders[n]++
					x.weights[n] = min(x.weights[n], weights[holders[n]])
				}
			}
		}
	}
}

// tally sums weights by work. Its sums are zero between uses.
type tally struct {
	sums    []float32
	touched []int32
}

// candidates estimates which works of others are nearest to a work, and adds the nearest
// two references. Long lists are sampled, so that the cost does not grow with the class.
func (x *Index) candidates(work int, t *tally) []int32 {
	t.touched = t.touched[:0]
	mine, credit := x.works[work], float32(0)
	for _, view := range posted {
		for _, n := range mine.prints[view].own {
			list, weight := x.lists[n], float32(x.weights[n])+1
			if list.length > mostHolders { // systematic sampling
				chance := mostHolders / float32(list.length)
				if credit -= chance * weight / fullWeight; credit > 0 {
					continue
				}
				credit, weight = credit+1, fullWeight/chance
			}
			for at, left := list.latest, list.length; left > 0; at, left = x.posts[at].next, left-1 {
				other := x.posts[at].work
				if t.sums[other] == 0 {
					t.touched = append(t.touched, other)
				}
				t.sums[other] += weight
			}
		}
	}
	best, references := make([]int32, 0, mostNeighbours+2), []int32{}
	keep := func(list []int32, other int32, most int) []int32 {
		at := len(list)
		for at > 0 && t.sums[list[at-1]] < t.sums[other] {
			at--
		}
		if at < most {
			list = slices.Insert(list, at, other)
		}
		return list[:min(len(list), most)]
	}
	for _, other := range t.touched {
		theirs := x.works[other]
		t.sums[other] /= float32(mine.size + min(theirs.size, 2*mine.size)) // Dice's coefficient; a large work cannot dilute what it holds
		if theirs.isReference {
			references = keep(references, other, 2)
		}
		if theirs.isReference || theirs.Author != mine.Author {
			best = keep(best, other, mostNeighbours)
		}
	}
	for _, other := range t.touched {
		t.sums[other] = 0
	}
	best = append(best, references...)
	slices.Sort(best)
	return slices.Compact(best)
}
