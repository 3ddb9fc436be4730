package space

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

const students, tasks = 10, 4

// class is a synthetic class's work, task by task. The last task's does not vouch.
type class struct {
	traits           [][]trait.Trait
	taskOf, authorOf []int
	profiles         Profiles
	later            []int
}

func newClass(seed int) (c class) {
	for i := range students * tasks {
		var set trait.Set
		set.Add(source.Read("a.c", synthetic.Program(seed*students+i%students, i/students)))
		c.traits, c.taskOf, c.authorOf = append(c.traits, set.Traits), append(c.taskOf, i/students), append(c.authorOf, i%students)
		if i/students == tasks-1 {
			c.authorOf[i], c.later = None, append(c.later, i)
		} else {
			c.profiles.Vouchers = append(c.profiles.Vouchers, Voucher{i, i % students, 1})
		}
	}
	c.profiles.Students, c.profiles.TaskOf = students, c.taskOf
	return c
}

func (c class) space(v *Vocabulary) *Space {
	var samples []Sample
	for _, traits := range c.traits {
		samples = append(samples, v.Sample(traits))
	}
	return Learn(v, samples, len(samples), c.taskOf, c.authorOf)
}

func forClasses(t *testing.T, property func(c class, view trait.View) bool) {
	t.Helper()
	for seed := range 3 {
		for view := range trait.Views {
			if !property(newClass(seed), view) {
				t.Errorf("it fails for class %d in view %d", seed, view)
			}
		}
	}
}

func near(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-3 })
}

func TestScoresOweNothingToWhatElseAVocabularyHasSeen(t *testing.T) {
	forClasses(t, func(c class, view trait.View) bool {
		used := &Vocabulary{View: view}
		for _, traits := range slices.Backward(slices.Concat(c.traits, newClass(9).traits)) {
			used.Sample(traits)
		}
		return reflect.DeepEqual(c.space(used).Compare(c.later, c.profiles), c.space(&Vocabulary{View: view}).Compare(c.later, c.profiles))
	})
}

func TestTheIndexGivesTheCosinesOfPlaces(t *testing.T) {
	forClasses(t, func(c class, view trait.View) bool {
		s, single := c.space(&Vocabulary{View: view}), Profiles{Students: students, Vouchers: c.profiles.Vouchers[:students], TaskOf: c.taskOf}
		work, want := c.later[0], make([]float32, students)
		for other := range want {
			want[other] = s.dense[work].dot(&s.dense[other])
			for _, a := range s.rare[work] {
				if at := slices.IndexFunc(s.rare[other], func(b entry) bool { return a.index == b.index }); at >= 0 {
					want[other] += a.value * s.rare[other][at].value * s.scale[work] * s.scale[other]
				}
			}
		}
		x := s.newIndex(single)
		return near(x.cosines(work), want) && near(x.cosines(0)[:1], []float32{1})
	})
}

func TestAVoucherSaysNothingOfItsOwnTask(t *testing.T) {
	forClasses(t, func(c class, view trait.View) bool {
		s, more := c.space(&Vocabulary{View: view}), c.profiles
		more.Vouchers = append(slices.Clone(more.Vouchers), Voucher{c.later[0], 5, 3})
		return near(slices.Concat(s.Compare(c.later, more)...), slices.Concat(s.Compare(c.later, c.profiles)...))
	})
}

func TestUnrelatedWorkScoresInStandardDeviationsWhateverTheUnit(t *testing.T) {
	const n = 60
	random := rand.New(rand.NewPCG(1, 2))
	for _, unit := range []float32{0.05, 1, 20} {
		scores, favour := make([][]float32, 5*n), make([]float32, n)
		for i := range favour {
			favour[i] = float32(random.NormFloat64())
		}
		for work := range scores {
			for student := range n {
				scores[work] = append(scores[work], unit*(3+favour[student]+float32(random.NormFloat64())))
			}
		}
		standardise(scores, n)
		var m moments
		for _, x := range slices.Concat(scores...) {
			m = m.with(x)
		}
		if mean, scale := m.estimate(0); math.Abs(float64(mean)) > 0.1 || math.Abs(float64(scale-1)) > 0.15 {
			t.Errorf("unit %g: mean %g and deviation %g", unit, mean, 1/scale)
		}
	}
}
