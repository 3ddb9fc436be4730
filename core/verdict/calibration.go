package verdict

import (
	"math"

	"whowrote/core/internal/blob"
	"whowrote/core/logistic"
)

// Calibration is what held-out files showed about a model.
type Calibration struct {
	lead             float64 // a typical lead, in which scores are measured
	minSize, maxSize float64 // the range of Reading.size that was seen

	right    logistic.Model // that the best candidate is right, if the author is known
	runnerUp logistic.Model // that another is right, if the best is wrong
	known    logistic.Model // that the author is known, from even odds

	sureFrom     float64  // the probability that a match needs
	matchFrom    float64  // the log-odds of known that few strangers reach
	unknownBelow float64  // the log-odds of known that few known authors fall below
	foreignBelow float64  // a coverage that few files like the corpus's fall below
	strangers    float64  // the share of strangers' files that got a match
	languages    []string // that are not rare in the corpus; none if the file does not say
	reliable     bool     // it was measured against strangers, and gave enough matches, nearly all right
	// discerning says that the model knows its authors' new work well enough to
	// rule them all out. A class's model does not, however well it does on held-out
	// files: students change, and so do their tasks.
	discerning bool
}

// Weakness says why a model of this many authors never gives a match, or is empty.
func (c *Calibration) Weakness(authors int) string {
	switch {
	case c.reliable:
		return ""
	case authors < minAuthors:
		return "This model never gives a match: it has too few authors to show how often a stranger would get one."
	}
	return "This model never gives a match: it could seldom name the author of a file that it had not seen."
}

// Probabilities are the candidates', best first, supposing that the author is one of the model's.
type Probabilities [Candidates]float64

func (c *Calibration) probabilities(r *Reading, x []float64) (p Probabilities) {
	p[0] = c.right.Probability(x)
	others := 1e-300
	for rank := 1; rank < r.Ranked(); rank++ {
		p[rank] = c.runnerUp.Probability(c.runnerUpInputs(r, rank))
		others += p[rank]
	}
	if r.count > Candidates {
		others = max(others, 1) // the rest belongs to authors further down
	}
	for rank := 1; rank < r.Ranked(); rank++ {
		p[rank] = min(p[rank-1], (1-p[0])*p[rank]/others)
	}
	return p
}

// atMost scales the probabilities down so that none is above limit.
func (p Probabilities) atMost(limit float64) Probabilities {
	if best := p[0]; best > limit {
		for rank := range p {
			p[rank] *= limit / best
		}
	}
	return p
}

// The numbers of the regressions' inputs.
const leaderInputs, runnerUpInputs = 11, 4

func (c *Calibration) size(r *Reading) float64 { return min(max(r.size(), c.minSize), c.maxSize) }

func (c *Calibration) leaderInputs(r *Reading) []float64 {
	best, second, size := r.scores[0]/c.lead, max(0, r.scores[1]/c.lead), c.size(r)
	lead, overRest := r.gap(0, 1)/c.lead, r.gap(0, r.count-1)/c.lead
	return []float64{
		math.Log(lead + 0.05), math.Log1p(lead), math.Log1p(overRest), math.Asinh(best), math.Log1p(r.usual),
		size, size * size, size * math.Log1p(lead), r.coverage,
		// A runner-up who fits well in their own right may share a template, or be the same person.
		lead / (lead + second + minLead), math.Log1p(second * second),
	}
}

func (c *Calibration) runnerUpInputs(r *Reading, rank int) []float64 {
	return []float64{
		math.Log(r.gap(rank, r.count-1)/c.lead + 0.05), math.Log(r.gap(0, rank)/c.lead + 0.05), math.Log(float64(rank)), c.size(r),
	}
}

func (c *Calibration) numbers() []*float64 {
	return []*float64{&c.lead, &c.minSize, &c.maxSize, &c.matchFrom, &c.unknownBelow, &c.foreignBelow}
}

func (c *Calibration) regressions() []*logistic.Model {
	return []*logistic.Model{&c.right, &c.runnerUp, &c.known}
}

// Write stores the calibration.
func (c *Calibration) Write(w *blob.Writer) {
	for _, x := range c.numbers() {
		w.Float(*x)
	}
	w.Bool(c.reliable)
	w.Bool(c.discerning)
	w.Float(c.sureFrom)
	w.Float(c.strangers)
	w.Strings(c.languages)
	for _, m := range c.regressions() {
		var weights [leaderInputs]float64
		copy(weights[:], m.Weights)
		for _, x := range append([]float64{m.Bias}, weights[:]...) {
			w.Float(x)
		}
	}
}

// Read reads what Write wrote, for a model of this many authors and files.
func Read(r *blob.Reader, authors, files int) *Calibration {
	// Before format 4, these were the same for every model. The strangers' share is the most that matchFrom lets pass.
	c, inputs, leastAuthors := &Calibration{sureFrom: 0.975, strangers: strangersMatched}, 9, 8
	for _, x := range c.numbers() {
		*x = r.Float()
	}
	c.reliable = r.Bool() && authors >= leastAuthors
	c.discerning = c.reliable && files >= minFilesToRuleOut
	if r.Format > 1 {
		c.discerning = r.Bool()
	}
	if r.Format > 3 {
		c.sureFrom, c.strangers, c.languages, inputs = r.Float(), r.Float(), r.Strings(), leaderInputs
	}
	for _, m := range c.regressions() {
		m.Bias, m.Weights = r.Float(), make([]float64, leaderInputs)
		for i := range inputs {
			m.Weights[i] = r.Float()
		}
	}
	r.Check(c.lead >= minLead && c.strangers > 0 && c.strangers <= 1, "impossible calibration")
	return c
}
