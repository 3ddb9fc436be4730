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

// pattern has a step for each folder or file of a path that it fits.
type pattern []step

// step fits one name. It has texts, perhaps empty, before, between and after its fields.
type step struct{ texts, fields []string }

var (
	field       = regexp.MustCompile(`\{[^}/]*\}?|\*`)
	sideBySide  = regexp.MustCompile(`[}*][{*]`)
	knownFields = words("* {author} {assignment} {attempt}")
)

func parsePattern(text string) (p pattern, err error) {
	for name := range strings.FieldsFuncSeq(tree.Canonical(text), func(r rune) bool { return r == '/' || r == '\\' }) {
		if name == "**" || name == "." {
			continue
		} else if sideBySide.MatchString(name) {
			return nil, tree.Failure("put what separates them in between, as in {author}_*", "the pattern has two fields side by side")
		}
		s := step{field.Split(name, -1), field.FindAllString(strings.ToLower(name), -1)}
		for i, piece := range s.fields {
			if s.fields[i] = strings.Trim(piece, "{}"); !knownFields[piece] {
				return nil, tree.Failure(hintPattern, "the pattern has no field {%s}", s.fields[i])
			}
		}
		p = append(p, s)
	}
	if !strings.Contains(strings.ToLower(text), "{author}") {
		return nil, tree.Failure(hintPattern, "the pattern does not say where the {author} is")
	}
	return p, nil
}

// match returns the claim with what a name adds to it, or nil. A field ends at the first text that may follow it.
func (s step) match(name string, above *claim) *claim {
	rest, starts := strings.CutPrefix(tree.Canonical(name), s.texts[0])
	if !starts || len(s.fields) == 0 && rest != "" {
		return nil
	}
	c := *above
	for i, field := range s.fields {
		text, least := s.texts[i+1], rank(field != "*")
		end := len(rest) - len(text)
		if i < len(s.fields)-1 && end >= least {
			end = least + strings.Index(rest[least:], text)
		}
		if end < least || !strings.HasPrefix(rest[end:], text) {
			return nil
		}
		c.set(field, rest[:end])
		rest = rest[end+len(text):]
	}
	return &c
}

// has tells whether the pattern's first name holds a field.
func (p pattern) has(field string) bool { return slices.Contains(p[0].fields, field) }

// mayFit tells whether an entry could be an author's work, even if it cannot be read.
func (p pattern) mayFit(n *tree.Node, author string, people map[string]bool) bool {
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
	return n.Skip == "" || !p.has("author") || people[n.Label()] ||
		!isNobody(author) && (n.Skip == tree.ReasonDocument || n.Skip == tree.ReasonText && tree.LooksLikeCode(n.Head()))
}

// claims returns what the pattern fits, starting at these entries of an export with this title.
func (p pattern) claims(entries []*tree.Node, title string) []*claim {
	return p.claimsBelow(&claim{}, entries, title, nil)
}

// claimsBelow goes on from a claim to a folder. people are those seen elsewhere in the class.
// An author in whose folder the pattern fits no code gets a claim to that folder, without an assignment.
func (p pattern) claimsBelow(above *claim, entries []*tree.Node, title string, people map[string]bool) (claims []*claim) {
	isAuthor, holdsClass := p.has("author"), len(p) > 1 && p[1:].has("author")
	inside := people
	if holdsClass {
		inside = peopleIn(entries)
	}
	for _, n := range entries {
		c := p[0].match(n.Label(), above)
		if c == nil { // an extension is no part of a field, unless the pattern spells it out
			c = p[0].match(n.Name, above)
		}
		if c != nil && isAuthor {
			c.author = withoutTitle(c.author, cmp.Or(above.assignment, title))
		}
		if c == nil || !p.mayFit(n, c.author, people) {
			continue
		}
		if isAuthor && n.Skip == "" && holdsPeople(n, people) {
			claims = append(claims, p.claimsBelow(above, n.Children, title, people)...)
			continue
		}
		c.node, c.below = n, !isAuthor
		if !isAuthor && p.has("assignment") {
			c.assignment = withoutAuthor(withoutPart(c.assignment), above.author)
		}
		if len(p) == 1 {
			claims = append(claims, c)
			continue
		}
		folder := withoutTwin(n)
		if holdsClass {
			folder = classIn(n, inside)
		} else if isAuthor && len(entries) > 1 {
			folder = courseIn(folder, title)
		}
		below := p[1:].claimsBelow(c, folder.Children, title, inside)
		if claims = append(claims, below...); isAuthor && !slices.ContainsFunc(below, (*claim).hasCode) {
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
	together, depth := []*claim(nil), 0
	if len(roots) > 1 {
		together, depth = p.bestLevel(tree.Group(roots), 1)
	}
	if depth == 1 && p.has("author") {
		return []*export{{layout: layoutPattern, root: tree.Group(roots), claims: together, leftover: reasonUnmatched, freeForm: true}}, nil
	}
	for _, root := range roots {
		e := &export{layout: layoutPattern, root: root, leftover: reasonUnmatched, freeForm: true}
		if e.claims = p.claims([]*tree.Node{root}, ""); depth != 1 {
			e.claims, _ = p.bestLevel(root, len(wrappersOf(root)))
		}
		if all(e.claims, func(c *claim) bool { return c.assignment == tree.Canonical(root.Label()) }) {
			for _, c := range e.claims {
				c.assignment = "" // it is named after the export
			}
		}
		exports = append(exports, e)
	}
	return exports, nil
}

// bestLevel applies the pattern at the depth where it fits the most files. That
// is start, where the paths first differ, unless it makes a better class above.
func (p pattern) bestLevel(root *tree.Node, start int) (best []*claim, bestDepth int) {
	var bestScore []float64
	title := titleOf(root)
	for depth, level := 0, []*tree.Node{root}; len(level) > 0 && depth <= start+searchDepth; depth++ {
		r := weigh(p.claims(level, title), root, title)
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
