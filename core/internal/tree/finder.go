package tree

import (
	"path"
	"strings"
)

// Finder looks up a manifest's paths in listings of their folders, which costs
// less than asking about each file and never opens a pipe.
type Finder struct {
	*Lister
	Start    *Node
	MayLeave bool // only a manifest that the user named may point outside its folder
	indexes  map[*Node]map[string]*Node
	outside  map[string]*Node
}

// Find returns the file or folder at a path, ready to be read, or nil.
func (f *Finder) Find(name string) *Node {
	n := f.Start
	if name = path.Clean(name); isAbsolute(name) || strings.HasPrefix(name, "../") {
		if n, name = f.leave(name), path.Base(name); n == nil {
			return nil
		}
	}
	for part := range strings.SplitSeq(name, "/") {
		if !n.IsFolder() {
			return nil
		}
		if n.Chosen = true; n.Skip == FolderReason(n.Name) {
			n.Skip = ""
		}
		if n = f.child(n, part); n == nil {
			return nil
		}
	}
	if n.Chosen = true; n.IsFolder() {
		f.listAll(n)
	} else if n.Skip == ReasonText || n.Skip == ReasonData || n.Skip == ReasonProject {
		n.Skip = ""
	}
	return n
}

// isAbsolute also knows a path from a Windows drive.
func isAbsolute(name string) bool { return path.IsAbs(name) || len(name) > 2 && name[1:3] == ":/" }

// leave returns the folder of a path outside the manifest's own.
func (f *Finder) leave(name string) *Node {
	if !f.MayLeave {
		return nil
	}
	dir := path.Dir(name)
	if f.outside[dir] == nil {
		shown, location := path.Join(f.Start.Path, dir), path.Join(f.Start.dir, dir)
		if isAbsolute(name) {
			shown, location = dir, path.Join(".", dir)
		}
		if f.outside == nil {
			f.outside = map[string]*Node{}
		}
		f.outside[dir] = &Node{Path: shown, folder: &folder{fsys: f.Start.fsys, dir: location}}
	}
	return f.outside[dir]
}

// child matches a name exactly, or else as Windows and macOS would.
func (f *Finder) child(n *Node, name string) *Node {
	fold := func(name string) string { return strings.ToLower(Canonical(name)) }
	index := f.indexes[n]
	if index == nil {
		f.list(n)
		index = make(map[string]*Node, len(n.Children))
		for _, child := range n.Children {
			index[child.Name] = child
		}
		for _, child := range n.Children {
			if folded := fold(child.Name); folded != child.Name && index[folded] == nil {
				index[folded] = child
			}
		}
		if f.indexes == nil {
			f.indexes = map[*Node]map[string]*Node{}
		}
		f.indexes[n] = index
	}
	if child := index[name]; child != nil {
		return child
	}
	return index[fold(name)]
}
