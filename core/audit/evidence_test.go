package audit_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
)

func quote(texts []audit.Text, places []audit.Place) (quotes []string) {
	for _, p := range places {
		quotes = append(quotes, texts[p.File].Text[p.Start:p.End])
	}
	return quotes
}

// bracesClass has a student who moves their braces in the last task.
func bracesClass() (known, later *corpus.Corpus, path string) {
	program := func(task int, brace string) string {
		var text string
		for i := range 4 {
			text += fmt.Sprintf("void %c%d(int %[1]c)%[3]s\n\treport(\"if (x) {\", %[1]c);\n}\n", 'a'+task, i, brace)
		}
		return text
	}
	known, later = tasks(8, 0, 2), tasks(8, 3, 3)
	for task := range 3 {
		plant(known, 0, task, program(task, "\n{"))
	}
	return known, later, plant(later, 0, 3, program(3, " {"))
}

func TestReasonsAreTrueToTheLetter(t *testing.T) {
	known, later, path := bracesClass()
	r := run(t, known, later, audit.Options{})
	e := r.Evidence(indexOf(t, r, path))
	const want = "here (4 of 4 "
	reason := e.Reasons[0]
	if !strings.Contains(reason.Text, want) || reason.Agrees || !reason.Layout {
		t.Errorf("got %+v, want %q", reason, want)
	}
	if got := quote(e.Files, reason.Here); !slices.Equal(got, slices.Repeat([]string{") {"}, 4)) {
		t.Errorf("here: %q", got)
	}
	if got := quote(e.Earlier, reason.Earlier); !slices.Equal(got, slices.Repeat([]string{")\n{"}, 8)) {
		t.Errorf("earlier: %q", got)
	}
	if len(e.Reasons) < 2 || slices.ContainsFunc(e.Reasons[1:], func(r audit.Reason) bool { return !r.Agrees }) {
		t.Errorf("every other habit should agree: %+v", e.Reasons)
	}
}

func TestAnonymizeHidesNamesAndKeepsScores(t *testing.T) {
	known, later, _ := bracesClass()
	sign := func(s corpus.Submission, text string) string {
		if s.Author != synthetic.Name(0) {
			return text
		}
		return "// Unlisted Person\nchar *ZYXWA_qoph = \"zq@example.org\", *id = \"7654321\";\n" + text
	}
	known, later = rewrite(known, sign), rewrite(later, sign)
	known.Names = map[string][]string{synthetic.Name(0): {"Zyxwá Qoph"}}
	later.Submissions[0].Path = "qophzyxwa_task-3"

	plain, hidden := run(t, known, later, audit.Options{}), run(t, known, later, audit.Options{Anonymize: true})
	if !slices.Equal(sortedFits(plain), sortedFits(hidden)) || plain.Summary.Text != hidden.Summary.Text || plain.Rows[0].Name != "Zyxwá Qoph" {
		t.Errorf("got %+v, want the scores of %+v", hidden, plain)
	}
	everything, braces := []any{hidden, hidden.Records()}, 0
	for i := range hidden.Rows {
		e := hidden.Evidence(i)
		everything = append(everything, e)
		if len(e.Reasons) > 0 && !e.Reasons[0].Agrees && slices.Equal(quote(e.Files, e.Reasons[0].Here), slices.Repeat([]string{") {"}, 4)) {
			braces++
		}
	}
	if braces != 1 {
		t.Error("the spans did not move with the text")
	}
	encoded, err := json.Marshal(everything)
	if err != nil {
		t.Fatal(err)
	}
	for _, secret := range []string{"writer", "zyxw", "qoph", "unlisted", "example.org", "7654321"} {
		if strings.Contains(strings.ToLower(string(encoded)), secret) {
			t.Errorf("%q is still there", secret)
		}
	}
}
