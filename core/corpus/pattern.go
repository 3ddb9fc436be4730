package corpus

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

const (
	layoutPattern = "pattern"
	hintPattern   = "a pattern is a path with {author} and perhaps {assignment}, {attempt} and *, such as {assignment}/{author}_*"
)

// shape fits the name of one file or folder. Its groups are named after a claim's fields.
type shape struct{ *regexp.Regexp }

func shapes(expressions ...string) (list []shape) {
	for _, expression := range expressions {
		list = append(list, shape{regexp.MustCompile("^" + expression + "$")})
	}
	return list
}

func (s shape) has(field string) bool { return s.SubexpIndex(field) > 0 }

// fill adds to a claim what a name says.
func (s shape) fill(name string, c *claim) bool {
	at := []int{0, len(name), 0, len(name)}
	if expression := s.String(); expression != "^(?P<author>.+?)$" && expression != "^(?P<assignment>.+?)$" || name == "" { // these fit any name, and are tried often
		at = s.FindStringSubmatchIndex(name)
	}
	for i := 1; i < len(at)/2; i++ {
		if at[2*i] < 0 {
			continue
		}
		switch value := name[at[2*i]:at[2*i+1]]; s.SubexpNames()[i] {
		case "author":
			c.author = strings.TrimSpace(c.author + " " + value)
		case "assignment":
			c.assignment = strings.TrimPrefix(c.assignment+"/"+value, "/")
		case "attempt":
			c.attempt += strings.Join(numbersIn(value), "")
		case "name":
			c.name = strings.TrimSpace(value)
		case "person":
			c.person, c.ids = value, []string{value}
		case "id":
			c.ids = []string{value}
		case "file":
			c.file = value
		case "tag":
			c.tag = value
		case "own":
			c.skip = tree.ReasonExportFile
		case "team":
			c.team = true
		case "anonymous":
			c.anonymous = true
		}
	}
	return at != nil
}

// pattern has a shape for each folder or file of a path that it fits.
type pattern []shape

var (
	field      = regexp.MustCompile(`\{[^}/]*\}?|\*`)
	sideBySide = regexp.MustCompile(`[}*][{*]`)
	fields     = map[string]string{"*": ".*?", "{author}": "(?P<author>.+?)", "{assignment}": "(?P<assignment>.+?)", "{attempt}": "(?P<attempt>.+?)"}
)

func parsePattern(text string) (p pattern, err error) {
	for name := range strings.FieldsFuncSeq(strings.ToValidUTF8(tree.Canonical(text), "?"), func(r rune) bool { return r == '/' || r == '\\' }) {
		if name == "**" || name == "." {
			continue
		} else if sideBySide.MatchString(name) {
			return nil, tree.Failure("put what separates them in between, as in {author}_*", "the pattern has two fields side by side")
		}
		expression, end := "", 0
		for _, at := range field.FindAllStringIndex(name, -1) {
			group, known := fields[strings.ToLower(name[at[0]:at[1]])]
			if !known {
				return nil, tree.Failure(hintPattern, "the pattern has no field {%s}", strings.Trim(name[at[0]:at[1]], "{}"))
			}
			expression, end = expression+regexp.QuoteMeta(name[end:at[0]])+group, at[1]
		}
		p = append(p, shapes(expression+regexp.QuoteMeta(name[end:]))...)
	}
	if !strings.Contains(strings.ToLower(text), "{author}") {
		return nil, tree.Failure(hintPattern, "the pattern does not say where the {author} is")
	}
	return p, nil
}

// has tells whether the pattern's first name holds a field.
func (p pattern) has(field string) bool { return p[0].has(field) }

// mayFit tells whether an entry could be somebody's work, even if it cannot be read.
func (p pattern) mayFit(n *tree.Node) bool {
	switch {
	case n.Skip == tree.ReasonSystem:
		return false
	case n.Skip == tree.ReasonLibrary, n.Skip == tree.ReasonBuild: // unless a student has made their folder look so
		return !p.has("author") && len(p) == 1 || tree.FolderReason(n.Name) == "" && !strings.Contains(n.Name, "env")
	case n.IsFolder(), n.Skip == tree.ReasonArchive:
		return true
	case len(p) > 1:
		return false
	}
	return n.Skip == "" || !p.has("author") || n.Skip == tree.ReasonDocument && !isNobody(n.Label())
}

// claims returns what the pattern fits, starting at these entries. An author in
// whose folder it fits no code gets a claim to that folder, without an assignment.
func (p pattern) claims(claims []claim, entries []*tree.Node, above claim) []claim {
	var people map[string]bool
	if len(p) > 1 && p[1:].has("author") {
		people = peopleIn(entries)
	}
	for _, n := range entries {
		c := above // an extension is no part of a field, unless the pattern spells it out
		if !p.mayFit(n) || !p[0].fill(tree.Canonical(n.Label()), &c) && !p[0].fill(tree.Canonical(n.Name), &c) {
			continue
		}
		if p.has("author") && n.Skip == "" && holdsPeople(n, above.people) {
			claims = p.claims(claims, n.Children, above)
			continue
		}
		if c.node, c.below = n, !p.has("author"); !c.below {
			c.author = withoutTitle(c.author, cmp.Or(above.assignment, above.title))
		} else if p.has("assignment") {
			c.assignment = withoutAuthor(c.assignment, above.author)
		}
		if len(p) == 1 {
			claims = append(claims, c)
			continue
		}
		inside, start := withoutTwin(n), len(claims)
		if people != nil {
			inside, c.people = classIn(n, people), people
		} else if p.has("author") && len(entries) > 1 {
			inside = courseIn(inside, above.title)
		}
		claims = p[1:].claims(claims, inside.Children, c)
		if p.has("author") && !slices.ContainsFunc(claims[start:], claim.hasCode) {
			c.skip = reasonUnmatched
			claims = append(claims, c)
		}
	}
	return claims
}

// byPattern reads sources by the user's pattern, each on its own unless their own names hold the authors.
func byPattern(text string, roots []*tree.Node) (exports []*export, err error) {
	p, err := parsePattern(text)
	if err != nil {
		return nil, err
	}
	together, depth := []claim(nil), 0
	if len(roots) > 1 {
		together, depth = p.bestLevel(tree.Group(roots), 1)
	}
	if depth == 1 && p.has("author") {
		return []*export{{layout: layoutPattern, root: tree.Group(roots), claims: together, leftover: reasonUnmatched, freeForm: true}}, nil
	}
	for _, root := range roots {
		e := &export{layout: layoutPattern, root: root, leftover: reasonUnmatched, freeForm: true}
		if e.claims = p.claims(nil, []*tree.Node{root}, claim{}); depth != 1 {
			e.claims, _ = p.bestLevel(root, len(wrappersOf(root)))
		}
		if all(e.claims, func(c claim) bool { return c.assignment == tree.Canonical(root.Label()) }) {
			for i := range e.claims {
				e.claims[i].assignment = "" // it is named after the export
			}
		}
		exports = append(exports, e)
	}
	return exports, nil
}

// bestLevel applies the pattern at the depth where it fits the most files. That
// is start, where the paths first differ, unless it makes a better class above.
func (p pattern) bestLevel(root *tree.Node, start int) (best []claim, bestDepth int) {
	var bestScore []float64
	above := claim{title: titleOf(root)}
	for depth, level := 0, []*tree.Node{root}; len(level) > 0 && depth <= start+searchDepth; depth++ {
		r := weigh(p.claims(nil, level, above), root, above.title)
		// A few stray files must not decide.
		score := []float64{math.Round(3*r.cover) - float64(rank(r.cover == 0)), -float64(max(depth-start, 0)), r.score + 0.5*float64(rank(depth == start)), r.cover}
		if slices.Compare(score, bestScore) > 0 {
			best, bestDepth, bestScore = r.claims, depth, score
		}
		var below []*tree.Node
		for _, n := range level {
			below = append(below, n.Children...)
		}
		level = below
	}
	return best, bestDepth
}
