package source_test

import (
	"slices"
	"strings"
	"testing"

	"whowrote/core/source"
)

func TestFunctionsAreTheOutermostBlocksBelowAClass(t *testing.T) {
	for name, blocks := range map[string][]string{
		"a.c":    {"int n;\nint f(int a)\n{\n\tif (a) { a++; }\n}", "void g() { puts(\"}\"); }"},
		"a.java": {"class A {\n\tint f() { return 1; }", "\tint g() {\n\t\treturn 2;\n\t}", "}"},
		"a.py":   {"def f(a):\n    if a:\n        return [\n    1]", "class A:\n    def g(self):\n        pass", "    def h(self):\n        pass"},
	} {
		text := source.Read(name, strings.Join(blocks, "\n"))
		if !slices.EqualFunc(text.Functions(), blocks, func(units []source.Unit, want string) bool {
			span := source.Cover(units)
			return text.Text[span.Start:span.End] == strings.TrimSpace(want)
		}) {
			t.Errorf("%s: got %v, want %q", name, text.Functions(), blocks)
		}
	}
}
