package course

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
)

var (
	errEmpty    = hint.With(errors.New("the course has no assignment yet"), "add an export to it")
	errChecking = hint.With(errors.New("a check of new work against earlier work cannot be kept"), "add all the exports to a course")
)

// maxCodeSize leaves most of a file's room to the judgements.
const maxCodeSize = 160 << 20

// Judge audits each assignment that has no judgement, by those before it. Of the options, it takes the
// style model and the progress. The version of whowrote is recorded with the judgements.
func (c *Course) Judge(o audit.Options, version string) {
	c.Judging(o, version)(func(int) bool { return true })
}

// Judging is Judge one assignment at a time: it yields the place of each but the last. A change to the course outdates it.
func (c *Course) Judging(o audit.Options, version string) iter.Seq[int] {
	return func(yield func(int) bool) {
		c.version = version
		if c.IsJudged() {
			return
		}
		stage, progress := "", o.Progress
		o.FalseAlarmRate, o.Progress = c.FalseAlarmRate, func(step string, done, total int) { progress.Report(stage+step, done, total) }
		class := audit.NewClass(o)
		if c.known != nil {
			c.judgeByKnown(class)
			return
		}
		class.Add(c.stage(nil, c.Material))
		for i, a := range c.Assignments {
			stage = a.Name + ": "
			next := c.stage(a.Submissions, a.Material)
			next.NotHandedOut = a.notHandedOut
			class.Add(next)
			if !a.isJudged() {
				result := c.audit(class, i)
				a.judgement, a.isStale = newJudgement(result, version), false
				if i == len(c.Assignments)-1 {
					a.judgement.dots = sync.OnceValue(result.Map)
				}
			}
			if c.IsJudged() || !yield(i) {
				return
			}
		}
	}
}

// judgeByKnown audits all the assignments at once, so that none vouches for another.
func (c *Course) judgeByKnown(class *audit.Class) {
	var later []corpus.Submission
	for _, a := range c.Assignments {
		later = append(later, a.Submissions...)
	}
	class.Add(c.stage(c.withoutExcluded(c.known), c.Material))
	class.Add(c.stage(later, Material{}))
	result := class.Judge(nil, nil)
	for _, a := range c.Assignments {
		a.judgement = newJudgement(result.Where(func(row audit.Row) bool { return row.Assignment == a.Name }), c.version)
		a.judgement.dots, a.isStale = result.Map, false
	}
}

// stage gives a reference the id of its author, if that is a student of the course.
func (c *Course) stage(work []corpus.Submission, m Material) audit.Stage {
	s := audit.Stage{Submissions: work, References: slices.Clone(m.References)}
	for _, file := range m.Starter {
		s.Starter = append(s.Starter, file.Text)
	}
	if len(s.References) > 0 {
		students := lists.ByKey(c.Students(), func(id string) string { return plain(c.Label(id)) })
		for i, reference := range s.References {
			if ids := students[plain(reference.Author)]; len(ids) == 1 {
				s.References[i].Author = ids[0]
			}
		}
	}
	return s
}

func (a *Assignment) isJudged() bool { return a.judgement != nil && !a.isStale }

// HasRows tells whether every assignment has a judgement, though a decision may have outdated some.
func (c *Course) HasRows() bool {
	return !slices.ContainsFunc(c.Assignments, func(a *Assignment) bool { return a.judgement == nil })
}

// IsJudged tells whether Judge has nothing left to do.
func (c *Course) IsJudged() bool {
	return !slices.ContainsFunc(c.Assignments, func(a *Assignment) bool { return !a.isJudged() })
}

// audit judges the ith assignment, which is the class's latest stage.
func (c *Course) audit(class *audit.Class, i int) *audit.Result {
	trusts, doubts := c.trust(i)
	isKnown := map[work]bool{}
	if !c.isBaseline(i) {
		for _, s := range c.baseline(i, trusts) {
			isKnown[workOf(s)] = true
		}
	}
	return class.Judge(func(s corpus.Submission) audit.Standing {
		if !isKnown[workOf(s)] {
			return audit.Omitted
		}
		return trusts[workOf(s)].Standing
	}, doubts)
}

// isBaseline tells whether an assignment's style is taken as it is: the first
// one's, and that of supervised work with nothing but supervised work before it.
func (c *Course) isBaseline(i int) bool {
	return c.known == nil && (i == 0 || !slices.ContainsFunc(c.Assignments[:i+1], func(a *Assignment) bool { return !a.Supervised }))
}

// checkSize refuses a course that is too large to judge or to store.
func (c *Course) checkSize() error {
	all, m := c.corpus().Submissions, c.MaterialFor(len(c.Assignments)-1)
	size := 0
	for _, s := range slices.Concat(all, m.References, OneByOne(m.Starter...)) {
		for _, file := range s.Files {
			size += len(file.Text)
		}
	}
	for _, limit := range []struct {
		n, most int
		what    string
	}{
		{len(byAuthor(all)), audit.MaxStudents, "students"},
		{len(all) + len(m.References), audit.MaxSubmissions, "submissions"},
		{(size + 1<<20 - 1) >> 20, maxCodeSize >> 20, "MB of code"},
	} {
		if limit.n > limit.most {
			return hint.With(fmt.Errorf("%d %s are more than a course's limit of %d", limit.n, limit.what, limit.most), "audit the class in sections, or with fewer assignments")
		}
	}
	return nil
}
