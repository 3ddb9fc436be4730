package corpus

import (
	"cmp"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// rank tries the usual patterns, and returns their readings from best to worst.
// Among sources that were given together, folders are more often assignments than people.
func (f *folder) rank(together bool) (ranking []*reading) {
	folders, files := f.top.Split()
	marked := most(labels(folders), soundsLikeAssignment)
	if marked {
		if r := f.read(assignmentFirst, 0); r.isUnbeatable() {
			return []*reading{r}
		}
	}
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
		if usual.isUnbeatable() {
			return []*reading{usual}
		}
		ranking = append(ranking, usual, f.read(assignmentFirst, hintUsual*(1-habit)))
	}
	if slices.ContainsFunc(inner, (*tree.Node).IsFolder) {
		for _, pattern := range []string{sections, "*/" + assignmentFirst, "{assignment}/*/{author}", "*/{author}", questions} {
			if r := f.read(pattern, 0); r.sortsPeople() && (!together || pattern[0] != '*') && (marked || pattern != questions) {
				ranking = append(ranking, r)
			}
		}
	}
	for _, name := range fieldPatterns(inner, false) {
		ranking = append(ranking, f.read("{assignment}/"+name, hintIgnores))
	}
	for _, name := range fieldPatterns(slices.Concat(folders, files), true) {
		ignores := strings.Contains(name, "*")
		if r := f.read(name, float64(rank(ignores))*hintIgnores); r.recur > 0.5 && r.shared > 0.5 && (!ignores || len(folders) == 0) {
			ranking = append(ranking, r)
		}
	}
	slices.SortStableFunc(ranking, func(a, b *reading) int { return cmp.Compare(b.score, a.score) })
	return slices.CompactFunc(ranking, func(a, b *reading) bool { // two patterns that read alike are no rivals
		return slices.EqualFunc(a.work, b.work, func(x, y *claim) bool {
			return x.node == y.node && x.author == y.author && x.assignment == y.assignment
		})
	})
}

// read applies a pattern, and adds what speaks for it beforehand.
func (f *folder) read(text string, prior float64) *reading {
	p, _ := parsePattern(text) // it is one of ours
	r := weigh(p.claims(f.top.Children, f.title), f.top, f.title)
	r.pattern, r.score = text, max(0, r.score+prior*r.weight)
	return r
}

// sortsPeople tells whether a pattern's further level of folders each hold some people's folders, as sections do.
func (r *reading) sortsPeople() bool {
	ignored := distinct(r.work, func(c *claim) string {
		if strings.HasPrefix(r.pattern, "*/") && r.pattern != "*/{author}" {
			return c.node.Parent.Parent.Name
		}
		return c.node.Parent.Name
	})
	mayBeFiles := r.pattern == sections || r.pattern == questions && len(r.authors) >= several && !slices.ContainsFunc(r.authors, isNobody)
	return (mayBeFiles || !r.inFiles) && ignored > 1 && len(r.authors) >= 2*ignored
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
		one = kind != "" || f.repeats(r) || named(soundsLikePart) || most(authors, f.holdsProgram) ||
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
