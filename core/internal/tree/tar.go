package tree

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
)

// readTar keeps the code in memory, because a tar can only be read from its start.
func (l *Lister) readTar(n *Node, packed *io.SectionReader) (entries []*entry, err error) {
	var content io.Reader
	if content, err = gzip.NewReader(io.NewSectionReader(packed.Outer())); err != nil { // browsers may unpack it and keep the name
		content, err = bufio.NewReader(io.NewSectionReader(packed.Outer())), nil
	}
	limited := &io.LimitedReader{R: content, N: *n.allowance + packed.Size()} // even what is skipped has to be unpacked
	defer func() {
		if limited.N <= 0 {
			l.err = zipBomb(n.Path)
		}
	}()
	for reader := tar.NewReader(io.MultiReader(limited, padding{})); l.hasRoom(n, len(entries)); {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, err
		}
		e := &entry{stored: path.Clean(readable(header.Name)), kind: header.FileInfo().Mode().Type(), size: header.Size}
		e.unpack = func() (io.ReadCloser, error) { return io.NopCloser(reader), nil }
		if header.Typeflag == tar.TypeLink {
			e.kind = fs.ModeSymlink
		}
		if l.admit(n, e, true); header.Typeflag != tar.TypeXGlobalHeader {
			entries, l.pathBytes = append(entries, e), l.pathBytes+int64(len(e.stored))
		}
	}
	if l.err == nil {
		_, err = io.Copy(padding{}, limited) // gzip compares its checksum at the end
	}
	if errors.Is(err, gzip.ErrHeader) { // zeros after a whole gzip
		err = nil
	}
	return entries, err
}

// padding is what follows a tar's end. archive/tar would take the end of the
// file for that end, and so pass a cut between two entries.
type padding struct{}

func (padding) Read([]byte) (int, error) { return 0, tar.ErrHeader }

// Write takes only zeros. Anything else is entries that would be lost.
func (padding) Write(data []byte) (int, error) {
	if len(bytes.TrimLeft(data, "\x00")) > 0 {
		return 0, tar.ErrHeader
	}
	return len(data), nil
}
