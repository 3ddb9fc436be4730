package tree

import (
	"bytes"
	"encoding/json"
	"io"
	"path"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"whowrote/core/source"
)

// buffers lends space for a file's bytes, so that only its text is allocated.
var buffers = sync.Pool{New: func() any { return bytes.NewBuffer(make([]byte, 0, 64<<10)) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// Text reads a file as code. Files may be read in parallel. [ReasonFor] words its error.
func (n *Node) Text() (string, error) {
	buffer := borrowBuffer()
	defer buffers.Put(buffer)
	if err := n.load(buffer, sizeLimit(n.Name)+1); err != nil {
		return "", err
	}
	return Decode(n.Name, buffer.Bytes())
}

// Head returns the start of a file, or "".
func (n *Node) Head() string {
	var buffer bytes.Buffer
	if n.IsFolder() || n.Skip == ReasonSpecial || n.Skip == ReasonLink || n.load(&buffer, 16<<10) != nil {
		return ""
	}
	return ToText(buffer.Bytes())
}

// Document returns the whole of a file that describes an export.
func (n *Node) Document() (string, error) {
	var buffer bytes.Buffer
	err := n.load(&buffer, MaxDocumentSize+1)
	switch {
	case buffer.Len() > MaxDocumentSize || err != nil && ReasonFor(err) == ReasonTooLarge:
		return "", Failure(hintSmaller, "%s: larger than the limit of 64 MB", n.Path)
	case err != nil:
		return "", Skip{n.Path, ReasonFor(err)}
	}
	return ToText(buffer.Bytes()), nil
}

// load reads at most limit bytes of a file.
func (n *Node) load(into *bytes.Buffer, limit int) error {
	file, err := n.open()
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read from
	// A zip declares sizes, so its oversized entries need not be unpacked.
	if packed, ok := file.(virtualFile); ok && limit > MaxFileSize && packed.entry.size >= int64(limit) {
		return TooLarge(n.Path)
	}
	_, err = into.ReadFrom(io.LimitReader(file, int64(limit)))
	return err
}

// Decode turns a file's bytes into cleaned text, and a notebook into its code
// cells. The error for a binary or oversized file is a [Skip].
func Decode(name string, data []byte) (string, error) {
	notebook := IsNotebook(name) || !strings.Contains(path.Base(name), ".") && looksLikeNotebook(data)
	if notebook && len(data) > MaxDocumentSize {
		return "", Skip{name, ReasonLargeDocument}
	} else if !notebook && len(data) > MaxFileSize {
		return "", Skip{name, ReasonTooLarge}
	}
	text := ToText(data)
	if notebook {
		var err error
		if text, err = codeCells(text); err != nil {
			return "", Skip{name, ReasonNotebook}
		}
		if len(text) > MaxFileSize {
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
	buffer := borrowBuffer()
	defer buffers.Put(buffer)
	// After a UTF-8 mark, BOMOverride would let invalid bytes through.
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Append(unicode.BOMOverride(unicode.UTF8.NewDecoder()), buffer.AvailableBuffer(), data)
	return string(text)
}

// IsNotebook tells whether a file of this name is a Jupyter notebook.
func IsNotebook(name string) bool { return strings.EqualFold(path.Ext(name), ".ipynb") }

// looksLikeNotebook recognises one that has no name, as on standard input.
func looksLikeNotebook(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(data, "\uFEFF \t\r\n"), []byte("{")) && bytes.Contains(data, []byte(`"cell_type"`))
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
