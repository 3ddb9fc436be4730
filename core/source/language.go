package source

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Language is the little that must be known of a language to read it.
type Language struct {
	Name string // empty for Plain
	// Family is the same for languages whose files stand side by side in one
	// program, and which a guess may take for each other, such as C and C++.
	Family string
	Braces bool // blocks stand between braces

	extensions string
	syntax     []delimiter // the first that applies counts
	preamble   string      // the first units of preamble lines
	clues      string      // for guess
	host       *Language   // in which a text with "<?" is embedded
	embeds     []embedding

	opens         [256]bool // the first bytes of syntax
	preambleWords []uint32
}

// embedding is a stretch of another language.
type embedding struct{ open, end, extension string }

var byExtension = map[string]*Language{}

func init() {
	for _, l := range append([]*Language{Plain}, languages...) {
		l.Family = cmp.Or(l.Family, l.Name)
		for extension := range strings.FieldsSeq(l.extensions) {
			byExtension[extension] = l
		}
		for _, d := range l.syntax {
			l.opens[d.open[0]] = true
		}
		l.preambleWords = keysOf(l.preamble)
	}
}

// Named returns the language that a file's name gives, or nil.
func Named(name string) *Language {
	return byExtension[strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))]
}

// Languages lists those that a file's name can give, in the order of their names.
func Languages() []*Language {
	named := slices.DeleteFunc(slices.Clone(languages), func(l *Language) bool { return l.extensions == "" })
	slices.SortFunc(named, func(a, b *Language) int { return strings.Compare(a.Name, b.Name) })
	return named
}

// Extension is the usual one, with its dot. To read a text under a name that ends in it overrides the guess.
func (l *Language) Extension() string {
	first, _, _ := strings.Cut(l.extensions, " ")
	if first == "" {
		return ""
	}
	return "." + first
}

// delimited finds and measures the comment or string that starts rest. Without one its length is 0.
func (l *Language) delimited(before, rest string, in scope, confined *confinement) (*delimiter, int) {
	for i := range l.syntax {
		d := &l.syntax[i]
		if d.open[0] != rest[0] || !strings.HasPrefix(rest, d.open) {
			continue
		}
		var length int
		if confined != nil && slices.Contains(confined.delimiters, d) {
			length = confined.measure(d, before, rest)
		} else {
			length = d.measure(before, rest, in)
		}
		if length != 0 {
			return d, length
		}
	}
	return nil, 0
}

// enter returns the language in which rest starts and, if that is an embedded one, what ends it.
func (l *Language) enter(rest string) (_ *Language, end string) {
	for _, e := range l.embeds {
		if hasPrefixFold(rest, e.open) {
			return byExtension[e.extension], e.end
		}
	}
	return l, ""
}
