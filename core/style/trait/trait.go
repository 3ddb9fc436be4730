// Package trait turns a text into the features of its style, for the style
// model and the audit. Add texts to a [Set] and read its Traits.
//
// Each trait belongs to one [View]. Units with any role but Preamble yield none.
package trait

import (
	"math/bits"
	"slices"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
	"whowrote/core/style/habit"
)

// Version changes whenever the meaning of a trait's key does. Stored weights depend on it.
const Version = 3

// View is a half of style that can be used alone.
type View uint8

// The views.
const (
	Layout    View = iota // the text as written: what an editor or a formatter may change
	Substance             // names, constructs and wording, which a formatter leaves alone
	Views                 // their number
)

// Family is a kind of trait.
type Family uint8

// A shape is a unit with its name, number or string masked, unless it is a keyword, 0 or 1.
const (
	SpacedShapes     Family = iota // two or three shapes with their layout
	LongSpacedShapes               // three, with the layout before them
	Lines                          // a line's shapes and spacing, how lines follow each other, and what frames a comment
	SpacedWords                    // two or three units with their layout, and a whole line
	MarkSpacing                    // choice: on one side of a given mark or keyword
	Spacing                        // choice: between two given shapes
	NestedSpacing                  // choice: around a given mark, inside given brackets
	Indentation                    // choice
	LineEnds                       // choice: blank lines, trailing space, line length
	Finish                         // choice: quotes, and the placing and spacing of comments
	LayoutHabits                   // choice: those of package habit

	Names       // a name or a number
	NameParts   // four letters of a name
	WordPairs   // two units in a row
	WordTriples // three
	Shapes      // one to three shapes in a row
	LongShapes  // four
	Statements  // a statement's shapes, and how statements follow each other
	Imports     // the words and lines of the preamble
	CommentWords
	CommentMarks // a comment's punctuation and capitals
	StringWords
	StringMarks
	Naming      // choice: a name's length and case, by its place
	Syntax      // choice: the shape that follows given shapes
	Wording     // choice: how comments and strings start and end, and their small words
	Punctuation // choice: the marks in comments and strings, and their spacing
	Habits      // choice: those of package habit

	Families // their number
)

// View is the view to which a family belongs.
func (f Family) View() View { return View(bit(f >= Names)) }

// IsChoice tells whether a family's traits are options of choices, which say
// something only where that choice arose. The others count by presence.
func (f Family) IsChoice() bool { return f >= MarkSpacing && f <= LayoutHabits || f >= Naming }

// ChoiceFamilies lists the families whose traits are options.
var ChoiceFamilies = [...]Family{MarkSpacing, Spacing, NestedSpacing, Indentation, LineEnds, Finish, LayoutHabits, Naming, Syntax, Wording, Punctuation, Habits}

// Trait is one feature of the texts in a set.
type Trait struct {
	Key    uint32 // well mixed, and the same in every text
	Choice uint32 // the key of the choice that it is an option of, if its family has choices
	Count  int32
	Family Family
}

// Set collects the traits of one or more texts. Its zero value is ready.
type Set struct {
	Traits []Trait // distinct, in the order of their first occurrence
	Size   int     // the units that yielded them
	Habits habit.Tally

	text   *source.Text
	bare   source.Text // the text, if it had signatures to cut
	cuts   source.Cuts
	visit  func(trait int, at source.Span)
	span   source.Span // of the traits being counted
	seen   hashed.Table
	names  hashed.Table
	shapes []uint64 // by unit
	tokens []token
}

// Reset empties the set and keeps its memory.
func (s *Set) Reset() {
	s.seen.Reset()
	s.Traits, s.Size, s.Habits = s.Traits[:0], 0, habit.Tally{}
}

// Add counts the traits of a text, as if its signatures had never been typed.
func (s *Set) Add(t *source.Text) {
	t = s.unsign(t)
	s.text, s.shapes = t, slices.Grow(s.shapes[:0], len(t.Units))
	s.names.Reset()
	for _, u := range t.Units {
		s.shapes = append(s.shapes, shapeOf(u))
		s.Size += int(bit(isOwn(u)))
	}
	s.addLayout()
	s.addSubstance()
	s.addProse()
	habit.Observe(t, func(h habit.Habit, option int, at source.Span) {
		s.span = at
		s.Habits[h][option]++
		s.chose(habits[h].family, habits[h].context, uint64(option))
	})
}

// unsign returns the text, or a copy without what may be signatures.
func (s *Set) unsign(t *source.Text) *source.Text {
	s.cuts = nil
	if !slices.ContainsFunc(t.Units, t.MaySign) {
		return t
	}
	s.bare = source.Text{Text: t.Text, Language: t.Language, Units: append(s.bare.Units[:0], t.Units...)}
	for i, u := range t.Units {
		if u.Kind == source.Comment && t.MaySign(u) {
			s.bare.Units[i].Role |= source.Signature
		}
	}
	s.cuts = s.bare.Unsign()
	return &s.bare
}

// Locate resets the set, adds a text, and visits each occurrence of a trait with that trait's index.
// Kept, the occurrences would take some hundred times the text's memory.
func (s *Set) Locate(t *source.Text, visit func(trait int, at source.Span)) {
	s.Reset()
	s.visit = visit
	s.Add(t)
	s.visit = nil
}

// habits holds each habit's choice. It is named by its ID, so that the habits may be reordered.
var habits = func() (choices [habit.Count]struct {
	family  Family
	context uint64
}) {
	for h := range habit.Count {
		choices[h].family, choices[h].context = Habits, source.Hash(h.ID())
		if h.Formatter() {
			choices[h].family = LayoutHabits
		}
	}
	return choices
}()

func isOwn(u source.Unit) bool { return u.Role&^source.Preamble == 0 }

// cover places the next traits on these units.
func (s *Set) cover(first, last int) {
	if s.visit != nil {
		s.span = source.Span{Start: int(s.text.Units[first].Start), End: int(s.text.Units[last].End)}
	}
}

func (s *Set) has(f Family, feature uint64) { s.chose(f, 0, feature) }

func (s *Set) chose(f Family, context, option uint64) {
	choice := mix(uint64(f)+1, context)
	key := hashed.Key(mix(choice, option))
	i, isNew := s.seen.Number(key)
	if isNew {
		s.Traits = append(s.Traits, Trait{Key: key, Choice: hashed.Key(choice), Family: f})
	}
	s.Traits[i].Count++
	if s.visit != nil {
		s.visit(i, s.cuts.Restore(s.span))
	}
}

func mix(a, b uint64) uint64 { return hashed.Mix(a, b) }

func magnitude(n int) uint64 { return uint64(bits.Len(uint(n))) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
