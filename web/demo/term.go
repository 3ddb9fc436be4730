package demo

import (
	_ "embed"
	"path"
	"strings"

	"golang.org/x/tools/txtar"

	"whowrote/core/corpus"
	"whowrote/core/course"
)

//go:embed term.txtar
var termArchive []byte

// TermFiles returns the class as a term, in the layout ASSIGNMENT/AUTHOR/main.c. It has
// a ghost-writer who starts midway, a copy, and an honest student who adopts a formatter.
func TermFiles() map[string][]byte {
	files := map[string][]byte{}
	for _, file := range append(txtar.Parse(archive).Files, txtar.Parse(termArchive).Files...) {
		author, name := path.Split(file.Name)
		files[strings.TrimSuffix(name, ".c")+"/"+author+"main.c"] = file.Data
	}
	return files
}

// Term returns that term as a course, yet to be judged. Its first assignment was supervised.
func Term() (*course.Course, error) {
	c, err := courseOf(TermFiles(), "{assignment}/{author}")
	if err != nil {
		return nil, err
	}
	if _, err := c.Set(course.Settings{Supervised: []string{c.Assignments[0].Name}}); err != nil {
		return nil, err
	}
	_, err = c.EraseHistory()
	return c, err
}

// Course returns the class with its one planted submission as a course, yet to be judged.
func Course() (*course.Course, error) { return courseOf(Files(), "{author}/{assignment}") }

func courseOf(files map[string][]byte, pattern string) (*course.Course, error) {
	exports, err := corpus.ReadExports([]corpus.Source{{Name: ".", FS: corpus.Memory(files), Path: ".", Pattern: pattern}}, corpus.Options{})
	if err != nil {
		return nil, err
	}
	c := course.New()
	_, err = c.Add(course.Addition{Exports: course.Exports(exports...)})
	return c, err
}
