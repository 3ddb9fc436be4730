package trait

import (
	"whowrote/core/source"
)

// The choices of Syntax, beside those that shapes alone name.
const (
	statementLength = iota + 1
	afterParenthesis
)

// The choices of Naming.
const (
	nameLength = iota + 1
	nameCase
	nameCaseByPlace
)

// addSubstance counts the names and constructs of the code.
func (s *Set) addSubstance() {
	s.addImports()
	var (
		b              brackets
		own            int // tokens since the last that was not the author's
		start          int // of the statement
		shapes, leader uint64
	)
	tokens := s.canonical()
	for i, t := range tokens {
		if own++; !isOwn(s.text.Units[t.unit]) {
			own = 0
		}
		if own > 0 {
			s.addRuns(tokens[i+1-min(own, longestRun) : i+1])
			s.addName(tokens, i)
		}
		if own > 2 {
			s.addSyntax(tokens[i-2:i+1], &b)
		}
		if i > 0 {
			b.pass(t.mark, tokens[i-1].shape)
		}
		shapes = mix(shapes, t.shape)
		if len(b.open) > 0 || !s.closesStatement(t.mark) {
			continue
		}
		outline := mix(tokens[start].shape, t.shape)
		if own > i-start {
			s.cover(int(tokens[start].unit), int(t.unit))
			s.has(Statements, shapes)
			s.has(Statements, mix(leader, outline))
			s.chose(Syntax, mix(statementLength, tokens[start].shape), magnitude(i-start))
		}
		start, shapes, leader = i+1, 0, outline
	}
}

func (s *Set) closesStatement(mark byte) bool {
	if s.text.Language.Braces {
		return mark == ';' || mark == '{' || mark == '}'
	}
	return mark == ';' || mark == ':'
}

const longestRun = 4

// addRuns counts the runs of words and of shapes that end with the last of these tokens.
func (s *Set) addRuns(tokens []token) {
	var words, shapes uint64
	last := len(tokens) - 1
	for n := 1; n <= len(tokens); n++ {
		t := tokens[last+1-n]
		words, shapes = mix(words, t.word), mix(shapes, t.shape)
		s.cover(int(t.unit), int(tokens[last].unit))
		if n < longestRun {
			s.has(Shapes, shapes)
		} else {
			s.has(LongShapes, shapes)
		}
		if (n == 2 || n == 3) && words != shapes {
			s.has(WordPairs+Family(n-2), words)
		}
	}
}

// addSyntax counts the third of three tokens as a choice after the others.
func (s *Set) addSyntax(three []token, b *brackets) {
	s.cover(int(three[0].unit), int(three[2].unit))
	before := three[1].shape
	if three[1].mark == ')' {
		before = mix(before, b.closed)
		s.chose(Syntax, mix(afterParenthesis, before), three[2].shape*bit(three[2].mark != 0))
	}
	s.chose(Syntax, mix(mix(before, three[0].shape), b.inside()), three[2].shape)
}

// addName counts a name or number where it first stands, which is mostly where it is declared.
func (s *Set) addName(tokens []token, i int) {
	t := tokens[i]
	if t.shape != nameShape && t.shape != numberShape {
		return
	}
	if _, isNew := s.names.Number(uint32(t.word)); !isNew {
		return
	}
	s.cover(int(t.unit), int(t.unit))
	s.has(Names, t.word)
	if t.shape == numberShape {
		return
	}
	name := s.text.Of(s.text.Units[t.unit])
	var before, called uint64
	if i > 0 {
		before = tokens[i-1].shape
	}
	if i+1 < len(tokens) {
		called = bit(tokens[i+1].mark == '(')
	}
	style := mix(casing(name), bit(len(name) == 1))
	s.chose(Naming, mix(nameLength, called), magnitude(len(name)))
	s.chose(Naming, mix(nameCase, called), style)
	s.chose(Naming, mix(nameCaseByPlace, mix(before, called)), style)
	const edge = '^'
	letters := uint32(edge)
	for n := 0; n <= len(name); n++ {
		letter := byte(edge)
		if n < len(name) {
			letter = name[n] | 0x20
		}
		if letters = letters<<8 | uint32(letter); n >= 2 {
			s.has(NameParts, uint64(letters))
		}
	}
}

// addImports counts the preamble's words and pairs of words, which survive the sorting and wrapping of its lines.
func (s *Set) addImports() {
	var before uint64
	for i, u := range s.text.Units {
		if u.Role != source.Preamble || u.Kind == source.Comment || u.Kind == source.Mark {
			continue
		}
		s.cover(i, i)
		word := uint64(u.Key)
		if u.Kind == source.String {
			word = source.Hash(unquoted(s.text.Of(u)))
		}
		s.has(Imports, word)
		if !u.StartsLine && markAt(s.text, i-1) != '#' && markAt(s.text, i-1) != ',' && markAt(s.text, i-1) != '(' {
			s.has(Imports, mix(before, word))
		}
		before = word
	}
}
