package privacy

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/source"
)

// Pseudonym says whom a published name stands for.
type Pseudonym struct {
	Pseudonym string `json:"pseudonym"`
	Author    string `json:"author"`
}

// Cast gives each author a pseudonym.
type Cast struct {
	Key   []Pseudonym // in the order of the pseudonyms
	names map[string]string
}

// NewCast numbers the authors in a format such as "Author %d". Their order must not come from their names.
func NewCast(format string, authors []string) Cast {
	c := Cast{names: map[string]string{}}
	for i, author := range authors {
		c.names[author] = fmt.Sprintf(format, i+1)
		c.Key = append(c.Key, Pseudonym{c.names[author], author})
	}
	return c
}

// Name returns an author's pseudonym, or "" for anyone else.
func (c Cast) Name(author string) string { return c.names[author] }

// FileName builds the path of a folder's nth file, from 1. Of the real path it keeps only the file's type.
func FileName(folder string, n int, actual string) string {
	return fmt.Sprintf("%s/file %d%s", folder, n, extension(actual))
}

func extension(actual string) string {
	if ext := strings.ToLower(path.Ext(actual)); source.Named(actual) != nil || slices.Contains([]string{".ipynb", ".m", ".pl", ".txt"}, ext) {
		return ext
	}
	return ""
}

// NamesInPaths returns, for each author, the words that are in most of their files' paths and in few
// other people's. That is what an export called them, or what they put into their files' names.
func NamesInPaths(c *corpus.Corpus) map[string][]string {
	const mostNamesakes = 3
	type use struct{ word, author string }
	files, uses, holders := map[string]int{}, map[use]int{}, map[string]int{}
	for _, s := range c.Submissions {
		files[s.Author] += len(s.Files)
		for _, file := range s.Files {
			words := strings.FieldsFuncSeq(strings.TrimSuffix(file.Path, path.Ext(file.Path)), func(r rune) bool { return r == '/' || r == '_' })
			for _, word := range slices.Compact(slices.Sorted(words)) {
				if uses[use{word, s.Author}]++; uses[use{word, s.Author}] == 1 {
					holders[word]++
				}
			}
		}
	}
	names := map[string][]string{}
	for u, count := range uses {
		if holders[u.word] <= min(mostNamesakes, len(files)-1) && count > max(1, files[u.author]/2) {
			names[u.author] = append(names[u.author], u.word)
		}
	}
	return names
}
