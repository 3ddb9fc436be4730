package habit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"whowrote/core/source"
	"whowrote/core/style/spacing"
)

const (
	commentPlace = firstComment + iota
	commentMarker
	commentInitial
	commentEnd
	commentLength
	blockMargin
	docstringQuotes
	docstringStart
	parameterTags
	disabledCode
	banners
	reminders
	closingComments
	commentAlphabet
)

var commentHabits = [...]row{
	{"comment-place", "Comments", everywhere, each, options{{"on lines of their own"}, {"after code, on its line"}}},
	{"comment-marker", "Kinds of comment", braced, each, options{{"opened with `//`"}, {"opened with `/*`"}, {"opened with `/**`"}, {"opened with `///`"}}},
	{"comment-initial", "Lines of comments", all, each, options{{"starting with a capital"}, {"starting with a small letter"}, {"ALL IN CAPITALS"}}},
	{"comment-end", "Ends of comments' lines", all, each, options{{"a full stop"}, {"a colon"}, {"no punctuation"}}},
	{"comment-length", "The length of comments' lines", all, each, options{{"four words at most"}, {"five words or more"}}},
	{"block-margin", "Comments of several lines", braced, each, options{{"with a `*` down the side"}, {"with no `*` down the side"}}},
	{"docstring-quotes", "Docstrings and strings used as comments", "Python", each, options{{"between `\"\"\"`"}, {"between `'''`"}}},
	{"docstring-start", "The text between triple quotes", "Python", each, options{{"right after the quotes"}, {"a space after the quotes"}, {"on a later line"}}},
	{"parameter-tags", "Notes on parameters", all, once, options{{"tagged `@param`"}, {"tagged `:param`"}, {"listed under `Args:`"}, {"tagged `<param>`"}}},
	{"disabled-code", "Code in comments", all, each, options{{"whole statements"}}},
	{"banners", "Dividers", everywhere, each, options{{"comments with a row of dashes, stars or the like"}}},
	{"reminders", "Reminders", everywhere, once, options{{"comments that start with `…`"}}},
	{"closing-comments", "Closing braces", braced, each, options{{"followed by a comment"}}},
	{"comment-alphabet", "The alphabet of comments", everywhere, each, options{{"with accents or other letters beyond A to Z"}}},
}

// observeProse looks at what is written for people: comments and messages.
func (o *observer) observeProse() {
	for i, u := range o.Units {
		if u.Kind == source.Comment && u.Role == 0 {
			o.observeCommentPlace(i)
			o.observeComment(o.Of(u), u.Span())
		}
	}
	for i := range o.code {
		if t := &o.code[i]; t.class&literal != 0 && t.role == 0 {
			o.observeString(o.Text.Text[t.start:t.end], source.Span{Start: int(t.start), End: int(t.end)})
		}
	}
}

func (o *observer) observeCommentPlace(i int) {
	u := o.Units[i]
	if u.StartsLine {
		// A paragraph of comment lines is placed once.
		if i == 0 || o.Units[i-1].Kind != source.Comment {
			o.see(commentPlace, 0, u.Span())
		}
		return
	}
	if o.Units[i-1].Kind == source.Comment {
		return
	}
	o.see(commentPlace, 1, u.Span())
	o.see(commentDistance, min(spacing.Width(o.Gap(i)), 3), u.Span())
	if before := o.Units[i-1]; before.StartsLine && o.Of(before) == "}" {
		o.see(closingComments, 0, u.Span())
	}
}

func (o *observer) observeComment(text string, at source.Span) {
	markers := "/*#-;%!"
	if text[0] == '"' || text[0] == '\'' {
		markers = text[:1]
	}
	body := strings.TrimLeft(text, markers)
	marker := text[:len(text)-len(body)]
	opening, rest, hasMore := strings.Cut(body, "\n")
	switch hasText := strings.TrimSpace(opening) != ""; {
	case marker == `"""` || marker == "'''":
		o.either(docstringQuotes, marker == `"""`, at)
		if hasText {
			o.either(docstringStart, opening[0] > ' ', at)
		} else if hasMore {
			o.see(docstringStart, 2, at)
		}
	case hasText && len(marker) > 0 && len(marker) <= len("/**"):
		o.either(commentSpace, opening[0] <= ' ', at)
	}
	o.seeListed(commentMarker, at, func(m string) bool { return m == marker }, "//", "/*", "/**", "///")
	if lines, stars := strings.Count(rest, "\n"), starredLines(rest); lines > 0 && (stars >= lines || stars == 0) {
		o.either(blockMargin, stars > 0, at)
	}
	o.seeListed(parameterTags, at, func(tag string) bool { return strings.Contains(body, tag) }, "@param ", ":param ", "Args:\n", "<param ")
	if hasRule(text) {
		o.see(banners, 0, at)
	}
	body = strings.TrimLeft(body, markers+" \t\n")
	line, _, _ := strings.Cut(body, "\n")
	line = strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(line, "*/"), marker), " \t")
	at.Start = at.End - len(body)
	at.End = at.Start + len(line)
	if found := reminder.FindStringSubmatch(line); found != nil {
		o.see(reminders, 0, source.Span{Start: at.Start, End: at.Start + len(found[1])})
	}
	if line != "" && strings.IndexByte(";{)", line[len(line)-1]) >= 0 && statement.MatchString(line) {
		o.see(disabledCode, 0, at)
	} else if line != "" {
		o.observeWording(line, at)
	}
}

func starredLines(text string) (stars int) {
	for line := range strings.Lines(text) {
		if line = strings.TrimLeft(line, " \t"); strings.HasPrefix(line, "*") && line != "*/" {
			stars++
		}
	}
	return stars
}

var (
	// In capitals alone, TODO may be Spanish.
	reminder = regexp.MustCompile(`^(TODO|FIXME)($|[:(]| .*[a-z])`)
	// A call, an assignment or output that ends as a statement does, or a call that prints.
	statement = regexp.MustCompile(`^(([\w$.:<>\[\]]+ )?[\w$.:\[\]]+ ?(\(|[-+]?=|<<|>>).*[;{]|(print|println|console\.log|fmt\.Print\w*)\(.*\))$`)
)

// seeListed reports the option of the first of the choices that holds.
func (o *observer) seeListed(h Habit, at source.Span, holds func(string) bool, choices ...string) {
	if option := slices.IndexFunc(choices, holds); option >= 0 {
		o.see(h, option, at)
	}
}

// observeWording looks at the first line of a comment.
func (o *observer) observeWording(line string, at source.Span) {
	if strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }) {
		o.see(commentAlphabet, 0, at)
	}
	first, _ := utf8.DecodeRuneInString(line)
	switch {
	case !unicode.IsLetter(first):
		return
	case unicode.IsLower(first):
		o.see(commentInitial, 1, at)
	case !unicode.IsUpper(first):
	case strings.ContainsFunc(line, unicode.IsLower):
		o.see(commentInitial, 0, at)
	case len(line) > len("O(N^2)") && !strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) }):
		o.see(commentInitial, 2, at)
	}
	o.either(commentLength, len(strings.Fields(line)) <= 4, at)
	if last, _ := utf8.DecodeLastRuneInString(line); last == '.' && !strings.HasSuffix(line, "..") || last == ':' {
		o.either(commentEnd, last == '.', at)
	} else if unicode.IsLetter(last) {
		o.see(commentEnd, 2, at)
	}
}
