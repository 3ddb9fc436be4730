package source

import (
	"strings"
	"testing"
)

// hardLines holds legal lines by extension, with each string or comment between « and ».
var hardLines = map[string][]string{
	"cpp":   {`a = R«"x(text )" /* text)x"»;`, "a = u8R«\"(text\n\\)\"»;", `a = 1'000'000 + «'"'»;`, `a = «'/*'»;`, `a = BAR«"text("»;`},
	"java":  {"a = «\"\"\"\ntext \\\"\"\" /*\n\"\"\"»;", `a = «'\''» + «'"'»;`},
	"cs":    {`a = @«"text ""text"" \"»;`, `a = @$«"text\"»;`, `a = @«"""text"»;`, `a = «""""text """ text""""»;`, `a = $«"{{{b["text"]} /*"»;`},
	"js":    {"a = s => «/`/».test(s);", "a = «`text ${b ? `text` : '`'} text`»;", "a = «`${b.replace(/'/g, {c: 1})}`»;", "«/[/*]/».test(a);", "a = b / c / d;"},
	"py":    {`a = f«"{b["text"]} {{ {c:#x}"»`, `a = r«"text\"text"»`, `a = f«"{b:'>9}"»`},
	"go":    {"a := «`text\\`» + «'`'»"},
	"rs":    {`let a = r«"text\"»;`, `let a = br«##"text "# text"##»;`, `fn a<'b>(c: &'b u8) { b«'"'»; r#type }`, `«/* note /* note */ " */»`},
	"kt":    {`val a = «"text ${b("/*")}"»`, `val a = «"""text\"""»`},
	"swift": {`let a = «#"text " \"#»`, `let a = «"text \(b("/*"))"»`},
	"dart":  {`var a = r«'text\'» + «'${b['text']}'»;`},
	"php":   {"$a = «<<<'text'\n it's\n text» . $b;", `$a = «"{$b["it's"]}"»;`},
	"css":   {`a { b: url«(text/*.png)»; }`},
	"rb":    {`a = «%q(it's (text))» + «%w[" text]»`, `a = «?"» + «$'»`, `a.split «/'/»`, `a = «"#{b("'")}"»`, "a = «<<~text\n it's\n text»", `a = b % c / d`, "a << B"},
	"pm":    {`$a =~ «s/'/"/»;`, `$a = «q{it's {text}}» . «$"»;`, `$a =~ «tr{'}{x}»;`, `$s{a} = $y / $#b;`, "«=item it's\n\n=cut»"},
	"r":     {`a <- r«"(text\)"»`, "«`it's`» <- 1"},
	"sh":    {"cat «<< text\nit's\ntext»", "cat«<<-\\E1\n\"\n\tE1»", `a=$«'it\'s'»`, `a=«"$(b "it's")"»`, `a=$((b << c))`, `a;«# it's»`},
	"sql":   {`SELECT «'O\'Neil'», «'text\'», «'it''s'»;`, "SELECT «`it's`»;"},
	"hs":    {`a' = b' «'"'» «{- {- note -} " -}»`},
	"clj":   {`(a «\"» «"text"»)`},
	"ml":    {`let a = «{b|text |} "|b}»`},
	"fs":    {`let a = @«"text\"» (*) b`},
	"lua":   {`a = «[===[text ]] "]===]» «--[=[ ]] ]=]»`},
	"ex":    {`a = «~r/"/» <> «?"» <> «"#{b("text")}"»`},
}

var unmark = strings.NewReplacer("«", "", "»", "").Replace

// marked writes a text with its strings and comments between « and ».
func marked(t *Text) string {
	var b strings.Builder
	for i, u := range t.Units {
		b.WriteString(t.Gap(i))
		if u.Kind >= String {
			b.WriteString("«" + t.Of(u) + "»")
		} else {
			b.WriteString(t.Of(u))
		}
	}
	return b.String()
}

func TestHardLiteralsEndWhereTheyShould(t *testing.T) {
	for extension, lines := range hardLines {
		for _, line := range lines {
			want := line + "\nkeep\n" + line + "\nkeep"
			if got := marked(Read("a."+extension, unmark(want))); got != want {
				t.Errorf("%s:\n%s\nwant\n%s", extension, got, want)
			}
		}
	}
}

func TestAMisreadLineSpoilsNoOther(t *testing.T) {
	for _, l := range languages {
		for _, d := range l.syntax {
			if l == html {
				continue // its values end at any quote, and its text has no strings to swap with
			}
			for _, later := range []string{"", `f(" ", ' ')`, `f("text", 'text')`} {
				text := &Text{Text: "a = " + d.open + "b\nkeep\n" + later + "\nkeep\n" + later + "\nkeep", Language: l}
				text.Units = lex(nil, text.Text, l, confinement{})
				kept := 0
				for _, u := range text.Units {
					kept += count(text.Of(u) == "keep")
				}
				if kept != 3 {
					t.Errorf("%s:\n%s", l.Name, marked(text))
				}
			}
		}
	}
}

func TestABackslashJoinsTheLinesOfAComment(t *testing.T) {
	for _, text := range []string{"/* a *\\\n/\nint x; /* b */", "// a \\\n/*\nint x; /* b */"} {
		if read := Read("a.c", text); len(read.Units) != 5 || read.Of(read.Units[1]) != "int" {
			t.Errorf("%q has %d units", text, len(read.Units))
		}
	}
}
