package habit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"whowrote/core/source"
)

const (
	variableWords = firstName + iota
	variableInitial
	variableLength
	functionWords
	functionLength
	typeInitial
	constantCase
	numberedNames
	leadingUnderscore
	questionNames
	possessiveNames
	typedNames
)

var (
	joined      = options{{"written `like_this`"}, {"written `likeThis`"}, {"written `LikeThis`"}, {"written `Like_This`"}}
	capitalised = options{{"starting with a capital"}, {"starting with a small letter"}}
)

var nameHabits = [...]row{
	{"variable-words", "Variable names of several words", all, each, joined},
	{"variable-initial", "Variable names", all, each, capitalised},
	{"variable-length", "The length of variable names", all, each, options{{"three letters at most"}, {"four letters or more"}}},
	{"function-words", "Function names of several words", all, each, joined},
	{"function-length", "Function names", all, each, options{{"in one piece, with no `_` or capital to part words"}, {"of several words"}}},
	{"type-initial", "Names of classes and types", all, each, capitalised},
	{"constant-case", "Names of constants", all, each, options{{"all in capitals"}, {"with small letters"}}},
	{"numbered-names", "Numbered names", all, each, options{{"with the number joined on"}, {"with a `_` before the number"}}},
	{"leading-underscore", "Marks on names", all, each, options{{"a leading underscore"}}},
	{"question-names", "Names put as a question", all, once, options{{"starting with a word such as `is` or `has`"}}},
	{"possessive-names", "Prefixes of names", all, each, options{{"the word `my`"}}},
	{"typed-names", "Endings of names", all, each, options{{"a type's name, such as `list` or `str`"}}},
}

// imposed are the names that a language or its library makes a writer declare.
var imposed = strings.Fields(`main Main self cls args argc argv toString ToString hashCode equals compareTo constructor initialize __construct __destruct init setUp tearDown serialVersionUID`)

func (o *observer) observeName(text string, declares declaration, at source.Span) {
	text = strings.TrimPrefix(text, "$")
	if strings.HasSuffix(text, "__") || slices.Contains(imposed, text) {
		return
	}
	bare := strings.TrimLeft(text, "_")
	if bare == "" || !isLetter(bare[0]) {
		return
	}
	if bare != text {
		o.see(leadingUnderscore, 0, at)
	}
	stem := strings.TrimRight(bare, "0123456789")
	if stem != bare {
		o.either(numberedNames, !strings.HasSuffix(stem, "_"), at)
	}
	words := cutWords(strings.TrimRight(stem, "_"))
	switch {
	case declares == aType:
		o.either(typeInitial, isUpper(bare[0]), at)
	case declares == aConstant:
		o.either(constantCase, !words.hasLower, at)
	case !words.hasLower && len(stem) > 1: // a constant, in a language that has no word for it
	case declares == aFunction:
		o.either(functionLength, words.joining < 0 && !strings.Contains(bare, "_"), at)
		o.observeWords(functionWords, words, at)
	default:
		o.either(variableInitial, isUpper(bare[0]), at)
		if stem != "i" && stem != "j" && stem != "k" {
			o.either(variableLength, utf8.RuneCountInString(stem)-strings.Count(stem, "_") <= 3, at)
		}
		o.observeWords(variableWords, words, at)
	}
}

var (
	questionWords = strings.Fields("is has can should")
	typeWords     = strings.Fields("list List dict Dict str Str string String arr Arr array Array map Map int Int")
)

func (o *observer) observeWords(h Habit, w words, at source.Span) {
	if w.joining < 0 {
		return
	}
	o.see(h, w.joining, at)
	switch {
	case slices.Contains(questionWords, w.first):
		o.see(questionNames, 0, at)
	case w.first == "my":
		o.see(possessiveNames, 0, at)
	case h == variableWords && slices.Contains(typeWords, w.last):
		o.see(typedNames, 0, at)
	}
}

// words is how a name is put together.
type words struct {
	first, last string
	joining     int // an option of joined, or -1 for a single word
	hasLower    bool
}

func cutWords(name string) words {
	w := words{joining: -1, hasLower: isLower(name[0])}
	for i := 1; i < len(name); i++ {
		w.hasLower = w.hasLower || isLower(name[i])
		isSnake := name[i-1] == '_'
		if isCamel := isUpper(name[i]) && isLower(name[i-1]); !isSnake && !isCamel {
			continue
		}
		if w.last = name[i:]; w.joining >= 0 {
			continue
		}
		w.first = strings.TrimSuffix(name[:i], "_")
		switch {
		case isSnake && (isUpper(name[0]) || isUpper(name[i])):
			w.joining = 3
		case isSnake:
			w.joining = 0
		case isUpper(name[0]):
			w.joining = 2
		default:
			w.joining = 1
		}
	}
	return w
}
