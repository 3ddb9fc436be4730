package corpus

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"whowrote/core/internal/parallel"
	"whowrote/core/internal/tree"
)

// draft is a submission on its way into a corpus.
type draft struct {
	Submission
	claims []*claim
	items  []item
}

// item is a file in a submission, or a folder that is skipped whole.
type item struct {
	node   *tree.Node
	name   string // as the student called it
	reason string // why it is set aside, or ""
	text   string // once it is loaded
	depth  int    // in a skipped folder
}

// gather joins the claims to one author's work on one assignment.
func (e *export) gather() error {
	if err := e.checkClashes(); err != nil {
		return err
	}
	e.identify()
	if e.freeForm {
		e.placeUnread()
		e.unifySpellings()
	}
	if e.freeForm || e.numbered { // elsewhere, a student could hide work as an earlier attempt
		e.splitAttempts()
	}
	type key struct{ author, assignment, row string }
	works := make(map[key]*draft, len(e.claims))
	for _, c := range e.claims {
		k := key{c.author, c.assignment, ""}
		if e.listed && c.assignment == "" { // each row is a submission
			k.row = c.node.Path
		}
		if works[k] == nil {
			works[k] = &draft{Submission: Submission{Author: c.author, Assignment: c.assignment, Team: c.team || c.anonymous, Anonymous: c.anonymous}}
			e.work = append(e.work, works[k])
		}
		works[k].claims = append(works[k].claims, c)
	}
	for _, w := range e.work {
		w.takeLastAttempt()
	}
	return nil
}

// checkClashes refuses an archive in which much work has been overwritten.
func (e *export) checkClashes() error {
	lost := count(e.root.SkippedAs(tree.ReasonNameClash), func(n *tree.Node) bool { return tree.FileReason(n.Name) == "" })
	if lost < 3 || lost*10 < len(e.claims) {
		return nil
	}
	return tree.Failure("if two exercises or students have one name, rename one and export again",
		"%s: %d files have the same path as another, so work would be lost", e.root.Path, lost)
}

// placeUnread keeps the claims without code that are for one of the class's
// assignments. An author who has no other claim is put in the last assignment.
func (e *export) placeUnread() {
	assignments, placed, last := map[string]bool{}, map[string]bool{}, ""
	for _, c := range e.claims {
		if c.hasCode() && !assignments[c.assignment] {
			assignments[c.assignment], assignments[Spelling(c.assignment)] = true, true
			last = slices.MaxFunc([]string{last, c.assignment}, CompareNames)
		}
	}
	// A file among the students' folders may be the teacher's script or task. Among their zips or files, it is seldom so.
	inFolders := most(e.claims, func(c *claim) bool { return c.node.IsFolder() && !c.node.Packed })
	e.claims = slices.DeleteFunc(e.claims, func(c *claim) bool {
		return inFolders && !c.below && !c.node.IsFolder() && (isNobody(c.author) || c.node.Skip == tree.ReasonDocument)
	})
	fits := func(c *claim) bool {
		return c.hasCode() || c.skip == "" && (!c.below || assignments[Spelling(c.assignment)])
	}
	for _, c := range e.claims {
		placed[c.author] = placed[c.author] || fits(c)
	}
	e.claims = slices.DeleteFunc(e.claims, func(c *claim) bool {
		return !fits(c) && (c.skip == "" || placed[c.author])
	})
	for _, c := range e.claims {
		if c.skip != "" {
			c.assignment = cmp.Or(c.assignment, last)
		}
	}
}

// takeLastAttempt sorts what the claims hold. An attempt without code replaces none with it.
func (w *draft) takeLastAttempt() {
	last := slices.MaxFunc(w.claims, func(a, b *claim) int {
		return cmp.Or(rank(a.hasCode())-rank(b.hasCode()), CompareNames(a.attempt, b.attempt))
	})
	taken := map[*tree.Node]bool{}
	w.claims = slices.DeleteFunc(w.claims, func(c *claim) bool {
		reason := c.skip
		if reason == "" && CompareNames(c.attempt, last.attempt) < 0 {
			reason = tree.ReasonAttempt
		} else if taken[c.node] {
			reason = tree.ReasonRepeated
		}
		if len(w.claims) > 1 {
			taken[c.node] = true
		}
		if reason == tree.ReasonExportFile && !c.node.IsFolder() {
			c.node.Skip = reason
		}
		w.take(c.node, cmp.Or(c.file, c.node.Name), reason)
		c.node.Reported = true
		return reason != "" && c != last
	})
}

// take adds a file or all of a folder. With a reason, its code is skipped.
func (w *draft) take(n *tree.Node, name, reason string) {
	own := n.Skip
	if name != n.Name && own == "" && !n.IsFolder() && tree.FileReason(name) != tree.ReasonText { // whether text counts is settled already
		own = tree.FileReason(name)
	}
	switch {
	case own == "" && n.IsFolder():
		for _, child := range n.Children {
			w.take(child, child.Name, reason)
		}
	case reason != "" && (own == "" || reason != reasonUnmatched):
		w.Skipped = append(w.Skipped, Skip{Path: n.Path, Reason: cmp.Or(own, reason)})
	default:
		w.items = append(w.items, item{node: n, name: name, reason: own})
	}
}

// kept yields the files that are read.
func (w *draft) kept(yield func(*item) bool) {
	for i := range w.items {
		if w.items[i].reason == "" && !yield(&w.items[i]) {
			return
		}
	}
}

func (w *draft) submission() Submission {
	for _, it := range w.items {
		if it.reason == "" {
			w.Files = append(w.Files, File{it.node.Path, it.text})
		} else {
			w.Skipped = append(w.Skipped, Skip{Path: it.node.Path, Reason: it.reason})
		}
	}
	slices.SortStableFunc(w.Skipped, codeFirst)
	switch first := w.claims[0]; {
	case len(w.Files) == 1:
		w.Path = w.Files[0].Path
	case len(w.claims) == 1:
		w.Path = first.node.Path
	default: // what the names of its files start with
		own := cmp.Or(first.file, first.node.Name[len(first.node.Label()):])
		w.Path = strings.TrimRight(strings.TrimSuffix(first.node.Path, own), separators)
	}
	return w.Submission
}

func codeFirst(a, b Skip) int {
	return cmp.Or(rank(b.IsCode())-rank(a.IsCode()), strings.Compare(a.Path, b.Path))
}

// load reads the work's files on every core, and keeps those that hold the students' own code.
func (r *reader) load(exports []*export) error {
	var items []*item
	for _, e := range exports {
		for _, w := range e.work {
			items = slices.AppendSeq(items, w.kept)
		}
	}
	var done atomic.Int64
	parallel.For(len(items), func(_, i int) {
		if it := items[i]; r.loaded.Load() <= tree.MaxTotalSize {
			it.text, it.reason = readCode(it.node)
			r.loaded.Add(int64(len(it.text)))
		}
		if count := int(done.Add(1)); count%64 == 0 || count == len(items) {
			r.options.Progress.Report("reading", count, len(items))
		}
	})
	for _, e := range exports {
		if r.keepOwnCode(e); r.loaded.Load() > tree.MaxTotalSize {
			return tree.TooMuchCode(e.root.Path)
		}
	}
	return r.Err()
}
