package source_test

import (
	"fmt"
	"strings"
	"testing"

	"whowrote/core/source"
)

func TestHistoryMarksEditedCodeButNoIdiom(t *testing.T) {
	const idiom = "for (int i = 0; i < n; i++) { scanf(\"%d\", &values[i]); }\n"
	var old strings.Builder
	for i := range 20 {
		fmt.Fprintf(&old, "total%d = step(total, %d);\n", i, i)
	}
	var history source.History
	history.Add(source.Work{source.Read("old.c", idiom+"x();\n"+old.String())}, 0)

	edited := strings.NewReplacer("total7 ", "other ", "total14 ", "more ", ", ", ",").Replace(old.String())
	text := source.Read("new.c", edited+"int fresh = read(input) + read(input) * 2;\n"+idiom)
	history.Add(source.Work{text}, 1)
	got := text.Without(func(u source.Unit) bool { return u.Role&source.Carried != 0 })
	if want := "other\nmore\nint fresh = read(input) + read(input) * 2;\n" + strings.TrimSpace(idiom); got != want {
		t.Errorf("new code: %q, want %q", got, want)
	}
}
