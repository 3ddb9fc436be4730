package audit

import (
	"slices"

	"whowrote/core/audit/internal/space"
)

// leastLikeness is the fit from which a work can be said to resemble other work at all.
const leastLikeness = 1

// likeHeld tells which new works are more like their student's doubtful and confirmed work than like the baseline.
func (c *comparison) likeHeld(s styles, own table) map[int]bool {
	var held []space.Voucher
	isHeld, byWork := map[int]bool{}, map[int]bool{}
	for i, w := range c.works[:c.known] {
		if w.hasStyle() && w.student != none && !w.standing.vouches() {
			isHeld[w.student], held = true, append(held, space.Voucher{Work: i, Student: w.student, Weight: 1})
		}
	}
	if len(held) == 0 {
		return byWork
	}
	// The others keep their profiles, so that the fits keep their scale.
	profiles, fits, later := c.profiles(), newTable(len(s.taskOf)), c.later()
	profiles.Vouchers = append(slices.DeleteFunc(profiles.Vouchers, func(v space.Voucher) bool { return isHeld[v.Student] }), held...)
	s.compare(fits, later, profiles)
	for _, i := range later {
		if student := c.works[i].student; isHeld[student] {
			byWork[i] = fits.overall[i][student] > max(leastLikeness, own.overall[i][student])
		}
	}
	return byWork
}
