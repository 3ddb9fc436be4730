package tree

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Memory is a file system of the given files, keyed by slash-separated path.
// It does not copy them.
func Memory(files map[string][]byte) fs.FS {
	fsys := newVirtualFS()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		data := files[name]
		fsys.add(path.Clean("/" + name)[1:], &virtualEntry{
			size: int64(len(data)),
			open: inMemory(data, nil),
		})
	}
	return fsys
}

// memoryReader keeps ReadAt, which lets a zip be read in place.
type memoryReader struct{ *bytes.Reader }

func (memoryReader) Close() error { return nil }

// virtualFS holds files that are in memory or in a zip, by path.
type virtualFS map[string]*virtualEntry

func newVirtualFS() virtualFS { return virtualFS{".": {name: ".", mode: fs.ModeDir}} }

// add enters a file and its folders. It reports false if the name is taken.
func (v virtualFS) add(name string, entry *virtualEntry) bool {
	if name == "" || v[name] != nil {
		return false
	}
	folder := path.Dir(name)
	if v[folder] == nil && !v.add(folder, &virtualEntry{mode: fs.ModeDir}) || !v[folder].IsDir() {
		return false
	}
	entry.name = path.Base(name)
	v[name] = entry
	v[folder].children = append(v[folder].children, fs.FileInfoToDirEntry(entry))
	return true
}

func (v virtualFS) Open(name string) (fs.File, error) {
	entry := v[name]
	if entry == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	if entry.IsDir() {
		children := slices.Clone(entry.children)
		slices.SortFunc(children, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		return &virtualFolder{virtualFile{io.NopCloser(strings.NewReader("")), entry}, children}, nil
	}
	content, err := entry.open()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	if seekable, ok := content.(io.ReaderAt); ok {
		return struct {
			virtualFile
			io.ReaderAt
		}{virtualFile{content, entry}, seekable}, nil
	}
	return virtualFile{content, entry}, nil
}

// virtualEntry is the fs.FileInfo of a file or folder in a virtualFS.
type virtualEntry struct {
	name     string
	mode     fs.FileMode
	size     int64
	open     func() (io.ReadCloser, error)
	children []fs.DirEntry
}

func (e *virtualEntry) Name() string       { return e.name }
func (e *virtualEntry) Size() int64        { return e.size }
func (e *virtualEntry) Mode() fs.FileMode  { return e.mode }
func (e *virtualEntry) ModTime() time.Time { return time.Time{} }
func (e *virtualEntry) IsDir() bool        { return e.mode.IsDir() }
func (e *virtualEntry) Sys() any           { return nil }

type virtualFile struct {
	io.ReadCloser
	entry *virtualEntry
}

func (f virtualFile) Stat() (fs.FileInfo, error) { return f.entry, nil }

type virtualFolder struct {
	virtualFile
	unread []fs.DirEntry
}

func (f *virtualFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n]
	f.unread = f.unread[n:]
	return entries, nil
}
