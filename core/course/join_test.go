package course_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"whowrote/core/corpus"
	"whowrote/core/course"
)

// download is a week's export under some title, after each student's work has gone through edit.
func download(title string, week int, edit func(student int, s *corpus.Submission)) course.Addition {
	work := workIn(export(week))
	for i := range work {
		if edit != nil {
			edit(i, &work[i])
		}
	}
	return additionOf(title, slices.DeleteFunc(work, func(s corpus.Submission) bool { return s.Author == "" })...)
}

func revise(students int) func(int, *corpus.Submission) {
	return func(student int, s *corpus.Submission) {
		if student < students {
			s.Files[0].Text += "\nint late;"
		}
	}
}

func only(students int) func(int, *corpus.Submission) {
	return func(student int, s *corpus.Submission) {
		if student >= students {
			s.Author = ""
		}
	}
}

func named(add course.Addition, name string) course.Addition {
	add.Exports[0].As = name
	return add
}

func shape(c *course.Course) string {
	var parts []string
	for _, a := range c.Assignments {
		files := 0
		for _, s := range a.Submissions {
			files += len(s.Files)
		}
		parts = append(parts, fmt.Sprintf("%s:%d/%d", a.Name, len(a.Submissions), files))
	}
	return strings.Join(parts, " ")
}

func TestAnExportFindsItsAssignment(t *testing.T) {
	helper := submission(id(3), "mail", "int helper(void) { return 3; }")
	helper.Files[0].Path = "mail/helper.c"
	misfiled := download("hw1", 1, func(student int, s *corpus.Submission) {
		if student == 11 {
			s.Author = "other"
		}
	})
	const same = "hw1:12/12 submissions:12/12"
	for name, test := range map[string]struct {
		add         course.Addition
		shape, said string
	}{
		"again":                  {export(1), same, "changes nothing in the assignment hw1"},
		"again, renamed":         {download("backup", 1, revise(1)), same, "Replaced by a revision: writer-0."},
		"all revised":            {download("HW 01 regraded", 1, revise(classSize)), same, "0 late, 11 replaced"},
		"a final after a draft":  {download("final", 1, revise(4)), same + " final:12/12", "Added final"},
		"next week, nameless":    {download("submissions", 9, only(6)), same + " submissions (2):6/6", "Added"},
		"one student, nameless":  {download("submissions", 9, only(1)), same + " submissions (2):1/1", "Added"},
		"a project that grows":   {download("submissions", 2, revise(classSize)), same + " submissions (2):12/12", "Added"},
		"a second download":      {download("submissions", 2, revise(2)), same, "Replaced by a revision: writer-0, writer-1."},
		"a name used again":      {download("hw1", 9, nil), same + " hw1 (2):12/12", "an assignment of its own"},
		"another part":           {download("hw1b", 9, only(2)), same + " hw1b:2/2", "Added"},
		"other work, unasked":    {download("hw1", 9, only(1)), "hw1:12/13 submissions:12/12", "beside the earlier ones: writer-0."},
		"other work, asked":      {named(download("x", 9, only(1)), "hw1"), same, "Replaced by other work: writer-0."},
		"a forgotten file":       {named(additionOf("mail", helper), "hw1"), "hw1:12/13 submissions:12/12", "beside the earlier ones: writer-3."},
		"late":                   {additionOf("hw1 late", submission("new", "", foreign(1))), "hw1:13/13 submissions:12/12", "New work: new."},
		"a late copy":            {additionOf("hw1", submission("new", "", program(0, 1))), "hw1:13/13 submissions:12/12", "New work: new."},
		"misfiled":               {misfiled, same, "under another student: writer-11."},
		"dropped out":            {download("hw1", 1, only(11)), same, "No longer in the export, and kept until you remove it: writer-11."},
		"decided on":             {download("hw1", 1, revise(6)), same, "(withdraw the decision to replace it): writer-5."},
		"another spelling of id": {additionOf("hw3", submission("Writer-3", "", foreign(1))), same + " hw3:1/1", "Writer-3 is read as writer-3"},
	} {
		c := courseOf(export(1), download("submissions", 2, nil))
		decide(c, 5, 1, course.Cleared)
		if done := must(c.Add(test.add)).Text; shape(c) != test.shape || !strings.Contains(done, test.said) {
			t.Errorf("%s: got %s, and %q", name, shape(c), done)
		}
	}
}

func TestLateWorkFindsARenamedAssignment(t *testing.T) {
	c := courseOf(export(1))
	must(c.Rename(hw(1), "sorting"))
	if must(c.Add(additionOf(hw(1), submission("new", "", foreign(1))))); shape(c) != "sorting:13/13" {
		t.Errorf("got %s", shape(c))
	}
}

func TestAnotherDownloadUndoesNoCorrection(t *testing.T) {
	c := courseOf(download("hw1", 1, only(11)), download("hw1", 1, func(i int, s *corpus.Submission) { revise(1)(i, s); only(11)(i, s) }))
	must(c.Give(hw(1), id(1), "new"))
	must(c.Add(named(additionOf("mail", submission("Mailér", "", program(11, 1))), hw(1))))
	done := must(c.Add(export(1))).Text // in which writer-11 has what came by mail
	if shape(c) != "hw1:13/13" || !strings.Contains(done, "to take it): writer-0, writer-1.") || must(c.Student("mailer")) != "Mailér" {
		t.Errorf("got %s, and %q", shape(c), done)
	}
}

func TestTwoWeeksUnderOneNameAreRefused(t *testing.T) {
	c := course.New()
	_, err := c.Add(course.Addition{Exports: slices.Concat(named(export(1), "lab").Exports, named(export(2), "lab").Exports)})
	if err == nil || len(c.Assignments) > 0 {
		t.Errorf("got %s", shape(c))
	}
}

func TestTheLaterDownloadWinsInWhateverOrderAShellGivesThem(t *testing.T) {
	first, second := export(1), download("hw1", 1, revise(1))
	second.Exports[0].Path = "hw1 (1).zip"
	if all := course.Join(second.Exports[0].Export, first.Exports[0].Export); len(all.Submissions) != classSize || !strings.Contains(all.Submissions[0].Text(), "late") {
		t.Errorf("got %d submissions, the first of which is %s", len(all.Submissions), all.Submissions[0].Text())
	}
}

func TestACheckJudgesOnlyTheNewWork(t *testing.T) {
	checked := func(add course.Addition) course.Addition {
		add.Exports[0].Checked = true
		return add
	}
	for want, additions := range map[string][]course.Addition{
		"hw3:12/12":           {export(1), export(2), export(3), checked(export(3))},
		"hw3:1/1":             {export(1), export(2), export(3), checked(download("hw3", 3, only(1)))},
		"hw2:12/12":           {export(1), checked(download("hw2", 2, only(10))), download("hw2", 2, revise(1))},
		"hw2:12/12 hw3:12/12": {export(1), checked(export(2)), checked(export(3))},
	} {
		var all course.Addition
		for _, add := range additions {
			all.Exports = append(all.Exports, add.Exports...)
		}
		if c := courseOf(all); shape(c) != want {
			t.Errorf("got %s, want %s", shape(c), want)
		}
	}
}

func TestAMergeHoldsForDecisionsAndLaterExports(t *testing.T) {
	under := func(week int, author string) course.Addition {
		add := export(week)
		workIn(add)[0].Author = author
		return add
	}
	c := courseOf(export(1), under(2, "u17"))
	must(c.Decide(course.Mark{Assignment: hw(2), Decision: course.Decision{Student: "u17", Outcome: course.Cleared, Date: "2027-03-15"}}))
	must(c.Merge("u17", id(0), false))
	c = must(course.Open(must(c.Pack())))
	must(c.Add(under(3, "u17")))
	term := termOf(c)
	if len(term.Students) != classSize || term.Rows[rowOf(term, 0, 2)].Decision != course.Cleared || must(c.Student("u17")) != id(0) {
		t.Errorf("got the students %q", term.Students)
	}
	_, spreads := c.Merge(id(1), id(0), true)
	_, loses := c.Remove(hw(2), "")
	if spreads == nil || loses == nil {
		t.Error("a decision may spread to other work, or be lost")
	}
	if _, err := c.Merge(id(2), id(3), false); err == nil || !strings.Contains(err.Error(), "writer-2 and writer-3 both have work for hw1, hw2, hw3") {
		t.Errorf("two people were merged: %v", err)
	}
}
