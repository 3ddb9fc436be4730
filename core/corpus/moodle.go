package corpus

import (
	"slices"
	"strings"
	"unicode/utf8"

	"whowrote/core/internal/tree"
)

// moodleEntry reads "Full Name_N_assignsubmission_file_", as a folder or with the
// file's name appended. N differs from one assignment to the next.
func moodleEntry(n *tree.Node) (claim, bool) {
	head, tail, found := strings.Cut(n.Name, "_assignsubmission_")
	name, number, _ := cutLast(head, "_")
	if !found || !isNumber(number) {
		return claim{}, false
	}
	c := claim{author: name, person: number, ids: []string{number}, path: tree.Join(n.Parent.Path, head)}
	file, isFile := strings.CutPrefix(tail, "file")
	if c.file = strings.TrimPrefix(file, "_"); !isFile {
		c.skip = tree.ReasonExportFile // online text or comments
	}
	if c.team = isGroup(name); c.team {
		// Each member may have the group's files, as "Group-Full Name".
		for i, r := range name {
			if r == '-' && len(tokens(name[:i])) > 1 && isGroup(name[:i]) && strings.Contains(name[i:], " ") {
				c.author, c.members = name[:i], []claim{{author: name[i+1:]}}
				break
			}
		}
	}
	return c, true
}

// settleMoodle finds blind marking, under which everyone has one name, and groups that differ only in a letter.
func settleMoodle(e *export) bool {
	persons, names, stems := map[string]bool{}, map[string]bool{}, map[string]bool{}
	nameOf := func(c claim) string { return strings.TrimRight(strings.TrimSuffix(c.author, c.person), " _") }
	for _, c := range e.claims {
		stem, letter, _ := cutLast(c.author, " ")
		if utf8.RuneCountInString(letter) > 1 || strings.ToUpper(letter) == strings.ToLower(letter) && !hasDigit(letter) { // an ideograph is a name
			stem = c.author
		}
		persons[c.person], names[nameOf(c)], stems[stem] = true, true, true
	}
	// Two of one full name are namesakes.
	first := strings.Fields(strings.ToLower(e.claims[0].author + " _"))
	placeholders := !studentWords[first[0]] && (len(persons) > 2 || len(persons) == 2 && !strings.Contains(nameOf(e.claims[0]), " "))
	for i, c := range e.claims {
		if placeholders && len(names) == 1 || strings.EqualFold(nameOf(c), "participant") {
			e.claims[i].author, e.claims[i].anonymous = nameOf(c), true
		} else if placeholders && len(stems) == 1 {
			e.claims[i].team = true
		}
	}
	return true
}

// vplEntry reads the folder "Last First ID user", which holds a folder for each attempt.
func vplEntry(n *tree.Node) (claim, bool) {
	head, user, _ := cutLast(n.Name, " ")
	name, id, _ := cutLast(head, " ")
	if !n.IsFolder() || !isNumber(id) || !slices.ContainsFunc(n.Children, func(child *tree.Node) bool { return isTime(child.Name) }) {
		return claim{}, false
	}
	return claim{author: user, name: name, ids: []string{id}}, true
}

func settleVPL(e *export) bool {
	e.numbered = true
	return true
}
