package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"whowrote/core/source"
	"whowrote/core/style/habit"
	"whowrote/tools/internal/licensed"
)

// leastDrawn sightings of each habit are printed, if so many people have it.
const leastDrawn = 10

type sighting struct {
	text   *source.Text
	option int
	at     source.Span
	lot    float64 // the lowest is drawn first
}

// draw lists sightings of every habit: each option and each language that it shows in, and then more at random.
// A person gives at most one of each option, so the rare options and languages count for more than in real use.
func draw(people []licensed.Person, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var pools [habit.Count][]sighting
	for _, person := range people {
		var own [habit.Count][habit.MostOptions]sighting
		for _, file := range person.Files {
			habit.Observe(file.Text, func(h habit.Habit, option int, at source.Span) {
				if s, lot := &own[h][option], random.Float64(); s.text == nil || lot < s.lot {
					*s = sighting{file.Text, option, at, lot}
				}
			})
		}
		for h := range own {
			pools[h] = append(pools[h], slices.DeleteFunc(own[h][:], func(s sighting) bool { return s.text == nil })...)
		}
	}
	var out strings.Builder
	for h := range habit.Count {
		fmt.Fprintf(&out, "# %s: %s\n", h.ID(), h.Subject())
		words := map[string][]string{}
		for _, s := range pick(pools[h], random) {
			option := h.Option(s.option, s.text.Text[s.at.Start:s.at.End])
			words[option] = append(words[option], fmt.Sprintf("%s\t%s\n", s.text.Language.Name, s.context(h.Topic() == habit.Layout)))
		}
		for _, option := range slices.Sorted(maps.Keys(words)) {
			fmt.Fprintf(&out, "= %s\n%s", option, strings.Join(words[option], ""))
		}
	}
	return out.String()
}

func pick(pool []sighting, random *rand.Rand) []sighting {
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	var needed, others []sighting
	options, languages := map[int]int{}, map[*source.Language]bool{}
	for _, s := range pool {
		if options[s.option] < 2 || !languages[s.text.Language] {
			options[s.option], languages[s.text.Language], needed = options[s.option]+1, true, append(needed, s)
		} else {
			others = append(others, s)
		}
	}
	return append(needed, others[:max(0, min(len(others), leastDrawn-len(needed)))]...)
}

// context is the sighting between « and », on one line with a little of the text around it.
func (s sighting) context(withIndentation bool) string {
	const around, longest = 22, 90
	text, code := s.text.Text, s.text.Text[s.at.Start:s.at.End]
	if len(code) > longest {
		code = code[:longest/2] + "…" + code[len(code)-longest/2:]
	}
	line := strings.ToValidUTF8(text[max(0, s.at.Start-around):s.at.Start]+"«"+code+"»"+text[s.at.End:min(len(text), s.at.End+around)], "")
	line = strings.NewReplacer("\n", "⏎", "\t", "→").Replace(line)
	if withIndentation {
		return line
	}
	return strings.Join(strings.Fields(line), " ")
}
