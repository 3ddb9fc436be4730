// Package honest says how often honest work fits its student as badly as a given work does.
//
// On a log-like scale, the honest fits of one assignment are about normal. [Model.Estimate] finds their
// level and spread by expectation-maximisation (Dempster, Laird and Rubin, 1977), in a mixture whose other
// component is the fits of impostors, so that those who cheat do not lower the bar. Logistic regressions
// weigh another writer against the student, with and without a formatter (evidence.go), and a two-state hidden Markov model
// adds what the weeks before say (sequence.go). The p-value is read off seven quantiles of those log-odds among
// honest work in real courses. That is an empirical calibration: it gives no guarantee for another course.
package honest

import (
	"math"

	"whowrote/core/audit/drift"
	"whowrote/core/logistic"
)

// knee is the fit up to which Scale is about linear.
const knee = 2.5

// Scale is the inverse hyperbolic sine, on which fits spread about equally, whatever their level.
func Scale(fit float64) float64 { return math.Asinh(fit / knee) }

func unscale(x float64) float64 { return knee * math.Sinh(x) }

// Claim is a work under a student's name.
type Claim struct {
	Fit, Layout, Substance float64
	Formatted              float64 // how far its layout leans towards a formatter's
	// Against what is usual in the assignment: the logarithms of the new code in the student's
	// baseline and in the work, and in standard deviations the change of leaning between the two.
	Baseline, Size float64
	Drift          drift.Leaning
	Textbook       float64 // its own leaning towards chatbots, in standard deviations; only for wording
}

// Work is a submission or a part of one, under its own student's name and under classmates'.
type Work struct {
	Student    string
	Own        Claim
	Swaps      []Claim
	Parts      []*Work
	IsFunction bool

	level, spread float64 // of the scaled fits of honest work beside it
}

// Cohort is the works for one assignment, or their like parts.
type Cohort struct {
	Works []*Work
	// Steadiness is the mean scaled fit of the class's known works to their students' others.
	Steadiness float64
}

// Model is what real courses show of honest work. fitted.go has the one in use.
type Model struct {
	Level, LevelSpread float64 // the prior of an assignment's mean scaled fit
	Spread             float64 // the prior of the spread within one

	// Regressions on Model.Inputs, which tell a student's own work from another person's: as they typed it, and after a formatter.
	Whole, File, Function, Formatted logistic.Model

	Formatter, Chatbot logistic.Model // on what the Claim's methods of those names give
	FormatterOdds      float64        // the least allowance for a formatter that keeps its users' rate

	Quantiles   [len(Knots)]float64 // of the evidence against honest work
	Correlation float64             // of the normal scores of one student's works
	TermShift   float64             // what keeps the rate where earlier weeks count too
}

// Weak priors, each with the number of works that it is worth.
const (
	spreadWeight                  = 40
	impostorShare, impostorWeight = 0.1, 10
	upwards                       = 3   // levels spread so much further above the expected one than below it
	mostImpostors                 = 0.5 // a class of nothing else is more likely mixed up than guilty
)

// moments holds weighted sums.
type moments struct{ weight, sum, squares float64 }

func (m *moments) add(weight, x float64) {
	m.weight, m.sum, m.squares = m.weight+weight, m.sum+weight*x, m.squares+weight*x*x
}

// Estimate gives each work of a cohort the level and spread that the others suggest, so that it has no say in its own verdict.
func (m *Model) Estimate(c Cohort) {
	// By work: its scaled fit, and the chance that it is honest.
	fits, weights := make([]float64, len(c.Works)), make([]float64, len(c.Works))
	var sums, impostors moments
	for i, w := range c.Works {
		fits[i] = Scale(w.Own.Fit)
		sums.add(1, fits[i])
		for _, swap := range w.Swaps {
			impostors.add(1, Scale(swap.Fit))
		}
	}
	impostors.add(1, Scale(-1)) // fits are in standard deviations, which steadies a tiny class
	impostors.add(1, Scale(1))
	impostorLevel := impostors.sum / impostors.weight
	impostorSpread := math.Sqrt(impostors.squares/impostors.weight - impostorLevel*impostorLevel)

	const rounds = 25
	// The prior matters when there are few works. New work is not expected to fit better than the known work does.
	expected, share := min(m.Level, c.Steadiness), impostorShare
	for range rounds {
		level, spread := m.predict(sums, expected)
		sums = moments{}
		for i, x := range fits {
			asHonest := (1 - share) * density(x, level, spread)
			// Work that is another's in part, as a rewrite is, lies halfway.
			asOther := share * (density(x, impostorLevel, impostorSpread) + density(x, (impostorLevel+level)/2, spread)) / 2
			weights[i] = asHonest / (asHonest + asOther)
			sums.add(weights[i], x)
		}
		n := float64(len(fits))
		share = min(mostImpostors, (n-sums.weight+impostorShare*impostorWeight)/(n+impostorWeight))
	}
	for i, w := range c.Works {
		rest := sums
		rest.add(-weights[i], fits[i])
		w.level, w.spread = m.predict(rest, expected)
	}
}

// predict gives the level and spread of one more honest work, with the doubt about the level.
func (m *Model) predict(s moments, expected float64) (level, spread float64) {
	scatter := max(0, s.squares-s.sum*s.sum/max(s.weight, 1e-9))
	variance := (scatter + spreadWeight*m.Spread*m.Spread) / (max(0, s.weight-1) + spreadWeight)
	prior := 1 / (m.LevelSpread * m.LevelSpread)
	if s.sum > s.weight*expected {
		prior /= upwards * upwards
	}
	doubt := 1 / (s.weight/variance + prior)
	return doubt * (s.sum/variance + expected*prior), math.Sqrt(variance + doubt)
}

func density(x, mean, spread float64) float64 {
	z := (x - mean) / spread
	return math.Exp(-z*z/2)/spread + 1e-300
}

// Usual is the fit below which a share of the honest work beside this one lies.
func (w *Work) Usual(share float64) float64 { return unscale(w.level + w.spread*normalScore(share)) }
