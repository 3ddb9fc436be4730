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
	for i := range e.claims {
		c := &e.claims[i]
		c.author, c.name, c.assignment = tree.Canonical(c.author), tree.Canonical(c.name), tree.Canonical(c.assignment)
		if c.person != "" && !c.team {
			persons[c.author] = cmp.Or(persons[c.author], c.person)
			namesakes[c.author] = namesakes[c.author] || persons[c.author] != c.person
		}
	}
	e.claims = slices.DeleteFunc(e.claims, func(c claim) bool { return c.author == "" })
	for i := range e.claims {
		switch c := &e.claims[i]; {
		case c.anonymous:
			e.note(e.root.Path + " does not name all its authors, as under blind marking. Their work is only checked for copies.")
		case c.team:
			e.note(e.root.Path + noteTeams)
		case namesakes[c.author]:
			e.note(fmt.Sprintf(noteNamesakes, c.author))
			c.anonymous, c.members = true, []claim{{author: c.author}}
		}
		if c := &e.claims[i]; c.anonymous && c.person != "" {
			c.author += numbered + c.person
		}
	}
}

// roster lists every name and id that the export gives.
func (e *export) roster() (names, ids map[string][]string) {
	names, ids = map[string][]string{}, map[string][]string{}
	add := func(list []string, author, value string) []string {
		if value == "" || value == author || slices.Contains(list, value) {
			return list
		}
		return append(list, value)
	}
	enter := func(c claim) {
		names[c.author] = add(names[c.author], c.author, c.name)
		for _, id := range c.ids {
			if list := add(ids[c.author], c.author, id); list != nil {
				ids[c.author] = list
			}
		}
	}
	for _, c := range e.claims {
		enter(c)
		for _, member := range c.members {
			enter(member)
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
			e.Notes = append(e.Notes, fmt.Sprintf(noteNamesakes, s.Author))
		}
	}
}

// joinRepositories credits "handle-1", as GitHub Classroom calls a student's
// second repository, to handle, unless someone of that name has other work.
func (e *Export) joinRepositories(others map[string][]string) {
	for _, later := range slices.Clone(e.Submissions) {
		handle, number, _ := cutLast(later.Author, "-")
		_, isSomeone := others[later.Author]
		_, isKnown := others[handle]
		_, isHere := e.Names[handle]
		if len(number) != 1 || !isNumber(number) || isSomeone || !isKnown && !isHere || later.Team || len(later.Files) == 0 {
			continue
		}
		e.Submissions = slices.DeleteFunc(e.Submissions, func(s Submission) bool {
			if s.Author == handle {
				for _, file := range s.Files {
					e.Skipped = append(e.Skipped, Skip{Path: file.Path, Reason: tree.ReasonAttempt})
				}
			}
			return s.Author == handle
		})
		e.Submissions[slices.IndexFunc(e.Submissions, func(s Submission) bool { return s.Author == later.Author })].Author = handle
		e.Names[handle], e.IDs[handle] = nil, append(e.IDs[handle], later.Author)
		delete(e.Names, later.Author)
		e.Notes = append(e.Notes, later.Path+" is read as a later repository of "+handle+".")
	}
}
