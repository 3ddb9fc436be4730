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
		class, sizes := standard{families: commonFamilies(work), setAside: map[string]int{}}, make([]int, len(work))
		for i, w := range work {
			if name != "" || !e.listed {
				w.keepLanguages(class.families)
			}
			r.unfold(w)
			sizes[i] = w.size()
			for _, a := range w.aside {
				class.setAside[a.name]++
			}
		}
		slices.Sort(sizes)
		class.size = sizes[len(sizes)/2]
		for _, w := range work {
			r.recover(w, class)
		}
	}
	if e.layout == layoutFiles {
		e.dropStrayPages(assignments)
	}
}

// unfold puts the code that a skipped folder holds among what is set aside. Of
// a large folder, such as real libraries make, that is only what lies at its top.
func (r *reader) unfold(w *draft) {
	var unfolded []aside
	for _, a := range w.aside {
		isClosed := !a.node.IsFolder() || !isByLooks(a.reason)
		isIncluded := !isClosed && includes(w.Files, a.name+"/")
		if isClosed || !isIncluded && (a.name == ".git" || a.name == "__MACOSX") {
			unfolded = append(unfolded, a)
			continue
		}
		files, whole := r.Peek(a.node)
		isCode := func(file *tree.Node) bool { return file.Skip == "" && source.Named(file.Name) != nil }
		byHand := whole && a.reason != tree.ReasonLibrary && all(files, isCode) // a build leaves more than sources
		start := len(unfolded)
		for _, file := range files {
			depth := strings.Count(file.Path[len(a.node.Path):], "/")
			if byHand {
				depth = 1
			}
			if (isIncluded || isCode(file) && (whole || depth == 1)) && file.Skip != tree.ReasonLink && file.Skip != tree.ReasonSpecial && !Excluded(r.options.Exclude, file.Path) {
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

// standard is what the submissions to one assignment are like.
type standard struct {
	families map[string]bool
	size     int            // the median, in bytes of code
	setAside map[string]int // how many have set aside a file of each name
}

// recover reads what was set aside but seems to be the student's work. That may include more in its turn.
func (r *reader) recover(w *draft, class standard) {
	const mostTried = 1000 // each is searched for in all the code
	size, own := w.size(), w.Files
	for searched, first := 0, true; first || searched < len(w.Files); first = false {
		unsearched, tried := w.Files[searched:], 0
		searched = len(w.Files)
		w.aside = slices.DeleteFunc(w.aside, func(a aside) bool {
			if tried++; tried > mostTried || r.room < 0 || !a.mayBeWork(class, size, unsearched) {
				return false
			}
			if a.text == "" {
				a.text, _ = a.node.Text() // what cannot be read stays aside
				r.room -= int64(len(a.text))
			}
			if !a.isWork(class, own) {
				return false
			}
			w.Files = append(w.Files, File{a.node.Path, a.text})
			return true
		})
	}
}

func (a aside) isBulk() bool { return a.reason == tree.ReasonMinified || a.reason == tree.ReasonManual }

// mayBeWork judges a file unread, beside the rest of its submission, which has this size.
func (a aside) mayBeWork(class standard, size int, rest []File) bool {
	family := familyOf(a.name)
	if a.node.IsFolder() || !isByLooks(a.reason) || strings.HasPrefix(a.name, "._") || family == markup && (size > 0 || !class.families[markup]) {
		return false
	}
	// The work is missing from the rest. Tools give many students the same files, and put them deep in their folders.
	missing, rare, shallow := size*2 < class.size || size == 0, class.setAside[a.name] == 1, a.depth <= 1 && !a.isBulk()
	var likely bool
	switch {
	case source.Named(a.name) != nil && (class.families[family] || size == 0):
		likely = size == 0 || rank(missing)+rank(rare)+rank(shallow) >= 2
	case a.reason == reasonLanguage, a.reason == tree.ReasonText, a.reason == tree.ReasonDocument, a.reason == tree.ReasonGenerated:
		likely = missing && (class.setAside[a.name] <= 2 || size == 0 && a.reason == tree.ReasonGenerated)
	}
	name := a.name
	if a.depth > 1 {
		name = a.node.Parent.Name + "/" + name
	}
	return likely || !a.isBulk() && includes(rest, name)
}

// isWork tells code from data, from a library, and from what was built or saved from the student's own files.
func (a aside) isWork(class standard, own []File) bool {
	if a.text == "" || a.isBulk() && len(a.text) > 4*class.size || source.Named(a.name) == nil && a.reason != tree.ReasonGenerated && !tree.LooksLikeCode(a.text) {
		return false
	}
	stem := strings.TrimSuffix(a.name, path.Ext(a.name))
	return a.depth == 0 || !slices.ContainsFunc(own, func(file File) bool {
		extension := path.Ext(file.Path)
		ownStem := strings.TrimSuffix(path.Base(file.Path), extension)
		isBuilt := stem == ownStem && extension != path.Ext(a.name) && len(a.text) < 3*len(file.Text) // as dist/a.js is from a.ts
		return isBuilt || strings.HasPrefix(stem, ownStem) && hasMostLines(file.Text, a.text)
	})
}

func hasMostLines(text, of string) bool {
	lines := map[string]bool{}
	for line := range strings.Lines(text) {
		lines[line] = true
	}
	return share(slices.Collect(strings.Lines(of)), func(line string) bool { return lines[line] }) > 0.8
}

// includes tells whether a line of the code has a name after a word such as "include".
func includes(files []File, name string) bool {
	const longestStart = 200
	for _, file := range files {
		for before, rest, found := strings.Cut(file.Text, name); found; before, rest, found = strings.Cut(rest, name) {
			before = before[max(0, len(before)-longestStart):]
			line := strings.ToLower(before[strings.LastIndexByte(before, '\n')+1:])
			if slices.ContainsFunc(tokens(line), func(word string) bool { return includeWords[word] }) || strings.TrimSpace(line) == "." {
				return true
			}
		}
	}
	return false
}

var includeWords = words("include import require load source exec execfile eval dofile run system sourcefileloader")
