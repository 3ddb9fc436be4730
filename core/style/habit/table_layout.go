package habit

import "strings"

// spaceBetween is the options for a space between two parts of a pattern.
func spaceBetween(spacedLook, tightLook, left, right string) options {
	return options{
		{"with a space, as in `" + spacedLook + "`", left + " ␣ " + right},
		{"with no space, as in `" + tightLook + "`", left + " · " + right},
	}
}

// spaceAround is the options for spaces around operators. Each place is what stands on the left, and then the operators.
func spaceAround(places ...string) options {
	o := options{{"with spaces around `…`"}, {"with no spaces around `…`"}, {"with a space on only one side of `…`"}}
	for _, place := range places {
		cut := strings.LastIndexByte(place, ' ')
		between := func(before, after string) string {
			return place[:cut] + before + "‹" + place[cut+1:] + "›" + after + "¬~|="
		}
		o[0] = append(o[0], between(" ␣ ", " ␣ "))
		o[1] = append(o[1], between(" · ", " · "))
		o[2] = append(o[2], between(" ␣ ", " · "), between(" · ", " ␣ "))
	}
	return o
}

var layoutTable = [...]row{
	{"opening-brace", "Opening braces", braced, each, options{
		{"on a new line", "VALUE|>|=>|const|else|do|try|finally ⏎ {"},
		{"on the line that they belong to", ")|else|do|try ↔ {", "VALUE|>|=>|const|finally ↔ { ⏎"}}},
	{"brace-space", "Braces after a parenthesis", braced, each, spaceBetween(") {", "){", ")", "{")},
	{"else-place", "`else` after a closing brace", braced, each, options{{"on a new line", "} ⏎ else"}, {"on the brace's line", "} ↔ else"}}},
	{"else-space", "Braces after `else`", braced, each, spaceBetween("else {", "else{", "else", "{")},
	{"bare-body", "A body without braces", cLike, each, options{
		{"on the next line", "¬[|, if|for|while (…) ⏎ ¬{|;|:|}"},
		{"on the same line", "¬[|, if|for|while (…) ↔ ¬{|;|:|}"}}},
	{"short-body", "Short bodies", "Python", each, options{{"on the line of their `…`", "¶ ‹if|elif|else› … : ↔ ANY"}}},
	{"short-block", "Short blocks", cLike, each, options{{"on one line, as in `{ a; }`", ") { ↔ … ; ↔ }"}}},
	{"shared-lines", "Statements", cLike + "Python", each, options{{"several on one line", "¶ NAME = … ; ↔ NAME ="}}},
	{"comma-space", "Commas", all, each, spaceBetween("a, b", "a,b", ",", "¬)|]|}")},
	{"space-before-comma", "Before commas", all, each, options{{"a space, as in `a , b`", "VALUE ␣ ,"}}},
	{"semicolon-space", "Semicolons within a line", braced, each, spaceBetween("a; b", "a;b", ";", "NAME")},
	{"space-before-semicolon", "Before semicolons", braced, each, options{{"a space, as in `a ;`", "VALUE ␣ ;"}}},
	{"assignment-space", "Assignments", all, each, spaceAround("¬(|, NAME|] =|+=|-=|*=|/=|:=")},
	{"comparison-space", "Comparisons", all, each, spaceAround("VALUE ==|!=|===|!==|<=|>=")},
	{"logic-space", "Logic", all, each, spaceAround("NUMBER|STRING|)|] &&", "¬(|, NAME &&", "if|while ( NAME &&", "VALUE ||")},
	{"arithmetic-space", "Operators", all, each, spaceAround("¬TYPE VALUE +|-|/|%")},
	{"stream-space", "Streams and shifts", "C++", each, spaceAround("VALUE <<", "¬<|,|:: VALUE >>")},
	{"keyword-argument-space", "Named arguments and defaults", "Python", each, options{
		{"spaced, as in `f(a = 1)`", "( NAME ␣ =", ", NAME ␣ = VALUE )"},
		{"tight, as in `f(a=1)`", "( NAME · =", ", NAME · = VALUE )"}}},
	{"condition-space", "Keywords before a parenthesis", all, each, options{{"with a space, as in `…`", "if|for|while|switch ␣ ("}, {"with no space, as in `…`", "if|for|while|switch · ("}}},
	{"call-space", "Function names before a parenthesis", all, each, spaceBetween("f (x)", "f(x)", "¬define NAME", "(")},
	{"parenthesis-space", "After an opening parenthesis", all, each, spaceBetween("( x", "(x", "(", "NAME|NUMBER|STRING")},
	{"object-space", "After an opening brace, on its line", script + "Python Ruby", each, spaceBetween("{ a", "{a", "{", "NAME|STRING :|,|}")},
	{"colon-space", "Colons after a key or a name", script + "Python Kotlin Swift Rust Dart", each, options{
		{"written `a: b`", "{|,|( NAME|STRING · : ␣ ANY"},
		{"written `a:b`", "{|,|( NAME|STRING · : · ANY"},
		{"with a space before them, as in `a : b`", "{|,|( NAME|STRING ␣ : ↔ ANY"}}},
	{"block-colon-space", "The colon that opens a block", "Python", each, spaceBetween("if a :", "if a:", "VALUE|else|try", ": ¶")},
	{"include-space", "`#include`", cFamily, once, spaceBetween("#include <a>", "#include<a>", "# include", "<")},
	{"pointer-star", "The star of a pointer", cFamily, each, options{
		{"by the name, as in `int *p`", "TYPE|FILE ␣ * · NAME"},
		{"by the type, as in `int* p`", "TYPE|FILE · * ␣ NAME"},
		{"in between, as in `int * p`", "TYPE|FILE ␣ * ␣ NAME"}}},
	{"template-space", "Names after a type's `>`", "C++ Java C#", each, spaceBetween("<int> a", "<int>a", "<|, TYPE|Integer >", "NAME")},
	{"cast-space", "Casts", typeLed, each, spaceBetween("(int) x", "(int)x", "¬NAME|sizeof ( TYPE )", "NAME|(")},
	{"broken-operator", "Operators where a line is broken", all, each, options{
		{"at the end of the line", "VALUE &&|+|and|or ⏎ ANY", "VALUE || ⏎ ANY"},
		{"at the start of the next line", "VALUE ⏎ &&|+|and|or ANY", "VALUE ⏎ || ANY"}}},
	{"trailing-comma", "The last item of a list on several lines", script + "Python PHP Dart Rust Kotlin Swift", each, options{
		{"followed by a comma", ", ⏎ ]|}|)"},
		{"with no comma", ", ‹VALUE ⏎ ]|)›", ", {…} ⏎ ]", ", […] ⏎ ]", ", NAME|STRING : ‹VALUE ⏎ }›"}}},
	{"semicolons", "Ends of statements", script, each, options{
		{"with a semicolon", "‹VALUE ;› ¶"},
		{"with no semicolon", "VALUE ¶ const|let|var|return|console|if|for|while|function|this|await|export", "‹)|]|++|--› ¶ NAME"}}},
	{"arrow-parameter", "An arrow function's only parameter", script, each, options{{"written `(x) =>`", "( NAME ) =>"}, {"written `x =>`", "(|,|= NAME =>"}}},
	{"condition-parentheses", "Conditions", "Python Go Rust Swift", each, options{
		{"in parentheses", "if|elif|while (…) :|{"},
		{"without parentheses", "¶ if|elif|while ¬(|let|var|case"}}},
	{"return-parentheses", "Returned values", all, each, options{{"in parentheses", "return (…) END"}, {"without parentheses", "return ↔ NAME|NUMBER|STRING"}}},
	{"class-header", "Classes without a parent", "Python", once, options{{"written `class A:`", "class NAME :"}, {"written `class A():`", "class NAME ( )"}, {"written `class A(object):`", "class NAME ( object )"}}},
}
