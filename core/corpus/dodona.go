package corpus

import (
	"cmp"
	"path"
	"strings"

	"whowrote/core/internal/tree"
)

const layoutDodona = "Dodona"

// dodona describes the rows of an info.csv.
func dodona(t *table) func(row []string) claim {
	file, id, name, attempt := t.column("filename"), t.column("id"), t.column("full_name"), t.column("submission_id")
	english, dutch, number := t.column("name_en"), t.column("name_nl"), t.column("exercise_id")
	user, numberOf := t.column("username"), map[string]string{}
	return func(row []string) claim {
		c := claim{author: plainNumber(cell(row, id)), name: cell(row, name), ids: []string{cell(row, user)}, attempt: cell(row, attempt)}
		folder, base := path.Split(cell(row, file))
		fromPath := path.Base(folder)
		if c.name != "" && strings.HasPrefix(tree.Canonical(fromPath), tree.Canonical(c.name)) {
			fromPath = strings.TrimSuffix(base, path.Ext(base))
		}
		exercise := cell(row, number)
		c.assignment = cmp.Or(cell(row, english), cell(row, dutch), exercise, fromPath)
		if first, seen := numberOf[c.assignment]; !seen {
			numberOf[c.assignment] = exercise
		} else if first != exercise {
			c.assignment += " (" + exercise + ")"
		}
		return c
	}
}
