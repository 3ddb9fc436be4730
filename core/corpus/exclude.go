package corpus

import (
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// Excluded tells whether the patterns leave out a file. They are those of a
// .gitignore, except that each may start at any depth: "*.sql", "tests/",
// "src/**/gen_*.c", and "!main.sql" to take a file in again. A file
// also goes by the name that its student gave it.
func Excluded(patterns []string, file string) (excluded bool) {
	if len(patterns) == 0 {
		return false
	}
	names := strings.Split(tree.Canonical(file), "/")
	own := append(slices.Clone(names[:len(names)-1]), ownName(names[len(names)-1]))
	for _, pattern := range patterns {
		pattern, negated := strings.CutPrefix(strings.ReplaceAll(tree.Canonical(pattern), `\`, "/"), "!")
		globs := slices.DeleteFunc(strings.Split(pattern, "/"), func(glob string) bool { return glob == "" || glob == "." })
		if len(globs) == 0 {
			continue
		}
		if strings.HasSuffix(pattern, "/") {
			globs = append(globs, "*")
		}
		globs = slices.CompactFunc(slices.Insert(globs, 0, "**"), func(a, b string) bool { return a == "**" && b == "**" })
		if globsFit(globs, names) || globsFit(globs, own) {
			excluded = !negated
		}
	}
	return excluded
}

// globsFit tells whether the globs fit the first of the names.
func globsFit(globs, names []string) bool {
	switch {
	case len(globs) == 0:
		return true
	case len(names) == 0:
		return false
	case globs[0] == "**":
		return globsFit(globs[1:], names) || globsFit(globs, names[1:])
	}
	fits, _ := path.Match(globs[0], names[0]) // a malformed glob fits nothing
	return fits && globsFit(globs[1:], names[1:])
}

// ownName returns what a student called a file that an export has renamed.
func ownName(name string) string {
	for _, s := range systems {
		if n := (&tree.Node{Name: name}); s.marks(n) {
			if c := s.entry(n); c != nil && c.file != "" {
				return c.file
			}
		}
	}
	return name
}
