package habit

// caught is the option that a caught error has one of these names.
func caught(names string) []string {
	return []string{"called `…`", "catch ( … ‹" + names + "› )|:", "except … as ‹" + names + "› :"}
}

var errorTable = [...]row{
	{"caught-name", "A caught error", cLike + "Python Kotlin", once, options{caught("e"), caught("err"), caught("error"), caught("ex|exc")}},
	{"caught-kind", "Handlers", "Python Java C# C++ PHP", each, options{
		{"catching everything, with no type", "except :", "catch {", "catch ( . . ."},
		{"catching any `…`", "except ‹Exception|BaseException›", "catch ( const? std? ::? ‹Exception|exception|Throwable›"},
		{"catching a particular kind of error", "except NAME :|as", "catch ( const? std? ::? NAME &? NAME )"}}},
	{"swallowed", "Unwanted errors", cLike + "Python Kotlin", once, options{{"silenced by a handler that does nothing", "except … : ⏎ pass", "catch (…)? { }"}}},
	{"thrown-kind", "Errors that are raised", cLike + "Python Kotlin", each, options{
		{"of the general kind, `…`", "raise|throw new? ‹Exception|Error|RuntimeException› ¬.", in("C++", "throw std? ::? ‹exception› (")},
		{"bare text or numbers", "raise|throw STRING|NUMBER END"},
		{"of a particular kind", "throw new NAME (", in("Python Kotlin C++ Dart", "raise|throw std? ::? NAME (")}}},
	{"throws", "Checked exceptions", "Java", once, options{{"passed on as `…`", "throws Exception|Throwable"}, {"passed on by their own name", "throws NAME {|,|;"}}},
	{"error-output", "The error stream", cFamily + script + "Java Python", once, options{{"reached with `…`",
		"fprintf ( ‹stderr›", "‹cerr› <<", "System . err", "console . error|warn", "sys . stderr"}}},
	{"assertions", "Assumptions", cFamily + "Java Python Dart Kotlin Swift Rust", once, options{{"checked with `assert`", "¶ assert ¬.|="}}},
	{"leaving", "Leaving the program", cFamily + "Python", once, options{{"with `exit`", "¬.|def|TYPE exit ("}, {"with `sys.exit`", "sys . exit ("}}},
	{"exit-codes", "Exit codes", cFamily, once, options{{"named, as in `…`", "EXIT_SUCCESS|EXIT_FAILURE"}}},
	{"unwrapping", "Values that may be missing", "Rust Swift Kotlin", each, options{
		{"forced, with `…`", in("Rust", ". ‹unwrap|expect› ("), in("Swift", ")|] · ‹!›"), in("Swift", "¬:|-> NAME · ‹!›"), in("Kotlin", "VALUE · ‹! · !›")},
		{"handled, with `…`", in("Swift", "if|guard let"), in("Rust", "‹if let› Some|Ok"), in("Rust", ". ‹unwrap_or› ("), in("Swift", "VALUE ␣ ‹? · ?›"), in("Kotlin", "VALUE ‹? · :›")}}},
}
