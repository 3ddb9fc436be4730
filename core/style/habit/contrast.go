package habit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"whowrote/core/source"
)

// Setting says with whom a contrast is made. Its zero value suits any two sets of texts.
type Setting struct {
	Known string  // what sentences call the known texts, such as "the earlier work"
	Usual *Census // the people among whom a habit is rare or common; nil for the language's programmers
	Among string  // what sentences call those people, such as "students"
}

// Finding is a habit in which two sets of texts agree or differ.
type Finding struct {
	About
	Agrees bool    `json:"agrees"`
	Text   string  `json:"text"` // all of it in a sentence or two
	Here   Side    `json:"here"`
	Known  Side    `json:"known"`
	Rarity *Rarity `json:"rarity"` // of the option taken here; nil where too few people were counted
}

// leastSightings on each side make a habit worth comparing. Two or three may be chance, and are no evidence against a student.
const leastSightings = 4

// Contrast lists the habits in which texts differ from known ones, and then those in which they agree.
// Within each, what a formatter cannot explain comes first, and then the most telling.
// What nearly everyone does is no agreement. The list is never nil.
func Contrast(here, known []*source.Text, setting Setting) []Finding {
	const mostPlaces = 5
	findings := []Finding{}
	if len(here) == 0 {
		return findings
	}
	least := 5 // a class is the very group in question, so a few of them say something
	isPair := setting.Usual == nil
	if isPair {
		setting.Usual, setting.Among, least = Usual(here[0].Language), here[0].Language.Name+" programmers in a public sample", LeastPeople
	}
	a, b := sight(here, mostPlaces), sight(known, mostPlaces)
	var differences, agreements []candidate
	for h := range Count {
		option, isSettled := a.Settled(h)
		knownOption, isKnown := b.Settled(h)
		// What is decided once in a file needs enough known files, and no exception here.
		isEnough := a.Tally[h][option] >= leastSightings || h.isOnce() && a.share(h, option) == 1
		isHabit := isSettled && isKnown && isEnough && b.Tally[h][knownOption] >= leastSightings
		// Short texts have few sightings, so a pair is also told a difference with no exception, as of two against two.
		isPlain := isPair && option != knownOption && a.share(h, option) == 1 && b.share(h, knownOption) == 1 && a.Total(h)*b.Total(h) >= leastSightings
		if !isHabit && !isPlain || len(known) > 3 && b.files[h][knownOption] < 2 {
			continue
		}
		c := candidate{habit: h, here: option, known: knownOption, rarity: setting.Usual.Rarity(h, option, least)}
		c.weight = support(h, int(a.Tally[h][option])) * support(h, int(b.Tally[h][knownOption]))
		if option != knownOption {
			// An option that the known texts also take now and then is less of a change.
			c.weight *= math.Pow(1-b.share(h, option), 3) * (1 - a.share(h, knownOption))
			differences = append(differences, c)
		} else if c.rarity.share() <= commonplace {
			c.weight *= -math.Log(c.rarity.share())
			agreements = append(agreements, c)
		}
	}
	for _, c := range slices.Concat(mostTelling(differences), mostTelling(agreements)) {
		f := Finding{About: c.habit.about(), Agrees: c.here == c.known, Here: a.side(c.habit, c.here), Known: b.side(c.habit, c.known), Rarity: c.rarity}
		if f.Agrees { // one wording must be true of both
			f.Here, f.Known = a.side(c.habit, c.here, b.code[c.habit][c.known]...), b.side(c.habit, c.known, a.code[c.habit][c.here]...)
		}
		f.Text = setting.sentence(f, f.Here.count(c.habit, len(here)), f.Known.count(c.habit, len(known)))
		findings = append(findings, f)
	}
	return findings
}

func (t *Tally) share(h Habit, option int) float64 {
	return float64(t[h][option]) / float64(t.Total(h))
}

// mostTelling picks a few habits that a formatter cannot change, and then a few that it can.
func mostTelling(candidates []candidate) []candidate {
	const mostOfSubstance, mostOfLayout = 5, 3
	slices.SortStableFunc(candidates, heaviestFirst)
	var substance, layout []candidate
	for _, c := range candidates {
		if c.habit.Formatter() {
			layout = append(layout, c)
		} else {
			substance = append(substance, c)
		}
	}
	return slices.Concat(substance[:min(len(substance), mostOfSubstance)], layout[:min(len(layout), mostOfLayout)])
}

func (s Setting) sentence(f Finding, timesHere, timesKnown string) string {
	known := cmp.Or(s.Known, "the known code")
	if !f.Agrees {
		return fmt.Sprintf("%s: %s here%s, but %s in %s%s.", f.Subject, f.Here.Option, timesHere, f.Known.Option, known, timesKnown)
	}
	text := fmt.Sprintf("%s: %s, both here%s and in %s%s.", f.Subject, f.Here.Option, timesHere, known, timesKnown)
	if f.Rarity != nil {
		text += fmt.Sprintf(" That is the habit of %d of %d %s.", f.Rarity.People, f.Rarity.Of, cmp.Or(s.Among, "people"))
	}
	return text
}

// count says, in parentheses, how often the option was taken in so many files.
// Patterns find a habit only in its usual forms, so no count is a total.
func (s Side) count(h Habit, files int) string {
	switch {
	case h.isOnce() && s.Files < leastSightings:
		return ""
	case h.isOnce():
		return fmt.Sprintf(" (at least %d of %d files)", s.Files, files)
	case h.isQuirk():
		return fmt.Sprintf(" (at least %d times)", s.Times)
	case s.Of == 1:
		return " (the one place checked)"
	}
	return fmt.Sprintf(" (%d of %d places checked)", s.Times, s.Of)
}
