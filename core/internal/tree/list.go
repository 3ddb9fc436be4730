package tree

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"
)

// Lister builds trees, within the limits of one read.
type Lister struct {
	entries   int
	pathBytes int64
	unpacked  int64       // bytes of code that the archives declare
	spared    int64       // bytes in memory that may never be read
	held      int64       // bytes in the archives that are files of their own
	archives  []io.Closer // open, because their entries are read later
	err       error       // the first limit passed
}

// Close ends the reading of the trees' files.
func (l *Lister) Close() {
	for _, file := range l.archives {
		_ = file.Close() // only read from
	}
}

// Err returns the first limit that was passed.
func (l *Lister) Err() error { return l.err }

// List lists all that is at a location, under the name that the user gave it.
func (l *Lister) List(fsys fs.FS, location, name string) (*Node, error) {
	location = path.Clean(location)
	shown := readable(cmp.Or(name, location))
	info, err := fs.Stat(fsys, location)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", shown, fs.ErrNotExist)
	} else if err != nil {
		return nil, Skip{shown, ReasonFor(err)}
	}
	above := &Node{Name: path.Base(path.Dir(location)), Path: path.Dir(shown), folder: &folder{fsys: fsys, dir: path.Dir(location)}}
	root := above.newChild(&entry{stored: path.Base(location), kind: info.Mode().Type()})
	root.Path, root.Chosen = shown, true
	if root.Skip != ReasonSpecial {
		root.Skip = ""
	}
	if location == "." {
		root.Name = path.Base(shown)
	}
	l.listAll(root)
	switch {
	case l.err != nil:
		return nil, l.err
	case root.Skip == ReasonBadZip:
		return nil, Failure("download or pack it again", "%s: not a zip or tar, or one that is damaged or cut short", shown)
	case root.Skip != "":
		return nil, Skip{shown, root.Skip}
	case !root.HasCode(): // some corpora keep all their code in .txt files
		for _, n := range root.SkippedAs(ReasonText) {
			n.Skip = ""
		}
	}
	return root, nil
}

// Choose lists a folder that was skipped for its name.
func (l *Lister) Choose(n *Node) {
	n.Skip, n.Chosen, n.listed = "", true, false
	l.listAll(n)
}

// Peek returns the files in a skipped folder, outer ones first, and whether
// they are all of them. It stops early in what is too large to be one person's work.
func (l *Lister) Peek(n *Node) (files []*Node, whole bool) {
	const mostEntries = 300
	n.listed = n.Children != nil
	for queue, seen := []*Node{n}, 0; len(queue) > 0; queue = queue[1:] {
		if seen > mostEntries {
			return files, false
		}
		queue[0].Chosen = true
		l.list(queue[0])
		for _, child := range queue[0].Children {
			if seen++; child.IsFolder() && !child.Packed {
				queue = append(queue, child)
			} else {
				files = append(files, child)
			}
		}
	}
	return files, true
}

func (l *Lister) listAll(n *Node) {
	if !n.IsFolder() || n.Skip != "" {
		return
	}
	l.list(n)
	for _, child := range n.Children {
		l.listAll(child)
	}
}

// list finds a folder's children, once. It asks nothing about a single file.
func (l *Lister) list(n *Node) {
	if n.listed || l.err != nil {
		return
	}
	n.listed = true
	entries, err := l.entriesOf(n)
	l.entries, l.pathBytes = l.entries+len(entries), l.pathBytes+int64(len(entries))*int64(len(n.Path))
	if err != nil {
		n.Skip = ReasonFor(err)
	}
	if err != nil || !l.hasRoom(n, 0) {
		return
	}
	for _, e := range entries {
		if reason := markers[e.stored]; reason != "" && !n.Chosen {
			n.Skip = reason
			return
		}
		n.cloned = n.cloned || e.stored == ".git" && !n.Chosen
	}
	slices.SortFunc(entries, func(a, b *entry) int { return strings.Compare(a.stored, b.stored) })
	for _, e := range entries {
		if n.nesting == 0 && e.kind&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // Windows calls a junction irregular
			e.kind = n.follow(e.stored)
		}
		n.Children = append(n.Children, n.newChild(e))
	}
}

func (l *Lister) entriesOf(n *Node) (entries []*entry, err error) {
	switch {
	case n.depth > maxFolderDepth:
		return nil, Skip{n.Path, ReasonTooDeep}
	case n.Packed:
		return l.mount(n)
	case n.nesting > 0:
		return n.members, nil
	}
	listing, err := fs.ReadDir(n.fsys, n.dir)
	for _, e := range listing {
		entries = append(entries, &entry{stored: e.Name(), kind: e.Type()})
	}
	return entries, err
}

// hasRoom tells whether the read is within its limits with this many more entries.
func (l *Lister) hasRoom(n *Node, more int) bool {
	if l.err == nil && (l.entries+more > MaxEntries || l.pathBytes > maxPathBytes) {
		l.err = TooManyEntries(n.Path)
	}
	return l.err == nil
}

func (n *Node) newChild(e *entry) *Node {
	name := readable(e.stored)
	child := &Node{Name: name, Path: Join(n.Path, name), Parent: n, Packed: e.kind.IsRegular() && IsArchive(name), entry: e}
	switch {
	case e.kind.IsDir() || child.Packed:
		child.Skip = FolderReason(name)
		child.folder = &folder{fsys: n.fsys, dir: Join(n.dir, e.stored), depth: n.depth + 1, nesting: n.nesting, allowance: n.allowance, cloned: n.cloned}
	case e.kind.IsRegular():
		child.Skip = FileReason(name)
	case e.kind == fs.ModeSymlink:
		child.Skip = ReasonLink
	default:
		child.Skip = ReasonSpecial
	}
	return child
}

// follow returns the type of what a link in n leads to, or fs.ModeSymlink if
// it is not to be followed. Links to folders count only at the top of a source,
// where the user put them, so no loop is walked twice.
func (n *Node) follow(name string) fs.FileMode {
	target, err := fs.Stat(n.fsys, Join(n.dir, name))
	if err != nil || n.cloned || target.IsDir() && n.depth > 1 {
		return fs.ModeSymlink
	}
	// Without package os, equal system records are the way to know a folder above again.
	for dir, last := n.dir, ""; target.IsDir() && dir != last; dir, last = path.Dir(dir), dir {
		if info, err := fs.Stat(n.fsys, dir); err == nil && reflect.DeepEqual(info.Sys(), target.Sys()) {
			return fs.ModeSymlink
		}
	}
	return target.Mode().Type()
}
