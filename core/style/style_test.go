package style_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
	"whowrote/core/style"
	"whowrote/core/verdict"
	"whowrote/web/demo"
	"whowrote/web/models"
)

var builtIn = sync.OnceValue(func() *style.Model {
	m, err := style.Load(models.Style())
	if err != nil {
		panic(err)
	}
	return m
})

// class is the synthetic class, without the assignment that has planted work.
func class(t testing.TB) []style.Person {
	c, err := demo.Earlier()
	if err != nil {
		t.Fatal(err)
	}
	return style.People(c)
}

// Both are synthetic.
const (
	prose     = "The class meets on the second floor, where the light is good in the morning.\nEveryone brings a question, and nobody leaves before it has been heard."
	statement = "Read the marks of a class from standard input, one on each line, and print the lowest,\nthe highest and their mean. Stop at the first line that holds no number."
	python    = "import sys\n\ndef count_words(lines):\n    totals = {}\n    for line in lines:\n        totals[line] = totals.get(line, 0) + 1\n    return totals"
)

func TestLoad(t *testing.T) {
	packed := models.Style()
	if len(packed) > 2e6 {
		t.Errorf("the model has %d bytes", len(packed))
	}
	if _, err := style.Load(packed[:len(packed)/2]); !errors.Is(err, core.ErrDamaged) {
		t.Errorf("half a model: %v", err)
	}
	other, _ := models.Get(models.Default)
	if _, err := style.Load(other); !errors.Is(err, core.ErrForeign) {
		t.Errorf("a model of authors: %v", err)
	}
}

func TestPeopleAreMostLikeThemselves(t *testing.T) {
	people := class(t)
	for i, p := range people {
		own, other := builtIn().Compare(p.Files[0], p.Files[1:]...), builtIn().Compare(p.Files[0], people[(i+3)%len(people)].Files[1:]...)
		if *own.Score <= *other.Score || own.Standing.TwoPeople <= other.Standing.TwoPeople || own.Standing.OnePerson > own.Standing.TwoPeople {
			t.Errorf("%s: %.1f %+v with their own, %.1f %+v with another's", p.Name, *own.Score, own.Standing, *other.Score, other.Standing)
		}
		if !strings.Contains(own.Caution, "no verdict") {
			t.Errorf("the caution is %q", own.Caution)
		}
	}
}

func TestScoreIsTheSameHoweverAFileComes(t *testing.T) {
	files := class(t)[0].Files
	want := *builtIn().Compare(files[0], files[1]).Score
	for how, got := range map[string]style.Comparison{
		"swapped":          builtIn().Compare(files[1], files[0]),
		"pasted":           builtIn().Compare(style.File{Text: files[0].Text}, style.File{Text: files[1].Text}),
		"saved on Windows": builtIn().Compare(style.File{Name: files[0].Name, Text: "\uFEFF" + strings.ReplaceAll(files[0].Text, "\n", "\r\n") + "\r\n"}, files[1]),
		"beside a note":    builtIn().Compare(files[0], style.File{Name: "notes.txt", Text: prose}, files[1], style.File{Name: "tool.py", Text: python}),
	} {
		if math.Abs(*got.Score-want) > 1e-3 {
			t.Errorf("%s: %v, not %v", how, *got.Score, want)
		}
	}
}

func TestNoScore(t *testing.T) {
	code := class(t)[0].Files[0]
	for want, file := range map[string]style.File{
		"no code":           {Name: "a.c", Text: " \n"},
		"prose":             {Name: "a.c", Text: prose},
		"prose, not code":   {Name: "", Text: prose},
		"within a language": {Name: "", Text: python},
		"too much":          {Name: "a.c", Text: strings.Repeat("x;", corpus.MaxFileSize)},
	} {
		for _, c := range []style.Comparison{builtIn().Compare(file, code), builtIn().Compare(code, file)} {
			if c.Score != nil || c.Standing != nil || !strings.Contains(c.Message, want) {
				t.Errorf("%s: %+v", want, c)
			}
		}
		if shares := builtIn().Explain(file, code); len(shares) > 0 {
			t.Errorf("%s is explained", want)
		}
	}
}

func TestWhatIsSharedIsNoStyle(t *testing.T) {
	people := class(t)
	a, b := people[0].Files[0], people[4].Files[1]
	with := func(f style.File, more string) style.File {
		return style.File{Name: f.Name, Text: f.Text + "\n" + more}
	}
	want := *builtIn().Compare(a, b).Score
	for what, more := range map[string][2]string{
		"a task statement": {"/* " + statement + " */", "// " + strings.ReplaceAll(strings.ReplaceAll(statement, "\n", " "), ", ", ",\n// ")},
		"a passage":        {synthetic.Program(1, 1), synthetic.Program(1, 1)},
	} {
		c := builtIn().Compare(with(a, more[0]), with(b, more[1]))
		if len(c.Shared) == 0 || c.Shared[len(c.Shared)-1].Query.End <= len(a.Text) || math.Abs(*c.Score-want) > 0.3 {
			t.Errorf("%s: the score went from %.2f to %.2f, with %+v shared", what, want, *c.Score, c.Shared)
		}
	}
	if c := builtIn().Compare(a, a); len(c.Shared) == 0 || !strings.Contains(c.Caution, "Little is left") || math.Abs(*c.Score) > 1 {
		t.Errorf("a copy: %.2f, %+v, %q", *c.Score, c.Standing, c.Caution)
	}
}

func TestSharesAddUp(t *testing.T) {
	people := class(t)
	file, known := people[0].Files[0], people[1].Files[:2]
	shares, sum := builtIn().Explain(file, known...), 0.0
	for _, s := range shares[0] {
		sum += s.Share
	}
	if score := *builtIn().Compare(file, known...).Score; len(shares) != 3 || len(shares[2]) == 0 || math.Abs(sum-score) > 1e-4 {
		t.Errorf("the shares of %d files add up to %v, not %v", len(shares), sum, score)
	}

	l := lineUp(t, people)
	result := l.IdentifyFile(file.Name, file.Text)
	_, e, err := l.Examine(file.Name, file.Text, result.Candidates[2].Author)
	if lead := result.Best().Score - result.Candidates[2].Score; err != nil || math.Abs(e.Lead-lead) > 1e-4 {
		t.Errorf("the lead is %v, not %v: %v", e.Lead, lead, err)
	}
}

// lineUp knows people by their second and third files.
func lineUp(t testing.TB, people []style.Person) *style.LineUp {
	var known []style.Person
	for _, p := range people {
		known = append(known, style.Person{Name: p.Name, Files: p.Files[1:3]})
	}
	l, err := builtIn().LineUp(known)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestLineUp(t *testing.T) {
	people := class(t)
	all, few, matches := lineUp(t, people), lineUp(t, people[:style.LeastGroup-1]), 0
	for _, p := range people {
		for _, file := range []style.File{p.Files[0], p.Files[3], p.Files[4]} {
			r := all.IdentifyFile(file.Name, file.Text)
			if r.Best().Author != p.Name || (r.Verdict == verdict.Match) != (r.Best().Probability >= 0.95) {
				t.Errorf("%s: %+v", file.Name, r)
			}
			if r.Verdict == verdict.Match {
				matches++
			}
			if r := few.IdentifyFile(file.Name, file.Text); r.Verdict == verdict.Match {
				t.Errorf("%s in a small group: %+v", file.Name, r)
			}
		}
	}
	if matches == 0 {
		t.Error("nobody is matched")
	}
}

func TestSyntheticPeopleClaimOnlyTheirOwn(t *testing.T) {
	m, _ := style.Load(models.Style())
	m.SetSynthetic(demo.Files())
	wary, _ := m.LineUp(class(t))
	trusting, _ := builtIn().LineUp(class(t))
	planted := string(demo.Files()[demo.PlantedPath])
	if r := wary.IdentifyFile("", planted+"\nint edited;"); r.Verdict != verdict.Match || r.Best().Author != demo.Writer {
		t.Errorf("the planted file: %+v", r)
	}
	lookalike := strings.NewReplacer("(", "(_", "=", "=1*").Replace(planted)
	if r := wary.IdentifyFile("", lookalike); r.Verdict != verdict.Unknown || r.Best().Probability > 0.5 || trusting.IdentifyFile("", lookalike).Verdict != verdict.Match {
		t.Errorf("other code in the same style: %+v", r)
	}
}

func TestASignatureMovesNoScore(t *testing.T) {
	people := class(t)
	file, known := people[0].Files[0], people[1].Files[1]
	want := *builtIn().Compare(file, known).Score
	for _, signature := range []string{"// Author: Student A", "/* Ann wrote this */", "// Éva von Ott, 20231234"} {
		for _, line := range []string{"#include <stdlib.h>", "int day_count = 0;", "return EXIT_SUCCESS;\n}"} {
			for _, gap := range []string{" ", "\n"} {
				signed := style.File{Name: file.Name, Text: strings.Replace(file.Text, line, line+gap+signature, 1)}
				if got := *builtIn().Compare(signed, known).Score; got != want || signed == file {
					t.Errorf("%q after %q: %v, not %v", gap+signature, line, got, want)
				}
			}
		}
	}
}

func TestMoreIsAskedWhereAPersonsFilesAreAlike(t *testing.T) {
	people := class(t)
	file, asked := people[0].Files[1], people[0].Files[0]
	l, err := builtIn().LineUp([]style.Person{
		{Name: "once", Files: []style.File{file}},
		{Name: "twice", Files: []style.File{file, file}},
		{Name: "varied", Files: []style.File{people[1].Files[0], people[2].Files[1]}},
		{Name: "also varied", Files: []style.File{people[3].Files[2], people[4].Files[3]}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if scores, err := l.Scores(asked.Name, asked.Text); err != nil || scores["twice"] >= scores["once"] {
		t.Errorf("%v, %v", scores, err)
	}
}

func TestWhatAnyoneCanPasteIsNoMatch(t *testing.T) {
	people := class(t)
	l := lineUp(t, people)
	for i, p := range people {
		known, other := p.Files[1], people[(i+3)%len(people)].Files[0].Text
		text := source.Read(known.Name, known.Text)
		for what, pasted := range map[string]string{
			"a known file":           known.Text,
			"one above another's":    known.Text + "\n" + other[len(other)-200:],
			"a name above another's": "// Author: " + p.Name + "\n" + other,
			"the preamble":           text.Without(func(u source.Unit) bool { return u.Role == 0 }) + "\nint main() {}",
		} {
			if r := l.IdentifyFile(known.Name, pasted); r.Verdict == verdict.Match && r.Best().Author == p.Name {
				t.Errorf("%s passes for %s", what, p.Name)
			}
		}
	}
}

func TestLineUpRefuses(t *testing.T) {
	people := class(t)
	for text, want := range map[string]string{"": "no code", prose: "prose", python: "This is Python"} {
		if r := lineUp(t, people).IdentifyFile("", text); r.Verdict != verdict.Unknown || len(r.Candidates) > 0 || !strings.Contains(r.Reason, want) {
			t.Errorf("%s: %+v", want, r)
		}
	}
	silent := style.Person{Name: "Silent", Files: []style.File{{Name: "notes.txt", Text: prose}}}
	for want, group := range map[string][]style.Person{"two people or more": {people[0], silent}, "two people are called": {people[0], people[1], people[0]}} {
		if _, err := builtIn().LineUp(group); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
	if l, err := builtIn().LineUp([]style.Person{people[0], silent, people[1]}); err != nil || fmt.Sprint(l.LeftOut) != "[Silent]" || len(l.Authors()) != 2 {
		t.Errorf("with a person who has no code: %v", err)
	}
}

func TestOnlyWorkInATextsLanguageIsLinedUp(t *testing.T) {
	people, script := class(t)[:6], style.File{Name: "a.py", Text: python}
	asked := strings.ReplaceAll(python, "line", "row")
	for pythonists, want := range []string{"nobody here", "Only 1 of these 6 people has work in Python", "Only the 2 of 6 people with work in Python"} {
		l, err := builtIn().LineUp(people)
		if err != nil {
			t.Fatal(err)
		}
		if r := l.IdentifyFile("", asked); !strings.Contains(r.Reason, want) || len(r.Candidates) != pythonists/2*2 {
			t.Errorf("with %d: %+v", pythonists, r)
		}
		people[pythonists].Files = append(people[pythonists].Files, script)
	}
}

func BenchmarkCompare(b *testing.B) {
	files := class(b)[0].Files
	for b.Loop() {
		builtIn().Compare(files[0], files[1])
	}
}

func BenchmarkLineUp(b *testing.B) {
	var people []style.Person
	for author, texts := range synthetic.Texts(30, 2) {
		people = append(people, style.Person{Name: synthetic.Name(author), Files: []style.File{{Name: "a.c", Text: texts[0]}, {Name: "b.c", Text: texts[1]}}})
	}
	for b.Loop() {
		if _, err := builtIn().LineUp(people); err != nil {
			b.Fatal(err)
		}
	}
}
