package honest

import "math"

// A term is a hidden Markov model with two states: a week's work is the student's own, or another's. The chance
// that it is another's depends on the week before, and on whether the work goes on in the style that is in doubt.
const (
	onset       = 0.02 // after their own
	persistence = 0.9  // after another's, if it goes on in that style
	relapse     = 0.2  // after another's, if it does not
)

// Certain is the evidence of a teacher's decision.
const Certain = 30

// Week is what one of a student's works shows.
type Week struct {
	Evidence  float64
	Continues bool
}

func (w Week) afterAnother() float64 {
	if w.Continues {
		return persistence
	}
	return relapse
}

// prior is the chance that a week's work is another's, given that of the week before.
func (w Week) prior(doubt float64) float64 { return onset*(1-doubt) + w.afterAnother()*doubt }

// Doubts gives for each week the chance that its work is another's, in the
// light of all the weeks, by the forward-backward algorithm (Rabiner, 1989).
func Doubts(weeks []Week) []float64 {
	filtered, doubt := make([]float64, len(weeks)), 0.0
	for i, w := range weeks {
		prior := w.prior(doubt)
		odds := prior / (1 - prior) * math.Exp(w.Evidence)
		doubt = odds / (1 + odds)
		filtered[i] = doubt
	}
	for i := len(weeks) - 2; i >= 0; i-- {
		next, later := weeks[i+1], filtered[i+1]
		prior, stay := next.prior(filtered[i]), next.afterAnother()
		filtered[i] *= stay*later/prior + (1-stay)*(1-later)/(1-prior)
	}
	return filtered
}

// Carried is what the weeks before add to a week's evidence, given the doubt about the last of them.
// The model takes weeks to be independent, which one student's are not, so that is discounted.
func (m *Model) Carried(doubt float64, continues bool) float64 {
	prior := Week{Continues: continues}.prior(doubt)
	return (math.Log(prior/(1-prior))-math.Log(onset/(1-onset)))/(1+m.Correlation) - m.TermShift
}
