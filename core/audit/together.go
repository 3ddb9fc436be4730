package audit

import (
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/source"
)

// withOldCode returns the class with its carried-over and shared code counted
// again. That code vouches for nobody, but it does tell whose work a text resembles.
func (c *class) withOldCode() *class {
	whole := *c
	whole.works = slices.Clone(c.works)
	for i, w := range c.works {
		whole.works[i].size, whole.works[i].total = 0, 0
		whole.works[i].texts = w.withRoles(func(r source.Role) source.Role { return r &^ (source.Carried | source.Shared) })
	}
	whole.findVouchers()
	return &whole
}

// believeTogether finds the writers of several new assignments. Each work joins
// the students whom it seems to belong to, and all are scored again: a round of self-training.
func (c *class) believeTogether(samples *sampler, o Options) (beliefs [][]float32) {
	const leastBelief, leastRows = 0.05, 200 // replayed works fill up a smaller table, to steady its scale
	isChecked := c.checked()
	s, profiles := c.tuned(c.place(samples, o), func(w work) bool { return !isChecked[w.task] }), c.profiles()
	later, _ := c.placesOf(func(i int) bool { return i >= c.known })
	places := slices.Concat(later, c.replays())
	beliefs = make([][]float32, len(s.taskOf))
	believe := func() {
		fits := newTable(len(s.taskOf))
		s.compare(fits, places[:max(len(later), min(leastRows, len(places)))], profiles)
		c.believe(later, fits, beliefs)
	}
	believe()
	for _, i := range later {
		for student, belief := range beliefs[i] {
			if belief > leastBelief {
				profiles.Vouchers = append(profiles.Vouchers, space.Voucher{Work: i, Student: student, Weight: belief})
			}
		}
	}
	believe()
	return beliefs
}
