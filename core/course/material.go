package course

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// wholeCourse stands for an assignment's place where material serves them all.
const wholeCourse = -1

// MaterialFor is all the material by which the ith assignment is judged.
func (c *Course) MaterialFor(i int) Material {
	m := c.Material
	for _, a := range c.Assignments[:i+1] {
		m.Starter, m.References = lists.With(m.Starter, a.Material.Starter...), lists.With(m.References, a.Material.References...)
	}
	return m
}

// provide adds the files that the ith assignment lacks.
func (c *Course) provide(i int, m Material) (done []string) {
	to, scope, have := &c.Material, "the whole course", c.MaterialFor(i)
	if i != wholeCourse {
		to, scope = &c.Assignments[i].Material, c.Assignments[i].Name+" and later assignments"
	}
	starter := lacking(have.Starter, m.Starter, func(f corpus.File) string { return f.Text })
	references := lacking(have.References, m.References, corpus.Submission.Text)
	*to = Material{lists.With(to.Starter, starter...), lists.With(to.References, references...)}
	for _, added := range []struct {
		n    int
		noun string
	}{{len(starter), "starter file"}, {len(references), "reference"}} {
		if added.n > 0 {
			c.reopen(max(0, i))
			done = append(done, fmt.Sprintf("Added %s for %s.", count(added.n, added.noun), scope))
		}
	}
	return done
}

func lacking[T any](have, given []T, text func(T) string) (lacking []T) {
	isKnown := map[string]bool{}
	for i, item := range slices.Concat(have, given) {
		if i >= len(have) && !isKnown[text(item)] {
			lacking = append(lacking, item)
		}
		isKnown[text(item)] = true
	}
	return lacking
}

// ReadMaterial reads starter code and references. References that are an export keep their authors, and each one's files together.
func ReadMaterial(starter, references []corpus.Source) (m Material, skipped []corpus.Skip, err error) {
	files := func(sources []corpus.Source, noun string) []corpus.File {
		files, left, failed := corpus.Files(sources...)
		if failed == nil && len(files) == 0 && len(sources) > 0 {
			failed = fmt.Errorf("the %s %s holds no source code", noun, sources[0].Name)
		}
		skipped, err = append(skipped, left...), cmp.Or(err, failed)
		return files
	}
	m.Starter = files(starter, "starter code")
	isCredited := map[string]bool{}
	for _, source := range references {
		exports, _ := corpus.ReadExports([]corpus.Source{source}, corpus.Options{}) // most references are no export
		for _, e := range exports {
			for _, s := range lists.Without(e.Submissions, func(s corpus.Submission) bool { return len(s.Files) == 0 }) {
				m.References = append(m.References, corpus.Submission{Path: s.Path, Author: e.Label(s.Author), Files: s.Files})
				for _, file := range s.Files {
					isCredited[file.Path] = true
				}
			}
		}
	}
	m.References = append(m.References, OneByOne(lists.Without(files(references, "reference"), func(f corpus.File) bool { return isCredited[f.Path] })...)...)
	return m, skipped, err
}

// OneByOne makes a reference of each file.
func OneByOne(files ...corpus.File) (references []corpus.Submission) {
	for _, file := range files {
		references = append(references, corpus.Submission{Path: file.Path, Files: []corpus.File{file}})
	}
	return references
}

func (c *Course) setExclude(patterns []string) string {
	c.Exclude = patterns
	excluded := 0
	for i, a := range c.Assignments {
		before := countFiles(a.Submissions)
		a.Submissions = c.withoutExcluded(a.handedIn)
		excluded += countFiles(a.handedIn) - countFiles(a.Submissions)
		if countFiles(a.Submissions) != before {
			c.reopen(i)
		}
	}
	if len(patterns) == 0 {
		return "No file is left out now."
	}
	return fmt.Sprintf("Leaving out %s: %s so far.", strings.Join(patterns, ", "), count(excluded, "file"))
}

func countFiles(work []corpus.Submission) (n int) {
	for _, s := range work {
		n += len(s.Files)
	}
	return n
}

// Withdraw takes back a pattern of files to leave out, or the starter files and references at a path or in a folder.
func (c *Course) Withdraw(path string) (string, error) {
	return c.change(func() (string, error) {
		if slices.Contains(c.Exclude, path) {
			return c.setExclude(lists.Without(c.Exclude, func(pattern string) bool { return pattern == path })), nil
		}
		isAt := func(at string) bool { return strings.HasPrefix(at+"/", strings.TrimSuffix(path, "/")+"/") }
		withdrawn := c.dropMaterial(func(f corpus.File) bool { return isAt(f.Path) }, func(s corpus.Submission) bool { return isAt(s.Path) })
		if withdrawn == 0 {
			return "", fmt.Errorf("the course has no starter file, reference or pattern %q", path)
		}
		return fmt.Sprintf("Withdrew %s: %s.", path, count(withdrawn, "file")), nil
	})
}

func (c *Course) dropMaterial(isStarter func(corpus.File) bool, isReference func(corpus.Submission) bool) (dropped int) {
	from := func(m *Material, i int) {
		before := len(m.Starter) + len(m.References)
		m.Starter, m.References = lists.Without(m.Starter, isStarter), lists.Without(m.References, isReference)
		if n := before - len(m.Starter) - len(m.References); n > 0 {
			dropped += n
			c.reopen(i)
		}
	}
	from(&c.Material, 0)
	for i, a := range c.Assignments {
		from(&a.Material, i)
	}
	return dropped
}
