package course

import (
	"slices"

	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// Join gives the class that a course of the exports would have, with the account of how it was read.
func Join(read ...*corpus.Export) *corpus.Corpus {
	j := New().joiner()
	exports := j.reconciled(Exports(read...))
	all := concatenate(exports)
	all.Submissions, _ = j.class(exports)
	all.Names, all.IDs, all.Notes = j.Names, j.IDs, append(all.Notes, j.notes...)
	return all
}

// check keeps assignments for the work that is to be checked, and makes the rest their baseline.
func (j *joiner) check(exports []Export) {
	known, later := j.class(exports)
	j.known, j.said = append([]corpus.Submission{}, known...), slices.Clone(j.notes)
	if slices.ContainsFunc(later, func(s corpus.Submission) bool { return s.Assignment == "" }) {
		j.Assignments = append(j.Assignments, &Assignment{})
	}
	byName := lists.ByKey(later, func(s corpus.Submission) string { return s.Assignment })
	j.Assignments = lists.Without(j.Assignments, func(a *Assignment) bool { return byName[a.Name] == nil })
	for _, a := range j.Assignments {
		j.setWork(a, byName[a.Name])
	}
	j.say("To check: %s, by %s.", count(len(later), "submission"), count(len(known), "earlier submission"))
}

// class joins the exports, and parts their work. It is later if it came in a Checked export, or if most
// of its assignment came in both kinds: then it is late work in a second download. The rows of a manifest
// that names no assignments stay without one.
func (j *joiner) class(exports []Export) (known, later []corpus.Submission) {
	const asKnown, asLater, none = 1, 2, -1
	type key struct {
		assignment int
		handIn
	}
	came := map[key]int{}
	var loose []corpus.Submission
	for _, e := range exports {
		role := map[bool]int{false: asKnown, true: asLater}[e.Checked]
		if e.Listed && !slices.ContainsFunc(e.Submissions, func(s corpus.Submission) bool { return s.Assignment != "" }) {
			work := j.enrol(&e.Corpus)
			loose = append(loose, lists.Without(work, func(s corpus.Submission) bool { return came[key{none, handInOf(s)}] != 0 })...)
			for _, s := range work {
				came[key{none, handInOf(s)}] |= role
			}
			continue
		}
		placed, _ := j.add(e) // nothing is refused, unless the teacher named the assignments
		for i, work := range placed {
			for _, s := range work {
				came[key{i, handIn{author: s.Author}}] |= role
			}
		}
	}
	put := func(s corpus.Submission, isLater bool) {
		if isLater {
			later = append(later, s)
		} else {
			known = append(known, s)
		}
	}
	for _, s := range loose {
		put(s, came[key{none, handInOf(s)}]&asLater != 0)
	}
	for i, a := range j.Assignments {
		roleOf := func(s corpus.Submission) int { return came[key{i, handIn{author: s.Author}}] }
		once := lists.Without(a.handedIn, func(s corpus.Submission) bool { return roleOf(s) == asKnown|asLater })
		for _, s := range a.handedIn {
			put(s, roleOf(s)&asLater != 0 || len(once)*2 < len(a.handedIn))
		}
	}
	return known, later
}
