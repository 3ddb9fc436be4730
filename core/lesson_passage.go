package core

import (
	"sort"
	"strings"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/token"
	"whowrote/core/source"
)

// Passage is the first steps of the paper's method at one place in a text: the
// tokens around it, and the features that start at one of them.
type Passage struct {
	Tokens     []LessonToken `json:"tokens"`
	First      int           `json:"first"` // the number of the first of those in the text, from 0
	TokenCount int           `json:"tokenCount"`
	At         int           `json:"at"`    // the number of the token where the features start
	Grams      []LessonGram  `json:"grams"` // one for each pattern that the model uses

	Indentation bool `json:"indentation"` // is a token
	MaxLength   int  `json:"maxLength"`   // of a feature
}

// LessonToken is a token. An indentation may be empty.
type LessonToken struct {
	source.Span
	Text string `json:"text"`
	Line int    `json:"line"` // from 1
}

// LessonGram is an n-gram or a skip-gram.
type LessonGram struct {
	source.Span
	Pattern string     `json:"pattern"` // such as "a ? c"
	Parts   []string   `json:"parts"`   // the token at each letter or ? of the pattern
	Status  GramStatus `json:"status"`
}

// GramStatus says what the model makes of a run of tokens.
type GramStatus string

// Only the first two are features.
const (
	GramKnown   GramStatus = "known"
	GramUnknown GramStatus = "not known"
	GramLong    GramStatus = "too long"
	GramEmpty   GramStatus = "empty"     // nothing but empty indentations
	GramCut     GramStatus = "text ends" // before the pattern does
)

// Place is a place in a cleaned text.
type Place struct {
	Name  string `json:"name,omitempty"`  // of the text's file, which may give its language
	Caret int    `json:"caret"`           // in bytes
	Token *int   `json:"token,omitempty"` // a token's number, which overrides the caret
}

// Passage shows the tokens and features at a place, for a model of the paper's method.
func (m *Model) Passage(text string, place Place) (Passage, error) {
	const shown = 160
	p, err := m.lessonText(place.Name, text)
	if err != nil {
		return Passage{}, err
	}
	text, tokens, grams := p.cleaned, p.tokens, p.Options().Grams
	// Near the end, start before the caret, so that what is being typed has every kind of feature.
	at := min(sort.Search(len(tokens), func(i int) bool { return int(tokens[i].Start) > place.Caret })-1, len(tokens)-grams.MaxN)
	if place.Token != nil {
		at = min(*place.Token, len(tokens)-1)
	}
	at = max(0, at)
	first := max(0, min(at-shown/2, len(tokens)-shown))
	passage := Passage{First: first, TokenCount: len(tokens), At: at, Indentation: grams.Indentation, MaxLength: grams.MaxLength}
	if len(tokens) == 0 {
		return passage, nil
	}

	line, counted := 1, int32(0)
	for _, t := range tokens[first:min(first+shown, len(tokens))] {
		line, counted = line+strings.Count(text[counted:t.Start], "\n"), t.Start
		passage.Tokens = append(passage.Tokens, LessonToken{t.Span(), text[t.Start:t.End], line})
	}
	for number, pattern := range feature.Patterns {
		if pattern.Width() > grams.MaxN || pattern.Width() > len(pattern.Offsets) && !grams.Skip {
			continue
		}
		key, isFeature := grams.Key(tokens[at:], number)
		gram := newLessonGram(text, tokens[at:], number, GramUnknown)
		switch {
		case len(gram.Parts) < pattern.Width():
			gram.Status = GramCut
		case isFeature && p.Knows(key):
			gram.Status = GramKnown
		case !isFeature:
			gram.Status = GramEmpty
			for _, offset := range pattern.Offsets {
				if gram.Parts[offset] != "" {
					gram.Status = GramLong
				}
			}
		}
		passage.Grams = append(passage.Grams, gram)
	}
	return passage, nil
}

func newLessonGram(text string, tokens []token.Token, pattern int, status GramStatus) LessonGram {
	tokens = tokens[:min(len(tokens), feature.Patterns[pattern].Width())]
	gram := LessonGram{Span: token.Cover(tokens), Pattern: feature.Patterns[pattern].Name, Status: status}
	for _, t := range tokens {
		gram.Parts = append(gram.Parts, text[t.Start:t.End])
	}
	return gram
}
