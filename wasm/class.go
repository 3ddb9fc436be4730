//go:build js && wasm && !lean

package main

import (
	"errors"
	"runtime"
	"slices"
	"strings"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/course"
)

// uploaded is what the Class view has read in this worker, and not yet added to its course.
var uploaded course.Addition

// role says what an upload is for.
type role string

const (
	knownWork     role = "known"
	laterWork     role = "later"
	starterCode   role = "starter"
	referenceCode role = "reference"
)

// upload is a folder, an archive or a file, with what the teacher says of it.
type upload struct {
	Name       string `json:"name"`
	Role       role   `json:"role"`
	Assignment string `json:"assignment,omitempty"`
	Pattern    string `json:"pattern,omitempty"`
	Author     string `json:"author,omitempty"`
	Supervised bool   `json:"supervised,omitempty"`
}

// part says how the earlier work, or the work to check, was read.
type part struct {
	Summary     corpus.Summary `json:"summary"`
	Authors     []string       `json:"authors"` // as labels
	Assignments []string       `json:"assignments"`
	Examples    []pathReading  `json:"examples"`
}

type pathReading struct {
	Path       string `json:"path"`
	Author     string `json:"author"`
	Assignment string `json:"assignment"`
}

type reading struct {
	Known       part          `json:"known"`
	Later       *part         `json:"later,omitempty"`
	Skipped     []corpus.Skip `json:"skipped"`               // of the starter code and the references
	Plan        string        `json:"plan"`                  // what adding it would do
	Problem     *failure      `json:"problem,omitempty"`     // why it cannot be added
	Untrainable *failure      `json:"untrainable,omitempty"` // why no model can be trained
	// Refusal says which upload does not show who wrote what, and what might. Only Problem is set beside it.
	Refusal *corpus.LayoutError `json:"refusal,omitempty"`
}

func init() {
	handle("readClass", readClass)
	handle("trainClass", trainClass)
	handle("addToCourse", func(*request, none) (string, error) {
		changed()
		reserveForAudit()
		done, err := kept.course.Add(uploaded)
		return done.Text, err
	})
}

// reserveForAudit grows the memory in one step, since the browser collects its own garbage at each.
func reserveForAudit() {
	const perByte, most = 80, 512 << 20
	size := 0
	for _, e := range uploaded.Exports {
		for _, s := range e.Submissions {
			size += len(s.Text())
		}
	}
	runtime.KeepAlive(make([]byte, min(perByte*size, most)))
	runtime.GC()
}

// readClass takes the files at the paths as its inputs.
func readClass(r *request, args struct {
	Paths   []string
	Uploads []upload
}) (read reading, err error) {
	uploaded = course.Addition{}
	files, material := r.memory(args.Paths).FS, map[role][]corpus.Source{}
	var work []corpus.Source
	for _, u := range args.Uploads {
		source := corpus.Source{Name: u.Name, FS: files, Path: u.Name, Pattern: u.Pattern, Author: u.Author}
		if material[u.Role] = append(material[u.Role], source); u.Role == knownWork || u.Role == laterWork {
			work = append(work, source)
		}
	}
	exports, err := corpus.ReadExports(work, corpus.Options{Progress: r.progress})
	if refusal, isRefused := errors.AsType[*corpus.LayoutError](err); isRefused {
		return reading{Refusal: refusal, Problem: failureOf(err)}, nil
	}
	if err != nil {
		return read, err
	}
	for _, e := range exports {
		at := slices.IndexFunc(args.Uploads, func(u upload) bool { return strings.HasPrefix(e.Path+"/", u.Name+"/") })
		u := args.Uploads[max(0, at)]
		uploaded.Exports = append(uploaded.Exports, course.Export{Export: e, As: u.Assignment, Supervised: u.Supervised, Checked: u.Role == laterWork})
	}
	if uploaded.Material, read.Skipped, err = course.ReadMaterial(material[starterCode], material[referenceCode]); err != nil {
		return read, err
	}
	known := joined(false)
	read.Known, read.Untrainable = describe(known), failureOf(known.CheckTrainable())
	if len(material[laterWork]) > 0 {
		read.Later = new(describe(joined(true)))
	}
	read.Plan, err = kept.course.Preview(uploaded)
	read.Problem = failureOf(err)
	return read, nil
}

func joined(checked bool) *corpus.Corpus {
	var exports []*corpus.Export
	for _, e := range uploaded.Exports {
		if e.Checked == checked {
			exports = append(exports, e.Export)
		}
	}
	return course.Join(exports...)
}

func describe(c *corpus.Corpus) part {
	p := part{Summary: c.Summary(), Authors: c.Authors(), Assignments: c.Assignments()}
	for i, author := range p.Authors {
		p.Authors[i] = c.Label(author)
	}
	slices.SortFunc(p.Authors, corpus.CompareNames)
	slices.SortFunc(p.Assignments, corpus.CompareNames)
	examples := min(3, len(c.Submissions))
	for i := range examples {
		s := c.Submissions[i*len(c.Submissions)/examples]
		p.Examples = append(p.Examples, pathReading{s.Path, c.Label(s.Author), s.Assignment})
	}
	return p
}

// trainClass sends a packed model of the earlier work as its bytes.
func trainClass(r *request, args struct {
	Method                 core.Method
	WithSources, Anonymize bool
}) (core.Info, error) {
	options := core.Options{Method: args.Method, WithSources: args.WithSources, Progress: r.progress}
	for _, file := range uploaded.Material.Starter {
		options.Starter = append(options.Starter, file.Text)
	}
	trained, err := core.Train(joined(false).Trainable(), options)
	if err != nil {
		return core.Info{}, err
	}
	if args.Anonymize {
		trained, _ = trained.Publish(core.Disclosure{})
	}
	r.output, err = trained.Pack()
	return trained.Info(), err
}
