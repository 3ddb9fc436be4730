package corpus

import (
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
	"whowrote/core/source"
)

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

// dropStrayPages leaves out a page among an author's programs, which AUTHOR/FILE would take for an assignment.
func (e *export) dropStrayPages(assignments map[string][]*draft) {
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
