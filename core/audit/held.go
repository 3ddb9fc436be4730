package audit

import (
	"slices"

	"whowrote/core/audit/internal/honest"
	"whowrote/core/audit/internal/space"
)

// leastLikeness is low, because there is one style to compare with rather than a class of them.
const leastLikeness = 1

// compareHeld tells the rows that are more like their student's doubtful and confirmed work than like the rest.
func (c *comparison) compareHeld(rows []Row, s styles) {
	var held []space.Voucher
	isHeld := map[int]bool{} // by student
	for i, w := range c.works[:c.known] {
		if w.hasStyle() && w.student != none && !w.standing.vouches() {
			isHeld[w.student], held = true, append(held, space.Voucher{Work: i, Student: w.student, Weight: 1})
		}
	}
	if len(held) == 0 {
		return
	}
	// The others keep their profiles, so that the fits keep their scale.
	profiles, fits := c.profiles(), newTable(len(s.taskOf))
	profiles.Vouchers = append(slices.DeleteFunc(profiles.Vouchers, func(v space.Voucher) bool { return isHeld[v.Student] }), held...)
	later := c.later()
	s.compare(fits, later, profiles)
	for _, i := range later {
		if row, w := &rows[i-c.known], c.works[i]; row.Status != Unjudged && isHeld[w.student] {
			row.LikeHeld = float64(fits.overall[i][w.student]) > max(leastLikeness, row.Fit) &&
				(!w.tidy || float64(fits.substance[i][w.student]) > row.Substance)
		}
	}
}

// Combine gives one percentile for those of several works by one student.
func Combine(percentiles []float64) float64 { return honest.Overall.Combine(percentiles) }
