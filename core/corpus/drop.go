package corpus

import (
	"io/fs"
	"path"
	"slices"

	"whowrote/core/internal/tree"
)

// What a page needs in order to read dropped files as the command line reads its arguments.

// CheckSize says why a file of this size need not be loaded, if it need not. The error is a [Skip].
func CheckSize(name string, size int64) error {
	base := path.Base(name)
	switch reason := tree.FileReason(base); {
	case size <= MaxFileSize, IsArchive(base), size <= MaxDocumentSize && (tree.IsNotebook(base) || Describes(base)):
		return nil
	case reason != "" && reason != tree.ReasonText && !Describes(base):
		return Skip{Path: name, Reason: reason}
	case Describes(base):
		return Skip{Path: name, Reason: tree.ReasonLargeDocument}
	}
	return tree.TooLarge(name)
}

// Describes tells whether a file of this name may say who wrote what, so that [Split] needs its content.
func Describes(name string) bool {
	return IsArchive(name) || tree.IsTable(name) || path.Base(name) == tree.GradescopeMetadata
}

// Parts are the sources in a drop.
type Parts struct {
	// Paths has one for each export, or only "." if the drop is one source.
	Paths   []string `json:"paths"`
	Skipped []Skip   `json:"skipped"` // what lies beside them
}

// mostApart is how many plain folders can be dropped as sources of their own. More are a class's students.
const mostApart = 24

// Split finds the sources among dropped files, so that each assignment can be given its own role.
func Split(dropped fs.FS) (Parts, error) {
	var l tree.Lister
	defer l.Close()
	root, err := l.List(dropped, ".", "")
	if err != nil {
		return Parts{}, err
	}
	var damaged []*tree.Node
	for _, n := range root.Children {
		switch n.Skip {
		case tree.ReasonBadZip:
			damaged = append(damaged, n) // reading it says what to do
		case tree.ReasonBuild, tree.ReasonLibrary: // what is dropped outright is taken whatever its name
			l.Choose(n)
		}
	}
	folders, files := root.Split()
	sources := []*tree.Node{root}
	if apart := len(files) == 0 && len(folders) <= mostApart; exportAt(root) == nil && (apart || holdsSources(root)) {
		sources = damaged
		for _, n := range folders {
			sources = append(sources, sourcesIn(n)...)
		}
	}
	var parts Parts
	for _, n := range sources {
		parts.Paths, n.Reported = append(parts.Paths, n.Path), true
	}
	slices.SortFunc(parts.Paths, func(a, b string) int {
		return CompareNames(tree.WithoutArchiveExtension(a), tree.WithoutArchiveExtension(b))
	})
	parts.Skipped = root.Leftovers(nil, reasonNoAuthor)
	return parts, l.Err()
}

func sourcesIn(n *tree.Node) []*tree.Node {
	for _, wrapper := range wrappersOf(n) {
		if wrapper.Packed || exportAt(wrapper) != nil {
			break
		}
		if folders, _ := wrapper.Split(); len(folders) > 1 && holdsSources(wrapper) {
			return folders
		}
	}
	return []*tree.Node{n}
}

// holdsSources tells whether a folder's folders are exports or assignments, and not authors.
func holdsSources(n *tree.Node) bool {
	folders, files := n.Split()
	if len(files) > len(folders) {
		return false
	}
	if most(folders, func(folder *tree.Node) bool { return holdMostOf(folder, findExports(folder, 1)) }) {
		return true
	}
	f := &folder{root: n, top: n}
	ranking := f.rank(false)
	marked := most(labels(folders), soundsLikeAssignment)
	return marked && (ranking[0].pattern == assignmentFirst && f.accepts(ranking[0]) || most(folders, func(folder *tree.Node) bool { return folder.Packed })) ||
		ranking[0].pattern == sections && isClear(ranking)
}
