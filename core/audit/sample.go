package audit

import (
	"slices"

	"whowrote/core/audit/drift"
	"whowrote/core/audit/internal/space"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
	"whowrote/core/style/habit"
	"whowrote/core/style/trait"
)

// sample is the style of some texts' new code: by view, its traits and its point in the style model.
type sample struct {
	texts   source.Work
	isRead  bool
	traits  [trait.Views]space.Sample
	points  [trait.Views][]float32
	leaning drift.Leaning
	habits  []habit.Times
}

// readStyles fills in those of the samples that have not been read.
func (c *Class) readStyles(samples []*sample) {
	samples = slices.DeleteFunc(slices.Clone(samples), func(s *sample) bool { return s.isRead || s.texts == nil })
	sets := make([]trait.Set, parallel.Workers()) // few, so that their tables stay in the cache
	traits, done := make([][]trait.Trait, 32), 0  // so many works' traits are held at once
	for batch := range slices.Chunk(samples, len(traits)) {
		c.options.Progress.Report("Reading styles", done, len(samples))
		parallel.For(len(batch), func(worker, i int) {
			set := &sets[worker]
			set.Reset()
			for _, t := range batch[i].texts {
				set.Add(t)
			}
			traits[i], batch[i].habits = append(traits[i][:0], set.Traits...), set.Habits.List()
		})
		parallel.For(len(batch), func(_, i int) {
			if c.options.Model != nil {
				batch[i].points = c.options.Model.Points(&trait.Set{Traits: traits[i]})
			}
			batch[i].leaning, batch[i].isRead = drift.Fitted().Read(traits[i]), true
		})
		parallel.For(len(c.vocabularies), func(_, view int) {
			for i, s := range batch {
				s.traits[view] = c.vocabularies[view].Sample(traits[i])
			}
		})
		done += len(batch)
	}
	c.options.Progress.Report("Reading styles", done, len(samples))
}
