package corpus

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
)

// files maps paths to contents.
type files map[string]string

// synthetic gives each path its own line of code.
func synthetic(paths ...string) files {
	made := files{}
	for _, name := range paths {
		made[name] = fmt.Sprintf("print(%q)\n", name)
	}
	return made
}

func (f files) with(more files) files {
	joined := maps.Clone(f)
	maps.Copy(joined, more)
	return joined
}

func (f files) under(folder string) files {
	moved := files{}
	for name, text := range f {
		moved[folder+"/"+name] = text
	}
	return moved
}

func (f files) zip() string {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := writer.Create(name)
		must(err)
		_, err = entry.Write([]byte(f[name]))
		must(err)
	}
	must(writer.Close())
	return packed.String()
}

func (f files) sources(names ...string) []Source {
	data := map[string][]byte{}
	for name, text := range f {
		data[name] = []byte(text)
	}
	var sources []Source
	fsys := Memory(data)
	for _, name := range names {
		sources = append(sources, Source{Name: name, FS: fsys, Path: name})
	}
	return sources
}

func (f files) read(t *testing.T, names ...string) *Corpus {
	t.Helper()
	c, err := Read(f.sources(names...), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// work lists the submissions as "author|assignment|number of files".
func work(c *Corpus) []string {
	var list []string
	for _, s := range c.Submissions {
		list = append(list, fmt.Sprintf("%s|%s|%d", s.Author, s.Assignment, len(s.Files)))
	}
	return list
}

// skips lists what was skipped as "base name: reason".
func skips(skipped []Skip) []string {
	var list []string
	for _, skip := range skipped {
		list = append(list, path.Base(skip.Path)+": "+skip.Reason)
	}
	return list
}

// expect compares two lists in any order.
func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("got:\n\t%s\nwant:\n\t%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
}

func expectNote(t *testing.T, c *Corpus, words string) {
	t.Helper()
	if !strings.Contains(strings.Join(c.Notes, "\n"), words) {
		t.Errorf("no note says %q: %q", words, c.Notes)
	}
}

// expectFailure wants an error that names a cause and has a next step.
func expectFailure(t *testing.T, err error, cause, step string) {
	t.Helper()
	hinted, ok := err.(interface{ Hint() string })
	if !ok || !strings.Contains(err.Error(), cause) || !strings.Contains(hinted.Hint(), step) {
		t.Errorf("got %#v, want the cause %q and the hint %q", err, cause, step)
	}
}
