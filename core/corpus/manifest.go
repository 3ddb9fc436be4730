package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// findManifests notes the manifests in a folder, to be read once the layout is
// settled. Beside other folders it may be a student's, with tables as data, so
// there only a table that is named like a manifest counts.
func findManifests(n *tree.Node) *export {
	var tables []*tree.Node
	for _, child := range n.Children {
		if child.Skip != tree.ReasonData || !tree.IsTable(child.Name) {
			continue
		}
		if name := strings.ToLower(child.Label()); (name == "info" || name == "manifest" || holdsAllCode(n)) && openTable(child.Head()) != nil {
			tables = append(tables, child)
		}
	}
	if tables == nil {
		return nil
	}
	return &export{layout: "manifest", root: n, tables: tables}
}

// holdsAllCode tells whether n is its source, or the only folder of code in its wrappers.
func holdsAllCode(n *tree.Node) bool {
	for ; n.Parent.Parent != nil; n = n.Parent {
		if slices.ContainsFunc(n.Parent.Children, func(other *tree.Node) bool { return other != n && other.IsFolder() && other.HasCode() }) {
			return false
		}
	}
	return true
}

// manifest reads a table of authors and paths: any such table, AI-SOCO's
// uid and pid, or Dodona's info.csv.
func (r *reader) manifest(file *tree.Node) (*export, error) {
	text, err := file.Document()
	if err != nil {
		return nil, err
	}
	t := openTable(text)
	if t == nil {
		return nil, tree.Failure("a manifest needs a header row with the columns author and path, and perhaps assignment",
			"%s: no row names an author column and a path column", file.Path)
	}
	e := &export{layout: "manifest", root: file, leftover: reasonUnlisted, listed: true}
	authorAt, pathAt := t.column(authorColumns...), t.column(pathColumns...)
	assignmentAt, attemptAt, prefix := t.column(assignmentColumns...), t.column("attempt"), ""
	var idsAt []int
	for at, name := range t.header {
		if at != authorAt && (slices.Contains(authorColumns, name) || slices.Contains(identityColumns, name)) {
			idsAt = append(idsAt, at)
		}
	}
	describe := func(row []string) claim {
		c := claim{author: plainNumber(cell(row, authorAt)), assignment: cell(row, assignmentAt), attempt: cell(row, attemptAt)}
		for _, at := range idsAt {
			c.ids = append(c.ids, cell(row, at))
		}
		return c
	}
	if t.isDodona() {
		e.layout, pathAt, describe = layoutDodona, t.column("filename"), dodona(t)
	} else if t.header[pathAt] == "pid" {
		e.layout, prefix = "AI-SOCO", file.Label()+"/"
	}

	exercises := map[*tree.Node]string{}
	for rows := 0; ; rows++ {
		row, err := t.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		} else if rows == MaxEntries {
			return nil, tree.TooManyEntries(file.Path)
		}
		c, name := describe(row), strings.ReplaceAll(cell(row, pathAt), `\`, "/")
		switch {
		case strings.ContainsRune(c.author+c.assignment+name, '\uFFFD'):
			return nil, tree.Failure(`save the manifest as "CSV UTF-8"`, "%s, line %d: a name is not in UTF-8, so authors could be mixed up", file.Path, t.line())
		case strings.Contains(c.author+name, "\n"):
			return nil, tree.Failure("close the quotation mark", "%s, line %d: a cell runs on into the next line", file.Path, t.line())
		case isRounded(c.author):
			return nil, tree.Failure("format the column as text and enter the numbers again", "%s, line %d: the author %s is a rounded number, so authors could be mixed up", file.Path, t.line(), c.author)
		case strings.EqualFold(name, t.header[pathAt]): // the header again
			continue
		case c.author == "" || name == "":
			e.skipped = append(e.skipped, Skip{Path: fmt.Sprintf("%s, line %d", file.Path, t.line()), Reason: reasonIncomplete})
			continue
		}
		if prefix != "" {
			name = plainNumber(name)
		}
		if c.node = r.Find(file, prefix+name); c.node == nil {
			c.node = &tree.Node{Name: path.Base(name), Path: tree.Join(file.Parent.Path, prefix+name), Skip: reasonMissing}
		}
		if e.layout == layoutDodona {
			if exercises[c.node] = cmp.Or(exercises[c.node], c.assignment); exercises[c.node] != c.assignment {
				return nil, tree.Failure("give the exercises different titles and export them again",
					"%s, line %d: two exercises have one title, so their files overwrite each other", file.Path, t.line())
			}
		}
		e.claims = append(e.claims, c)
	}
	e.noteLetterCase(func(c claim) string { return c.author })
	e.noteLetterCase(func(c claim) string { return c.assignment })
	return e, r.Err()
}

// noteLetterCase points out what may be a slip in a column, which is taken at its word.
func (e *export) noteLetterCase(column func(claim) string) {
	first := map[string]string{}
	for _, c := range e.claims {
		name := tree.Canonical(column(c))
		key := strings.ToLower(strings.TrimRight(name, "."))
		if first[key] = cmp.Or(first[key], name); first[key] != name {
			e.note(fmt.Sprintf("%s has both %q and %q, which are kept apart. If they are one, spell them alike.", e.root.Path, first[key], name))
			return
		}
	}
}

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
