package corpus

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"whowrote/core/internal/tree"
	"whowrote/core/source"
)

// table is a manifest's rows below its header.
type table struct {
	header []string // lower case, with underscores for spaces
	rows   *csv.Reader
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
		return count(names, func(name string) bool { return t.column(name) >= 0 }) == len(names)
	})
	if t == nil {
		return nil, tree.Failure("start it with the row "+strings.Join(names, ","), "no row names the columns %s", strings.Join(names, " and "))
	}
	for {
		row, err := t.next()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		if slices.Equal(headerOf(row), t.header) {
			continue
		}
		cells := make([]string, len(names))
		for i, name := range names {
			cells[i] = cell(row, t.column(name))
		}
		rows = append(rows, cells)
	}
}

// openTable opens a manifest. It returns nil if no row names an author and a path.
func openTable(text string) *table {
	return findHeader(text, func(t *table) bool {
		return t.column(pathColumns...) >= 0 && (t.column(authorColumns...) >= 0 || t.isDodona())
	})
}

// findHeader also finds the separator that a spreadsheet chose.
func findHeader(text string, isHeader func(*table) bool) *table {
	text = source.Clean(text)
	for _, separator := range ",;\t|" {
		t := &table{rows: csv.NewReader(strings.NewReader(text))}
		t.rows.Comma, t.rows.FieldsPerRecord, t.rows.LazyQuotes = separator, -1, true
		t.rows.TrimLeadingSpace = separator != '\t'
		for range headerRows {
			row, err := t.next()
			if err != nil {
				break
			}
			if t.header = headerOf(row); isHeader(t) {
				t.rows.ReuseRecord = true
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

// column returns the place of the first of the names that the table has, or -1.
func (t *table) column(names ...string) int {
	for _, name := range names {
		if i := slices.Index(t.header, name); i >= 0 {
			return i
		}
	}
	return -1
}

func (t *table) isDodona() bool {
	return t.column("filename") >= 0 && t.column("id") >= 0 && t.column("full_name", "last_name", "exercise_id", "submission_id") >= 0
}

// next returns the next row that is not blank, or io.EOF.
func (t *table) next() ([]string, error) {
	for {
		row, err := t.rows.Read()
		if errors.Is(err, io.EOF) {
			return nil, io.EOF
		}
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		if err != nil || slices.ContainsFunc(row, func(cell string) bool { return cell != "" }) {
			return row, err
		}
	}
}

func (t *table) line() int {
	line, _ := t.rows.FieldPos(0)
	return line
}

func cell(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}

// plainNumber undoes what a spreadsheet does to a whole number: 1234.0, 1,234
// and 1 234 are 1234. Anything else stays as it is.
func plainNumber(text string) string {
	if text == "" || isNumber(text) || !isNumber(text[:1]) {
		return text
	}
	groups := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '.' || r == '\'' || unicode.IsSpace(r) })
	if last := groups[len(groups)-1]; len(groups) > 1 && (last == "0" || last == "00") {
		groups = groups[:len(groups)-1]
	}
	for i, group := range groups {
		if !isNumber(group) || i > 0 && (len(group) != 3 || len(groups[0]) > 3) {
			return text
		}
	}
	return strings.Join(groups, "")
}

// isRounded recognises 1.23457E+11, which is all that a spreadsheet keeps of a
// long student number.
func isRounded(text string) bool {
	digits, exponent, found := strings.Cut(strings.ToUpper(text), "E+")
	return found && isNumber(exponent) && digits != "" && strings.Trim(digits, "0123456789.,") == ""
}
