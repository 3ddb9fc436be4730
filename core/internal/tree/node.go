// Package tree shows a folder, a file or an archive as one tree in which an
// archive is a folder. It keeps the limits on what is read, and marks what does
// not look like code with the reason. It knows nothing of who wrote what.
package tree

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Node is a file, a folder or an archive, which counts as a folder.
type Node struct {
	Name     string
	Path     string // as shown
	Parent   *Node
	Children []*Node
	*folder         // nil for a file
	Skip     string // why it is not to be read as code
	Packed   bool   // it is an archive
	Chosen   bool   // the user or a manifest named it, so its looks do not matter
	Reported bool   // it is in the corpus or already among the skipped
	*entry
}

// entry is a file or folder as its file system or archive has it.
type entry struct {
	stored string // its name, which may not be UTF-8
	kind   fs.FileMode
	// The rest is set only in an archive.
	size    int64 // as declared
	unpack  func() (io.ReadCloser, error)
	members []*entry
}

type folder struct {
	fsys      fs.FS
	dir       string // where the children are in fsys
	depth     int
	listed    bool
	nesting   int              // how many archives it is or lies in
	allowance *int64           // bytes that those may still unpack
	cloned    bool             // it lies in someone's repository, whose links could lead anywhere
	index     map[string]*Node // for Find
}

// Group is a folder of the given roots, in the place of the first one's own.
func Group(roots []*Node) *Node {
	above := roots[0].Parent
	return &Node{Name: above.Name, Path: above.Path, Parent: above, Children: roots, folder: &folder{}}
}

// IsFolder is also true of an archive.
func (n *Node) IsFolder() bool { return n.folder != nil }

// Label is the name without the extension of a file or archive.
func (n *Node) Label() string {
	switch {
	case n.Packed:
		return WithoutArchiveExtension(n.Name)
	case n.IsFolder():
		return n.Name
	}
	return strings.TrimSuffix(strings.TrimSuffix(n.Name, path.Ext(n.Name)), ".tar")
}

func (n *Node) open() (io.ReadCloser, error) {
	if n.unpack != nil {
		return n.unpack()
	}
	return n.Parent.fsys.Open(Join(n.Parent.dir, n.stored))
}

// Join is path.Join for names that are clean, keeping the user's spelling of dir.
func Join(dir, name string) string {
	if dir == "" || dir == "." {
		return name
	}
	return strings.TrimSuffix(dir, "/") + "/" + name
}

// Code appends the files at or under n that are not skipped.
func (n *Node) Code(files []*Node) []*Node {
	switch {
	case n.Skip != "":
	case n.IsFolder():
		for _, child := range n.Children {
			files = child.Code(files)
		}
	default:
		files = append(files, n)
	}
	return files
}

// HasCode tells whether [Node.Code] finds anything.
func (n *Node) HasCode() bool {
	return n.Skip == "" && (!n.IsFolder() || slices.ContainsFunc(n.Children, (*Node).HasCode))
}

// CountCode counts what [Node.Code] finds.
func (n *Node) CountCode() int { return len(n.Code(make([]*Node, 0, 16))) }

// Child returns the entry of this name, or nil.
func (n *Node) Child(name string) *Node {
	if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Name == name }); i >= 0 {
		return n.Children[i]
	}
	return nil
}

// WithCode returns the children that hold code. A file has none.
func (n *Node) WithCode() []*Node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *Node) bool { return !child.HasCode() })
}

// Split is WithCode, with the folders apart from the files.
func (n *Node) Split() (folders, files []*Node) {
	for _, child := range n.Children {
		if has := child.HasCode(); has && child.IsFolder() {
			folders = append(folders, child)
		} else if has {
			files = append(files, child)
		}
	}
	return folders, files
}

// SkippedAs returns what is listed under n and skipped for this reason.
func (n *Node) SkippedAs(reason string) (skipped []*Node) {
	for _, child := range n.Children {
		if child.Skip == reason {
			skipped = append(skipped, child)
		}
		skipped = append(skipped, child.SkippedAs(reason)...)
	}
	return skipped
}

// Leftovers appends everything at or under n that is not yet reported.
// Unclaimed code gets the given reason.
func (n *Node) Leftovers(skipped []Skip, reason string) []Skip {
	switch {
	case n.Reported:
	case n.IsFolder() && (n.Skip == "" || n.Chosen):
		for _, child := range n.Children {
			skipped = child.Leftovers(skipped, cmp.Or(n.Skip, reason))
		}
	case n.Skip != "" || reason != "":
		skipped = append(skipped, Skip{n.Path, cmp.Or(n.Skip, reason)})
	}
	return skipped
}

// readable takes a file name that is not UTF-8 for Latin-1, so that distinct names stay distinct.
func readable(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	runes := make([]rune, len(name))
	for i := range runes {
		runes[i] = rune(name[i])
	}
	return string(runes)
}

// Canonical gives a name one form, whichever system wrote it and whatever
// invisible characters came along.
func Canonical(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' }) && !strings.Contains(name, "  ") {
		return strings.TrimSpace(name)
	}
	parts := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200B' || r == '\uFEFF'
	})
	return norm.NFC.String(strings.Join(parts, " "))
}
