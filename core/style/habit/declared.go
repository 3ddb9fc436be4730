package habit

import "whowrote/core/source"

// declaration is what a name is declared as.
type declaration uint8

const (
	aType declaration = iota + 1
	aConstant
	aFunction
	aVariable
)

// declarations holds the patterns that show a name being declared. Any other name may be a library's.
var declarations = [...][]string{
	aType: {
		in(all, "class|struct|enum|interface|trait ‹NAME› {|:|extends|implements"),
		in("Python Kotlin", "class ‹NAME› ("), in(script+"Java C# Rust Kotlin Swift Dart Ruby", "class|struct|interface ‹NAME› <"),
		in("Go", "type ‹NAME› struct|interface"), in("Ruby", "class ‹NAME› END"),
	},
	aConstant: {
		in(cFamily, "# define ‹NAME› ␣ NUMBER|STRING"), in(typeLed, "¶ const|constexpr TYPE TYPE? ‹NAME› = NUMBER|STRING"),
		in("Java", "static final TYPE ‹NAME› ="), in("PHP Go Rust Kotlin", "const val? ‹NAME› =|:"),
	},
	aFunction: {
		in(all, "def|function|func|fun|fn ‹NAME› ("), in("Go", "¶ func (…) ‹NAME› ("), in("Ruby", "def ‹NAME› END"),
		in(script, "const|let|var ‹NAME› = async? (…) =>|:"), in(script, "const|let|var ‹NAME› = async? function"), in(script, "const|let|var ‹NAME› = NAME =>"),
		in(typeLed, "TYPE|NAME|>|>>|]|*|& ↔ ‹NAME› (…) {|throws|const"),
	},
	aVariable: {
		in(script+"Go Rust Kotlin Swift Dart C# Java", "var|let|val mut? ‹NAME› =|:|;|,|of|in"), in(script, "const ‹NAME› =|:|of|in"), in("Go", "var ‹NAME› ↔ NAME|[|*"),
		in(typeLed, "TYPE|NAME ↔ ‹NAME› =|,|;|[|)"), in(typeLed, "TYPE *|&|>|>> ‹NAME› =|,|;|[|)"), in(typeLed, "[ ] ‹NAME› =|,|;|)"),
		in(typeLed, "¶ NAME *|& ‹NAME› =|;"), in(typeLed, "> ‹NAME› ="), in(cFamily+"Java", ", ‹NAME› = … ;"),
		in("Python Ruby PHP", "¶ ‹NAME› ="), in("Python", "¶ ‹NAME› : NAME […]? ="), in("Go", "‹NAME› :="),
		in(script+"Python Ruby Rust Kotlin Swift", "(|, ‹PARAMETER› ,|)|:|="), in("PHP", "¬= ‹PARAMETER› ,|)|="), in("Go", "(|, ‹PARAMETER› ↔ NAME|[|*"),
		in("Python Ruby Rust Kotlin Swift", "for (? ‹NAME› in"), in("PHP", "as ‹NAME› )|=>"), in("Rust", "(|, ‹NAME› : &|NAME ¬::"),
		in(script, "(|,|=|async ‹NAME› =>"), in(script, "(|, ‹NAME› ) =>"), in("Ruby Rust", "(|{|do | ‹NAME›"),
	},
}

var (
	mainEnd                     = named("main-end")
	keyMain, keyReturn, keyZero = source.KeyOf("main"), source.KeyOf("return"), source.KeyOf("0")
)

// observeDeclaration looks at each name once.
func (o *observer) observeDeclaration(i int, declares declaration) {
	t := &o.code[i]
	if _, isNew := o.names.Number(t.key); !isNew || t.role&notOwn != 0 || t.role&source.Preamble != 0 && declares != aConstant {
		return
	}
	if t.key == keyMain && declares == aFunction {
		o.observeMain(i)
	}
	o.observeName(o.Text.Text[t.start:t.end], declares, source.Span{Start: int(t.start), End: int(t.end)})
}

// observeMain looks at the last statement of the function whose name is the ith token.
func (o *observer) observeMain(i int) {
	closer := int(o.code[o.code[i+1].closer+1].closer)
	last := closer - 1
	for last > i && o.code[last].class&leads == 0 {
		last--
	}
	switch {
	case last <= i || o.code[last].role&source.Preamble != 0:
	case o.code[last].key != keyReturn && o.code[closer-3].key != keyReturn:
		o.seeTokens(mainEnd, 1, last, closer)
	case o.code[last+1].key == keyZero && last+3 == closer:
		o.seeTokens(mainEnd, 0, last, closer)
	}
}
