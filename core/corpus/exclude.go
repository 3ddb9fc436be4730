package corpus

import (
	"path"
	"slices"
	"strings"
)

// Excluded tells whether the patterns leave out a file. They are those of a
// .gitignore, except that each may start at any depth: "*.sql", "tests/",
// "src/**/gen_*.c", and "!main.sql" to take a file in again.
func Excluded(patterns []string, file string) (excluded bool) {
	names := strings.Split(file, "/")
	for _, pattern := range patterns {
		pattern, negated := strings.CutPrefix(strings.ReplaceAll(canonical(pattern), `\`, "/"), "!")
		globs := slices.DeleteFunc(strings.Split(pattern, "/"), func(glob string) bool { return glob == "" || glob == "." })
		if len(globs) == 0 {
			continue
		}
		if strings.HasSuffix(pattern, "/") {
			globs = append(globs, "*")
		}
		if globsFit(slices.Insert(globs, 0, "**"), names) {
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
	fits, _ := path.Match(globs[0], canonical(names[0])) // a malformed glob fits nothing
	return fits && globsFit(globs[1:], names[1:])
}
