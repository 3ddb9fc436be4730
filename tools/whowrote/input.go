package main

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/tools/whowrote/internal/output"
)

// readingFlags say how to read a corpus whose layout does not speak for itself.
type readingFlags struct {
	assignmentFirst bool
	pattern         string
	author          string // of all the work
}

func (f *readingFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.assignmentFirst, "assignment-first", false, "plain folders are ASSIGNMENT/AUTHOR, not AUTHOR/ASSIGNMENT")
	cmd.Flags().StringVar(&f.pattern, "pattern", "", "where paths name their author, such as '{assignment}/{author}_*'")
}

func sourcesOf(paths []string) ([]corpus.Source, error) {
	paths = expand(paths)
	sources := make([]corpus.Source, len(paths))
	for i, path := range paths {
		var err error
		if sources[i], err = sourceOf(path); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// readExports prints nothing.
func readExports(paths []string, reading readingFlags) ([]*corpus.Export, error) {
	sources, err := sourcesOf(paths)
	if err != nil || len(sources) == 0 {
		return nil, err
	}
	for i := range sources {
		sources[i].Author = reading.author
	}
	return corpus.ReadExports(sources, corpus.Options{AssignmentFirst: reading.assignmentFirst, Pattern: reading.pattern, Progress: output.Progress()})
}

// readSilently reads paths as one class.
func readSilently(paths []string, reading readingFlags) (*corpus.Corpus, error) {
	exports, err := readExports(paths, reading)
	return course.Join(exports...), err
}

// readCorpus gives the work that shows a style, and says on stderr what was left out and what to check.
func readCorpus(paths []string, reading readingFlags) (*corpus.Corpus, error) {
	c, err := readSilently(paths, reading)
	if err != nil {
		return nil, err
	}
	noteReading(c)
	return c.Trainable(), nil
}

func noteReading(c *corpus.Corpus) {
	for _, text := range c.Notes {
		note("%s", text)
	}
	noteSkipped(c.Skipped)
}

func note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "note:", output.Safe(fmt.Sprintf(format, args...)))
}

// noteSkipped names code first.
func noteSkipped(skipped []corpus.Skip) {
	const shown = 10
	skipped = slices.Concat(slices.DeleteFunc(slices.Clone(skipped), func(s corpus.Skip) bool { return !s.IsCode() }), slices.DeleteFunc(slices.Clone(skipped), corpus.Skip.IsCode))
	for _, skip := range skipped[:min(shown, len(skipped))] {
		note("skipped %s: %s", skip.Path, skip.Reason)
	}
	if len(skipped) > shown {
		note("skipped %d more; 'whowrote inspect --corpus --format csv' lists them all", len(skipped)-shown)
	}
}

// walk finds the code under paths, whoever wrote it.
func walk(path string) ([]corpus.Entry, error) {
	sources, err := sourcesOf([]string{path})
	if err != nil {
		return nil, err
	}
	var entries []corpus.Entry
	for _, source := range sources {
		found, skipped, err := corpus.Walk(source)
		if err != nil {
			return nil, err
		}
		noteSkipped(skipped)
		entries = append(entries, found...)
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s holds no source code", path)
	}
	return entries, nil
}

// readStarter returns the text of every file under paths.
func readStarter(paths []string) (texts []string, err error) {
	for _, path := range paths {
		entries, err := walk(path)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if file, err := entry.Read(); err != nil {
				note("skipped %v", err)
			} else {
				texts = append(texts, file.Text)
			}
		}
	}
	return texts, nil
}

func readStdin() (corpus.File, error) {
	data, err := io.ReadAll(io.LimitReader(os.Stdin, corpus.MaxDocumentSize+1))
	if err != nil {
		return corpus.File{}, err
	}
	text, err := corpus.Decode("-", data)
	return corpus.File{Path: "-", Text: text}, err
}
