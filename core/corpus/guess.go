package corpus

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"whowrote/core/internal/tree"
)

// The usual layouts of plain folders.
const (
	authorFirst     = "{author}/{assignment}"
	assignmentFirst = "{assignment}/{author}"
	oneAssignment   = "{author}"
	questions       = "{assignment}/" + assignmentFirst
	sections        = "*/" + authorFirst

	layoutFiles = "AUTHOR/FILE"
)

// folder is a place in which to look for a class.
type folder struct {
	root, top *tree.Node        // top is root, or the folder within its wrappers
	ranking   func() []*reading // of it alone, made once
	title     string
	holders   map[string][]*tree.Node // what all the sources have under an author's name
}

// guess reads plain sources: one by one, or as one export if they are a class's people, as from a shell's class/*.
func guess(roots []*tree.Node, turned bool) (exports []*export, err error) {
	folders := foldersOf(roots)
	isClass := func(f *folder) bool {
		best := f.ranking()[0]
		return len(best.assignments) > 1 && best.recur > 0.5 && best.shared > 0.5 && best.score > 1 && len(best.authors) > len(roots)
	}
	if len(roots) > 1 && !turned && (len(roots) > mostApart || !most(folders, isClass)) {
		if e, err := guessTogether(roots); err != nil {
			return nil, err
		} else if e != nil {
			return []*export{e}, nil
		}
	}
	for _, f := range folders {
		e, err := f.guess(turned)
		if err != nil {
			return nil, err
		}
		exports = append(exports, e)
	}
	return exports, nil
}

func foldersOf(roots []*tree.Node) (folders []*folder) {
	people, holders := peopleIn(roots), map[string][]*tree.Node{} // of each "author" and "author/name"
	for _, root := range roots {
		f := &folder{root: root, top: innermost(root, people), title: titleOf(root), holders: holders}
		if f.top != root && soundsLikeAssignment(f.top.Label()) && !soundsLikeAssignment(f.title) {
			f.title = f.top.Label()
		}
		for _, author := range f.top.WithCode() {
			skipEarlierCopies(author)
			if name := withoutTitle(tree.Canonical(author.Label()), f.title); len(roots) > 1 {
				holders[name] = append(holders[name], author)
				for _, n := range author.WithCode() {
					holders[name+"/"+n.Name] = append(holders[name+"/"+n.Name], n)
				}
			}
		}
		f.ranking = sync.OnceValue(func() []*reading { return f.rank(false) })
		folders = append(folders, f)
	}
	return folders
}

// repeats tells whether the sources beside this one have other code under the same names, as hw1/a/sort.c and hw2/a/sort.c.
func (f *folder) repeats(r *reading) bool {
	same := func(c *claim) []*tree.Node { return f.holders[c.author+"/"+c.node.Name] }
	repeated := slices.DeleteFunc(slices.Clone(r.work), func(c *claim) bool { return len(same(c)) < 2 })
	return 2*len(repeated) > len(r.work) && startOf(same(repeated[0])[0]) != startOf(same(repeated[0])[1])
}

// guessTogether returns nil if the sources are each an export of their own.
func guessTogether(roots []*tree.Node) (*export, error) {
	group := tree.Group(roots)
	f := &folder{root: group, top: group, title: titleOf(group)}
	for _, root := range roots {
		skipEarlierCopies(root)
	}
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
func (f *folder) guess(turned bool) (*export, error) {
	ranking := f.ranking()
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
	case r.score < margin, strings.Contains(r.pattern, "*"), r.pattern == questions, isProject(f.top, r):
		return false
	case r.pattern == oneAssignment && r.inFiles: // or they are one person's files
		return most(r.authors, func(author string) bool { return len(f.holders[author]) > 1 }) || soundsLikeAssignment(f.title) && areStrangers(r)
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
	}
	if f.top != f.root && !f.root.Packed {
		e.note(f.top.Path + " is taken for a wrapper around the class, not for an author or an assignment.")
	}
	dropped := len(f.top.SkippedAs(tree.ReasonAttempt))
	if dropped >= several && dropped > f.top.CountCode() {
		return nil, tree.Failure("give each assignment's file a name or a folder of its own, or remove the earlier attempts",
			`most files in %s would be dropped as earlier attempts, for names such as "main (2).c"`, f.root.Path)
	}
	return e, nil
}
