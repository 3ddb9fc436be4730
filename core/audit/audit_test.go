package audit_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
)

func TestAnHonestClassHasNoFlags(t *testing.T) {
	r := run(t, tasks(12, 0, 3), tasks(12, 4, 5), audit.Options{FalseAlarmRate: 0.1})
	wantFlags(t, r)
	for _, row := range r.Rows {
		if row.Rank > 2 || len(row.Candidates) != 5 || row.Candidates[row.Rank-1].Author != row.Claimed || row.Candidates[row.Rank-1].Fit != row.Fit || row.Better != "" {
			t.Errorf("got %+v, want the claimed student first or second of five", row)
		}
	}
	if s := r.Summary; s.Judged != 24 || s.CatchRate < 0.7 || s.ExpectedFalseAlarms != 2.4 {
		t.Errorf("self-test: %+v", s)
	}
}

func TestManyPlantedFilesDoNotHideEachOther(t *testing.T) {
	later := tasks(20, 4, 5)
	var planted []string
	for student := range 7 {
		planted = append(planted, plant(later, student, 4, untidy(synthetic.Program(outsider+student, 4))))
	}
	r, caught := run(t, tasks(20, 0, 3), later, audit.Options{}), 0
	for _, path := range planted {
		if rowOf(t, r, path).Flagged {
			caught++
		}
	}
	if caught < 5 || r.Summary.Flagged != caught {
		t.Errorf("flagged %d of 7 planted files; %s %.1f", caught, r.Summary.Text, sortedFits(r))
	}
}

func TestAFitAloneRanksAClassmateButDoesNotNameThem(t *testing.T) {
	later := tasks(12, 4, 4)
	planted := []string{plant(later, 1, 4, synthetic.Program(7, 20)), plant(later, 2, 4, synthetic.Program(7, 21))}
	r := run(t, tasks(12, 0, 3), later, audit.Options{})
	wantFlags(t, r, planted...)
	for _, path := range planted {
		if row := rowOf(t, r, path); row.Candidates[0].Author != synthetic.Name(7) || row.Candidates[0].Fit <= row.Fit || row.Better != "" {
			t.Errorf("got %+v, want %s first, and nobody named", row, synthetic.Name(7))
		}
	}
}

func TestAGhostWriterDoesNotVouchForThemselves(t *testing.T) {
	later := tasks(12, 4, 7)
	var planted []string
	for task := 4; task <= 7; task++ {
		planted = append(planted, plant(later, 3, task, foreign(task)))
	}
	wantFlags(t, run(t, tasks(12, 0, 3), later, audit.Options{}), planted...)
}

func TestASingleSubmission(t *testing.T) {
	for writer, flagged := range map[int]bool{0: false, outsider: true} {
		later := tasks(1, 4, 4)
		plant(later, 0, 4, synthetic.Program(writer, 4))
		if row := run(t, tasks(12, 0, 3), later, audit.Options{FalseAlarmRate: 0.2}).Rows[0]; row.Flagged != flagged || row.Status == audit.Unjudged {
			t.Errorf("written by %d: %+v", writer, row)
		}
	}
}

func TestJudgingAStageChangesNoLaterOne(t *testing.T) {
	judge := func(from int) []byte {
		c := audit.NewClass(audit.Options{})
		var r *audit.Result
		for task := range 5 {
			c.Add(audit.Stage{Submissions: tasks(12, task, task).Submissions})
			if task >= from {
				r = c.Judge(func(s corpus.Submission) audit.Standing {
					if task == 4 && s.Assignment == "task-0" {
						return audit.Omitted
					}
					return audit.Accepted
				}, nil)
			}
		}
		encoded, _ := json.Marshal(r)
		return encoded
	}
	if all, last := judge(0), judge(4); string(all) != string(last) || !strings.Contains(string(last), `"judged":12`) {
		t.Errorf("week by week:\n%s\nthe last alone:\n%s", all, last)
	}
}

func TestTeamsAndUnreadWorkGetRowsButNoVerdict(t *testing.T) {
	later := tasks(12, 4, 4)
	skipped := []corpus.Skip{{Path: "a/all.rar", Reason: "damaged archive"}}
	later.Submissions[0].Team = true
	later.Submissions[1].Files, later.Submissions[1].Skipped, later.Submissions[2].Skipped = nil, skipped, skipped
	r := run(t, tasks(12, 0, 3), later, audit.Options{})
	for student, want := range []string{"team's work", "all.rar (damaged archive)", "all.rar (damaged archive)"} {
		if row := rowOf(t, r, pathOf(student, 4)); !strings.Contains(row.Reason, want) || (row.Status == audit.Unjudged) != (student < 2) {
			t.Errorf("got %+v, want %q", row, want)
		}
	}
}

func TestWorkForOneAssignmentNeverVouchesForItself(t *testing.T) {
	known, later := tasks(12, 0, 3), tasks(12, 3, 3)
	plant(known, 5, 3, foreign(3))
	planted := plant(later, 5, 3, foreign(3))
	wantFlags(t, run(t, known, later, audit.Options{}), planted)
}

func TestASubmissionsFilesAreJudgedTogether(t *testing.T) {
	later := tasks(12, 4, 4)
	later.Submissions[0] = submission(synthetic.Name(0), "task-4", "int x;", synthetic.Program(0, 4), synthetic.Program(0, 9))
	r := run(t, tasks(12, 0, 3), later, audit.Options{})
	if len(r.Rows) != 12 || r.Rows[0].Status != audit.Consistent || len(r.Evidence(0).Files) != 3 {
		t.Errorf("got %d rows, the first %+v", len(r.Rows), r.Rows[0])
	}
}

func TestTooLittleIsNeverFlagged(t *testing.T) {
	known, later := tasks(12, 0, 3), tasks(12, 4, 4)
	starter := synthetic.Program(outsider, 0)
	known.Submissions = append(known.Submissions, submission("newcomer", "task-3", synthetic.Program(50, 3)))
	later.Submissions = append(later.Submissions,
		submission("newcomer", "task-4", synthetic.Program(51, 4)), submission("visitor", "task-4", synthetic.Program(52, 4)))
	want := map[string]string{
		"newcomer/task-4":                     "too little code of its own",
		"visitor/task-4":                      "no earlier work",
		plant(later, 0, 4, "int x = 1;"):      "too little code",
		plant(later, 1, 4, starter+"\nf(x);"): "nearly all starter code",
	}
	r := run(t, known, later, audit.Options{FalseAlarmRate: 0.5, Starter: []string{starter}})
	for path, reason := range want {
		if row := rowOf(t, r, path); row.Status != audit.Unjudged || row.Flagged || !strings.Contains(row.Reason, reason) {
			t.Errorf("got %+v, want it not judged because of %q", row, reason)
		}
	}
	if r.Summary.Unjudged != len(want) {
		t.Errorf("self-test: %+v", r.Summary)
	}
}

func TestStarterCodeIsNoEvidence(t *testing.T) {
	// The starter is in the style of student 0, for whom an outsider then writes.
	starter := strings.Repeat(synthetic.Program(0, 30)+"\n", 3)
	later := tasks(12, 4, 4)
	planted := plant(later, 0, 4, foreign(4))
	later = rewrite(later, func(s corpus.Submission, text string) string {
		return strings.Replace(starter, "return 0", "return "+s.Author[len("writer-"):], 1) + text
	})
	t.Run("found", func(t *testing.T) {
		wantFlags(t, run(t, tasks(12, 0, 3), later, audit.Options{}), planted)
	})
	t.Run("given", func(t *testing.T) {
		few := &corpus.Corpus{Submissions: later.Submissions[:2]}
		given := strings.ReplaceAll(starter, "\n", "\r\n")
		wantFlags(t, run(t, tasks(12, 0, 3), few, audit.Options{FalseAlarmRate: 0.2, Starter: []string{given}}), planted)
	})
}

func TestASignatureChangesNoScore(t *testing.T) {
	sign := func(s corpus.Submission, text string) string {
		text = strings.Replace(text, "<stdio.h>\n", "<stdio.h>\n// Author: "+s.Author+"\n", 1)
		return "/* " + s.Author + "\n */\n" + text
	}
	known, later := tasks(8, 0, 3), tasks(8, 4, 4)
	plain := sortedFits(run(t, known, later, audit.Options{}))
	signed := sortedFits(run(t, rewrite(known, sign), rewrite(later, sign), audit.Options{}))
	if !slices.EqualFunc(plain, signed, func(a, b float64) bool { return math.Abs(a-b) < 0.01 }) {
		t.Errorf("fits %v became %v", plain, signed)
	}
}

func TestAnyNumberOfCoresGivesOneResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, _ := json.Marshal(run(t, tasks(20, 0, 3), tasks(20, 4, 5), audit.Options{}))
	runtime.GOMAXPROCS(5)
	five, _ := json.Marshal(run(t, tasks(20, 0, 3), tasks(20, 4, 5), audit.Options{}))
	if len(one) == 0 || string(one) != string(five) {
		t.Errorf("one core:\n%s\nfive:\n%s", one, five)
	}
}

func TestRefusalsHaveANextStep(t *testing.T) {
	crowd := &corpus.Corpus{}
	for i := range audit.MaxStudents + 1 {
		crowd.Submissions = append(crowd.Submissions, submission(fmt.Sprint(i), "a", "x", "y"))
	}
	for want, c := range map[string]struct {
		known, later *corpus.Corpus
		rate         float64
	}{
		"false-alarm rate of 5":   {tasks(3, 0, 2), tasks(3, 3, 3), 5},
		"false-alarm rate of NaN": {tasks(3, 0, 2), tasks(3, 3, 3), math.NaN()},
		"no source files":         {tasks(3, 0, 2), &corpus.Corpus{}, 0},
		"5001 students":           {crowd, tasks(3, 3, 3), 0},
	} {
		_, err := audit.Run(c.known, c.later, audit.Options{FalseAlarmRate: c.rate})
		var hinted interface{ Hint() string }
		if !errors.As(err, &hinted) || hinted.Hint() == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q with a hint", err, want)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for _, students := range []int{200, 2000} {
		known, later := tasks(students, 0, 5), tasks(students, 6, 8)
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			for b.Loop() {
				run(b, known, later, audit.Options{})
			}
		})
	}
}
