package style

import (
	"fmt"
	"slices"

	"whowrote/core/source"
	"whowrote/core/style/metric"
	"whowrote/core/verdict"
)

// LeastGroup is the fewest people who can show what others score, and so allow a match.
const LeastGroup = 8

const (
	// A match needs this probability, and anything else stays below it.
	sure = 0.95
	// The highest probability for a text that is probably an outsider's.
	doubt = 0.5
)

type judgement struct {
	verdict verdict.Verdict
	reason  string
	most    float64 // of a probability
}

func unsure(reason string) judgement { return judgement{verdict.Unsure, reason, sure - 0.01} }

func (l *LineUp) judge(s *Sample, r metric.Ranking) judgement {
	m, best := l.model.metric, r.Order[0]
	peers := 0
	for _, files := range l.samples {
		if slices.ContainsFunc(files, func(known *Sample) bool { return sameLanguage(known.text.Language, s.text.Language) }) {
			peers++
		}
	}
	switch {
	case s.profile().Size < leastOwn:
		return judgement{verdict.Unsure, "There is too little code to tell.", doubt}
	case peers < LeastGroup:
		return unsure(fmt.Sprintf("One person fits best, but it takes %d people with work in this language to show that others would not fit as well.", LeastGroup))
	case r.Standings[best] < m.UnknownBelow:
		return judgement{verdict.Unknown, "This is no more like any of these people than they are like each other.", doubt}
	case r.Probabilities(m.Sharpness)[best] < sure:
		return unsure("More than one person could have written this.")
	case r.Claim() < m.MatchFrom:
		return unsure("One person fits best, but someone who is not in the line-up could fit as well.")
	case !l.holdsAlone(s, best):
		return unsure("The resemblance rests on a template, imports or a passage that this person's files have too. Anyone can paste those.")
	}
	return judgement{verdict.Match, "One person fits far better than the others, and better than they fit each other.", 1}
}

// holdsAlone tells whether a text is still a person's match without what anyone could paste to pass for them.
func (l *LineUp) holdsAlone(s *Sample, person int) bool {
	text := copyOf(s.text)
	var known []*source.Text
	for _, file := range l.samples[person] {
		known = append(known, copyOf(file.text))
	}
	markShared(text, known)
	for i, u := range text.Units {
		if u.Role&source.Preamble != 0 {
			text.Units[i].Role |= source.Shared
		}
	}
	own := l.model.profileOf(text)
	r := l.rank(own)
	return own.Size >= leastOwn && r.Order[0] == person && r.Claim() >= l.model.metric.MatchFrom
}
