package verdict

import (
	"math"
	"slices"

	"whowrote/core/logistic"
)

const (
	// A match needs this probability.
	minProbability = 0.98
	// It needs these log-odds that the author is known, or higher ones if
	// more than this share of strangers' files reaches them. The share alone
	// would swing with the few strangers who copy a known author's template.
	matchOdds, strangersMatched = 1.25, 0.04
	// Unknown needs log-odds below these, which at most this share of rightly named files has.
	unknownOdds, knownRefused = -1, 0.03
	// The share of known authors' files whose coverage is low enough to look foreign.
	lookForeign = 0.01
	// A model gives matches only if this share of its held-out files got one, and this
	// share of those was right, counting one more right and one more wrong than there were.
	minMatched, minPrecision = 0.2, 0.93
	// Nor does it give any before it has met enough strangers, for whom its own authors stand
	// in turn. Among fewer people, each quirk has one owner, who gets every stranger with that quirk.
	minAuthors, minStrangersFiles = 30, 20
	// A language is rare if fewer than this share of the files are in it.
	rareShare = 0.02
	// A corpus of this many files has shown its authors over more tasks than a course sets.
	minFilesToRuleOut = 10_000

	// Where a method is often wrong, as on beginners, new work fares worse than
	// held-out work: students change and so do their tasks. The log-odds of being
	// right, and the bar for unknown, fall by this much times the share of errors
	// beyond the tolerated.
	driftPenalty, toleratedErrors = 4, 0.1

	minLead, ridge = 1e-6, 0.2
)

// Calibrate measures a method on held-out folds of each author's files. A fold
// scores at most this many files of known authors, and as many of strangers.
func Calibrate(files [][]File, train Trainer, most int) *Calibration {
	trials := holdOut(files, train, most)
	everyone := func(*trial) bool { return true }
	wholeKnown := func(t *trial) bool { return t.whole && t.author != stranger }
	wholeStranger := func(t *trial) bool { return t.whole && t.author == stranger }
	wholeRight := func(t *trial) bool { return t.whole && t.right() }
	size := func(t *trial) float64 { return t.size() }
	c := &Calibration{
		lead:         max(minLead, quantile(trials, 0.5, wholeKnown, func(t *trial) float64 { return t.gap(0, t.count-1) })),
		minSize:      quantile(trials, 0, everyone, size),
		maxSize:      quantile(trials, 0.99, everyone, size),
		foreignBelow: quantile(trials, lookForeign, wholeKnown, func(t *trial) float64 { return t.coverage }),
		sureFrom:     minProbability,
		strangers:    1,
		languages:    usualLanguages(slices.Concat(files...)),
	}

	var right, runnerUp, known []logistic.Example
	for i := range trials {
		t := &trials[i]
		x := c.leaderInputs(&t.Reading)
		if t.author == stranger || t.right() || !t.whole { // a whole file that points elsewhere is as good as a stranger's
			known = append(known, logistic.Labelled(x, t.author != stranger))
		}
		if t.author == stranger {
			continue
		}
		right = append(right, logistic.Labelled(x, t.right()))
		for rank := 1; rank < t.Ranked() && !t.right(); rank++ {
			runnerUp = append(runnerUp, logistic.Labelled(c.runnerUpInputs(&t.Reading, rank), t.Authors[rank] == t.author))
		}
	}
	c.right = logistic.Fit(append(right, c.ties(trials)...), leaderInputs, ridge)
	c.runnerUp, c.known = logistic.Fit(runnerUp, runnerUpInputs, ridge), logistic.Fit(known, leaderInputs, ridge)

	errorRate := 1 - count(trials, wholeRight)/max(1, count(trials, wholeKnown))
	drift := driftPenalty * max(0, errorRate-toleratedErrors)
	c.right.Bias -= drift

	odds := func(t *trial) float64 { return c.known.LogOdds(c.leaderInputs(&t.Reading)) }
	c.matchFrom = max(matchOdds, quantile(trials, 1-strangersMatched, wholeStranger, odds))
	c.unknownBelow = min(unknownOdds, quantile(trials, knownRefused, wholeRight, odds)) - drift

	if len(files) < minAuthors || count(trials, wholeStranger) < minStrangersFiles {
		return c
	}
	c.reliable, c.discerning = true, errorRate <= toleratedErrors && len(slices.Concat(files...)) >= minFilesToRuleOut
	matches := slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !t.whole || c.Judge(&t.Reading).Verdict != Match })
	given, hits := count(matches, wholeKnown), count(matches, (*trial).right)
	c.reliable = given >= minMatched*count(trials, wholeKnown) && (hits+1)/(given+2) >= minPrecision
	c.strangers = (count(matches, wholeStranger) + 1) / (count(trials, wholeStranger) + 2) // Laplace's rule of succession
	return c
}

func usualLanguages(files []File) (usual []string) {
	counts := map[string]float64{}
	for _, f := range files {
		if counts[f.Language]++; counts[f.Language] == math.Ceil(rareShare*float64(len(files))) {
			usual = append(usual, f.Language)
		}
	}
	return usual
}

func (t *trial) right() bool { return t.Authors[0] == t.author }

// ties teach what a corpus with few mistakes cannot: without a lead, the best
// candidate is right half the time at most.
func (c *Calibration) ties(trials []trial) (examples []logistic.Example) {
	const count = 16
	for i := 0; i < len(trials); i += 1 + len(trials)/count {
		tie := trials[i].Reading
		tie.scores[0] = tie.scores[1]
		examples = append(examples, logistic.Example{X: c.leaderInputs(&tie), Target: 0.4, Weight: 1})
	}
	return examples
}

func count(trials []trial, chosen func(*trial) bool) (n float64) {
	for i := range trials {
		if chosen(&trials[i]) {
			n++
		}
	}
	return n
}

// quantile is the value that this share of the chosen trials lies below, or 0 without any.
func quantile(trials []trial, share float64, chosen func(*trial) bool, value func(*trial) float64) float64 {
	var values []float64
	for i := range trials {
		if chosen(&trials[i]) {
			values = append(values, value(&trials[i]))
		}
	}
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(math.Round(share*float64(len(values)-1)))]
}
