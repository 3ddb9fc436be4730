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
	// Archives of this size in all are read into memory at once, which saves several system calls for each entry.
	maxHeld = 32 << 20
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

// mount returns the entries at the top of an archive. Those that have no place in it become skipped children of its node.
func (l *Lister) mount(n *Node) ([]*entry, error) {
	if n.nesting++; n.nesting > maxZipNesting {
		return nil, Skip{n.Path, ReasonTooDeep}
	}
	content, err := l.openArchive(n)
	if err != nil {
		return nil, err
	} else if content.Size() > MaxArchiveSize {
		l.err = Failure("unpack it and give the folder", "%s: larger than the limit of 2 GB for a zip", n.Path)
		return nil, nil
	}
	n.allowance = cmp.Or(n.allowance, new(freeExpansion+maxExpansion*content.Size()))
	read := l.readTar
	if strings.EqualFold(path.Ext(n.Name), ".zip") {
		read = l.readZip
	}
	entries, err := read(n, content)
	if err != nil {
		return nil, Skip{n.Path, ReasonBadZip}
	}
	paths := make(byPath, 2*len(entries))
	paths["."] = &entry{kind: fs.ModeDir}
	for _, e := range slices.Backward(entries) { // of two entries with one name, the later is the newer
		var reason string
		switch {
		case !fs.ValidPath(e.stored) || isAbsolute(e.stored):
			reason = ReasonEscapes
		case strings.Count(e.stored, "/") > maxFolderDepth:
			reason = ReasonTooDeep
		case !l.hasRoom(n, len(paths)):
			return nil, nil
		case !paths.add(e):
			reason = ReasonNameClash
		}
		if reason != "" && !e.kind.IsDir() {
			n.Children = append(n.Children, &Node{Name: e.stored, Path: n.Path + "/" + e.stored, Parent: n, Skip: reason})
			l.entries, l.pathBytes = l.entries+1, l.pathBytes+int64(len(n.Path))
		}
	}
	return paths["."].members, nil
}

type byPath map[string]*entry

// add puts an entry that is named by its whole path in its folder. It reports false if the path is taken.
func (p byPath) add(e *entry) bool {
	dir := path.Dir(e.stored)
	if p[e.stored] != nil || p[dir] == nil && !p.add(&entry{stored: dir, kind: fs.ModeDir}) || !p[dir].kind.IsDir() {
		return false
	}
	p[e.stored], p[dir].members = e, append(p[dir].members, e)
	e.stored = path.Base(e.stored)
	return true
}

// openArchive reads an archive in place if it is large and a file of its own, and otherwise into memory.
func (l *Lister) openArchive(n *Node) (*io.SectionReader, error) {
	size := n.size
	if n.unpack == nil {
		info, err := fs.Stat(n.Parent.fsys, n.dir)
		if err != nil {
			return nil, err
		}
		size, l.held = info.Size(), l.held+info.Size()
	} else if size > maxInnerZipSize {
		return nil, Skip{n.Path, ReasonInnerZip}
	}
	file, err := n.open()
	if err != nil {
		return nil, err
	}
	if inPlace, ok := file.(io.ReaderAt); ok && l.held > maxHeld {
		l.archives = append(l.archives, file)
		return io.NewSectionReader(inPlace, 0, size), nil
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxArchiveSize+1))
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), errors.Join(err, file.Close())
}

// admit charges an entry that may get unpacked to the limits. With detach it is
// unpacked now, so that memory holds the students' code and not their videos
// and libraries. archive/zip fails an entry that outgrows its declared size.
func (l *Lister) admit(n *Node, e *entry, detach bool) {
	dir, base := path.Split(e.stored)
	reason, limit := FileReason(base), int64(sizeLimit(base))
	isCode := reason == ""
	if IsArchive(base) {
		isCode, limit = false, maxInnerZipSize
	} else if base == GradescopeMetadata || base == "info.csv" {
		limit = MaxDocumentSize
	} else if reason == ReasonText || IsTable(base) { // a receipt or a manifest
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
		content, err := e.unpack()
		var data []byte
		if err == nil {
			data, err = io.ReadAll(content)
		}
		e.unpack = inMemory(data, err)
	case detach:
		e.unpack = inMemory(nil, TooLarge(e.stored))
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

// inMemory is an entry's unpack for bytes that are at hand, or for the failure to get them.
func inMemory(data []byte, err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), err }
}
