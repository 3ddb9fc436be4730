package corpus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// Summary says what was found and what was left out. No list in it is nil.
type Summary struct {
	Authors     int         `json:"authors"`
	Files       int         `json:"files"`
	Submissions int         `json:"submissions"`
	Assignments int         `json:"assignments"`
	Teams       int         `json:"teams"`  // further submissions, by no one known student
	Unread      int         `json:"unread"` // further submissions, of which nothing was read
	Layouts     []Layout    `json:"layouts"`
	Reasons     []Reason    `json:"reasons"` // the skipped counted by reason, commonest first
	Skipped     []Skip      `json:"skipped"` // code first
	Notes       []string    `json:"notes"`
	Duplicates  []Duplicate `json:"duplicates"`
}

// Reason counts the files and folders that were skipped for one reason.
type Reason struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
}

// Duplicate is one text that several authors handed in.
type Duplicate struct {
	Authors []string `json:"authors"`
	Paths   []string `json:"paths"` // in step with Authors
}

// Summary describes the corpus.
func (c *Corpus) Summary() Summary {
	trainable := c.Trainable()
	s := Summary{
		Authors:     len(trainable.Authors()),
		Assignments: len(trainable.Assignments()),
		Submissions: len(trainable.Submissions),
		Unread:      count(c.Submissions, func(s Submission) bool { return len(s.Files) == 0 }),
		Layouts:     append([]Layout{}, c.Layouts...),
		Reasons:     c.reasons(),
		Skipped:     append([]Skip{}, c.Skipped...),
		Notes:       append([]string{}, c.Notes...),
		Duplicates:  c.duplicates(),
	}
	slices.SortStableFunc(s.Skipped, codeFirst)
	s.Teams = len(c.Submissions) - s.Submissions - s.Unread
	for _, submission := range trainable.Submissions {
		s.Files += len(submission.Files)
	}
	return s
}

// Authors lists the authors in order.
func (c *Corpus) Authors() []string { return c.distinct(func(s Submission) string { return s.Author }) }

// Assignments lists the assignments in order.
func (c *Corpus) Assignments() []string {
	return c.distinct(func(s Submission) string { return s.Assignment })
}

func (c *Corpus) distinct(field func(Submission) string) []string {
	seen := tally(c.Submissions, field)
	delete(seen, "")
	return append([]string{}, slices.Sorted(maps.Keys(seen))...)
}

func (c *Corpus) reasons() []Reason {
	reasons := []Reason{}
	for reason, count := range tally(c.Skipped, func(s Skip) string { return s.Reason }) {
		reasons = append(reasons, Reason{reason, count})
	}
	slices.SortFunc(reasons, func(a, b Reason) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Reason, b.Reason)) })
	return reasons
}

func (c *Corpus) duplicates() []Duplicate {
	firstAuthor, places := make(map[string]string, len(c.Submissions)), map[string]int{}
	for _, submission := range c.Submissions {
		for _, file := range submission.Files {
			if first, seen := firstAuthor[file.Text]; !seen {
				firstAuthor[file.Text] = submission.Author
			} else if _, placed := places[file.Text]; !placed && first != submission.Author {
				places[file.Text] = len(places)
			}
		}
	}
	duplicates := make([]Duplicate, len(places))
	for _, submission := range c.Submissions {
		for _, file := range submission.Files {
			if place, ok := places[file.Text]; ok {
				d := &duplicates[place]
				d.Authors, d.Paths = append(d.Authors, submission.Author), append(d.Paths, file.Path)
			}
		}
	}
	return duplicates
}

const hintLayout = "give a course export, a manifest, or a folder with one folder of code for each author"

// CheckNotEmpty says why no file is left, if none is.
func (c *Corpus) CheckNotEmpty() error {
	if slices.ContainsFunc(c.Submissions, func(s Submission) bool { return len(s.Files) > 0 }) {
		return nil
	}
	reasons := c.reasons()
	if len(reasons) == 0 {
		return tree.Failure(hintLayout, "no source files were found")
	}
	var counts []string
	for _, r := range reasons[:min(len(reasons), 3)] {
		counts = append(counts, fmt.Sprintf("%s (%d)", r.Reason, r.Count))
	}
	example := c.Skipped[slices.IndexFunc(c.Skipped, func(s Skip) bool { return s.Reason == reasons[0].Reason })]
	hints := map[string]string{
		reasonUnmatched: "a path that the pattern must fit is " + example.Path,
		reasonMissing:   "a manifest's paths start from its own folder; " + example.Error(),
	}
	return tree.Failure(cmp.Or(hints[example.Reason], hintLayout), "no source files are left; skipped: %s", strings.Join(counts, ", "))
}

// CheckTrainable says why no style can be learned from the corpus, if none can.
func (c *Corpus) CheckTrainable() error {
	if err := c.CheckNotEmpty(); err != nil {
		return err
	}
	files := map[string]int{}
	c = c.Trainable()
	for _, submission := range c.Submissions {
		files[submission.Author] += len(submission.Files)
	}
	switch {
	case len(files) == 0:
		return tree.Failure("add the work of single students; after blind marking, reveal the identities and export it again",
			"all the work is by teams, or by students whom the export does not name")
	case len(files) == 1:
		return tree.Failure("styles are learned by comparing authors: "+hintLayout,
			"only one author was found (%s)", c.Submissions[0].Author)
	case slices.Max(slices.Collect(maps.Values(files))) == 1:
		return tree.Failure("add another assignment by the same authors",
			"each of the %d authors has only one file, so style cannot be told from subject", len(files))
	}
	return nil
}
