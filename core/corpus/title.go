package corpus

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// titleOf names an assignment after the folder or archive that holds it.
func titleOf(n *tree.Node) string {
	for above := n.Parent; above.Parent != nil && !n.Packed; above = above.Parent {
		if folders, _ := above.Split(); len(folders) > 1 {
			break
		} else if above.Packed {
			n = above // the user named the zip, but not its wrappers
		}
	}
	title, _ := cutCopyNumber(n.Label())
	if whole, _ := cutCopyNumber(tree.WithoutArchiveExtension(path.Clean(n.Path))); strings.EqualFold(title, "submissions") && whole != "." {
		title = whole // Canvas calls every export so
	}
	return tree.Canonical(title)
}

// cutCopyNumber takes apart "hw1 (2)" and "hw1(2)", as browsers name a repeated download.
func cutCopyNumber(name string) (first, number string) {
	first, rest, _ := cutLast(name, "(")
	if number, closed := strings.CutSuffix(rest, ")"); closed && len(number) <= 2 && isNumber(number) {
		return strings.TrimSuffix(first, " "), number
	}
	return name, ""
}

// withoutTitle takes an assignment's name off either end of a student's: "hw1_ada" and "ada-HW1" are ada.
func withoutTitle(name, title string) string {
	if title == "" || !strings.ContainsAny(name, separators) {
		return name
	}
	keys := []string{Spelling(title), Spelling(cmp.Or(assignmentMark(title), title))}
	isTitle := func(part string) bool { return slices.Contains(keys, Spelling(part)) }
	for i := 1; i < len(name)-1; i++ {
		if !strings.Contains(separators, name[i:i+1]) {
			continue
		}
		if isTitle(name[:i]) {
			return strings.TrimLeft(name[i:], separators)
		} else if isTitle(name[i:]) {
			return name[:i]
		}
	}
	return name
}

// withoutAuthor takes a student's name, or parts of it, off an assignment's: "Quill_Ada_sort" is Ada Quill's sort.
func withoutAuthor(name, author string) string {
	if author == "" || !strings.ContainsAny(name, separators) {
		return name
	}
	parts := strings.FieldsFunc(author, func(r rune) bool { return r == ',' || strings.ContainsRune(separators, r) })
	for _, part := range slices.Concat([]string{author}, parts, parts) { // twice, as they come in any order
		if len(part) <= 2 || !strings.Contains(strings.ToLower(name), strings.ToLower(part)) {
			continue
		}
		if part == author || !isNumber(part) && !assignmentWords[strings.ToLower(part)] {
			name = withoutTitle(name, part)
		}
	}
	return name
}

const separators = " _-"
