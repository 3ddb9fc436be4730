package trait

import (
	"strings"

	"whowrote/core/source"
	"whowrote/core/style/spacing"
)

// The choices of MarkSpacing.
const (
	afterMarks = iota + 1
	beforeMarks
	betweenKeywordAndMark
	aroundOperator
	aroundNestedOperator
)

// The choices of Indentation.
const (
	stepBetweenMarks = iota + 1
	stepDirection
	closingBraceOffset
	indentCharacters
	stepInwards
)

// The choices of LineEnds.
const (
	lineLength = iota
	trailingAfterMark
	anyTrailing
	blanksAfterLine
	blanksBeforeLine
	anyBlanks
	blankLineContent
	topLevelOrder
	paragraphLength
)

// cursor is what the walk over the layout remembers of the units behind it.
type cursor struct {
	brackets
	recent      [6]uint64 // shapes and layouts in turn, the newest first
	words       [2]uint64 // the last unit's wording, alone and with the one before
	own         int       // units since the last that was not the author's
	blocks      []int     // the indentation of lines with an open brace
	line        line
	lastImport  uint64 // the words of the latest preamble line
	lastOutline uint64 // of the line before
	lastOuter   uint64 // the first shape of the latest line without indentation
	paragraph   int    // lines since the last blank one
}

type line struct {
	indentation   string
	first         int    // unit
	breaks        uint64 // before it
	shapes, words uint64
	foreign       bool
}

func (s *Set) addLayout() {
	var c cursor
	t := s.text
	for i, u := range t.Units {
		if c.own++; !isOwn(u) {
			c.own = 0
		}
		gap := t.Gap(i)
		space := uint64(wideGap)
		if len(gap) <= 2 {
			space = source.Hash(gap)
		}
		layout := space
		if u.StartsLine {
			space, layout = lineBreak, s.breakLine(&c, i)
		}
		word := wordingOf(u)
		pair := mix(mix(c.words[0], space), word)
		if c.own > 1 {
			s.cover(i-1, i)
			s.addSpacing(&c, i, space)
			s.has(SpacedWords, pair)
		}
		if c.own > 2 {
			s.has(SpacedWords, mix(mix(c.words[1], space), word))
		}
		c.words = [2]uint64{word, pair}
		c.advance(markAt(t, i), s.shapes[i], layout)
		c.line.shapes, c.line.words = mix(mix(c.line.shapes, space), s.shapes[i]), mix(mix(c.line.words, space), word)
		c.line.foreign = c.line.foreign || c.own == 0
		if c.own > 0 {
			s.addSpacedShapes(&c, i)
		}
	}
	s.endLine(&c, len(t.Units))
}

func (c *cursor) advance(mark byte, shape, layout uint64) {
	switch mark {
	case '{':
		c.blocks = append(c.blocks, spacing.Width(c.line.indentation))
	case '}':
		c.blocks = c.blocks[:max(0, len(c.blocks)-1)]
	}
	c.pass(mark, c.recent[0])
	copy(c.recent[2:], c.recent[:])
	c.recent[0], c.recent[1] = shape, layout
}

// addSpacing counts how the ith unit joins the one before it.
func (s *Set) addSpacing(c *cursor, i int, space uint64) {
	before, shape := s.shapes[i-1], s.shapes[i]
	afterMark, atMark := s.text.Units[i-1].Kind == source.Mark, s.text.Units[i].Kind == source.Mark
	if !afterMark && !atMark && space == source.Hash(" ") && shape != commentShape {
		return // nobody has a choice here
	}
	s.chose(Spacing, mix(before, shape), space)
	if afterMark {
		s.chose(MarkSpacing, mix(afterMarks, mix(before, bit(space == lineBreak))), space)
	}
	if atMark && !afterMark && before > wideGap {
		s.chose(MarkSpacing, mix(betweenKeywordAndMark, shape), space)
	} else if atMark {
		s.chose(MarkSpacing, mix(beforeMarks, shape), space)
	}
	if class := operatorClass(s.text.Of(s.text.Units[i-1])); class > 0 && c.own > 2 {
		sides := mix(c.recent[1], space)
		s.chose(MarkSpacing, mix(aroundOperator, class), sides)
		s.chose(MarkSpacing, mix(aroundNestedOperator, mix(class, c.inside())), sides)
	}
	if markAt(s.text, i-1) == ')' {
		before = mix(before, c.closed)
	}
	if afterMark || atMark {
		s.chose(NestedSpacing, mix(mix(before*bit(afterMark), shape*bit(atMark)), c.inside()), space)
	}
}

// addSpacedShapes counts the runs of shapes and layouts that end at the ith unit.
func (s *Set) addSpacedShapes(c *cursor, i int) {
	var withShape, withoutShape uint64
	for n, h := range c.recent[:min(len(c.recent), 2*c.own-1)] {
		withShape = mix(withShape, h)
		if n > 0 {
			withoutShape = mix(withoutShape+1, h)
		}
		s.cover(i-n/2, i)
		switch n + 1 {
		case 4:
			s.has(SpacedShapes, withShape)
		case 5:
			s.has(SpacedShapes, withoutShape)
		case 6:
			s.has(LongSpacedShapes, withShape)
		}
	}
}

// endLine counts the line that ends before the ith unit.
func (s *Set) endLine(c *cursor, i int) {
	if i == 0 || c.line.foreign {
		return
	}
	s.cover(c.line.first, i-1)
	s.has(Lines, c.line.shapes)
	s.addOutline(c, i-1)
	s.has(SpacedWords, c.line.words)
	s.chose(LineEnds, lineLength, magnitude(int(s.text.Units[i-1].End-s.text.Units[c.line.first].Start)/10))
	if s.text.Units[i-1].Role&source.Preamble != 0 { // formatters sort imports, so their order is layout
		s.has(SpacedWords, mix(c.lastImport, c.line.words))
		c.lastImport = c.line.words
	}
}

// addOutline counts how the line that ends with this unit follows those above it.
func (s *Set) addOutline(c *cursor, last int) {
	first, isOuter := s.shapes[c.line.first], c.line.indentation == ""
	outline := mix(mix(min(c.line.breaks, 3), bit(isOuter)), mix(first, s.shapes[last]))
	s.has(Lines, mix(c.lastOutline, outline))
	c.lastOutline = outline
	if isOuter {
		s.chose(LineEnds, mix(topLevelOrder, c.lastOuter), first)
		s.has(Lines, mix(c.lastOuter+1, c.line.shapes))
		c.lastOuter = first
	}
	if c.line.breaks > 1 {
		s.chose(LineEnds, paragraphLength, magnitude(c.paragraph))
		c.paragraph = 0
	}
	c.paragraph++
}

// breakLine counts the layout of the line break before the ith unit, and returns its hash.
func (s *Set) breakLine(c *cursor, i int) uint64 {
	s.endLine(c, i)
	gap := spacing.Before(s.text, i)
	ended, indentation, trailing := c.line, gap.Indentation, gap.Trailing
	breaks := uint64(gap.BlankLines()) + bit(i > 0)
	// The blank lines below starter code or a shared passage go with it.
	c.line = line{indentation: indentation, first: i, breaks: breaks * bit(c.own > 1)}
	step := indentStep(ended.indentation, indentation)
	if c.own > 1 {
		shape, last, next := s.shapes[i], s.punctuation(i-1), s.punctuation(i)
		ending := mix(s.shapes[ended.first], last)
		deeper := spacing.Width(indentation) - spacing.Width(ended.indentation)
		s.span = source.Span{Start: int(s.text.Units[i].Start) - len(indentation), End: int(s.text.Units[i].End)}
		s.chose(Indentation, mix(stepBetweenMarks, mix(last, next)), step)
		s.chose(Indentation, mix(stepDirection, mix(ending, shape)), uint64(max(-1, min(1, deeper))))
		if markAt(s.text, i) == '}' && len(c.blocks) > 0 {
			s.chose(Indentation, closingBraceOffset, uint64(max(-5, min(5, spacing.Width(indentation)-c.blocks[len(c.blocks)-1]))))
		}
		if indentation != "" {
			s.chose(Indentation, indentCharacters, uint64(gap.Indent()))
		}
		if deeper > 0 {
			s.chose(Indentation, stepInwards, step)
		}
		s.cover(i-1, i)
		s.chose(LineEnds, mix(trailingAfterMark, last), source.Hash(trailing[:min(2, len(trailing))]))
		s.chose(LineEnds, anyTrailing, bit(trailing != ""))
		s.chose(LineEnds, mix(blanksAfterLine, ending), min(breaks, 3))
		s.chose(LineEnds, mix(blanksBeforeLine, mix(shape, bit(indentation == ""))), min(breaks, 3))
		s.chose(LineEnds, anyBlanks, min(breaks, 5))
		if blank, _, found := strings.Cut(gap.Blank, "\n"); found {
			s.chose(LineEnds, mix(blankLineContent, bit(indentation == "")), bit(blank == "")+2*bit(blank == indentation))
		}
		s.chose(Finish, commentAtBreak, bit(shape == commentShape || s.shapes[i-1] == commentShape))
	}
	return mix(mix(step, min(breaks, 3)), bit(trailing != ""))
}

// punctuation is the shape of a mark or comment, and 0 for any other unit.
func (s *Set) punctuation(i int) uint64 {
	return s.shapes[i] * bit(s.text.Units[i].Kind == source.Mark || s.shapes[i] == commentShape)
}

// indentStep hashes what is added to or taken from one indentation to give the next.
func indentStep(from, to string) uint64 {
	if added, ok := strings.CutPrefix(to, from); ok {
		return mix(1, source.Hash(added))
	}
	if taken, ok := strings.CutPrefix(from, to); ok {
		return mix(2, source.Hash(taken))
	}
	return bit(spacing.Width(to) > spacing.Width(from))
}
