package course_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/report"
)

func incidents(c *course.Course) string {
	var all []string
	for _, in := range termOf(c).Summary.Incidents {
		all = append(all, strings.ReplaceAll(fmt.Sprint(in.Signs[0], in.Students, in.Assignments, in.State), "writer-", ""))
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

func expectIncidents(t *testing.T, c *course.Course, want string) {
	t.Helper()
	if got := incidents(c); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func about(m course.Mark, partner int) course.Mark {
	m.About.With = id(partner)
	return m
}

func TestAGroupAndAChangeOfStyleAreOneIncidentEach(t *testing.T) {
	c := courseOf(export(1), export(2), export(3, program(1, 3), program(1, 3), program(2, 3), foreign(3)),
		export(4, program(1, 4), program(1, 4), program(1, 4), foreign(4)), export(5))
	expectIncidents(t, c, "copy[0 1 2] [hw3 hw4]open, style[3] [hw3 hw4]open")
	term := termOf(c)
	if in := term.Summary.Incidents[0]; in.Source != id(1) || term.Other(in.Findings[0]).Author != id(1) || !slices.Contains(in.Signs, audit.RepeatSign) {
		t.Errorf("got %+v", in)
	}
	if week := term.Agenda(term.Latest); len(week.New) != 0 || len(week.Earlier) != 2 {
		t.Errorf("the last week has %+v", week)
	}
	if week := term.Agenda([]string{hw(4)}); len(week.New) != 2 || len(week.Earlier) != 0 || !slices.Equal(week.New[0].Also, []string{hw(3)}) {
		t.Errorf("week 4 has %+v", week)
	}
	if alone := must(c.Term(course.View{Assignment: "HW3"})); len(alone.Rows) != classSize || len(alone.Summary.Incidents[0].Students) != 2 {
		t.Errorf("week 3 alone has %+v", alone.Summary.Incidents)
	}
}

func TestEachFindingHasItsOwnDecision(t *testing.T) {
	c := courseOf(export(2, program(1, 2)+program(2, 2)))
	expectIncidents(t, c, "copy[0 1 2] [hw2]open")
	must(c.Decide(about(mark(1, 2, course.Cleared), 0)))
	must(c.Decide(mark(0, 2, course.Meeting), mark(2, 2, course.Meeting)))
	expectIncidents(t, c, "copy[0 2] [hw2]meeting")
	confirmation := about(mark(0, 2, course.Confirmed), 2)
	confirmation.Note = "admitted"
	must(c.Decide(confirmation))
	expectIncidents(t, c, "copy[0 2] [hw2]confirmed")
	if week := c.Outline().Weeks[0]; week.Confirmed != 2 || week.Open != 0 || !strings.HasPrefix(termOf(c).Summary.Students[0].Reason, "The teacher confirmed") {
		t.Errorf("the confirmed copy is not counted: %+v", week)
	}
	file := report.CaseFile(must(c.Term(course.View{Student: id(0)})), "", "")
	if !strings.Contains(file, "1 finding.") || strings.Count(file, "Finding ") != 1 || !strings.Contains(file, "admitted") {
		t.Error("the case file does not hold the confirmed finding alone")
	}
	must(c.Retract(hw(2), id(0)))
	expectIncidents(t, c, "copy[0 2] [hw2]meeting")
	if !slices.ContainsFunc(c.Outline().Decisions, func(d course.Decided) bool { return d.Note == "admitted" }) {
		t.Error("the note went with its decision")
	}
	must(c.Allow(id(2), id(0), true))
	expectIncidents(t, c, "")
}

func TestAHalfDecidedIncidentSaysWhatIsLeft(t *testing.T) {
	c := courseOf(export(2, program(1, 2)))
	termOf(c)
	decide(c, 0, 2, course.Confirmed)
	if text := termOf(c).Summary.Incidents[0].Text; !strings.HasSuffix(text, "Still to decide: "+id(1)+"'s hw2.") {
		t.Errorf("got %q", text)
	}
}

func TestNewEvidenceOpensAClearedCase(t *testing.T) {
	c := courseOf(export(1), export(2, program(1, 2)))
	termOf(c)
	must(c.Decide(mark(0, 2, course.Cleared), mark(1, 2, course.Cleared), mark(5, 2, course.Cleared)))
	expectIncidents(t, c, "")
	must(c.Add(course.Addition{Material: course.Material{References: course.OneByOne(corpus.File{Path: "web.c", Text: program(5, 2)})}}))
	expectIncidents(t, c, "copy[5] [hw2]open")
	must(c.Add(named(additionOf("late", submission("writer-99", "", program(1, 2))), hw(2))))
	expectIncidents(t, c, "copy[0 1 99] [hw2]open, copy[5] [hw2]open")
}

func TestQuestionsPointToWhatAStudentNeverUsedBefore(t *testing.T) {
	const novel = "void last(void) {\n\tqsort(a, 3, 4, order);\n\tlast();\n}\n"
	c := courseOf(export(1, program(0, 1), program(1, 1)+novel, program(2, 1)+novel), export(2, novel+program(0, 2)))
	term := termOf(c)
	row := rowOf(term, 0, 2)
	if got := term.Questions(row, term.Evidence(row)); len(got) != 1 || got[0].FirstLine != 2 || !strings.HasPrefix(got[0].Text, "`qsort` is in none") {
		t.Errorf("got %+v", got)
	}
}

func TestAHabitThatChangesBackChangesTwice(t *testing.T) {
	indented := func(week int, by string) course.Addition {
		return export(week, regexp.MustCompile(`(?m)^[ \t]+`).ReplaceAllString(program(0, week), by))
	}
	c := courseOf(indented(1, "  "), indented(2, "\t"), indented(3, "\t"), indented(4, "\t"), indented(5, "\t"), indented(6, "\t"), indented(7, "  "))
	for week := 2; week < 7; week++ {
		decide(c, 0, week, course.Cleared)
	}
	var weeks []int
	for _, shift := range termOf(c).Shifts(id(0)) {
		if strings.HasPrefix(shift.Text, "Indentation:") {
			weeks = append(weeks, 1+shift.Rows[0])
		}
	}
	if !slices.Equal(weeks, []int{2, 7}) {
		t.Errorf("it changed in the weeks %v", weeks)
	}
}
