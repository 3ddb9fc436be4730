// Package corpus reads folders, zips, manifests and course exports into
// labelled submissions.
//
// Call [ReadExports] or [Read] for labelled work, and [Walk] for loose files.
// An export is read in these steps:
//
//   - A layout claims files for their authors: a course system's (systems.go), a
//     manifest's, or a pattern's, which is given (pattern.go) or guessed (guess.go).
//   - Each author's last attempt at each assignment is gathered (gather.go).
//   - Its files are loaded, and the student's own code is told from the rest (own.go).
//
// Every student keeps a submission, and whatever is left over is reported with the reason.
package corpus

import (
	"slices"
	"strings"
)

// File is one source file.
type File struct {
	Path string `json:"path"` // slash-separated, starting with the name of its source
	Text string `json:"-"`    // UTF-8, after source.Clean
}

// Submission is what one author handed in for one assignment.
type Submission struct {
	Path       string `json:"path"` // its file, or its folder if it has several
	Author     string `json:"author"`
	Assignment string `json:"assignment"` // empty where the corpus has no assignments
	Files      []File `json:"files"`      // empty if nothing could be read
	// Team says that no one known student wrote it. It is checked for copies, and teaches no style.
	Team bool `json:"team,omitempty"`
	// Anonymous goes with Team where one student wrote it, but the export does
	// not say which: under blind marking, or if several have one name.
	Anonymous bool   `json:"anonymous,omitempty"`
	Skipped   []Skip `json:"skipped,omitempty"` // what it holds that was not read, code first
}

// IsTrainable tells whether the submission shows one known student's style.
func (s Submission) IsTrainable() bool { return !s.Team && len(s.Files) > 0 }

// Text joins the submission's files, with a line end between them.
func (s Submission) Text() string {
	texts := make([]string, len(s.Files))
	for i, file := range s.Files {
		texts[i] = file.Text
	}
	return strings.Join(texts, "\n")
}

// Corpus is a set of labelled submissions, with an account of how it was read.
type Corpus struct {
	Submissions []Submission
	// Names holds what an export calls an author besides the identifier in
	// Submission.Author, such as the full name that goes with a user number.
	// Every author is a key, also those whose work was left out.
	Names map[string][]string
	// IDs holds their other identifiers: logins, student and participant numbers.
	IDs     map[string][]string
	Layouts []Layout
	Skipped []Skip
	Notes   []string // what the user should check about the reading
}

// Trainable returns the corpus without the work of teams, and without submissions of which nothing was read.
func (c *Corpus) Trainable() *Corpus {
	trainable := *c
	trainable.Submissions = slices.DeleteFunc(slices.Clone(c.Submissions), func(s Submission) bool { return !s.IsTrainable() })
	return &trainable
}

// Name returns the name that goes with an author's id, or "" if the corpus gives none.
func (c *Corpus) Name(author string) string {
	if names := c.Names[author]; len(names) > 0 {
		return names[0]
	}
	return ""
}

// Label shows an author to a person: "name (id)", or the id alone if there is no name.
func (c *Corpus) Label(author string) string { return Label(c.Name(author), author) }

// Label is [Corpus.Label] for a name that is already at hand. The name may be empty.
func Label(name, author string) string {
	if name == "" {
		return author
	}
	return name + " (" + author + ")"
}

// Layout says how one export, manifest or folder was read.
type Layout struct {
	Path  string `json:"path"`
	Name  string `json:"name"` // such as "Moodle" or "AUTHOR/FILE"
	Files int    `json:"files"`
}
