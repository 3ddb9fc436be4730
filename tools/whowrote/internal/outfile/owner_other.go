//go:build !unix

package outfile

import (
	"io/fs"
	"os"
)

func ownLike(*os.File, fs.FileInfo) bool { return true }
