package habit

import (
	"cmp"
	"math"
	"slices"

	"whowrote/core/source"
)

// Trait is a habit of one text.
type Trait struct {
	About
	Side
	Rarity *Rarity `json:"rarity"` // among the language's programmers; nil where too few were counted
}

// commonplace is the share of people beyond which a habit sets nobody apart.
const commonplace = 0.75

// Card lists the habits that most set a text apart from others in its language, the most telling first.
func Card(text *source.Text) []Trait {
	const fewestTraits, mostTraits, mostOfTopic, mostPlaces = 3, 6, 3, 40
	seen, usual := sight([]*source.Text{text}, mostPlaces), Usual(text.Language)
	var candidates []candidate
	for h := range Count {
		// A short text makes most choices only once. One name or one space shows no choice.
		option, isSettled := seen.Settled(h)
		if isSettled || seen.Total(h) == 1 && !h.isQuirk() && !h.Formatter() && h.Topic() != Naming {
			rarity := usual.Rarity(h, option, LeastPeople)
			weight := -math.Log(rarity.share()) * support(h, int(seen.Tally[h][option]))
			if rarity == nil || !isSettled {
				weight /= 4 // it may be what everyone does, or chance
			}
			candidates = append(candidates, candidate{habit: h, here: option, rarity: rarity, weight: weight})
		}
	}
	slices.SortStableFunc(candidates, heaviestFirst)
	traits, ofTopic := []Trait{}, map[Topic]int{}
	for _, c := range candidates {
		if len(traits) >= fewestTraits && c.rarity.share() > commonplace {
			continue
		}
		if ofTopic[c.habit.Topic()]++; ofTopic[c.habit.Topic()] <= mostOfTopic && len(traits) < mostTraits {
			traits = append(traits, Trait{c.habit.about(), seen.side(c.habit, c.here), c.rarity})
		}
	}
	return traits
}

// candidate is a habit that may be worth telling.
type candidate struct {
	habit       Habit
	here, known int // options
	rarity      *Rarity
	weight      float64
}

func heaviestFirst(a, b candidate) int { return cmp.Compare(b.weight, a.weight) }

// support grows from 0 to 1 with the times that an option was taken. One decision counts as two sightings.
func support(h Habit, times int) float64 {
	if h.isOnce() {
		times *= 2
	}
	return float64(times) / float64(times+2)
}
