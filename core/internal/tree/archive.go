package tree

import (
	"bytes"
	"cmp"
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
	// Files in an inner zip or a tar that do not look like code are kept in case
	// they are: each up to maxSpareFile bytes, and all up to maxSpare.
	maxSpareFile = 256 << 10
	maxSpare     = 128 << 20
)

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

// mount makes an archive's entries the file system of its node.
func (l *Lister) mount(n *Node) error {
	if n.nesting++; n.nesting > maxZipNesting {
		return Skip{n.Path, ReasonTooDeep}
	}
	content, size, err := l.openArchive(n)
	if err != nil {
		return err
	} else if size > MaxArchiveSize {
		l.err = Failure("unpack it and give the folder", "%s: larger than the limit of 2 GB for a zip", n.Path)
		return nil
	}
	n.allowance = cmp.Or(n.allowance, new(freeExpansion+maxExpansion*size))
	var entries []*entry
	if strings.EqualFold(path.Ext(n.Name), ".zip") {
		entries, err = l.readZip(n, content, size)
	} else {
		entries, err = l.readTar(n, content, size)
	}
	if err != nil {
		return Skip{n.Path, ReasonBadZip}
	}
	fsys := newVirtualFS()
	for _, e := range slices.Backward(entries) { // of two entries with one name, the later is the newer
		var reason string
		switch {
		case !fs.ValidPath(e.path) || isAbsolute(e.path):
			reason = ReasonEscapes
		case strings.Count(e.path, "/") > maxFolderDepth:
			reason = ReasonTooDeep
		case !l.hasRoom(n, len(fsys)):
			return nil
		case !fsys.add(e):
			reason = ReasonNameClash
		}
		if reason != "" && !e.IsDir() {
			n.Children = append(n.Children, &Node{Name: e.path, Path: n.Path + "/" + e.path, Parent: n, Skip: reason})
			l.entries, l.pathBytes = l.entries+1, l.pathBytes+int64(len(n.Path))
		}
	}
	n.fsys, n.dir = fsys, "."
	return nil
}

// openArchive reads an archive in place where it can, and otherwise into memory.
func (l *Lister) openArchive(n *Node) (io.ReaderAt, int64, error) {
	file, err := n.open()
	if err != nil {
		return nil, 0, err
	}
	var content io.Reader = file
	if virtual, ok := file.(virtualFile); ok {
		content = virtual.Reader
	}
	info, err := file.Stat()
	if inPlace, ok := content.(io.ReaderAt); ok && err == nil {
		l.archives = append(l.archives, file)
		return inPlace, info.Size(), nil
	}
	if err != nil || info.Size() > maxInnerZipSize {
		return nil, 0, cmp.Or(err, file.Close(), error(Skip{n.Path, ReasonInnerZip}))
	}
	data, err := io.ReadAll(file)
	return bytes.NewReader(data), int64(len(data)), errors.Join(err, file.Close())
}

// admit charges an entry that may get unpacked to the limits. With detach it is
// unpacked now, so that memory holds the students' code and not their videos
// and libraries. archive/zip fails an entry that outgrows its declared size.
func (l *Lister) admit(n *Node, e *entry, detach bool) {
	dir, base := path.Split(e.path)
	isCode, limit := FileReason(base) == "", int64(sizeLimit(base))
	if IsArchive(base) {
		isCode, limit = false, maxInnerZipSize
	} else if base == GradescopeMetadata || base == "info.csv" {
		limit = MaxDocumentSize
	} else if FileReason(base) == ReasonText || IsTable(base) { // a receipt or a manifest
		limit = maxSpareFile
	} else if !isCode {
		limit = 0
	}
	wanted := e.size <= limit && !slices.ContainsFunc(strings.Split(dir, "/"), func(name string) bool { return FolderReason(name) != "" })
	if wanted {
		*n.allowance -= e.size
	}
	if wanted && (detach && !IsArchive(base) || isCode && !IsNotebook(base)) {
		l.unpacked += e.size
	}
	switch {
	case *n.allowance < 0:
		l.err = zipBomb(n.Path)
	case l.unpacked > MaxTotalSize:
		l.err = TooMuchCode(n.Path)
	case detach && (wanted || l.spare(e.size, maxSpareFile)):
		content, err := e.open()
		var data []byte
		if err == nil {
			data, err = io.ReadAll(content)
		}
		e.open = inMemory(data, err)
	case detach:
		e.open = inMemory(nil, TooLarge(e.path))
	}
}

// spare tells whether memory can hold this many more bytes that may never be read.
func (l *Lister) spare(size, limit int64) bool {
	if size > limit || l.spared+size > maxSpare {
		return false
	}
	l.spared += size
	return true
}
