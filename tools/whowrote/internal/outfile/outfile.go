// Package outfile writes the files that a command was asked for, and destroys no
// other. Call [Check] before the long work, and [File.Write] after it.
package outfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File is an output. One without a path was not asked for, and is neither checked nor written.
type File struct {
	Path string
	Kind Kind
}

// Write replaces the file whole or not at all, so an interrupt or a full disk
// leaves an earlier one as it was. A stream, such as /dev/stdout, is appended to.
func (f File) Write(data []byte) error {
	if f.Path == "" {
		return nil
	}
	t, err := f.target() // anything may have been put there during the work
	switch {
	case err != nil:
		return err
	case t.isStream:
		err = t.append(data)
	default:
		err = t.replace(data)
	}
	return f.failure(err)
}

// failure names the output, rather than a temporary file or a link's target.
func (f File) failure(err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.Path, err)
}

func (t target) append(data []byte) error {
	// Opened anew, these would have a position of their own, and overwrite what is printed.
	if stream := t.standardStream(); stream != nil {
		_, err := stream.Write(data)
		return err
	}
	file, err := os.OpenFile(t.Path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}

func (t target) replace(data []byte) error {
	file, err := t.createBeside()
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), t.actual)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to tell
	}
	return err
}

// createBeside makes a temporary file, with the group and permissions of the earlier file. Without
// one, it has those that the umask leaves, unless it is private.
func (t target) createBeside() (*os.File, error) {
	mode := fs.FileMode(0o666)
	if t.Kind.Private || t.earlier != nil {
		mode = 0o600
	}
	file, err := os.OpenFile(filepath.Join(filepath.Dir(t.actual), ".whowrote-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && t.earlier != nil && (!t.Kind.Private || t.Kind.Edited && t.earlier.Size() > 0) {
		shareLike(file, t.earlier)
	}
	return file, err
}

// shareLike opens a file to the same people as another, as far as the system lets it. The other's
// group never passes its rights to a different one. Not every file system has permissions.
func shareLike(file *os.File, other fs.FileInfo) {
	mode := other.Mode().Perm()
	if !ownLike(file, other) {
		mode &^= 0o070
	}
	_ = file.Chmod(mode)
}
