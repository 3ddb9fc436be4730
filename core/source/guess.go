package source

import (
	"math/bits"
	"strings"
	"sync"

	"whowrote/core/internal/hashed"
)

// A clue is up to clueLength words and single marks in a row, however they are
// spaced. In the table, a leading ^ and a trailing $ are line ends (\$ is the
// sign itself), and ~ parts two words.
const (
	clueLength = 4
	// A clue counts this often at most, so that one habit cannot outvote several.
	mostRepeats  = 2
	fewLanguages = 4
	// The guess reads on until a language leads all of other families by this many votes, or for this many bytes.
	decisiveLead, mostBytes = 16, 32 << 10
	leastVotes              = 4
)

// clueIndex holds each clue, and each start of one, with the languages that it speaks for as bits.
type clueIndex struct {
	hashed.Table
	languages []uint64
}

var clues = sync.OnceValue(func() *clueIndex {
	index := &clueIndex{}
	for bit, language := range languages {
		for clue := range strings.FieldsSeq(language.clues) {
			var hash uint64
			number := 0
			eachPiece(spell(clue), func(piece uint64) {
				var isNew bool
				hash = hashed.Mix(hash, piece)
				if number, isNew = index.Number(hashed.Key(hash)); isNew {
					index.languages = append(index.languages, 0)
				}
			})
			index.languages[number] |= 1 << bit
		}
	}
	return index
})

// spell writes a clue as a text would have it.
func spell(clue string) string {
	if rest, found := strings.CutPrefix(clue, "^"); found {
		clue = "\n" + rest
	}
	if rest, found := strings.CutSuffix(clue, "$"); found && !strings.HasSuffix(rest, `\`) {
		clue = rest + "\n"
	}
	if inner := strings.Trim(clue, "~"); inner == clue {
		clue = strings.ReplaceAll(clue, "~", " ")
	}
	return strings.ReplaceAll(clue, `\$`, "$")
}

// eachPiece visits the hash of each word, mark and line end.
func eachPiece(text string, visit func(hash uint64)) {
	for i := 0; i < len(text); {
		first := text[i]
		hash, word := (HashSeed^uint64(first))*HashPrime, joins[first]&inWord
		for i++; i < len(text) && joins[text[i]]&word != 0; i++ {
			hash = (hash ^ uint64(text[i])) * HashPrime
		}
		if kindOf[first] != space || first == '\n' {
			visit(hash)
		}
	}
}

// ballot counts a text's clues.
type ballot struct {
	votes   [64]int
	repeats [2048]uint8 // by the clue's number
}

// guess returns the language with the most clues in a text.
func guess(text string) *Language {
	var b ballot
	index, lineEnd := clues(), Hash("\n")
	// open holds the hashes of the starts of clues that end at the last piece.
	open, count := [clueLength + 1]uint64{hashed.Mix(0, lineEnd)}, 1
	visit := func(piece uint64) {
		open[count] = 0
		started := count + 1
		count = 0
		for _, hash := range open[:started] {
			hash = hashed.Mix(hash, piece)
			if number := index.Find(hashed.Key(hash)); number >= 0 && count < clueLength {
				b.vote(number, index.languages[number])
				open[count] = hash
				count++
			}
		}
	}
	for lines, rest := 1, text[:min(len(text), mostBytes)]; rest != "" && (lines%8 != 0 || !b.isDecided()); lines++ {
		var line string
		line, rest = cutCode(rest)
		eachPiece(line, visit)
		visit(lineEnd)
	}
	if best := b.leader(); b.votes[best] >= leastVotes {
		return languages[best]
	}
	return Plain
}

// cutCode cuts off a text's first line. Of the commonest comments, whose prose would vote at random, it leaves only the marker.
func cutCode(text string) (code, rest string) {
	text = strings.TrimLeft(text, " \t")
	line, rest, _ := strings.Cut(text, "\n")
	switch marker := line[:min(2, len(line))]; marker {
	case "/*":
		if _, after, isClosed := strings.Cut(text, "*/"); isClosed {
			rest = after
		}
		return marker, rest
	case "//", "# ":
		return marker, rest
	}
	code, _, _ = strings.Cut(line, "//")
	return code, rest
}

func (b *ballot) vote(clue int, languages uint64) {
	if b.repeats[clue] == mostRepeats {
		return
	}
	b.repeats[clue]++
	given := bits.OnesCount64(languages)
	weight := 1 + count(given <= fewLanguages) + count(given <= 2) // the fewer languages give a clue, the more it tells
	for ; languages != 0; languages &= languages - 1 {
		b.votes[bits.TrailingZeros64(languages)] += weight
	}
}

func (b *ballot) leader() (best int) {
	for i := range languages {
		if b.votes[i] > b.votes[best] {
			best = i
		}
	}
	return best
}

func (b *ballot) isDecided() bool {
	best := b.leader()
	for i, language := range languages {
		if b.votes[best]-b.votes[i] < decisiveLead && language.Family != languages[best].Family {
			return false
		}
	}
	return true
}
