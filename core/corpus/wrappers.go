package corpus

import "whowrote/core/internal/tree"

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

// classIn steps through the wrappers around an assignment's students, but not into the folder of a lone one.
func classIn(n *tree.Node, people map[string]bool) *tree.Node {
	wrappers := wrappersOf(n)
	for _, wrapper := range wrappers[1:] {
		if people[wrapper.Label()] {
			return wrapper.Parent
		}
	}
	last := wrappers[len(wrappers)-1]
	if folders, files := last.Split(); last == n || len(folders) < 2 && len(files) < several || most(labels(folders), isNobody) {
		return withoutTwin(n)
	}
	return last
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
