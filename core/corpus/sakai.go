package corpus

import (
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

const sakaiAttachments = "Submission attachment(s)"

// sakaiEntry reads "Last, First(id)", a group's "Title (UUID)" and blind
// marking's "UUID (Anon)", as a folder or followed by "_" and a file's name.
func sakaiEntry(n *tree.Node) (claim, bool) {
	head, tail := n.Name, ""
	if !strings.Contains(head, "(") && !isUUID(head) {
		return claim{}, false
	}
	if before, after, found := strings.Cut(head, ")_"); found {
		head, tail = before+")", after
	} else if !n.IsFolder() {
		return claim{}, false
	}
	name, id, _ := cutLast(head, "(")
	id, closed := strings.CutSuffix(id, ")")
	c := claim{author: id, name: name, path: tree.Join(n.Parent.Path, head)}
	switch title, spaced := strings.CutSuffix(name, " "); {
	case isUUID(title):
		c.author, c.name, c.anonymous, closed = title, "", true, true
	case strings.Contains(name, "); "): // the members, one after the other
		c.author, c.name, c.team = head, "", true
		for member := range strings.SplitSeq(head, "; ") {
			name, id, _ := cutLast(strings.TrimSuffix(member, ")"), "(")
			c.members = append(c.members, claim{author: id, name: name})
		}
	case spaced && (isUUID(id) && !strings.Contains(title, ",") || isGroup(title)):
		c.author, c.name, c.team = title, "", true
	}
	if kind, file, found := strings.Cut(tail, "_"); tail != "" {
		if c.file = file; !found || kind == "" || isFeedback(kind) {
			c.skip = tree.ReasonExportFile
		}
	}
	return c, closed && name != ""
}

// settleSakai keeps the students' attachments, without the teacher's and the pages around them.
func settleSakai(e *export) bool {
	isOwn := func(n *tree.Node) bool {
		return n.Name == "timestamp.txt" || strings.Contains(n.Name, sakaiAttachments) || strings.HasSuffix(n.Name, "_submissionText.html")
	}
	if !slices.ContainsFunc(e.claims, func(c claim) bool { return isOwn(c.node) || slices.ContainsFunc(c.node.Children, isOwn) }) &&
		!most(e.claims, func(c claim) bool { return c.file != "" && strings.Contains(c.name, ", ") }) {
		return false
	}
	for _, c := range e.claims {
		for _, child := range c.node.Children {
			if !c.node.Packed && (isFeedback(child.Name) || !child.IsFolder() && isOwn(child)) {
				child.Skip = tree.ReasonExportFile
			}
		}
	}
	return true
}

func isUUID(text string) bool {
	return len(text) == 36 && strings.Count(text, "-") == 4 && strings.Trim(text, "0123456789abcdef-") == ""
}

// isFeedback recognises what a teacher attached to a submission.
func isFeedback(name string) bool {
	return slices.ContainsFunc([]string{"feedback", "coment", "comment", "retro", "rétro", "フィードバック", "反馈"},
		func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
}
