package corpus

import (
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
	"whowrote/core/source"
)

// A submission holds more than its student's code: data, libraries, what tools
// wrote. Names and headers tell these apart, but the student chooses both. So
// what was set aside by its looks is read after all if the rest speaks for it.

// markup is the family of HTML and CSS, which programs write more often than students do.
const markup = "HTML"

// familyOf groups a file with those that stand beside it in one program.
func familyOf(name string) string {
	if language := source.Named(name); language != nil {
		return language.Family
	}
	if tree.IsNotebook(name) {
		return "Python"
	}
	return strings.ToLower(path.Ext(name))
}

func (w *draft) size() (bytes int) {
	for _, file := range w.Files {
		bytes += len(file.Text)
	}
	return bytes
}

// keepOwnCode settles which files of each submission are read.
func (r *reader) keepOwnCode(e *export) {
	assignments := map[string][]*draft{}
	for _, w := range e.work {
		assignments[w.Assignment] = append(assignments[w.Assignment], w)
	}
	for name, work := range assignments {
		families := commonFamilies(work)
		sizes, setAside := make([]int, len(work)), map[string]int{}
		for i, w := range work {
			if name != "" || !e.listed {
				w.keepLanguages(families)
			}
			r.unfold(w)
			sizes[i] = w.size()
			for _, a := range w.aside {
				setAside[a.name]++
			}
		}
		slices.Sort(sizes)
		for _, w := range work {
			r.recover(w, families, sizes[len(sizes)/2], setAside)
		}
	}
	if e.layout == layoutFiles { // it would take a page among an author's programs for an assignment
		isPage := func(w *draft) bool { return len(w.Files) == 1 && familyOf(w.Files[0].Path) == markup }
		forWeb, authors := most(e.work, isPage), 0
		for _, work := range assignments {
			authors = max(authors, len(work))
		}
		e.work = slices.DeleteFunc(e.work, func(w *draft) bool {
			stray := !forWeb && isPage(w) && len(assignments[w.Assignment])*2 <= authors && !soundsLikeAssignment(w.Assignment)
			if stray {
				e.skipped = append(e.skipped, Skip{Path: w.Files[0].Path, Reason: reasonLanguage})
			}
			return stray
		})
	}
}

// commonFamilies returns the languages that most submissions with any code have.
func commonFamilies(work []*draft) map[string]bool {
	users, last := map[string]int{}, map[string]*draft{}
	for _, w := range work {
		for _, file := range w.Files {
			if family := familyOf(file.Path); last[family] != w {
				users[family], last[family] = users[family]+1, w
			}
		}
	}
	common, read := map[string]bool{}, count(work, func(w *draft) bool { return len(w.Files) > 0 })
	for family, n := range users {
		if n*2 > read {
			common[family] = true
		}
	}
	return common
}

// keepLanguages sets aside the files that are not in the assignment's languages.
// A submission with none of them keeps its own main one. What a manifest lists is always kept.
func (w *draft) keepLanguages(common map[string]bool) {
	if len(w.Files) < 2 {
		return
	}
	sizes, kept, main := map[string]int{}, map[string]bool{}, markup
	for _, file := range w.Files {
		if family := familyOf(file.Path); family != markup {
			if sizes[family] += len(file.Text); sizes[family] > sizes[main] {
				main = family
			}
			if common[family] {
				kept[family] = true
			}
		}
	}
	// Markup is the students' own in an assignment for the web.
	forWeb := common[markup] && (len(kept) == 0 || kept["JavaScript"] || kept["PHP"])
	if kept[markup] = forWeb; !forWeb && len(kept) == 1 {
		kept[main] = true
	}
	nodes := w.nodes
	w.Files = slices.DeleteFunc(w.Files, func(file File) bool {
		nodes = nodes[slices.IndexFunc(nodes, func(n *tree.Node) bool { return n.Path == file.Path }):]
		if kept[familyOf(file.Path)] || nodes[0].Chosen {
			return false
		}
		w.aside = append(w.aside, aside{node: nodes[0], name: nodes[0].Name, reason: reasonLanguage, text: file.Text})
		return true
	})
}

// unfold puts the code that a skipped folder holds among what is set aside. Of
// a large folder, such as real libraries make, that is only what lies at its top.
func (r *reader) unfold(w *draft) {
	var unfolded []aside
	for _, a := range w.aside {
		if !a.node.IsFolder() || !isByLooks(a.reason) || a.node.Name == ".git" || a.node.Name == "__MACOSX" {
			unfolded = append(unfolded, a)
			continue
		}
		files, whole := r.Peek(a.node)
		start := len(unfolded)
		for _, file := range files {
			depth := strings.Count(file.Path[len(a.node.Path):], "/")
			if isCode := file.Skip == "" && source.Named(file.Name) != nil; isCode && (whole || depth == 1) && !Excluded(r.options.Exclude, file.Path) {
				unfolded = append(unfolded, aside{node: file, name: file.Name, reason: a.reason, depth: depth})
			}
		}
		if !whole || len(unfolded)-start < max(len(files), 1) {
			unfolded = append(unfolded, a)
		}
	}
	w.aside = unfolded
}

// isByLooks tells whether something was set aside for its name or its header alone.
func isByLooks(reason string) bool {
	switch reason {
	case tree.ReasonSystem, tree.ReasonLibrary, tree.ReasonBuild, tree.ReasonGenerated, tree.ReasonMinified, tree.ReasonManual,
		tree.ReasonProject, tree.ReasonBinary, tree.ReasonDocument, tree.ReasonText, tree.ReasonData, reasonLanguage:
		return true
	}
	return false
}

// recover reads what was set aside but seems to be the student's work, until no more does.
func (r *reader) recover(w *draft, families map[string]bool, usualSize int, setAside map[string]int) {
	const mostTried = 1000 // each is searched for in all the code
	empty, small := len(w.Files) == 0, w.size()*2 < usualSize
	own := map[string]File{}
	for _, file := range w.Files {
		own[stemOf(file.Path)] = file
	}
	if len(families) == 0 && !empty {
		families = commonFamilies([]*draft{w})
	}
	for searched, first := 0, true; first || searched < len(w.Files); first = false {
		unsearched, tried := w.Files[searched:], 0
		searched = len(w.Files)
		w.aside = slices.DeleteFunc(w.aside, func(a aside) bool {
			if tried++; a.node.IsFolder() || !isByLooks(a.reason) || strings.HasPrefix(a.name, "._") || tried > mostTried || r.room < 0 {
				return false
			}
			family := familyOf(a.name)
			if family == markup && (!empty || !families[markup]) {
				return false
			}
			// Tools put their files deep in their folders, and give every student the same ones.
			isProgram := source.Named(a.name) != nil && (families[family] || empty)
			isBulk := a.reason == tree.ReasonMinified || a.reason == tree.ReasonManual
			signs := rank(small) + rank(setAside[a.name] == 1) + rank(a.depth <= 1 && !isBulk)
			if !(empty || small && !isProgram || isProgram && signs >= 2 || !isBulk && a.isNamedIn(unsearched)) {
				return false
			}
			text := a.text
			if text == "" {
				text, _ = a.node.Text() // what cannot be read stays aside
				r.room -= int64(len(text))
			}
			original, isBuilt := own[stemOf(a.name)] // as dist/a.js is from a.ts
			isBuilt = isBuilt && a.depth > 0 && (original.Text == text || path.Ext(original.Path) != path.Ext(a.name))
			if text == "" || isBuilt || !isProgram && !tree.LooksLikeCode(text) || isBulk && len(text) > 4*usualSize {
				return false
			}
			w.Files = append(w.Files, File{a.node.Path, text})
			return true
		})
	}
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// isNamedIn tells whether the code ends a string or a line with the file's name, as in an #include.
func (a aside) isNamedIn(files []File) bool {
	name := a.name
	if a.depth > 1 {
		name = a.node.Parent.Name + "/" + name
	}
	return slices.ContainsFunc(files, func(file File) bool {
		for text := file.Text; ; {
			_, after, found := strings.Cut(text, name)
			if text = after; !found || text == "" || strings.Contains("\"'`>;\n", text[:1]) {
				return found
			}
		}
	})
}
