package copies

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// Token is a name, string, number, comment or word that two works have and hardly any other.
type Token struct {
	Kind          string
	Text          string
	Others        int // the other submissions that have it
	Query, Source Place
}

var kindNames = [...]string{source.Word: "name", source.Number: "number", source.String: "string", source.Comment: "comment"}

// wordKind is that of a word in a string or a comment, which is where misspellings are.
const wordKind = "word"

// eachToken visits what a teacher can point to in a work, apart from starter code, imports and signatures.
func eachToken(files source.Work, visit func(key uint32, kind string, at, within Place)) {
	const leastToken, leastWord = 3, 6 // bytes
	for f, file := range files {
		for _, u := range file.Units {
			if u.Kind == source.Mark || u.End-u.Start < leastToken || u.Role&(source.Given|source.Preamble|source.Signature) != 0 {
				continue
			}
			unit := Place{f, u.Span()}
			visit(u.Key, kindNames[u.Kind], unit, unit)
			if u.Kind != source.String && u.Kind != source.Comment {
				continue
			}
			at := unit.Start
			for word := range strings.FieldsFuncSeq(file.Of(u), func(c rune) bool { return !unicode.IsLetter(c) }) {
				at += strings.Index(file.Text[at:], word) + len(word)
				if len(word) >= leastWord {
					visit(source.KeyOf(strings.ToLower(word)), wordKind, Place{f, source.Span{Start: at - len(word), End: at}}, unit)
				}
			}
		}
	}
}

var newWord = source.KeyOf("new")

// chosenNames holds the names that a work sets or declares, and so not those of its language and libraries.
func chosenNames(files source.Work) (names hashed.Table) {
	for _, file := range files {
		for i := 1; i+1 < len(file.Units); i++ {
			if tokenAt(file.Units, i).class != name {
				continue
			}
			before, after := tokenAt(file.Units, i-1), tokenOf(file.Units[i+1])
			followsType := file.Language.Braces && before.class == name && before.key != newWord && !file.Units[i].StartsLine
			if isAssignment(after) || before.class == definition || followsType && (after.key == openRound || after.class == comma || after.class == closer) {
				names.Number(file.Units[i].Key)
			}
		}
	}
	return names
}

// census counts the submissions that have each token, anywhere in them.
type census struct{ hashed.Table }

func censusOf(works []*entry) *census {
	c := &census{}
	var keys []uint32
	for _, w := range works {
		keys = keys[:0]
		for _, file := range w.Files {
			for _, u := range file.Units { // also those of starter code
				keys = append(keys, u.Key)
			}
		}
		eachToken(w.Files, func(key uint32, _ string, _, _ Place) { keys = append(keys, key) })
		c.Add(keys)
	}
	return c
}

// InCommon lists what the ith submission and the work of a number both have, and at most a twentieth
// of the other submissions. The rarest and longest come first, and single words last.
func (r *Result) InCommon(i, other int) (tokens []Token) {
	const mostTokens, rareShare = 12, 20
	theirs, listed := map[uint32]Place{}, map[Place]bool{}
	eachToken(r.works[other].Files, func(key uint32, _ string, at, _ Place) { theirs[key] = cmp.Or(theirs[key], at) })
	files, counts, pair := r.works[r.First+i].Files, r.census(), 1
	if other >= r.First {
		pair++
	}
	isCommon, chosen := map[uint32]bool{}, chosenNames(files)
	eachToken(files, func(key uint32, kind string, at, within Place) {
		there, found := theirs[key]
		if !found || listed[within] || kind == kindNames[source.Word] && !chosen.Has(key) {
			return
		}
		listed[within] = kind != wordKind // its words are no further evidence
		others := int(counts.Counts[counts.Find(key)].Texts) - pair
		if !isCommon[key] && others*rareShare <= len(r.Similar) && (kind != wordKind || others == 0) {
			tokens = append(tokens, Token{kind, files[at.File].Text[at.Start:at.End], others, at, there})
		}
		isCommon[key] = true
	})
	rank := func(t Token) int {
		if t.Kind == wordKind {
			return len(r.Similar)
		}
		return t.Others
	}
	slices.SortStableFunc(tokens, func(a, b Token) int { return cmp.Or(rank(a)-rank(b), len(b.Text)-len(a.Text)) })
	return tokens[:min(len(tokens), mostTokens)]
}
