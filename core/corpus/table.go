package corpus

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
	"whowrote/core/source"
)

// table goes through the rows below a header, as a bufio.Scanner goes through lines.
type table struct {
	header []string // lower case, with underscores for spaces
	rows   *csv.Reader
	row    []string
}

// The names that a manifest's columns may have, the likeliest first.
var (
	authorColumns     = []string{"author", "uid", "author_id", "student", "student_id", "username", "user", "user_id", "author_name", "student_name"}
	identityColumns   = []string{"full_name", "first_name", "last_name", "email", "login", "sid"}
	pathColumns       = []string{"path", "pid", "file", "filename", "file_name", "filepath", "file_path"}
	assignmentColumns = []string{"assignment", "assignment_id", "assignment_name", "exercise", "problem", "task"}
)

// headerRows is how many title rows may stand above the header.
const headerRows = 30

// Columns returns the named columns of a table, however a spreadsheet saved it. The names are in lower case.
func Columns(data []byte, names ...string) (rows [][]string, err error) {
	t := findHeader(tree.ToText(data), func(t *table) bool {
		return all(names, func(name string) bool { return t.has(name) })
	})
	if t == nil {
		return nil, tree.Failure("start it with the row "+strings.Join(names, ","), "no row names the columns %s", strings.Join(names, " and "))
	}
	for t.next() {
		if slices.Equal(headerOf(t.row), t.header) {
			continue
		}
		cells := make([]string, len(names))
		for i, name := range names {
			cells[i] = t.cell(name)
		}
		rows = append(rows, cells)
	}
	return rows, nil
}

// openTable opens a manifest. It returns nil if no row names an author and a path.
func openTable(text string) *table {
	return findHeader(text, func(t *table) bool {
		return t.has(pathColumns...) && (t.has(authorColumns...) || t.isDodona())
	})
}

// findHeader also finds the separator that a spreadsheet chose.
func findHeader(text string, isHeader func(*table) bool) *table {
	text = source.Clean(text)
	for _, separator := range ",;\t|" {
		t := &table{rows: csv.NewReader(strings.NewReader(text))}
		t.rows.Comma, t.rows.FieldsPerRecord, t.rows.LazyQuotes = separator, -1, true
		t.rows.TrimLeadingSpace = separator != '\t'
		for i := 0; i < headerRows && t.next(); i++ {
			if t.header = headerOf(t.row); isHeader(t) {
				return t
			}
		}
	}
	return nil
}

func headerOf(row []string) []string {
	header := make([]string, len(row))
	for i, name := range row {
		header[i] = strings.ReplaceAll(strings.Join(strings.Fields(strings.ToLower(name)), "_"), "-", "_")
	}
	return header
}

// next moves on to a row that is not blank.
func (t *table) next() bool {
	for {
		row, err := t.rows.Read()
		if err != nil { // with lazy quotes, that can only be the end
			return false
		}
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		if t.row = row; slices.Max(row) != "" {
			return true
		}
	}
}

// column returns the place of the first of the names that the table has, or -1.
func (t *table) column(names ...string) int {
	for _, name := range names {
		if i := slices.Index(t.header, name); i >= 0 {
			return i
		}
	}
	return -1
}

func (t *table) has(names ...string) bool { return t.column(names...) >= 0 }

// cell returns what the row has in that column, or "".
func (t *table) cell(names ...string) string {
	if i := t.column(names...); i >= 0 && i < len(t.row) {
		return t.row[i]
	}
	return ""
}

func (t *table) isDodona() bool {
	return t.has("filename") && t.has("id") && t.has("full_name", "last_name", "exercise_id", "submission_id")
}

// place says where the row is in a file.
func (t *table) place(file *tree.Node) string {
	line, _ := t.rows.FieldPos(0)
	return fmt.Sprintf("%s, line %d", file.Path, line)
}

var (
	// formatted fits what a spreadsheet makes of a whole number: 1234.0, 1,234 and 1 234.
	formatted = regexp.MustCompile(`^(\d{1,3}(?:[,.'\s\pZ]\d{3})+|\d+)(?:[,.]00?)?$`)
	// rounded fits 1.23457E+11, which is all that a spreadsheet keeps of a long student number.
	rounded = regexp.MustCompile(`^[\d.,]+[Ee]\+\d+$`)
)

// plainNumber undoes the formatting of a whole number. Anything else stays as it is.
func plainNumber(text string) string {
	if isNumber(text) || !formatted.MatchString(text) {
		return text
	}
	return strings.Join(numbersIn(formatted.ReplaceAllString(text, "$1")), "")
}
