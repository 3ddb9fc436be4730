package space

// cohort is the works for one assignment, and the sums of what they hold.
type cohort struct {
	members           []int // those that hold anything
	size              int   // the works that were summed
	features, choices []sum
}

// sum counts the works that hold a feature or meet a choice, and adds up its weights in them.
type sum struct {
	index int32
	total
}

type total struct {
	weight  float32
	holders int32
}

// countCohorts reads each work once. Its first cohort has the works without one, and the sums of the whole class.
func countCohorts(v *Vocabulary, works []Sample, taught int, cohortOf []int) []cohort {
	features, choices := newCounter(len(v.family)), newCounter(len(v.options))
	numbers := make([]int, len(cohortOf))
	for i, number := range cohortOf {
		numbers[i] = number - None
	}
	groups := indices(numbers)
	cohorts := make([]cohort, len(groups))
	for k, group := range groups {
		for _, i := range group {
			w := works[i]
			for _, index := range w.present {
				features.add(index, total{1, 1})
			}
			for _, e := range w.chosen {
				features.add(e.index, total{e.value, 1})
			}
			for _, e := range w.arisen {
				choices.add(e.index, total{e.value, 1})
			}
			if len(w.present)+len(w.chosen) > 0 {
				cohorts[k].members = append(cohorts[k].members, i)
			}
		}
		cohorts[k].size, cohorts[k].features, cohorts[k].choices = len(group), features.take(), choices.take()
	}
	for k, group := range groups {
		if len(group) > 0 && group[0] < taught {
			features.addAll(cohorts[k].features)
			choices.addAll(cohorts[k].choices)
		}
	}
	cohorts[0].size, cohorts[0].features, cohorts[0].choices = taught, features.take(), choices.take()
	return cohorts
}

// counter is a sparse accumulator.
type counter struct {
	totals []total
	held   []int32 // in the order in which they first came
}

func newCounter(width int) *counter { return &counter{make([]total, width), make([]int32, 0, width)} }

func (c *counter) add(index int32, more total) {
	t := &c.totals[index]
	if t.holders == 0 {
		c.held = append(c.held, index)
	}
	t.weight, t.holders = t.weight+more.weight, t.holders+more.holders
}

func (c *counter) addAll(sums []sum) {
	for _, s := range sums {
		c.add(s.index, s.total)
	}
}

// take lists the sums, and empties the counter.
func (c *counter) take() []sum {
	sums := make([]sum, len(c.held))
	for k, i := range c.held {
		sums[k], c.totals[i] = sum{i, c.totals[i]}, total{}
	}
	c.held = c.held[:0]
	return sums
}
