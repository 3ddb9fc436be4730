package corpus

import (
	"maps"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// settleGradescope asks the metadata whose each "submission_ID" is.
func settleGradescope(e *export) bool {
	var submitters map[string][]*claim
	if file := e.root.Child(tree.GradescopeMetadata); file != nil {
		metadata, err := file.Document()
		if file.Skip = tree.ReasonExportFile; err != nil {
			file.Skip = tree.ReasonFor(err)
		}
		submitters = readSubmitters(metadata)
	}
	present := tally(e.root.Children, (*tree.Node).Label)
	for _, name := range slices.Sorted(maps.Keys(submitters)) {
		if present[name] == 0 {
			e.claims = append(e.claims, &claim{node: &tree.Node{Name: name, Path: tree.Join(e.root.Path, name), Skip: reasonMissing}})
		}
	}
	for _, c := range e.claims {
		c.members = submitters[c.node.Label()]
		slices.SortFunc(c.members, func(a, b *claim) int { return strings.Compare(a.author, b.author) })
		for _, member := range c.members {
			c.author, c.name = extend(c.author, " + ", member.author), extend(c.name, " + ", member.name)
		}
		if c.team = len(c.members) > 1; c.author == "" {
			c.author, c.anonymous = c.node.Label(), true
			e.note(e.root.Path + " has submissions for which no " + tree.GradescopeMetadata + " names an author. Give Gradescope's whole export.")
		}
	}
	return len(submitters) > 0 || most(e.claims, func(c *claim) bool { return len(c.attempt) >= 6 && c.node.IsFolder() }) // else a student's attempts
}

// readSubmitters finds each submission's own :submitters, not those in its
// :history. The file is machine-written, one key to a line; a YAML library
// would add a tenth to the page's download.
func readSubmitters(metadata string) map[string][]*claim {
	submitters := map[string][]*claim{}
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
			submitters[submission] = append(submitters[submission], &claim{})
		}
		switch last := submitters[submission][len(submitters[submission])-1]; key {
		case "name":
			last.name = value
		case "sid":
			last.ids = []string{value}
		case "email":
			last.author = strings.ToLower(value)
		}
	}
	return submitters
}
