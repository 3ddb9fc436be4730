package course_test

import (
	"fmt"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/internal/synthetic"
)

const classSize = 12

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

var id = synthetic.Name

// program is long enough to be a baseline alone.
func program(author, week int) string {
	return synthetic.Program(author, week) + "\n" + synthetic.Program(author, week+100)
}

// foreign is a program in a style that no student has. Its author is far from the first student in substance too.
func foreign(week int) string {
	return strings.NewReplacer("\t", "      ", "(", "( ", ")", " )", ";\n", " ;\n\n").Replace(program(1005, week))
}

func submission(author, assignment, text string) corpus.Submission {
	path := assignment + "/" + author + "/main.c"
	return corpus.Submission{Path: path, Author: author, Assignment: assignment, Files: []corpus.File{{Path: path, Text: text}}}
}

func hw(week int) string { return fmt.Sprint("hw", week) }

// export is the class's work for a week. The first student hands in the given text, if any.
func export(week int, first ...string) course.Addition {
	c := &corpus.Corpus{}
	for student := range classSize {
		text := program(student, week)
		if student < len(first) {
			text = first[student]
		}
		c.Submissions = append(c.Submissions, submission(id(student), hw(week), text))
	}
	return additionOf(hw(week), c.Submissions...)
}

// additionOf is an export of one assignment, which has only its title.
func additionOf(title string, work ...corpus.Submission) course.Addition {
	for i := range work {
		work[i].Assignment, work[i].Path = "", title+".zip/"+work[i].Author
	}
	return course.Addition{Exports: course.Exports(&corpus.Export{Corpus: corpus.Corpus{Submissions: work}, Path: title + ".zip", Title: title})}
}

func workIn(add course.Addition) []corpus.Submission { return add.Exports[0].Submissions }

func courseOf(additions ...course.Addition) *course.Course {
	c := course.New()
	c.FalseAlarmRate = 0.1 // synthetic styles are faint, but no synthetic student ever changes
	for _, add := range additions {
		must(c.Add(add))
	}
	return c
}

// termOf judges a course, and gives what its file then shows.
func termOf(c *course.Course) *course.Term {
	c.Judge(audit.Options{}, "test")
	return must(must(course.Open(must(c.Pack()))).Term(course.View{}))
}

func rowOf(t *course.Term, student int, week int) int {
	return slices.IndexFunc(t.Rows, func(row audit.Row) bool { return row.Claimed == id(student) && row.Assignment == hw(week) })
}

func decide(c *course.Course, student, week int, outcome audit.Outcome) {
	must(c.Decide(mark(student, week, outcome)))
}

func mark(student, week int, outcome audit.Outcome) course.Mark {
	return course.Mark{Assignment: hw(week), Decision: course.Decision{Student: id(student), Outcome: outcome, Date: "2027-03-15"}}
}
