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

// Memory is a file system of the given files, keyed by slash-separated path. It does not copy them.
func Memory(files map[string][]byte) fs.FS {
	fsys := newVirtualFS()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fsys.add(&entry{path: path.Clean("/" + name)[1:], size: int64(len(files[name])), open: inMemory(files[name], nil)})
	}
	return fsys
}

// inMemory is an entry's open for bytes that are at hand, or for the failure to get them.
func inMemory(data []byte, err error) func() (io.Reader, error) {
	return func() (io.Reader, error) { return bytes.NewReader(data), err }
}

// virtualFS holds files that are in memory or in an archive, by path. Its folders are listed with [fs.ReadDir].
type virtualFS map[string]*entry

func newVirtualFS() virtualFS { return virtualFS{".": {path: ".", mode: fs.ModeDir}} }

// add enters a file and its folders. It reports false if the name is taken.
func (v virtualFS) add(e *entry) bool {
	folder := path.Dir(e.path)
	if e.path == "" || v[e.path] != nil || v[folder] == nil && !v.add(&entry{path: folder, mode: fs.ModeDir}) || !v[folder].IsDir() {
		return false
	}
	v[e.path], v[folder].children = e, append(v[folder].children, fs.FileInfoToDirEntry(e))
	return true
}

func (v virtualFS) Open(name string) (fs.File, error) {
	e := v[name]
	if e == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	} else if e.IsDir() {
		return virtualFile{strings.NewReader(""), e}, nil
	}
	content, err := e.open()
	return virtualFile{content, e}, err
}

func (v virtualFS) ReadDir(name string) ([]fs.DirEntry, error) {
	if v[name] == nil || !v[name].IsDir() {
		return nil, &fs.PathError{Op: "readdir", Path: name, Err: fs.ErrNotExist}
	}
	return slices.SortedFunc(slices.Values(v[name].children), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}

// entry is the fs.FileInfo of a file or folder in a virtualFS.
type entry struct {
	path     string
	mode     fs.FileMode
	size     int64
	open     func() (io.Reader, error)
	children []fs.DirEntry
}

func (e *entry) Name() string       { return e.path[strings.LastIndexByte(e.path, '/')+1:] }
func (e *entry) Size() int64        { return e.size }
func (e *entry) Mode() fs.FileMode  { return e.mode }
func (e *entry) ModTime() time.Time { return time.Time{} }
func (e *entry) IsDir() bool        { return e.mode.IsDir() }
func (e *entry) Sys() any           { return nil }

type virtualFile struct {
	io.Reader
	entry *entry
}

func (f virtualFile) Stat() (fs.FileInfo, error) { return f.entry, nil }

func (f virtualFile) Close() error {
	if closer, ok := f.Reader.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}
