package corpus

import (
	"cmp"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
)

// Source is something that the user named or dropped.
type Source struct {
	Name string // as the user spelled it; it starts every path that is shown
	FS   fs.FS
	Path string // of the folder, zip, manifest or file within FS; may be "."
	// Pattern is [Options.Pattern] for this source alone, and wins over it.
	Pattern string
	// Author, if given, wrote everything in the source, for one assignment.
	Author string
}

// node is a file, a folder or an archive, which counts as a folder.
type node struct {
	name     string
	stored   string // the name in its file system, which may not be UTF-8
	path     string // as shown
	parent   *node
	*folder         // nil for a file
	skip     string // why it is not to be read as code
	chosen   bool   // the user or a manifest named it, so its looks do not matter
	reported bool   // it is in the corpus or already among the skipped
}

type folder struct {
	children []*node
	fsys     fs.FS
	dir      string // where the children are in fsys
	depth    int
	listed   bool
	packed   bool     // it is itself an archive
	archive  *archive // the innermost zip that it is or lies in
	cloned   bool     // it lies in someone's repository, whose links could lead anywhere
	manual   bool     // it lies in generated documentation
}

func (n *node) isFolder() bool { return n.folder != nil }

// label is the name without the extension of a file or zip.
func (n *node) label() string {
	if n.isFolder() && n.packed {
		return withoutArchiveExtension(n.name)
	} else if n.isFolder() {
		return n.name
	}
	return strings.TrimSuffix(n.name, path.Ext(n.name))
}

// location is the node's path in its parent's file system.
func (n *node) location() string { return join(n.parent.dir, n.stored) }

func (n *node) open() (fs.File, error) { return n.parent.fsys.Open(n.location()) }

// join is path.Join for names that are clean, keeping the user's spelling of dir.
func join(dir, name string) string {
	switch {
	case dir == "" || dir == ".":
		return name
	case strings.HasSuffix(dir, "/"):
		return dir + name
	}
	return dir + "/" + name
}

// code yields the files at or under n that are not skipped.
func (n *node) code() iter.Seq[*node] {
	return func(yield func(*node) bool) { n.visitCode(yield) }
}

func (n *node) visitCode(yield func(*node) bool) bool {
	if n.skip != "" {
		return true
	}
	if !n.isFolder() {
		return yield(n)
	}
	for _, child := range n.children {
		if !child.visitCode(yield) {
			return false
		}
	}
	return true
}

func (n *node) hasCode() bool { return !n.visitCode(func(*node) bool { return false }) }

func (n *node) countCode() (count int) {
	for range n.code() {
		count++
	}
	return count
}

// child returns the entry of this name, or nil.
func (n *node) child(name string) *node {
	if i := slices.IndexFunc(n.children, func(child *node) bool { return child.name == name }); i >= 0 {
		return n.children[i]
	}
	return nil
}

// withCode returns the children that hold code. A file has none.
func (n *node) withCode() []*node {
	if !n.isFolder() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.children), func(child *node) bool { return !child.hasCode() })
}

// split is withCode, with the folders apart from the files.
func (n *node) split() (folders, files []*node) {
	for _, child := range n.withCode() {
		if child.isFolder() {
			folders = append(folders, child)
		} else {
			files = append(files, child)
		}
	}
	return folders, files
}

// holdsAllCode tells whether n is its source, or the only folder of code in its wrappers.
func (n *node) holdsAllCode() bool {
	for ; n.parent.parent != nil; n = n.parent {
		if slices.ContainsFunc(n.parent.children, func(other *node) bool { return other != n && other.isFolder() && other.hasCode() }) {
			return false
		}
	}
	return true
}

// leftovers appends everything at or under n that is not yet reported.
// Unclaimed code gets the given reason.
func (n *node) leftovers(skipped []Skip, reason string) []Skip {
	switch {
	case n.reported:
	case n.isFolder() && (n.skip == "" || n.chosen):
		for _, child := range n.children {
			skipped = child.leftovers(skipped, cmp.Or(n.skip, reason))
		}
	case n.skip != "" || reason != "":
		skipped = append(skipped, Skip{n.path, cmp.Or(n.skip, reason)})
	}
	return skipped
}
