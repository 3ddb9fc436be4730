package course

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
	"whowrote/core/source"
)

// Question is a place in a submission that its student could be asked to explain.
type Question struct {
	Text      string `json:"text"` // what to ask, and why here; code stands between backticks
	Path      string `json:"file"`
	FirstLine int    `json:"firstLine"`
	LastLine  int    `json:"lastLine"`
}

// Questions picks the few places in a row's work that its student could be asked about.
func (t *Term) Questions(row int, e audit.Evidence) (all []Question) {
	if r := t.Rows[row]; r.Flagged && len(r.Parts) > 0 {
		worst := cmp.Or(r.Broken(), &r.Parts[0])
		all = []Question{{"This part is the least like their other work, earlier and in this submission. Ask them to walk you through it, and to change it.", worst.File, worst.FirstLine, worst.LastLine}}
	}
	if ask := t.Works[row].questions; ask != nil {
		all = append(all, ask(e)...)
	}
	if len(all) == 0 && t.Rows[row].Flagged && len(e.Files) > 0 {
		all = []Question{{"No one place stands out. Ask them to explain the whole, and to change what it does.", e.Files[0].Path, 1, 1 + strings.Count(e.Files[0].Text, "\n")}}
	}
	return all
}

// questions gives the longest shared passage, and what the student has never used before.
func (c *Course) questions(i int, row audit.Row, e audit.Evidence) (all []Question) {
	ask := func(p audit.Place, text string) {
		file := e.Files[p.File]
		line := func(offset int) int { return 1 + strings.Count(file.Text[:offset], "\n") }
		all = append(all, Question{text, file.Path, line(p.Start), line(max(p.Start, p.End-1))})
	}
	var passages []audit.Passage
	for _, m := range e.Matches {
		passages = append(passages, m.Passages...)
	}
	if len(passages) > 0 {
		lines := func(p audit.Passage) int {
			return strings.Count(e.Files[p.Here.File].Text[p.Here.Start:p.Here.End], "\n")
		}
		longest := slices.MaxFunc(passages, func(a, b audit.Passage) int { return lines(a) - lines(b) })
		ask(longest.Here, "This is the longest shared passage. Ask how it came to be, and for a small change to what it does.")
	}
	for _, n := range c.novelties(i, row.Claimed, e.Files) {
		users := map[bool]string{true: "No classmate uses", false: count(n.users, "classmate") + " use" + map[int]string{1: "s"}[n.users]}[n.users == 0]
		ask(n.Place, fmt.Sprintf("`%s` is in none of their earlier work. %s it in this assignment. Ask what it does, and where they learnt it.", n.word, users))
	}
	return all
}

// novelty is the first use of a word, with the number of classmates who use it for the same assignment.
type novelty struct {
	audit.Place
	word  string
	users int
}

// novelties finds the keywords and library calls that are new to a student and rare in the assignment.
// Such a word starts a line or is called, is not defined in the work, and is in somebody else's work too.
func (c *Course) novelties(i int, student string, files []audit.Text) []novelty {
	const shown, mostUsers = 2, 0.2
	earlier, others := slices.Clone(c.known), c.corpus().Submissions
	for _, a := range c.Assignments[:i] {
		earlier = append(earlier, a.Submissions...)
	}
	own, classmates := byAuthor(earlier)[student], lists.Without(c.Assignments[i].Submissions, isBy(student))
	if len(own) == 0 {
		return nil
	}
	var found []novelty
	for word, place := range borrowedWords(files) {
		if usersOf(word, own, 1) > 0 {
			continue
		}
		most := int(mostUsers * float64(len(classmates)))
		if users := usersOf(word, classmates, most+1); users <= most && usersOf(word, lists.Without(others, isBy(student)), 2) > 1 {
			found = append(found, novelty{place, word, users})
		}
	}
	slices.SortFunc(found, func(a, b novelty) int { return cmp.Or(a.users-b.users, a.File-b.File, a.Start-b.Start) })
	return found[:min(shown, len(found))]
}

// borrowedWords gives the first place of each word that a work's new code calls, or starts a statement with, and never defines.
func borrowedWords(files []audit.Text) map[string]audit.Place {
	places, isOwn := map[string]audit.Place{}, map[string]bool{}
	for f, file := range files {
		t := source.Read(file.Path, file.Text)
		for k := 1; k+1 < len(t.Units); k++ {
			before, u, after := t.Units[k-1], t.Units[k], t.Units[k+1]
			if u.Kind != source.Word || u.Role != 0 && t.Of(before) != "as" {
				continue
			}
			word, next := t.Of(u), t.Of(after)
			followsWord := !u.StartsLine && (before.Kind == source.Word && t.Of(before) != "return" || strings.Contains("*&>", t.Of(before)))
			isOwn[word] = isOwn[word] || followsWord || next == "="
			isOld := slices.ContainsFunc(slices.Concat(file.Starter, file.Carried), func(s source.Span) bool { return s.Start <= int(u.Start) && int(u.Start) < s.End })
			if _, seen := places[word]; !seen && !isOld && (next == "(" || u.StartsLine && (after.Kind == source.Word || next == "{" || next == ":")) {
				places[word] = audit.Place{File: f, Span: u.Span()}
			}
		}
	}
	for word, own := range isOwn {
		if own {
			delete(places, word)
		}
	}
	return places
}

// usersOf counts the students whose work has a word, up to a limit.
func usersOf(word string, work []corpus.Submission, limit int) int {
	whole, users := regexp.MustCompile(`\b`+regexp.QuoteMeta(word)+`\b`), map[string]bool{}
	for _, s := range work {
		for _, file := range s.Files {
			if at := strings.Index(file.Text, word); at >= 0 && len(users) < limit && whole.MatchString(file.Text[max(0, at-1):]) {
				users[s.Author] = true
			}
		}
	}
	return len(users)
}

// Place words where a question points.
func (q Question) Place() string {
	if q.FirstLine == q.LastLine {
		return fmt.Sprintf("%s, line %d", path.Base(q.Path), q.FirstLine)
	}
	return fmt.Sprintf("%s, lines %d-%d", path.Base(q.Path), q.FirstLine, q.LastLine)
}
