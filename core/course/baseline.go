package course

import (
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
)

// A baseline has a bounded number of assignments, so that a week costs no more in a long
// course. A large class has fewer, since it shows sooner what is personal.
const (
	mostKnown, leastKnown = 12, 4
	ampleKnown            = 1000 // submissions
)

// baseline picks the work by which the ith assignment is judged: the latest assignments, those older
// ones that add most for its students, and all confirmed work. Assignments come whole, because it
// takes the classmates' work to tell the task from the person.
func (c *Course) baseline(i int, trusts map[work]trust) (known []corpus.Submission) {
	room, size := 0, 0
	for room < min(i, mostKnown) && (room < leastKnown || size < ampleKnown) {
		room, size = room+1, size+len(c.Assignments[i-1-room].Submissions)
	}
	standing := func(s corpus.Submission) audit.Standing { return trusts[workOf(s)].Standing }
	need := map[string]float64{} // of each student for more work that vouches
	for _, s := range c.Assignments[i].Submissions {
		need[s.Author] = 1
	}
	gain := func(a *Assignment) (sum float64) {
		for _, s := range a.Submissions {
			sum += need[s.Author] * map[audit.Standing]float64{audit.Accepted: 1, audit.Supervised: 4}[standing(s)]
		}
		return sum
	}
	taken := make([]bool, i)
	for n := range room {
		best := i - 1 - n
		if n >= room-max(2, room/3) {
			most := -1.0
			for k, a := range slices.Backward(c.Assignments[:i]) {
				if !taken[k] && gain(a) > most {
					best, most = k, gain(a)
				}
			}
		}
		taken[best] = true
		for _, s := range c.Assignments[best].Submissions {
			if standing(s) <= audit.Supervised {
				need[s.Author] /= 4
			}
		}
	}
	for k, a := range c.Assignments[:i] {
		for _, s := range a.Submissions {
			if taken[k] || standing(s) == audit.Confirmed {
				known = append(known, s)
			}
		}
	}
	return known
}
