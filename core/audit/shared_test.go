package audit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
)

// arithmetic makes up a function of 42 lines that no other seed gives.
func arithmetic(seed int) string {
	random, text := rand.New(rand.NewPCG(uint64(seed), 2)), "int f(void) {\n"
	of := func(choices string) byte { return choices[random.IntN(len(choices))] }
	for range 40 {
		text += fmt.Sprintf("%c = %c %c (%c %c %d);\n", of("abcd"), of("abcd"), of("+-*/"), of("abcd"), of("+-*/"), random.IntN(30))
	}
	return text + "}\n"
}

// twelve is a class in which each student hands in the functions of some seeds, a file for each.
func twelve(seeds func(student int) []int) (works []corpus.Submission) {
	for i := range 12 {
		s := corpus.Submission{Author: fmt.Sprint("s", i), Assignment: "hw1", Path: fmt.Sprint("s", i)}
		for k, seed := range seeds(i) {
			s.Files = append(s.Files, corpus.File{Path: fmt.Sprintf("s%d/%d.c", i, k), Text: arithmetic(seed)})
		}
		works = append(works, s)
	}
	return works
}

func copiedIn(stage audit.Stage) (*audit.Result, []audit.Row) {
	class := audit.NewClass(audit.Options{})
	class.Add(stage)
	r := class.Judge(nil, nil)
	return r, slices.DeleteFunc(slices.Clone(r.Rows), func(row audit.Row) bool { return !row.Copied })
}

func TestAReferenceThatMostCopyIsNoStarterCode(t *testing.T) {
	reference := corpus.Submission{Author: "s0", Path: "old.c", Files: []corpus.File{{Path: "old.c", Text: strings.ReplaceAll(arithmetic(7), "a", "renamed")}}}
	works := twelve(func(student int) []int { return []int{max(student, 7)} })
	_, copied := copiedIn(audit.Stage{Submissions: works, References: []corpus.Submission{reference}})
	if len(copied) != 8 {
		t.Fatalf("%d are reported", len(copied))
	}
	for _, row := range copied {
		if s := row.Similar[0]; s.File != "old.c" || s.Author != "" || s.Own != (row.Claimed == "s0") || s.Size.String() != "41 of 41 lines" {
			t.Errorf("%s has %+v", row.Claimed, row.Similar)
		}
	}
	// What several references have is the starter code of their year.
	if _, copied := copiedIn(audit.Stage{Submissions: works, References: slices.Repeat([]corpus.Submission{reference}, 3)}); len(copied) > 0 {
		t.Errorf("%d are reported for starter code", len(copied))
	}
}

func TestASuspectedHandoutIsNoCopyUntilTheTeacherSaysSo(t *testing.T) {
	works := twelve(func(student int) []int { return []int{student, 100 + max(student, 3)} })
	r, copied := copiedIn(audit.Stage{Submissions: works})
	if len(copied) > 0 || len(r.Handouts) != 1 || r.Handouts[0].Students != 4 || r.Handouts[0].Files[0].Text != arithmetic(103) {
		t.Fatalf("%d are reported, with the handouts %+v", len(copied), r.Handouts)
	}
	if r, copied = copiedIn(audit.Stage{Submissions: works, NotHandedOut: []string{r.Handouts[0].ID}}); len(copied) != 4 || len(r.Handouts) > 0 {
		t.Errorf("%d are reported, with the handouts %+v", len(copied), r.Handouts)
	}
}
