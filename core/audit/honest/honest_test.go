package honest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"whowrote/core/logistic"
)

// normal takes a work's residual alone for its evidence.
var normal = Model{
	Level: 1.2, LevelSpread: 0.3, Spread: 0.3, Quantiles: Knots,
	Formatter: logistic.Model{Bias: -50, Weights: make([]float64, 2)}, Chatbot: logistic.Model{Bias: -50, Weights: []float64{0}},
	Whole: logistic.Model{Bias: -math.Log(1 + chatbotOdds + tidyOdds), Weights: []float64{1, 0, 0, 0, 0, 0}}, Formatted: logistic.Model{Weights: make([]float64, 7)},
}

func TestTheRateHoldsAmongManyImpostors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(level float64) Claim { return Claim{Fit: unscale(level + 0.3*random.NormFloat64())} }
	const classes, honest, ghosts = 200, 28, 12
	var falseAlarms, caught float64
	for range classes {
		cohort := Cohort{Steadiness: 2}
		for _, level := range slices.Concat(slices.Repeat([]float64{1.5}, honest), make([]float64, ghosts)) {
			cohort.Works = append(cohort.Works, &Work{Own: draw(level), Swaps: []Claim{draw(0), draw(0)}})
		}
		normal.Estimate(cohort)
		for i, w := range cohort.Works {
			switch p := normal.Percentile(normal.Evidence(w)); {
			case p > 1e-9 && math.Abs(normal.Threshold(w, normal.EvidenceAt(p))-w.Own.Fit) > 1e-3:
				t.Fatalf("Threshold and EvidenceAt do not undo Percentile for %+v", w)
			case p >= 0.05:
			case i < honest:
				falseAlarms += 1.0 / (classes * honest)
			default:
				caught += 1.0 / (classes * ghosts)
			}
		}
	}
	if falseAlarms < 0.03 || falseAlarms > 0.08 || caught < 0.95 {
		t.Errorf("at a rate of 0.05: %.3f false alarms, %.3f caught", falseAlarms, caught)
	}
}

func TestABetterFitNeverCountsAgainstAWork(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		w := &Work{level: 2 * random.Float64(), spread: 0.25 + 0.4*random.Float64(), IsFunction: random.IntN(2) == 0}
		w.Own = Claim{Fit: 3 * random.NormFloat64(), Substance: 3 * random.NormFloat64(), Formatted: 2 * random.NormFloat64(), Size: 3 * random.NormFloat64(), Baseline: 3 * random.NormFloat64()}
		better, whole := *w, &Work{Parts: []*Work{w}}
		better.Own.Fit += 0.5
		if Fitted.Evidence(&better) > Fitted.Evidence(w) || Fitted.AgainstPart(whole, &better) > Fitted.AgainstPart(whole, w) {
			t.Fatalf("more evidence against a better fit than against %+v", w)
		}
	}
}

func TestDoubtsAreThoseOfSummingOverAllHistories(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		weeks := make([]Week, 1+random.IntN(6))
		for i := range weeks {
			weeks[i] = Week{4 * random.NormFloat64(), random.IntN(2) == 0}
		}
		want, total := make([]float64, len(weeks)), 0.0
		for history := range 1 << len(weeks) {
			chance, before := 1.0, 0.0
			for i, w := range weeks {
				now := float64(history >> i & 1)
				chance, before = chance*(now*w.prior(before)*math.Exp(w.Evidence)+(1-now)*(1-w.prior(before))), now
			}
			for i := range weeks {
				want[i] += chance * float64(history>>i&1)
			}
			total += chance
		}
		for i, got := range Doubts(weeks) {
			if math.Abs(got-want[i]/total) > 1e-9 {
				t.Fatalf("%+v, week %d: got %g, want %g", weeks, i, got, want[i]/total)
			}
		}
	}
}

func TestAWeakWeekIsForgottenOnceTheStudentIsBack(t *testing.T) {
	weak := []Week{{Evidence: -3}, {Evidence: 2.5}}
	alone, back, again := Doubts(weak)[1], Doubts(append(weak, Week{-3, true}))[1], Doubts(append(weak, Week{2.5, true}))[1]
	if back > alone/2 || again < 2*alone {
		t.Errorf("the doubt is %.2f, then %.2f after a good fit and %.2f after another weak one", alone, back, again)
	}
}

func TestCombinedPercentilesKeepTheirRate(t *testing.T) {
	const students, works, correlation = 20_000, 6, 0.4
	random, m, flagged := rand.New(rand.NewPCG(1, 2)), Model{Correlation: correlation}, 0.0
	for range students {
		own, percentiles := math.Sqrt(correlation)*random.NormFloat64(), make([]float64, works)
		for i := range percentiles {
			percentiles[i] = Normal(own + math.Sqrt(1-correlation)*random.NormFloat64())
		}
		if m.Combine(percentiles) < 0.02 {
			flagged += 1.0 / students
		}
	}
	if math.Abs(flagged-0.02) > 0.005 {
		t.Errorf("%.3f of honest students fall below 0.02", flagged)
	}
}
