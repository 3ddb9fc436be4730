package audit

import (
	"fmt"

	"whowrote/core/audit/drift"
	"whowrote/core/audit/honest"
)

const (
	clearOdds  = 5 // by which one explanation must beat another to be stated
	clearDrift = 3 // standard deviations
)

// explain words a row's verdict, and tells whether a formatter explains its layout.
func (j judgement) explain(row Row, rate float64) (reformatted bool, reason string) {
	e := honest.Fitted.Explain(j.Work)
	// A common layout fits weakly even when it has not changed, so it must be well below the weakest honest work.
	isRelaid := row.Layout < row.Usual.Low*2/3 && e.Formatted > clearOdds*e.Own
	isSameHand := e.Formatted > clearOdds*e.Another && row.Substance > leastLikeness
	rarity := fmt.Sprintf("at most about 1 honest submission in %d differs this much.", oneIn(row.Percentile))
	const ask = " Ask which editor or formatter they used, and have them explain the code."

	switch {
	case !row.Flagged && isRelaid && isSameHand:
		return true, "Its layout differs from this student's earlier work in a way that a formatter explains. Its names and constructs still fit them."
	case !row.Flagged && isRelaid:
		return false, "Its layout is new for this student, and the audit cannot tell a formatter from another writer here. It is not flagged." + ask
	case !row.Flagged && row.Percentile < strayShare:
		return false, "It fits this student's earlier work less well than most honest work does, but not badly enough to be flagged."
	case !row.Flagged:
		return false, "It differs from this student's earlier work no more than honest submissions do."
	case row.Alone >= rate:
		reason = "Alone it would not be flagged, but it fits this student's earlier work poorly and follows work of theirs that is in doubt. " +
			"If a change of style was their own, clear the work in which it began."
	case row.Broken() != nil:
		return false, "The style breaks in one part, which is unlike this student's other work: " + rarity
	default:
		reason = "It is unlike this student's earlier work: " + rarity
	}
	if j.Own.Drift[drift.Chatbot] > clearDrift && j.Own.Textbook > 1 { // from an untidy style, a change to any other is such a drift
		reason += " Its layout has moved towards that of textbooks and chatbots, further than most classmates' has. People learn that too, so it does not show who wrote it."
	}
	switch {
	case isRelaid && isSameHand:
		reason += " Its layout may be a formatter's." + ask
	case isRelaid:
		reason += " A formatter could change its layout so, but its names and constructs do not speak for this student either." + ask
	case row.Substance > row.Usual.Low && row.Substance > row.Layout:
		reason += " That rests mostly on its layout: its names and constructs fit better."
	}
	return false, reason
}

// oneIn words a small share as a round number. Real courses are too small to vouch for more than the first.
func oneIn(share float64) int {
	for _, n := range []float64{200, 100, 50, 20, 10, 5, 3} {
		if share <= 1/n {
			return int(n)
		}
	}
	return 2
}
