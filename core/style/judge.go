package style

import (
	"fmt"
	"strings"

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
	case a.model.isSynthetic(a.samples[a.Order[0]][0]) && !a.model.isSynthetic(s):
		return judgement{verdict.Unknown, "The closest style is a synthetic one, and this code is not from the synthetic class. Add real people to compare it with.", doubt}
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

// SetSynthetic names the files of people who do not exist, before the model is used. They are far more
// distinct than real people and have never met a stranger, so a line-up gives them no code but their own.
func (m *Model) SetSynthetic(files map[string][]byte) {
	m.synthetic = map[string]bool{}
	for _, text := range files {
		for line := range strings.Lines(string(text)) {
			m.synthetic[strings.TrimSpace(line)] = true
		}
	}
}

// isSynthetic tells whether two thirds of a text's code are such lines, so that an example may be edited.
func (m *Model) isSynthetic(s *Sample) bool {
	if m.synthetic == nil {
		return false
	}
	found, all := 0, 0
	for line := range strings.Lines(source.Read(s.name, s.text.Text).Body()) {
		line = strings.TrimSpace(line)
		all += len(line)
		if m.synthetic[line] {
			found += len(line)
		}
	}
	return 3*found > 2*all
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
	r := l.group().Rank(own)
	return own.Size >= leastOwn && r.Order[0] == person && r.Claim() >= l.model.metric.MatchFrom
}
