package corpus

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// gradescopeEntry reads the folder "submission_ID". Only the metadata says whose it is.
func gradescopeEntry(n *tree.Node) (claim, bool) {
	id, ok := strings.CutPrefix(n.Label(), "submission_")
	return claim{attempt: id}, ok && isNumber(id)
}

func settleGradescope(e *export) bool {
	var submitters map[string][]submitter
	if file := e.root.Child(tree.GradescopeMetadata); file != nil {
		metadata, err := file.Document()
		if file.Skip = tree.ReasonExportFile; err != nil {
			file.Skip = tree.ReasonFor(err)
		}
		submitters = readSubmitters(metadata)
	}
	present := map[string]bool{}
	for _, c := range e.claims {
		present[c.node.Label()] = true
	}
	for _, name := range slices.Sorted(maps.Keys(submitters)) {
		if !present[name] {
			e.claims = append(e.claims, claim{node: &tree.Node{Name: name, Path: tree.Join(e.root.Path, name), Skip: reasonMissing}})
		}
	}
	for i := range e.claims {
		c := &e.claims[i]
		var members []claim
		var addresses, names []string
		for _, person := range submitters[c.node.Label()] {
			members = append(members, claim{author: strings.ToLower(cmp.Or(person.email, person.id, person.name)), name: person.name, ids: []string{person.id}})
			addresses, names = append(addresses, members[len(members)-1].author), append(names, person.name)
		}
		slices.Sort(addresses)
		c.author, c.name, c.members, c.team = strings.Join(addresses, " + "), strings.Join(names, " + "), members, len(members) > 1
		if c.author == "" {
			c.author, c.anonymous = c.node.Label(), true
			e.note(e.root.Path + " has submissions for which no " + tree.GradescopeMetadata + " names an author. Give Gradescope's whole export.")
		}
	}
	return len(submitters) > 0 || most(e.claims, func(c claim) bool { return len(c.attempt) >= 6 && c.node.IsFolder() }) // else a student's attempts
}

type submitter struct{ name, email, id string }

// readSubmitters finds each submission's own :submitters, not those in its
// :history. The file is machine-written, one key to a line; a YAML library
// would add a tenth to the page's download.
func readSubmitters(metadata string) map[string][]submitter {
	submitters := map[string][]submitter{}
	submission, keyIndent, inList := "", 0, false
	for _, line := range strings.FieldsFunc(metadata, func(r rune) bool { return r == '\n' || r == '\r' }) {
		content := strings.TrimLeft(line, " ")
		indent := len(line) - len(content)
		content, isItem := strings.CutPrefix(content, "- ")
		key, value, _ := strings.Cut(strings.TrimLeft(content, ` :"'`), ":")
		key, value = strings.TrimRight(key, `"'`), strings.Trim(value, ` "'`)
		switch {
		case key == "" || key[0] == '#':
			continue
		case indent == 0:
			submission, keyIndent, inList = strings.TrimSuffix(key, ".zip"), 0, false
			continue
		case keyIndent == 0 || indent == keyIndent && !isItem:
			keyIndent, inList = indent, key == "submitters"
			continue
		case !inList:
			continue
		case isItem || len(submitters[submission]) == 0:
			submitters[submission] = append(submitters[submission], submitter{})
		}
		switch last := &submitters[submission][len(submitters[submission])-1]; key {
		case "name":
			last.name = value
		case "sid":
			last.id = value
		case "email":
			last.email = value
		}
	}
	return submitters
}
