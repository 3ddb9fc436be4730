package habit

var declarationTable = [...]row{
	{"main-signature", "`main`", cFamily, once, options{
		{"declared `int main()`", "int main ( )"},
		{"declared `int main(void)`", "int main ( void )"},
		{"declared with parameters", "int main ( int"},
		{"declared without the word `int`", "¬int ‹main (…)› {"}}},
	{"main-end", "The end of `main`", cFamily, once, options{{"`return 0`"}, {"no `return`"}}}, // found by observeMain
	{"loop-declaration", "A loop's counter", typeLed + script, each, options{{"declared in the loop", "for ( TYPE|let|var TYPE? NAME ="}, {"not declared in the loop", "for ( NAME ="}}},
	{"declarations-per-line", "Variables of one type", typeLed, each, options{
		{"declared together, with commas", "¶ TYPE NAME […]? , *? NAME ¬NAME", "¶ TYPE NAME = VALUE , *? NAME ¬NAME"},
		{"declared one by one", "¶ TYPE NAME ; SAME NAME ;|=", "¶ TYPE NAME = VALUE ; SAME NAME ;|="}}},
	{"initial-value", "New variables", typeLed, each, options{
		{"given a value at once, with `=`", "¶ TYPE NAME ="},
		{"declared without a value", "¶ TYPE NAME ;|,"},
		{"given a value in brackets, as in `int n(0)`", in("C++", "¶ TYPE NAME (|{ NUMBER )|}")}}},
	{"constants", "Constants", cFamily, once, options{
		{"made with `#define`", "# define NAME ↔ NUMBER"},
		{"made with `const`", "const TYPE TYPE? NAME = NUMBER", "TYPE const NAME = NUMBER"},
		{"made with `constexpr`", "constexpr TYPE TYPE? NAME ="}}},
	{"type-alias", "Short names for types", cFamily, once, options{
		{"made with `typedef`", "typedef TYPE|vector|pair"},
		{"made with `#define`", "# define NAME|TYPE ↔ TYPE|vector|pair TYPE|<|END"},
		{"made with `using`", "using NAME|TYPE ="}}},
	{"struct-declaration", "Structures", cFamily, once, options{{"declared with `typedef struct`", "typedef struct"}, {"declared with a plain `struct`", "¬typedef struct NAME {"}}},
	{"prototypes", "Functions", cFamily, once, options{{"announced by prototypes", "¶ TYPE *? NAME ( TYPE|const … ) ;"}}},
	{"loop-macros", "Macros", cFamily, once, options{{"standing for loops", "# define NAME (…) for"}}},
	{"call-macros", "Abbreviations", "C++", once, options{{"a macro for `…`", "# define NAME ‹push_back|make_pair|first|second|emplace_back›"}}},
	{"big-integers", "Large whole numbers", cFamily, once, options{{"typed `long long`", "long long ¬int", "long long END"}, {"typed `long long int`", "long long int"}, {"typed `…`", "int64_t|uint64_t"}}},
	{"fractions", "Fractions", typeLed, once, options{{"typed `float`", "float NAME"}, {"typed `double`", "¬long double NAME"}, {"typed `long double`", "long double"}}},
	{"large-literals", "Large numbers", all, once, options{
		{"with an exponent, as in `…`", "¬. 1e5|1e6|1e7|1e9|1e18|2e5|2e9"},
		{"written out, as in `…`", "¬. 100000|1000000|1000000000|1000000007|100005|100001|200005"}}},
	{"headers", "Headers", "C++", once, options{{"all at once, with `<bits/stdc++.h>`", "include < bits / stdc"}, {"by name, such as `…`", "include ‹< iostream|cstdio >›", "include ‹< stdio . h >›"}}},
	{"c-headers", "C's headers", "C++", once, options{{"written `…`", "include ‹< cmath|cstdio|cstdlib|cstring >›"}, {"written `…`", "include ‹< math|stdio|stdlib|string . h >›"}}},
	{"std", "The standard library", "C++", once, options{{"opened with `using namespace std`", "using namespace std"}, {"named in place, as in `…`", "¬using std :: cout|cin|vector|string"}}},
	{"inferred-types", "Types of variables set to a new object", "Java C#", each, options{
		{"left to `var`", "¶ var NAME = new"}, {"written out", "¶ NAME NAME = new", "> NAME = new"}}},
	{"auto", "Types of variables", "C++", once, options{{"left to `auto`", "auto &? NAME =|:"}}},
	{"const-parameters", "Parameters passed by reference", "C++", each, options{
		{"marked `const`", "(|, const NAME|TYPE & NAME ,|)", "(|, const vector < TYPE > & NAME ,|)"},
		{"not marked `const`", "(|, string & NAME ,|)", "(|, vector < TYPE > & NAME ,|)"}}},
	{"array-brackets", "The brackets of an array", "Java", each, options{{"after the type, as in `int[] a`", "TYPE [ ] NAME"}, {"after the name, as in `int a[]`", "TYPE NAME [ ]"}}},
	{"java-imports", "Imports", "Java", once, options{{"whole packages, with `*`", "import java . NAME . *"}, {"class by class", "import java . NAME . NAME ;"}}},
	{"diamond", "Type arguments after `new`", "Java", each, options{{"left out, with `<>`", "new NAME < >"}, {"written out", "new NAME < NAME|TYPE"}}},
	{"collection-type", "Collections", "Java", each, options{{"typed `…`", "¬new|. ‹List|Map|Set› <"}, {"typed `…`", "¬new|. ‹ArrayList|HashMap|HashSet› <"}}},
	{"helper-access", "Static methods besides `main`", "Java C#", each, options{
		{"marked `public`", "public static NAME|TYPE ¬main|Main|operator ("},
		{"marked `private`", "private static NAME|TYPE NAME ("},
		{"neither `public` nor `private`", "¶ static NAME|TYPE ¬main|Main ("}}},
	{"final-locals", "Variables that never change", "Java Dart", each, options{{"marked `final`", "¶ final NAME|TYPE NAME? ="}}},
	{"variable-keyword", "Variables", script, each, options{{"declared with `const`", "¬as ‹const NAME|{|[›"}, {"declared with `let`", "let NAME|{|["}, {"declared with `var`", "var NAME|{|["}}},
	{"function-form", "Named functions", script, each, options{
		{"declared `function f()`", "¬=|(|,|: function NAME ("},
		{"a variable set to an arrow function", "const|let|var NAME = async? (…) =>|:", "const|let|var NAME = NAME =>"},
		{"a variable set to a `function`", "const|let|var NAME = async? function"}}},
	{"modules", "Modules", script, once, options{{"loaded with `import`", "¶ import"}, {"loaded with `require`", "require ( STRING"}}},
	{"variable-types", "Variables set to a literal", "TypeScript Kotlin Swift Rust", each, options{
		{"given a type as well", "let|const|var|val mut? NAME : NAME = NUMBER|STRING END"},
		{"left without a type", "let|const|var|val mut? NAME = NUMBER|STRING END"}}},
	{"return-types", "Functions", "Python TypeScript PHP", each, options{{"with a return type", "def NAME (…) ->", "function NAME (…) :"}, {"without a return type", "def NAME (…) :", "function NAME (…) {"}}},
	{"parameter-types", "Parameters", "Python", each, options{{"with type hints", "def NAME ( self|cls? ,? NAME :"}, {"without type hints", "def NAME ( self|cls? ,? NAME ,|)|="}}},
	{"object-types", "Types of objects", "TypeScript", once, options{{"declared with `interface`", "interface NAME"}, {"declared with `type`", "type NAME = {"}}},
	{"array-types", "Types of arrays", "TypeScript", each, options{{"written `T[]`", ": NAME [ ]"}, {"written `Array<T>`", ": Array <"}}},
	{"python-imports", "Imports", "Python", each, options{{"written `from m import *`", "from NAME import *"}, {"written `from m import x`", "from NAME import NAME"}, {"written `import m`", "¶ import NAME"}}},
	{"main-guard", "The start of a script", "Python", once, options{{"guarded by a test of `__name__`", "if (? __name__ =="}}},
	{"globals", "Shared state", "Python PHP", once, options{{"reached with `global`", "¶ global NAME"}}},
	{"empty-collections", "Empty collections", "Python PHP " + script, each, options{
		{"written `…`", "= ‹[ ]›", "= ‹{ }›"},
		{"written `…`", in("Python", "= ‹list|dict ( )›"), in("PHP", "= ‹array ( )›"), "= ‹new Array|Object ( )› END"}}},
	{"go-variables", "Variables with a value", "Go", each, options{{"declared with `:=`", "¶ NAME :="}, {"declared with `var`", "var NAME NAME? ="}}},
	{"csharp-new", "New objects", "C#", each, options{{"with no type after `new`", "= new ("}, {"with the type after `new`", "= new NAME"}}},
}
