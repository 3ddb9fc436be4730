package audit_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
)

// outsider is the first synthetic author who is in no test's class.
const outsider = 1000

// foreign is a program in a layout that no synthetic author has.
func foreign(task int) string { return untidy(synthetic.Program(outsider, task)) }

func untidy(text string) string {
	return strings.NewReplacer("\t", "      ", "(", "( ", ")", " )", ";\n", " ;\n\n").Replace(text)
}

func submission(author, assignment string, texts ...string) corpus.Submission {
	s := corpus.Submission{Path: author + "/" + assignment, Author: author, Assignment: assignment}
	for i, text := range texts {
		s.Files = append(s.Files, corpus.File{Path: fmt.Sprintf("%s/%d.c", s.Path, i), Text: text})
	}
	return s
}

// tasks is the work of a synthetic class on the tasks from first to last.
func tasks(students, first, last int) *corpus.Corpus {
	c := &corpus.Corpus{}
	for task := first; task <= last; task++ {
		for student := range students {
			c.Submissions = append(c.Submissions, submission(synthetic.Name(student), fmt.Sprint("task-", task), synthetic.Program(student, task)))
		}
	}
	return c
}

func pathOf(student, task int) string {
	return fmt.Sprintf("%s/task-%d", synthetic.Name(student), task)
}

// plant puts a text in place of a student's work, and returns its path.
func plant(c *corpus.Corpus, student, task int, text string) string {
	path := pathOf(student, task)
	s := &c.Submissions[slices.IndexFunc(c.Submissions, func(s corpus.Submission) bool { return s.Path == path })]
	*s = submission(s.Author, s.Assignment, text)
	return path
}

func rewrite(c *corpus.Corpus, edit func(s corpus.Submission, text string) string) *corpus.Corpus {
	edited := &corpus.Corpus{}
	for _, s := range c.Submissions {
		edited.Submissions = append(edited.Submissions, submission(s.Author, s.Assignment, edit(s, s.Text())))
	}
	return edited
}

func run(t testing.TB, known, later *corpus.Corpus, o audit.Options) *audit.Result {
	t.Helper()
	o.FalseAlarmRate = cmp.Or(o.FalseAlarmRate, 0.1) // synthetic styles are faint, but no synthetic student ever changes
	r, err := audit.Run(known, later, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func indexOf(t testing.TB, r *audit.Result, path string) int {
	t.Helper()
	i := slices.IndexFunc(r.Rows, func(row audit.Row) bool { return row.File == path })
	if i < 0 {
		t.Fatalf("no row for %s", path)
	}
	return i
}

func rowOf(t testing.TB, r *audit.Result, path string) audit.Row {
	t.Helper()
	return r.Rows[indexOf(t, r, path)]
}

func wantFlags(t *testing.T, r *audit.Result, want ...string) {
	t.Helper()
	var got []string
	for _, row := range r.Rows {
		if row.Flagged {
			got = append(got, row.File)
		}
	}
	slices.Sort(got)
	if slices.Sort(want); !slices.Equal(got, want) || r.Summary.Flagged != len(want) {
		t.Errorf("flagged %q, want %q; %s", got, want, r.Summary.Text)
	}
}

func sortedFits(r *audit.Result) (fits []float64) {
	for _, row := range r.Rows {
		fits = append(fits, row.Fit)
	}
	slices.Sort(fits)
	return fits
}
