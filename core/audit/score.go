package audit

import (
	"math"
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/style/trait"
)

const (
	// recency is the weight of the last known assignment, where the first has 1.
	recency          = 3
	supervisedWeight = 2

	// So many of each student's latest known works are replayed. In a large class a sample of the students is enough.
	replayed, mostReplayed, sampledStudents = 3, 200, 100
)

// modelWeights are those of the style model in each view, where what the class teaches has 1.
var modelWeights = [trait.Views]float32{trait.Layout: 1, trait.Substance: 0.5}

// table holds fits, in standard deviations above unrelated work: by place, then
// by profile. A place that was not compared has none.
type table struct{ layout, substance, overall [][]float32 }

func newTable(places int) table {
	return table{make([][]float32, places), make([][]float32, places), make([][]float32, places)}
}

// compare scores places against profiles, and stores the fits in a table.
func (s styles) compare(into table, places []int, profiles space.Profiles) {
	if len(places) == 0 {
		return
	}
	profiles.TaskOf = s.taskOf
	var views [trait.Views][][]float32
	for view, spaces := range s.spaces {
		views[view] = spaces[0].Compare(places, profiles)
		for _, model := range spaces[1:] {
			views[view] = space.Fuse(views[view], model.Compare(places, profiles), modelWeights[view])
		}
	}
	overall := make([][]float32, len(places))
	for row := range overall {
		overall[row] = slices.Clone(views[trait.Layout][row])
	}
	space.Fuse(overall, views[trait.Substance], 1)
	for row, place := range places {
		into.layout[place], into.substance[place], into.overall[place] = views[trait.Layout][row], views[trait.Substance][row], overall[row]
	}
}

// profiles weighs the students' vouchers. Before later work, recent ones count most, as style drifts.
func (c *comparison) profiles() space.Profiles {
	var vouchers []space.Voucher
	for student, works := range c.vouchers {
		for _, i := range works {
			w, weight := c.works[i], 1.0
			if w.Assignment != "" {
				weight = math.Pow(recency, float64(w.task)/float64(max(1, c.lastKnown))-1)
			}
			if w.standing == Supervised {
				weight *= supervisedWeight
			}
			vouchers = append(vouchers, space.Voucher{Work: i, Student: student, Weight: float32(weight)})
		}
	}
	return space.Profiles{Students: len(c.students), Vouchers: vouchers}
}

// later lists the new works that have a style.
func (c *comparison) later() (places []int) {
	for i := c.known; i < len(c.works); i++ {
		if c.works[i].hasStyle() {
			places = append(places, i)
		}
	}
	return places
}

// score compares the new works and their shared texts with the known ones. It also replays
// each student's latest known works against their others, to see how steady they are.
func (c *comparison) score(s styles) table {
	places, fits := c.later(), newTable(len(s.taskOf))
	step, each := 1, replayed
	if len(c.students) > mostReplayed {
		step, each = len(c.students)/sampledStudents, 1
	}
	for student := 0; student < len(c.students); student += step {
		works := c.vouchers[student]
		places = append(places, works[max(0, len(works)-each):]...)
	}
	for _, w := range c.works[c.known:] {
		if w.shared != none {
			places = append(places, w.shared)
		}
	}
	if len(c.students) == 0 {
		return fits
	}
	profiles := c.profiles()
	s.compare(fits, places, profiles)

	places = nil // a part is compared with its work's other files too, which are the freshest of a baseline
	for _, p := range c.parts {
		places = append(places, p.place)
		if !p.isFunction && p.student != none {
			profiles.Vouchers = append(profiles.Vouchers, space.Voucher{Work: p.place, Student: p.student, Weight: 1})
		}
	}
	s.compare(fits, places, profiles)
	return fits
}
