package tree

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	// Code packs to about a fifth of its size. A zip whose code and inner zips
	// grow by more than maxExpansion, past freeExpansion bytes, is a bomb.
	maxExpansion  = 100
	freeExpansion = 64 << 20
	// archive/zip loads a whole directory before its entries can be counted.
	maxDirectorySize = 96 << 20
	// Files in an inner zip or a tar that do not look like code are kept in case
	// they are: each up to maxSpareFile bytes, and all up to maxSpare.
	maxSpareFile = 256 << 10
	maxSpare     = 128 << 20
)

// archive is a zip's share in the limits.
type archive struct {
	nesting   int
	allowance *int64 // bytes left to unpack, shared with the zips inside it
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// mount makes an archive's entries the file system of its node.
func (l *Lister) mount(n *Node) {
	outer := n.archive
	if outer != nil && outer.nesting == maxZipNesting {
		n.Skip = ReasonTooDeep
		return
	}
	content, size, err := l.openZip(n)
	if err != nil {
		n.Skip = ReasonFor(err)
		return
	}
	if size > MaxArchiveSize {
		l.err = Failure("unpack it and give the folder", "%s: larger than the limit of 2 GB for a zip", n.Path)
		return
	}
	n.archive = &archive{1, new(freeExpansion + maxExpansion*size)}
	if outer != nil {
		n.archive = &archive{outer.nesting + 1, outer.allowance}
	}

	if !isZip(n.Name) {
		l.enterTar(n, io.NewSectionReader(content, 0, size), size)
		return
	}
	directory := &meteredReader{content, maxDirectorySize}
	reader, err := zip.NewReader(directory, size)
	switch {
	case directory.left < 0 || reader != nil && l.entries+len(reader.File) > MaxEntries:
		l.err = TooManyEntries(n.Path)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath), !listsFirstEntry(content, reader.File):
		n.Skip = ReasonBadZip
	default:
		directory.left = unmetered
		l.enter(n, reader.File, outer != nil && !l.spare(size, 16*maxSpareFile))
	}
}

// listsFirstEntry tells whether a zip's directory has the entry with which the
// file starts. In a zip that was cut short, the directory that is found may be
// that of a zip inside it.
func listsFirstEntry(content io.ReaderAt, files []*zip.File) bool {
	var header [30]byte // APPNOTE.TXT, 4.3.7
	if _, err := content.ReadAt(header[:], 0); err != nil || string(header[:4]) != "PK\x03\x04" {
		return true // it is empty, or unpacks itself
	}
	start := int64(len(header)) + int64(binary.LittleEndian.Uint16(header[26:])) + int64(binary.LittleEndian.Uint16(header[28:]))
	return slices.ContainsFunc(files, func(file *zip.File) bool {
		offset, err := file.DataOffset()
		return err == nil && offset == start
	})
}

// spare tells whether memory can hold this many more bytes that may never be read.
func (l *Lister) spare(size, limit int64) bool {
	if size > limit || l.spared+size > maxSpare {
		return false
	}
	l.spared += size
	return true
}

// openZip reads a zip in place where it can, and otherwise into memory.
func (l *Lister) openZip(n *Node) (io.ReaderAt, int64, error) {
	file, err := n.open()
	if err != nil {
		return nil, 0, err
	}
	l.zips = append(l.zips, file)
	info, err := file.Stat()
	if err != nil {
		return nil, 0, err
	}
	if content, ok := file.(io.ReaderAt); ok {
		return content, info.Size(), nil
	}
	if info.Size() > maxInnerZipSize {
		return nil, 0, Skip{n.Path, ReasonInnerZip}
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	l.zips = l.zips[:len(l.zips)-1]
	return bytes.NewReader(data), info.Size(), errors.Join(err, file.Close())
}

// enter builds the file system of a zip, and charges its code to the limits.
// A zip that is too large to stay in memory is detached from its entries.
func (l *Lister) enter(n *Node, files []*zip.File, detached bool) {
	fsys := newVirtualFS()
	backslashes := usesBackslashes(files)
	// Backwards, because of two entries with one name the later is the newer.
	for _, file := range slices.Backward(files) {
		name := entryName(file, backslashes)
		entry := &virtualEntry{mode: file.Mode().Type(), size: int64(min(file.UncompressedSize64, 1<<62)), open: file.Open}
		if strings.HasSuffix(name, "/") {
			entry.mode = fs.ModeDir
		}
		name = path.Clean(name)
		if file.Flags&1 != 0 {
			entry.open = func() (io.ReadCloser, error) { return nil, Skip{name, ReasonEncrypted} }
		}
		if l.place(n, fsys, name, entry) {
			if wanted := l.charge(n, name, entry.size, detached); detached && l.err == nil {
				detach(entry, wanted || l.spare(entry.size, maxSpareFile))
			}
		}
		if l.entries+len(fsys) > MaxEntries || l.pathBytes > maxPathBytes {
			l.err = TooManyEntries(n.Path)
		}
		if l.err != nil {
			return
		}
	}
	n.fsys, n.dir = fsys, "."
}

// place adds an entry to an archive's file system, or else reports why it
// cannot. It tells whether a file was added.
func (l *Lister) place(n *Node, fsys virtualFS, name string, entry *virtualEntry) bool {
	var reason string
	switch {
	case !fs.ValidPath(name) || isAbsolute(name):
		reason = ReasonEscapes
	case strings.Count(name, "/") > maxFolderDepth:
		reason = ReasonTooDeep
	case !fsys.add(name, entry):
		reason = ReasonNameClash
	}
	if reason == "" || entry.IsDir() {
		return !entry.IsDir()
	}
	n.Children = append(n.Children, &Node{Name: name, Path: n.Path + "/" + name, Parent: n, Skip: reason})
	l.entries, l.pathBytes = l.entries+1, l.pathBytes+int64(len(n.Path))
	return false
}

// charge counts an entry that may get unpacked, and reports whether it is one.
// archive/zip fails an entry that outgrows its declared size.
func (l *Lister) charge(n *Node, name string, size int64, kept bool) bool {
	dir, base := path.Split(name)
	for part := range strings.SplitSeq(dir, "/") {
		if FolderReason(part) != "" {
			return false
		}
	}
	limit, reason := int64(sizeLimit(base)), FileReason(base)
	switch {
	case IsArchive(base):
		limit = maxInnerZipSize
	case base == GradescopeMetadata || base == "info.csv":
		limit = MaxDocumentSize
	case reason == ReasonText || IsTable(base): // a receipt or a manifest, or else data
	case reason != "":
		return false
	}
	if size > limit {
		return false
	}
	// Memory holds all that is wanted of a detached zip or a tar, and of others only the code.
	if !IsArchive(base) && (kept || reason == "" && !IsNotebook(base)) {
		if kept && reason != "" && limit == MaxFileSize && size > maxSpareFile {
			return false
		}
		l.unpacked += size
	}
	if *n.archive.allowance -= size; *n.archive.allowance < 0 {
		l.err = zipBomb(n.Path)
	} else if l.unpacked > MaxTotalSize {
		l.err = TooMuchCode(n.Path)
	}
	return true
}

// detach copies an entry out of an inner zip, so that memory
// holds the students' code and not their videos and libraries.
func detach(entry *virtualEntry, wanted bool) {
	var data []byte
	var err error = TooLarge(entry.name)
	if wanted {
		var content io.ReadCloser
		if content, err = entry.open(); err == nil {
			data, err = io.ReadAll(content)
			err = errors.Join(err, content.Close())
		}
	}
	entry.open = inMemory(data, err)
}

const unmetered = 1<<63 - 1

// meteredReader fails once it has read its fill.
type meteredReader struct {
	io.ReaderAt
	left int64
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left != unmetered {
		if m.left -= int64(len(p)); m.left < 0 {
			return 0, zip.ErrFormat
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}
