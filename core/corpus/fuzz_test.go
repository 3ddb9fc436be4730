package corpus

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"whowrote/core/source"

	"whowrote/core/internal/tree"
)

// FuzzRead reads a folder of the given names, one to a line. The zips, tables,
// metadata and notebooks among them hold content.
func FuzzRead(f *testing.F) {
	for _, test := range layouts {
		content := ""
		for name, text := range test.files {
			if !isPlainCode(name) && len(text) > len(content) {
				content = text
			}
		}
		names := strings.Join(slices.Sorted(maps.Keys(test.files.under(test.name))), "\n")
		f.Add(names, []byte(content), false)
		f.Add(test.name+".zip", []byte(test.files.zip()), true)
	}
	f.Add("a/1.ipynb", []byte(`{"cells":[{"cell_type":"code","source":["x"]}]}`), false)

	f.Fuzz(func(t *testing.T, names string, content []byte, assignmentFirst bool) {
		given := files{}
		names = strings.ToValidUTF8(names, "?")
		for name := range strings.SplitSeq(names, "\n") {
			if given["c/"+name] = "int x;"; !isPlainCode(name) {
				given["c/"+name] = string(content)
			}
		}
		sources := given.sources("c")
		exports, err := ReadExports(sources, Options{AssignmentFirst: assignmentFirst})
		if err != nil {
			return
		}
		var c Corpus
		for _, e := range exports {
			c.Submissions, c.Skipped = append(c.Submissions, e.Submissions...), append(c.Skipped, e.Skipped...)
		}
		reported := map[string]bool{}
		for _, skip := range c.Summary().Skipped {
			reported[skip.Path] = true
		}
		for _, s := range c.Submissions {
			for _, file := range s.Files {
				reported[file.Path] = true
				if s.Author == "" || file.Text == "" || file.Text != source.Clean(file.Text) || !utf8.ValidString(file.Text) {
					t.Errorf("%q by %q holds %q", file.Path, s.Author, file.Text)
				}
			}
		}
		// Nothing goes missing: a file is read or skipped, or lies in a skipped folder.
		must(fs.WalkDir(sources[0].FS, "c", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case reported[name] && entry.IsDir():
				return fs.SkipDir
			case !reported[name] && !entry.IsDir() && !IsArchive(name) && !tree.IsTable(name) && name != "c":
				t.Errorf("%q is neither read nor skipped", name)
			}
			return err
		}))
	})
}

func isPlainCode(name string) bool {
	return tree.FileReason(name) == "" && !IsArchive(name) && !tree.IsNotebook(name)
}
