// Package verdict turns a method's scores into probabilities and a verdict,
// going by how the method fared on held-out parts of its own corpus.
package verdict

import (
	"fmt"
	"math"
	"slices"

	"whowrote/core/source"
)

// Verdict says how far to trust the best candidate.
type Verdict string

// The verdicts.
const (
	Match   Verdict = "match"   // very likely the best candidate
	Unsure  Verdict = "unsure"  // too little to go on
	Unknown Verdict = "unknown" // probably none of these authors
)

const (
	// A match needs this much code, however striking a shorter snippet is.
	minBytes = 100
	// It also needs a few lines more of the writer's own than an editor's new project has.
	minOwnUnits = 25
	// The highest probability for a text that the held-out files say nothing about.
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
	Strangers     float64 // with a match, the share of strangers' files that get one too
}

// facts are all that a verdict goes by.
type facts struct {
	*Calibration
	*Reading
	p         Probabilities
	knownOdds float64 // the log-odds that the writer is one of the model's authors
}

func (f *facts) foreign() bool {
	return f.coverage < f.foreignBelow && (f.knownOdds < f.matchFrom || f.coverage < farBelow*f.foreignBelow)
}

func (f *facts) plainlyForeign() bool {
	return f.foreign() && (f.discerning || f.coverage < farBelowAnyTask*f.foreignBelow) || f.otherFamily() && f.knownOdds < f.matchFrom
}

// rareLanguage says that the text's language is known, and not one of the corpus's usual ones.
func (f *facts) rareLanguage() bool {
	return f.Language != source.Plain && len(f.languages) > 0 && !slices.Contains(f.languages, f.Language.Name)
}

// otherFamily says that it is not even akin to one, as C is to C++.
func (f *facts) otherFamily() bool {
	return f.rareLanguage() && !slices.ContainsFunc(source.Languages(), func(l *source.Language) bool {
		return l.Family == f.Language.Family && slices.Contains(f.languages, l.Name)
	})
}

// objections stand in the way of a match. The first that holds gives the verdict, and the highest probability.
var objections = []struct {
	holds   func(f *facts) bool
	verdict Verdict
	most    float64
	reason  string
}{
	{func(f *facts) bool { return f.bytes < minBytes },
		Unsure, doubt, "There is too little code to tell."},
	{(*facts).plainlyForeign,
		Unknown, doubt, "This is unlike the code that the model learned from."},
	{func(f *facts) bool { return f.knownOdds < f.unknownBelow && f.discerning },
		Unknown, doubt, "None of the model's authors writes like this."},
	{func(f *facts) bool { return f.knownOdds < f.unknownBelow || f.foreign() },
		Unsure, doubt, "The model cannot tell. This is unlike its authors' known work, but so is some of their own new work."},
	{func(f *facts) bool { return f.OwnUnits < minOwnUnits },
		Unsure, 0.9, "There is too little code to tell, beside templates, comments and lines that anyone has."},
	{func(f *facts) bool { return f.p[1] > f.p[0]/8 },
		Unsure, 1, "More than one author fits about as well."},
	{func(f *facts) bool { return f.p[0] < f.sureFrom },
		Unsure, 1, "One author fits best, but not clearly enough to be sure."},
	{func(f *facts) bool { return f.knownOdds < f.matchFrom },
		Unsure, 1, "One author fits best, but someone whom the model does not know could fit as well."},
	{func(f *facts) bool { return !f.reliable },
		Unsure, 1, "One author fits best, but this model has not shown that it can tell its authors from strangers, so it gives no match."},
	// The few authors who write a rare language would get the credit for all code in it.
	{func(f *facts) bool { return f.Imports && f.rareLanguage() },
		Unsure, 1, "One author fits best, but the model has seen too little code in this language to tell them from a stranger."},
	{func(f *facts) bool { return !f.OwnLeads() }, // the last, for it may take a second search
		Unsure, 1, "The resemblance rests on a template or comments, which anyone can paste. The other code fits someone else better."},
}

// Judge weighs a reading that has at least one known feature.
func (c *Calibration) Judge(r *Reading) Judgement {
	x := c.leaderInputs(r)
	f := &facts{c, r, c.probabilities(r, x), c.known.LogOdds(x)}
	for _, o := range objections {
		if o.holds(f) {
			return Judgement{Verdict: o.verdict, Reason: o.reason, Probabilities: f.p.atMost(o.most)}
		}
	}
	const reason = "One author fits far better than the others. But strangers get a match too: about 1 in %.0f of their files, in the model's own tests."
	return Judgement{Match, fmt.Sprintf(reason, roundly(1/c.strangers)), f.p, c.strangers}
}

// roundly rounds down to a multiple of five, since the count behind it is small.
func roundly(n float64) float64 { return max(min(n, 5), math.Floor(n/5)*5) }
