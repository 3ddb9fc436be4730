package honest

import (
	"math"

	"whowrote/core/audit/drift"
	"whowrote/core/logistic"
)

// Prior odds: that somebody else's work is a chatbot's, or a person's who ran a formatter, rather
// than a person's who did not; and that they wrote one file of a submission, or one function, rather than all of it.
const chatbotOdds, tidyOdds, fileOdds, functionOdds = 5, 0.15, 0.1, 0.03

// TypedInputs is how many of the inputs count for work as it was typed.
const TypedInputs = 6

// Inputs are what tells a claim on a work from an honest one. The more code on either side, the more a fit says.
func (m *Model) Inputs(w *Work, c Claim) []float64 {
	// A fit near 0 is what another writer gives. Where all fits are unusually low or high, it is taken at the nearest usual level.
	fit := Scale(c.Fit) - w.level + max(m.Level, min(w.level, m.Level+2*m.LevelSpread))
	size, baseline := math.Tanh(c.Size), math.Tanh(c.Baseline) // bounded, so that a better fit never counts against a work
	return []float64{
		(Scale(c.Fit) - w.level) / w.spread, fit, size, baseline, fit * size, fit * baseline,
		Scale(c.Substance) - Scale(c.Layout),
	}
}

// mostDrift bounds what a change of leaning can weigh against the fit, in standard deviations.
const mostDrift = 5

// Formatter is what tells that a formatter has newly laid a work out.
func (c Claim) Formatter() []float64 {
	return []float64{c.Formatted, min(c.Drift[drift.Formatter], mostDrift)}
}

// Chatbot is what tells a change towards the way chatbots write.
func (c Claim) Chatbot() []float64 { return []float64{min(c.Drift[drift.Chatbot], mostDrift)} }

// Explanations holds the likelihoods of a claim, on one scale.
type Explanations struct {
	Own       float64 // the student wrote it as ever
	Formatted float64 // they did, and ran a formatter
	Another   float64 // another person or a chatbot wrote it
}

func (m *Model) explain(typed logistic.Model, w *Work, c Claim) Explanations {
	ratio := func(r logistic.Model, inputs []float64) float64 { return math.Exp(r.LogOdds(inputs)) }
	inputs, formatter, chatbot := m.Inputs(w, c), ratio(m.Formatter, c.Formatter()), ratio(m.Chatbot, c.Chatbot())
	return Explanations{
		Own:       ratio(typed, inputs[:TypedInputs]),
		Formatted: ratio(m.Formatted, inputs) * formatter,
		Another:   (1 + chatbotOdds*chatbot + tidyOdds*formatter) / (1 + chatbotOdds + tidyOdds),
	}
}

// Explain weighs the explanations of a whole work.
func (m *Model) Explain(w *Work) Explanations { return m.explain(m.Whole, w, w.Own) }

// logOdds is that of another writer.
func (m *Model) logOdds(e Explanations) float64 {
	return math.Log(e.Another / (e.Own + m.FormatterOdds*e.Formatted))
}

// Evidence is the log-odds of the likeliest way in which somebody else wrote a work: all of it, or one of its parts.
func (m *Model) Evidence(w *Work) float64 {
	evidence := m.Against(w, w.Own)
	for _, part := range w.Parts {
		evidence = max(evidence, m.AgainstPart(w, part))
	}
	return evidence
}

// Against is the evidence against a claim on a whole work.
func (m *Model) Against(w *Work, c Claim) float64 { return m.logOdds(m.explain(m.Whole, w, c)) }

// AgainstPart is the evidence against one of a work's parts. The more it has, the less a weak one surprises.
func (m *Model) AgainstPart(w, part *Work) float64 {
	by, odds := m.File, fileOdds
	if part.IsFunction {
		by, odds = m.Function, functionOdds
	}
	return m.logOdds(m.explain(by, part, part.Own)) + math.Log(odds/float64(len(w.Parts)))
}

// Threshold is the fit at which a whole work, as it is in all else, would give so much evidence.
func (m *Model) Threshold(w *Work, evidence float64) float64 {
	const farthest, halvings = 100.0, 32
	low, high, c := -farthest, farthest, w.Own
	for range halvings {
		if c.Fit = (low + high) / 2; m.Against(w, c) > evidence {
			low = c.Fit
		} else {
			high = c.Fit
		}
	}
	return c.Fit
}
