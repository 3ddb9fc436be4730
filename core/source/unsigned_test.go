package source

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestUnsignLeavesTheTextAsItWasBefore(t *testing.T) {
	for signed, want := range map[string]string{
		"// Nadia\n\nint a;":                       "int a;",
		"\n\n  int a;":                             "  int a;",
		"/* Nadia */ int a;":                       "int a;",
		"#include <a>\n\n// Nadia\nint a;":         "#include <a>\n\nint a;",
		"#include <a>\n// Nadia\n\nint a;":         "#include <a>\n\nint a;",
		"int a;\n\n// Author: Nadia\n\n\tint b;":   "int a;\n\n\tint b;",
		"int a;\n\n// Author: Nadia\n\tint b;":     "int a;\n\n\tint b;",
		"int a; // Author: Nadia\nint b; // count": "int a;\nint b; // count",
		"int a;\n  /* Author: Nadia */ int b;":     "int a;\n  int b;",
		"int a;\n\n// Author: Nadia":               "int a;",
		"#include <a> // Nadia\n\n// Sums\nint a;": "#include <a>\n\nint a;",
		"int a;\n// Nadia wrote this":              "int a;",
		"// Nadia":                                 "",
	} {
		text := Read("a.c", signed)
		if text.Unsign(); text.Text != want {
			t.Errorf("%q: got %q, want %q", signed, text.Text, want)
		}
	}
}

func TestUnsignKeepsEveryOtherUnitAndKnowsWhereItStood(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", ";", " ", "\t", "\n", "\n\n", "#include <b>\n", "// note\n", "/* Author: Nadia */", "// by: Nadia\n"})
	rapid.Check(t, func(t *rapid.T) {
		signed := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		before, after := Read("a.c", signed), Read("a.c", signed)
		cuts, kept := after.Unsign(), slices.DeleteFunc(before.Units, func(u Unit) bool { return u.Role&Signature != 0 })
		if strings.Contains(after.Text, "Nadia") || !slices.EqualFunc(after.Units, kept, func(a, b Unit) bool {
			return after.Of(a) == before.Of(b) && cuts.Restore(a.Span()) == b.Span()
		}) {
			t.Fatalf("%q became %q, with cuts %v", signed, after.Text, cuts)
		}
	})
}
