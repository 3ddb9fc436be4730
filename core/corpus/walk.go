package corpus

import (
	"io/fs"

	"whowrote/core/internal/tree"
)

// Limits on what is read. A file past its limit is skipped and named.
const (
	MaxFileSize     = tree.MaxFileSize     // bytes in a source file
	MaxDocumentSize = tree.MaxDocumentSize // bytes in a manifest, or in a notebook with its outputs
)

// Skip is the Path of a file or folder that was left out, and the Reason. It is
// also the error for a file that holds no code. IsCode tells whether it may hold a student's own.
type Skip = tree.Skip

// Memory is a file system of the given files, keyed by slash-separated path. It does not copy them.
func Memory(files map[string][]byte) fs.FS { return tree.Memory(files) }

// IsArchive tells whether a file of this name is read as a folder.
func IsArchive(name string) bool { return tree.IsArchive(name) }

// Decode turns a file's bytes into cleaned text, and a notebook into its code
// cells. The error for a binary or oversized file is a [Skip].
func Decode(name string, data []byte) (string, error) { return tree.Decode(name, data) }

// Entry is a file that has been found but not yet read.
type Entry struct {
	Path string
	file *tree.Node
}

// Walk finds the code in a file, folder or zip without asking who wrote it.
// A file that is named outright is taken whatever its name.
func Walk(source Source) (entries []Entry, skipped []Skip, err error) {
	var l tree.Lister // its zips stay open for the entries, until they are collected
	root, err := l.List(source.FS, source.Path, source.Name)
	if err != nil {
		l.Close()
		return nil, nil, err
	}
	for _, file := range root.Code(nil) {
		entries = append(entries, Entry{file.Path, file})
	}
	return entries, root.Leftovers(nil, ""), nil
}

// Read reads the file. Entries may be read in parallel. Every error is a
// [Skip]: the file is unreadable or binary or, unless it was named outright,
// empty or generated.
func (e Entry) Read() (File, error) {
	text, reason := readCode(e.file)
	if reason != "" && (reason != tree.ReasonEmpty || !e.file.Chosen) {
		return File{}, Skip{Path: e.Path, Reason: reason}
	}
	return File{e.Path, text}, nil
}

// Files reads all the code in the sources, such as a class's starter code.
func Files(sources ...Source) (files []File, skipped []Skip, err error) {
	for _, source := range sources {
		entries, left, err := Walk(source)
		if err != nil {
			return nil, nil, err
		}
		skipped = append(skipped, left...)
		for _, entry := range entries {
			if file, err := entry.Read(); err != nil {
				skipped = append(skipped, Skip{Path: entry.Path, Reason: tree.ReasonFor(err)})
			} else {
				files = append(files, file)
			}
		}
	}
	return files, skipped, nil
}

// readCode also says why the file is not to be taken for someone's own code, or "".
func readCode(n *tree.Node) (text, reason string) {
	text, err := n.Text()
	switch {
	case err != nil:
		return "", tree.ReasonFor(err)
	case text == "":
		return "", tree.ReasonEmpty
	case n.Chosen:
		return text, ""
	}
	return text, tree.MadeByTool(n.Name, text)
}
