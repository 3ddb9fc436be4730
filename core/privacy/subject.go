package privacy

import (
	"slices"
	"strings"
)

// Reveal lets one student keep their id, for a document about them, and their name in notes. Their
// paths stay too, unless they might name somebody else. Names are all else that the student is called.
func (c *Class) Reveal(student string, names []string) {
	c.revealed = student
	c.addPerson(student, names)
	for at, built := range c.paths {
		switch {
		case at.author == "": // a reference
		case at.author != student:
			c.paths[at] = asClassmate(built)
		case len(slices.DeleteFunc(c.forms.find(at.path, everywhere), c.namesNoClassmate(at.path))) > 0:
			c.paths[at] = student + strings.TrimPrefix(built, c.Name(student))
		default:
			c.paths[at] = at.path
		}
	}
	for author, pseudonym := range c.names {
		c.names[author] = asClassmate(pseudonym)
	}
	c.names[student] = student
}

func asClassmate(name string) string { return strings.Replace(name, "Student ", "Classmate ", 1) }

// Prose returns a text that is no code, such as a teacher's note, without names, addresses and ids but the revealed student's.
func (c *Class) Prose(text string) string {
	return c.edits(text, everywhere, c.namesNoClassmate(text)).Apply(text)
}

// namesNoClassmate returns the test of whether a hit in a text lies within the revealed student's own name, or is a word.
// A teacher writes about people, so a capital makes a name here, however the class uses it.
func (c *Class) namesNoClassmate(text string) func(hit) bool {
	own := slices.DeleteFunc(c.forms.find(text, everywhere), func(h hit) bool {
		return !slices.Contains(h.bearers, c.revealed) || h.strength < part && len(h.bearers) > 1
	})
	return func(h hit) bool {
		return slices.ContainsFunc(own, func(o hit) bool { return o.Start <= h.Start && h.End <= o.End }) || h.setting != capitalised && c.isOrdinary(h)
	}
}
