// Package habit puts a programmer's style into words. A habit is a choice that
// a reader can see and count, such as x++ or ++x, and an option is one way to make it.
//
// [Observe] finds the habits in a text, [Card] tells those that set it apart,
// and [Contrast] those in which two sets of texts agree and differ.
//
// A habit's words claim only what tokens show: that a variable is called `temp`, and not what it holds.
// Most habits are rows of the tables in table_*.go, whose patterns pattern.go explains.
// Those that need more than a pattern are found in lines.go, names.go, comments.go and messages.go.
package habit

import (
	"slices"
	"strings"
)

// Habit is a choice that shows in code. Its number may change between versions; its ID does not.
type Habit int

// Topic is the kind of a habit.
type Topic string

// The topics.
const (
	Layout       Topic = "layout" // whatever a formatter or an editor may change
	Naming       Topic = "naming"
	Comments     Topic = "comments"
	Messages     Topic = "messages"
	Constructs   Topic = "constructs"
	Declarations Topic = "declarations"
	Library      Topic = "library"
	Errors       Topic = "errors"
)

// Count is the number of habits.
const Count = Habit(len(lineHabits) + len(nameHabits) + len(commentHabits) + len(messageHabits) +
	len(layoutTable) + len(namingTable) + len(constructTable) + len(declarationTable) + len(libraryTable) + len(errorTable))

// MostOptions is the most options that a habit has.
const MostOptions = 5

// row defines a habit. In its words, code stands between backticks, and `…` is
// replaced by what the patterns show, which must then be literal and so nobody's own words.
type row struct {
	id, subject string
	languages   string // their names, or everywhere
	counted     counting
	// A habit with a single option is a quirk: something that a text has or lacks.
	options options
}

// options holds, for each option, its words and then its patterns.
// Of the patterns that are anchored at one unit, the first that matches counts.
type options [][]string

type counting bool

const (
	each counting = false // every time that it shows
	once counting = true  // once in a file, because it is one decision however often it shows
)

// Sets of languages.
const (
	everywhere = "" // for lines and comments, which need no grammar
	cFamily    = "C C++ "
	script     = "JavaScript TypeScript "
	typeLed    = cFamily + "Java C# Dart " // a declaration starts with its type
	cLike      = typeLed + script + "PHP "
	braced     = cLike + "Go Rust Kotlin Swift "
	all        = braced + "Python Ruby "                // those in which the patterns were checked on real code
	anyQuote   = script + "Python PHP Ruby Dart R Lua " // either quote makes a string
)

func isAmong(language, languages string) bool {
	return languages == everywhere || slices.Contains(strings.Fields(languages), language)
}

type definition struct {
	*row
	topic Topic
}

var definitions = func() (habits [Count]definition) {
	next := 0
	add := func(topic Topic, rows []row) {
		for i := range rows {
			habits[next] = definition{&rows[i], topic}
			next++
		}
	}
	add(Layout, lineHabits[:])
	add(Naming, nameHabits[:])
	add(Comments, commentHabits[:])
	add(Messages, messageHabits[:])
	add(Layout, layoutTable[:])
	add(Naming, namingTable[:])
	add(Constructs, constructTable[:])
	add(Declarations, declarationTable[:])
	add(Library, libraryTable[:])
	add(Errors, errorTable[:])
	return habits
}()

// Where the habits without patterns start.
const (
	firstName    = Habit(len(lineHabits))
	firstComment = firstName + Habit(len(nameHabits))
	firstMessage = firstComment + Habit(len(commentHabits))
)

func named(id string) Habit {
	return Habit(slices.IndexFunc(definitions[:], func(d definition) bool { return d.id == id }))
}

// ID is a habit's short name.
func (h Habit) ID() string { return definitions[h].id }

// Topic is the kind of the habit.
func (h Habit) Topic() Topic { return definitions[h].topic }

// Formatter says whether a formatter or another editor could change the habit.
func (h Habit) Formatter() bool { return h.Topic() == Layout }

// Subject names what a habit is about, as the start of a sentence.
func (h Habit) Subject() string { return definitions[h].subject }

// Options is the number of the habit's options.
func (h Habit) Options() int { return len(definitions[h].options) }

// Option says in words how one of a habit's options looks, given the code at the places where it shows.
// Code stands between backticks.
func (h Habit) Option(option int, code ...string) string {
	list := strings.Join(code, "")
	if last := len(code) - 1; last > 0 {
		list = strings.Join(code[:last], "`, `") + "` or `" + code[last]
	}
	return strings.Replace(definitions[h].options[option][0], "…", list, 1)
}

func (h Habit) quotes(option int) bool {
	return strings.Contains(definitions[h].options[option][0], "…")
}

func (h Habit) isQuirk() bool { return h.Options() == 1 }
func (h Habit) isOnce() bool  { return definitions[h].counted == once }
