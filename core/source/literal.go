package source

import (
	"strings"
	"unicode/utf8"
)

// quoting says what a string may hold.
type quoting uint8

const (
	escapes     quoting = 1 << iota // a backslash takes the next character
	someEscapes                     // but not a quote that ends a value, because SQL's dialects differ
	doubling                        // two quotes stand for one
	manyLines                       // without it, a string that is left open ends with its line
)

// quoted is a string between two of the same quote. Holes open the code that it may interpolate, such as ${.
func quoted(quote string, how quoting, holes ...string) delimiter {
	var stops [256]bool
	for _, s := range append(holes, quote, `\`, "\n") {
		stops[s[0]] = true
	}
	return delimiter{String, quote, func(before, rest string, in scope) int {
		spansLines := false
		for i := len(quote); i < len(rest); i++ {
			c := rest[i]
			if !stops[c] {
				continue
			}
			next, hole := rest[i+1:], 0
			if c != quote[0] && in.language != nil {
				hole = in.hole(rest[i:], holes, how)
			}
			switch {
			case hole == leftOpen:
				return leftOpen
			case hole > 0:
				i += hole - 1
			case c == '\\' && (how&escapes != 0 || how&someEscapes != 0 && !endsValue(next, quote)):
				i++
			case c == '\n' && how&manyLines == 0:
				return i
			case c == '\n':
				spansLines = true
			case !strings.HasPrefix(rest[i:], quote):
			case how&doubling != 0 && strings.HasPrefix(next, quote):
				i++
			case spansLines && (startsWord(rest[i+len(quote):]) || quote == "'" && followsValue(before, rest)):
				return leftOpen // a quote that touches a word opens the next string, or is an apostrophe
			default:
				return i + len(quote)
			}
		}
		if how&manyLines != 0 {
			return leftOpen
		}
		return len(rest)
	}}
}

func endsValue(text, quote string) bool {
	next, found := strings.CutPrefix(text, quote)
	return found && (next == "" || strings.IndexByte(",); \n", next[0]) >= 0)
}

const openers, closers = "([{<", ")]}>"

// hole measures the interpolated code that starts rest, if any does.
func (in scope) hole(rest string, holes []string, how quoting) int {
	const deepest = 16
	for _, open := range holes {
		if !strings.HasPrefix(rest, open) {
			continue
		}
		if strings.HasPrefix(rest, "{{") {
			return 2 // stands for one brace
		}
		opener := open[strings.IndexAny(open, openers)]
		closer := closers[strings.IndexByte(openers, opener)]
		for i, depth := len(open), 1; i < len(rest) && in.depth < deepest && (rest[i] != '\n' || how&manyLines != 0); i++ {
			d, length := in.language.delimited(rest[:i], rest[i:], scope{in.language, in.depth + 1}, nil)
			if length == leftOpen {
				break
			}
			if length > 0 && (d.kind == String || how&manyLines != 0) { // on one line, {n:#x} is no comment
				i += length - 1
				continue
			}
			depth += count(rest[i] == opener) - count(rest[i] == closer)
			if depth == 0 {
				return i + 1
			}
		}
		return leftOpen
	}
	return 0
}

// fenced is a raw string whose end repeats a fence from its start, as in [==[ ... ]==].
// The fence is any run of these characters between open and body, and stands for the * in end.
func fenced(open, characters, body, end string) delimiter {
	const longestFence = 16
	return delimiter{String, open, func(_, rest string, _ scope) int {
		start := rest[len(open):min(len(rest), len(open)+longestFence)]
		fence := start[:len(start)-len(strings.TrimLeft(start, characters))]
		if !strings.HasPrefix(rest[len(open+fence):], body) {
			return 0
		}
		return through(rest, len(open+fence+body), strings.Replace(end, "*", fence, 1))
	}}
}

// chosen is a string between marks of its writer's choice, as in q{...}, or with two parts, as in s/.../.../.
func chosen(open string, parts int) delimiter {
	return delimiter{String, open, func(_, rest string, _ scope) int {
		i := len(open)
		if i == len(rest) || strings.IndexByte(openers+`/|!#"'`, rest[i]) < 0 {
			return 0
		}
		opener, closer := rest[i], rest[i]
		bracket := strings.IndexByte(openers, opener)
		if bracket >= 0 {
			closer = closers[bracket]
		}
		for depth, left := 1, parts; i+1 < len(rest); {
			i++
			switch rest[i] {
			case '\\':
				i++
			case closer:
				depth -= count(bracket >= 0)
				left -= count(bracket < 0 || depth == 0)
			case opener:
				depth++
			}
			if left == 0 {
				return i + 1
			}
		}
		return leftOpen
	}}
}

// eachChosen is chosen for each of several openings.
func eachChosen(opens string, parts int, holds func(before, rest string) bool) (all []delimiter) {
	for open := range strings.FieldsSeq(opens) {
		all = append(all, chosen(open, parts).when(holds))
	}
	return all
}

// verbatim lists short texts that hold a quote and open nothing, such as the shell's \'.
func verbatim(texts string) (all []delimiter) {
	for text := range strings.FieldsSeq(texts) {
		all = append(all, raw(text, ""))
	}
	return all
}

// character is a literal of one character. Any other apostrophe is a prime, a lifetime or the like.
var character = delimiter{String, "'", func(_, rest string, _ scope) int {
	const longestEscape = len(`'\u{10FFFF}'`)
	if len(rest) > 3 && rest[1] == '\\' {
		if i := strings.IndexAny(rest[3:min(len(rest), longestEscape)], "'\n"); i >= 0 && rest[3+i] == '\'' {
			return i + 4
		}
	} else if r, size := utf8.DecodeRuneInString(rest[1:]); r != '\n' && strings.HasPrefix(rest[1+size:], "'") {
		return size + 2
	}
	return 0
}}

// pattern is a regular expression between slashes.
var pattern = delimiter{String, "/", func(_, rest string, _ scope) int {
	const longest = 400
	for i, inClass := 1, false; i < min(len(rest), longest) && rest[i] != '\n'; i++ {
		switch rest[i] {
		case '\\':
			i++
		case '[', ']':
			inClass = rest[i] == '['
		case '/':
			if !inClass {
				return i + 1
			}
		}
	}
	return 0
}}

// hereDocument is the lines up to a tag, as after <<EOF. Some of padding may stand before the tag.
func hereDocument(open, padding string) delimiter {
	const longestOpening = 64
	return delimiter{String, open, func(_, rest string, _ scope) int {
		opening := strings.TrimLeft(rest[len(open):min(len(rest), longestOpening)], padding)
		tag := opening[:len(opening)-len(strings.TrimLeft(opening, wordCharacters))]
		if tag == "" || kindOf[tag[0]] == Number {
			return 0
		}
		at := 0
		for line := range strings.Lines(rest) {
			after, found := strings.CutPrefix(strings.TrimLeft(line, " \t"), tag)
			if at > 0 && found && !startsWord(strings.TrimLeft(after, " ")) {
				return at + len(line) - len(after)
			}
			at += len(line)
		}
		return leftOpen
	}}
}

const wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
