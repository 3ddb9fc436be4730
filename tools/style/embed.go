package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/gonum"

	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
)

const (
	embedded = 28_000 // traits in each view
	passes   = 16
	// The loss is an additive-margin softmax over cosines (CosFace).
	scale, margin = 5, 0.05
	// A step sees this part of a text's traits.
	leastKept, mostKept = 0.2, 0.6
	// A text is told from this many people, and from this many answers to its task, which count for more.
	rivals, taskRivals, taskWeight = 200, 16, 2
	vectorRate, personRate         = 3, 0.2
)

type vector = [metric.Dimensions]float32

var blas gonum.Implementation

func axpy(a float32, x, y *vector) { blas.Saxpy(len(x), a, x[:], 1, y[:], 1) }
func dot(x, y *vector) float32     { return blas.Sdot(len(x), x[:], 1, y[:], 1) }

func normalise(x *vector) (length float32) {
	length = sqrt(dot(x, x))
	blas.Sscal(len(x), 1/length, x[:], 1)
	return length
}

func randomVectors(r *rand.Rand, n int, spread float64) []vector {
	vectors := make([]vector, n)
	for i := range vectors {
		for d := range vectors[i] {
			vectors[i][d] = float32(r.NormFloat64() * spread)
		}
	}
	return vectors
}

// embedding is a vector for each of some traits.
type embedding struct {
	ids     []int32
	vectors []vector
}

// learnEmbedding learns vectors whose sum over a text lies near its author's
// vector, and away from others' in the corpus. It descends by Adagrad.
func learnEmbedding(p *population, v *vocabulary, view trait.View) embedding {
	ids := v.where(func(f *fact) bool { return f.family.View() == view })
	information := make([]float64, len(v.facts))
	for _, id := range ids {
		information[id] = v.facts[id].information()
	}
	slices.SortStableFunc(ids, func(a, b int32) int { return cmp.Compare(information[b], information[a]) })
	ids = ids[:min(embedded, len(ids))]

	r := seeded(uint64(view))
	texts, vectors, squares := v.subset(ids), randomVectors(r, len(ids), 0.3), make([]float32, len(ids))
	c := newContrast(p, r)
	var kept []entry
	for step, steps := 0, passes*len(texts); step < steps; step++ {
		i, share := p.draw(r), leastKept+(mostKept-leastKept)*r.Float32()
		kept = kept[:0]
		var point vector
		for _, e := range texts[i] {
			if r.Float32() < share {
				kept = append(kept, e)
				axpy(e.mass, &vectors[e.id], &point)
			}
		}
		if len(kept) < 3 {
			continue
		}
		decay, length := 1-float32(step)/float32(steps), normalise(&point)
		gradient := c.step(i, &point, personRate*decay)
		axpy(-dot(&gradient, &point), &point, &gradient)
		square := dot(&gradient, &gradient) / (length * length * metric.Dimensions)
		for _, e := range kept {
			squares[e.id] += square * e.mass * e.mass
			axpy(-vectorRate*decay*e.mass/(length*sqrt(squares[e.id]+1e-4)), &gradient, &vectors[e.id])
		}
	}
	return embedding{ids, vectors}
}

// contrast holds what a point is drawn to and pushed from.
type contrast struct {
	*population
	random  *rand.Rand
	authors []vector // by person
	latest  []vector // by sample: its point when it was last seen
	peers   [][]int  // by corpus: its people
	targets []*vector
	odds    []float32
}

func newContrast(p *population, r *rand.Rand) *contrast {
	c := &contrast{population: p, random: r, latest: make([]vector, len(p.samples)), peers: make([][]int, len(p.corpora.members))}
	c.authors = randomVectors(r, len(p.people.members), 1)
	for person, files := range p.people.members {
		normalise(&c.authors[person])
		c.peers[p.corpora.of[files[0]]] = append(c.peers[p.corpora.of[files[0]]], person)
	}
	return c
}

// step moves the authors' vectors, and returns the loss's gradient at a sample's point.
func (c *contrast) step(sample int, point *vector, rate float32) (gradient vector) {
	author, peers := c.people.of[sample], c.peers[c.corpora.of[sample]]
	c.targets, c.odds = append(c.targets[:0], &c.authors[author]), c.odds[:0]
	for i, first := 0, c.random.IntN(len(peers)); i < min(rivals, len(peers)); i++ {
		if peer := peers[(first+i)%len(peers)]; peer != author {
			c.targets = append(c.targets, &c.authors[peer])
		}
	}
	people := len(c.targets)
	for range min(taskRivals, len(c.tasks.mates(sample))) {
		if mate := c.tasks.mate(c.random, sample); c.people.of[mate] != author {
			c.targets = append(c.targets, &c.latest[mate])
		}
	}
	var total float32
	for i, target := range c.targets {
		odds := float32(math.Exp(float64(scale * dot(point, target))))
		if i == 0 {
			odds *= float32(math.Exp(-scale * margin))
		} else if i >= people {
			odds *= taskWeight
		}
		c.odds, total = append(c.odds, odds), total+odds
	}
	c.odds[0] -= total
	for i, target := range c.targets {
		if pull := c.odds[i] / total; pull*pull > 1e-6 {
			axpy(pull, target, &gradient)
			if i < people {
				axpy(-rate*pull, point, target)
				normalise(target)
			}
		}
	}
	c.latest[sample] = *point
	return gradient
}
