package habit

import (
	"strings"
	"unicode/utf8"

	"whowrote/core/source"
	"whowrote/core/style/spacing"
)

const (
	indentCharacter Habit = iota
	indentWidth
	trailingSpace
	blankLineSpace
	blankLineRuns
	blankAfterOpening
	blankBeforeClosing
	blankAfterBlock
	blankBeforeReturn
	blankBeforeComment
	longLines
	commentSpace
	commentDistance
	quotes
)

var afterBlank = options{{"after a blank line"}, {"with no blank line before"}}

var lineHabits = [...]row{
	{"indent", "Indentation", everywhere, each, options{{"tabs"}, {"spaces"}, {"tabs mixed with spaces"}}},
	{"indent-width", "Steps of indentation", everywhere, each, options{{"2 spaces"}, {"3 spaces"}, {"4 spaces"}, {"neither 2, 3 nor 4 spaces"}}},
	{"trailing-space", "Ends of lines", everywhere, each, options{{"with white space left over"}, {"clean"}}},
	{"blank-line-space", "Blank lines", everywhere, each, options{{"holding white space"}, {"empty"}}},
	{"blank-line-runs", "Gaps between lines", everywhere, each, options{{"one blank line"}, {"two blank lines or more"}}},
	{"blank-after-opening", "The first line of a block or of braces", all, each, afterBlank},
	{"blank-before-closing", "Closing braces", braced, each, afterBlank},
	{"blank-after-block", "Code below a closing brace", braced, each, afterBlank},
	{"blank-before-return", "`return` after other statements", all, each, afterBlank},
	{"blank-before-comment", "Comments below code", everywhere, each, afterBlank},
	{"long-lines", "Line length", everywhere, each, options{{"lines of more than 100 characters"}}},
	{"comment-space", "Comment markers", everywhere, each, options{{"followed by a space"}, {"with no space after them"}}},
	{"comment-distance", "Comments after code", everywhere, each, options{{"touching the code"}, {"one space away"}, {"two spaces away"}, {"a tab or several spaces away"}}},
	{"quotes", "Strings", anyQuote, each, options{{"in double quotes"}, {"in single quotes"}}},
}

func (o *observer) observeLines() {
	const longLine = 100
	var gap spacing.Break
	lineStart := 0
	for i, u := range o.Units {
		if !u.StartsLine {
			continue
		}
		above, first := gap.Indentation, o.Units[lineStart]
		gap, lineStart = spacing.Before(o.Text, i), i
		if i == 0 || (u.Role|o.Units[i-1].Role)&notOwn != 0 {
			continue
		}
		before := o.Units[i-1]
		line := o.Text.Text[first.Start:before.End]
		if len(above)+len(line) > longLine && len(above)+utf8.RuneCountInString(line) > longLine && first.Kind != source.Comment &&
			first.Role&notOwn == 0 && !strings.Contains(line, "\n") {
			o.see(longLines, 0, source.Span{Start: int(first.Start), End: int(before.End)})
		}
		o.observeBreak(before, u, gap, above)
		o.observeIndentation(before, u, gap, above)
	}
}

// observeBreak looks at the white space between the last unit of a line and the first of the next.
func (o *observer) observeBreak(before, u source.Unit, gap spacing.Break, above string) {
	at := int(before.End) + len(gap.Trailing)
	o.either(trailingSpace, o.Text.Text[at-1] <= ' ', source.Span{Start: max(int(before.Start), int(before.End)-1), End: at})
	for line := range strings.Lines(gap.Blank) {
		o.either(blankLineSpace, line != "\n", source.Span{Start: at + 1, End: at + max(2, len(line))})
		at += len(line)
	}
	isApart := gap.Blank != ""
	if isApart {
		o.either(blankLineRuns, gap.BlankLines() == 1, u.Span())
	}
	switch last, next := o.Of(before), o.Of(u); {
	case before.Kind == source.Comment:
	case next == "}":
		o.either(blankBeforeClosing, isApart, u.Span())
	case last == "{" || last == ":":
		o.either(blankAfterOpening, isApart, u.Span())
	case u.Kind == source.Comment:
		o.either(blankBeforeComment, isApart, u.Span())
	case next == "return" && spacing.Width(gap.Indentation) <= spacing.Width(above):
		o.either(blankBeforeReturn, isApart, u.Span())
	case last == "}" && u.Kind == source.Word && next != "else" && next != "catch":
		o.either(blankAfterBlock, isApart, u.Span())
	}
}

func (o *observer) observeIndentation(before, u source.Unit, gap spacing.Break, above string) {
	indent, at := gap.Indent(), source.Span{Start: int(u.Start) - len(gap.Indentation), End: int(u.Start)}
	if indent != spacing.None {
		o.see(indentCharacter, int(indent-spacing.Tabs), at)
	}
	// A line that goes on with a statement, or follows a comment, may be aligned rather than indented.
	goesOn := before.Kind == source.Mark && !strings.Contains("{:)", o.Of(before)) || u.Kind == source.Mark && strings.ContainsAny(o.Of(u), ".+-&|?:<") ||
		before.Kind == source.Comment && (before.StartsLine || u.Kind == source.Comment)
	if step := len(gap.Indentation) - len(above); indent == spacing.Spaces && step > 0 && !goesOn && strings.HasPrefix(gap.Indentation, above) {
		option := 3
		if step >= 2 && step <= 4 {
			option = step - 2
		}
		o.see(indentWidth, option, source.Span{Start: at.End - step, End: at.End})
	}
}
