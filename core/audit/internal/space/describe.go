package space

import (
	"math"

	"whowrote/core/internal/hashed"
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

// feature is all that a value needs of a feature that two works or more hold.
type feature struct {
	class, cohort float32 // the works that hold it, or an option's weights, summed
	column        int32   // among the common features, or the complement of that among the rare ones
	choice        int32   // that it is an option of
	usual, scale  float32 // in the current cohort
	takenBy       int32   // the latest work that took the option, plus one
}

// describer gives features their values: how far a work departs from its cohort.
type describer struct {
	vocabulary *Vocabulary
	works      int
	faint      float32
	places     []int32   // by feature: its place in features, where the first, which has no scale, stands for the rest
	features   []feature // few enough to stay in the cache
	choices    []float32 // the class's weights
	usual      [][]int32 // by choice: the places of its usual options in the current cohort
	// Of the current work: by choice its weight, and room for its values.
	weights []float32
	draft   []entry
}

// describe gives each work its values. A cohort is taught, or not, as a whole.
func describe(v *Vocabulary, works []Sample, taught int, cohortOf []int, faint float32) ([]sparse, columns) {
	d := describer{
		vocabulary: v, works: taught, faint: faint, places: make([]int32, len(v.family)),
		weights: make([]float32, len(v.options)), choices: make([]float32, len(v.options)), usual: make([][]int32, len(v.options)),
	}
	cohorts := countCohorts(v, works, taught, cohortOf)
	class, common := cohorts[0], min(max(leastCommon, int32(commonShare*float64(taught))), mostRare)
	d.features = make([]feature, 1, 1+len(class.features))
	var cols columns
	for _, s := range class.features { // in an order that owes nothing to their numbers
		if s.holders < 2 {
			continue
		}
		f := feature{class: s.weight, choice: v.choice[s.index]}
		if s.holders > common {
			f.column, cols.common = int32(len(cols.common)), append(cols.common, v.family[s.index])
		} else {
			f.column, cols.rare = ^int32(len(cols.rare)), append(cols.rare, v.family[s.index])
		}
		d.places[s.index], d.features = int32(len(d.features)), append(d.features, f)
	}
	for _, s := range class.choices {
		d.choices[s.index] = s.weight
	}
	d.draft = make([]entry, len(d.features))

	vectors := make([]sparse, len(works))
	for _, c := range cohorts {
		if len(c.members) > 0 {
			d.settle(c)
		}
		for _, i := range c.members {
			vectors[i] = d.values(works[i], int32(i+1))
		}
	}
	return vectors, cols
}

// settle works out what is usual in a cohort.
func (d *describer) settle(c cohort) {
	for _, s := range c.features {
		f := &d.features[d.places[s.index]]
		if f.cohort = s.weight; f.choice == None {
			share := float64(f.class) / float64(d.works)
			inCohort := (float64(f.cohort) + 0.5*share + 0.25) / float64(c.size+2)
			f.scale = float32(math.Sqrt(-math.Log(inCohort) * math.Sqrt(math.Log1p(1/share))))
		}
	}
	for _, choice := range c.choices {
		usual := d.usual[choice.index][:0]
		for _, o := range d.vocabulary.options[choice.index] {
			if f := &d.features[d.places[o.feature]]; f.class > 0 {
				f.usual = (f.cohort + cohortPrior*f.class/d.choices[choice.index]) / (choice.weight + cohortPrior)
				f.cohort, f.scale = 0, 1/sqrt(f.usual+rarityFloor)
				if f.usual > usualOption {
					usual = append(usual, d.places[o.feature])
				}
			}
		}
		d.usual[choice.index] = usual
	}
}

// values lists what a work holds, and the usual options that it passed over.
func (d *describer) values(s Sample, work int32) sparse {
	features, places, all, n := d.features, d.places, d.draft, uint32(0)
	faint := math.Float32bits(d.faint) << 1 // without their signs, floats are in the order of their bits
	// add writes every value and keeps only those that count, which is cheaper than a branch.
	add := func(f *feature, value float32, counts uint32) {
		all[n] = entry{f.column, value}
		n += counts & hashed.Less(faint, math.Float32bits(value)<<1)
	}
	for _, i := range s.present {
		f := &features[places[i]]
		add(f, f.scale, 1)
	}
	for _, choice := range s.arisen {
		d.weights[choice.index] = choice.value
	}
	for _, o := range s.chosen {
		f := &features[places[o.index]]
		f.takenBy = work
		add(f, (o.value-f.usual*d.weights[f.choice])*f.scale, 1)
	}
	for _, choice := range s.arisen {
		for _, i := range d.usual[choice.index] {
			f := &features[i]
			add(f, -f.usual*choice.value*f.scale, hashed.Less(0, uint32(f.takenBy^work)))
		}
	}
	return split(all[:n])
}

// split copies the entries of common features to the front of a new list, and those of rare ones to its back.
func split(entries []entry) sparse {
	list, front, back := make([]entry, len(entries)), 0, len(entries)-1
	for _, e := range entries {
		isRare := int(uint32(e.index) >> 31)
		list[front+isRare*(back-front)] = entry{max(e.index, ^e.index), e.value}
		front, back = front+1-isRare, back-isRare
	}
	return sparse{list[:front], list[front:]}
}
