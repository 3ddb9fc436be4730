package privacy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/corpus"
	"whowrote/core/source"
)

func work(author, assignment, path, text string) corpus.Submission {
	return corpus.Submission{Path: path, Author: author, Assignment: assignment, Files: []corpus.File{{Path: path, Text: text}}}
}

// classwork gives some people, of whom none is called anything, the same ordinary words.
func classwork() (works []corpus.Submission) {
	for i := range 6 {
		works = append(works, work(fmt.Sprint(i), "", "a.c", `long max = LONG_MAX, line, li, grade, m = 998244353; // the student will report the last name
			puts("Line"); puts("thank you for the donation amount");`))
	}
	return works
}

// roster has invented people, none of whom handed anything in.
func roster() *Roster {
	return NewRoster(nil, &corpus.Corpus{
		Submissions: classwork(),
		Names: map[string][]string{
			"58101": {"petrovanadia"}, "58102": {"liwu"}, "58103": {"garcialopezcaroline"}, "58104": {"longminh"},
			"Søren Kjær": nil, "Joerg Mueller": nil, "Max Long": nil, "Zyxwá Vu": nil, "Илья Шишкин": nil, "甲乙丙": nil,
			"Sean O'Brien-McAdoo": nil, "Student F": nil, "jqrst3@example.org": nil, "7": nil, "a17": nil,
		},
		IDs: map[string][]string{"Max Long": {"4410027", "qx7z"}},
	})
}

func TestNamesAreHiddenInEverySpelling(t *testing.T) {
	r := roster()
	for text, want := range map[string]string{
		"// Nadia Petrova":                            "// [name]",
		"// PETROVA, N.":                              "// [name], N.",
		`open("Nadia_Petrova_hw4.txt")`:               `open("[name]_hw4.txt")`,
		"nadiaSum, nadiapetrova, npetrova":            "[name]Sum, [name], [name]",
		"// thanks, Wu Li":                            "// thanks, [name]",
		"// Caroline Garcia Lopez":                    "// [name]",
		"// Kjaer, KJÆR; Soeren, Soren":               "// [name], [name]; [name], [name]",
		"// Jörg Mu\u0308ller":                        "// [name]",
		"// Shishkin; шишкин; Ilya":                   "// [name]; [name]; [name]",
		"// ask Long; max long":                       "// ask [name]; [name]",
		`puts("Name - Ulf Qoph"); // ask Ulf`:         `puts("Name - [name]"); // ask [name]`,
		"\n#define AUTHOR \"Ulf Qoph\"":               "\n#define AUTHOR \"[name]\"",
		"// Z\uFFFDxw\uFFFD; \uFFFDren Kj\uFFFDr":     "// [name]; [name]",
		"// \uFFFDNadia\uFFFD and M\uFFFDller\uFFFDs": "// \uFFFD[name] and [name]",
		"// 441-0027, 2023-0686, 004410027":           "// [id], [id], [id]",
		"seansFunc(); // TODO(will)":                  "[name]Func(); // TODO([name])",
		"class MaxLong":                               "class [name]",
		`puts("zyxwa\nzyxwa vu")`:                     `puts("[name]\[name]")`,
		"// 给乙丙和甲乙丙":                                  "// 给[name]和[name]",
		"obrien, mcadoo, sobrien":                     "[name], [name], [name]",
		"STUDENT_F, jqrst3, Jqrst":                    "[name], [name], [name]",
		"id = 58101 + s4410027 + 20231234":            "id = [id] + s[id] + [id]",
		`f("a.b+c@mail.example.org")`:                 `f("[e-mail]")`,
		`f("C:\\Users\\xq\\a", "/home/xq/a")`:         `f("C:\\Users\\[name]\\a", "/home/[name]/a")`,
		"\n// Author: Ulf Qoph\nf(\"Ulf Qoph\")":      "\n[comment hidden]\nf(\"[name]\")",
	} {
		if got := strings.TrimPrefix(r.Hide("a.cpp", "f();"+text), "f();"); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestOrdinaryCodeIsLeftAlone(t *testing.T) {
	r := roster()
	for _, text := range []string{
		"long long a = max(b, LONG_MAX); Long c; // too long for MAX",
		`string line; int li, wu, vu, a17 = 7; puts("Line");`,
		`int grade; puts("Student Grade Report, by Last Name");`,
		"struct student s; @Override x = a@b.T;",
		`a = 653772.32 + 10432 - 2023-1686; puts("2026-01-04, 100-250, 0123456789");`,
		"a = {48405123, 40338123, 31837123, 27940123};",
		"m = 1000000007 + 998244353 + 2147483647 + 100005 + 250000 + 3.14159265 + 0x80123456;",
	} {
		if got := r.Hide("a.cpp", text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestSignaturesAreHiddenInEveryLanguage(t *testing.T) {
	for name, text := range map[string]string{
		"a.java": "package x;\n/* Ulf Qoph */\nclass A {}", "a.py": "x = 1\n__author__ = 'qoph'", "b.py": "\"\"\"Ulf Qoph\"\"\"\nx = 1",
		"a.rb": "x = 1\n=begin\nAuthor: Qoph\n=end", "a.r": "x <- 1 # Author: Qoph", "a.sh": "ls\n# Author: Qoph", "a.sql": "SELECT 1;\n-- Author: Qoph",
		"a.m": "x = zeros(2);\n% Author: Qoph\nend", "a.hs": "x = 1\n{- Author: Qoph -}", "a.scm": "(f)\n;; Author: Qoph", "a.ml": "let x = 1\n(* Author: Qoph *)",
		"a.lua": "x = 1\n--[[ Author: Qoph ]]", "a.f90": "x = 1\n! Author: Qoph", "a.vhd": "entity e is\n-- Author: Qoph", "a.asm": "ret\n; Author: Qoph",
		"a.vb": "Dim x\n' Author: Qoph", "a.php": "<?php\n# Qoph\necho 1;", "a.html": "<p>\n<meta name=\"author\" content=\"Qoph\">\n<!-- Author: Qoph -->",
	} {
		if got := NewRoster().Hide(name, text); strings.Contains(strings.ToLower(got), "qoph") || strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("%s became %q", name, got)
		}
	}
}

func TestAWordOfTheCourseIsNoName(t *testing.T) {
	c := &corpus.Corpus{Names: map[string][]string{"0": {"Ulf Rook"}}}
	for i := range 8 {
		c.Submissions = append(c.Submissions, work(fmt.Sprint(i), "", "a.c", "int rook; // thanks, Ulf"))
	}
	if got := NewRoster(c).Hide("a.c", "int rook; int ulf, ulf_rook; // Rook"); got != "int rook; int [name], [name]; // [name]" {
		t.Errorf("got %q", got)
	}
}

func TestStripTakesOnlyWhatTheRosterGives(t *testing.T) {
	const text = "// Author: Nadia Petrova, 58101, for Ulf\nlong a17 = 20231234 + 741;"
	if got := roster().Strip("a.c", text); got != "// Author: , , for Ulf\nlong a17 = 20231234 + 741;" {
		t.Errorf("got %q", got)
	}
	serial := NewRoster(&corpus.Corpus{Names: map[string][]string{"741": nil, "a17": nil, "s1": nil}})
	if len(serial.forms.nodes) > 1 || serial.Strip("a.c", text) != text {
		t.Error("serial numbers and short ids count as names")
	}
}

func TestAClassBuildsItsPaths(t *testing.T) {
	project := work("58101", "lab-20240311", "x/petrovanadia_58101", "")
	project.Files = []corpus.File{{Path: "x/Nadia.H"}, {Path: "x/main.nadia"}}
	c := NewClass([]corpus.File{{Path: "2019/sort by Ulf Qoph.py"}, {Path: "Ina_Zed/sort.py"}, {Path: "Ada Quill/sort.py"}}, &corpus.Corpus{
		Names: map[string][]string{"58101": {"petrovanadia"}, "Max Long": nil},
		Submissions: []corpus.Submission{
			work("58101", "lab-20240304", "petrovanadia_58101_9_Nadia_Petrova_hw4.cpp", "a"), project,
			work("Max Long", "lab-20240304", "Max Long_4410027_assignsubmission_file_/a.c", "b"), work("Max Long", "lab-20240311", "b.c", "b"),
			work("58101", "Nadia 20231234", "c.c", "c"), work("58101", "Petrova 20231235", "d.c", "d"), work("58101", "Long division", "e.c", "long e"),
			work("Max Long", "Long division", "e.c", "long e"),
		},
	})
	nadia, long := c.Name("58101"), c.Name("Max Long")
	if names := []string{min(nadia, long), max(nadia, long)}; !slices.Equal(names, []string{"Student 1", "Student 2"}) {
		t.Errorf("pseudonyms: %q", names)
	}
	for actual, want := range map[place]string{
		{"58101", "petrovanadia_58101_9_Nadia_Petrova_hw4.cpp"}:     nadia + "/lab-20240304.cpp",
		{"Max Long", "Max Long_4410027_assignsubmission_file_/a.c"}: long + "/lab-20240304.c",
		{"58101", "x/petrovanadia_58101"}:                           nadia + "/lab-20240311",
		{"58101", "x/Nadia.H"}:                                      nadia + "/lab-20240311/file 1.h",
		{"58101", "x/main.nadia"}:                                   nadia + "/lab-20240311/file 2",
		{"58101", "c.c"}:                                            nadia + "/[name] [id].c",
		{"58101", "d.c"}:                                            nadia + "/[name] [id] (2).c",
		{"58101", "e.c"}:                                            nadia + "/Long division.c",
		{"58101", "never/seen/Nadia.c"}:                             nadia + "/file.c",
		{"", "2019/sort by Ulf Qoph.py"}:                            "2019/sort by [name].py",
		{"", "2019/[x]"}:                                            "Reference/file",
		{"", "Ina_Zed"}:                                             "[name]",
		{"", "Ada Quill/sort.py"}:                                   "[name] (2)/sort.py",
	} {
		if got := c.Path(actual.author, actual.path); got != want {
			t.Errorf("%v became %q, want %q", actual, got, want)
		}
	}
}

func TestSpansMoveWithTheText(t *testing.T) {
	text := source.Read("a.c", "/*a\nb*/ x = kjaer + y;")
	edits := roster().Redact(text)
	edited := edits.Apply(text.Text)
	for span, want := range map[source.Span]string{
		{Start: 0, End: 9}:   "[comment hidden]\n x",
		{Start: 10, End: 14}: "= [name]",
		{Start: 14, End: 21}: "[name] + y",
		{Start: 20, End: 22}: "y;",
	} {
		if moved := edits.Move(span); edited[moved.Start:moved.End] != want {
			t.Errorf("%v became %q, want %q", span, edited[moved.Start:moved.End], want)
		}
	}
}

func TestAnyFullNameIsHidden(t *testing.T) {
	part := rapid.StringMatching(`[A-ZÅŁ][a-zøüç]{2,8}`).Filter(func(s string) bool { return !slices.Contains(roles, strings.ToLower(s)) })
	rapid.Check(t, func(t *rapid.T) {
		given, family := part.Draw(t, "given"), part.Draw(t, "family")
		listed := rapid.SampledFrom([]string{given + " " + family, family + ", " + given, strings.ToLower(family + given)}).Draw(t, "listed")
		written := given + rapid.SampledFrom([]string{" ", "_", "", "."}).Draw(t, "gap") + family
		r := NewRoster(&corpus.Corpus{Names: map[string][]string{"1": {listed}}})
		if got := r.Hide("a.c", "1; // "+written); got != "1; // [name]" && got != "1; [comment hidden]" {
			t.Errorf("got %q", got)
		}
	})
}

func FuzzRedact(f *testing.F) {
	f.Add("Zyxwa\u0301 ь 0x", "// by Zyxwa\u0301 Vu <a@b.c@d.e> 1234567 \xff /home/")
	f.Fuzz(func(t *testing.T, name, code string) {
		text := source.Read("", code)
		edits := NewRoster(&corpus.Corpus{Submissions: []corpus.Submission{work(name, "", "", code)}}).Redact(text)
		if edited := edits.Apply(text.Text); strings.Count(edited, "\n") != strings.Count(text.Text, "\n") {
			t.Errorf("lines moved in %q", edited)
		}
	})
}

func TestAWordOfItsBearerAloneIsAName(t *testing.T) {
	const own = "tomsFunc(tom_sum, 5103); // by 5103 -will\nlong max; // it will do"
	c := &corpus.Corpus{
		Names:       map[string][]string{"5103": {"willtom"}, "5104": {"Max Long"}, "5105": {"ngbo"}},
		Submissions: append(classwork(), work("5103", "", "a.c", own), work("5104", "", "a.c", own), work("5105", "", "a.c", own)),
	}
	const want = "[name]Func([name]_sum, [id]); // by [id] -[name]\nlong max; // it will do\nint bo; // ask [name]"
	if got := NewRoster(c).Hide("a.c", own+"\nint bo; // ask Bo"); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAReferencesAuthorIsHidden(t *testing.T) {
	reference := corpus.File{Path: "last/Ulf Qoph_1999_assignsubmission_file/report.c", Text: "f(ulf); // Last Report of Qoph"}
	signed := corpus.File{Path: "web/sol.c", Text: "// Author: Zed Quarry\nint x;"}
	c := NewClass([]corpus.File{reference, signed}, &corpus.Corpus{Submissions: classwork()})
	if got := c.Hide("main.c", "int x; // from Zed Quarry") + c.Prose(", says Zed Quarry"); got != "int x; // from [name], says [name]" {
		t.Errorf("got %q", got)
	}
	if got := c.Hide(reference.Path, reference.Text); got != "f([name]); // Last Report of [name]" {
		t.Errorf("got %q", got)
	}
}

func TestANoteKeepsOnlyItsStudentsName(t *testing.T) {
	for _, names := range [][]string{{"Lina Qoph", "Bo Li", "Will Qoph"}, {"qophlina", "libo", "qophwill"}} {
		c := NewClass(nil, &corpus.Corpus{
			Submissions: classwork(),
			Names:       map[string][]string{"58101": names[:1], "58102": names[1:2], "58103": names[2:]},
		})
		c.Reveal("58101", nil)
		const want = "Lina Qoph (58101) copied from [name] ([id]). Lina will ask [name], and [name]."
		if got := c.Prose("Lina Qoph (58101) copied from Bo Li (58102). Lina will ask Li, and Will Qoph."); got != want {
			t.Errorf("%q: %q", names, got)
		}
	}
}
