package privacy

import (
	"slices"
	"strings"
)

// strength says how surely a form names someone.
type strength uint8

const (
	faint strength = iota // a short guess, which counts only with a capital, or if its bearer uses it
	guess                 // may be a part, as nadia is of petrovanadia
	part                  // a given or a family name; a long one also at either end of a longer word
	whole                 // several parts, or an id; also with spaces or marks between its pieces
)

// The least and the most letters or digits.
const (
	leastPart   = 2 // an initial names nobody
	leastGuess  = 4 // also of an id: shorter ones, such as 741 or a17, are what programs are made of
	leastInside = 5
	leastWhole  = 6 // a shorter one turns up by chance, as "do an" does
	mostMiddle  = 12
	mostName    = 100
)

// outsider bears the names that no roster gives, and wrote the references.
const outsider = "\x00"

// roles are in ids such as student_12, and name nobody.
var roles = strings.Fields(`student students user author writer person participant group team anon anonymous submission late test`)

// form is one way in which someone may be written.
type form struct {
	strength strength
	bearers  []string // those whom it names that surely
}

// forms is a trie. Its root is the first node.
type forms struct{ nodes []node }

type node struct {
	child, sibling int32
	letter         byte
	form           *form
}

func newForms() *forms { return &forms{make([]node, 1)} }

// step returns the node after a letter, or 0.
func (f *forms) step(at int32, letter byte) int32 {
	for at = f.nodes[at].child; at != 0 && f.nodes[at].letter != letter; {
		at = f.nodes[at].sibling
	}
	return at
}

func (f *forms) add(letters string, s strength, bearer string) {
	at := int32(0)
	for _, letter := range []byte(letters) {
		next := f.step(at, letter)
		if next == 0 {
			next, f.nodes = int32(len(f.nodes)), append(f.nodes, node{sibling: f.nodes[at].child, letter: letter})
			f.nodes[at].child = next
		}
		at = next
	}
	switch known := f.nodes[at].form; {
	case known == nil || known.strength < s:
		f.nodes[at].form = &form{s, []string{bearer}}
	case known.strength == s && !slices.Contains(known.bearers, bearer):
		known.bearers = append(known.bearers, bearer)
	}
}

// addName teaches a name or an id, such as "Ruiz, Ana-María", "ruizana", "aruiz3" or "a.ruiz@example.org".
func (f *forms) addName(name, bearer string) {
	add := func(letters string, s strength) { f.add(letters, s, bearer) }
	name, _, _ = strings.Cut(name[:min(len(name), mostName)], "@")
	for _, s := range spellingsOf(name) {
		folded, hasDigits := s.fold(name), strings.ContainsAny(name, digits)
		words, parts := folded.words(0, len(folded.pieces)), []string{}
		for i, word := range words {
			switch shape := folded.pieces[i].shape; {
			case shape == digit:
				for _, number := range []string{word, strings.TrimLeft(word, "0")} {
					if len(number) > leastGuess || len(number) == leastGuess && number[0] != '0' {
						add(number, guessed(number[1:]))
					}
				}
			case shape == ideograph && i > 0 && folded.pieces[i-1].shape == ideograph: // any two in a row may be the given name
				add(words[i-1]+word, whole)
			case shape != ideograph && len(word) >= leastPart && !slices.Contains(roles, word):
				parts = append(parts, word)
				if shape == lower {
					addRunTogether(word, add)
				}
			}
		}
		if !hasDigits || len(strings.Join(parts, "")) >= leastGuess {
			addParts(parts, add)
		}
		if all := string(folded.letters); len(words) > 1 && (len(all) > leastGuess || len(parts) > 0 && len(all) == leastGuess) {
			add(all, whole)
		}
	}
}

func addParts(parts []string, add func(string, strength)) {
	for i, first := range parts {
		add(first, part)
		add(first+"s", guessed(first+"s")) // as in tomsFunc
		for k, second := range parts {
			if k != i && first != second {
				add(first+second, whole)
				add(second[:1]+first, guessed(first)) // logins
				add(first+second[:1], guessed(first))
			}
		}
	}
}

func guessed(letters string) strength {
	if len(letters) < leastGuess {
		return faint
	}
	return guess
}

// addRunTogether takes a word for family and given names without a space, as Canvas writes them.
func addRunTogether(word string, add func(string, strength)) {
	for cut := leastPart; cut <= len(word)-leastPart; cut++ {
		family, given := word[:cut], word[cut:]
		add(word, whole)
		add(given+family, whole)
		add(family, guessed(family))
		add(given, guessed(given))
		add(given[:1]+family, guessed(family))
		add(given+"s", faint)
		for end := cut + leastGuess; cut > leastPart && end < min(len(word)-leastPart, cut+mostMiddle); end++ {
			add(word[cut:end], faint) // a middle name
		}
	}
}
