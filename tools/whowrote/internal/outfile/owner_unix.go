//go:build unix

package outfile

import (
	"io/fs"
	"os"
	"syscall"
)

// ownLike gives a file another's group and, where that is allowed, its owner. It tells whether the group is the same.
func ownLike(file *os.File, other fs.FileInfo) bool {
	owner := other.Sys().(*syscall.Stat_t)
	_ = file.Chown(int(owner.Uid), -1)
	_ = file.Chown(-1, int(owner.Gid))
	info, err := file.Stat()
	return err == nil && info.Sys().(*syscall.Stat_t).Gid == owner.Gid
}
