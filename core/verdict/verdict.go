// Package verdict turns a method's scores into probabilities and a verdict,
// going by how the method fared on held-out parts of its own corpus.
package verdict

import (
	"math"

	"whowrote/core/internal/blob"
	"whowrote/core/logistic"
)

// Verdict says how far to trust the best candidate.
type Verdict string

// The verdicts.
const (
	Match   Verdict = "match"   // very likely the best candidate
	Unsure  Verdict = "unsure"  // too little to go on
	Unknown Verdict = "unknown" // probably none of these authors
)

// Candidates is how many authors get a probability.
const Candidates = 5

const (
	// A match needs this much code, however striking a shorter snippet is.
	minBytes = 100
	// A match needs this probability.
	minProbability = 0.975
	// The highest probability of an answer that is not a match, which must not look like one.
	mostUnsure = 0.95
	// The highest probability for a text that is probably a stranger's.
	doubt = 0.5
	// A long comment also lowers a file's coverage, so an author who stands out
	// outweighs low coverage, down to this part of the lowest usual one.
	farBelow = 0.8
	// A new kind of task lowers it too, so a model that is not discerning needs this part.
	farBelowAnyTask = 0.5
)

// Judgement is the verdict on one text.
type Judgement struct {
	Verdict       Verdict
	Reason        string
	Probabilities Probabilities
}

// Calibration is what held-out files showed about a model.
type Calibration struct {
	lead             float64 // a typical lead, in which scores are measured
	minSize, maxSize float64 // the range of Reading.size that was seen

	right    logistic.Model // that the best candidate is right, if the author is known
	runnerUp logistic.Model // that another is right, if the best is wrong
	known    logistic.Model // that the author is known, from even odds

	matchFrom    float64 // the log-odds of known that few strangers reach
	unknownBelow float64 // the log-odds of known that few known authors fall below
	foreignBelow float64 // a coverage that few files like the corpus's fall below
	reliable     bool    // it was measured against strangers, and enough held-out matches were right
	// discerning says that the model knows its authors' new work well enough to
	// rule them all out. A class's model does not, however well it does on held-out
	// files: students change, and so do their tasks.
	discerning bool
}

// Judge weighs a reading that has at least one known feature. A match holds only once it is [Judgement.Confirmed].
func (c *Calibration) Judge(r *Reading) Judgement {
	x := c.leaderInputs(r)
	p, known := c.probabilities(r, x), c.known.LogOdds(x)
	unsure := func(reason string) Judgement { return Judgement{Unsure, reason, p.atMost(mostUnsure)} }
	foreign := r.coverage < c.foreignBelow && (known < c.matchFrom || r.coverage < farBelow*c.foreignBelow)
	switch {
	case r.bytes < minBytes:
		return Judgement{Unsure, "There is too little code to tell.", p.atMost(mostUnsure * float64(r.bytes) / minBytes)}
	case foreign && (c.discerning || r.coverage < farBelowAnyTask*c.foreignBelow):
		reason := "This is unlike the code that the model learned from: it may be another language."
		return Judgement{Unknown, reason, p.atMost(doubt * r.coverage / c.foreignBelow)}
	case foreign:
		reason := "The model cannot tell. This is unlike the code that it learned from, as a new kind of task or another language is."
		return Judgement{Unsure, reason, p.atMost(doubt * r.coverage / c.foreignBelow)}
	case known < c.unknownBelow && c.discerning:
		return Judgement{Unknown, "None of the model's authors writes like this.", p.atMost(doubt)}
	case known < c.unknownBelow:
		reason := "The model cannot tell. No author stands out, but that also happens with its authors' own new work."
		return Judgement{Unsure, reason, p.atMost(doubt)}
	case p[1] > p[0]/8:
		return unsure("More than one author fits about as well.")
	case p[0] < minProbability:
		return unsure("One author fits best, but not clearly enough to be sure.")
	case known < c.matchFrom:
		return unsure("One author fits best, but someone whom the model does not know could fit as well.")
	case !c.reliable:
		return unsure("One author fits best, but the model has too few authors or files to have shown that it can be sure.")
	}
	return Judgement{Match, "One author fits far better than the others, and better than strangers do.", p}
}

// Probabilities are the candidates', best first, supposing that the author is one of the model's.
type Probabilities [Candidates]float64

func (c *Calibration) probabilities(r *Reading, x []float64) (p Probabilities) {
	p[0] = logistic.Sigmoid(c.right.LogOdds(x))
	others := 1e-300
	for rank := 1; rank < r.Ranked(); rank++ {
		p[rank] = logistic.Sigmoid(c.runnerUp.LogOdds(c.runnerUpInputs(r, rank)))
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

func (c *Calibration) size(r *Reading) float64 { return min(max(r.size(), c.minSize), c.maxSize) }

func (c *Calibration) leaderInputs(r *Reading) []float64 {
	best, size := r.scores[0]/c.lead, c.size(r)
	lead, overRest := r.gap(0, 1)/c.lead, r.gap(0, r.count-1)/c.lead
	return []float64{
		math.Log(lead + 0.05), math.Log1p(lead), math.Log1p(overRest), math.Asinh(best), math.Log1p(r.usual),
		size, size * size, size * math.Log1p(lead), r.coverage,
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

// Write stores the calibration.
func (c *Calibration) Write(w *blob.Writer) {
	for _, x := range c.numbers() {
		w.Float(*x)
	}
	w.Bool(c.reliable)
	w.Bool(c.discerning)
	for _, m := range []logistic.Model{c.right, c.runnerUp, c.known} {
		w.Float(m.Bias)
		for i := range inputs {
			w.Float(append(m.Weights, make([]float64, inputs)...)[i])
		}
	}
}

// Read reads what Write wrote, for a model of this many authors and files.
func Read(r *blob.Reader, authors, files int) *Calibration {
	c := &Calibration{}
	for _, x := range c.numbers() {
		*x = r.Float()
	}
	c.reliable = r.Bool() && authors >= minAuthorsForMatch
	if r.Format > 1 {
		c.discerning = r.Bool()
	} else {
		c.discerning = c.reliable && files >= minFilesToRuleOut
	}
	c.right, c.runnerUp, c.known = readLogistic(r), readLogistic(r), readLogistic(r)
	r.Check(c.lead >= minLead, "impossible calibration")
	return c
}

const inputs = 9

func readLogistic(r *blob.Reader) logistic.Model {
	m := logistic.Model{Bias: r.Float(), Weights: make([]float64, inputs)}
	for i := range m.Weights {
		m.Weights[i] = r.Float()
	}
	return m
}
