package style

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"whowrote/core/copies"
	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// A shorter stretch of code is an idiom, and idioms are style.
const leastPassage = 60 // tokens

// Nobody writes this many words of another's comment by chance.
const leastWords = 8

// markShared finds the code, and the comments such as task statements, that a
// text shares with others. It gives them the role Shared on both sides.
func markShared(text *source.Text, others []*source.Text) []copies.Passage {
	code := copies.NewMatcher(copies.Reworded, text).Match(others...)
	code.Passages = slices.DeleteFunc(code.Passages, func(p copies.Passage) bool { return p.Tokens < leastPassage })
	code.Mark(source.Work{text}, others)
	passages, ours := code.Passages, remarksOf(text)
	for file, other := range others {
		comments := copies.Overlap{Passages: ours.foundIn(remarksOf(other), file)}
		comments.Mark(source.Work{text}, others)
		passages = append(passages, comments.Passages...)
	}
	slices.SortStableFunc(passages, func(a, b copies.Passage) int { return cmp.Compare(a.Query.Start, b.Query.Start) })
	return passages
}

// remarks are the words of a text's comments, whatever their wrapping and markers.
type remarks []word

type word struct {
	hash    uint64
	comment source.Span
	block   int // the same in comments with no code between them
}

func remarksOf(t *source.Text) (r remarks) {
	block := 0
	for _, u := range t.Units {
		if u.Kind != source.Comment || u.Role&source.Shared != 0 {
			block++
			continue
		}
		for text := range strings.FieldsFuncSeq(t.Of(u), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
			r = append(r, word{source.Hash(text), u.Span(), block})
		}
	}
	return r
}

// run is the key of the first words.
func (r remarks) run() uint32 {
	var hash uint64
	for _, w := range r[:leastWords] {
		hash = hashed.Mix(hash, w.hash)
	}
	return hashed.Key(hash)
}

func (r remarks) span() source.Span {
	return source.Span{Start: r[0].comment.Start, End: r[len(r)-1].comment.End}
}

// foundIn lists the stretches of comments whose words another file has too.
func (r remarks) foundIn(other remarks, file int) (passages []copies.Passage) {
	var runs hashed.Table
	var starts []int
	for i := 0; i+leastWords <= len(other) && len(r) >= leastWords; i++ {
		if _, isNew := runs.Number(other[i:].run()); isNew {
			starts = append(starts, i)
		}
	}
	for len(r) >= leastWords {
		n, theirs := 0, other[:0]
		if number := runs.Find(r.run()); number >= 0 {
			theirs = other[starts[number]:]
		}
		for n < min(len(r), len(theirs)) && r[n].hash == theirs[n].hash && r[n].block == r[0].block && theirs[n].block == theirs[0].block {
			n++
		}
		if n < leastWords {
			r = r[1:]
			continue
		}
		passages = joined(passages, copies.Passage{Query: copies.Place{Span: r[:n].span()}, Source: copies.Place{File: file, Span: theirs[:n].span()}, Tokens: n})
		r = r[n:]
	}
	return passages
}

// joined appends a passage, or widens the last if one long comment holds both.
func joined(passages []copies.Passage, next copies.Passage) []copies.Passage {
	if n := len(passages); n > 0 && passages[n-1].Query == next.Query && passages[n-1].Source == next.Source {
		passages[n-1].Tokens += next.Tokens
		return passages
	}
	return append(passages, next)
}
