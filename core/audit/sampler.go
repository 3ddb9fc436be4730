package audit

import (
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// sampler holds texts' traits, and their points in the style model. Its zero value holds none.
type sampler struct {
	texts  []source.Work
	views  [trait.Views]space.Samples
	points [trait.Views][][]float32
}

// read makes it hold these texts. Those that it already holds in the same place are not read again.
func (s *sampler) read(texts []source.Work, o Options) {
	var fresh []int
	for i, work := range texts {
		if i >= len(s.texts) || !slices.Equal(work, s.texts[i]) {
			fresh = append(fresh, i)
		}
	}
	s.texts = texts
	for view := range trait.Views {
		s.views[view].View = view
		s.views[view].Resize(len(texts))
		s.points[view] = append(s.points[view], make([][]float32, len(texts))...)[:len(texts)]
	}
	sets, done := make([]trait.Set, 32), 0 // so many works' traits are held at once
	for batch := range slices.Chunk(fresh, len(sets)) {
		o.Progress.Report("Reading styles", done, len(fresh))
		parallel.For(len(batch), func(_, i int) {
			sets[i].Reset()
			for _, t := range texts[batch[i]] {
				sets[i].Add(t)
			}
			if o.Model != nil {
				for view, point := range o.Model.Points(&sets[i]) {
					s.points[view][batch[i]] = point
				}
			}
		})
		// Numbering in the works' order keeps results the same on any number of cores.
		parallel.For(len(s.views), func(_, view int) {
			for i, place := range batch {
				s.views[view].Set(place, sets[i].Traits)
			}
		})
		done += len(batch)
	}
	o.Progress.Report("Reading styles", done, len(fresh))
}
