package trait

import (
	"slices"
	"strings"

	"whowrote/core/source"
)

// token is a unit of code as any formatter would leave it.
type token struct {
	shape, word uint64
	unit        int32
	mark        byte // if it is a mark of one character
}

var (
	semicolon  = uint64(source.KeyOf(";"))
	shiftRight = uint64(source.KeyOf(">>"))
	arrow      = source.KeyOf("=>")

	// In these families a line break ends no statement.
	needSemicolons = []string{"C", "Java", "C#", "PHP", "Rust", "Dart", "Perl", "Pascal", "SQL", "Verilog", "VHDL"}
	// A formatter may add or drop parentheses around all that follows one of these.
	wrappers = keysOf("if elif while return in assert yield del = += -= *= /=")
	// A line that starts with one of these goes on with the statement above.
	continuers = keysOf(". ? : + - * / && || { else catch finally")
	// So does the line after one of these.
	openEnds = keysOf(`, = + - * / && || => ? \ { (`)
)

// canonical lists the tokens of a text's code, less what formatters add, drop or
// split: comments, trailing commas, wrapping parentheses and the pieces of a long
// string. Every statement ends in a semicolon or a brace, written or not.
func (s *Set) canonical() []token {
	t, tokens := s.text, slices.Grow(s.tokens[:0], len(s.text.Units))
	breaksEnd := !slices.Contains(needSemicolons, t.Language.Family)
	var open []int // tokens
	for i, u := range t.Units {
		if u.Kind == source.Comment || u.Role&source.Preamble != 0 {
			continue
		}
		next := token{s.shapes[i], wordingOf(u), int32(i), markAt(t, i)}
		if next.shape == numberShape { // formatters change the case of 1E9 and 0xFF
			next.word = uint64(source.KeyOf(strings.ToLower(t.Of(u))))
		}
		if len(tokens) > 0 {
			last := &tokens[len(tokens)-1]
			inBlock := len(open) == 0 || t.Language.Braces && tokens[open[len(open)-1]].mark == '{'
			switch {
			case breaksEnd && inBlock && endsStatement(t, *last, u):
				tokens = append(tokens, token{semicolon, semicolon, last.unit, ';'})
			case last.shape == stringShape && next.shape == stringShape:
				continue
			case last.mark == '>' && next.mark == '>':
				*last = token{shiftRight, shiftRight, last.unit, 0}
				continue
			case last.mark == '\\' || last.mark == ',' && isCloser(next.mark):
				tokens = tokens[:len(tokens)-1]
			}
		}
		if next.mark == '(' || next.mark == '[' || next.mark == '{' {
			open = append(open, len(tokens))
		} else if isCloser(next.mark) && len(open) > 0 {
			opener := open[len(open)-1]
			if open = open[:len(open)-1]; next.mark == ')' && isWrapping(t, tokens, opener, i, breaksEnd && len(open) == 0) {
				tokens = slices.Delete(tokens, opener, opener+1)
				continue
			}
		}
		tokens = append(tokens, next)
	}
	if n := len(tokens); breaksEnd && n > 0 && tokens[n-1].mark != ';' && (tokens[n-1].mark != '}' || !t.Language.Braces) {
		tokens = append(tokens, token{semicolon, semicolon, tokens[n-1].unit, ';'})
	}
	s.tokens = tokens
	return tokens
}

func isCloser(mark byte) bool { return mark == ')' || mark == ']' || mark == '}' }

// endsStatement tells whether a statement ends, without a semicolon, between last and next.
func endsStatement(t *source.Text, last token, next source.Unit) bool {
	if last.mark == ';' || t.Of(next) == ";" || openEnds.Has(uint32(last.word)) {
		return false
	}
	if t.Language.Braces {
		return last.mark != '}' && last.mark != ':' && (t.Of(next) == "}" || next.StartsLine && !continuers.Has(next.Key))
	}
	return next.StartsLine && last.mark != ':'
}

// isWrapping tells whether the parentheses from a token to a unit could as well be left out.
func isWrapping(t *source.Text, tokens []token, opener, closer int, outermost bool) bool {
	if tokens[opener].mark != '(' {
		return false
	}
	atEnd := closer+1 == len(t.Units)
	if !atEnd && t.Units[closer+1].Key == arrow {
		return opener == len(tokens)-2
	}
	if !outermost || t.Language.Braces || opener == 0 || opener == len(tokens)-1 || !wrappers.Has(uint32(tokens[opener-1].word)) {
		return false
	}
	return atEnd || t.Units[closer+1].StartsLine || t.Units[closer+1].Kind == source.Comment || markAt(t, closer+1) == ':'
}
