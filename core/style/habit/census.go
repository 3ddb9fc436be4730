package habit

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"whowrote/core/source"
)

// Census counts the people who have each habit. Its zero value is ready.
type Census struct {
	people int
	have   Tally
}

// Add counts one person, by the tally of all their files.
func (c *Census) Add(person *Tally) {
	c.people++
	for h := range Count {
		if option := person.Favourite(h); person[h][option] > 0 {
			c.have[h][option]++
		}
	}
}

// Rarity says that People of so many mostly take an option. Only those in whose code
// the choice comes up are counted; for a quirk, People of all those counted ever show it.
type Rarity struct {
	People int `json:"people"`
	Of     int `json:"of"`
}

// Rarity says how common an option is. It is nil where fewer than least people were counted.
func (c *Census) Rarity(h Habit, option, least int) *Rarity {
	of := c.have.Total(h)
	if h.isQuirk() {
		of = c.people
	}
	if of < max(1, least) {
		return nil
	}
	return &Rarity{int(c.have[h][option]), of}
}

// share is the share of people, by Laplace's rule of succession. Where it is not known it is a half.
func (r *Rarity) share() float64 {
	if r == nil {
		return 0.5
	}
	return float64(r.People+1) / float64(r.Of+2)
}

// LeastPeople is the fewest programmers from whom the built-in table tells how rare a habit is.
const LeastPeople = 20

// usual has a paragraph for each language: its name and its number of people,
// then for each habit its ID and the people who take each option. tools/habits writes it.
//
//go:embed usual.txt
var usual string

// Usual is the census of a language's programmers in the public corpora. For most languages it is empty.
func Usual(language *source.Language) *Census {
	c := censuses()[language.Name]
	return &c
}

var censuses = sync.OnceValue(func() map[string]Census {
	byLanguage := map[string]Census{}
	for _, paragraph := range strings.Split(usual, "\n\n")[1:] {
		var c Census
		heading, lines, _ := strings.Cut(paragraph, "\n")
		language, people, _ := strings.Cut(heading, " ")
		c.people, _ = strconv.Atoi(people)
		for line := range strings.Lines(lines) {
			fields := strings.Fields(line)
			h := named(fields[0])
			for option, field := range fields[1:] {
				n, _ := strconv.Atoi(field)
				c.have[h][option] = int32(n)
			}
		}
		byLanguage[language] = c
	}
	return byLanguage
})

// Paragraph writes the census as the built-in table has it, or nothing if it has too few people.
func (c *Census) Paragraph(language string) string {
	if c.people < LeastPeople {
		return ""
	}
	text := fmt.Sprintf("\n%s %d\n", language, c.people)
	for h := range Count {
		if c.have.Total(h) > 0 && c.Rarity(h, 0, LeastPeople) != nil {
			text += h.ID() + " " + strings.Trim(fmt.Sprint(c.have[h][:h.Options()]), "[]") + "\n"
		}
	}
	return text
}
