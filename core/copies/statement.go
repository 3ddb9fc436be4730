package copies

import (
	"slices"
	"strings"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// statement is a simple statement, a condition, one part of a loop's head or one declared variable.
type statement struct {
	shape            uint32 // a hash of what it does, however it is spelled: see normalise
	text             uint32 // a hash of its tokens as they are
	calls            uint32 // a hash of the names that it calls, or 0
	file             int32
	from, to         int32 // its units
	line, lastLine   int32
	firstUse, endUse int32       // its part of program.uses
	subject          int32       // the variable that it only sets or passes on, or -1
	role             source.Role // those that most of its units have
	opensScope       bool        // it heads a function or a file
	isBare           bool        // it does nothing: a declaration without a value, an "else"
	isStep           bool        // it counts up or down by one, which another kind of loop does elsewhere
	isIdle           bool        // nothing depends on it: see markIdle
}

func (s *statement) tokens() int { return int(s.to - s.from) }

// use is a name in a statement.
type use struct {
	name int32  // its number in the work
	part uint32 // a hash of how the statement uses it
}

// program is a work, cut into statements.
type program struct {
	files      source.Work
	statements []statement
	uses       []use
	names      int
}

func (p *program) usesOf(s *statement) []use { return p.uses[s.firstUse:s.endUse] }

func (p *program) units(s *statement) []source.Unit { return p.files[s.file].Units[s.from:s.to] }

// parser holds the memory that parse reuses.
type parser struct {
	program
	numbers hashed.Table // of names

	// The statement in hand.
	open      statement
	tokens    []token
	isHead    bool // it began with a control word
	declaring bool // it, or an earlier one of its list, had a type
	counted   int  // the offset up to which open.line has counted lines
}

// parse cuts a work into statements. It knows no grammar, only the punctuation and control words that languages share.
func (z *parser) parse(files source.Work) *program {
	z.numbers.Reset()
	z.program = program{files: files, statements: z.statements[:0], uses: z.uses[:0]}
	for i, file := range files {
		z.open, z.counted = statement{file: int32(i), opensScope: true}, 0
		z.cut(file)
	}
	p := &program{files, slices.Clone(z.statements), slices.Clone(z.uses), len(z.numbers.Counts)}
	p.markIdle()
	return p
}

// A longer statement, such as a table, is cut at its next comma, and at twice this in any case.
const longStatement = 48

func (z *parser) cut(file *source.Text) {
	braces, depth, last := file.Language.Braces, 0, token{}
	for i, u := range file.Units {
		if u.Kind == source.Comment {
			continue
		}
		t, before := tokenAt(file.Units, i), last
		if t.class == brace && !braces { // of a set or a dictionary
			t.class = closer
			if t.key == openBrace {
				t.class = opener
			}
		}
		last = t
		isRestOfString := before.class == text && t.class == text
		goesOn := before.class.wantsMore() && (before.key != colon || depth > 0) || (braces || depth > 0) && (t.class.follows(braces) || isRestOfString)
		if u.StartsLine && (!goesOn || (u.Role|file.Units[max(i-1, 0)].Role)&source.Preamble != 0) || len(z.tokens) > 2*longStatement {
			z.end(false)
		}
		switch {
		case t.class == brace:
			z.open.opensScope = z.open.opensScope || t.key == openBrace && !z.isHead && slices.Contains(z.tokens, token{openRound, opener})
			z.end(false)
			depth = 0
			continue
		case t.class == control && len(z.tokens) > 0:
			z.end(false)
		}
		isEnd := t.class == semicolon || t.class == closer && depth == 0
		if z.open.tokens() == 0 {
			if isEnd {
				continue
			}
			z.open.from = int32(i)
		}
		z.open.to = int32(i + 1)
		switch {
		case isEnd, t.key == colon && z.isHead && depth == 0 && !braces:
			z.end(false)
		case t.class == comma && (braces && depth == 0 || len(z.tokens) > longStatement):
			z.end(true)
		case t.class == control:
			z.isHead = true
		case t.class == definition:
			z.open.opensScope = true
		case isRestOfString, t.key == openRound && before.class == control && braces: // a head's bracket ends at depth 0
		default:
			z.tokens = append(z.tokens, t)
			switch t.class {
			case opener:
				depth++
			case closer:
				depth--
			}
		}
	}
	z.end(false)
}

// end completes the statement in hand, if there is one. The next may go on with its list.
func (z *parser) end(listGoesOn bool) {
	if s := z.open; s.tokens() > 0 {
		file, units := z.files[s.file], z.units(&s)
		span := source.Cover(units)
		s.line += int32(strings.Count(file.Text[z.counted:span.Start], "\n"))
		s.lastLine = s.line + int32(strings.Count(file.Text[span.Start:span.End], "\n"))
		s.text, s.role = summarise(units)
		z.normalise(&s, file.Language.Braces && (!z.isHead || slices.ContainsFunc(z.tokens, isAssignment)))
		z.statements = append(z.statements, s)
		z.open, z.counted = statement{file: s.file, line: s.lastLine}, span.End
	}
	z.tokens, z.isHead, z.declaring = z.tokens[:0], false, z.declaring && listGoesOn
}

// summarise hashes the code among units, and finds the roles that most of them have.
func summarise(units []source.Unit) (text uint32, roles source.Role) {
	var hash uint64
	var some source.Role
	for _, u := range units {
		if some |= u.Role; u.Kind != source.Comment {
			hash = hash*source.HashPrime + uint64(u.Key)
		}
	}
	for ; some != 0; some &= some - 1 {
		role, holders := some&-some, 0
		for _, u := range units {
			if u.Role&role != 0 {
				holders++
			}
		}
		if 2*holders > len(units) {
			roles |= role
		}
	}
	return hashed.Key(hash), roles
}
