package trait

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/source"
)

func counts(t *source.Text, view View) map[uint32]int32 {
	var set Set
	set.Add(t)
	counts := map[uint32]int32{}
	for _, trait := range set.Traits {
		if trait.Family.View() == view && trait.Family != Habits { // package habit counts a wrapped comment twice
			counts[trait.Key] = trait.Count
		}
	}
	return counts
}

// Synthetic programs, each as it was typed and as a formatter leaves it.
var formatted = map[string][2]string{
	"a.cpp": {
		"#include<vector>\n#include<cstdio>\nint main(){\n\tvector<vector<int> > rows;//One row for each line of the input.\n\tfor(int i=0;i<9;i++)\n\t{\n\t\tif(i%2)printf(\"a long message, cut in two\\n\");\n\t}\n}",
		"#include <cstdio>\n#include <vector>\nint main() {\n  vector<vector<int>> rows; // One row for each\n                            // line of the input.\n  for (int i = 0; i < 9; i++) {\n    if (i % 2)\n      printf(\"a long message, \"\n             \"cut in two\\n\");\n  }\n}",
	},
	"a.py": {
		"def total(rows,scale = 1E3):\n  names=['first one','second']\n  if(len(rows)>2): return scale\n  return rows[0]+\\\n    rows[1]",
		"def total(rows, scale=1e3):\n    names = [\n        \"first one\",\n        \"second\",\n    ]\n    if len(rows) > 2:\n        return scale\n    return (\n        rows[0] + rows[1]\n    )",
	},
	"a.js": {
		"const twice = x => x*2\nfunction show(list) { console.log('all of', list.map(twice)) }",
		"const twice = (x) => x * 2;\nfunction show(list) {\n  console.log(\n    \"all of\",\n    list.map(twice),\n  );\n}",
	},
}

func TestAFormatterChangesOnlyLayout(t *testing.T) {
	for name, texts := range formatted {
		typed, tidy := source.Read(name, texts[0]), source.Read(name, texts[1])
		if before, after := counts(typed, Substance), counts(tidy, Substance); len(before) < 50 || !maps.Equal(before, after) {
			t.Errorf("%s: %d traits of substance became %d others", name, len(before), len(after))
		}
		if maps.Equal(counts(typed, Layout), counts(tidy, Layout)) {
			t.Errorf("%s: the layout stayed", name)
		}
	}
}

func TestRenamingChangesSubstance(t *testing.T) {
	text := formatted["a.py"][0]
	if maps.Equal(counts(source.Read("a.py", text), Substance), counts(source.Read("a.py", strings.ReplaceAll(text, "rows", "allRows")), Substance)) {
		t.Error("the substance stayed")
	}
}

func TestHowProseIsWrittenIsSubstance(t *testing.T) {
	substance := func(line string) map[uint32]int32 { return counts(source.Read("a.js", "let a = 1;\n"+line), Substance) }
	for what, lines := range map[string][2]string{
		"a space before a comma": {"// first, second", "// first , second"},
		"the length of a rule":   {`print("-----")`, `print("------")`},
		"a picture":              {"// Done ✅", "// Done 🎉"},
		"the form of a verb":     {"// Sorts them", "// Sorting them"},
	} {
		if maps.Equal(substance(lines[0]), substance(lines[1])) {
			t.Errorf("%s makes no difference", what)
		}
	}
	if !maps.Equal(substance("// as Ann Müller said"), substance("// as Eve Möller said")) {
		t.Error("names in a comment are told apart")
	}
}

func TestChoiceFamilies(t *testing.T) {
	for f := range Families {
		if f.IsChoice() != slices.Contains(ChoiceFamilies[:], f) {
			t.Errorf("the list is wrong about family %d", f)
		}
	}
}

func TestOnlyOwnUnitsYieldTraits(t *testing.T) {
	for _, role := range []source.Role{source.Signature, source.Given, source.Carried, source.Shared} {
		text := source.Read("a.cpp", formatted["a.cpp"][0])
		source.Assign(text.Units, role)
		var set Set
		if set.Add(text); len(set.Traits) > 0 || set.Size > 0 {
			t.Errorf("role %d: %d traits of %d units", role, len(set.Traits), set.Size)
		}
	}
}

func TestANameInASignatureIsNoTrait(t *testing.T) {
	signed := func(name string) *source.Text {
		return source.Read("a.py", "# Author: "+name+"\n"+formatted["a.py"][0])
	}
	for view := range Views {
		if !maps.Equal(counts(signed("ann"), view), counts(signed("Bo von Other, 2031"), view)) {
			t.Errorf("view %d tells the names apart", view)
		}
	}
}

// checkPlaces holds for any text: each occurrence has a place inside it.
func checkPlaces(t rapid.TB, name, code string) {
	set, text := Set{}, source.Read(name, code)
	set.Add(text)
	found := make([]int32, len(set.Traits))
	set.Locate(text, func(trait int, at source.Span) {
		if found[trait]++; at.Start < 0 || at.Start > at.End || at.End > len(text.Text) {
			t.Fatalf("%+v is outside %q", at, text.Text)
		}
	})
	for i, trait := range set.Traits {
		if found[i] != trait.Count {
			t.Fatalf("%+v has %d places in %q", trait, found[i], text.Text)
		}
	}
}

func TestPlaces(t *testing.T) {
	pieces := strings.Split("( ) [ ] { } , ; : \\ => > = if return x 1 ¡ \xff % \" ' # // /* */ import \n \t", " ")
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"a.c", "a.py", "a.js", ""}).Draw(t, "name")
		checkPlaces(t, name, strings.Join(rapid.SliceOf(rapid.SampledFrom(append(pieces, " "))).Draw(t, "pieces"), ""))
	})
}

func FuzzPlaces(f *testing.F) {
	for name, texts := range formatted {
		f.Add(name, texts[0])
	}
	f.Fuzz(func(t *testing.T, name, code string) { checkPlaces(t, name, code) })
}
