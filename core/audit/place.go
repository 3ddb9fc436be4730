package audit

import (
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// withRoles returns a work's texts with each unit's role changed. It copies those that this changes.
func (w work) withRoles(change func(source.Role) source.Role) (texts source.Work) {
	for _, t := range w.texts {
		if slices.ContainsFunc(t.Units, func(u source.Unit) bool { return change(u.Role) != u.Role }) {
			t = &source.Text{Text: t.Text, Language: t.Language, Units: slices.Clone(t.Units)}
			for i, u := range t.Units {
				t.Units[i].Role = change(u.Role)
			}
		}
		texts = append(texts, t)
	}
	return texts
}

// sharedText is a copy of a work in which only the shared passages count.
func (w work) sharedText() source.Work {
	return w.withRoles(func(r source.Role) source.Role { return r ^ source.Shared })
}

// styles holds the places of the works, and after them those of their shared texts.
type styles struct {
	spaces [trait.Views][]*space.Space // learnt from the class, and given by the style model
	taskOf []int
}

// place samples the style of each work's new code, and of its shared text.
func (c *class) place(samples *sampler, o Options) styles {
	var (
		texts            []source.Work
		cohortOf, taskOf []int
	)
	for _, w := range c.works {
		if !w.substantial() {
			w.texts, w.cohort = nil, none
		}
		texts, cohortOf, taskOf = append(texts, w.texts), append(cohortOf, w.cohort), append(taskOf, w.task)
	}
	for i := range c.works {
		w := &c.works[i]
		if w.shared = none; i < c.submitted && w.count(source.Shared) >= leastSize {
			w.shared = len(texts)
			texts, cohortOf, taskOf = append(texts, w.sharedText()), append(cohortOf, w.cohort), append(taskOf, w.task)
		}
	}

	samples.read(texts, o)
	s, authorOf := styles{taskOf: taskOf}, c.authors(len(texts), func(work) bool { return true })
	parallel.For(len(samples.views), func(_, view int) {
		s.spaces[view] = []*space.Space{space.Learn(&samples.views[view], cohortOf, authorOf)}
		if o.Model != nil {
			s.spaces[view] = append(s.spaces[view], space.Given(samples.points[view], cohortOf))
		}
	})
	return s
}

// authors gives the student of each of so many places, if it is a voucher that may be learnt from.
func (c *class) authors(places int, may func(work) bool) []int {
	authorOf := slices.Repeat([]int{none}, places)
	for student, works := range c.vouchers {
		for _, i := range works {
			if may(c.works[i]) {
				authorOf[i] = student
			}
		}
	}
	return authorOf
}
