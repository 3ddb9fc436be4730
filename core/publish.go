//go:build !lean

package core

import (
	"whowrote/core/corpus"
	"whowrote/core/privacy"
)

// Disclosure is what a published model may keep. The zero value keeps nothing.
type Disclosure struct {
	Names   bool // the authors' names and the files' paths
	Sources bool // the files' text: without Names, redacted
}

// Pseudonym says whom a published model's name stands for.
type Pseudonym = privacy.Pseudonym

// Publish returns a copy of the model that gives the same answers without what
// must stay private, and the key to its pseudonyms, if it has any. Other corpora
// may tell more of what its authors are called.
func (m *Model) Publish(keep Disclosure, others ...*corpus.Corpus) (*Model, []Pseudonym) {
	public := *m
	if !keep.Sources {
		public.fileTexts = nil
		if m.method != Paper {
			public.fileNames = nil
		}
	}
	if keep.Names {
		return &public, nil
	}
	if len(public.fileTexts) > 0 {
		roster := privacy.NewRoster(append([]*corpus.Corpus{m.Corpus()}, others...)...)
		public.fileTexts = make([]string, len(m.fileTexts))
		for i, text := range m.fileTexts {
			public.fileTexts[i] = roster.Hide(m.fileNames[i], text)
		}
	}
	cast, named := privacy.NewCast("Author %d", m.authors), len(public.fileNames) > 0
	public.authors, public.fileNames = nil, nil
	for i, author := range m.authors {
		public.authors = append(public.authors, cast.Name(author))
		for n := 1; named && n <= int(m.fileCounts[i]); n++ {
			public.fileNames = append(public.fileNames, privacy.FileName(cast.Name(author), n, m.fileNames[len(public.fileNames)]))
		}
	}
	return &public, cast.Key
}

// Corpus returns what the model still holds of its corpus: the authors, the
// names that its paths give them, and any paths and texts.
func (m *Model) Corpus() *corpus.Corpus {
	c, file := &corpus.Corpus{}, 0
	for i, author := range m.authors {
		s := corpus.Submission{Author: author}
		for end := min(len(m.fileNames), file+int(m.fileCounts[i])); file < end; file++ {
			f := corpus.File{Path: m.fileNames[file]}
			if len(m.fileTexts) > 0 {
				f.Text = m.fileTexts[file]
			}
			s.Files = append(s.Files, f)
		}
		c.Submissions = append(c.Submissions, s)
	}
	c.Names = privacy.NamesInPaths(c)
	return c
}
