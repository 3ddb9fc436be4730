package outfile

import (
	"bytes"
	"io"
	"os"

	"github.com/klauspost/compress/zstd"
)

// Kind is a kind of output. A file only ever replaces an empty one, or one of its own kind.
type Kind struct {
	Name    string // with its article, such as "a model"
	Private bool   // for its owner alone, whatever the umask and the earlier file allow
	Edited  bool   // it is changed rather than made anew, so a private one stays shared as its owner has shared it
	// Is says whether the file at path is of this kind. Its head comes unpacked.
	Is func(path string, head []byte) bool
}

// Holding recognises a file by a mark in its head.
func Holding(mark string) func(string, []byte) bool {
	return func(_ string, head []byte) bool { return bytes.Contains(head, []byte(mark)) }
}

// Packed recognises the container of docs/model-format.md by its first field.
func Packed(magic string) func(string, []byte) bool {
	const shortString, longestArrayHeader = 0xa0, 5 // of msgpack
	field := append([]byte{shortString | byte(len(magic))}, magic...)
	return func(_ string, head []byte) bool {
		at := bytes.Index(head, field)
		return at > 0 && at <= longestArrayHeader
	}
}

// readHead returns as much of a file's start as can be read, unpacked if it is zstd.
func readHead(path string) ([]byte, error) {
	const size = 4 << 10
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	head, err := io.ReadAll(io.LimitReader(file, size))
	if err != nil || !bytes.HasPrefix(head, []byte("\x28\xb5\x2f\xfd")) {
		return head, err
	}
	unpacked, err := zstd.NewReader(io.MultiReader(bytes.NewReader(head), file), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer unpacked.Close()
	head, _ = io.ReadAll(io.LimitReader(unpacked, size)) // a damaged file is judged by what is left of it
	return head, nil
}
