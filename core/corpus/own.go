package corpus

import (
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/lists"
	"whowrote/core/internal/tree"
	"whowrote/core/source"
)

// A submission holds more than its student's code: data, libraries, what tools
// wrote. Names and headers tell these apart, but the student chooses both. So
// what was set aside by its looks is read after all if the rest speaks for it.

func (w *draft) size() (bytes int) {
	for it := range w.kept {
		bytes += len(it.text)
	}
	return bytes
}

// standard is what the submissions to one assignment are like.
type standard struct {
	families map[string]bool
	size     int            // the median, in bytes of code
	setAside map[string]int // how many have set aside a file of each name
}

// keepOwnCode settles which files of each submission are read.
func (r *reader) keepOwnCode(e *export) {
	assignments := lists.ByKey(e.work, func(w *draft) string { return w.Assignment })
	for name, work := range assignments {
		class, sizes := standard{families: commonFamilies(work), setAside: map[string]int{}}, make([]int, len(work))
		for i, w := range work {
			if len(w.items) > 1 && (name != "" || !e.listed) {
				w.keepLanguages(class.families)
			}
			if w.Team {
				w.skipRepeats()
			}
			r.unfold(w)
			sizes[i] = w.size()
			for _, it := range w.items {
				if it.reason != "" {
					class.setAside[it.name]++
				}
			}
		}
		slices.Sort(sizes)
		class.size = sizes[len(sizes)/2]
		for _, w := range work {
			if slices.ContainsFunc(w.items, func(it item) bool { return byLooks[it.reason] }) {
				r.recover(w, class)
			}
		}
	}
	if e.layout == layoutFiles {
		e.dropStrayPages(assignments)
	}
}

// skipRepeats reads once what each member of a team has handed in.
func (w *draft) skipRepeats() {
	seen := map[string]bool{}
	for it := range w.kept {
		if seen[it.text] {
			it.reason = tree.ReasonRepeated
		}
		seen[it.text] = true
	}
}

// unfold puts the code that a skipped folder holds among what is set aside. Of
// a large folder, such as real libraries make, that is only what lies at its top.
func (r *reader) unfold(w *draft) {
	for i, folder := range w.items {
		if !folder.node.IsFolder() || !byLooks[folder.reason] {
			continue
		}
		included := includes(slices.Collect(w.kept), folder.name+"/")
		if !included && folder.name == ".git" {
			continue
		}
		files, whole := r.Peek(folder.node)
		isCode := func(file *tree.Node) bool { return file.Skip == "" && source.Named(file.Name) != nil }
		byHand, start := whole && all(files, isCode), len(w.items) // a tool leaves more than sources
		for _, file := range files {
			depth := strings.Count(file.Path[len(folder.node.Path):], "/")
			if byHand {
				depth = 1
			}
			if included && (file.Skip == "" || byLooks[file.Skip]) || (whole || depth == 1) && isCode(file) {
				w.items = append(w.items, item{node: file, name: file.Name, reason: folder.reason, depth: depth})
			}
		}
		if whole && len(w.items)-start == max(len(files), 1) {
			w.items[i].node = nil // nothing else is in it
		}
	}
	w.items = slices.DeleteFunc(w.items, func(it item) bool { return it.node == nil })
}

// byLooks has the reasons that rest on a name or a header alone.
var byLooks = map[string]bool{
	tree.ReasonSystem: true, tree.ReasonLibrary: true, tree.ReasonBuild: true, tree.ReasonGenerated: true, tree.ReasonMinified: true, tree.ReasonManual: true,
	tree.ReasonProject: true, tree.ReasonBinary: true, tree.ReasonDocument: true, tree.ReasonText: true, tree.ReasonData: true, reasonLanguage: true,
}

// recover reads what was set aside but seems to be the student's work. That may include more in its turn.
func (r *reader) recover(w *draft, class standard) {
	const mostTried = 1000 // each is searched for in all the code
	size, own := w.size(), slices.Collect(w.kept)
	for unsearched, first := own, true; first || len(unsearched) > 0; first = false {
		var found []*item
		for i, tried := 0, 0; i < len(w.items) && tried < mostTried && r.loaded.Load() <= tree.MaxTotalSize; i++ {
			it := &w.items[i]
			if tried += rank(it.reason != ""); it.reason == "" || !it.mayBeWork(class, size, unsearched) {
				continue
			}
			if it.text == "" {
				it.text, _ = it.node.Text() // what cannot be read stays aside
				r.loaded.Add(int64(len(it.text)))
			}
			if it.isWork(class, own) {
				it.reason, found = "", append(found, it)
			}
		}
		unsearched = found
	}
}

func (it *item) isBulk() bool {
	return it.reason == tree.ReasonMinified || it.reason == tree.ReasonManual
}

// mayBeWork judges a file unread, beside the rest of its submission, which has this size.
func (it *item) mayBeWork(class standard, size int, rest []*item) bool {
	original := tree.OriginalName(it.name)
	family := familyOf(original)
	if it.node.IsFolder() || !byLooks[it.reason] || family == markup && (size > 0 || !class.families[markup]) {
		return false
	}
	// The work is missing from the rest. Tools give many students the same files, and put them deep in their folders.
	missing, rare, shallow := size*2 < class.size || size == 0, class.setAside[it.name] == 1, it.depth <= 1 && !it.isBulk()
	var likely bool
	switch {
	case strings.HasPrefix(it.name, "._"): // macOS makes one beside each file
	case source.Named(original) != nil && (class.families[family] || size == 0):
		likely = size == 0 || rank(missing)+rank(rare)+rank(shallow) >= 2
	case it.reason == reasonLanguage, it.reason == tree.ReasonText, it.reason == tree.ReasonDocument, it.reason == tree.ReasonGenerated:
		likely = missing && (class.setAside[it.name] <= 2 || size == 0 && it.reason == tree.ReasonGenerated)
	}
	name := it.name
	if it.depth > 1 {
		name = it.node.Parent.Name + "/" + name
	}
	return likely || !it.isBulk() && includes(rest, name)
}

// isWork tells code from data, from a library, and from what was built or saved from the student's own files.
func (it *item) isWork(class standard, own []*item) bool {
	if it.text == "" || it.isBulk() && len(it.text) > 4*class.size || source.Named(it.name) == nil && it.reason != tree.ReasonGenerated && !tree.LooksLikeCode(it.text) {
		return false
	}
	stem := strings.TrimSuffix(it.name, path.Ext(it.name))
	return it.depth == 0 && tree.OriginalName(it.name) == it.name || !slices.ContainsFunc(own, func(file *item) bool {
		extension := path.Ext(file.name)
		ownStem := strings.TrimSuffix(file.name, extension)
		isBuilt := it.depth > 0 && stem == ownStem && extension != path.Ext(it.name) && len(it.text) < 3*len(file.text) // as dist/a.js is from a.ts
		return isBuilt || strings.HasPrefix(stem, ownStem) && hasMostLines(file.text, it.text)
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
func includes(files []*item, name string) bool {
	const longestStart = 200
	for _, file := range files {
		for before, rest, found := strings.Cut(file.text, name); found; before, rest, found = strings.Cut(rest, name) {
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
