package corpus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"whowrote/core/internal/lists"
)

// unifySpellings gives the commonest spelling to each assignment whose name students typed.
func (e *export) unifySpellings() {
	users := map[string][]string{}
	for _, c := range e.claims {
		if list := users[c.assignment]; c.assignment != "" && (len(list) == 0 || list[len(list)-1] != c.author) {
			users[c.assignment] = append(list, c.author)
		}
	}
	usual, variants := map[string]string{}, variantsOf(users)
	for _, key := range slices.SortedFunc(maps.Keys(variants), CompareNames) {
		names := variants[key]
		slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(users[b])-len(users[a]), strings.Compare(a, b)) })
		if len(names) == 1 {
			continue
		}
		if len(users[names[0]]) == 1 && Spelling(names[0]) != key { // one student's own name for it
			names = slices.Insert(names, 0, assignmentMark(names[0]))
		}
		for _, name := range names {
			usual[name] = names[0]
		}
		e.note(fmt.Sprintf("The assignment %s is also spelled %s.", names[0], strings.Join(names[1:], ", ")))
	}
	for _, c := range e.claims {
		c.assignment = cmp.Or(usual[c.assignment], c.assignment)
	}
}

// variantsOf groups the names by their spelling. "hw1_final" goes with "hw1"
// unless someone has it beside other work with that number.
func variantsOf(users map[string][]string) map[string][]string {
	type numbered struct{ author, mark string }
	works := map[numbered]int{}
	for name, authors := range users {
		if mark := Spelling(assignmentMark(name)); mark != "" {
			for _, author := range authors {
				works[numbered{author, mark}]++
			}
		}
	}
	keys := map[string]string{}
	for name, authors := range users {
		key, mark := Spelling(name), Spelling(assignmentMark(name))
		if keys[key] != key && all(authors, func(author string) bool { return works[numbered{author, mark}] == 1 }) {
			keys[key] = mark
		} else {
			keys[key] = key
		}
	}
	return lists.ByKey(slices.Collect(maps.Keys(users)), func(name string) string { return keys[Spelling(name)] })
}

var abbreviations = strings.NewReplacer("homework", "hw", "exercise", "ex", "assignment", "assign", "project", "proj")

// Spelling is the same for the ways in which people type one name: "Lesson_4" and "lesson04".
func Spelling(name string) string {
	key := make([]byte, 0, len(name))
	for name = abbreviations.Replace(strings.ToLower(name)); name != ""; {
		length := leadingDigits(name)
		if length > 0 {
			key = append(append(key, strings.TrimLeft(name[:length], "0")...), '/')
		} else if !strings.Contains(" _-.", name[:1]) {
			key = append(key, name[0])
		}
		name = name[max(length, 1):]
	}
	return string(key)
}
