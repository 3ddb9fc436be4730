package privacy

import (
	"maps"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// setting is how a word stands in a text.
type setting uint8

const (
	inCode      setting = iota // or alone in a comment or a string, as in "total:"
	inSentence                 // among other words of a comment or a string
	capitalised                // in a comment or a string
	settings
)

// usage records who uses which words. It is what tells a name from a word, in any language: the class
// writes long and rook whoever is in it, but nadia is found in Nadia's work, and in a copy of that.
// Capitalised words in a row, with spaces between, count as a word too.
type usage struct {
	words  map[string]map[string]uint8 // by person, then word: its settings as bits
	users  map[string][settings]int    // by word
	signed []string                    // capitalised words in a row that recur in someone's works
}

func survey(submissions []corpus.Submission) *usage {
	works := map[string][]corpus.Submission{}
	for _, s := range submissions {
		works[s.Author] = append(works[s.Author], s)
	}
	people := slices.Sorted(maps.Keys(works))
	words, signed := make([]map[string]uint8, len(people)), make([][]string, len(people))
	parallel.For(len(people), func(_, i int) { words[i], signed[i] = wordsOf(works[people[i]]) })
	u := &usage{map[string]map[string]uint8{}, map[string][settings]int{}, slices.Concat(signed...)}
	for i, person := range people {
		u.words[person] = words[i]
		for word, bits := range words[i] {
			u.users[word] = tally(u.users[word], bits, 1)
		}
	}
	return u
}

// tally adds one person's settings of a word to its users, or takes them off.
func tally(users [settings]int, bits uint8, step int) [settings]int {
	for s := range settings {
		users[s] += step * int(bits>>s&1)
	}
	return users
}

// wordsOf lists one person's words, and what could be a full name in most of their works, or in four.
func wordsOf(works []corpus.Submission) (words map[string]uint8, signed []string) {
	words, runs := map[string]uint8{}, map[string]int{}
	add := func(word []byte, s setting) {
		if words[string(word)]>>s&1 == 0 { // which spares a copy of the word
			words[string(word)] |= 1 << s
		}
	}
	for _, work := range works {
		names := map[string]bool{}
		for _, file := range work.Files {
			t := source.Read(file.Path, file.Text)
			f, isProse, nameEnd := bare.fold(t.Text), proseIn(t), 0
			for i, p := range f.pieces {
				s := f.settingOf(i, i, isProse(p.Start))
				add(f.of(p), s)
				if i > 0 && (f.gap(i) == "" || f.gap(i) == "_") { // as in maxN and LONG_MAX
					add(f.letters[f.pieces[i-1].from:p.to], s)
				}
				if s == capitalised && i >= nameEnd {
					parts := f.nameAt(i)
					names[strings.Join(parts, " ")], nameEnd = true, i+len(parts)
				}
			}
		}
		for name := range names {
			add([]byte(name), capitalised)
			if runs[name]++; runs[name] == min(max(2, len(works)/2+1), 4) {
				signed = append(signed, name)
			}
		}
	}
	return words, signed
}

// proseIn returns the test of whether a byte is in a comment, a string or a page's own words. It is quickest if asked in order.
func proseIn(t *source.Text) func(at int) bool {
	i := 0
	return func(at int) bool {
		for i > 0 && int(t.Units[i-1].End) > at {
			i--
		}
		for i < len(t.Units) && int(t.Units[i].End) <= at {
			i++
		}
		return i < len(t.Units) && t.Units[i].Kind >= source.String || t.Language.Name == "HTML" && !strings.HasSuffix(strings.TrimSuffix(t.Text[:at], "/"), "<")
	}
}

func (f *folded) settingOf(first, last int, isProse bool) setting {
	if !isProse {
		return inCode
	}
	written := f.text[f.pieces[first].Start:f.pieces[last].End]
	switch {
	case f.pieces[first].shape == upper && (first == 0 || f.gap(first) != "") && written != strings.ToUpper(written) || f.pieces[last].shape == digit:
		return capitalised
	case first > 0 && f.gap(first) == " " || last+1 < len(f.pieces) && f.gap(last+1) == " ":
		return inSentence
	}
	return inCode
}

// How many people make a word ordinary, at least and as a part of the class.
const (
	anyUsers            = 2     // if no bearer of the name uses it, and it is short
	fewUsers, fewPart   = 3, 20 // otherwise: more than are likely to copy one work
	manyUsers, manyPart = 5, 8  // with a capital: more than are likely to thank them
)

// isOrdinary says whether a hit is a word of the class, by how many use it who do not bear the name.
func (r *Roster) isOrdinary(h hit) bool {
	u := r.usage()
	others, isOwn := u.users[h.word], h.form == unlisted
	for _, bearer := range h.bearers {
		bits := u.words[bearer][h.word]
		others, isOwn = tally(others, bits, -1), isOwn || bits != 0
	}
	users, enough := max(others[inCode], others[inSentence]), anyUsers
	if isOwn || h.strength >= part && len(h.word) >= leastInside {
		users, enough = max(others[inCode], others[h.setting]), max(anyUsers, min(fewUsers, len(u.words)-1), len(u.words)/fewPart)
	}
	if h.setting == capitalised {
		isLikelyWord := h.strength == faint && users >= enough && others[capitalised] >= enough
		return !h.isFull && (isLikelyWord || others[capitalised] >= max(manyUsers, len(u.words)/manyPart))
	}
	isSlight := h.strength == faint || len(h.word) <= leastPart && h.setting == inCode
	return !h.isFull && (users >= enough || isSlight && !isOwn)
}

// areWords tells a title, such as "Thank You", from a name that no roster gives.
func (u *usage) areWords(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return max(u.users[word][inCode], u.users[word][inSentence]) < anyUsers })
}
