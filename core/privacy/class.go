package privacy

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"

	"whowrote/core/corpus"
	"whowrote/core/source"
)

// Class has a stand-in for everything by which an audit could name a student. It is safe for concurrent use.
type Class struct {
	*Roster
	Cast
	assignments map[string]string
	paths       map[place]string
	revealed    string
}

type place struct{ author, path string }

// NewClass covers the corpora, of which any may be nil, and code from outside the class.
func NewClass(references []corpus.File, corpora ...*corpus.Corpus) *Class {
	submissions := submissionsOf(corpora)
	slices.SortStableFunc(submissions, func(a, b corpus.Submission) int { return corpus.CompareNames(a.Assignment, b.Assignment) })
	authors := byFirstWork(submissions)
	extra := &corpus.Corpus{Names: NamesInPaths(&corpus.Corpus{Submissions: submissions}), Submissions: []corpus.Submission{{Author: outsider, Files: references}}}
	c := &Class{
		Roster:      NewRoster(append([]*corpus.Corpus{extra}, corpora...)...),
		Cast:        NewCast("Student %0"+strconv.Itoa(len(strconv.Itoa(len(authors))))+"d", authors),
		assignments: map[string]string{"": ""}, paths: map[place]string{},
	}
	c.addUnlisted(references)
	c.nameAssignments(submissions)
	taken := numbering{}
	for _, s := range submissions {
		folder := taken.distinct(c.Name(s.Author)+"/"+cmp.Or(c.assignments[s.Assignment], "work"), "")
		c.paths[place{s.Author, s.Path}] = folder
		for i, file := range s.Files {
			if c.paths[place{s.Author, file.Path}] = FileName(folder, i+1, file.Path); len(s.Files) == 1 {
				c.paths[place{s.Author, file.Path}] = folder + extension(file.Path)
			}
		}
	}
	for _, file := range references {
		c.nameReference(file.Path, taken)
	}
	return c
}

// nameReference keeps the path of a reference and of each folder above it, without people's names, so that it can be recognised.
func (c *Class) nameReference(actual string, taken numbering) string {
	at, above := place{"", actual}, ""
	if c.paths[at] == "" {
		folder, name := path.Split(actual[:len(actual)-len(extension(actual))])
		if folder != "" {
			above = c.nameReference(folder[:len(folder)-1], taken) + "/"
		}
		c.paths[at] = taken.distinct(above+c.Label(name), extension(actual))
	}
	return c.paths[at]
}

// Assignment returns an assignment's name without any student's. Different ones stay different.
func (c *Class) Assignment(name string) string {
	if shown, found := c.assignments[name]; found {
		return shown
	}
	return c.Label(name)
}

// Path returns the built path of an author's submission or file, such as
// "Student 07/hw4.c" or "Student 07/hw4/file 2.c". A reference has no author, and keeps what it can of its own.
func (c *Class) Path(author, path string) string {
	return cmp.Or(c.paths[place{author, path}], cmp.Or(c.Name(author), "Reference")+"/file"+extension(path))
}

// nameAssignments keeps the words and numbers of a name that several students' work has, such as "Long division 20260104".
func (c *Class) nameAssignments(submissions []corpus.Submission) {
	first, isShared, taken := map[string]string{}, map[string]bool{}, numbering{}
	isTitle := func(h hit) bool { return h.form == unlisted || !h.isFull && c.usage().areWords([]string{h.word}) }
	for _, s := range submissions {
		first[s.Assignment] = cmp.Or(first[s.Assignment], s.Author)
		isShared[s.Assignment] = isShared[s.Assignment] || first[s.Assignment] != s.Author
	}
	for _, name := range slices.SortedFunc(maps.Keys(first), corpus.CompareNames) {
		isSpared := func(h hit) bool { return isShared[name] && isTitle(h) || c.isOrdinary(h) }
		c.assignments[name] = taken.distinct(c.edits(name, everywhere, isSpared).Apply(name), "")
	}
}

// numbering keeps names apart.
type numbering map[string]int

func (taken numbering) distinct(name, extension string) string {
	if taken[name+extension]++; taken[name+extension] == 1 {
		return name + extension
	}
	return taken.distinct(fmt.Sprintf("%s (%d)", name, taken[name+extension]), extension)
}

// byFirstWork orders the authors by a hash of their code, which tells nothing of the roster's order.
func byFirstWork(submissions []corpus.Submission) []string {
	hashes := map[string]uint64{}
	for _, s := range submissions {
		if hashes[s.Author] == 0 {
			hashes[s.Author] = source.Hash(s.Text())
		}
	}
	return slices.SortedFunc(maps.Keys(hashes), func(a, b string) int { return cmp.Or(cmp.Compare(hashes[a], hashes[b]), cmp.Compare(a, b)) })
}
