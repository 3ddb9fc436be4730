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

	modelWeight = 0.3 // of the style model, where what the class teaches has 1

	folds    = 3
	replayed = 3 // of each student's latest known works
)

// table holds fits, in standard deviations above unrelated work: by place, then
// by profile. A place that was not compared has none.
type table struct{ layout, substance, overall [][]float32 }

func newTable(places int) table {
	return table{make([][]float32, places), make([][]float32, places), make([][]float32, places)}
}

// tuned returns the styles in spaces that have learnt from the vouchers that may be learnt from.
func (c *class) tuned(s styles, may func(work) bool) styles {
	authorOf := c.authors(len(s.taskOf), may)
	for view, spaces := range s.spaces {
		s.spaces[view] = nil
		for _, raw := range spaces {
			s.spaces[view] = append(s.spaces[view], raw.Tuned(authorOf))
		}
	}
	return s
}

// compare scores places against profiles, and stores the fits in a table.
func (s styles) compare(into table, places []int, profiles space.Profiles) {
	profiles.TaskOf = s.taskOf
	var views [trait.Views][][]float32
	for view, spaces := range s.spaces {
		views[view] = spaces[0].Compare(places, profiles)
		for _, model := range spaces[1:] {
			views[view] = space.Fuse(views[view], model.Compare(places, profiles), modelWeight)
		}
	}
	overall := space.Fuse(views[trait.Layout], views[trait.Substance], 1)
	for row, place := range places {
		into.layout[place], into.substance[place], into.overall[place] = views[trait.Layout][row], views[trait.Substance][row], overall[row]
	}
}

// profiles weighs the students' vouchers. Before later work, recent ones count most, as style drifts.
func (c *class) profiles() space.Profiles {
	var vouchers []space.Voucher
	for student, works := range c.vouchers {
		for _, i := range works {
			w, weight := c.works[i], 1.0
			if w.Assignment != "" && !c.alone() {
				last := max(1, c.works[c.known-1].task)
				weight = math.Pow(recency, float64(w.task)/float64(last)-1)
			}
			if w.standing == Supervised {
				weight *= supervisedWeight
			}
			vouchers = append(vouchers, space.Voucher{Work: i, Student: student, Weight: float32(weight)})
		}
	}
	return space.Profiles{Students: len(c.students), Vouchers: vouchers}
}

// placesOf lists the places of the submitted works that pick accepts: of their new code, and of their shared text.
func (c *class) placesOf(pick func(i int) bool) (own, shared []int) {
	for i, w := range c.works[:c.submitted] {
		if pick(i) && w.substantial() {
			own = append(own, i)
		}
		if pick(i) && w.shared != none {
			shared = append(shared, w.shared)
		}
	}
	return own, shared
}

// scores is all that comparing says.
type scores struct {
	styles              // tuned
	direct  table       // of the works that get a row, the replayed ones and the shared texts
	beliefs [][]float32 // by work: that each student wrote it
	// Without later work, apart has the fits to the assignments beyond reach of a work's own,
	// because the parts of one ghost-written homework vouch for each other.
	apart table
	reach int
}

func newScores(places int) scores {
	return scores{direct: newTable(places), apart: newTable(places), beliefs: make([][]float32, places)}
}

// scoreLater compares the later works with the known ones. It also replays each
// student's latest known works against their others, to see how steady they are.
func (c *class) scoreLater(raw styles) scores {
	isChecked := c.checked()
	s, profiles := newScores(len(raw.taskOf)), c.profiles()
	s.styles = c.tuned(raw, func(w work) bool { return !isChecked[w.task] })
	later, _ := c.placesOf(func(i int) bool { return i >= c.known })
	_, shared := c.placesOf(func(int) bool { return true })
	s.compare(s.direct, slices.Concat(later, c.replays(), shared), profiles)
	c.believe(later, s.direct, s.beliefs)
	return s
}

// checked is the set of the later works' tasks.
func (c *class) checked() map[int]bool {
	tasks := map[int]bool{}
	for _, w := range c.works[c.known:c.submitted] {
		tasks[w.task] = true
	}
	return tasks
}

// replays lists each student's latest known works.
func (c *class) replays() (places []int) {
	for _, works := range c.vouchers {
		places = append(places, works[max(0, len(works)-replayed):]...)
	}
	return places
}

// scoreAlone compares each assignment with the others, by cross-validation: in
// spaces that were not tuned on its fold.
func (c *class) scoreAlone(raw styles) scores {
	const mostReach = 3
	s, profiles := newScores(len(raw.taskOf)), c.profiles()
	if c.works[0].Assignment != "" { // or the works have no order
		s.reach = min(mostReach, (c.works[c.known-1].task-1)/3)
	}
	for fold := range folds {
		s.styles = c.tuned(raw, func(w work) bool { return w.task%folds != fold })
		own, shared := c.placesOf(func(i int) bool { return c.works[i].task%folds == fold })
		profiles.Reach = 0
		s.compare(s.direct, slices.Concat(own, shared), profiles)
		c.believe(own, s.direct, s.beliefs)
		if profiles.Reach = s.reach; s.reach > 0 {
			s.compare(s.apart, own, profiles)
		}
	}
	return s
}
