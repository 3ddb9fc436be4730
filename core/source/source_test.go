package source

import (
	_ "embed"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

//go:embed testdata/languages.txtar
var archive []byte

var samples = txtar.Parse(archive).Files

func TestEachLanguagesCommentsStringsAndSignatures(t *testing.T) {
	for _, sample := range samples {
		text := Read(sample.Name, string(sample.Data))
		for _, u := range text.Units {
			has := func(word string) bool { return strings.Contains(text.Of(u), word) }
			signs := u.Role&Signature != 0
			if has("keep") && (u.Kind != Word || signs) || has("note") && (u.Kind != Comment || signs) ||
				has("text") && u.Kind != String && sample.Name != "a.asm" || has("Nadia") && !signs {
				t.Errorf("%s: %q is read as %+v", sample.Name, text.Of(u), u)
			}
		}
		if !text.IsCode() {
			t.Errorf("%s is not code", sample.Name)
		}
	}
}

func TestPastedTextIsReadAsItsFileIs(t *testing.T) {
	for _, sample := range samples {
		named, pasted := Read(sample.Name, string(sample.Data)), Read("", string(sample.Data))
		if pasted.Language.Family != named.Language.Family || pasted.Language == Plain {
			t.Errorf("%s is taken for %q", sample.Name, pasted.Language.Name)
		}
	}
}

func TestAFragmentsLanguageIsGuessedFromItsCode(t *testing.T) {
	for text, want := range map[string]string{
		"var same = function (s, t) {\n  if (s.length != t.length) {\n    return false;\n  }\n  for (let i = 0; i < s.length; i++) {\n    f(i);\n  }\n};": "JavaScript",
		"class Box {\n  public int[] fill(int n) {\n    int[] a = new int[n];\n    return a;\n  }\n}":                                                     "Java",
		"/*\n" + strings.Repeat("import these (or those):\n", 20) + "*/\nconst a = 1;\nconsole.log(a);":                                                   "JavaScript",
	} {
		if got := Read("", text).Language.Name; got != want {
			t.Errorf("%q is taken for %q", text, got)
		}
	}
}

func TestOnlyWhatNamesSomeoneIsASignature(t *testing.T) {
	for comment, want := range map[string]bool{
		"outside the grid:": false, "the student with the best mark": false, "@param name: what to print": false,
		"unauthorized access": false, "valid: yes": false, "sort by name": false, "set the file name: it is needed": false,
		"@author Nadia": true, "AUTEUR : Nadia": true, "Student ID: 4": true, "by: Nadia": true, "Created by Nadia on 1/2/26": true,
		"n.p@example.org": true, "Copyright 2026 Nadia": true, "姓名 Nadia": true, "Author\n// Nadia": true,
	} {
		text := Read("a.c", "int a;\n// "+comment+"\nint b;")
		if got := text.Without(func(u Unit) bool { return u.Role&Signature != 0 }) == "int a;\nint b;"; got != want {
			t.Errorf("%q signs: %t", comment, got)
		}
	}
}

func TestAHeaderMayFollowAFilesOpeningLine(t *testing.T) {
	for name, text := range map[string]string{
		"a.html": "<!DOCTYPE html>\n<!-- Nadia -->\n<p>a</p>", "a.rkt": "#lang racket\n; Nadia\n(f a)",
		"a.js": "'use strict';\n// Nadia\nf(a);", "a.vb": "Module M\n' Nadia\nDim a", "a.m": "function f(a)\n% Nadia\ndisp(a);\nend",
	} {
		if read := Read(name, text); strings.Contains(read.Without(func(u Unit) bool { return u.Role&Signature != 0 }), "Nadia") {
			t.Errorf("%s is not signed", name)
		}
	}
}

func TestProseAndCommentsAreNotCode(t *testing.T) {
	for _, text := range []string{
		"", "// Nadia\n/* and nothing else */", "Nadia Petrova", "这是一句普通的话。",
		"We meet on the second floor (where the light is good), if it is free:\nbring a question, and don't be late.",
		"# Stack\n\nA small stack for the second lab, with tests.\n\n## Use\n\n```python\nfrom stack import Stack\ns = Stack()\nprint(s.pop())\n```\n\n- It raises an error if it is empty.",
		"# tally\n\nCounts words.\n\n```js\nconst tally = require('tally');\nconsole.log(tally('a b'));\n```",
		"Write a function that returns the longest run in a list.\n\nExample 1:\nInput: nums = [1, 1, 2]\nOutput: 2\n\nConstraints:\n1 <= len(nums) <= 100",
	} {
		if Read("", text).IsCode() {
			t.Errorf("%q is code", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for i, sample := range samples {
		f.Add(uint8(i), string(sample.Data))
	}
	for i, l := range languages {
		for _, line := range hardLines[strings.TrimPrefix(l.Extension(), ".")] {
			f.Add(uint8(i), unmark(line))
		}
	}
	f.Fuzz(func(t *testing.T, n uint8, raw string) {
		for _, name := range []string{"", languages[int(n)%len(languages)].Extension()} {
			text := Read(name, raw)
			var joined strings.Builder
			for i, u := range text.Units {
				if gap := text.Gap(i); strings.Trim(gap, " \t\n\v\f") != "" || u.End <= u.Start || u.Key != KeyOf(text.Of(u)) ||
					u.StartsLine != (i == 0 || strings.Contains(gap, "\n")) {
					t.Fatalf("%+v after %q", u, gap)
				}
				joined.WriteString(text.Gap(i) + text.Of(u))
			}
			if strings.TrimRight(joined.String(), " \t\n\v\f") != strings.TrimRight(text.Text, " \t\n\v\f") {
				t.Fatal("the units do not cover the text")
			}
			solid := strings.NewReplacer(" ", "", "\t", "").Replace
			if len(text.Body()) > len(text.Text) || solid(Reindent(text.Text)) != solid(text.Text) {
				t.Fatal("a rewrite adds to the text")
			}
		}
	})
}

func TestANameOverridesTheGuess(t *testing.T) {
	for _, l := range Languages() {
		if got := Read("pasted"+l.Extension(), "print(1)").Language; got != l {
			t.Errorf("%s is read as %s", l.Name, got.Name)
		}
	}
}
