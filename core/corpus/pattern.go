package corpus

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

const (
	layoutPattern = "pattern"
	hintPattern   = "a pattern is a path with {author} and perhaps {assignment}, {attempt} and *, such as {assignment}/{author}_*"
)

// pattern has a list of pieces for each folder or file of a path that it fits.
type pattern [][]piece

// piece is a field or a *, and the text that follows it. The first of a name has only the text.
type piece struct{ field, text string }

func parsePattern(text string) (p pattern, err error) {
	fields := map[string]bool{}
	for name := range strings.FieldsFuncSeq(tree.Canonical(text), func(r rune) bool { return r == '/' || r == '\\' }) {
		if name == "**" || name == "." {
			continue
		}
		pieces := []piece{{}}
		for name != "" {
			last, field, rest := &pieces[len(pieces)-1], "*", name[1:]
			switch name[0] {
			case '{':
				var closed bool
				field, rest, closed = strings.Cut(rest, "}")
				if field = strings.ToLower(field); !closed || field != "author" && field != "assignment" && field != "attempt" {
					return nil, tree.Failure(hintPattern, "the pattern has no field {%s}", field)
				}
				fallthrough
			case '*':
				if last.field != "" && last.text == "" {
					return nil, tree.Failure("put what separates them in between, as in {author}_*", "the pattern has two fields side by side")
				}
				fields[field], pieces = true, append(pieces, piece{field: field})
			default:
				last.text += name[:1]
			}
			name = rest
		}
		p = append(p, pieces)
	}
	if !fields["author"] {
		return nil, tree.Failure(hintPattern, "the pattern does not say where the {author} is")
	}
	return p, nil
}

// fitName fills in a claim from one name. Each field is as short as it can be.
func fitName(pieces []piece, name string, c *claim) bool {
	name, ok := strings.CutPrefix(name, pieces[0].text)
	for i, p := range pieces[1:] {
		if !ok {
			return false
		}
		var value string
		if i == len(pieces)-2 {
			value, ok = strings.CutSuffix(name, p.text)
			name = ""
		} else {
			value, name, ok = strings.Cut(name, p.text)
		}
		switch ok = ok && (value != "" || p.field == "*"); p.field {
		case "author":
			c.author = strings.TrimSpace(c.author + " " + value)
		case "assignment":
			c.assignment = strings.TrimPrefix(c.assignment+"/"+value, "/")
		case "attempt":
			c.attempt += strings.Join(numbersIn(value), "")
		}
	}
	return ok && name == ""
}

// has tells whether the pattern's first name holds a field.
func (p pattern) has(field string) bool {
	return slices.ContainsFunc(p[0], func(p piece) bool { return p.field == field })
}

// fit adds to a claim what an entry's name says. An extension is no part of a field, unless the pattern spells it out.
func (p pattern) fit(n *tree.Node, above claim) (c claim, ok bool) {
	for _, name := range [...]string{n.Label(), n.Name} {
		if c = above; fitName(p[0], tree.Canonical(name), &c) {
			if c.node = n; p.has("author") {
				c.author = withoutTitle(c.author, cmp.Or(above.assignment, above.title))
			}
			if c.below = !p.has("author"); p.has("assignment") {
				c.assignment = withoutAuthor(c.assignment, above.author)
			}
			return c, true
		}
	}
	return c, false
}

// mayFit tells whether an entry could be somebody's work, even if it cannot be read.
func (p pattern) mayFit(n *tree.Node) bool {
	switch {
	case n.Skip == tree.ReasonSystem, n.Skip == tree.ReasonAttempt:
		return false
	case n.Skip == tree.ReasonLibrary, n.Skip == tree.ReasonBuild: // unless a student has made their folder look so
		return !p.has("author") && len(p) == 1 || tree.FolderReason(n.Name) == "" && !strings.Contains(n.Name, "env")
	case n.IsFolder(), n.Skip == tree.ReasonArchive:
		return true
	case len(p) > 1:
		return false
	}
	return n.Skip == "" || !p.has("author") || n.Skip == reasonExcluded || n.Skip == tree.ReasonDocument && !isNobody(n.Label())
}

// claims returns what the pattern fits, starting at these entries. An author in
// whose folder it fits no code gets a claim to that folder, without an assignment.
func (p pattern) claims(claims []claim, entries []*tree.Node, above claim) []claim {
	var people map[string]bool
	if len(p) > 1 && p[1:].has("author") {
		people = peopleIn(entries)
	}
	for _, n := range entries {
		if !p.mayFit(n) {
			continue
		}
		c, ok := p.fit(n, above)
		if !ok {
			continue
		}
		if len(p) == 1 {
			claims = append(claims, c)
			continue
		}
		inside, start := withoutTwin(n), len(claims)
		if people != nil {
			inside = classIn(n, people)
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
	fromNames := false
	if len(roots) > 1 {
		group := tree.Group(roots)
		_, depth := p.bestLevel(group, 1)
		if fromNames = depth == 1; fromNames && p.has("author") {
			return []*export{{layout: layoutPattern, root: group, claims: p.claims(nil, roots, claim{}), leftover: reasonUnmatched, freeForm: true}}, nil
		}
	}
	for _, root := range roots {
		e := &export{layout: layoutPattern, root: root, leftover: reasonUnmatched, freeForm: true}
		if fromNames {
			e.claims = p.claims(nil, []*tree.Node{root}, claim{})
		} else {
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
		score := []float64{math.Round(3 * r.cover), -float64(max(depth-start, 0)), r.score + 0.5*float64(rank(depth == start)), r.cover}
		if r.cover == 0 {
			score[0] = -1
		}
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
