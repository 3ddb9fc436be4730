package habit

var constructTable = [...]row{
	{"increment", "Adding one", all, each, options{
		{"written `x++`", "NAME|] ↔ ++"},
		{"written `++x`", "++ ↔ NAME"},
		{"written `x += 1`", "NAME|] += 1 END"},
		{"written `x = x + 1`", "¶ NAME = SAME + 1 END", ";|)|else ‹NAME = SAME + 1› END"}}},
	{"update", "Updating a variable", all, each, options{
		{"shortened, with `…`", "NAME ‹+=|-=|*=|/=› ¬1"},
		{"with its name repeated, as in `x = x + y`", "¶ NAME = SAME +|-|*|/ ¬1"}}},
	{"endless-loop", "Endless loops", cLike + "Python", once, options{
		{"written `…`", "while ( true|True )", "‹while True› :"},
		{"written `…`", "while ( 1 )", "‹while 1› :"},
		{"written `…`", "for ( ; ; )"}}},
	{"do-loops", "Loops", cLike, once, options{{"written with `do` and `while`", "do {"}}},
	{"collection-loop", "Going through a collection", "C++ Java C# Dart PHP Python " + script, each, options{
		{"by index", "; NAME < NAME . size|length|Length|Count", "for NAME in range ( len ("},
		{"item by item", in(cLike, "for ( … :|of|in"), "foreach (", "¶ for NAME in NAME :"},
		{"with `…`", ". ‹forEach|ForEach› ("},
		{"with `enumerate`", "in enumerate ("}}},
	{"range-start", "Ranges from zero", "Python", each, options{{"with the `0` written out", "range ( 0 , NAME|NUMBER (…)? )"}, {"with the `0` left out", "range ( NAME|NUMBER (…)? )"}}},
	{"single-statement", "A body of one statement", cLike, each, options{
		{"in braces", "if|for|while (…) { … ; }"},
		{"without braces", "¬[|, if|for|while (…) ¬{|;|:|}"}}},
	{"after-return", "After a branch that returns", cLike + "Python", each, options{
		{"an `else` branch all the same", in(cLike, "return … ; }? else"), "if|elif … : ⏎ return … ¶ else|elif"},
		{"no `else`", in(cLike, "if (…) { return … ; } if|return"), in(cLike, "if (…) return … ; if|return"), in("Python", "if … : ⏎ return … ¶ if|return")}}},
	{"truth-comparison", "Tests of truth", all, once, options{{"spelled out, as in `…`", "==|===|!=|!== true|false|True|False", in("Python", "is True|False")}}},
	{"boolean-return", "Returning a condition", cLike + "Python", once, options{{"spelled out, with one `return` for true and one for false",
		"return true ; }? else {? return false", "return false ; }? else {? return true", "return True ¶ else : ⏎ return False", "return False ¶ else : ⏎ return True"}}},
	{"zero-test", "Tests of a remainder", cFamily + script + "Python PHP", each, options{
		{"compared with a number", "% NAME|NUMBER )? ==|!=|===|!== 0|1"},
		{"taken as true or false", in(cLike, "if ( !? NAME % NAME|NUMBER )"), "if not? (? NAME % NAME|NUMBER )? :"}}},
	{"constant-first", "Comparisons with a constant", all, each, options{{"with the constant first", "(|if|&& ‹NUMBER|NULL|null ==|!=|=== NAME›"}}},
	{"logic-words", "Logic", "C++ PHP Ruby", each, options{{"written `…`", "VALUE ‹&&›", "VALUE ‹||›"}, {"written `…`", "VALUE ‹and|or›"}}},
	{"wrapped-comparisons", "Comparisons joined by and or or", all, each, options{
		{"in parentheses of their own", "&&|and|or ( NAME […]? ==|!=|<|>|<=|>=|=== VALUE )", "|| ( NAME […]? ==|!=|<|>|<=|>=|=== VALUE )"},
		{"without parentheses of their own", "&&|and|or NAME […]? ==|!=|<|>|<=|>=|===", "|| NAME […]? ==|!=|<|>|<=|>=|==="}}},
	{"conditional-value", "Choosing between two values", cLike + "Python Swift Ruby", once, options{{"with a conditional expression",
		in(cLike+"Swift Ruby", "VALUE ␣ ? ¬.|?|: … :"), in(cFamily+"Java JavaScript", "VALUE · ? ¬.|?|: … :"), in("Python", "VALUE ↔ if … else")}}},
	{"switch", "Choosing among many cases", braced + "Python", once, options{{"with `…`",
		in(cLike+"Go Swift", "‹switch› (|{|NAME"), in("Python Rust", "¶ ‹match› NAME :|{"), in("Kotlin", "‹when› (|{")}}},
	{"continue", "Skipping a turn of a loop", braced + "Python", once, options{{"with `continue`", "continue END"}}},
	{"goto", "Jumps", cFamily + "C# Go PHP", once, options{{"with `goto`", "goto NAME"}}},
	{"comma-statements", "Statements", cFamily, once, options{{"joined by commas", "¶ NAME ++|-- , … ;", "¶ NAME =|+= VALUE , NAME =|+=|++ … ;"}}},
	{"chained-assignment", "Assignments of one value", all, once, options{{"chained, as in `a = b = 0`", "NAME ↔ = ↔ NAME ↔ ="}}},
	{"countdown", "Repeating a number of times", cLike, once, options{{"written `while (n--)`", "while ( NAME -- )"}}},
	{"halving", "Halving", all, each, options{{"by division", "VALUE /|//|/= 2 ¬.|*"}, {"by a shift", "VALUE >>|>>= 1 ¬."}}},
	{"null-test", "Tests for a null pointer", cFamily, each, options{{"with `NULL`", "==|!= NULL"}, {"with `nullptr`", "==|!= nullptr"}}},
	{"string-end", "The null character", cFamily, each, options{{"written `'\\0'`", `==|!=|= '\0'`}}},
	{"element-access", "Elements of arrays", cFamily, each, options{{"reached by arithmetic, as in `*(a + i)`", "¬VALUE|++|-- * ( NAME + NAME )"}}},
	{"none-test", "Tests for `None`", "Python", each, options{{"written `…`", "is not? None"}, {"written `…`", "==|!= None"}}},
	{"empty-test", "Tests for emptiness", typeLed + script + "Python Ruby Go Rust Kotlin Swift", each, options{
		{"by comparing the length with 0", "len (…) ==|>|!= 0 ¬.", ". size|length|Length|Count ==|===|>|!=|!== 0", ". size|length|len ( ) ==|>|!= 0"},
		{"with `…`", in("C++", ". ‹empty› ( )"), ". ‹isEmpty|is_empty|isNotEmpty›"}}},
	{"equality", "Equality", script + "PHP", each, options{{"strict, with `…`", "VALUE ‹===|!==›"}, {"loose, with `…`", "VALUE ‹==|!=›"}}},
	{"comprehension", "Building a list", "Python", each, options{
		{"with a comprehension", "[ … for"}, {"with `append` in a loop", "¶ for … : ⏎ NAME . append ("}, {"with `…`", "list ( ‹map|filter› ("}}},
	{"multiple-assignment", "Several assignments", "Python Go Ruby", once, options{{"in one statement", "¶ NAME , NAME =|:= VALUE ,"}}},
	{"chained-comparison", "Tests of a range", "Python", once, options{{"chained, as in `a < x < b`", "<|<= NAME <|<="}, {"joined with `and`", "NAME >|>= VALUE and SAME <|<="}}},
	{"callback", "Functions passed as arguments", script, each, options{
		{"written with an arrow", "NAME ( async? (…) =>", "NAME ( NAME =>"}, {"written with `function`", "NAME ( function ("}}},
	{"destructuring", "Taking values apart", script, once, options{{"by destructuring", "const|let|var {|[ NAME"}}},
	{"fallback", "Fallback values", script, each, options{{"given with `||`", `|| 0|""|'' END`, "|| [ ] END"}, {"given with `??`", "VALUE ? · ? ¬="}}},
	{"promises", "Waiting for a promise", script, each, options{{"with `await`", "await"}, {"with `.then`", ". then ("}}},
	{"own-members", "Members in a `return`", "C++ Java C# Kotlin Dart", each, options{{"reached through `this`", "return this .|->"}}},
}
