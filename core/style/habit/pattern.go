package habit

import (
	"cmp"
	"slices"
	"strings"

	"whowrote/core/source"
)

// A pattern matches tokens of code in a row, comments aside. Spaces part its steps:
//
//	for        this very token; in a string, ␣ is a space
//	a|b        either
//	a?         this step, or nothing
//	¬a|b       a token that is neither, or the text's edge
//	NAME       a word that is no keyword; likewise NUMBER, STRING, TYPE (a built-in one) and ANY
//	VALUE      what can end a value: a name, a literal, ) or ]
//	END        what follows an expression: ; or , or a closing bracket, or the next statement
//	PARAMETER  a name between the parentheses of a function that a keyword defines
//	SAME       the pattern's first token again
//	(…)        brackets with all that they hold; likewise […] and {…}
//	…          a few tokens of the same line and statement, or none
//	· ␣ ↔ ⏎    before the next token: nothing, a space, either of those, a line break
//	¶          the next token starts a statement
//	‹a b›      the part that is shown. Without it that is all, but for ¬ and END at the ends
//
// It leaves a statement only by a ; or a brace that it names, or by ⏎ or ¶, and never leaves an import or a directive.
// It is tried only where its anchor stands: its rarest literal or TYPE at a fixed distance from the start.
type pattern struct {
	steps    []step
	anchor   int
	from, to int // the steps that are shown
	// What the anchor's neighbours must be, which rules out most places at once.
	before, after sieve

	// It shows an option of a habit, or else that a name is declared.
	habit    Habit
	option   int
	declares declaration
}

type step struct {
	keys       []uint32
	classes    class
	gaps       gap
	action     action
	leads      bool // it starts a statement
	isOptional bool
	worth      int // as an anchor; 0 for none
}

type action uint8

const (
	take action = iota
	refuse
	repeat
	takeGroup
	skip
)

var (
	classNames = map[string]class{"NAME": name, "NUMBER": number, "STRING": literal, "TYPE": builtInType, "VALUE": value, "END": end, "PARAMETER": inSignature, "ANY": anything}
	gapNames   = map[string]gap{"·": tight, "␣": spaced, "↔": tight | spaced, "⏎": broken | ended, "¶": anyGap &^ apart}
)

// in keeps a pattern to some of its habit's languages.
func in(languages, pattern string) string { return languages + "\t" + pattern }

// parsePattern returns nil for a pattern that is not for this language.
func parsePattern(text, language string) *pattern {
	if languages, rest, found := strings.Cut(text, "\t"); found {
		if !isAmong(language, languages) {
			return nil
		}
		text = rest
	}
	fields := strings.Fields(text)
	if gapNames[fields[len(fields)-1]] != 0 {
		fields = append(fields, "¬")
	}
	p, before := &pattern{from: -1, to: -1}, ""
	for _, field := range fields {
		if gapNames[field] != 0 {
			before = field
			continue
		}
		if strings.HasPrefix(field, "‹") {
			p.from = len(p.steps)
		}
		if strings.HasSuffix(field, "›") {
			p.to = len(p.steps)
		}
		s := parseStep(strings.Trim(field, "‹›"))
		isFirst := len(p.steps) == 0 || len(p.steps) == 1 && p.steps[0].action == refuse
		switch s.leads = before == "¶"; {
		case isFirst && (before == "" || s.leads), s.classes&end != 0:
			s.gaps = anyGap
		case before == "":
			s.gaps = anyGap &^ (ended | apart)
		default:
			s.gaps = gapNames[before]
		}
		p.steps, before = append(p.steps, s), ""
	}
	if last := len(p.steps) - 1; p.from < 0 {
		p.from, p.to = p.steps[0].context(), last-p.steps[last].context()
	}
	for i, s := range p.steps {
		if best := p.steps[p.anchor]; cmp.Or(s.worth-best.worth, len(best.keys)-len(s.keys)) > 0 && !s.isOptional {
			p.anchor = i
		}
		if s.action >= takeGroup || s.isOptional {
			break
		}
	}
	p.before, p.after = p.sieve(p.anchor-1), p.sieve(p.anchor+1)
	return p
}

// context is 1 for a step that only says what stands beside a match.
func (s step) context() int {
	if s.action == refuse || s.classes&end != 0 {
		return 1
	}
	return 0
}

func parseStep(field string) (s step) {
	if len(field) > 1 && !strings.HasSuffix(field, "|?") {
		field, s.isOptional = strings.CutSuffix(field, "?")
	}
	switch {
	case field == "…":
		return step{action: skip}
	case field == "SAME":
		return step{action: repeat}
	case strings.Contains(field, "…"):
		s.action, field = takeGroup, field[:1]
	case strings.HasPrefix(field, "¬"):
		s.action, field = refuse, field[len("¬"):]
	}
	choices := []string{field}
	if field != "||" && field != "|" {
		choices = strings.FieldsFunc(field, func(r rune) bool { return r == '|' })
	}
	for _, choice := range choices {
		if s.classes |= classNames[choice]; classNames[choice] == 0 {
			s.keys = append(s.keys, source.KeyOf(strings.ReplaceAll(choice, "␣", " ")))
		}
	}
	switch {
	case s.classes&^builtInType != 0 || s.action == refuse:
	case slices.ContainsFunc(choices, func(c string) bool { return len(c) == 1 && strings.Contains("(),;.={}[]", c) }):
		s.worth = 1 // on most lines
	case s.classes != 0:
		s.worth = 2
	case !isLetter(field[0]) && field[0] != '_':
		s.worth = 3
	default:
		s.worth = 4
	}
	return s
}
