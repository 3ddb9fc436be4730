package habit

import (
	"regexp"
	"strings"

	"whowrote/core/source"
)

const (
	messageInitial = firstMessage + iota
	promptEnd
	lineBreaks
	exclamations
	rules
	emoji
	interpolation
)

var messageHabits = [...]row{
	{"message-initial", "Strings of several words", all, each, capitalised},
	{"prompt-end", "The colon that ends a string", all, each, options{{"followed by a space"}, {"with no space after it"}, {"with a space before it"}}},
	{"line-breaks", "`\\n` in a string", all, each, options{{"at its start"}, {"at its end"}, {"at its end, after a space"}}},
	{"exclamations", "The tone of strings", all, each, options{{"ending in an exclamation mark"}}},
	{"rules", "Decoration in strings", all, each, options{{"rows of dashes, stars or the like"}}},
	{"emoji", "Pictures in strings", all, once, options{{"emoji"}}},
	{"script-interpolation", "Values in text", script + "C# Kotlin Swift Dart", each, options{
		{"put into the string", in("C#", "$ · STRING")}, {"joined with `+`", "STRING + NAME"}, {"passed apart, after a comma", in(script, "log ( STRING , NAME")}}},
}

// holes finds a value that is put into a string, by family of languages.
var holes = map[string]*regexp.Regexp{
	"JavaScript": regexp.MustCompile("(?s)^`.*\\$\\{"),
	"Kotlin":     dollarHole,
	"Dart":       dollarHole,
	"Swift":      regexp.MustCompile(`[^\\]\\\(`),
}

var dollarHole = regexp.MustCompile(`[^\\]\$[{\pL]`)

// hasRule says whether a text draws a line with one mark.
func hasRule(text string) bool {
	const shortest = 5
	for i, run := 1, 1; i < len(text); i++ {
		if text[i] != text[i-1] {
			run = 1
		} else if run++; run == shortest && strings.IndexByte("-=*#/_~", text[i]) >= 0 {
			return true
		}
	}
	return false
}

func (o *observer) observeString(text string, at source.Span) {
	if len(text) <= len(`"\n"`) || text[0] != text[len(text)-1] || strings.IndexByte("\"'`", text[0]) < 0 {
		return
	}
	body := text[1 : len(text)-1]
	if text[0] != '`' && !strings.ContainsAny(body, `"'`) { // a quote inside forces the choice
		o.either(quotes, text[0] == '"', at)
	}
	if holes := holes[o.Language.Family]; holes != nil && strings.ContainsAny(body, "$(") && holes.MatchString(text) {
		o.see(interpolation, 0, at)
	}
	if hasRule(body) {
		o.see(rules, 0, at)
	}
	if strings.Contains(body, "\xf0\x9f") { // how UTF-8 starts the emoji blocks
		o.see(emoji, 0, at)
	}
	body, starts := strings.CutPrefix(body, `\n`)
	body, ends := strings.CutSuffix(body, `\n`)
	switch {
	case starts && !ends:
		o.see(lineBreaks, 0, at)
	case ends && strings.HasSuffix(body, " "):
		o.see(lineBreaks, 2, at)
	case ends && !starts:
		o.see(lineBreaks, 1, at)
	}
	if len(body) > 2 && isLetter(body[0]) && isLower(body[1]) && strings.Contains(strings.TrimSpace(body), " ") {
		o.either(messageInitial, isUpper(body[0]), at)
	}
	switch trimmed := strings.TrimRight(body, " "); {
	case strings.HasSuffix(trimmed, "!"):
		o.see(exclamations, 0, at)
	case ends:
	case strings.HasSuffix(trimmed, " :"):
		o.see(promptEnd, 2, at)
	case strings.HasSuffix(trimmed, ":"):
		o.either(promptEnd, trimmed != body, at)
	}
}
