package corpus

import (
	"cmp"
	"path"
	"slices"
	"sync/atomic"

	"whowrote/core/internal/parallel"
	"whowrote/core/internal/tree"
)

// load reads the work's files on every core, and keeps those that hold the students' own code.
func (r *reader) load(exports []*export) error {
	var nodes []*tree.Node
	for _, e := range exports {
		for _, w := range e.work {
			nodes = append(nodes, w.nodes...)
		}
	}
	texts, reasons := make([]string, len(nodes)), make([]string, len(nodes))
	var done, size atomic.Int64
	parallel.For(len(nodes), func(_, i int) {
		if size.Load() > MaxTotalSize {
			return
		}
		texts[i], reasons[i] = readCode(nodes[i])
		size.Add(int64(len(texts[i])))
		if count := int(done.Add(1)); count%64 == 0 || count == len(nodes) {
			r.options.Progress.Report("reading", count, len(nodes))
		}
	})
	r.room = MaxTotalSize - size.Load()
	files := make([]File, 0, len(nodes))
	for _, e := range exports {
		for _, w := range e.work {
			start := len(files)
			skipManuals(w.nodes, reasons)
			for i, n := range w.nodes {
				if w.Team && slices.Contains(texts[:i], texts[i]) { // each member may have handed it in
					reasons[i] = cmp.Or(reasons[i], tree.ReasonRepeated)
				}
				if reasons[i] == "" {
					files = append(files, File{n.Path, texts[i]})
				} else {
					w.aside = append(w.aside, aside{node: n, name: n.Name, reason: reasons[i], text: texts[i]})
				}
			}
			w.Files, texts, reasons = slices.Clip(files[start:]), texts[len(w.nodes):], reasons[len(w.nodes):]
		}
		if r.room >= 0 {
			r.keepOwnCode(e)
		}
		if r.room < 0 {
			return tree.TooMuchCode(e.root.Path)
		}
	}
	return r.Err()
}

// skipManuals gives the scripts and styles in a folder of generated pages the reason that those have.
func skipManuals(nodes []*tree.Node, reasons []string) {
	manuals := map[*tree.Node]bool{}
	for i, n := range nodes {
		if reasons[i] == tree.ReasonManual {
			manuals[n.Parent] = true
		}
	}
	for i, n := range nodes {
		for above := n.Parent; len(manuals) > 0 && above != nil && tree.IsWebFile(n.Name); above = above.Parent {
			if manuals[above] && path.Ext(n.Name) != ".html" {
				reasons[i] = cmp.Or(reasons[i], tree.ReasonManual)
			}
		}
	}
}

// readCode also says why the file is not to be taken for someone's own code, or "".
func readCode(n *tree.Node) (text, reason string) {
	text, err := n.Text()
	switch {
	case err != nil:
		return "", tree.ReasonFor(err)
	case text == "":
		return "", tree.ReasonEmpty
	case n.Chosen:
		return text, ""
	}
	return text, tree.MadeByTool(n.Name, text)
}
