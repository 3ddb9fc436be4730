package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// The usual layouts of plain folders.
const (
	authorFirst     = "{author}/{assignment}"
	assignmentFirst = "{assignment}/{author}"
	oneAssignment   = "{author}"
	sections        = "*/" + authorFirst

	layoutFiles = "AUTHOR/FILE"
)

// folder is a place in which to look for a class.
type folder struct {
	root, top *tree.Node // top is root, or the folder within its wrappers
	title     string
	known     func(person string) bool // whether the sources beside it have this person
	repeats   bool                     // they have other code under the same names
}

// guess reads plain sources: one by one, or as one export if they are a class's people, as from a shell's class/*.
func guess(roots []*tree.Node, turned bool) (exports []*export, err error) {
	folders, rankings, classes := foldersOf(roots), make([][]*reading, len(roots)), 0
	for i, f := range folders {
		rankings[i] = f.rank(false)
		best := rankings[i][0]
		classes += rank(len(best.assignments) > 1 && best.recur > 0.5 && best.shared > 0.5 && best.score > 1 && len(best.authors) > len(roots))
	}
	if len(roots) > 1 && !turned && classes*2 <= len(roots) {
		if e, err := guessTogether(roots); err != nil {
			return nil, err
		} else if e != nil {
			return []*export{e}, nil
		}
	}
	for i, f := range folders {
		e, err := f.guess(rankings[i], turned)
		if err != nil {
			return nil, err
		}
		exports = append(exports, e)
	}
	return exports, nil
}

func foldersOf(roots []*tree.Node) []*folder {
	folders, holders := make([]*folder, len(roots)), map[string][]*tree.Node{}
	type place struct{ author, name string }
	first, people := map[place]*tree.Node{}, peopleIn(roots)
	for i, root := range roots {
		wrappers := wrappersOf(root)
		f := &folder{root: root, top: wrappers[len(wrappers)-1], title: titleOf(root)}
		if at := slices.IndexFunc(wrappers[1:], func(n *tree.Node) bool { return people[n.Label()] }); at >= 0 {
			f.top = wrappers[at]
		}
		if soundsLikeAssignment(f.top.Label()) && !soundsLikeAssignment(f.title) && f.top != root {
			f.title = f.top.Label()
		}
		f.known = func(person string) bool { return len(holders[person]) > 1 }
		folders[i] = f
		if len(roots) == 1 {
			break
		}
		var repeated [][2]*tree.Node
		entries := 0
		for _, author := range f.top.WithCode() {
			name := withoutTitle(tree.Canonical(author.Label()), f.title)
			holders[name] = append(holders[name], root)
			for _, n := range author.WithCode() {
				if entries++; first[place{name, n.Name}] == nil {
					first[place{name, n.Name}] = n
				} else {
					repeated = append(repeated, [2]*tree.Node{first[place{name, n.Name}], n})
				}
			}
		}
		if f.repeats = len(repeated)*2 > entries && startOf(repeated[0][0]) != startOf(repeated[0][1]); f.repeats {
			for _, other := range folders[:i] {
				other.repeats = other.repeats || repeated[0][0].Parent.Parent == other.top
			}
		}
	}
	return folders
}

// guessTogether returns nil if the sources are each an export of their own.
func guessTogether(roots []*tree.Node) (*export, error) {
	group := tree.Group(roots)
	f := &folder{root: group, top: group, title: titleOf(group), known: func(string) bool { return false }}
	ranking := f.rank(true)
	best, tied := ranking[0], !isClear(ranking)
	strangers := best.recur < 0.1 && len(best.assignments) >= 3 && len(best.authors) >= several && most(best.assignments, soundsLikeAssignment)
	switch {
	case best.score == 0, best.pattern == assignmentFirst && !strangers && (!tied || best.recur <= 0.5):
		return nil, nil
	case tied, best.pattern == assignmentFirst, !f.accepts(best):
		return nil, refuse(roots, ranking)
	}
	return f.export(best)
}

// guess takes the clear winner among the readings of one source.
func (f *folder) guess(ranking []*reading, turned bool) (*export, error) {
	best := ranking[0]
	folders, _ := f.top.Split()
	switch {
	case !f.root.HasCode():
		return f.export(f.read(oneAssignment, 0))
	case turned:
		r := f.read(assignmentFirst, 0)
		if !most(labels(folders), soundsLikeAssignment) && (r.score < 0.5 || soundsLikeAssignment(f.title) || f.top != f.root && r.recur == 0) {
			if r = f.read(oneAssignment, 0); f.top != f.root && !f.root.Packed {
				f.title = f.top.Label()
			}
		}
		return f.export(r)
	case isClear(ranking) && f.accepts(best):
		e, err := f.export(best)
		if err == nil && best.pattern == authorFirst && len(best.assignments) > len(best.authors) && len(ranking) > 1 && ranking[1].score >= 2 && best.hints() == 0 {
			c := best.work[0]
			e.note(fmt.Sprintf("%q is read as an author and %q as an assignment. If it is the other way round, say that assignments come first.", c.author, c.assignment))
		}
		return e, err
	case f.top != withoutTwin(f.root) && (len(folders) == 0 || most(labels(folders), isNobody)) && (len(folders) == 0 || len(best.authors) < several || best.recur <= 0.5):
		// What seemed a wrapper is a lone author, if there is any sign that this is a class's folder.
		lone := &folder{root: f.root, top: withoutTwin(f.root), title: titleOf(f.root)}
		r := lone.usual(1)
		if r.score > 0 && (soundsLikeAssignment(lone.title) && len(best.authors) < several || most(r.assignments, soundsLikeAssignment) || !f.root.Packed && (r.pattern == authorFirst || f.top.Parent == f.root && len(folders) == 0)) {
			return lone.export(r)
		}
	}
	return nil, refuse([]*tree.Node{f.root}, ranking)
}

func isClear(ranking []*reading) bool {
	return len(ranking) == 1 || ranking[0].score > ranking[1].score+margin
}

// accepts tells whether a winner can be taken unasked. One that ignores a part
// of the paths could make one person of two, so it is only offered.
func (f *folder) accepts(r *reading) bool {
	switch {
	case r.score < margin, strings.Contains(r.pattern, "*"), isProject(f.top, r):
		return false
	case r.pattern == oneAssignment && r.inFiles: // or they are one person's files
		return most(r.authors, f.known) || soundsLikeAssignment(f.title) && areStrangers(r)
	case r.pattern == oneAssignment, r.pattern == authorFirst:
		return true
	}
	return r.recur > 0.5 && r.shared > 0.5 && (!r.inFiles || len(r.authors) >= several-1)
}

// areStrangers tells a class's loose files from a program's: they are many, and do not name each other.
func areStrangers(r *reading) bool {
	const many = 10
	if len(r.work) < many || seriesShare(r.authors) > 0.5 || slices.ContainsFunc(r.authors, isNobody) ||
		most(r.authors, func(name string) bool {
			return hasDigit(name) && strings.ContainsAny(name, separators) && !soundsLikePerson(name)
		}) {
		return false
	}
	sample := r.work[:many]
	return count(sample, func(c *claim) bool {
		text := c.node.Head()
		return slices.ContainsFunc(sample, func(other *claim) bool {
			return other != c && len(other.author) > 3 && strings.Contains(text, other.author)
		})
	}) < 3
}

// isProject recognises one project, whose folders share no names. A class may live in a repository too.
func isProject(top *tree.Node, r *reading) bool {
	built, cloned := false, false
	for n := top; n.Parent != nil; n = n.Parent {
		for _, child := range n.Children {
			built, cloned = built || buildFiles[strings.ToLower(child.Name)], cloned || child.Name == ".git"
		}
	}
	isShared := r.pattern != authorFirst || r.shared > 0.5 || most(r.assignments, soundsLikeAssignment)
	return !isShared && (built || cloned && (r.cover < 1 || top.Name == "src")) || top.Child("manage.py") != nil
}

var buildFiles = words("makefile cmakelists.txt go.mod cargo.toml package.json pom.xml build.gradle pyproject.toml setup.py __init__.py")

// rank tries the usual patterns, and returns their readings from best to worst.
// Among sources that were given together, folders are more often assignments than people.
func (f *folder) rank(together bool) (ranking []*reading) {
	folders, files := f.top.Split()
	var inner []*tree.Node
	people := peopleIn(folders)
	for _, n := range folders {
		inner = append(inner, classIn(n, people).WithCode()...)
	}
	habit := 1.0
	if together {
		habit = share(inner, func(n *tree.Node) bool { return !n.IsFolder() })
	}
	if len(folders) == 0 || len(files) >= several && len(files) > 2*len(folders) {
		ranking = append(ranking, f.read(oneAssignment, 0))
	}
	if len(folders) > 0 {
		usual := f.usual(habit)
		if usual.score > unbeatable && !together {
			return []*reading{usual}
		}
		ranking = append(ranking, usual, f.read(assignmentFirst, hintUsual*(1-habit)))
	}
	if slices.ContainsFunc(inner, (*tree.Node).IsFolder) {
		for _, pattern := range []string{sections, "{assignment}/*/{author}", "*/{author}"} {
			if r := f.read(pattern, 0); r.sortsPeople() && (!together || pattern[0] != '*') {
				ranking = append(ranking, r)
			}
		}
	}
	for _, name := range fieldPatterns(inner, false) {
		ranking = append(ranking, f.read("{assignment}/"+name, hintIgnores))
	}
	for _, name := range fieldPatterns(slices.Concat(folders, files), true) {
		ignores := strings.Contains(name, "*")
		if r := f.read(name, float64(rank(ignores))*hintIgnores); r.recur > 0.5 && (!ignores || len(folders) == 0) {
			ranking = append(ranking, r)
		}
	}
	slices.SortStableFunc(ranking, func(a, b *reading) int { return cmp.Compare(b.score, a.score) })
	return ranking
}

// read applies a pattern, and adds what speaks for it beforehand.
func (f *folder) read(text string, prior float64) *reading {
	p, _ := parsePattern(text) // it is one of ours
	r := weigh(p.claims(nil, f.top.Children, claim{title: f.title}), f.top, f.title)
	r.pattern, r.score = text, max(0, r.score+prior*r.weight)
	return r
}

// sortsPeople tells whether the folders that a pattern ignores each hold some people's folders, as sections do.
func (r *reading) sortsPeople() bool {
	ignored := map[string]bool{}
	for _, c := range r.work {
		n := c.node
		if c.below {
			n = n.Parent
		}
		if ignored[n.Parent.Name] = true; !n.IsFolder() && r.inFiles {
			return false
		}
	}
	return len(ignored) > 1 && len(r.authors) >= 2*len(ignored)
}

// usual reads the folders as authors. What is in them is their assignments, or else the parts of one.
func (f *folder) usual(habit float64) *reading {
	r := f.read(authorFirst, habit*hintUsual)
	authors, _ := f.top.Split()
	named := func(fits func(string) bool) bool {
		return most(r.work, func(c *claim) bool { return fits(c.assignment) })
	}
	kind := strings.TrimRight(assignmentMark(f.title), digits)
	var one bool
	if named(soundsLikeAssignment) { // lab4/ada/ex1.c is one assignment, and hw1-4/ada/hw1.c is not
		one = kind != "" && !named(func(name string) bool { return strings.TrimRight(assignmentMark(name), digits) == kind })
	} else {
		one = kind != "" || f.repeats || named(soundsLikePart) || most(authors, f.holdsProgram) ||
			most(authors, func(n *tree.Node) bool { return attemptsIn(n, false) != nil }) && r.shared < 0.5 ||
			named(isNumber) && (f.top.Name == "submissions" || holdRevisions(authors) && r.shared < 0.5) ||
			len(authors) > 2 && len(r.work)*10 < len(authors)*13 && r.shared < 0.5 && seriesShare(r.assignments) < 0.5
	}
	if one {
		return f.read(oneAssignment, habit*hintUsual)
	}
	return r
}

// holdsProgram recognises cash/cash-ada, cash/ada/cash.c and cash/ada/main.c.
func (f *folder) holdsProgram(author *tree.Node) bool {
	name := withoutTitle(author.Label(), f.title)
	return name != author.Label() && !isNumber(name) || slices.ContainsFunc(labels(author.WithCode()), func(label string) bool {
		return strings.EqualFold(label, f.title) || strings.EqualFold(label, "main") || label == "src"
	})
}

// fieldPatterns lists the ways in which these names may hold an author among
// other things, and if they stand alone, an assignment too.
func fieldPatterns(entries []*tree.Node, alone bool) (patterns []string) {
	names := labels(entries)
	for _, separator := range []string{"_", " - ", "-"} {
		fields := 1
		for fields < 4 && most(names, func(name string) bool { return strings.Count(name, separator) >= fields }) {
			fields++
		}
		if fields == 1 || separator == "-" && most(names, func(name string) bool { return strings.Contains(name, " - ") }) {
			continue
		}
		for before := range fields {
			pattern := strings.Repeat("*"+separator, before) + "{author}"
			if before < fields-1 {
				pattern += separator + "*"
			}
			patterns = append(patterns, pattern)
		}
		if alone {
			patterns = append(patterns, "{assignment}"+separator+"{author}", strings.Repeat("{author}"+separator, fields-1)+"{assignment}")
		}
	}
	return patterns
}

// export takes a reading.
func (f *folder) export(r *reading) (*export, error) {
	e := &export{root: f.root, title: f.title, layout: r.pattern, claims: r.claims, freeForm: true}
	switch r.pattern {
	case authorFirst:
		if e.layout = layoutFiles; slices.ContainsFunc(r.work, func(c *claim) bool { return c.node.IsFolder() }) {
			e.layout = "AUTHOR/ASSIGNMENT/FILES"
		}
	case assignmentFirst:
		e.layout = "ASSIGNMENT/AUTHOR"
	case oneAssignment:
		e.layout, e.numbered = "AUTHOR/FILES of one assignment", f.top.Name == "submissions"
		// A teacher's script or task may lie among the students' folders.
		e.claims = slices.DeleteFunc(slices.Clone(e.claims), func(c claim) bool { return !c.node.IsFolder() && !r.inFiles && isNobody(c.author) || c.node == f.root })
	}
	if f.top != f.root && !f.root.Packed {
		e.note(f.top.Path + " is taken for a wrapper around the class, not for an author or an assignment.")
	}
	for _, ignored := range findExports(f.root, 0) {
		if ignored.tables == nil {
			e.note(fmt.Sprintf("%s has the %s layout but is read as a plain folder, like most of what is around it. If it is an export, give it on its own.", ignored.root.Path, ignored.layout))
		}
	}
	return e, e.skipCopies()
}

// skipCopies takes "hw1 (1).c" for a later attempt at hw1.c, unless that would drop most files.
func (e *export) skipCopies() error {
	skipped, seen := 0, map[*tree.Node]bool{}
	for _, c := range e.claims {
		folder := c.node
		if c.below {
			folder = folder.Parent
		}
		if !seen[folder] {
			seen[folder], skipped = true, skipped+skipEarlierCopies(folder)
		}
	}
	if skipped == 0 {
		return nil
	}
	for i, c := range e.claims {
		name, number := cutCopyNumber(c.assignment)
		original := c.node.Parent.Child(name + c.node.Name[len(c.node.Label()):])
		if c.below && number != "" && original != nil && original.Skip == tree.ReasonAttempt {
			e.claims[i].assignment = name
		}
	}
	if skipped >= several && skipped > e.root.CountCode() {
		return tree.Failure("give each assignment's file a name or a folder of its own, or remove the earlier attempts",
			`most files in %s would be dropped as earlier attempts, for names such as "main (2).c"`, e.root.Path)
	}
	return nil
}
