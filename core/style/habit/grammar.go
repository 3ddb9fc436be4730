package habit

import (
	"slices"
	"strings"
	"sync"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// class holds what a token can be to a pattern.
type class uint16

const (
	name class = 1 << iota
	number
	literal
	value
	anything
	builtInType
	keyword
	opener
	closer
	stop        // no … reaches past it
	end         // follows an expression
	joins       // a statement goes on over a line break beside it
	header      // a condition in parentheses follows, and then a body
	leads       // starts a statement
	defines     // a function's name follows
	inSignature // a name in the parentheses after that
)

var classOfKind = [...]class{
	source.Word:   anything | name | value,
	source.Number: anything | number | value,
	source.Mark:   anything,
	source.String: anything | literal | value,
}

// vocabulary gives the units whose class is not that of their kind. The last entry counts.
var vocabulary = []struct {
	languages, units string
	class            class
}{
	{all, "( [", opener},
	{all, "{", opener | stop | joins},
	{all, ") ]", closer | stop | end | value},
	{all, "}", closer | stop | end},
	{all, ";", stop | end},
	{all, ",", end | joins},
	{all, `. = += -= + - * / % && || => ? \`, joins},
	{braced, ":", joins},
	{all, "true false True False null nil None NULL nullptr undefined this", keyword | value},
	{all, `elif elsif elseif do switch case default break continue return goto try catch except finally throw throws raise
		new delete in of is not and or as import using namespace public private protected static extends implements typedef sizeof
		typeof instanceof await async yield lambda assert operator template typename const class struct enum interface`, keyword},
	{all, "if for foreach while", keyword | header},
	{script + "Python Ruby PHP Go Rust Kotlin Swift", "def function func fun fn", keyword | defines},
	{braced, "else", keyword | joins},
	{"Python Ruby", "else from with pass del global puts unless until when then end", keyword},
	{"PHP", "echo print use match array global", keyword},
	{script + "C# Dart Java Go Rust Kotlin Swift", "var let val final synchronized internal", keyword},
	{"C#", "lock when record", keyword},
	{"Java", "record", keyword},
	{"Go", "type range chan defer go", keyword},
	{"Rust", "mut match move pub impl trait", keyword},
	{"Kotlin", "when until downTo step to", keyword},
	{"Swift", "guard where", keyword},
	{typeLed, "int long short char float double bool boolean void unsigned signed string String auto size_t ll byte", builtInType},
}

// grammar is the habits and the vocabulary of one language, ready for matching.
type grammar struct {
	known   hashed.Table
	symbols []symbol // by their number in known
	has     [Count]bool
	// Whether a line break can end a statement.
	breaksEnd bool
}

type symbol struct {
	class    class // 0 for that of its kind
	patterns []pattern
}

var grammars sync.Map // by language

func grammarOf(language *source.Language) *grammar {
	g, found := grammars.Load(language)
	if !found {
		g, _ = grammars.LoadOrStore(language, newGrammar(language.Name))
	}
	return g.(*grammar)
}

func newGrammar(language string) *grammar {
	g := &grammar{breaksEnd: !isAmong(language, typeLed+"PHP Rust")}
	var types []uint32
	for _, entry := range vocabulary {
		if isAmong(language, entry.languages) {
			for unit := range strings.FieldsSeq(entry.units) {
				g.symbol(source.KeyOf(unit)).class = anything | entry.class
				if entry.class == builtInType {
					types = append(types, source.KeyOf(unit))
				}
			}
		}
	}
	add := func(texts []string, h Habit, option int, declares declaration) {
		for _, text := range texts {
			if p := parsePattern(text, language); p != nil {
				p.habit, p.option, p.declares = h, option, declares
				g.anchor(p, types)
			}
		}
	}
	for h := range Count {
		if g.has[h] = isAmong(language, definitions[h].languages); g.has[h] {
			for option, texts := range definitions[h].options {
				add(texts[1:], h, option, 0)
			}
		}
	}
	for declares, texts := range declarations {
		add(texts, Count, 0, declaration(declares))
	}
	return g
}

// anchor lists a pattern under each unit at which it is to be tried.
func (g *grammar) anchor(p *pattern, types []uint32) {
	keys := p.steps[p.anchor].keys
	if p.steps[p.anchor].classes == builtInType {
		keys = slices.Concat(keys, types)
	}
	for _, key := range keys {
		s := g.symbol(key)
		s.patterns = append(s.patterns, *p)
	}
}

func (g *grammar) symbol(key uint32) *symbol {
	number, isNew := g.known.Number(key)
	if isNew {
		g.symbols = append(g.symbols, symbol{})
	}
	return &g.symbols[number]
}
