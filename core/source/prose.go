package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The largest share of sentences in code: if its language is a guess, and if its name tells it.
const mostProseGuessed, mostProseNamed = 0.25, 0.6

const fence = "```"

// IsCode tells code from prose, such as a README with its examples, and from nothing but comments.
func (t *Text) IsCode() bool {
	isStructure := func(u Unit) bool { return u.Kind == Mark && strings.ContainsAny(t.Of(u), "(=<{[;") }
	if t.Language == Plain && !slices.ContainsFunc(t.Units, isStructure) {
		return false
	}
	isPage := t.Language == html && strings.HasSuffix(t.Text, ">") // whose sentences are its content
	// Code that is copied from a chat may start with its fence.
	mayBeMarkdown := !t.isNamed && !strings.HasPrefix(strings.TrimSpace(t.Text), fence)
	all, prose := 0, 0
	for line := range t.Lines() {
		size, isSentence := t.weigh(line)
		if rest := t.Text[line[0].Start:]; mayBeMarkdown && len(rest) > len(fence) && strings.HasPrefix(rest, fence) {
			return false // an example amid other text
		}
		all += size
		prose += size * count(isSentence && !isPage)
	}
	if t.isNamed {
		return float64(prose) < mostProseNamed*float64(all)
	}
	return float64(prose) < mostProseGuessed*float64(all)
}

// weigh measures a line without its comments, and tells whether it is a sentence: many words in a row, not counting
// capitalised ones, which may be types or SQL. It takes more of them if the line is laid out as code is.
func (t *Text) weigh(line []Unit) (size int, isSentence bool) {
	const mostUnitBytes, leastWords, leastWordsInCode, unspacedWordBytes = 12, 5, 12, 9
	run, longest := 0, 0
	for _, u := range line {
		length, first := int(u.End-u.Start), t.Text[u.Start]
		size += min(length, mostUnitBytes) * count(u.Kind != Comment)
		words := count(first >= 'a' || run == 0) + count(first >= utf8.RuneSelf)*length/unspacedWordBytes
		run = (run + words) * count(u.Kind == Word)
		longest = max(longest, run)
	}
	if longest < leastWords || longest >= leastWordsInCode || t.Language == Plain {
		return size, longest >= leastWords
	}
	before, text := t.Text[:line[0].Start], t.Text[line[0].Start:line[len(line)-1].End]
	isIndented := strings.HasSuffix(before, "  ") || strings.HasSuffix(before, "\t")
	return size, !isIndented && line[0].Role&Preamble == 0 && !strings.ContainsAny(text, ";{=") && !strings.HasSuffix(text, ":")
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
