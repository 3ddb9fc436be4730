package corpus

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// wrappersOf returns n and each folder below it that holds all the folders of code.
func wrappersOf(n *tree.Node) []*tree.Node {
	wrappers := []*tree.Node{n}
	for {
		folders, files := n.Split()
		if len(folders) != 1 || len(files) > 2 && len(files) >= folders[0].CountCode() { // scripts may lie beside the class
			return wrappers
		}
		n = folders[0]
		wrappers = append(wrappers, n)
	}
}

// peopleIn returns the names that stand beside others in these folders.
func peopleIn(folders []*tree.Node) map[string]bool {
	people := map[string]bool{}
	for _, folder := range folders {
		entries, files := withoutTwin(folder).Split()
		if len(entries) == 0 {
			entries = files
		}
		if len(entries) > 1 {
			for _, n := range entries {
				people[n.Label()] = true
			}
		}
	}
	return people
}

// innermost steps through n's wrappers, but not into the folder of one of these people.
func innermost(n *tree.Node, people map[string]bool) *tree.Node {
	for _, wrapper := range wrappersOf(n)[1:] {
		if people[wrapper.Label()] {
			break
		}
		n = wrapper
	}
	return n
}

// classIn steps through the wrappers around an assignment's students, but not into the folder of a lone one.
func classIn(n *tree.Node, people map[string]bool) *tree.Node {
	last := innermost(n, people)
	if folders, files := last.Split(); last == n || len(folders) == 0 && len(files) < several || most(labels(folders), isNobody) {
		return withoutTwin(n)
	}
	return last
}

// holdsPeople recognises a folder of students among the students, as for late work.
func holdsPeople(n *tree.Node, people map[string]bool) bool {
	return n.IsFolder() && (strings.EqualFold(n.Name, "late") || most(n.Children, func(child *tree.Node) bool {
		return child.IsFolder() && people[child.Label()] && child.Label() != n.Label() && !isNobody(child.Label()) && !isNumber(child.Name)
	}) && len(n.Children) > 1)
}

// courseIn steps into a folder in which an author keeps all their assignments, as ada/my-repo/hw1.
func courseIn(n *tree.Node, title string) *tree.Node {
	if entries := n.WithCode(); len(entries) == 1 && !isNobody(entries[0].Label()) && !soundsLikeAssignment(title) {
		if inner := entries[0].WithCode(); len(inner) > 1 && most(labels(inner), soundsLikeAssignment) {
			return entries[0]
		}
	}
	return n
}

// withoutTwin steps into the folder that zipping a folder leaves in its zip.
func withoutTwin(n *tree.Node) *tree.Node {
	if folders, files := n.Split(); len(folders) == 1 && len(files) == 0 && tree.Canonical(folders[0].Label()) == tree.Canonical(n.Label()) {
		return folders[0]
	}
	return n
}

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
	if !strings.ContainsAny(name, separators) {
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
