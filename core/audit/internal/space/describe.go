package space

import (
	"math"
	"slices"

	"whowrote/core/style/trait"
)

const (
	chancePrior = 2    // a choice that arose this often counts half
	cohortPrior = 5    // works' worth of the whole class in a cohort's usual choices
	usualOption = 0.03 // passing over an option rarer than this says nothing
	rarityFloor = 0.05
)

// columns holds the family of each common and each rare feature.
type columns struct{ common, rare []trait.Family }

// census is how often a set of works holds each feature and takes each option.
type census struct {
	features []float32 // works that hold it; for an option, its part of its choice's weight
	choices  []float32
}

// describer gives features their values: how far a work departs from its cohort.
type describer struct {
	vocabulary    *Vocabulary
	class, cohort census
	works         int
	holders       []int32   // by feature
	column        []int32   // by feature: i for common column i, ^i for rare column i
	rarity        []float32 // by feature: its value in the current cohort, once known
	times, arose  []float32 // the current work's options and choices
	arisen        []int32
}

func describe(v *Vocabulary, works []Sample, taught int, cohortOf []int) ([]sparse, columns) {
	features, choices := len(v.family), len(v.options)
	d := describer{
		vocabulary: v, works: taught,
		class:   census{make([]float32, features), make([]float32, choices)},
		cohort:  census{make([]float32, features), make([]float32, choices)},
		holders: make([]int32, features), column: make([]int32, features), rarity: make([]float32, features),
		times: make([]float32, features), arose: make([]float32, choices),
	}
	var shared []int32 // the features that several works hold, in an order that owes nothing to their numbers
	hold := func(f int32) {
		d.holders[f]++
		if d.holders[f] == 2 {
			shared = append(shared, f)
		}
	}
	for _, w := range works[:taught] {
		d.count(&d.class, w)
		for _, f := range w.present {
			hold(f)
		}
		for _, c := range w.chosen {
			hold(c.index)
		}
	}
	var cols columns
	common := min(max(leastCommon, int32(commonShare*float64(taught))), mostRare)
	for _, f := range shared {
		if d.holders[f] > common {
			d.column[f], cols.common = int32(len(cols.common)), append(cols.common, v.family[f])
		} else {
			d.column[f], cols.rare = ^int32(len(cols.rare)), append(cols.rare, v.family[f])
		}
	}

	vectors := make([]sparse, len(works))
	var scratch sparse
	value := func(i, cohortSize int) {
		scratch = sparse{scratch.common[:0], scratch.rare[:0]}
		d.values(&scratch, works[i], cohortSize)
		vectors[i] = sparse{slices.Clone(scratch.common), slices.Clone(scratch.rare)}
	}
	for _, cohort := range indices(cohortOf) {
		for _, i := range cohort {
			d.count(&d.cohort, works[i])
		}
		for _, i := range cohort {
			value(i, len(cohort))
		}
		for _, i := range cohort {
			d.forget(works[i])
		}
	}
	d.cohort = d.class
	for i, cohort := range cohortOf {
		if cohort == None {
			value(i, taught)
		}
	}
	return vectors, cols
}

// open notes a work's choices in times, arose and arisen, in place of the last work's.
func (d *describer) open(s Sample) {
	for _, choice := range d.arisen {
		d.arose[choice] = 0
	}
	d.arisen = d.arisen[:0]
	for _, c := range s.chosen {
		choice := d.vocabulary.choice[c.index]
		if d.arose[choice] == 0 {
			d.arisen = append(d.arisen, choice)
		}
		d.arose[choice] += c.value
	}
}

func (d *describer) count(into *census, s Sample) {
	for _, f := range s.present {
		into.features[f]++
	}
	d.open(s)
	for _, c := range s.chosen {
		choice := d.vocabulary.choice[c.index]
		weight := c.value / (d.arose[choice] + chancePrior)
		into.features[c.index] += weight
		into.choices[choice] += weight
	}
}

// forget undoes count for the cohort, in time that does not grow with the samples.
func (d *describer) forget(s Sample) {
	for _, f := range s.present {
		d.cohort.features[f], d.rarity[f] = 0, 0
	}
	for _, c := range s.chosen {
		d.cohort.features[c.index], d.cohort.choices[d.vocabulary.choice[c.index]] = 0, 0
	}
}

func (d *describer) values(into *sparse, s Sample, cohortSize int) {
	add := func(f int32, value float32) {
		if column := d.column[f]; column >= 0 {
			into.common = append(into.common, entry{column, value})
		} else {
			into.rare = append(into.rare, entry{^column, value})
		}
	}
	for _, f := range s.present {
		if d.holders[f] < 2 {
			continue
		}
		if d.rarity[f] == 0 {
			share := float64(d.class.features[f]) / float64(d.works)
			inCohort := (float64(d.cohort.features[f]) + 0.5*share + 0.25) / float64(cohortSize+2)
			d.rarity[f] = float32(math.Sqrt(-math.Log(inCohort) * math.Sqrt(math.Log1p(1/share))))
		}
		add(f, d.rarity[f])
	}

	d.open(s)
	for _, c := range s.chosen {
		d.times[c.index] = c.value
	}
	for _, choice := range d.arisen {
		arose := d.arose[choice]
		for _, o := range d.vocabulary.options[choice] {
			f := o.feature
			times := d.times[f]
			d.times[f] = 0
			if d.holders[f] < 2 {
				continue
			}
			usual := (d.cohort.features[f] + cohortPrior*d.class.features[f]/d.class.choices[choice]) /
				(d.cohort.choices[choice] + cohortPrior)
			if times > 0 || usual > usualOption {
				add(f, (times-usual*arose)/(arose+chancePrior)/sqrt(usual+rarityFloor))
			}
		}
	}
}
