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

// commonFamilies returns the languages that most submissions with any code have.
func commonFamilies(work []*draft) map[string]bool {
	users, last, read := map[string]int{}, map[string]*draft{}, 0
	for _, w := range work {
		for it := range w.kept {
			if family := familyOf(it.name); last[family] != w {
				users[family], last[family] = users[family]+1, w
			}
		}
		read += rank(w.size() > 0)
	}
	common := map[string]bool{}
	for family, n := range users {
		common[family] = n*2 > read
	}
	return common
}

// keepLanguages sets aside the files that are not in the assignment's languages.
// A submission with none of them keeps its own main one. What a manifest lists is always kept.
func (w *draft) keepLanguages(common map[string]bool) {
	sizes, main, hasCommon := map[string]int{}, markup, false
	for it := range w.kept {
		if family := familyOf(it.name); family != markup {
			if sizes[family] += len(it.text); sizes[family] > sizes[main] {
				main = family
			}
			hasCommon = hasCommon || common[family]
		}
	}
	// Markup is the students' own in an assignment for the web.
	forWeb := common[markup] && (!hasCommon || common["JavaScript"] || common["PHP"])
	for it := range w.kept {
		family := familyOf(it.name)
		if own := common[family] && (family != markup || forWeb) || family == main && !hasCommon && !forWeb; !own && !it.node.Chosen {
			it.reason = reasonLanguage
		}
	}
}

// dropStrayPages leaves out a page among an author's programs, which AUTHOR/FILE would take for an assignment.
func (e *export) dropStrayPages(assignments map[string][]*draft) {
	isPage := func(w *draft) bool { return len(w.items) == 1 && familyOf(w.items[0].name) == markup }
	forWeb, authors := most(e.work, isPage), distinct(e.claims, authorOf)
	e.work = slices.DeleteFunc(e.work, func(w *draft) bool {
		stray := !forWeb && isPage(w) && len(assignments[w.Assignment])*2 <= authors && !soundsLikeAssignment(w.Assignment)
		if stray {
			e.skipped = append(e.skipped, Skip{Path: w.items[0].node.Path, Reason: reasonLanguage})
		}
		return stray
	})
}
