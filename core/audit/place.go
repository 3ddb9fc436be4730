package audit

import (
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// copyOfTexts returns texts whose roles can be changed.
func (w *reading) copyOfTexts() (texts source.Work) {
	for _, t := range w.texts {
		texts = append(texts, &source.Text{Text: t.Text, Language: t.Language, Units: slices.Clone(t.Units)})
	}
	return texts
}

// sharedText is a copy of a work in which only the shared passages count.
func (w *reading) sharedText() source.Work {
	texts := w.copyOfTexts()
	for _, t := range texts {
		for i := range t.Units {
			t.Units[i].Role ^= source.Shared
		}
	}
	return texts
}

// styles holds the places of the works, and after them those of the new works' shared texts.
type styles struct {
	spaces [trait.Views][]*space.Space // learnt from the class, and given by the style model
	taskOf []int
}

// place learns spaces in which one student's works lie close together.
func (c *Class) place(k *comparison) styles {
	var (
		samples          []*sample
		cohortOf, taskOf []int
	)
	add := func(s *sample, cohort, task int) {
		samples, cohortOf, taskOf = append(samples, s), append(cohortOf, cohort), append(taskOf, task)
	}
	isNewTask := map[int]bool{}
	for _, w := range k.works {
		if w.hasStyle() {
			w.sample.texts = w.texts
			add(&w.sample, w.cohort, w.task)
		} else {
			add(&w.sample, none, w.task)
		}
	}
	for i := k.known; i < len(k.works); i++ {
		w := &k.works[i]
		isNewTask[w.task] = true
		if w.count(source.Shared) >= leastSize {
			w.shared = len(samples)
			add(&sample{texts: w.sharedText()}, w.cohort, w.task)
		}
	}
	taught := len(samples)
	k.cut(slices.Max(cohortOf)+1, slices.Max(taskOf)+1)
	for i := range k.parts {
		p := &k.parts[i]
		p.place, p.sample.texts = len(samples), p.texts
		add(&p.sample, p.cohort, p.task)
	}
	authorOf := slices.Repeat([]int{none}, len(samples))
	for student, works := range k.vouchers {
		for _, i := range works {
			if !isNewTask[taskOf[i]] {
				authorOf[i] = student
			}
		}
	}

	c.readStyles(samples)
	s := styles{taskOf: taskOf}
	parallel.For(len(s.spaces), func(_, view int) {
		traits, points := make([]space.Sample, len(samples)), make([][]float32, len(samples))
		for i, sample := range samples {
			traits[i], points[i] = sample.traits[view], sample.points[view]
		}
		s.spaces[view] = []*space.Space{space.Learn(&c.vocabularies[view], traits, taught, cohortOf, authorOf)}
		if c.options.Model != nil {
			s.spaces[view] = append(s.spaces[view], space.Given(points, cohortOf, authorOf))
		}
	})
	return s
}
