package metric

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"whowrote/core/style/trait"
)

// A made-up world has this many traits, three to a choice. The model knows all but the last few.
const worldTraits, unknownTraits = 6 * int(trait.Families), 9

func traitOf(i int, count int32) trait.Trait {
	const spread = 0x9E3779B1
	return trait.Trait{Key: uint32(i+1) * spread, Choice: uint32(worldTraits+1+i/3) * spread, Count: count, Family: trait.Family(i / 3 % int(trait.Families))}
}

func anyModel(t *rapid.T) *Model {
	facts, vectors, weight := map[uint32]Fact{}, map[uint32][]byte{}, rapid.ByteRange(112, 144)
	for i := range worldTraits - unknownTraits {
		known := traitOf(i, 1)
		facts[known.Choice] = Unseen
		facts[known.Key] = Fact{Rarity: weight.Draw(t, "rarity"), Agree: weight.Draw(t, "agree"), Differ: weight.Draw(t, "differ"), Distinction: rapid.Int8().Draw(t, "distinction")}
		if i%4 == 0 {
			vectors[known.Key] = slices.Repeat(rapid.SliceOfN(weight, 4, 4).Draw(t, "vector"), Dimensions/4)
		}
	}
	m := New(facts, vectors)
	copy(m.Fusion.Weights[:], rapid.SliceOfN(rapid.Float64Range(-2, 2), len(Signals{}), len(Signals{})).Draw(t, "weights"))
	return m
}

func anyText(t *rapid.T) (traits []trait.Trait) {
	for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, worldTraits-1), 0, 80, rapid.ID).Draw(t, "traits") {
		traits = append(traits, traitOf(i, rapid.Int32Range(1, 9).Draw(t, "count")))
	}
	return traits
}

func signals(m *Model, a, b []trait.Trait) []float64 {
	q := m.Probe(m.Profile(a, len(a)))
	defer q.Release()
	s := q.Against(m.Profile(b, len(b)))
	return s[:]
}

const tolerance = 1e-3 // sums are in single precision

func TestSignalsDependOnNoOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, a, b := anyModel(t), anyText(t), anyText(t)
		want := signals(m, a, b)
		if got := signals(m, b, rapid.Permutation(a).Draw(t, "order")); !floats.EqualApprox(got, want, tolerance) || floats.HasNaN(want) {
			t.Fatalf("%v, and the other way %v", want, got)
		}
	})
}

func TestATextDiffersFromItselfInNoChoice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, a := anyModel(t), anyText(t)
		q := m.Probe(m.Profile(a, len(a)))
		for place := range ChoiceFamilies {
			if agree, differ := q.weighChoices(q.Profile, place); agree < PriorAgree || differ > PriorDiffer+tolerance {
				t.Fatalf("family %d: agreement %v, difference %v", place, agree, differ)
			}
		}
	})
}

// The shares must add up signal by signal: in the whole score, the rest would hide any error.
func TestEvidenceSumsToTheScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, a, b := anyModel(t), anyText(t), anyText(t)
		q, p, want := m.Probe(m.Profile(a, len(a))), m.Profile(b, len(b)), signals(m, a, b)
		for view := range int(trait.Views) {
			want[Distinction+view] = float64(q.distinction[view]) // the other text's half belongs to none of these traits
		}
		want[Brevity] = 0
		for signal := range want {
			m.Fusion = Fusion{Bias: 1}
			m.Fusion.Weights[signal] = 1
			shares := make([]float64, len(a))
			rest := m.AddShares(shares, a, q, p, 2)
			sum, score := floats.Sum(shares), m.Fusion.Score(q.Against(p))
			if math.Abs(sum+rest-2*score) > tolerance || math.Abs(sum-2*want[signal]) > 30*tolerance {
				t.Fatalf("signal %d is %v, but its shares add up to half of %v, with %v left", signal, want[signal], sum, rest)
			}
		}
	})
}

func TestAGroupRanksEveryoneOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, people := anyModel(t), make([][]*Profile, rapid.IntRange(2, 5).Draw(t, "people"))
		for i := range people {
			for range 1 + i%2 {
				people[i] = append(people[i], m.Profile(anyText(t), 100))
			}
		}
		r := m.NewGroup(people).Rank(m.Profile(anyText(t), 100))
		chances := r.Probabilities(1.5)
		falls := slices.IsSortedFunc(r.Order, func(a, b int) int { return cmp.Compare(chances[b], chances[a]) })
		if len(slices.Compact(slices.Sorted(slices.Values(r.Order)))) != len(people) || !(math.Abs(floats.Sum(chances)-1) < 1e-9) || !falls {
			t.Fatalf("%+v gives %v", r, chances)
		}
	})
}

func TestAModelSurvivesItsFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyModel(t)
		packed, err := m.Pack()
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := Load(packed)
		if err != nil || !reflect.DeepEqual(loaded.Facts, m.Facts) || !slices.Equal(loaded.Vectors, m.Vectors) || loaded.Calibration != m.Calibration {
			t.Fatalf("the model changed: %v", err)
		}
	})
}
