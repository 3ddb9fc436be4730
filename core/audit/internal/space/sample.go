package space

import (
	"cmp"
	"slices"

	"whowrote/core/internal/hashed"
	"whowrote/core/style/trait"
)

// Vocabulary numbers the traits of one view. No result depends on which other texts it has seen, or in what order.
type Vocabulary struct {
	View trait.View

	keys    [trait.Families]hashed.Table // apart, since two keys may collide
	numbers [trait.Families][]int32      // of the feature for each of those
	choices hashed.Table
	family  []trait.Family // by feature
	choice  []int32        // by feature: the choice that it is an option of, if any
	options [][]option     // by choice, in the order of their keys

	draft Sample
	arose []float32 // by choice, how often in the draft
}

type option struct {
	key     uint32
	feature int32
}

// Sample is one view of a text's traits. Its zero value has none.
type Sample struct {
	present []int32 // the features that count by presence
	chosen  []entry // the options that it took, each with its part of its choice's weight
	arisen  []entry // the choices, each with a weight that nears 1 as it arises oftener
}

// Sample numbers a text's traits.
func (v *Vocabulary) Sample(traits []trait.Trait) Sample {
	s := Sample{v.draft.present[:0], v.draft.chosen[:0], v.draft.arisen[:0]}
	for _, t := range traits {
		switch {
		case !v.takes(t):
		case t.Family.IsChoice():
			s.chosen = append(s.chosen, entry{v.number(t), float32(t.Count)})
		default:
			s.present = append(s.present, v.number(t))
		}
	}
	for _, o := range s.chosen {
		choice := v.choice[o.index]
		if v.arose[choice] == 0 {
			s.arisen = append(s.arisen, entry{index: choice})
		}
		v.arose[choice] += o.value
	}
	for i, o := range s.chosen {
		s.chosen[i].value /= v.arose[v.choice[o.index]] + chancePrior
	}
	for i, c := range s.arisen {
		s.arisen[i].value, v.arose[c.index] = v.arose[c.index]/(v.arose[c.index]+chancePrior), 0
	}
	v.draft = s
	return Sample{slices.Clone(s.present), slices.Clone(s.chosen), slices.Clone(s.arisen)}
}

// takes keeps a quarter of the long runs, which overlap so much that those say nearly all that the rest do.
func (v *Vocabulary) takes(t trait.Trait) bool {
	const runs = 1<<trait.SpacedShapes | 1<<trait.LongSpacedShapes | 1<<trait.SpacedWords | 1<<trait.WordTriples | 1<<trait.LongShapes
	return t.Family.View() == v.View && (uint32(runs)>>t.Family&1 == 0 || t.Key>>30 == 0)
}

func (v *Vocabulary) number(t trait.Trait) int32 {
	n, isNew := v.keys[t.Family].Number(t.Key)
	if !isNew {
		return v.numbers[t.Family][n]
	}
	feature, choice := int32(len(v.family)), None
	if t.Family.IsChoice() {
		choice, isNew = v.choices.Number(t.Choice)
		if isNew {
			v.options, v.arose = append(v.options, nil), append(v.arose, 0)
		}
		at, _ := slices.BinarySearchFunc(v.options[choice], t.Key, func(o option, key uint32) int { return cmp.Compare(o.key, key) })
		v.options[choice] = slices.Insert(v.options[choice], at, option{t.Key, feature})
	}
	v.numbers[t.Family], v.family, v.choice = append(v.numbers[t.Family], feature), append(v.family, t.Family), append(v.choice, int32(choice))
	return feature
}
