package tree

import (
	"io/fs"
	"path"
	"testing/fstest"
)

// Memory is a file system of the given files, keyed by slash-separated path. It does not copy them.
func Memory(files map[string][]byte) fs.FS {
	m := memory{}
	for name, data := range files {
		file := &fstest.MapFile{Data: data}
		for name = path.Clean("/" + name); name != "/"; name = path.Dir(name) {
			dir, base := path.Join(".", path.Dir(name)), path.Base(name)
			if m[dir] == nil {
				m[dir] = fstest.MapFS{}
			}
			if m[dir][base] == nil || !file.Mode.IsDir() { // a file wins over a folder of its name
				m[dir][base] = file
			}
			file = &fstest.MapFile{Mode: fs.ModeDir}
		}
	}
	return m
}

// memory has a map for each folder, because one MapFS would go through all files for each listing.
type memory map[string]fstest.MapFS

func (m memory) Open(name string) (fs.File, error) { return m[path.Dir(name)].Open(path.Base(name)) }

func (m memory) ReadDir(name string) ([]fs.DirEntry, error) { return m[name].ReadDir(".") }
