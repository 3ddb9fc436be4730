package habit_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/source"
	"whowrote/core/style/habit"
)

// sightings lists "option @ code" for each place where one habit shows.
func sightings(text *source.Text, id string) (seen []string) {
	habit.Observe(text, func(h habit.Habit, option int, at source.Span) {
		if h.ID() == id {
			seen = append(seen, h.Option(option, text.Text[at.Start:at.End])+" @ "+text.Text[at.Start:at.End])
		}
	})
	return seen
}

func TestHabitsShowWhereTheyShould(t *testing.T) {
	for _, c := range []struct{ id, file, code, want string }{
		{"increment", "a.c", "i++; if (a) ++j; k += 1; n = n + 1; m = n + 1;", "written `x++` @ i++|written `++x` @ ++j|written `x += 1` @ k += 1|written `x = x + 1` @ n = n + 1"},
		{"increment", "a.cpp", "#include <bits/stdc++.h>\nputs(\"i++\"); // i++", ""},
		{"increment", "a.php", "<p>C++</p><?php $list++; ?> x++", "written `x++` @ $list++"},
		{"opening-brace", "a.java", "if (a) // why\n{\n}", "on a new line @ ) // why\n{"},
		{"assignment-space", "a.jsx", "f(<T,>(a) => a)\nconst a=<p className=\"x\">b=c<br/></p>\nd = 1", "with no spaces around `=` @ =|with spaces around `=` @ ="},
		{"variable-words", "a.cpp", "auto bestPair = make_pair(a.max_size, 1);\nv.push_back(bestPair);\nbestPair = 0;", "written `likeThis` @ bestPair"},
		{"variable-words", "a.py", "def f(a, row_count):\n    plot(line_width=2)\n    MAX_ROWS = 3\n    b: RowList = 0", "written `like_this` @ row_count"},
		{"variable-words", "a.go", "var cfg ServerConfig = load()\nvar b ServerConfig", ""},
		{"function-words", "a.java", "class A { String toString() { } int Sum_Up(int a) { } }", "written `Like_This` @ Sum_Up"},
		{"result-name", "a.js", "let ret = 1;\nret = 2;\nx.result = 3;\nlet results = 4", "a variable called `ret` @ ret"},
		{"current-name", "a.go", "now := time.Now()", ""},
		{"empty-test", "a.py", "while not done:\n    f()", ""},
		{"infinity", "a.py", "inf = open(name)\n@lru_cache(maxsize=None)\ndef f(): pass", ""},
		{"arithmetic-space", "a.lisp", "(define row-count (+ a b))", ""},
		{"cpp-output", "a.c", `printf("a");`, ""}, // C leaves no choice
	} {
		if got := strings.Join(sightings(source.Read(c.file, c.code), c.id), "|"); got != c.want {
			t.Errorf("%s in %q:\n got %q\nwant %q", c.id, c.code, got, c.want)
		}
	}
}

func TestSentencesQuoteTheCode(t *testing.T) {
	for _, c := range []struct{ here, known, want string }{
		{`puts("a");`, `printf("a");`, "Fixed text: printed with `puts` here (4 of 4 places checked), but printed with `printf` in the known code (4 of 4 places checked)."},
		{`puts("a");`, `putchar('a');`, "Fixed text: printed with `putchar` or `puts`, both here (4 of 4 places checked) and in the known code (4 of 4 places checked)."},
	} {
		findings := habit.Contrast(texts(strings.Repeat(c.here+"\n", 4)), texts(strings.Repeat(c.known+"\n", 4)), habit.Setting{Usual: &habit.Census{}})
		if !slices.ContainsFunc(findings, func(f habit.Finding) bool { return f.Text == c.want }) {
			t.Errorf("%s against %s: %+v", c.here, c.known, findings)
		}
	}
	if card := habit.Card(source.Read("a.js", "while ( /* Ann */ true) f()")); !slices.ContainsFunc(card, func(trait habit.Trait) bool { return trait.Option == "written `while ( true)`" }) {
		t.Errorf("a comment is quoted, or the loop is not: %+v", card)
	}
}

func TestAFewSightingsAreNoEvidenceInAClass(t *testing.T) {
	contrasted := func(id string, here, known []*source.Text) bool {
		return slices.ContainsFunc(habit.Contrast(here, known, habit.Setting{Usual: &habit.Census{}}), func(f habit.Finding) bool { return f.Habit == id })
	}
	for n := 1; n <= 4; n++ {
		few, many := texts(strings.Repeat("i++;\n", n)), texts(strings.Repeat("++i;\n", 9))
		files := slices.Repeat(texts("int main() {}"), n)
		if contrasted("increment", few, many) != (n == 4) || contrasted("increment", many, few) != (n == 4) || contrasted("main-signature", texts("int main(void) {}"), files) != (n == 4) {
			t.Errorf("with %d sightings", n)
		}
	}
}

func TestAShortPairShowsWhatDiffersWithoutException(t *testing.T) {
	for known, want := range map[string]bool{"++i; ++j;": true, "++i;": false, "++i; ++j; k++;": false, "i++; j++;": false} {
		if got := habit.Contrast(texts("i++; j++;"), texts(known), habit.Setting{}); (len(got) > 0) != want {
			t.Errorf("against %s: %+v", known, got)
		}
	}
}

func TestOneNameIsNoHabit(t *testing.T) {
	if card := habit.Card(source.Read("a.ts", "function Picker() {}")); slices.ContainsFunc(card, func(trait habit.Trait) bool { return trait.Topic == habit.Naming }) {
		t.Errorf("%+v", card)
	}
}

func TestHabitsAreCountedAsAReaderWould(t *testing.T) {
	for _, c := range []struct {
		id, file, code string
		want           int
	}{
		{"opening-brace", "a.cpp", "namespace n\n{\nclass A {\nint f() const\n{\nint a{0};\n}\n};\n}", 3},
		{"variable-keyword", "a.js", "export const a = 1; const [b] = c; for (var i of d) {}", 3},
		{"semicolons", "a.js", "f()\ng(a,\nb)\nn++\nh();", 4},
		{"variable-length", "a.rs", "fn f<'a>(src: &'a str) { for tok in src.map(|w| a | b) {} }", 3},
		{"variable-length", "a.js", "f(a => a, (b) => c)", 2},
		{"variable-length", "a.py", "for row in rows: f(x for x in row if y in z)", 2},
	} {
		if got := sightings(source.Read(c.file, c.code), c.id); len(got) != c.want {
			t.Errorf("%s in %q: %q", c.id, c.code, got)
		}
	}
}

// Two synthetic programs.
const (
	terse = `int main(void)
{
	int row_sum=0,row_count=0;
	for(int i=0;i<9;++i)
		row_sum+=i;
	for(int i=0;i<9;++i)
		++row_count;
	if(row_sum) goto done;
	done: return 0;
}`
	roomy = `int main(void) {
    int rowSum = 0; // The sum.
    int rowCount = 0; // The count.
    for (int i = 0; i < 9; i++) {
        rowSum += i;
    }
    for (int i = 0; i < 9; i++) {
        rowCount++;
    }
    return 0;
}`
)

func texts(codes ...string) (read []*source.Text) {
	for _, code := range codes {
		read = append(read, source.Read("a.c", code))
	}
	return read
}

func TestOnlyTheWritersOwnCodeShowsHabits(t *testing.T) {
	for _, role := range []source.Role{source.Signature, source.Given, source.Carried, source.Shared} {
		text := source.Read("a.c", roomy)
		source.Assign(text.Units, role)
		habit.Observe(text, func(h habit.Habit, _ int, _ source.Span) { t.Errorf("%s shows in units of role %d", h.ID(), role) })
	}
	text := source.Read("a.c", "int given_name;\ngiven_name = 1; int ownName;")
	source.Assign(text.Units[:3], source.Given)
	if got := sightings(text, "variable-words"); !slices.Equal(got, []string{"written `likeThis` @ ownName"}) {
		t.Errorf("a name from the starter code is not the writer's: %q", got)
	}
}

func TestContrastLeadsWithWhatAFormatterCannotExplain(t *testing.T) {
	findings := habit.Contrast(texts(terse, terse), texts(roomy, roomy), habit.Setting{Known: "the earlier work"})
	want := "Adding one: written `++x` here (6 of 6 places checked), but written `x++` in the earlier work (6 of 6 places checked)."
	if first := findings[0]; first.Text != want || first.Here.Places[0].Line != 4 || first.Known.Places[0].Code != "for (int i = 0; i < 9; i++) {" {
		t.Errorf("got %+v, want %s", first, want)
	}
	var order string
	for _, f := range findings {
		order += map[[2]bool]string{{false, false}: "a", {false, true}: "b", {true, false}: "c", {true, true}: "d"}[[2]bool{f.Agrees, f.Formatter}]
	}
	if !slices.IsSorted([]byte(order)) || !strings.Contains(order, "b") {
		t.Errorf("the kinds of finding come in the order %s", order)
	}
}

func TestWhatAClassSharesIsNoAgreement(t *testing.T) {
	agreement := func(usual string) string {
		var class habit.Census
		for _, text := range texts(terse, usual, usual, usual, usual, usual) {
			var tally habit.Tally
			tally.Observe(text)
			class.Add(&tally)
		}
		for _, f := range habit.Contrast(texts(terse, terse), texts(terse, terse), habit.Setting{Usual: &class, Among: "students"}) {
			if f.Habit == "increment" {
				return f.Text
			}
		}
		return ""
	}
	if got := agreement(roomy); !strings.HasSuffix(got, "That is the habit of 1 of 6 students.") {
		t.Errorf("got %q", got)
	}
	if got := agreement(terse); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestCardLeadsWithRareHabits(t *testing.T) {
	card := habit.Card(source.Read("a.c", terse))
	if first := card[0].Rarity; first == nil || 5*first.People > first.Of {
		t.Errorf("the first trait is not rare: %+v", card[0])
	}
	card = habit.Card(source.Read("a.lua", terse))
	if len(card) == 0 || slices.ContainsFunc(card, func(trait habit.Trait) bool { return trait.Rarity != nil }) {
		t.Errorf("a language that nobody was counted in has habits, but no rarity: %+v", card)
	}
}

func TestAnyTextHasItsPlacesWithinIt(t *testing.T) {
	pieces := append(strings.Fields(`( ) { } [ ] ; , . : = ++ int main def class for if else return 0 a_b aB _ é "s" ' """ // /* */ # # define $ <a </ /> <? ?> .`), " ", "\n", "\n\n", "\t", "int main(){")
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"", "a.c", "a.py", "a.ts", "a.php", "a.go"}).Draw(t, "name")
		checkPlaces(t, source.Read(name, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "pieces"), "")))
	})
}

func FuzzObserve(f *testing.F) {
	f.Add("a.cpp", terse)
	f.Add("a.py", "def f(a_b):\n  '''Doc.'''\n  return 'a:' # x")
	f.Fuzz(func(t *testing.T, name, code string) { checkPlaces(t, source.Read(name, code)) })
}

func checkPlaces(t rapid.TB, text *source.Text) {
	habit.Observe(text, func(h habit.Habit, option int, at source.Span) {
		if at.Start < 0 || at.Start >= at.End || at.End > len(text.Text) || option >= h.Options() {
			t.Fatalf("%s, option %d, at %v of %d bytes", h.ID(), option, at, len(text.Text))
		}
	})
	habit.Card(text)
}

func BenchmarkObserve(b *testing.B) {
	text := source.Read("a.cpp", strings.Repeat(terse+"\n"+roomy+"\n", 10))
	b.SetBytes(int64(len(text.Text)))
	for b.Loop() {
		new(habit.Tally).Observe(text)
	}
}
