package corpus

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// exportAt returns the export that a folder is, or nil. Its manifests are only noted, to be
// read once the layout is settled. Beside other folders it may be a student's, with tables
// as data, so there only a table that is named like a manifest counts.
func exportAt(n *tree.Node) *export {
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
		return systemExport(n)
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
	describe, prefix := describeRow, ""
	if t.isDodona() {
		e.layout, describe = "Dodona", dodona()
	} else if t.header[t.column(pathColumns...)] == "pid" {
		e.layout, prefix = "AI-SOCO", file.Label()+"/"
	}
	exercises := map[*tree.Node]string{}
	for t.next() {
		c, name := describe(t), strings.ReplaceAll(t.cell(pathColumns...), `\`, "/")
		switch {
		case len(e.claims)+len(e.skipped) == tree.MaxEntries:
			return nil, tree.TooManyEntries(file.Path)
		case strings.ContainsRune(c.author+c.assignment+name, '\uFFFD'):
			return nil, tree.Failure(`save the manifest as "CSV UTF-8"`, "%s: a name is not in UTF-8, so authors could be mixed up", t.place(file))
		case strings.Contains(c.author+name, "\n"):
			return nil, tree.Failure("close the quotation mark", "%s: a cell runs on into the next line", t.place(file))
		case rounded.MatchString(c.author):
			return nil, tree.Failure("format the column as text and enter the numbers again", "%s: the author %s is a rounded number, so authors could be mixed up", t.place(file), c.author)
		case strings.EqualFold(name, t.header[t.column(pathColumns...)]): // the header again
			continue
		case c.author == "" || name == "":
			e.skipped = append(e.skipped, Skip{Path: t.place(file), Reason: reasonIncomplete})
			continue
		case prefix != "":
			name = prefix + plainNumber(name)
		}
		if c.node = r.Find(file, name); c.node == nil {
			c.node = &tree.Node{Name: path.Base(name), Path: tree.Join(file.Parent.Path, name), Skip: reasonMissing}
		}
		if e.layout == "Dodona" {
			if exercises[c.node] = cmp.Or(exercises[c.node], c.assignment); exercises[c.node] != c.assignment {
				return nil, tree.Failure("give the exercises different titles and export them again",
					"%s: two exercises have one title, so their files overwrite each other", t.place(file))
			}
		}
		e.claims = append(e.claims, c)
	}
	e.noteLetterCase(authorOf)
	e.noteLetterCase(assignmentOf)
	return e, r.Err()
}

// noteLetterCase points out what may be a slip in a column, which is taken at its word.
func (e *export) noteLetterCase(column func(*claim) string) {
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

func describeRow(t *table) *claim {
	c := &claim{author: plainNumber(t.cell(authorColumns...)), assignment: t.cell(assignmentColumns...), attempt: t.cell("attempt")}
	for i, name := range t.header {
		if i != t.column(authorColumns...) && (slices.Contains(authorColumns, name) || slices.Contains(identityColumns, name)) {
			c.ids = append(c.ids, t.cell(name))
		}
	}
	return c
}

// dodona describes the rows of an info.csv.
func dodona() func(*table) *claim {
	numberOf := map[string]string{} // the first exercise with each title
	return func(t *table) *claim {
		c := &claim{author: plainNumber(t.cell("id")), name: t.cell("full_name"), ids: []string{t.cell("username")}, attempt: t.cell("submission_id")}
		folder, base := path.Split(t.cell("filename"))
		fromPath := path.Base(folder)
		if c.name != "" && strings.HasPrefix(tree.Canonical(fromPath), tree.Canonical(c.name)) {
			fromPath = strings.TrimSuffix(base, path.Ext(base))
		}
		number := t.cell("exercise_id")
		c.assignment = cmp.Or(t.cell("name_en"), t.cell("name_nl"), number, fromPath)
		if numberOf[c.assignment] = cmp.Or(numberOf[c.assignment], number); numberOf[c.assignment] != number {
			c.assignment += " (" + number + ")"
		}
		return c
	}
}
