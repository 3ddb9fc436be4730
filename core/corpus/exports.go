package corpus

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Export is what one course export, manifest or folder holds, with the authors
// and assignments as it spells them.
type Export struct {
	Corpus
	Path string
	// Title names the assignment of the submissions that have none, unless the export is Listed.
	Title  string
	Listed bool // a manifest gave the labels, which are to be taken at their word
}

// LayoutError is the refusal of a source that does not show who wrote what.
type LayoutError struct {
	Source    string   `json:"source"`    // its Name
	Patterns  []string `json:"patterns"`  // the likeliest for Source.Pattern, two at most
	OnePerson bool     `json:"onePerson"` // it could be one person's work, whom Source.Author can name
}

func (e *LayoutError) Error() string { return e.Source + ": its paths name no author" }

// Reconcile settles what a course system's export cannot say by itself. others
// holds the authors of the class's other exports, with their names.
func (e *Export) Reconcile(others map[string][]string) {
	for i, s := range e.Submissions {
		handle, number, _ := cutLast(s.Author, "-")
		_, known := others[s.Author]
		_, first := others[handle]
		if e.Layouts[0].Name == layoutClassroom && len(number) == 1 && isNumber(number) && first && !known {
			e.Submissions[i].Author = handle
		}
	}
}

// ReadExports reads each export in the sources on its own, in the order given.
func ReadExports(sources []Source, options Options) (list []*Export, err error) {
	options.InCourse = true
	r := &reader{options: options}
	defer r.close()
	for len(sources) > 0 {
		run := 1
		for run < len(sources) && sources[0].Pattern+sources[0].Author+sources[run].Pattern+sources[run].Author == "" {
			run++
		}
		roots, err := r.trees(sources[:run])
		if err != nil {
			return nil, err
		}
		r.options.Pattern = cmp.Or(sources[0].Pattern, options.Pattern)
		exports := []*export{{layout: "one author", root: roots[0], claims: []claim{{node: roots[0], author: sources[0].Author}}}}
		if sources[0].Author == "" {
			if exports, err = r.recognise(roots, nil); err != nil {
				return nil, err
			}
		}
		if len(exports) == 1 && len(exports[0].claims) == 0 && roots[0].hasCode() {
			return nil, &LayoutError{Source: sources[0].Name, OnePerson: true}
		}
		for _, e := range exports {
			identify([]*export{e})
			joinAssignmentSpellings([]*export{e})
			for i, c := range e.claims {
				if c.skip == reasonGroup {
					e.claims[i].skip, e.claims[i].team, e.notes = "", true, nil
				}
			}
			e.splitAttempts()
			e.gather()
		}
		if err := cmp.Or(checkSense(exports), load(exports, options.Progress)); err != nil {
			return nil, err
		}
		for _, e := range exports {
			list = append(list, e.finish(options.Exclude))
		}
		sources = sources[run:]
	}
	return list, nil
}

func (e *export) finish(exclude []string) *Export {
	title, _ := cutCopyNumber(canonical(e.title().short))
	for _, w := range e.work {
		w.Team = w.first.team
		w.drop(reasonExcluded, func(f File) bool { return Excluded(exclude, f.Path) })
		if !e.listed {
			w.Assignment = cmp.Or(w.Assignment, "\x00")
		}
	}
	keepOwnLanguages([]*export{e})
	read := &Export{Corpus: *collect([]*export{e}, nil, false), Path: e.root.path, Title: title, Listed: e.listed}
	read.Names, read.IDs = roster([]*export{e})
	has := map[string]bool{}
	for i, s := range read.Submissions {
		read.Submissions[i].Assignment, has[s.Author] = strings.TrimPrefix(s.Assignment, "\x00"), true
	}
	for _, c := range e.claims {
		if c.author != "" && !has[c.author] && c.skip != reasonBlind {
			s := Submission{Path: path.Clean(c.node.path), Author: c.author, Assignment: c.assignment}
			s.Skipped = slices.DeleteFunc(slices.Clone(read.Skipped), func(skip Skip) bool { return !strings.HasPrefix(skip.Path, c.node.path) })
			read.Submissions, has[c.author] = append(read.Submissions, s), true
		}
	}
	return read
}
