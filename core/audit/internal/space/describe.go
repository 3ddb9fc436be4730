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

// tally counts the works that hold a feature, or adds up the weights of an option or a choice.
type tally struct{ class, cohort float32 }

// feature is all that a value needs of a feature, in one cache line.
type feature struct {
	tally
	holders        int32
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
	features   []feature
	choices    []tally
	// Of the current cohort: its features and choices, and by choice its usual options.
	held, arisen []int32
	usual        [][]int32
	// Of the current work: by choice its weight, and room for its values.
	weights      []float32
	common, rare []entry
}

func describe(v *Vocabulary, works []Sample, taught int, cohortOf []int, faint float32) ([]sparse, columns) {
	d := describer{
		vocabulary: v, works: taught, faint: faint, weights: make([]float32, len(v.options)),
		features: make([]feature, len(v.family)), choices: make([]tally, len(v.options)), usual: make([][]int32, len(v.options)),
	}
	cohorts := make([]cohort, slices.Max(cohortOf)+2) // the first is of the outsiders
	for i, number := range cohortOf {
		cohorts[number+1].members = append(cohorts[number+1].members, i)
	}
	for i := range cohorts {
		d.count(&cohorts[i], works)
	}
	var cols columns
	for _, c := range cohorts {
		if len(c.members) > 0 && c.members[0] < taught {
			d.add(c)
		}
	}
	common := min(max(leastCommon, int32(commonShare*float64(taught))), mostRare)
	for _, i := range d.held { // in an order that owes nothing to their numbers
		f := &d.features[i]
		f.class = f.cohort
		if f.holders > common {
			f.kept, f.isCommon, f.column, cols.common = 1, 1, int32(len(cols.common)), append(cols.common, v.family[i])
		} else if f.holders > 1 {
			f.kept, f.column, cols.rare = 1, int32(len(cols.rare)), append(cols.rare, v.family[i])
		}
	}
	for _, i := range d.arisen {
		d.choices[i].class = d.choices[i].cohort
	}
	d.common, d.rare = make([]entry, len(cols.common)+1), make([]entry, len(cols.rare)+1)

	vectors := make([]sparse, len(works))
	value := func(members []int, cohortSize int) {
		if len(members) > 0 {
			d.settle(cohortSize)
		}
		for _, i := range members {
			vectors[i] = d.values(works[i], int32(i+1))
		}
		d.forget()
	}
	value(cohorts[0].members, taught) // their cohort is the class
	for _, c := range cohorts[1:] {
		d.add(c)
		value(c.members, len(c.members))
	}
	return vectors, cols
}

// cohort is the works for one assignment, and their sums.
type cohort struct {
	members           []int
	features, choices []entry
	holders           []int32 // of each of the features
}

// count sums up a cohort's works, so that they are read only once.
func (d *describer) count(c *cohort, works []Sample) {
	for _, i := range c.members {
		d.addWork(works[i])
	}
	c.features, c.holders = make([]entry, len(d.held)), make([]int32, len(d.held))
	for k, i := range d.held {
		f := &d.features[i]
		c.features[k], c.holders[k], f.holders = entry{i, f.cohort}, f.holders, 0
	}
	for _, i := range d.arisen {
		c.choices = append(c.choices, entry{i, d.choices[i].cohort})
	}
	d.forget()
}

// add adds a counted cohort to the current one.
func (d *describer) add(c cohort) {
	for k, e := range c.features {
		f := &d.features[e.index]
		if f.cohort == 0 {
			d.held = append(d.held, e.index)
		}
		f.cohort, f.holders = f.cohort+e.value, f.holders+c.holders[k]
	}
	d.addChoices(c.choices)
}

func (d *describer) addWork(s Sample) {
	features, n := d.features, len(d.held)
	held := slices.Grow(d.held, len(s.present)+len(s.chosen))[:n+len(s.present)+len(s.chosen)]
	add := func(i int32, weight float32) {
		f := &features[i]
		if held[n] = i; math.Float32bits(f.cohort) == 0 { // as an integer, it takes no branch
			n++
		}
		f.cohort, f.holders = f.cohort+weight, f.holders+1
	}
	for _, i := range s.present {
		add(i, 1)
	}
	for _, o := range s.chosen {
		add(o.index, o.value)
	}
	d.held = held[:n]
	d.addChoices(s.arisen)
}

func (d *describer) addChoices(arisen []entry) {
	for _, c := range arisen {
		if d.choices[c.index].cohort == 0 {
			d.arisen = append(d.arisen, c.index)
		}
		d.choices[c.index].cohort += c.value
	}
}

// settle works out what is usual in the cohort that has been counted.
func (d *describer) settle(cohortSize int) {
	for _, i := range d.held {
		if f := &d.features[i]; f.kept == 1 && d.vocabulary.choice[i] == None {
			share := float64(f.class) / float64(d.works)
			inCohort := (float64(f.cohort) + 0.5*share + 0.25) / float64(cohortSize+2)
			f.scale = float32(math.Sqrt(-math.Log(inCohort) * math.Sqrt(math.Log1p(1/share))))
		}
	}
	for _, i := range d.arisen {
		choice, usual := d.choices[i], d.usual[i][:0]
		for _, o := range d.vocabulary.options[i] {
			if f := &d.features[o.feature]; f.kept == 1 {
				f.usual = (f.cohort + cohortPrior*f.class/choice.class) / (choice.cohort + cohortPrior)
				if f.scale = 1 / sqrt(f.usual+rarityFloor); f.usual > usualOption {
					usual = append(usual, o.feature)
				}
			}
		}
		d.usual[i] = usual
	}
}

// forget empties the current cohort.
func (d *describer) forget() {
	for _, i := range d.held {
		d.features[i].cohort = 0
	}
	for _, i := range d.arisen {
		d.choices[i].cohort = 0
	}
	d.held, d.arisen = d.held[:0], d.arisen[:0]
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
		f := &features[i]
		add(f, f.scale, f.kept)
	}
	for _, choice := range s.arisen {
		d.weights[choice.index] = choice.value
	}
	for _, o := range s.chosen {
		f := &features[o.index]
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
