package audit

import (
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// leastCohort is the number of submissions that can show what an assignment looks like.
const leastCohort = 4

// none is the student of a work whose author has no known work, and the cohort of a reference.
const none = space.None

// work is a reading's part in one comparison.
type work struct {
	*reading
	standing Standing
	student  int // the claimed author
	task     int // its assignment, counted from 0; work for one task never vouches for work for the same
	cohort   int // the works among which it was handed in
	earlier  int // the student's known works, whether or not they vouch
	place    int // in the spaces
	shared   int // the place of its shared text in the spaces, or none
}

// comparison sets one stage against its baseline.
type comparison struct {
	works     []work // the references and the known works, and then the new ones
	known     int    // the first new work
	lastKnown int    // the latest task of the known works
	students  []string
	vouchers  [][]int // by student: the known works that speak for their style, oldest first
	copies    search
	parts     []part // of the new works
}

func (c *Class) newComparison(standing func(corpus.Submission) Standing) *comparison {
	k := &comparison{copies: c.copies}
	students, tasks := map[string]int{}, map[int]int{}
	earlier := map[string]int{}
	for i, r := range c.works {
		w, isKnown := work{reading: r, student: none, place: len(k.works), shared: none}, i < c.latest && !r.isReference
		w.earlier = earlier[r.Author]
		if isKnown {
			earlier[r.Author]++
		}
		if isKnown && standing != nil {
			w.standing = standing(*r.Submission)
		}
		if w.standing == Omitted || isKnown && !r.IsTrainable() {
			continue
		}
		if !r.isReference {
			w.task = lists.Number(tasks, r.task)
		}
		if isKnown {
			k.lastKnown = max(k.lastKnown, w.task)
			if lists.Number(students, r.Author) == len(k.students) {
				k.students, k.vouchers = append(k.students, r.Author), append(k.vouchers, nil)
			}
		}
		if student, found := students[r.Author]; found && !r.isReference && !r.Team {
			w.student = student
		}
		if isKnown && w.substantial() && w.standing.vouches() {
			k.vouchers[w.student] = append(k.vouchers[w.student], len(k.works))
		}
		k.works = append(k.works, w)
	}
	k.known = len(k.works) - len(c.works[c.latest:])
	for i, cohort := range cohortsOf(k.readings(nil), k.known) {
		k.works[i].cohort = cohort
	}
	return k
}

// readings lists those of some works, or with nil those of all.
func (c *comparison) readings(works []int) (readings []*reading) {
	for i, w := range c.works {
		if works == nil || slices.Contains(works, i) {
			readings = append(readings, w.reading)
		}
	}
	return readings
}

// cohortsOf gives each assignment a cohort. Known and new work may use one
// name for different things, so they share a cohort only when the new work is
// too little for its own, as a late hand-in is. What is left forms two mixed cohorts.
func cohortsOf(works []*reading, known int) (cohortOf []int) {
	type key struct {
		assignment string
		isNew      bool
	}
	sizes, numbers := map[key]int{}, map[key]int{}
	for i, w := range works {
		if !w.isReference {
			sizes[key{w.Assignment, i >= known}]++
		}
	}
	cohortOf = slices.Repeat([]int{none}, len(works))
	for i, w := range works {
		keys := []key{{w.Assignment, i >= known}, {w.Assignment, false}, {"", i >= known}}
		for len(keys) > 1 && sizes[keys[0]] < leastCohort {
			keys = keys[1:]
		}
		if !w.isReference {
			cohortOf[i] = lists.Number(numbers, keys[0])
		}
	}
	return cohortOf
}

// baseline lists a student's vouchers, but for those of a task.
func (c *comparison) baseline(student, task int) []int {
	if student == none {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.vouchers[student]), func(i int) bool { return c.works[i].task == task })
}
