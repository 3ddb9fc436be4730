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
	"slices"
	"strings"
)

// enterTar builds the file system of a tar archive. It can only be read from its start, so its code is kept in memory.
func (l *Lister) enterTar(n *Node, content io.Reader, size int64) {
	buffered := bufio.NewReader(content)
	content = buffered
	// Browsers may unpack the gzip and keep the name.
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			n.Skip = ReasonBadZip
			return
		}
		content = unpacked
	}
	// Even what is skipped has to be unpacked.
	limited := &io.LimitedReader{R: content, N: *n.archive.allowance + size}
	// archive/tar takes the end of the file for the end of the archive, so a cut
	// between two entries would pass.
	files, err := l.readTar(n, io.MultiReader(limited, cutShort{}))
	if err == nil && l.err == nil {
		_, err = io.Copy(padding{}, limited) // gzip compares its checksum at the end
	}
	switch {
	case limited.N <= 0:
		l.err = zipBomb(n.Path)
	case err != nil && !errors.Is(err, gzip.ErrHeader): // that is padding after a whole gzip
		n.Skip = ReasonBadZip
	default:
		fsys := newVirtualFS()
		for _, file := range slices.Backward(files) { // of two entries with one name, the later is the newer
			l.place(n, fsys, file.name, file)
		}
		n.fsys, n.dir = fsys, "."
	}
}

// readTar returns the entries, named by their paths.
func (l *Lister) readTar(n *Node, content io.Reader) (files []*virtualEntry, err error) {
	for reader := tar.NewReader(content); l.err == nil; {
		header, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return files, nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return nil, tar.ErrHeader
		case header.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		entry := &virtualEntry{name: path.Clean(readable(header.Name)), mode: header.FileInfo().Mode().Type(), size: header.Size}
		if header.Typeflag == tar.TypeLink {
			entry.mode = fs.ModeSymlink
		}
		entry.open = func() (io.ReadCloser, error) { return io.NopCloser(reader), nil }
		detach(entry, (l.charge(n, entry.name, entry.size, true) || l.spare(entry.size, maxSpareFile)) && l.err == nil)
		files, l.pathBytes = append(files, entry), l.pathBytes+int64(len(entry.name))
		if l.entries+len(files) > MaxEntries || l.pathBytes > maxPathBytes {
			l.err = TooManyEntries(n.Path)
		}
	}
	return files, nil
}

type cutShort struct{}

func (cutShort) Read([]byte) (int, error) { return 0, tar.ErrHeader }

// padding takes only zeros. Anything else after a tar's end is entries that would be lost.
type padding struct{}

func (padding) Write(data []byte) (int, error) {
	if len(bytes.TrimLeft(data, "\x00")) > 0 {
		return 0, tar.ErrHeader
	}
	return len(data), nil
}

var archiveExtensions = []string{".zip", ".tar.gz", ".tgz", ".tar"}

// WithoutArchiveExtension turns "hw1.tar.gz" into "hw1".
func WithoutArchiveExtension(name string) string {
	for _, extension := range archiveExtensions {
		if start := len(name) - len(extension); start >= 0 && strings.EqualFold(name[start:], extension) {
			return name[:start]
		}
	}
	return name
}

// IsArchive tells whether a file of this name is read as a folder.
func IsArchive(name string) bool { return len(WithoutArchiveExtension(name)) < len(name) }

// inMemory is an entry's open for bytes that are at hand, or for the failure to get them.
func inMemory(data []byte, err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return memoryReader{bytes.NewReader(data)}, err }
}
