package space

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"whowrote/core/style/trait"
)

// twoCohorts makes works that hold some of ten names, and take some of three options of four choices.
func twoCohorts(v *Vocabulary) (works []Sample, cohortOf []int) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		var traits []trait.Trait
		for key := range uint32(22) {
			t := trait.Trait{Key: key << 2, Count: 1 + r.Int32N(5), Family: trait.Names}
			if key < 12 {
				t.Family, t.Choice = trait.Syntax, key/3<<2
			}
			if r.IntN(2) == 0 {
				traits = append(traits, t)
			}
		}
		works, cohortOf = append(works, v.Sample(traits)), append(cohortOf, i%2)
	}
	return works, cohortOf
}

func TestOnlyFaintValuesAreLeftOut(t *testing.T) {
	v := &Vocabulary{View: trait.Substance}
	works, cohortOf := twoCohorts(v)
	all, _ := describe(v, works, len(works), cohortOf, full.faint)
	strong, _ := describe(v, works, len(works), cohortOf, reduced.faint)
	left := 0
	for i := range all {
		want := slices.DeleteFunc(slices.Clone(all[i].common), func(e entry) bool { return math.Abs(float64(e.value)) < float64(reduced.faint) })
		if !slices.Equal(strong[i].common, want) {
			t.Fatalf("work %d has %v, want %v", i, strong[i].common, want)
		}
		left += len(all[i].common) - len(want)
	}
	if left == 0 {
		t.Error("no value was faint")
	}
}
