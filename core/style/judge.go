package style

import (
	"fmt"

	"whowrote/core/source"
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

func (a *answer) judge(probability float64) judgement {
	m, s := a.model.metric, a.asked
	switch {
	case s.profile().Size < leastOwn:
		return judgement{verdict.Unsure, "There is too little code to tell.", doubt}
	case len(a.names) < LeastGroup:
		return unsure(fmt.Sprintf("One person fits best, but it takes %d people with work in this language to show that others would not fit as well.", LeastGroup))
	case a.Standings[a.Order[0]] < m.UnknownBelow:
		return judgement{verdict.Unknown, "This is no more like any of these people than they are like each other.", doubt}
	case probability < sure:
		return unsure("More than one person could have written this.")
	case a.Claim() < m.MatchFrom:
		return unsure("One person fits best, but someone who is not in the line-up could fit as well.")
	case !a.holdsAlone(s, a.Order[0]):
		return unsure("The resemblance rests on a template, imports or a passage that this person's files have too. Anyone can paste those.")
	}
	return judgement{verdict.Match, "One person fits far better than the others, and better than they fit each other.", 1}
}

// holdsAlone tells whether a text is still a person's match without what anyone could paste to pass for them.
func (l *LineUp) holdsAlone(s *Sample, person int) bool {
	text := copyOf(s.text)
	var known []*source.Text
	for _, file := range l.samples[person] {
		known = append(known, source.Read(file.name, file.text.Text))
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
