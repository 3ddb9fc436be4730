package course

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
)

// roster is what the students are called.
type roster struct {
	Names  map[string][]string `json:"names"` // as in a corpus
	IDs    map[string][]string `json:"ids"`
	Merged map[string]string   `json:"merged"` // from another id to the student
}

func (r *roster) copyOfNames() *roster {
	c := &roster{map[string][]string{}, map[string][]string{}, map[string]string{}}
	maps.Copy(c.Names, r.Names)
	maps.Copy(c.IDs, r.IDs)
	maps.Copy(c.Merged, r.Merged)
	return c
}

func (r *roster) namesWithout(student string) *roster {
	r = r.copyOfNames()
	delete(r.Names, student)
	delete(r.IDs, student)
	maps.DeleteFunc(r.Merged, func(_, into string) bool { return into == student })
	return r
}

// Label shows a student by name and id, where an export gave both.
func (r *roster) Label(student string) string { return (&corpus.Corpus{Names: r.Names}).Label(student) }

// labels names the first of many students.
func (r *roster) labels(students []string) string {
	const shown = 12
	var labels []string
	for _, student := range slices.SortedFunc(slices.Values(students), corpus.CompareNames)[:min(shown, len(students))] {
		labels = append(labels, r.Label(student))
	}
	if len(students) > shown {
		labels = append(labels, fmt.Sprint("and ", len(students)-shown, " more"))
	}
	return strings.Join(labels, ", ")
}

// plain is a name without what exports and keyboards vary.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if '\u0300' <= r && r <= '\u036f' { // the accents
			return -1
		}
		return r
	}, strings.ToLower(norm.NFD.String(strings.ReplaceAll(strings.TrimSpace(name), "_", " "))))
}

// Students lists the ids of all who handed in anything, in order.
func (c *Course) Students() []string {
	return authorsOf(c.corpus().Submissions)
}

func authorsOf(work []corpus.Submission) []string {
	return slices.SortedFunc(maps.Keys(byAuthor(work)), corpus.CompareNames)
}

// Student finds a student's id from that id, one that was merged into it, or a name.
func (c *Course) Student(called string) (string, error) { return c.among(c.Students(), called) }

// anyStudent also finds those whose work is only in the history.
func (c *Course) anyStudent(called string) (string, error) {
	return c.among(lists.Union(c.Students(), slices.Sorted(maps.Keys(c.Names))...), called)
}

func (r *roster) among(students []string, called string) (string, error) {
	if slices.Contains(students, called) {
		return called, nil
	}
	found := lists.Without(students, func(id string) bool {
		return !slices.ContainsFunc(slices.Concat([]string{id, r.Label(id)}, r.Names[id], r.IDs[id]), func(name string) bool { return plain(name) == plain(called) })
	})
	switch len(found) {
	case 0:
		return "", hint.With(fmt.Errorf("the course has no student %q", called), "give an id or a name as the audit shows it")
	case 1:
		return found[0], nil
	}
	return "", hint.With(fmt.Errorf("several students are called %q", called), "give one of the ids "+strings.Join(found, ", "))
}

// enrol notes what an export calls people, and returns its work under the ids that the course knows
// them by. A new id is another spelling of a known one if no other id of the export could be.
func (j *joiner) enrol(export *corpus.Corpus) []corpus.Submission {
	authors, isHere, spellings := authorsOf(export.Submissions), map[string]bool{}, map[string]int{}
	for _, author := range authors {
		isHere[author] = true
		spellings[plain(author)]++
	}
	absent := map[string][]string{} // by plain id
	for student := range j.isEnrolled {
		if !isHere[student] {
			absent[plain(student)] = append(absent[plain(student)], student)
		}
	}
	ids := maps.Clone(j.Merged)
	var newcomers []string
	for _, author := range authors {
		known := absent[plain(author)]
		if len(authors) == 1 && len(export.Names[author]) == 0 { // the teacher may have typed any of their names
			if student, err := j.among(slices.Sorted(maps.Keys(j.isEnrolled)), author); err == nil {
				known = []string{student}
			}
		}
		switch {
		case j.isEnrolled[author] || ids[author] != "":
		case len(known) == 1 && spellings[plain(author)] == 1:
			ids[author], j.IDs[known[0]] = known[0], lists.Union(j.IDs[known[0]], author)
			j.note("%s is read as %s.", author, known[0])
		default:
			newcomers = append(newcomers, author)
		}
	}
	for _, author := range slices.AppendSeq(slices.Clone(authors), maps.Keys(export.Names)) {
		id := cmp.Or(ids[author], author)
		j.Names[id], j.IDs[id] = lists.Union(j.Names[id], export.Names[author]...), lists.Union(j.IDs[id], export.IDs[author]...)
	}
	if len(newcomers) > 0 && len(j.isEnrolled) > 0 {
		j.say("New to the course: %s. If it has any of them under another id, merge the two.", j.labels(newcomers))
	}
	work := slices.Clone(export.Submissions)
	for i, s := range work {
		work[i].Author = cmp.Or(ids[s.Author], s.Author)
		j.isEnrolled[work[i].Author] = true
	}
	return work
}

// Merge gives all of one student's work and decisions to another, also in exports still to come.
// One person seldom has two ids in one assignment, so more of that takes force.
func (c *Course) Merge(other, student string, force bool) (string, error) {
	return c.change(func() (string, error) {
		from, fromErr := c.Student(other)
		into, intoErr := c.Student(student)
		if err := cmp.Or(fromErr, intoErr); err != nil {
			return "", err
		}
		if from == into {
			return "", fmt.Errorf("both are %s", c.Label(into))
		}
		var both []string
		for i, a := range c.Assignments {
			if a.has(from) && a.has(into) {
				both = append(both, a.Name)
			}
			if err := c.reassign(i, from, into); err != nil {
				return "", err
			}
		}
		done := fmt.Sprintf("The work of %s is now that of %s, also in exports to come.", c.Label(from), c.Label(into))
		overlap := fmt.Sprintf("%s and %s both have work for %s", c.Label(from), c.Label(into), strings.Join(both, ", "))
		if len(both) > 1 && !force {
			return "", hint.With(fmt.Errorf("%s, so they seem to be two people, and a merge would hide what they share", overlap), "if they are one, force the merge")
		}
		if len(both) > 0 {
			done += "\n" + overlap + ". It is all kept, and is no longer compared for copies."
		}
		c.Partners = slices.Clone(c.Partners)
		for i := range c.Partners {
			swap(from, into, &c.Partners[i].Student, &c.Partners[i].Partner)
		}
		was := c.roster
		c.roster = was.namesWithout(from)
		c.Names[into], c.IDs[into] = lists.Union(c.Names[into], was.Names[from]...), lists.Union(c.IDs[into], lists.With(was.IDs[from], from)...)
		for id, student := range was.Merged {
			if student == from {
				c.Merged[id] = into
			}
		}
		c.Merged[from] = into
		return done, nil
	})
}

// Give makes one student's work for an assignment another's, who may be new to the course.
func (c *Course) Give(assignment, student, to string) (string, error) {
	return c.change(func() (string, error) {
		i, from, err := c.find(assignment, student)
		if err != nil {
			return "", err
		}
		into, unknown := c.Student(to)
		if unknown != nil {
			into = strings.TrimSpace(to)
		}
		if into == "" || into == from {
			return "", fmt.Errorf("name another student than %s", c.Label(from))
		}
		done := fmt.Sprintf("The work of %s for %s is now that of %s.", c.Label(from), c.Assignments[i].Name, c.Label(into))
		if unknown != nil {
			done += " They are new to the course."
		} else if c.Assignments[i].has(into) {
			done += " It stands beside the work that they already had there."
		}
		return done, c.reassign(i, from, into)
	})
}

// reassign moves one assignment's work, and the decisions about it, to another student.
func (c *Course) reassign(i int, from, into string) error {
	a := c.Assignments[i]
	// A decision covers all of a student's work for an assignment, and must not spread to work that nobody looked at.
	if a.has(from) && a.has(into) && a.Decision(from).Outcome != a.Decision(into).Outcome {
		return hint.With(fmt.Errorf("%s and %s both have work for %s, with different decisions", c.Label(from), c.Label(into), a.Name), "decide both alike, or withdraw the decisions")
	}
	a.Decisions = slices.Clone(a.Decisions)
	for k := range a.Decisions {
		d := &a.Decisions[k]
		d.Seen = slices.Clone(d.Seen)
		swap(from, into, &d.Student, &d.About.With)
		for f := range d.Seen {
			swap(from, into, &d.Seen[f].With)
		}
	}
	if a.has(from) {
		work := slices.Clone(a.handedIn)
		for k := range work {
			swap(from, into, &work[k].Author)
		}
		c.replaceWork(i, work)
	}
	return nil
}

// swap changes those of the names that are the old one.
func swap(old, name string, names ...*string) {
	for _, n := range names {
		if *n == old {
			*n = name
		}
	}
}
