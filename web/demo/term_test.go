package demo_test

import (
	"slices"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/style"
	"whowrote/web/demo"
	"whowrote/web/models"
)

func TestTheTermShowsWhatWasPlantedAndNothingElse(t *testing.T) {
	c, err := demo.Term()
	if err != nil {
		t.Fatal(err)
	}
	model, err := style.Load(models.Style())
	if err != nil {
		t.Fatal(err)
	}
	c.Judge(audit.Options{Model: model}, "test")
	term, err := c.Term(course.View{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range term.Rows {
		for finding, holds := range map[string]bool{"flagged": row.Flagged, "copied": row.Copied} {
			if holds {
				got = append(got, row.Claimed+" "+row.Assignment+" "+finding)
			}
		}
	}
	want := []string{
		"Student A 5-sorting copied", "Student B 5-sorting copied", "Student B 5-sorting flagged",
		"Student F 4-grades flagged", "Student F 5-sorting flagged", "Student F 6-words flagged",
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
	if row := term.Rows[term.RowsOf("Student G")[3]]; !row.Reformatted {
		t.Errorf("the formatter went unnoticed: %+v", row)
	}
}
