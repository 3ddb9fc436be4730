package honest

import (
	"math"

	"whowrote/core/audit/drift"
	"whowrote/core/logistic"
)

// The prior odds that somebody else wrote one file of a submission, or one function, rather than all of it.
const fileOdds, functionOdds = 0.07, 0.02

// Formatter is what tells that a formatter has laid a work out.
func (c Claim) Formatter() []float64 { return []float64{c.Formatted} }

// Chatbot is what tells a change towards the way chatbots write.
func (c Claim) Chatbot() []float64 { return []float64{c.Drift[drift.Chatbot]} }

// SameHand is what tells a student's own formatted work from somebody else's tidy work.
func (c Claim) SameHand() []float64 { return []float64{Scale(c.Substance), c.Drift[drift.Chatbot]} }

// Inputs are what tells a claim on a work from an honest one. As far as a formatter
// may have newly laid it out, it matters whether the fit is lost in layout or in substance.
func (m *Model) Inputs(w *Work, c Claim) []float64 {
	residual := (Scale(c.Fit) - w.level) / w.spread
	// A formatter makes a work look formatted, and more so than before, and leaves its substance within the honest range.
	const honestRange = 3 // spreads below the level
	formatted := m.Formatter.Probability(c.Formatter()) * Normal(c.Drift[drift.Formatter]) * Normal(honestRange+(Scale(c.Substance)-w.level)/w.spread)
	// A fit near 0 is what another writer gives. Where all fits are unusually low or high, it is taken at the nearest usual level.
	fit := Scale(c.Fit) - w.level + max(m.Level, min(w.level, m.Level+2*m.LevelSpread))
	return []float64{residual, fit, c.Baseline, c.Size, formatted, formatted * (Scale(c.Substance) - Scale(c.Layout))}
}

// logOdds is that of another writer, who may be a chatbot.
func (m *Model) logOdds(by logistic.Model, w *Work, c Claim) float64 {
	return by.LogOdds(m.Inputs(w, c)) + math.Log1p(math.Exp(m.Chatbot.LogOdds(c.Chatbot())))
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
func (m *Model) Against(w *Work, c Claim) float64 { return m.logOdds(m.Whole, w, c) }

// AgainstPart is the evidence against one of a work's parts. The more it has, the less a weak one surprises.
func (m *Model) AgainstPart(w, part *Work) float64 {
	by, odds := m.File, fileOdds
	if part.IsFunction {
		by, odds = m.Function, functionOdds
	}
	return m.logOdds(by, part, part.Own) + math.Log(odds/float64(len(w.Parts)))
}

// Threshold is the fit at which a whole work, as it is in all else, would give so much evidence.
func (m *Model) Threshold(w *Work, evidence float64) float64 {
	slope := m.Whole.Weights[0]/w.spread + m.Whole.Weights[1]
	return unscale(Scale(w.Own.Fit) + (evidence-m.Against(w, w.Own))/slope)
}
