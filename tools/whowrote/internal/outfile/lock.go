package outfile

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Lock waits until no other run has the file locked, and calls waiting first if one has. Hold it
// from reading a file to writing it anew. It is on a file beside it, since Write replaces this one.
func (f File) Lock(waiting func()) (unlock func(), err error) {
	actual, _ := resolve(f.Path)
	name := filepath.Join(filepath.Dir(actual), "."+filepath.Base(actual)+".lock")
	for told := false; ; {
		lock := flock.New(name)
		shareLock(name)
		got, err := lock.TryLock()
		if err == nil && !got {
			if !told {
				waiting()
			}
			told, err = true, lock.Lock()
		}
		if err != nil {
			return nil, fmt.Errorf("cannot lock %s: %w; delete that file if nobody is running whowrote", f.Path, err)
		}
		held, err := lock.Stat()
		if there, _ := os.Stat(name); err == nil && os.SameFile(held, there) {
			// Neither can fail in a way that matters: the lock ends with the process, and a file that stays is used again.
			return func() { _, _ = os.Remove(name), lock.Close() }, nil
		}
		_ = lock.Close() // its last holder removed it, so the next run would lock another
		if err != nil {
			return nil, f.failure(err)
		}
	}
}

// shareLock makes the empty lock file readable by all, which is enough to lock it. So one
// that an interrupt leaves behind keeps out nobody who may change the file.
func shareLock(name string) {
	if file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644); err == nil {
		_, _ = file.Chmod(0o644), file.Close() // whatever the umask
	}
}

// Holds tells whether the file exists, and is of its kind.
func (f File) Holds() bool {
	if info, err := os.Stat(f.Path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	head, err := readHead(f.Path)
	return err == nil && f.Kind.Is(f.Path, head)
}
