package corpus

import (
	"cmp"
	"slices"
	"strings"

	"whowrote/core/progress"
)

// Options adjust Read.
type Options struct {
	AssignmentFirst bool // plain folders are ASSIGNMENT/AUTHOR, not AUTHOR/ASSIGNMENT
	// Pattern says where paths name their author, such as "{assignment}/{author}_*".
	// With one, no layout is guessed.
	Pattern string
	// InCourse says that a lone source is one of a course's exports, so its name may be its assignment's.
	InCourse bool
	Exclude  []string // files to leave out; see [Excluded]
	Progress progress.Func
}

type reader struct {
	lister
	options Options
}

// Read reads the sources as one class. It refuses a layout that it does not
// understand. It succeeds even if no file is left, so that the corpus can say
// why; see [Corpus.CheckTrainable].
func Read(sources []Source, options Options) (*Corpus, error) {
	c, _, err := ReadWithNew(sources, nil, options)
	return c, err
}

// ReadWithNew reads a class's known work and the new work to check against it.
// Work that is among both is new. Without new sources, later is nil.
func ReadWithNew(knownSources, newSources []Source, options Options) (known, later *Corpus, err error) {
	r := &reader{options: options}
	defer r.close()
	knownRoots, err := r.trees(knownSources)
	if err != nil {
		return nil, nil, err
	}
	newRoots, err := r.trees(newSources)
	if err != nil {
		return nil, nil, err
	}
	exports, err := r.recognise(knownRoots, newRoots)
	if err != nil {
		return nil, nil, err
	}
	if err := settle(exports, options.Progress); err != nil {
		return nil, nil, err
	}
	known = collect(exports, knownRoots, false)
	known.Names, known.IDs = roster(exports)
	if len(newSources) > 0 {
		later = collect(exports, newRoots, true)
		later.Names, later.IDs = known.Names, known.IDs
	}
	return known, later, nil
}

// settle turns the exports' claims into work. Names decide what they can, so
// that a senseless reading is refused before its files are loaded; content decides the rest.
func settle(exports []*export, report progress.Func) error {
	identify(exports)
	joinAssignmentSpellings(exports)
	for _, e := range exports {
		e.splitAttempts()
		e.gather()
	}
	if err := checkSense(exports); err != nil {
		return err
	}
	if err := load(exports, report); err != nil {
		return err
	}
	joinAssignments(exports)
	keepOwnLanguages(exports)
	return nil
}

func (r *reader) trees(sources []Source) (roots []*node, err error) {
	roots = make([]*node, len(sources))
	for i, source := range sources {
		if roots[i], err = r.tree(source); err != nil {
			return nil, err
		}
	}
	return reassemble(roots), nil
}

// collect makes a corpus of the known exports, or of the new ones.
func collect(exports []*export, roots []*node, isNew bool) *Corpus {
	c := &Corpus{}
	for _, e := range exports {
		if e.isNew != isNew {
			continue
		}
		layout := Layout{Path: e.root.path, Name: e.layout}
		c.Submissions = slices.Grow(c.Submissions, len(e.work))
		for _, w := range e.work {
			if len(w.Files) > 0 {
				c.Submissions, layout.Files = append(c.Submissions, w.submission()), layout.Files+len(w.Files)
			}
		}
		c.Layouts, c.Notes = append(c.Layouts, layout), append(c.Notes, e.notes...)
		c.Skipped = e.root.leftovers(append(c.Skipped, e.skipped...), cmp.Or(e.leftover, reasonNoAuthor))
		e.root.reported = true
	}
	for _, root := range roots {
		c.Skipped = root.leftovers(c.Skipped, reasonNoAuthor)
	}
	slices.SortStableFunc(c.Skipped, func(a, b Skip) int { return strings.Compare(a.Path, b.Path) })
	return c
}
