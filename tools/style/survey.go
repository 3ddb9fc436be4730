package main

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
)

// leastPeople must have a trait for the model to keep it, so that nothing in it is one person's.
const leastPeople = 10

// vocabulary is the traits that enough people have, and the samples in its terms.
type vocabulary struct {
	ids     map[uint32]int32 // by key
	facts   []fact           // by id
	people  int
	entries [][]entry // by sample
}

type fact struct {
	family      trait.Family
	key, choice uint32
	people      int
	// The weight of the files that have it; and that times the chance that
	// another file has it too, by the same person and by anyone in the corpus.
	files, own, anyone float64
}

type entry struct {
	id                     int32
	root, confidence, mass float32
}

func survey(p *population) *vocabulary {
	v := commonTraits(p)
	var (
		tally   metric.Tally
		entries []entry
	)
	for _, s := range p.samples {
		tally.Count(s.traits)
		entries = entries[:0]
		for i, t := range s.traits {
			if id, known := v.ids[t.Key]; known {
				v.facts[id].family, v.facts[id].choice = t.Family, t.Choice
				v.facts[id].files += s.weight
				entries = append(entries, entry{id, tally.Root(s.traits, i), tally.Confidence(i), tally.Mass(s.traits, i)})
			}
		}
		v.entries = append(v.entries, slices.Clone(entries))
	}
	v.recurrence(p, p.people, func(f *fact) *float64 { return &f.own })
	v.recurrence(p, p.corpora, func(f *fact) *float64 { return &f.anyone })
	return v
}

// commonTraits numbers the traits that enough people have, in the order of their keys.
func commonTraits(p *population) *vocabulary {
	type holders struct{ count, last int32 }
	v, all := &vocabulary{ids: map[uint32]int32{}}, map[uint32]holders{}
	byPerson := slices.SortedStableFunc(slices.Values(p.samples), func(a, b *sample) int { return cmp.Compare(a.person, b.person) })
	for i, s := range byPerson {
		if i == 0 || byPerson[i-1].person != s.person {
			v.people++
		}
		for _, t := range s.traits {
			if h := all[t.Key]; h.last != int32(v.people) {
				all[t.Key] = holders{h.count + 1, int32(v.people)}
			}
		}
	}
	maps.DeleteFunc(all, func(_ uint32, h holders) bool { return h.count < leastPeople })
	for id, key := range slices.Sorted(maps.Keys(all)) {
		v.ids[key], v.facts = int32(id), append(v.facts, fact{key: key, people: int(all[key].count)})
	}
	return v
}

// recurrence adds up, over the files that have a trait, the share of the others in their group that have it.
func (v *vocabulary) recurrence(p *population, g grouping, sum func(*fact) *float64) {
	counts := make([]int32, len(v.facts))
	for _, members := range g.members {
		var ids []int32
		for _, i := range members {
			for _, e := range v.entries[i] {
				if counts[e.id]++; counts[e.id] == 1 {
					ids = append(ids, e.id)
				}
			}
		}
		for _, id := range ids {
			n := float64(counts[id])
			*sum(&v.facts[id]) += p.samples[members[0]].weight * n * (n - 1) / float64(max(1, len(members)-1))
			counts[id] = 0
		}
	}
}

// information is how much a trait says about who wrote a file: the Kullback-Leibler
// divergence of its recurring in a person's files from its recurring in anyone's, times its files.
func (f *fact) information() float64 {
	chance := func(sum float64) float64 { return min(max((sum+0.01)/f.files, 1e-4), 0.999) }
	own, anyone := chance(f.own), chance(f.anyone)
	if own <= anyone {
		return 0
	}
	return f.files * (own*math.Log(own/anyone) + (1-own)*math.Log((1-own)/(1-anyone)))
}

// subset returns the samples with only these traits, which it numbers in this order.
func (v *vocabulary) subset(ids []int32) [][]entry {
	numbers := make([]int32, len(v.facts))
	for number, id := range ids {
		numbers[id] = int32(number) + 1
	}
	subset := make([][]entry, len(v.entries))
	var kept []entry
	for i, entries := range v.entries {
		kept = kept[:0]
		for _, e := range entries {
			if e.id = numbers[e.id] - 1; e.id >= 0 {
				kept = append(kept, e)
			}
		}
		subset[i] = slices.Clone(kept)
	}
	return subset
}

func (v *vocabulary) where(holds func(*fact) bool) (ids []int32) {
	for id := range v.facts {
		if holds(&v.facts[id]) {
			ids = append(ids, int32(id))
		}
	}
	return ids
}
