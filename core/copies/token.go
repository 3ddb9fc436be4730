package copies

import (
	"slices"
	"strings"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// token is a unit, with one key for all spellings of its meaning.
type token struct {
	key   uint32
	class class
}

type class uint8

const (
	none class = iota
	name
	number
	text
	control // a word that opens a branch or a loop
	keyword
	definition // a word that opens a function
	filler     // says nothing that a rewording keeps
	semicolon
	brace
	step // ++ and --
	closer
	opener
	comma
	member
	operator
	assign
	update // += and the like, with the key of their operator
)

// wantsMore says whether a statement goes on after a line that ends so.
func (c class) wantsMore() bool { return c >= opener }

// follows says whether a line that starts so goes on with the statement before it. In Lisp an opener does not.
func (c class) follows(braces bool) bool { return c >= closer && (braces || c != opener) }

var (
	openBrace, openRound, openSquare = source.KeyOf("{"), source.KeyOf("("), source.KeyOf("[")
	closeSquare, colon, scope        = source.KeyOf("]"), source.KeyOf(":"), source.KeyOf("::")
	one                              = source.KeyOf("1")
	less, star, ampersand            = source.KeyOf("<"), source.KeyOf("*"), source.KeyOf("&")
)

// meanings holds the marks and words that languages share. Two spaces part the groups, and the
// spellings of a group have the key of its first. So a comparison has no direction.
var meanings = [...]string{
	control:    "if elif elsif elseif else unless for foreach while until do then switch case try catch except finally",
	keyword:    "return",
	definition: "def defp defun function func fn fun sub procedure subroutine",
	filler:     "! not ' $",
	semicolon:  ";",
	brace:      "{  }",
	step:       "+ ++  - --",
	closer:     ")  ]",
	opener:     "(  [",
	comma:      `, \`,
	member:     ". ->  ::",
	operator:   "< >  <= >=  == === is  != !== ~=  && and  || or",
	assign:     "= :=",
	update:     "+ +=  - -=  * *=  / /=  % %=  & &=  | |=  ^ ^=  << <<=  >> >>=",
}

var spellings, tokensOfSpellings = func() (table hashed.Table, tokens []token) {
	for c, groups := range meanings {
		for group := range strings.SplitSeq(groups, "  ") {
			words := strings.Fields(group)
			for i, word := range words {
				if i > 0 || class(c) != step && class(c) != update { // the first of these is a plain operator
					table.Number(source.KeyOf(word))
					tokens = append(tokens, token{source.KeyOf(words[0]), class(c)})
				}
			}
		}
	}
	return table, tokens
}()

var classOfKind = [...]class{source.Word: name, source.Number: number, source.Mark: operator, source.String: text, source.Comment: none}

func tokenOf(u source.Unit) token {
	if at := spellings.Find(u.Key); at >= 0 {
		return tokensOfSpellings[at]
	}
	return token{u.Key, classOfKind[u.Kind]}
}

// tokenAt is the token of a file's ith unit. One language's keyword is a name in another, as where it is set or has a field.
func tokenAt(units []source.Unit, i int) token {
	t := tokenOf(units[i])
	if units[i].Kind != source.Word || t.class == name || t.class == keyword {
		return t
	}
	isField := i > 0 && tokenOf(units[i-1]).class == member
	if isField || i+1 < len(units) && slices.Contains([]class{member, assign, update, comma, closer}, tokenOf(units[i+1]).class) {
		return token{units[i].Key, name}
	}
	return t
}
