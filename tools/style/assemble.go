package main

import (
	"math"

	"whowrote/core/style/metric"
)

const (
	// A vector's numbers are rounded to this part of their standard deviation, which compresses to three bits.
	quantum    = 0.55
	cohortSize = 192
)

// model keeps the traits that have weights or must be known not to be rare.
func (v *vocabulary) model(embeddings []embedding, learned options) *metric.Model {
	vectors, weights := make([][]byte, len(v.facts)), make([]*option, len(v.facts))
	for _, e := range embeddings {
		squares := 0.0
		for i := range e.vectors {
			squares += float64(dot(&e.vectors[i], &e.vectors[i]))
		}
		step := quantum * math.Sqrt(squares/float64(len(e.vectors)*metric.Dimensions))
		for i, id := range e.ids {
			vectors[id] = quantise(e.vectors[i][:], 1/step)
		}
	}
	for i, o := range learned {
		weights[o.id] = &learned[i]
	}
	facts, rows := map[uint32]metric.Fact{}, map[uint32][]byte{}
	for id, f := range v.facts {
		rarity := math.Log(float64(v.people) / float64(f.people))
		if (rarity >= metric.RareFrom || !metric.NeedsRarity(f.family)) && vectors[id] == nil && weights[id] == nil {
			continue
		}
		fact := metric.Fact{Rarity: metric.LogOf(rarity)}
		if o := weights[id]; o != nil {
			fact.Agree, fact.Differ = metric.LogOf(float64(o.weights[agree].value)), metric.LogOf(float64(o.weights[differ].value))
			fact.Distinction = rounded(float64(o.distinction.value) / metric.DistinctionStep)
			if _, listed := facts[f.choice]; !listed {
				facts[f.choice] = metric.Unseen
			}
		}
		facts[f.key], rows[f.key] = fact, vectors[id]
	}
	return metric.New(facts, rows)
}

func quantise(numbers []float32, scale float64) []byte {
	stored := make([]byte, len(numbers))
	for i, x := range numbers {
		stored[i] = byte(metric.Zero + int(rounded(float64(x)*scale)))
	}
	return stored
}

func rounded(x float64) int8 { return int8(max(-127, min(127, math.Round(x)))) }

func addCohort(m *metric.Model, p *population) {
	r := seeded(10)
	for range cohortSize {
		s := p.samples[r.IntN(len(p.samples))]
		for view, point := range m.Points(s.traits) {
			m.Cohort[view] = append(m.Cohort[view], quantise(point, metric.CohortScale)...)
		}
	}
}
