package corpus

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"whowrote/core/internal/tree"
)

// canvasName is a Canvas file's name taken apart.
type canvasName struct{ name, user, attachment, file string }

const canvasBlind = "anon"

// parseCanvas reads "name[_LATE]_USERID_ATTACHMENTID_filename", a quiz's
// "nameUSERID_question_QID_ATTACHMENTID_filename", and blind marking's
// "[LATE_]anon_ID_ATTACHMENTID_filename".
func parseCanvas(name string) (parsed canvasName, ok bool) {
	if strings.Count(name, "_") < 2 {
		return parsed, false
	}
	parts := strings.Split(strings.TrimPrefix(name, "LATE_"), "_")
	from := func(i int) string { return strings.Join(parts[i:], "_") }
	if len(parts) > 3 && parts[0] == canvasBlind && isNumber(parts[2]) {
		return canvasName{canvasBlind, parts[1], parts[2], from(3)}, true
	}
	// Names and file names may hold numbers too, but rarely long ones.
	for _, length := range []int{3, 1} {
		for i := 1; i+2 < len(parts); i++ {
			if !isNumber(parts[i]) || !isNumber(parts[i+1]) || min(len(parts[i]), len(parts[i+1])) < length {
				continue
			}
			student, user := strings.Join(parts[:i], "_"), parts[i]
			if head, isQuiz := strings.CutSuffix(student, "_question"); isQuiz {
				student = strings.TrimRight(head, digits)
				user = head[len(student):]
			}
			student = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(student, "_"), "_LATE"), "_late")
			return canvasName{student, user, parts[i+1], from(i + 2)}, !isNumber(student) && user != ""
		}
	}
	if last := len(parts) - 1; parts[last] == "text.html" || parts[last] == "link.html" {
		return canvasName{name: strings.TrimSuffix(strings.Join(parts[:max(last-1, 0)], "_"), "_LATE"), user: parts[max(last-1, 0)]}, true
	}
	return parsed, false
}

func canvasEntry(n *tree.Node) (claim, bool) {
	p, ok := parseCanvas(n.Name)
	if !ok {
		return claim{}, false
	}
	c := claim{author: p.user, name: p.name, file: p.file, path: tree.Join(n.Parent.Path, p.name+"_"+p.user)}
	if p.attachment == "" {
		c.skip = tree.ReasonExportFile
	}
	if p.name == canvasBlind {
		c.author, c.name, c.person, c.anonymous = canvasBlind, "", p.user, true
	} else if isGroup(p.name) { // the id is that of one member
		c.author, c.name, c.ids, c.team = p.name, "", []string{p.user}, true
	}
	return c, true
}

// settleCanvas tells an export from one author's files with names such as
// lab_1_2_sort.c, and from other systems' dates and counters: it has several
// students, each with one name, and long attachment numbers that never repeat.
// One of the two is enough where an export is expected.
func settleCanvas(e *export) bool {
	expected := (e.root.Chosen || strings.Contains(e.root.Name, "submissions")) &&
		!slices.ContainsFunc(e.root.Children, func(n *tree.Node) bool { return n.IsFolder() && !n.Packed && n.Skip == "" })
	var files []canvasName
	nameOf, userOf := map[string]string{}, map[string]string{}
	for _, c := range e.claims {
		if p, _ := parseCanvas(c.node.Name); p.attachment != "" {
			files, p.name = append(files, p), tree.Canonical(p.name)
			nameOf[p.user], userOf[p.attachment] = cmp.Or(nameOf[p.user], p.name), cmp.Or(userOf[p.attachment], p.user)
			if nameOf[p.user] != p.name {
				return false
			}
		}
	}
	if len(userOf)*2 < len(nameOf) {
		return false
	}
	return slices.ContainsFunc(files, func(f canvasName) bool {
		return f.name != files[0].name && (expected || len(f.attachment) >= 2) ||
			(expected || f.name == canvasBlind) && len(f.attachment) >= 3
	})
}

// findCanvasGroups finds group work, which Canvas exports under the group's name
// and one member's id. There are fewer groups than students. A name or two that
// differ are changes of name.
func (e *Export) findCanvasGroups(others map[string][]string) {
	// A quiz's export keeps only the ASCII letters of a name.
	letters := func(name string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }), "")
	}
	groups := map[string]string{}
	for id := range e.Names {
		name := e.Name(id)
		if name != "" && len(others[id]) > 0 && !slices.ContainsFunc(others[id], func(other string) bool { return letters(other) == letters(name) }) {
			groups[id] = name
		}
	}
	if len(e.Names) > len(others) || len(groups) < 2 || len(groups) == 2 && len(e.Names) > 4 {
		return
	}
	for i, s := range e.Submissions {
		if group := groups[s.Author]; group != "" {
			e.Submissions[i].Author, e.Submissions[i].Team = group, true
			e.Names[group], e.IDs[group] = nil, []string{s.Author}
			delete(e.Names, s.Author)
		}
	}
	e.Notes = append(e.Notes, e.Path+noteTeams)
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }
