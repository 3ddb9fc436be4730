package trial

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
)

// Term is a class's work week by week.
type Term struct {
	Weeks [][]corpus.Submission
	Roles map[string]Role // by student
}

// Term draws a class that did so many assignments in a row. In the weeks with
// the indices from first to last, each of its ghosts hands in the work of one outsider.
func (c *Course) Term(seed, weeks, ghosts, first, last int) (Term, error) {
	works := maps.Clone(c.Known)
	maps.Copy(works, c.Later)
	cast, err := c.draw(rand.New(rand.NewPCG(uint64(seed), 0)), works, min(weeks, len(works)), classSize, ghosts)
	if err != nil {
		return Term{}, fmt.Errorf("%s: %w", c.Name, err)
	}
	term := Term{make([][]corpus.Submission, len(cast.tasks)), map[string]Role{}}
	for i, student := range cast.students {
		term.Roles[student] = Honest
		for week, task := range cast.tasks {
			writer := student
			if i < ghosts && first <= week && week <= last {
				writer, term.Roles[student] = cast.writer(i), Ghost
			}
			s := under(student, works[task][writer])
			s.Assignment = fmt.Sprint("week ", week+1)
			term.Weeks[week] = append(term.Weeks[week], s)
		}
	}
	return term, nil
}

// Run adds the weeks to a course, and returns its rows by week. If a week's index is
// given, the teacher confirms the ghost-written work that is flagged in it.
func (t Term) Run(o audit.Options, confirmed ...int) (weeks [][]audit.Row, err error) {
	c := course.New()
	for week, work := range t.Weeks {
		export := course.Export{Export: &corpus.Export{Corpus: corpus.Corpus{Submissions: work}}, As: work[0].Assignment}
		if _, err := c.Add(course.Addition{Exports: []course.Export{export}}); err != nil {
			return nil, err
		}
		if !slices.Contains(confirmed, week) && week < len(t.Weeks)-1 {
			continue
		}
		c.Judge(o, "")
		term, err := c.Term(course.View{})
		if err != nil {
			return nil, err
		}
		weeks = make([][]audit.Row, len(t.Weeks))
		for i, row := range term.Rows {
			weeks[term.Works[i].Week] = append(weeks[term.Works[i].Week], row)
			if term.Works[i].Week == week && slices.Contains(confirmed, week) && row.Flagged && t.Roles[row.Claimed] == Ghost {
				decision := course.Decision{Student: row.Claimed, Outcome: course.Confirmed, Date: "2000-01-01"}
				if _, err := c.Decide(course.Mark{Assignment: row.Assignment, Decision: decision}); err != nil {
					return nil, err
				}
			}
		}
	}
	return weeks, nil
}
