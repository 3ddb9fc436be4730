package tree

import (
	"path"
	"strings"
)

// Finder looks up a manifest's paths in listings of their folders, which costs
// less than asking about each file and never opens a pipe.
type Finder struct {
	*Lister
	start    *Node
	mayLeave bool // only a manifest that the user named may point outside its folder
	indexes  map[*Node]map[string]*Node
	outside  map[string]*Node
}

// Finder returns one for the paths in a manifest.
func (l *Lister) Finder(manifest *Node) *Finder {
	return &Finder{l, manifest.Parent, manifest.Chosen, map[*Node]map[string]*Node{}, map[string]*Node{}}
}

// Find returns the file or folder at a path, ready to be read, or nil.
func (f *Finder) Find(name string) *Node {
	n := f.start
	if name = path.Clean(name); isAbsolute(name) || strings.HasPrefix(name, "../") {
		if !f.mayLeave {
			return nil
		}
		n, name = f.leave(path.Dir(name)), path.Base(name)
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
func (f *Finder) leave(dir string) *Node {
	if f.outside[dir] == nil {
		shown, location := path.Join(f.start.Path, dir), path.Join(f.start.dir, dir)
		if isAbsolute(dir + "/") {
			shown, location = dir, path.Join(".", dir)
		}
		f.outside[dir] = &Node{Path: shown, folder: &folder{fsys: f.start.fsys, dir: location}}
	}
	return f.outside[dir]
}

// child matches a name exactly, or else as Windows and macOS would.
func (f *Finder) child(n *Node, name string) *Node {
	fold := func(name string) string { return strings.ToLower(Canonical(name)) }
	if f.indexes[n] == nil {
		f.list(n)
		index := make(map[string]*Node, len(n.Children))
		for _, child := range n.Children {
			index[child.Name] = child
			if folded := fold(child.Name); folded != child.Name && index[folded] == nil {
				index[folded] = child
			}
		}
		f.indexes[n] = index
	}
	if child := f.indexes[n][name]; child != nil {
		return child
	}
	return f.indexes[n][fold(name)]
}
