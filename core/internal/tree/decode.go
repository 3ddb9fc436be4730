package tree

import (
	"bytes"
	"encoding/json"
	"io"
	"path"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"whowrote/core/source"
)

// buffers lends space for a file's bytes, so that only its text is allocated.
var buffers = sync.Pool{New: func() any { return bytes.NewBuffer(make([]byte, 0, 64<<10)) }}

// Text reads a file as code. Files may be read in parallel. [ReasonFor] words its error.
func (n *Node) Text() (string, error) {
	text, err := n.load(sizeLimit(n.Name))
	if err != nil {
		return "", err
	}
	return codeOf(n.Name, text)
}

// Head returns the start of a file, or "".
func (n *Node) Head() string {
	if n.entry == nil || n.IsFolder() || !n.kind.IsRegular() {
		return ""
	}
	text, _ := n.load(16 << 10)
	return text
}

// Document returns the whole of a file that describes an export.
func (n *Node) Document() (string, error) {
	text, err := n.load(MaxDocumentSize)
	if err != nil && ReasonFor(err) == ReasonTooLarge {
		return "", Failure(hintSmaller, "%s: larger than the limit of 64 MB", n.Path)
	} else if err != nil {
		return "", Skip{n.Path, ReasonFor(err)}
	}
	return text, nil
}

// load reads a file. Of one with more than limit bytes it gives the start, and an error.
func (n *Node) load(limit int) (string, error) {
	if limit >= MaxFileSize && n.size > int64(limit) { // an archive's oversized entries need not be unpacked
		return "", TooLarge(n.Path)
	}
	file, err := n.open()
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // only read from
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if _, err = buffer.ReadFrom(io.LimitReader(file, int64(limit)+1)); buffer.Len() > limit {
		err = TooLarge(n.Path)
	}
	return ToText(buffer.Bytes()), err
}

// Decode turns a file's bytes into cleaned text, and a notebook into its code
// cells. The error for a binary or oversized file is a [Skip].
func Decode(name string, data []byte) (string, error) {
	text := ToText(data)
	if notebook := holdsNotebook(name, text); notebook && len(data) > MaxDocumentSize {
		return "", Skip{name, ReasonLargeDocument}
	} else if !notebook && len(data) > MaxFileSize {
		return "", Skip{name, ReasonTooLarge}
	}
	return codeOf(name, text)
}

func codeOf(name, text string) (_ string, err error) {
	if holdsNotebook(name, text) {
		if text, err = codeCells(text); err != nil {
			return "", Skip{name, ReasonNotebook}
		} else if len(text) > MaxFileSize {
			return "", Skip{name, ReasonTooLarge}
		}
	}
	if isBinary(text) { // a student can put control bytes in a comment, so they do not outweigh a program's name and lines
		if _, statements := countStatements(text); statements < 5 || source.Named(name) == nil {
			return "", Skip{name, ReasonBinary}
		}
	}
	return source.Clean(text), nil
}

// ToText reads UTF-8, or UTF-16 after its byte-order mark. Other bytes become
// U+FFFD, as they do in a browser.
func ToText(data []byte) string {
	// After a UTF-8 mark, BOMOverride would let invalid bytes through.
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) { // decoding takes far longer than this check
		data, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // it replaces what it cannot read, and never fails
	}
	return string(data)
}

// IsNotebook tells whether a file of this name is a Jupyter notebook.
func IsNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

// holdsNotebook also recognises one that has no name, as on standard input.
func holdsNotebook(name, text string) bool {
	return IsNotebook(name) || !strings.Contains(path.Base(name), ".") && strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"cell_type"`)
}

func sizeLimit(name string) int {
	if IsNotebook(name) {
		return MaxDocumentSize
	}
	return MaxFileSize
}

// isBinary looks at the share of control bytes, since real code has stray ones.
func isBinary(text string) bool {
	head := text[:min(len(text), 1024)]
	controls := 0
	for i := range len(head) {
		if b := head[i]; b < ' ' && (b < '\t' || b > '\r') && b != '\x1b' {
			controls++
		}
	}
	if strings.IndexByte(head, 0) >= 0 {
		return controls*50 > len(head)
	}
	return controls >= 16 && controls*20 > len(head) || strings.HasPrefix(head, "%PDF-")
}

// cellSource is a notebook cell's text, stored as one string or a list of lines.
type cellSource string

func (s *cellSource) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(s))
	}
	var lines []string
	err := json.Unmarshal(data, &lines)
	*s = cellSource(strings.Join(lines, ""))
	return err
}

// codeCells joins a notebook's code cells, with a blank line between them.
func codeCells(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	type cell struct {
		Type   string     `json:"cell_type"`
		Source cellSource `json:"source"`
		Input  cellSource `json:"input"` // in nbformat 3
	}
	var notebook struct {
		Cells      []cell
		Worksheets []struct{ Cells []cell } // in nbformat 3
	}
	err := json.Unmarshal([]byte(text), &notebook)
	for _, sheet := range notebook.Worksheets {
		notebook.Cells = append(notebook.Cells, sheet.Cells...)
	}
	var cells []string
	for _, cell := range notebook.Cells {
		if code := source.Clean(string(cell.Source + cell.Input)); cell.Type == "code" && code != "" {
			cells = append(cells, code)
		}
	}
	return strings.Join(cells, "\n\n"), err
}
