package source

import (
	"slices"
	"strings"
)

// delimiter is one way to write a comment or a string.
type delimiter struct {
	kind Kind
	open string
	// measure returns the length of the unit that starts rest, 0 if open means something else here, or leftOpen.
	measure func(before, rest string, in scope) int
}

// leftOpen is the measure of a literal that has no end, or no plausible one.
const leftOpen = -1

// scope is the language of the code that a string may hold, if any, and how many strings are open around it.
type scope struct {
	language *Language
	depth    int
}

// when limits a delimiter to some places.
func (d delimiter) when(holds func(before, rest string) bool) delimiter {
	measure := d.measure
	d.measure = func(before, rest string, in scope) int {
		if !holds(before, rest) {
			return 0
		}
		return measure(before, rest, in)
	}
	return d
}

// after limits a delimiter to where it touches one of these words, as a quote does its prefix.
func (d delimiter) after(words ...string) delimiter {
	return d.when(func(before, _ string) bool { return endsInWord(before, words...) })
}

// unless rules a delimiter out where one of these characters follows it.
func (d delimiter) unless(characters string) delimiter {
	return d.when(func(_, rest string) bool {
		return len(rest) == len(d.open) || strings.IndexByte(characters, rest[len(d.open)]) < 0
	})
}

func (d delimiter) asComment() delimiter {
	d.kind = Comment
	return d
}

func lineLength(rest string) int {
	line, _, _ := strings.Cut(rest, "\n")
	return len(strings.TrimRight(line, " \t"))
}

// line is a comment to the line's end.
func line(open string) delimiter {
	return delimiter{Comment, open, func(_, rest string, _ scope) int { return lineLength(rest) }}
}

// spliced is a comment in which a backslash joins its line to the next, as it does anywhere in C.
func spliced(d delimiter) delimiter {
	const splice = "\\\n"
	measure := d.measure
	d.measure = func(before, rest string, in scope) int {
		n := measure(before, rest, in)
		if n <= 0 || !strings.Contains(rest[:min(n+1, len(rest))], splice) {
			return n
		}
		const reach = 4096 // past the plain end, which bounds the work
		n = measure(before, strings.ReplaceAll(rest[:min(n+reach, len(rest))], splice, ""), in)
		for at := 0; at < n; at++ {
			for ; strings.HasPrefix(rest[at:], splice); at += len(splice) {
				n += len(splice)
			}
		}
		return n
	}
	return d
}

// raw is a string without escapes, of any number of lines.
func raw(open, end string) delimiter {
	return delimiter{String, open, func(_, rest string, _ scope) int { return through(rest, len(open), end) }}
}

// through measures text to the end of the first end after skip bytes.
func through(text string, skip int, end string) int {
	if i := strings.Index(text[skip:], end); i >= 0 {
		return skip + i + len(end)
	}
	return leftOpen
}

func block(open, end string) delimiter { return raw(open, end).asComment() }

// nested is a block comment that may hold others.
func nested(open, end string) delimiter {
	return delimiter{Comment, open, func(_, rest string, _ scope) int {
		for i, depth := len(open), 1; i < len(rest); i++ {
			if strings.HasPrefix(rest[i:], open) {
				depth, i = depth+1, i+len(open)-1
			} else if strings.HasPrefix(rest[i:], end) {
				if depth, i = depth-1, i+len(end)-1; depth == 0 {
					return i + 1
				}
			}
		}
		return leftOpen
	}}
}

func endsInWord(text string, words ...string) bool {
	start := len(text)
	for start > 0 && kindOf[text[start-1]] <= Number {
		start--
	}
	return start < len(text) && slices.Contains(words, text[start:])
}

func startsWord(text string) bool { return text != "" && kindOf[text[0]] <= Number }

// lastSolid is the last character of the line so far that is not a space, or a line end.
func lastSolid(before string) byte {
	if before = strings.TrimRight(before, " \t"); before != "" {
		return before[len(before)-1]
	}
	return '\n'
}

func atMargin(before, _ string) bool  { return before == "" || before[len(before)-1] == '\n' }
func opensLine(before, _ string) bool { return lastSolid(before) == '\n' }
func opensWord(before, _ string) bool { return before == "" || kindOf[before[len(before)-1]] == space }

func aloneOnLine(before, rest string) bool { return opensLine(before, rest) && lineLength(rest) <= 2 }
func afterEquals(before, _ string) bool    { return lastSolid(before) == '=' }

func afterDollar(before, _ string) bool { return strings.HasSuffix(before, "$") }
func beforeNoQuote(_, rest string) bool { return len(rest) > 2 && rest[2] != '"' }

func followsValue(before, _ string) bool {
	return before != "" && (kindOf[before[len(before)-1]] <= Number || strings.IndexByte(")]}'.", before[len(before)-1]) >= 0)
}

func apartFromValue(before, rest string) bool { return !followsValue(before, rest) }

// opensStatement tells a docstring from a string that is an argument or a value.
func opensStatement(before, rest string) bool {
	last := lastSolid(strings.TrimRight(before, " \t\n"))
	return opensLine(before, rest) && strings.IndexByte(`([,=+\`, last) < 0
}

// opensTerm tells Perl's q(...) from a variable or a method of that name.
func opensTerm(before, _ string) bool {
	return before == "" || strings.IndexByte("$@%&>#-", before[len(before)-1]) < 0
}

func opensCommand(before, rest string) bool {
	return opensWord(before, rest) || lastSolid(before) == ';'
}

// outsideArithmetic tells the shell's here-document from a shift in $((...)).
func outsideArithmetic(before, _ string) bool {
	near := before[max(0, len(before)-80):]
	return strings.LastIndex(near, "((") <= strings.LastIndex(near, "))")
}

// opensOperand holds where no division can be meant.
func opensOperand(before, rest string) bool {
	last := lastSolid(before)
	if strings.IndexByte("(,=:[!&|?~", last) >= 0 || strings.HasSuffix(before, "return ") {
		return true
	}
	before = strings.TrimRight(before, " \t")
	return !strings.HasPrefix(rest[1:], " ") &&
		(strings.IndexByte("{;\n", last) >= 0 || strings.HasSuffix(before, "=>") || endsInWord(before, "return", "case", "typeof", "else", "yield"))
}

// opensArgument also holds where only spacing tells, as in Ruby's split /,/.
func opensArgument(before, rest string) bool {
	return opensOperand(before, rest) || opensWord(before, rest) && len(rest) > 1 && rest[1] != ' ' && rest[1] != '='
}
