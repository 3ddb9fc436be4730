package logistic

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var truth = Model{Bias: -1, Weights: []float64{2, -0.01, 0}}

func draw(n int) (examples []Example) {
	random := rand.New(rand.NewPCG(1, 1))
	for range n {
		x := []float64{random.NormFloat64(), 100 * random.NormFloat64(), 7}
		examples = append(examples, Labelled(x, random.Float64() < truth.Probability(x)))
	}
	return examples
}

func agree(t *testing.T, got, want Model, within float64) {
	t.Helper()
	for _, e := range draw(50) {
		if got, want := got.Probability(e.X), want.Probability(e.X); !(math.Abs(got-want) <= within) {
			t.Errorf("at %v: %g, want %g", e.X, got, want)
		}
	}
}

func TestFitFindsTheTrueOdds(t *testing.T) { agree(t, Fit(draw(5000), 3, 0.2), truth, 0.04) }

func TestAWeightOfTwoIsTheExampleTwice(t *testing.T) {
	examples := draw(100)
	twice := slices.Concat(examples, examples[:30])
	for i := range 30 {
		examples[i].Weight = 2
	}
	agree(t, Fit(examples, 3, 1), Fit(twice, 3, 1), 1e-6)
}

func TestThePenaltyDrawsTowardsEvenOdds(t *testing.T) {
	even := Model{Weights: make([]float64, 3)}
	agree(t, Fit(nil, 3, 0.2), even, 0)
	agree(t, Fit(draw(100), 3, 1e6), even, 0.001)
	separable := []Example{Labelled([]float64{-1}, false), Labelled([]float64{1}, true)}
	if p := Fit(separable, 1, 0.2).Probability([]float64{1}); p < 0.7 || p > 0.95 {
		t.Errorf("two examples give %g", p)
	}
}
