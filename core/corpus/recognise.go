package corpus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"whowrote/core/internal/lists"
	"whowrote/core/internal/tree"
)

// part is a source, with the exports in it.
type part struct {
	Source
	root    *tree.Node
	exports []*export
	notes   []string
}

// recognise decides on the sources' layouts.
func (r *reader) recognise(sources []Source) (exports []*export, err error) {
	var parts []*part
	for _, source := range sources {
		root, err := r.List(source.FS, source.Path, source.Name)
		if err != nil {
			return nil, err
		}
		parts = append(parts, &part{Source: source, root: root})
	}
	parts = reassemble(parts)
	for _, p := range parts {
		if p.Author != "" {
			p.exports = []*export{{layout: "one author's work", root: p.root, claims: []*claim{{node: p.root, author: p.Author}}}}
		} else if p.Pattern == "" {
			if p.exports, err = r.exportsIn(p); err != nil && r.options.Pattern == "" {
				return nil, err
			}
		}
	}
	plain := slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return p.exports != nil })
	if len(plain) == 0 && r.options.Pattern != "" { // it has no other use than to overrule
		plain = slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return p.Author != "" })
	}
	byText := lists.ByKey(plain, func(p *part) string { return cmp.Or(p.Pattern, r.options.Pattern) })
	for _, pattern := range slices.Sorted(maps.Keys(byText)) {
		if err := r.readPlain(byText[pattern], pattern); err != nil {
			return nil, err
		}
	}
	for _, p := range parts {
		exports = append(exports, p.exports...)
	}
	return exports, nil
}

// readPlain reads sources by one pattern, or by a guess if it is "". They make
// one export each, or one together.
func (r *reader) readPlain(parts []*part, pattern string) (err error) {
	roots := make([]*tree.Node, len(parts))
	for i, p := range parts {
		if roots[i], p.exports = p.root, nil; len(parts) > 1 && !p.root.IsFolder() { // as from a shell's *
			p.root.Skip = tree.FileReason(p.root.Name)
		}
	}
	var exports []*export
	if pattern == "" {
		exports, err = guess(roots, r.options.AssignmentFirst)
	} else {
		exports, err = byPattern(pattern, roots)
	}
	for i, e := range exports {
		parts[i].exports, e.notes = []*export{e}, append(e.notes, parts[i].notes...)
	}
	return err
}

// exportsIn reads the exports and manifests in a source. For plain folders it returns nil.
func (r *reader) exportsIn(p *part) ([]*export, error) {
	root := p.root
	if root.IsFolder() {
		exports := findExports(root, 0)
		if holdMostOf(root, exports) {
			return r.readManifests(p, exports)
		}
		for _, e := range exports {
			p.notes = append(p.notes, fmt.Sprintf("%s has the %s layout but is read as a plain folder, like most of what is around it. If it is an export, give it on its own.", e.root.Path, e.layout))
		}
		return nil, nil
	}
	if !tree.IsTable(root.Name) && openTable(root.Head()) == nil {
		return nil, nil
	}
	e, err := r.manifest(root)
	if err != nil {
		return nil, err
	}
	root.Reported = true
	return []*export{e}, nil
}

// readManifests reads the manifests that were found in a source.
func (r *reader) readManifests(p *part, exports []*export) ([]*export, error) {
	for i, found := range exports {
		if len(found.tables) == 0 {
			continue
		}
		table := found.tables[len(found.tables)-1]
		if len(found.tables) > 1 {
			// Joining them could train on files that are meant for testing.
			return nil, tree.Failure("name the one to read, such as "+table.Path,
				"%s holds several manifests, among them %s and %s", found.root.Path, found.tables[0].Name, table.Name)
		}
		e, err := r.manifest(table)
		if err != nil {
			return nil, err
		}
		if all(e.claims, func(c *claim) bool { return c.node.Skip == reasonMissing }) { // a list of grades, say
			table.Skip = reasonNoManifest
			return r.exportsIn(p)
		}
		e.root, table.Reported, exports[i] = found.root, true, e
	}
	exports[len(exports)-1].source = p.root
	return exports, nil
}

// searchDepth is how far below a source exports are looked for: enough for a
// wrapper, a folder per assignment, a zip in it and that zip's wrappers.
const searchDepth = 5

// findExports returns the course systems' exports and the manifests at or under a folder.
func findExports(n *tree.Node, depth int) (exports []*export) {
	if found := exportAt(n); found != nil {
		return []*export{found}
	}
	for _, child := range n.Children {
		if child.IsFolder() && child.Skip == "" && depth < searchDepth {
			exports = append(exports, findExports(child, depth+1)...)
		}
	}
	return exports
}

// holdMostOf tells whether the exports speak for a source. One in a single author's folder does not.
func holdMostOf(root *tree.Node, exports []*export) bool {
	exported := 0
	for _, e := range exports {
		exported += e.root.CountCode()
	}
	return len(exports) > 0 && exported*2 >= root.CountCode()
}

// reassemble makes one folder again of an export whose contents were given one
// by one, as a shell's hw1/* does.
func reassemble(parts []*part) (whole []*part) {
	for len(parts) > 0 {
		roots := []*tree.Node{parts[0].root}
		for _, p := range parts[1:] {
			if p.root.Parent.Path != roots[0].Parent.Path || parts[0].Pattern+parts[0].Author+p.Pattern+p.Author != "" {
				break
			}
			roots = append(roots, p.root)
		}
		group := tree.Group(roots)
		if found := systemExport(group); len(roots) > 1 && found != nil && len(found.claims)*2 > len(roots) {
			whole = append(whole, &part{root: group})
		} else {
			whole = append(whole, parts[:len(roots)]...)
		}
		parts = parts[len(roots):]
	}
	return whole
}
