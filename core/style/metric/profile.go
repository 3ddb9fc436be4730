package metric

import (
	"slices"
	"sync"

	"whowrote/core/internal/hashed"
	"whowrote/core/style/trait"
)

// Profile is a text's style, ready to be scored against others.
type Profile struct {
	// Points holds the text's point in each view, of length 1, or 0 if nothing in it is known.
	Points [trait.Views][]float32
	Size   int // in units

	lengths  [trait.Views]float32 // of the points before they were scaled
	crowding [trait.Views]float32 // a point's mean cosine with its nearest in the cohort
	// The sum of the options' distinctions, and what it was divided by.
	distinction, breadth [trait.Views]float32
	choices              [ChoiceFamilies][]choice
	options              [ChoiceFamilies][]option
	bags                 [bagCount][]uint32 // the keys of traits that count by presence
	topicWeights         []float32          // by the key in the topic's bag
}

// choice is something that the text had to decide, such as the space after a comma.
type choice struct {
	id         int32
	confidence float32
	differ     float32 // the options' weights of differing, by their shares, times confidence
}

// option is a way in which it decided.
type option struct {
	id   int32
	root float32 // the square root of its share, times the choice's confidence
}

// The bags: the rare ones of each view, and the words of strings, which tell the task.
const (
	topicBag = int(trait.Views) + iota
	bagCount
)

// RareFrom is the rarity from which a trait is rare: about one person in fifty has it.
const RareFrom = 3.9

// NeedsRarity tells whether a family's traits go into a bag. The layout's hold all the code as it
// is written, so substance adds only its prose. Long runs of shapes are mostly rare by chance.
func NeedsRarity(f trait.Family) bool {
	const layout = 1<<trait.Names - 1
	const prose = 1<<trait.CommentWords | 1<<trait.CommentMarks | 1<<trait.StringWords | 1<<trait.StringMarks
	return uint32(layout&^(1<<trait.LongSpacedShapes)|prose)>>f&1 != 0
}

// profiler is the memory that profiles are drafted in.
type profiler struct {
	Tally
	ids      []uint32 // by trait
	facts    []Fact   // by trait
	ordinals []int32  // by the tally's choice, its index in the draft plus one
	embedded []int    // the traits that have vectors
	touched  byte
	draft    Profile
}

var profilers = sync.Pool{New: func() any { return new(profiler) }}

// lookUp finds what the model knows of the traits, and adds up their vectors.
// Each step has a loop of its own, which lets the cache misses overlap.
func (m *Model) lookUp(s *profiler, traits []trait.Trait) (sums [trait.Views]sum) {
	s.Count(traits)
	s.ids, s.facts = s.ids[:0], s.facts[:0]
	for _, t := range traits {
		s.ids = append(s.ids, t.Key)
	}
	m.Vocabulary.Replace(s.ids)
	for _, id := range s.ids {
		s.facts = append(s.facts, m.Facts[id])
	}
	s.embedded = slices.Grow(s.embedded[:0], len(traits))[:len(traits)]
	n := uint32(0)
	for i, fact := range s.facts {
		s.embedded[n] = i
		n += hashed.Less(0, uint32(fact.Row))
	}
	for _, i := range s.embedded[:n] { // Go has no prefetch
		vector := m.vector(s.facts[i].Row)
		s.touched += vector[0] + vector[Dimensions-1]
	}
	for _, i := range s.embedded[:n] {
		sums[traits[i].Family.View()].add(m.vector(s.facts[i].Row), s.Mass(traits, i))
	}
	return sums
}

// Points is the Points of a profile, without the rest.
func (m *Model) Points(traits []trait.Trait) (points [trait.Views][]float32) {
	s := profilers.Get().(*profiler)
	defer profilers.Put(s)
	sums := m.lookUp(s, traits)
	for view := range sums {
		points[view], _ = sums[view].point()
	}
	return points
}

// Profile weighs the traits of a text of size units.
func (m *Model) Profile(traits []trait.Trait, size int) *Profile {
	s := profilers.Get().(*profiler)
	defer profilers.Put(s)
	sums := m.lookUp(s, traits)
	s.fillBags(traits)
	s.fillChoices(traits, m)
	p := &Profile{Size: size}
	for view := range trait.Views {
		p.breadth[view] = Breadth(s.draft.breadth[view])
		p.distinction[view] = s.draft.distinction[view] / p.breadth[view]
		p.Points[view], p.lengths[view] = sums[view].point()
		p.crowding[view] = m.cohorts()[view].crowding(p.Points[view])
	}
	p.topicWeights = slices.Clone(s.draft.topicWeights)
	cloneAll(p.choices[:], s.draft.choices[:])
	cloneAll(p.options[:], s.draft.options[:])
	cloneAll(p.bags[:], s.draft.bags[:])
	return p
}

// cloneAll copies lists into one block of memory.
func cloneAll[T any](clones, lists [][]T) {
	block := slices.Concat(lists...)
	for i, list := range lists {
		clones[i], block = block[:len(list)], block[len(list):]
	}
}

func (s *profiler) fillBags(traits []trait.Trait) {
	bags := &s.draft.bags
	s.draft.topicWeights = s.draft.topicWeights[:0]
	for bag := range bags {
		bags[bag] = bags[bag][:0]
	}
	for i, t := range traits {
		if rarity := valueOf[s.facts[i].Rarity]; t.Family == trait.StringWords {
			bags[topicBag], s.draft.topicWeights = append(bags[topicBag], t.Key), append(s.draft.topicWeights, rarity*rarity)
		} else if view := t.Family.View(); NeedsRarity(t.Family) && rarity >= RareFrom {
			bags[view] = append(bags[view], t.Key)
		}
	}
}

func (s *profiler) fillChoices(traits []trait.Trait, m *Model) {
	d := &s.draft
	for place := range ChoiceFamilies {
		d.choices[place], d.options[place] = d.choices[place][:0], d.options[place][:0]
	}
	clear(d.distinction[:])
	clear(d.breadth[:])
	s.ordinals = append(s.ordinals[:0], make([]int32, len(s.choices.Counts))...)
	for i, fact := range s.facts {
		if fact.Agree == 0 || !traits[i].Family.IsChoice() {
			continue
		}
		view, place, number := traits[i].Family.View(), Place[traits[i].Family], &s.ordinals[s.numbers[i]]
		if *number == 0 {
			d.choices[place] = append(d.choices[place], choice{id: m.find(traits[i].Choice), confidence: s.Confidence(i)})
			*number = int32(len(d.choices[place]))
		}
		if int(*number) > len(d.choices[place]) { // two choices' keys collide
			continue
		}
		c, root := &d.choices[place][*number-1], s.Root(traits, i)
		c.differ += c.confidence * root * root * valueOf[fact.Differ]
		o := option{int32(s.ids[i]), c.confidence * root}
		d.options[place] = append(d.options[place], o)
		d.distinction[view] += o.root * float32(fact.Distinction) * DistinctionStep
		d.breadth[view] += o.root * o.root
	}
}

// Breadth is what a text's distinction is divided by, given the sum of its options' squared roots.
// It keeps a few choices from saying much, and many from saying too much.
func Breadth(squares float32) float32 { return sqrt(squares + 10) }
