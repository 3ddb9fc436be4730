package course

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// joiner decides which students and which assignment each export is about. It takes one export
// at a time, so it makes no difference how many come in one step.
type joiner struct {
	*Course
	isEnrolled map[string]bool
	holders    map[handIn][]int // the assignments that have each work
	isTaken    map[string]bool  // the assignments' names, plain
	fresh      map[string]bool  // the texts that came in this step

	said  []string // what it did
	notes []string // the part of that which a reader of the same files might not expect
}

// handIn is a student's work, by its content.
type handIn struct {
	author  string
	content uint64
}

var seed = maphash.MakeSeed()

func handInOf(s corpus.Submission) handIn {
	h := handIn{author: s.Author}
	for _, file := range s.Files {
		h.content += maphash.String(seed, file.Text)
	}
	return h
}

func (c *Course) joiner() *joiner {
	c.roster = c.copyOfNames()
	j := &joiner{Course: c, isEnrolled: map[string]bool{}, holders: map[handIn][]int{}, isTaken: map[string]bool{}, fresh: map[string]bool{}}
	for i, a := range c.Assignments {
		j.index(i, a.handedIn)
	}
	return j
}

func (j *joiner) index(i int, work []corpus.Submission) {
	j.isTaken[plain(j.Assignments[i].Name)] = true
	for _, s := range work {
		key := handInOf(s)
		j.isEnrolled[s.Author], j.holders[key] = true, lists.Union(j.holders[key], i)
	}
}

func (j *joiner) say(format string, args ...any) {
	j.said = append(j.said, fmt.Sprintf(format, args...))
}

func (j *joiner) note(format string, args ...any) {
	j.say(format, args...)
	j.notes = append(j.notes, j.said[len(j.said)-1])
}

// batch is one export's work on one assignment.
type batch struct {
	Export
	title string
	work  []corpus.Submission
}

// add joins an export to the course, and returns its work by the place of its assignment.
func (j *joiner) add(e Export) (placed map[int][]corpus.Submission, err error) {
	placed, earlier := map[int][]corpus.Submission{}, len(j.Assignments)
	for _, b := range batchesOf(e, j.enrol(j.withoutErased(e))) {
		i := j.match(b, earlier)
		if e.As != "" {
			i = slices.IndexFunc(j.Assignments, func(a *Assignment) bool { return plain(a.Name) == plain(e.As) })
		}
		if i < 0 {
			i, err = len(j.Assignments), j.start(b)
		} else {
			err = j.update(i, b)
		}
		if err != nil {
			return nil, err
		}
		a := j.Assignments[i]
		a.titles, a.exports = lists.Union(a.titles, b.title), lists.Union(a.exports, e.Path)
		j.index(i, b.work)
		placed[i] = append(placed[i], b.work...)
		for _, s := range b.work {
			for _, file := range s.Files {
				j.fresh[file.Text] = true
			}
		}
	}
	return placed, nil
}

// withoutErased keeps an old download from bringing back so much as the name of a student who was erased.
func (j *joiner) withoutErased(e Export) *corpus.Corpus {
	isNew := func(s corpus.Submission) bool {
		return !slices.ContainsFunc(j.Assignments, func(a *Assignment) bool { return len(a.retired) > 0 && slices.Contains(a.retired, hashOf(s)) })
	}
	rest, erased := e.Corpus, 0
	rest.Names = maps.Clone(e.Names)
	for author, work := range byAuthor(e.Submissions) {
		if _, isKnown := j.Names[cmp.Or(j.Merged[author], author)]; e.As == "" && !isKnown && !slices.ContainsFunc(work, isNew) {
			rest.Submissions, erased = lists.Without(rest.Submissions, isBy(author)), erased+1
			delete(rest.Names, author)
		}
	}
	if erased > 0 {
		j.note("Not taken from %s (name the assignment to take it): the work of %s.", e.Path, count(erased, "erased student"))
	}
	return &rest
}

// batchesOf parts an export's work by assignment, in the order of their names. Work that the
// teacher has named is for one assignment, and each student's parts of it are one submission.
func batchesOf(e Export, work []corpus.Submission) (batches []batch) {
	byTitle := lists.ByKey(work, func(s corpus.Submission) string { return cmp.Or(s.Assignment, e.Title, "work") })
	for _, title := range slices.SortedFunc(maps.Keys(byTitle), corpus.CompareNames) {
		batches = append(batches, batch{e, title, byTitle[title]})
	}
	if e.As == "" || len(batches) == 0 {
		return batches
	}
	whole := batch{Export: e, title: batches[0].title}
	if len(batches) > 1 {
		whole.title = e.Title
	}
	for _, parts := range byAuthor(work) {
		s := parts[0]
		for _, part := range parts[1:] {
			s.Path, s.Files, s.Skipped = path.Dir(parts[0].Path), lists.With(s.Files, part.Files...), lists.With(s.Skipped, part.Skipped...)
		}
		whole.work = append(whole.work, s)
	}
	return []batch{whole}
}

// start makes a new assignment, under a name that no other has.
func (j *joiner) start(b batch) error {
	wanted, err := checkName(cmp.Or(b.As, b.title))
	if err != nil {
		return err
	}
	a := &Assignment{Name: wanted, Supervised: b.Supervised}
	if j.isTaken[plain(wanted)] && b.work[0].Assignment != "" && b.Title != "" {
		a.Name = b.Title + "/" + wanted
	}
	for n := 2; j.isTaken[plain(a.Name)]; n++ {
		a.Name = fmt.Sprintf("%s (%d)", wanted, n)
	}
	j.setWork(a, b.work)
	j.Assignments = append(j.Assignments, a)
	j.say("Added %s: %s%s.", a.Name, count(len(b.work), "submission"), map[bool]string{true: ", supervised"}[a.Supervised])
	if a.Name != wanted && !isNameless(wanted) {
		j.note("%s has other work than the earlier %s, so it is an assignment of its own, %s.", b.Path, wanted, a.Name)
	}
	return nil
}

var downloadNumber = regexp.MustCompile(`^(.*?) ?\((\d{1,3})\)((?:\.\w+)*)$`)

// reconciled lets each export see whom the course and the other exports know.
func (j *joiner) reconciled(exports []Export) []Export {
	exports = inOrder(exports)
	if len(exports) == 1 && len(j.Assignments) == 0 {
		return exports
	}
	sets := [][]corpus.Submission{j.corpus().Submissions}
	for _, e := range exports {
		sets = append(sets, e.Submissions)
	}
	for i, e := range exports {
		others := map[string][]string{}
		for k, work := range sets {
			names := j.Names
			if k > 0 {
				names = exports[k-1].Names
			}
			for _, s := range work {
				if k != i+1 && (!s.Team || s.Anonymous) {
					others[s.Author] = lists.Union(others[s.Author], names[s.Author]...)
				}
			}
		}
		exports[i].Export = new(*e.Export)
		exports[i].Submissions = slices.Clone(e.Submissions)
		if len(e.Layouts) > 0 {
			exports[i].Reconcile(others)
		}
	}
	return exports
}

// inOrder puts the downloads of one name in the order of the numbers that a browser gave them,
// which a shell's * does not. Other exports keep their places.
func inOrder(exports []Export) []Export {
	parts := func(e Export) (name, number string) {
		if m := downloadNumber.FindStringSubmatch(e.Path); m != nil {
			return m[1] + m[3], m[2]
		}
		return e.Path, "0"
	}
	downloads := lists.ByKey(exports, func(e Export) string { name, _ := parts(e); return name })
	for _, same := range downloads {
		slices.SortStableFunc(same, func(a, b Export) int {
			_, x := parts(a)
			_, y := parts(b)
			return corpus.CompareNames(x, y)
		})
	}
	ordered := make([]Export, len(exports))
	for i, e := range exports {
		name, _ := parts(e)
		ordered[i], downloads[name] = downloads[name][0], downloads[name][1:]
	}
	return ordered
}

func byAuthor(work []corpus.Submission) map[string][]corpus.Submission {
	return lists.ByKey(work, func(s corpus.Submission) string { return s.Author })
}

func checkName(name string) (string, error) {
	if strings.TrimSpace(name) == "" {
		return "", fmt.Errorf("an assignment needs a name")
	}
	return strings.TrimSpace(name), nil
}
