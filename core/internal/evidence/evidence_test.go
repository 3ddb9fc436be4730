package evidence

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/feature"
	"whowrote/core/source"
)

// All of these lines are synthetic.
var (
	code     = []string{"int a = 1;", "\tb += a * 2;", "  if (a) { c(\"//\"); }", "return b;", "}", "long long gcd(long long a, long long b) { return b ? gcd(b, a % b) : a; }"}
	pastable = []string{"#include <vector>", "#define twice(x) 2 * x", "const int limit = 9;", "// a note", "/* two\n   lines */"}
)

func texts(lines ...[]string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(slices.Concat(lines...)), 1, 20), func(lines []string) string { return strings.Join(lines, "\n") })
}

func inside(text string, spans []source.Span) string {
	var b strings.Builder
	for _, s := range spans {
		b.WriteString(text[s.Start:s.End])
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

func TestSpreadKeepsTheTotalWhereItCameFrom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := texts(code, pastable).Draw(t, "text")
		if rapid.IntRange(0, 20).Draw(t, "size") == 20 { // so long that neighbours join
			text = strings.Repeat(text+"\n", 4*mostSpans/len(text)) + text
		}
		features := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) feature.Share {
			start := rapid.IntRange(0, len(text)).Draw(t, "start")
			return feature.Share{Span: source.Span{Start: start, End: rapid.IntRange(start, len(text)).Draw(t, "end")}, Value: rapid.Float64Range(-9, 9).Draw(t, "value")}
		}), 0, 9).Draw(t, "features")
		missing, end := 0.0, 0
		for _, f := range features {
			missing += f.Value
		}
		for _, s := range Spread(text, slices.Values(features), nil) {
			touches := slices.ContainsFunc(features, func(f feature.Share) bool { return f.Start <= s.End && s.Start <= f.End })
			if s.Start < end || s.End <= s.Start || s.End > len(text) || s.Template || !touches {
				t.Fatalf("%+v is out of place", s)
			}
			missing, end = missing-s.Share, s.End
		}
		if math.Abs(missing) > 1e-4 {
			t.Fatalf("%g of the score is in no span", missing)
		}
	})
}

func TestATemplateIsTheLinesThatAnAuthorRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := slices.Concat(code, pastable[:4])
		files, text := rapid.SliceOfN(texts(lines), 1, 12).Draw(t, "files"), texts(lines).Draw(t, "text")
		whole := []feature.Share{{Span: source.Span{End: len(text)}, Value: 1}}
		for _, s := range Spread(text, slices.Values(whole), FindTemplate(files)) {
			line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:s.End], '\n')+1:], "\n")
			holders := slices.DeleteFunc(slices.Clone(files), func(f string) bool { return !slices.Contains(strings.Split(f, "\n"), line) })
			if want := len(holders) >= max(2, len(files)/oneFileIn); s.Template != want {
				t.Fatalf("%q is in %d of %d files, and got %+v", line, len(holders), len(files), s)
			}
		}
	})
}

func TestTemplatesAreReadAsTheyWereWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		templates := rapid.SliceOf(rapid.Map(rapid.SliceOf(texts(code)), FindTemplate)).Draw(t, "templates")
		w := blob.NewWriter(blob.Model)
		WriteTemplates(w, templates)
		packed, _ := w.Pack()
		document, _ := blob.Decompress(packed)
		r, err := blob.OpenDocument(blob.Model, document)
		if err != nil {
			t.Fatal(err)
		}
		if got := ReadTemplates(r, len(templates)); r.Close() != nil || !slices.EqualFunc(got, templates, slices.Equal) {
			t.Fatalf("got %v", got)
		}
	})
}

func ownCode(text string, template Template, commonplace *Lines) (string, int) {
	read := source.Read("a.cpp", text)
	own, units := OwnCode(read, Typed(nil, read), template, commonplace)
	return inside(text, own), units
}

func TestWhatAnyoneCanPasteAddsNoOwnCode(t *testing.T) {
	helpers := strings.Repeat(code[5]+"\n", 3)
	template := FindTemplate([]string{helpers, helpers})
	rapid.Check(t, func(t *rapid.T) {
		text := texts(code[:5]).Draw(t, "text")
		want, wantUnits := ownCode(text, template, &Lines{})
		if want != strings.Join(strings.Fields(text), " ") || wantUnits != len(source.Read("a.cpp", text).Units) {
			t.Fatalf("of plain code, %q is own, with %d units", want, wantUnits)
		}
		pasted := texts(pastable).Draw(t, "above") + "\n" + helpers + text + "\n" + texts(pastable).Draw(t, "below")
		if got, units := ownCode(pasted, template, &Lines{}); got != want || units != wantUnits {
			t.Fatalf("got %q with %d units, want %q with %d", got, units, want, wantUnits)
		}
	})
}

func TestALineOfManyAuthorsIsOwnCodeButDoesNotCount(t *testing.T) {
	template := FindTemplate([]string{code[3], code[3]})
	for authors, want := range map[int]int{2: 3, 3: 0} {
		if own, units := ownCode(code[3], nil, Commonplace(slices.Repeat([]Template{template}, authors))); own != code[3] || units != want {
			t.Errorf("with %d authors: got %q, with %d units", authors, own, units)
		}
	}
}
