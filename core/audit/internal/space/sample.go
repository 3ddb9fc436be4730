package space

import (
	"whowrote/core/internal/hashed"
	"whowrote/core/style/trait"
)

// Samples holds one view of the traits of a class's works, numbered from 0.
type Samples struct {
	View trait.View

	works             []sample
	features, choices hashed.Table
	family            []trait.Family // by feature
	choice            []int32        // by feature: the choice that it is an option of, if any
	options           [][]int32      // by choice: its features
}

type sample struct {
	present []int32 // the features that count by presence
	chosen  []entry // the options that it took, and how often
}

// Resize drops the last works, or adds works without traits.
func (s *Samples) Resize(works int) { s.works = append(s.works, make([]sample, works)...)[:works] }

// Set replaces a work's traits.
func (s *Samples) Set(work int, traits []trait.Trait) {
	var present, chosen int
	for _, t := range traits {
		switch {
		case !s.takes(t):
		case t.Family.IsChoice():
			chosen++
		default:
			present++
		}
	}
	w := sample{make([]int32, 0, present), make([]entry, 0, chosen)}
	for _, t := range traits {
		switch {
		case !s.takes(t):
		case t.Family.IsChoice():
			w.chosen = append(w.chosen, entry{s.number(t), float32(t.Count)})
		default:
			w.present = append(w.present, s.number(t))
		}
	}
	s.works[work] = w
}

// takes keeps a quarter of the long runs, which overlap so much that those say nearly all that the rest do.
func (s *Samples) takes(t trait.Trait) bool {
	const runs = 1<<trait.SpacedShapes | 1<<trait.LongSpacedShapes | 1<<trait.SpacedWords | 1<<trait.WordTriples | 1<<trait.LongShapes
	return t.Family.View() == s.View && (uint32(runs)>>t.Family&1 == 0 || t.Key>>30 == 0)
}

func (s *Samples) number(t trait.Trait) int32 {
	feature, isNew := s.features.Number(t.Key)
	if isNew {
		s.family, s.choice = append(s.family, t.Family), append(s.choice, -1)
	}
	// Two keys may collide, so a feature that was first seen by presence may yet become an option.
	if t.Family.IsChoice() && s.choice[feature] < 0 {
		choice, isNew := s.choices.Number(t.Choice)
		if isNew {
			s.options = append(s.options, nil)
		}
		s.options[choice], s.choice[feature] = append(s.options[choice], int32(feature)), int32(choice)
	}
	return int32(feature)
}
