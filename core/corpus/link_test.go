//go:build unix

package corpus

import (
	"os"
	"path/filepath"
	"testing"

	"whowrote/core/internal/tree"
)

func TestLinks(t *testing.T) {
	dir := t.TempDir()
	for name, text := range synthetic("c/a/1.c", "c/a/repo/.git/config", "c/a/repo/2.c", "elsewhere/3.c") {
		must(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for name, target := range map[string]string{
		"c/b": "../elsewhere", "c/a/4.c": "../../elsewhere/3.c",
		"c/self": ".", "c/above": dir, "c/a/up": "..", "c/a/circle": "circle", "c/a/repo/private.c": "../../../elsewhere/3.c",
	} {
		must(os.Symlink(target, filepath.Join(dir, name)))
	}
	c, err := Read([]Source{{Name: "c", FS: os.DirFS(dir), Path: "c"}}, Options{})
	must(err)
	expect(t, work(c), "a|1|1", "a|4|1", "a|repo|1", "b|3|1")
	expect(t, skips(c.Skipped), ".git: "+tree.ReasonSystem,
		"self: "+tree.ReasonLink, "above: "+tree.ReasonLink, "up: "+tree.ReasonLink, "circle: "+tree.ReasonLink, "private.c: "+tree.ReasonLink)
}
