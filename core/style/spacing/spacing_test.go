package spacing

import (
	"testing"

	"whowrote/core/source"
)

func TestBefore(t *testing.T) {
	text := source.Read("a.c", "a \n\t\n\n\t b\nc\n  d")
	for i, want := range []struct {
		Break
		blanks int
		indent Indent
	}{{}, {Break{" ", "\t\n\n", "\t "}, 2, Mixed}, {}, {Break{Indentation: "  "}, 0, Spaces}} {
		if got := Before(text, i); got != want.Break || got.BlankLines() != want.blanks || got.Indent() != want.indent {
			t.Errorf("before unit %d: %q", i, got)
		}
	}
}
