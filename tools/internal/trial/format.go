package trial

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"

	"whowrote/core/corpus"
	"whowrote/core/source"
)

// Format runs black, or clang-format in one of its styles, on files of one language, in place.
func Format(random *rand.Rand, files []*corpus.File) error {
	folder, err := os.MkdirTemp("", "whowrote-trial")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	var names []string
	for i, f := range files {
		names = append(names, filepath.Join(folder, strconv.Itoa(i)+path.Ext(f.Path)))
		if err := os.WriteFile(names[i], []byte(f.Text+"\n"), 0o600); err != nil {
			return err
		}
	}
	styles := []string{"LLVM", "Google", "Microsoft", "WebKit"}
	tool := exec.Command("clang-format", "-i", "--style="+styles[random.IntN(len(styles))])
	if path.Ext(names[0]) == ".py" {
		tool = exec.Command("black", "-q", "--fast", "-W1")
	}
	tool.Args = append(tool.Args, names...)
	// The tool fails on a file that does not parse, which then stays as it is.
	if err := tool.Run(); tool.ProcessState == nil {
		return fmt.Errorf("formatting: %w", err)
	}
	for i, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		files[i].Text = source.Clean(string(text))
	}
	return nil
}
