package space

import (
	"math"
	"slices"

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
	class, cohort  float32 // the works that hold it, or an option's weights, summed
	column         int32
	usual, scale   float32 // in the current cohort
	takenBy        int32   // the latest work that took the option, plus one
	isCommon, kept uint8
}

// describer gives features their values: how far a work departs from its cohort.
type describer struct {
	vocabulary *Vocabulary
	works      int
	faint      float32
	places     []int32   // by feature: its place in features, where the first stands for all that are not kept
	features   []feature // few enough to stay in the cache
	choices    []float32 // the class's weights
	usual      [][]int32 // by choice: the places of its usual options in the current cohort
	// Of the current work: by choice its weight, and room for its values.
	weights      []float32
	common, rare []entry
}

// describe gives each work its values. A cohort is taught, or not, as a whole.
func describe(v *Vocabulary, works []Sample, taught int, cohortOf []int, faint float32) ([]sparse, columns) {
	d := describer{
		vocabulary: v, works: taught, faint: faint, places: make([]int32, len(v.family)), features: make([]feature, 1),
		weights: make([]float32, len(v.options)), choices: make([]float32, len(v.options)), usual: make([][]int32, len(v.options)),
	}
	cohorts := countCohorts(v, works, taught, cohortOf)
	class, common := cohorts[0], min(max(leastCommon, int32(commonShare*float64(taught))), mostRare)
	var cols columns
	for _, s := range class.features { // in an order that owes nothing to their numbers
		if s.holders < 2 {
			continue
		}
		f, families := feature{class: s.weight, kept: 1}, &cols.rare
		if s.holders > common {
			f.isCommon, families = 1, &cols.common
		}
		f.column, *families = int32(len(*families)), append(*families, v.family[s.index])
		d.places[s.index], d.features = int32(len(d.features)), append(d.features, f)
	}
	for _, s := range class.choices {
		d.choices[s.index] = s.weight
	}
	d.common, d.rare = make([]entry, len(cols.common)+1), make([]entry, len(cols.rare)+1)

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
		if f.cohort = s.weight; f.kept == 1 && d.vocabulary.choice[s.index] == None {
			share := float64(f.class) / float64(d.works)
			inCohort := (float64(f.cohort) + 0.5*share + 0.25) / float64(c.size+2)
			f.scale = float32(math.Sqrt(-math.Log(inCohort) * math.Sqrt(math.Log1p(1/share))))
		}
	}
	for _, choice := range c.choices {
		usual := d.usual[choice.index][:0]
		for _, o := range d.vocabulary.options[choice.index] {
			if f := &d.features[d.places[o.feature]]; f.kept == 1 {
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
	features, common, rare, c, r := d.features, d.common, d.rare, 0, 0
	faint := math.Float32bits(d.faint) << 1 // without their signs, floats are in the order of their bits
	// add writes to both lists and lengthens one at most, which is cheaper than a branch.
	add := func(f *feature, value float32, counts uint8) {
		common[c], rare[r] = entry{f.column, value}, entry{f.column, value}
		counts &= uint8(hashed.Less(faint, math.Float32bits(value)<<1|1))
		c, r = c+int(counts&f.isCommon), r+int(counts&^f.isCommon)
	}
	for _, i := range s.present {
		f := &features[d.places[i]]
		add(f, f.scale, f.kept)
	}
	for _, choice := range s.arisen {
		d.weights[choice.index] = choice.value
	}
	for _, o := range s.chosen {
		f := &features[d.places[o.index]]
		f.takenBy = work
		add(f, (o.value-f.usual*d.weights[d.vocabulary.choice[o.index]])*f.scale, f.kept)
	}
	for _, choice := range s.arisen {
		for _, i := range d.usual[choice.index] {
			f := &features[i]
			add(f, -f.usual*choice.value*f.scale, uint8(hashed.Less(0, uint32(f.takenBy^work))))
		}
	}
	return sparse{slices.Clone(common[:c]), slices.Clone(rare[:r])}
}
