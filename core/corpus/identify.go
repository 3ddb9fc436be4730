package corpus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

const (
	// numbered parts an anonymous author's placeholder from the number that tells them apart.
	numbered      = " #"
	noteTeams     = " holds group work. It is checked for copies, and its style is not judged."
	noteNamesakes = "Several students are called %s, and the export does not say which is which. " +
		"Their work is only checked for copies; a manifest can tell them apart."
)

// identify gives each author one spelling, and each student whom the export does not name an id of their own.
func (e *export) identify() {
	persons, namesakes := map[string]string{}, map[string]bool{}
	for _, c := range e.claims {
		c.author, c.name, c.assignment = tree.Canonical(c.author), tree.Canonical(c.name), tree.Canonical(c.assignment)
		if c.person != "" && !c.team {
			persons[c.author] = cmp.Or(persons[c.author], c.person)
			namesakes[c.author] = namesakes[c.author] || persons[c.author] != c.person
		}
	}
	e.claims = slices.DeleteFunc(e.claims, func(c *claim) bool { return c.author == "" })
	for _, c := range e.claims {
		switch {
		case c.anonymous:
			e.note(e.root.Path + " does not name all its authors, as under blind marking. Their work is only checked for copies.")
		case c.team:
			e.note(e.root.Path + noteTeams)
		case namesakes[c.author]:
			e.note(fmt.Sprintf(noteNamesakes, c.author))
			c.anonymous, c.members = true, []*claim{{author: c.author}}
		}
		if c.anonymous && c.person != "" {
			c.author += numbered + c.person
		}
	}
}

// roster lists every name and id that the export gives.
func (e *export) roster() (names, ids map[string][]string) {
	names, ids = map[string][]string{}, map[string][]string{}
	add := func(to map[string][]string, author string, values ...string) {
		for _, value := range values {
			if value != "" && value != author && !slices.Contains(to[author], value) {
				to[author] = append(to[author], value)
			}
		}
	}
	for _, c := range e.claims {
		for _, c := range append(c.members, c) {
			names[c.author] = slices.Clip(names[c.author]) // every author is a key
			add(names, c.author, c.name)
			add(ids, c.author, c.ids...)
		}
	}
	return names, ids
}

// Reconcile settles what a course system's export cannot say by itself. others
// holds the authors of the class's other exports, with their names.
func (e *Export) Reconcile(others map[string][]string) {
	e.Names, e.IDs = maps.Clone(e.Names), maps.Clone(e.IDs)
	switch e.Layouts[0].Name {
	case layoutCanvas:
		e.findCanvasGroups(others)
	case layoutClassroom:
		e.joinRepositories(others)
	case "Moodle", "Brightspace":
		e.findNamesakes(others)
	}
}

// findNamesakes does not credit work to a name that two students are known to have: it could be either's.
func (e *Export) findNamesakes(others map[string][]string) {
	namesakes := map[string]bool{}
	for author := range others {
		name, _, found := strings.Cut(author, numbered)
		namesakes[name] = namesakes[name] || found
	}
	for i, s := range e.Submissions {
		if namesakes[s.Author] && !s.Team {
			e.Submissions[i].Team, e.Submissions[i].Anonymous = true, true
			for _, id := range e.IDs[s.Author] {
				if _, isKnown := others[s.Author+numbered+id]; isKnown {
					e.Submissions[i].Author += numbered + id
				}
			}
			e.Notes = append(e.Notes, fmt.Sprintf(noteNamesakes, s.Author))
		}
	}
}

// joinRepositories credits "handle-1", as GitHub Classroom calls a student's
// second repository, to handle, unless someone of that name has other work.
func (e *Export) joinRepositories(others map[string][]string) {
	replaced := map[string]string{}
	for i, s := range e.Submissions {
		handle, number, _ := cutLast(s.Author, "-")
		_, isSomeone := others[s.Author]
		_, isKnown := others[handle]
		if _, isHere := e.Names[handle]; len(number) == 1 && isNumber(number) && !isSomeone && (isKnown || isHere) && s.IsTrainable() {
			e.Submissions[i].Author, replaced[handle] = handle, s.Path
			e.Names[handle], e.IDs[handle] = nil, append(e.IDs[handle], s.Author)
			e.Notes = append(e.Notes, s.Path+" is read as a later repository of "+handle+".")
			delete(e.Names, s.Author)
		}
	}
	e.Submissions = slices.DeleteFunc(e.Submissions, func(s Submission) bool {
		if cmp.Or(replaced[s.Author], s.Path) == s.Path {
			return false
		}
		e.Skipped = append(e.Skipped, Skip{Path: s.Path, Reason: tree.ReasonAttempt})
		return true
	})
}

// findCanvasGroups finds group work, which Canvas exports under the group's name
// and one member's id. There are fewer groups than students. A name or two that
// differ are changes of name.
func (e *Export) findCanvasGroups(others map[string][]string) {
	// A quiz's export keeps only the ASCII letters of a name.
	letters := func(name string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }), "")
	}
	groups := map[string]string{}
	for id := range e.Names {
		name := e.Name(id)
		if name != "" && len(others[id]) > 0 && !slices.ContainsFunc(others[id], func(other string) bool { return letters(other) == letters(name) }) {
			groups[id] = name
		}
	}
	if len(e.Names) > len(others) || len(groups) < 2 || len(groups) == 2 && len(e.Names) > 4 {
		return
	}
	for i, s := range e.Submissions {
		if group := groups[s.Author]; group != "" {
			e.Submissions[i].Author, e.Submissions[i].Team = group, true
			e.Names[group], e.IDs[group] = nil, []string{s.Author}
			delete(e.Names, s.Author)
		}
	}
	e.Notes = append(e.Notes, e.Path+noteTeams)
}
