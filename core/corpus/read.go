package corpus

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"whowrote/core/internal/tree"
	"whowrote/core/progress"
)

// Source is something that the user named or dropped.
type Source struct {
	Name string // as the user spelled it; it starts every path that is shown
	FS   fs.FS
	Path string // of the folder, zip, manifest or file within FS; may be "."
	// Pattern is [Options.Pattern] for this source alone. It wins over every other layout.
	Pattern string
	// Author, if given, wrote everything in the source, for one assignment.
	Author string
}

// Options adjust how sources are read.
type Options struct {
	AssignmentFirst bool // plain folders are ASSIGNMENT/AUTHOR, not AUTHOR/ASSIGNMENT
	// Pattern says where paths name their author, such as "{assignment}/{author}_*".
	// It leaves course exports and manifests alone, unless there is no other source.
	Pattern  string
	Progress progress.Func
}

// Export is what one course export, manifest or folder holds, with the authors
// and assignments as it spells them.
type Export struct {
	Corpus
	Path string
	// Title names the assignment of the submissions that have none, unless the export is Listed.
	Title  string
	Listed bool // a manifest gave the labels, which are to be taken at their word
}

type reader struct {
	tree.Lister
	options Options
	loaded  atomic.Int64 // bytes of code
}

// ReadExports reads each export in the sources on its own, in the order given.
// For a layout that it does not understand, the error is a [*LayoutError]. It
// succeeds even if no file is left, so that a corpus can say why.
func ReadExports(sources []Source, options Options) ([]*Export, error) {
	r := &reader{options: options}
	defer r.Close()
	exports, err := r.recognise(sources)
	if err != nil {
		return nil, err
	}
	for _, e := range exports {
		if err := e.gather(); err != nil {
			return nil, err
		}
	}
	if err := r.load(exports); err != nil {
		return nil, err
	}
	var read []*Export
	for _, e := range exports {
		read = append(read, e.finish())
	}
	return read, nil
}

// Read puts the trainable work of the sources' exports in one corpus. It does not
// ask whether two exports hold the same work, as a course does.
func Read(sources []Source, options Options) (*Corpus, error) {
	exports, err := ReadExports(sources, options)
	if err != nil {
		return nil, err
	}
	c := &Corpus{Names: map[string][]string{}, IDs: map[string][]string{}}
	for _, e := range exports {
		for _, s := range e.Submissions {
			if s.Assignment == "" && !e.Listed {
				s.Assignment = e.Title
			}
			c.Submissions = append(c.Submissions, s)
		}
		maps.Copy(c.Names, e.Names)
		maps.Copy(c.IDs, e.IDs)
		c.Layouts, c.Skipped, c.Notes = append(c.Layouts, e.Layouts...), append(c.Skipped, e.Skipped...), append(c.Notes, e.Notes...)
	}
	return c.Trainable(), nil
}

func (e *export) finish() *Export {
	read := &Export{Path: e.root.Path, Title: cmp.Or(e.title, titleOf(e.root)), Listed: e.listed}
	read.Notes, read.Submissions = e.notes, make([]Submission, len(e.work))
	layout := Layout{Path: e.root.Path, Name: e.layout}
	for i, w := range e.work {
		read.Submissions[i] = w.submission()
		read.Skipped, layout.Files = append(read.Skipped, w.Skipped...), layout.Files+len(w.Files)
	}
	read.Layouts = []Layout{layout}
	read.Names, read.IDs = e.roster()
	outside := e.root.Leftovers(e.skipped, cmp.Or(e.leftover, reasonNoAuthor))
	e.root.Reported = true
	outside = cmp.Or(e.source, e.root).Leftovers(outside, reasonNoAuthor)
	for _, s := range outside {
		if s.Reason == tree.ReasonArchive || tree.IsArchive(s.Path) && s.IsCode() { // it may hold a whole assignment
			read.Notes = append(read.Notes, fmt.Sprintf("%s was not read (%s).", s.Path, s.Reason))
		}
	}
	read.Skipped = append(read.Skipped, outside...)
	slices.SortStableFunc(read.Skipped, func(a, b Skip) int { return strings.Compare(a.Path, b.Path) })
	return read
}
