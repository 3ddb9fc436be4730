package tree

import (
	"path"
	"strings"
)

// Find returns the file or folder at a path in a manifest, ready to be read, or nil. It looks
// in listings of folders, which costs less than asking about each file and never opens a pipe.
func (l *Lister) Find(manifest *Node, name string) *Node {
	n := manifest.Parent
	if name = path.Clean(name); isAbsolute(name) || strings.HasPrefix(name, "../") {
		if n.Parent != nil { // only a manifest that is a source itself may point outside its folder
			return nil
		}
		n, name = l.outside(n, path.Dir(name)), path.Base(name)
	}
	for part := range strings.SplitSeq(name, "/") {
		if !n.IsFolder() {
			return nil
		}
		if n.Chosen = true; n.Skip == FolderReason(n.Name) {
			n.Skip = ""
		}
		index := l.indexOf(n)
		if n = index[part]; n == nil { // match it as Windows and macOS would
			n = index[fold(part)]
		}
		if n == nil {
			return nil
		}
	}
	if n.Chosen = true; n.IsFolder() {
		l.listAll(n)
	} else if n.Skip == ReasonText || n.Skip == ReasonData || n.Skip == ReasonProject {
		n.Skip = ""
	}
	return n
}

// isAbsolute also knows a path from a Windows drive.
func isAbsolute(name string) bool { return path.IsAbs(name) || len(name) > 2 && name[1:3] == ":/" }

// outside returns the folder at a path that leads out of n.
func (l *Lister) outside(n *Node, dir string) *Node {
	key := dir + "/" // no child has such a name
	if l.indexOf(n)[key] == nil {
		shown, location := path.Join(n.Path, dir), path.Join(n.dir, dir)
		if isAbsolute(key) {
			shown, location = dir, path.Join(".", dir)
		}
		n.index[key] = &Node{Path: shown, folder: &folder{fsys: n.fsys, dir: location}}
	}
	return n.index[key]
}

func fold(name string) string { return strings.ToLower(Canonical(name)) }

// indexOf has a folder's children by their names, both exact and folded.
func (l *Lister) indexOf(n *Node) map[string]*Node {
	if n.index == nil {
		l.list(n)
		n.index = make(map[string]*Node, len(n.Children))
		for _, child := range n.Children {
			n.index[child.Name] = child
			if folded := fold(child.Name); folded != child.Name && n.index[folded] == nil {
				n.index[folded] = child
			}
		}
	}
	return n.index
}
