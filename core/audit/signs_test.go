package audit_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
)

// long is a program that nobody writes twice by chance.
func long(author, task int) string {
	return synthetic.Program(author, 100+task) + "\n" + synthetic.Program(author, 200+task) + "\n" + synthetic.Program(author, 300+task)
}

func TestCarriedCodeVouchesForNobody(t *testing.T) {
	known, later := tasks(20, 0, 3), tasks(20, 4, 4)
	plant(later, 0, 4, foreign(4))
	plant(later, 1, 4, "")
	for i, s := range later.Submissions {
		earlier := ""
		for task := range 4 {
			earlier += synthetic.Program(i, task) + "\n"
		}
		plant(later, i, 4, earlier+s.Text())
	}
	r := run(t, known, later, audit.Options{})
	wantFlags(t, r, pathOf(0, 4))
	if row := rowOf(t, r, pathOf(1, 4)); !strings.Contains(row.Reason, "carried over") || len(row.Candidates) > 0 {
		t.Errorf("with nothing new: %+v", row)
	}
	if row := rowOf(t, r, pathOf(2, 4)); row.NewShare > 0.4 || len(r.Evidence(indexOf(t, r, row.File)).Files[0].Carried) == 0 {
		t.Errorf("four fifths are old, but got %+v", row)
	}
}

func TestAFormatterIsNoFlag(t *testing.T) {
	known := rewrite(tasks(12, 0, 3), func(s corpus.Submission, text string) string {
		if s.Author == synthetic.Name(0) {
			return untidy(text)
		}
		return text
	})
	later := tasks(12, 4, 4)
	tidy := strings.NewReplacer("while(", "while (", "for(", "for (", "if(", "if (", "+=", " += ", ",", ", ", "=", " = ", ";i", "; i", ";+", "; +", "){", ") {", "\t", "  ")
	path := plant(later, 0, 4, tidy.Replace(synthetic.Program(0, 4)))
	r := run(t, known, later, audit.Options{})
	if row := rowOf(t, r, path); row.Flagged || !row.Reformatted || row.Substance <= row.Layout {
		t.Errorf("got %+v", row)
	}
}

func TestARepeatedCopyNamesItsSource(t *testing.T) {
	known, later := tasks(30, 0, 3), tasks(30, 4, 5)
	for task := 4; task <= 5; task++ {
		plant(later, 2, task, long(2, task))
		plant(later, 5, task, long(2, task))
	}
	r := run(t, known, later, audit.Options{})
	i := indexOf(t, r, pathOf(5, 4))
	if row := r.Rows[i]; !row.Copied || row.Flagged || row.Similar[0].StyleOf != synthetic.Name(2) || row.Better != synthetic.Name(2) {
		t.Errorf("got %+v", row)
	}
	if match := r.Evidence(i).Matches[0]; match.Author != synthetic.Name(2) || len(match.Passages) == 0 {
		t.Errorf("got %+v", match)
	}
}

func TestAnOutsideStyleIsTraced(t *testing.T) {
	later := tasks(20, 4, 4)
	plant(later, 1, 4, foreign(41))
	plant(later, 2, 4, foreign(42))
	references := []corpus.File{{Path: "web/other.c", Text: synthetic.Program(outsider+1, 4)}, {Path: "web/same.c", Text: foreign(43)}}
	r := run(t, tasks(20, 0, 3), later, audit.Options{References: references})
	for _, student := range []int{1, 2} {
		if row := rowOf(t, r, pathOf(student, 4)); row.Outside != "web/same.c" {
			t.Errorf("got %+v", row)
		}
	}
	if !slices.ContainsFunc(r.Summary.Groups, func(g audit.Group) bool { return g.Kind == audit.StyleGroup && len(g.Rows) == 2 }) {
		t.Errorf("groups: %+v", r.Summary.Groups)
	}
}

func TestWithoutPowerNobodyIsNamed(t *testing.T) {
	writer := outsider
	anyone := func(corpus.Submission, string) string {
		writer++
		return synthetic.Program(writer, 0)
	}
	r := run(t, rewrite(tasks(30, 0, 3), anyone), rewrite(tasks(30, 4, 4), anyone), audit.Options{})
	for _, row := range r.Rows {
		if row.Status != audit.Unjudged || len(row.Candidates) > 0 || row.Better != "" {
			t.Fatalf("got %+v", row)
		}
	}
	if len(r.Summary.Warnings) != 1 || r.Summary.CatchRate != 0 {
		t.Errorf("got %q, promising %g", r.Summary.Warnings, r.Summary.CatchRate)
	}
}

func TestOneLongWorkIsABaseline(t *testing.T) {
	known, later := tasks(12, 0, 0), tasks(12, 1, 1)
	for student := range 12 {
		plant(known, student, 0, long(student, 0))
	}
	planted := plant(later, 3, 1, foreign(1))
	later.Submissions[1].Files[0] = corpus.File{Path: "1.py", Text: strings.Repeat("def f(a, b):\n    return [x * a for x in b]\n", 4)}
	r := run(t, known, later, audit.Options{})
	wantFlags(t, r, planted)
	if row := rowOf(t, r, pathOf(1, 1)); r.Summary.Judged != 11 || !strings.Contains(row.Reason, "no earlier work in Python") {
		t.Errorf("judged %d; %+v", r.Summary.Judged, row)
	}
}

func TestDoubtfulWorkDoesNotVouch(t *testing.T) {
	known, later := tasks(12, 0, 5), tasks(12, 6, 6)
	suspect := []string{plant(known, 3, 4, foreign(4)), plant(known, 3, 5, foreign(5))}
	planted := plant(later, 3, 6, foreign(6))
	for _, standing := range []audit.Standing{audit.Accepted, audit.Doubtful, audit.Confirmed} {
		row := rowOf(t, run(t, known, later, audit.Options{Standing: func(s corpus.Submission) audit.Standing {
			if slices.Contains(suspect, s.Path) {
				return standing
			}
			return audit.Accepted
		}}), planted)
		if row.Flagged != (standing != audit.Accepted) || (row.Outside != "") != (standing == audit.Confirmed) {
			t.Errorf("standing %d: %+v", standing, row)
		}
	}
}

func TestJoinKeepsRowsAndAddsUpStudents(t *testing.T) {
	var weeks []*audit.Result
	for task := 4; task <= 5; task++ {
		later := tasks(12, task, task)
		plant(later, 3, task, foreign(task))
		encoded, err := json.Marshal(run(t, tasks(12, 0, 3), later, audit.Options{}))
		week := &audit.Result{}
		if err != nil || json.Unmarshal(encoded, week) != nil {
			t.Fatal("a result does not survive JSON")
		}
		weeks = append(weeks, week)
	}
	r := audit.Join(weeks...)
	for _, row := range slices.Concat(weeks[0].Rows, weeks[1].Rows) {
		if got := rowOf(t, r, row.File); !reflect.DeepEqual(got, row) {
			t.Errorf("%+v became %+v", row, got)
		}
	}
	if s := r.Summary.Students[3]; !s.Flagged || s.Judged != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestWhatAStudentPutsIntoEveryWorkVouchesForNobody(t *testing.T) {
	for name, banner := range map[string]string{
		"printed":   "void banner(void) { puts(\"Homework by %[1]s\"); }",
		"numbered":  "const char *title = \"%[2]s of %[1]s\";",
		"commented": "int end; /* %[1]s */",
		"a name":    "int %[1]s;",
	} {
		sign := func(s corpus.Submission, text string) string {
			letters := strings.Map(func(r rune) rune { return 'a' + r%26 }, fmt.Sprint(source.Hash(s.Author)))
			return text + "\n" + fmt.Sprintf(banner, letters, s.Assignment)
		}
		later := tasks(12, 4, 4)
		path := plant(later, 0, 4, foreign(4))
		plain, signed := run(t, tasks(12, 0, 3), later, audit.Options{}), run(t, rewrite(tasks(12, 0, 3), sign), rewrite(later, sign), audit.Options{})
		if got, want := rowOf(t, signed, path), rowOf(t, plain, path); !got.Flagged || got.Fit > want.Fit+0.5 {
			t.Errorf("%s: the fit rose from %g to %g", name, want.Fit, got.Fit)
		}
	}
}

func TestOneForeignFileIsFlaggedAndLocated(t *testing.T) {
	later := &corpus.Corpus{}
	for student := range 20 {
		texts := []string{synthetic.Program(student, 4), synthetic.Program(student, 5), synthetic.Program(student, 6), synthetic.Program(student, 7)}
		if student == 3 {
			texts[1] = foreign(5)
		}
		later.Submissions = append(later.Submissions, submission(synthetic.Name(student), "task-4", texts...))
	}
	r := run(t, tasks(20, 0, 3), later, audit.Options{})
	wantFlags(t, r, pathOf(3, 4))
	i := indexOf(t, r, pathOf(3, 4))
	if parts := r.Rows[i].Parts; len(parts) < 4 || parts[0].File != pathOf(3, 4)+"/1.c" || !parts[0].Breaks || parts[len(parts)-1].Breaks {
		t.Errorf("got %+v", parts)
	}
	reasons := r.Evidence(i).Reasons
	if len(reasons) == 0 || slices.ContainsFunc(reasons, func(r audit.Reason) bool { return r.Here[0].File != 1 }) {
		t.Errorf("the habits should be those of that file: %+v", reasons)
	}
}

func TestAnEditorsTemplateIsNotJudged(t *testing.T) {
	later := tasks(12, 4, 4)
	paths := []string{
		plant(later, 0, 4, "#include <stdio.h>\n#include <stdlib.h>\n#include <math.h>\n\nint main(int argc, char **argv)\n{\n    return 0;\n}"),
		plant(later, 1, 4, "int main()\n{\n    puts(\"Hello there\");\n    for (int k = 1; k <= 3; k++) {\n        printf(\"k is %d\", k);\n    }\n    return 0;\n}"),
	}
	r := run(t, tasks(12, 0, 3), later, audit.Options{FalseAlarmRate: 0.5})
	for _, path := range paths {
		if row := rowOf(t, r, path); row.Status != audit.Unjudged {
			t.Errorf("got %+v", row)
		}
	}
}

func TestAStubHandedOutInVariantsIsNotJudged(t *testing.T) {
	later := tasks(12, 4, 4)
	var paths []string
	for student, noun := range []string{"Droid", "Robot", "Drill"} {
		var stub string
		for _, verb := range []string{"add", "move", "find", "drop"} {
			stub += "/** The " + noun + " to " + verb + ". */\nint " + verb + noun + "( int " + noun + "Id , char * " + noun + "Name )\n{\n\t\treturn - 1 ;\n}\n"
		}
		paths = append(paths, plant(later, student, 4, stub))
	}
	r := run(t, tasks(12, 0, 3), later, audit.Options{})
	for _, path := range paths {
		if row := rowOf(t, r, path); row.Status != audit.Unjudged || row.Copied || !strings.Contains(row.Reason, "somebody else's work") {
			t.Errorf("got %+v", row)
		}
	}
}
