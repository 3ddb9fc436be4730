package copies

import (
	"slices"
	"strings"
	"testing"

	"whowrote/core/source"
)

const (
	sum = `int sum(int *values, int count) {
	int total = 0; // so far
	for (int i = 0; i < count; i++) { total += values[i] * 3; }
	printf("sum %d", total);
	return total;
}
`
	gcd = `long gcd(long a, long b) {
	while (b != 0) { long rest = a % b; a = b; b = rest; }
	if (a < 0) return -a;
	return a;
}
`
)

var disguise = strings.NewReplacer("values", "xs", "total", "acc", "rest", "r", "sum", "add", "// so far", "", "{ ", "\n{\n", "\t", "  ", " = ", "=").Replace

func cText(text string) *source.Text { return source.Read("a.c", text) }

func TestPassagesSurviveDisguiseAndReordering(t *testing.T) {
	query, other := cText(sum+gcd), source.Work{cText(disguise(gcd)), cText(disguise(sum))}
	overlap := NewMatcher(Edited, query).Match(other...)
	if len(overlap.Passages) != 2 || overlap.Query.SharedLines != 9 || overlap.Query.Lines != 9 || overlap.Source.SharedTokens != overlap.Source.Tokens {
		t.Fatalf("got %+v", overlap)
	}
	first := overlap.Passages[0]
	if got := query.Text[first.Query.Start:first.Query.End]; got != strings.TrimSpace(sum) || first.Source.File != 1 {
		t.Errorf("the first passage is %q, from file %d", got, first.Source.File)
	}
	overlap.Mark(source.Work{query}, other)
	if got := other[1].Spans(source.Shared); len(got) != 1 || got[0] != first.Source.Span {
		t.Errorf("marked %v, want %v", got, first.Source.Span)
	}
}

func TestDifferentProgramsShareNothing(t *testing.T) {
	for _, other := range []string{gcd, "", "x"} {
		if got := NewMatcher(Edited, cText(sum)).Match(cText(other)); len(got.Passages) > 0 || got.Passages == nil || got.Query.SharedLines != 0 {
			t.Errorf("%q: got %+v", other, got)
		}
	}
}

func TestStarterCodeIsInNoPassage(t *testing.T) {
	works := []Work{work(0, "", sum, gcd), work(1, "", disguise(sum), gcd)}
	source.Assign(works[0].Files[0].Units, source.Given)
	if got := find(works).Overlap(1, 0); len(got.Passages) != 1 || got.Query.Lines != 4 || got.Query.SharedLines != 4 {
		t.Errorf("got %+v", got)
	}
}

func TestPassageGoesOnAcrossWhatDiffers(t *testing.T) {
	query := cText(strings.Replace(sum, "\tprintf", "\tsleep(2 * 3);\n\tprintf", 1))
	got := NewMatcher(Edited, query).Match(cText(disguise(sum)))
	if len(got.Passages) != 1 || len(got.Passages[0].QueryDiffers) != 1 || got.Passages[0].SourceDiffers != nil || got.Query.SharedLines != 5 || got.Query.Lines != 6 {
		t.Fatalf("got %+v", got)
	}
	got.Mark(source.Work{query}, nil)
	if gap := got.Passages[0].QueryDiffers[0]; query.Text[gap.Start:gap.End] != "sleep(2 * 3);" || len(query.Spans(source.Shared)) != 2 {
		t.Errorf("%q differs, and %v is marked", query.Text[gap.Start:gap.End], query.Spans(source.Shared))
	}
}

func TestVerbatimMatcherNeedsTheSameTokens(t *testing.T) {
	m := NewMatcher(Verbatim, cText(gcd))
	if spaced, renamed := m.Match(cText(strings.ReplaceAll(gcd, " = ", "="))), m.Match(cText(strings.NewReplacer("a", "x", "b", "y").Replace(gcd))); spaced.Query.SharedLines != 4 || len(renamed.Passages) > 0 {
		t.Errorf("got %+v and %+v", spaced, renamed)
	}
}

// shapes lists those of the statements that do something, in no order.
func shapes(name, text string) (shapes []uint32) {
	for _, s := range new(parser).parse(source.Work{source.Read(name, text)}).statements {
		if !s.isBare {
			shapes = append(shapes, s.shape)
		}
	}
	slices.Sort(shapes)
	return shapes
}

func TestShapes(t *testing.T) {
	for _, c := range []struct {
		name, a, b string
		same       bool
	}{
		{"a.c", "i++;", "n = 1 + n;", true},
		{"a.c", "--a[i];", "b[k] -= 1;", true},
		{"a.c", "if (a < b && c == 0) x = (y * 2);", "if ((0 == r) && q > p)\n{\n u = 2 * v;\n}", true},
		{"a.c", "for (int i = 0; i < n; i++) f(i);", "k = 0; while (m > k) { g(k); ++k; }", true},
		{"a.c", "int a = 1, *b = 0, c[9];", "long a; char *b; a = 1;\nb = 0;", true},
		{"a.c", `puts("a" "b");`, "say(\n\"c\"\n);", true},
		{"a.cpp", "std::vector<int> v = f(a);", "auto w = g(b);", true},
		{"a.java", "int[] a = b.c();", "x = y\n.z();", true},
		{"a.java", "in = sub.is(a);", "x = y.z(b);", true},
		{"a.js", "let a = b + 1\nif (a === 2) f(a)", "x = 1 + y;\nif (2 == x) {\n g(x);\n}", true},
		{"a.go", "for i := 0; i < n; i++ {\n}", "k := 0\nfor m > k {\n k += 1\n}", true},
		{"a.py", "def f(a):\n  if a < 2: a += g(a, 1)", "def h(b):\n  if (2 > b):\n    b = b + k(\n b,\n 1,\n )", true},
		{"a.rb", "while i < n do i += 1 end", "while (m > k)\n k = k + 1 end", true},
		{"a.php", "<?php\n$a++;", "<?php\n$b = $b + 1;", true},
		{"a.c", "a = b + 1;", "a = a + 1;", false},
		{"a.c", "a = b + 1;", "a = b + 2;", false},
		{"a.c", "a = b[c];", "a = b(c);", false},
		{"a.c", "if (a < b);", "if (a <= b);", false},
	} {
		if a, b := shapes(c.name, c.a), shapes(c.name, c.b); slices.Equal(a, b) != c.same || len(a) == 0 {
			t.Errorf("%q has %v and %q has %v", c.a, a, c.b, b)
		}
	}
}

func TestJunkLeavesTheFingerprintsAsTheyAre(t *testing.T) {
	var z printer
	padded := strings.Replace(sum, "\tprintf", "\tint spare = total + 1;\n\tspare++;\n\tdebug(spare);\n\tprintf", 1)
	for _, view := range []int{wording, flow} {
		if a, b := z.set(view, cText(sum)), z.set(view, cText(padded)); !slices.Equal(a.Counts, b.Counts) || len(a.Counts) == 0 {
			t.Errorf("view %d has %d fingerprints, and %d with junk", view, len(a.Counts), len(b.Counts))
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("a.c", sum, disguise(sum))
	f.Add("a.py", "def f(a):\n  ++\n  = {a: 1}; x(y)", "if (\n]) += ;")
	f.Fuzz(func(t *testing.T, name, a, b string) {
		works := []Work{{Author: "a", Files: source.Work{source.Read(name, a)}}, {Author: "b", Files: source.Work{source.Read(name, b)}}}
		r := find(works)
		r.InCommon(0, 1)
		o := r.Overlap(0, 1)
		if back := r.Overlap(1, 0); back.Source != o.Query && !slices.Equal(r.works[0].keys, r.works[1].keys) {
			t.Errorf("got %+v, and from the other side %+v", o.Query, back.Source)
		}
		o.Mark(works[0].Files, works[1].Files)
		if size := o.Query; size.SharedLines < 0 || size.SharedLines > size.Lines || size.Lines > strings.Count(works[0].Files[0].Text, "\n")+1 {
			t.Errorf("got %+v", size)
		}
	})
}

func TestRepetitiveTextMatchesWhole(t *testing.T) {
	text := cText(strings.Repeat("a[0] = 1;\n", 5000))
	if got := NewMatcher(Edited, text).Match(text); len(got.Passages) != 1 || got.Query.SharedLines != 5000 {
		t.Errorf("got %d passages with %+v", len(got.Passages), got.Query)
	}
}
