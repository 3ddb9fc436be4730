package audit_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
)

// check tries a property on a few seeded cases, as each is a whole audit.
func check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]int{"rapid.checks": cases, "rapid.seed": 1} {
		if err := flag.Set(name, fmt.Sprint(value)); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func TestNoRowDependsOnTheOrderOfTheSubmissions(t *testing.T) {
	known, later := tasks(8, 0, 3), tasks(8, 4, 5)
	want := run(t, known, later, audit.Options{})
	check(t, 5, func(rt *rapid.T) {
		shuffled := func(c *corpus.Corpus) *corpus.Corpus {
			return &corpus.Corpus{Submissions: rapid.Permutation(c.Submissions).Draw(rt, "order")}
		}
		if got := run(t, shuffled(known), shuffled(later), audit.Options{}); !reflect.DeepEqual(got.Rows, want.Rows) {
			rt.Fatalf("got %v, want %v", got.Rows, want.Rows)
		}
	})
}

func TestAnyClassGivesASoundResult(t *testing.T) {
	scrap := rapid.SampledFrom([]string{"", "\n", "\n\t", " ", "{", "}", "(", ")", "/*", "*/", "//", "#", `"`, "'''", ", ", "é", "if", "a_b", "writer-1", "x@y.z"})
	text := rapid.Custom(func(rt *rapid.T) string {
		program := synthetic.Program(rapid.IntRange(0, 3).Draw(rt, "style"), rapid.IntRange(0, 3).Draw(rt, "task"))
		program = rapid.SampledFrom([]string{program, program, ""}).Draw(rt, "program")
		return source.Clean(program + strings.Join(rapid.SliceOf(scrap).Draw(rt, "scraps"), ""))
	})
	submissions := func(least int) *rapid.Generator[[]corpus.Submission] {
		return rapid.SliceOfN(rapid.Custom(func(rt *rapid.T) corpus.Submission {
			assignment := rapid.SampledFrom([]string{"", "a", "b", "c", "d"}).Draw(rt, "assignment")
			return submission(synthetic.Name(rapid.IntRange(0, 4).Draw(rt, "author")), assignment, rapid.SliceOfN(text, 1, 2).Draw(rt, "files")...)
		}), least, 20)
	}
	check(t, 40, func(rt *rapid.T) {
		known := &corpus.Corpus{Submissions: submissions(0).Draw(rt, "known")}
		later := &corpus.Corpus{Submissions: submissions(1).Draw(rt, "later")}
		r := run(t, known, later, audit.Options{Anonymize: rapid.Bool().Draw(rt, "anonymize")})
		if encoded, err := json.Marshal(r); err != nil || strings.Contains(string(encoded), "null") || len(r.Rows) != len(later.Submissions) {
			rt.Fatalf("got %s, %v", encoded, err)
		}
		for i, row := range r.Rows {
			isLow := row.Status != audit.Unjudged && row.Fit < row.Usual.Threshold
			if row.Flagged != isLow && (isLow || row.Parts == nil) || row.Flagged && row.Reformatted || row.Reason == "" {
				rt.Fatalf("got %+v at the threshold %g", row, row.Usual.Threshold)
			}
			e := r.Evidence(i)
			for _, reason := range e.Reasons {
				if len(reason.Here) == 0 || len(reason.Earlier) == 0 || slices.Contains(quote(e.Files, reason.Here), "") ||
					slices.Contains(quote(e.Earlier, reason.Earlier), "") {
					rt.Fatalf("a reason points at nothing: %+v", reason)
				}
			}
		}
	})
}
