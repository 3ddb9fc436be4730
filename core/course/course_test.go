package course_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
)

func TestAWeekAndItsMaterialLeaveEarlierRowsAlone(t *testing.T) {
	c := courseOf(export(1), export(2), export(3, foreign(3)))
	before := termOf(c).Rows
	next := export(4)
	next.Material.References = course.OneByOne(corpus.File{Path: "web.c", Text: program(2, 2)})
	next.Material.Starter = []corpus.File{{Path: "given.c", Text: program(3, 3)}}
	must(c.Add(next))
	must(c.Rejudge()) // so that it is not merely the kept rows that agree
	after := slices.DeleteFunc(termOf(c).Rows, func(row audit.Row) bool { return row.Assignment == hw(4) })
	if !reflect.DeepEqual(before, after) {
		t.Error("earlier rows changed")
	}
}

func TestAGhostWriterNeverBecomesTheBaselineUnlessCleared(t *testing.T) {
	const last = 15 // past the most assignments that a baseline has
	c := courseOf(export(1), export(2))
	for week := 3; week <= last; week++ {
		must(c.Add(export(week, foreign(week))))
	}
	flagged := func() (weeks int) {
		term := termOf(c)
		for week := 4; week <= last; week++ {
			if term.Rows[rowOf(term, 0, week)].Flagged {
				weeks++
			}
		}
		return weeks
	}
	undecided := termOf(c)
	for week := 3; week <= last; week++ {
		if i := rowOf(undecided, 0, week); undecided.Works[i].Standing != audit.Doubtful || undecided.Rows[i].Status == audit.Unjudged || week < 6 && !undecided.Rows[i].Flagged {
			t.Errorf("undecided, week %d %s: %+v", week, undecided.Works[i].Role(), undecided.Rows[i])
		}
	}
	decide(c, 0, 3, course.Confirmed)
	if n := flagged(); n != last-3 {
		t.Errorf("confirmed, %d later weeks are flagged", n)
	}
	if term := termOf(c); term.Rows[rowOf(term, 0, 4)].OutsideAuthor != id(0) {
		t.Error("the confirmed work is no outside style")
	}
	decide(c, 0, 3, course.Cleared)
	if n := flagged(); n != 0 {
		t.Errorf("cleared, %d later weeks are flagged", n)
	}
	if cases := termOf(c).Summary.Cases; slices.ContainsFunc(cases, func(c audit.Case) bool { return c.Student == id(0) }) {
		t.Errorf("the cleared student is still a case: %+v", cases)
	}
	if must(c.Retract(hw(3), id(0))); c.Assignments[2].Decision(id(0)).Outcome != course.Confirmed {
		t.Error("undo did not bring back the earlier decision")
	}
}

func TestASingleFirstWorkIsOutvotedUnlessTheTeacherStandsByIt(t *testing.T) {
	for name, settle := range map[string]func(*course.Course){
		"":           func(*course.Course) {},
		"supervised": func(c *course.Course) { must(c.Set(course.Settings{Supervised: []string{hw(1)}})) },
		"confirmed":  func(c *course.Course) { termOf(c); decide(c, 0, 2, course.Confirmed) },
	} {
		c := courseOf(export(1))
		for week := 2; week <= 5; week++ {
			must(c.Add(export(week, foreign(week))))
		}
		settle(c)
		term := termOf(c)
		for week := 2; week <= 5; week++ {
			if row, want := term.Rows[rowOf(term, 0, week)], week <= 3 || name != ""; row.Flagged != want || strings.Contains(row.Reason, "odd one out") != (want && name == "") {
				t.Errorf("%s, week %d: got %+v", name, week, row)
			}
		}
	}
}

func TestAStudentWhoIsBackToTheirOwnWorkIsNotFlagged(t *testing.T) {
	c := courseOf(export(1), export(2), export(3, foreign(3)), export(4))
	decide(c, 0, 3, course.Confirmed)
	if term := termOf(c); term.Rows[rowOf(term, 0, 4)].Status != audit.Consistent {
		t.Errorf("got %+v", term.Rows[rowOf(term, 0, 4)])
	}
}

func TestOpeningSupervisedWorkIsNotJudgedAndLaterSupervisedWorkIsTrusted(t *testing.T) {
	c := courseOf(export(1), export(2, foreign(2)), export(3), export(4, program(0, 4), foreign(4)))
	must(c.Set(course.Settings{Supervised: []string{hw(1), hw(2), hw(4)}}))
	term := termOf(c)
	if row := term.Rows[rowOf(term, 0, 2)]; !row.Baseline || row.Flagged {
		t.Errorf("got %+v", row)
	}
	if i := rowOf(term, 1, 4); !strings.Contains(term.Rows[i].Reason, "doubt falls on the earlier") || term.Works[i].Standing != audit.Supervised {
		t.Errorf("got %+v", term.Rows[i])
	}
}
