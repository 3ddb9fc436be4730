package habit

import (
	"slices"
	"sort"
	"strings"

	"whowrote/core/source"
)

// About names a habit.
type About struct {
	Habit     string `json:"habit"` // its ID
	Topic     Topic  `json:"topic"`
	Subject   string `json:"subject"`
	Formatter bool   `json:"formatter"` // a formatter or another editor could change it
}

func (h Habit) about() About { return About{h.ID(), h.Topic(), h.Subject(), h.Formatter()} }

// Side is the option that some texts take.
type Side struct {
	Option string  `json:"option"`
	Times  int     `json:"times"`
	Of     int     `json:"of"`    // the places that were checked: those where the choice came up in a usual form
	Files  int     `json:"files"` // that take the option
	Places []Place `json:"places"`
}

// Place is where a habit shows.
type Place struct {
	File int `json:"file"` // an index among the texts
	source.Span
	Line int    `json:"line"` // from 1
	Code string `json:"code"` // its lines on one, without indentation, and cut if they are long
}

// sightings is what some texts show: a tally, and the first places of each option.
type sightings struct {
	Tally
	texts  []*source.Text
	files  Tally
	places [Count][MostOptions][]Place
	code   [Count][MostOptions][]string // the spellings of an option that quotes them
}

// sight observes texts. It keeps, for each option, so many places of each of the first few texts that take it.
func sight(texts []*source.Text, placesInFile int) *sightings {
	const mostFiles = 2
	s := &sightings{texts: texts}
	for file, text := range texts {
		var own Tally
		Observe(text, func(h Habit, option int, at source.Span) {
			if own[h][option]++; own[h][option] == 1 {
				s.files[h][option]++
			}
			if h.quotes(option) && !slices.Contains(s.code[h][option], text.Text[at.Start:at.End]) {
				s.code[h][option] = addSpelling(s.code[h][option], spelling(text, at))
			}
			if int(own[h][option]) <= placesInFile && s.files[h][option] <= mostFiles {
				s.places[h][option] = append(s.places[h][option], Place{File: file, Span: at})
			}
		})
		s.Add(&own)
	}
	return s
}

// spelling is the code at a place, without comments and with single spaces.
func spelling(text *source.Text, at source.Span) (code string) {
	first := sort.Search(len(text.Units), func(i int) bool { return int(text.Units[i].Start) >= at.Start })
	if first == len(text.Units) || int(text.Units[first].End) >= at.End { // it is one unit, or part of a comment
		return text.Text[at.Start:at.End]
	}
	for i := first; i < len(text.Units) && int(text.Units[i].End) <= at.End; i++ {
		if text.Units[i].Kind == source.Comment {
			continue
		}
		if i > first && text.Gap(i) != "" {
			code += " "
		}
		code += text.Of(text.Units[i])
	}
	return code
}

// addSpelling adds code to a list, unless that has it, however spaced.
func addSpelling(list []string, code string) []string {
	bare := strings.ReplaceAll(code, " ", "")
	if slices.ContainsFunc(list, func(other string) bool { return strings.ReplaceAll(other, " ", "") == bare }) {
		return list
	}
	return append(list, code)
}

// side tells how the texts take an option. Its words also cover the other spellings.
func (s *sightings) side(h Habit, option int, others ...string) Side {
	code := slices.Clone(s.code[h][option])
	for _, other := range others {
		code = addSpelling(code, other)
	}
	slices.Sort(code)
	places := s.places[h][option]
	for i := range places {
		places[i].quote(s.texts[places[i].File].Text)
	}
	return Side{h.Option(option, code...), int(s.Tally[h][option]), s.Total(h), int(s.files[h][option]), places}
}

func (p *Place) quote(text string) {
	const lead, longest = 60, 120
	p.Line = 1 + strings.Count(text[:p.Start], "\n")
	lineStart := strings.LastIndexByte(text[:p.Start], '\n') + 1
	start := max(lineStart, p.Start-lead)
	var lines []string
	at := start
	for line := range strings.Lines(text[start:min(len(text), start+longest)]) {
		lines = append(lines, strings.TrimSpace(strings.ToValidUTF8(line, "")))
		if at += len(line); at >= p.End && lines[len(lines)-1] != "" {
			break
		}
	}
	p.Code = strings.TrimSpace(strings.Join(lines, " ⏎ "))
	if strings.TrimLeft(text[lineStart:start], " \t") != "" {
		p.Code = "…" + p.Code
	}
}
