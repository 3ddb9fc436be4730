package course_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/style"
)

var update = flag.Bool("update", false, "rewrite the golden rows")

// A real term's rows are pinned, so that a change to any score shows in the diff.
// The term is the first lab of C-Pack-IPAs, for its first forty students.
func TestRealTermKeepsItsRows(t *testing.T) {
	corpora := os.Getenv("CORPORA")
	if corpora == "" {
		t.Skip("CORPORA is not set")
	}
	folder := filepath.Join(corpora, "class-c-short", "known")
	work := &corpus.Corpus{}
	for _, student := range must(os.ReadDir(folder))[:40] {
		for _, path := range must(filepath.Glob(filepath.Join(folder, student.Name(), "lab02-*.c"))) {
			work.Submissions = append(work.Submissions, submission(student.Name(), strings.TrimSuffix(filepath.Base(path), ".c"), string(must(os.ReadFile(path)))))
		}
	}
	c := courseOf(course.Addition{Exports: course.Exports(&corpus.Export{Corpus: *work})})
	c.Judge(audit.Options{Model: must(style.Load(must(os.ReadFile("../../web/models/style.model"))))}, "test")
	var got []string
	for _, row := range must(c.Term(course.View{})).Rows {
		got = append(got, fmt.Sprintf("%s\t%s\t%s\t%.1f\t%t", row.Claimed, row.Assignment, row.Status, row.Fit, row.Copied))
	}
	const golden = "testdata/real-term.tsv"
	if *update {
		check(os.WriteFile(golden, []byte(strings.Join(got, "\n")), 0o644))
	}
	want := strings.Split(string(must(os.ReadFile(golden))), "\n")
	if moved := slices.DeleteFunc(slices.Clone(got), func(row string) bool { return slices.Contains(want, row) }); len(moved) > 0 || len(got) != len(want) {
		t.Errorf("%d rows in place of %d, and these moved; if that is meant, run with -update:\n%s", len(got), len(want), strings.Join(moved, "\n"))
	}
}
