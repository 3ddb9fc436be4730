// Whowrote tells who wrote a piece of source code. It also packs the models and
// the static site that do so in a browser.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"whowrote/core/hint"
	"whowrote/tools/whowrote/internal/output"
)

// version is set by the linker.
var version string

func main() {
	// The work drops large arrays without pointers, which are cheap to collect early.
	debug.SetGCPercent(25)
	defer runtime.KeepAlive(make([]byte, 256<<20)) // ballast, never touched, so that a small heap is not collected all the time
	root := rootCommand()
	started := false // cobra has accepted the command, its flags and its arguments
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "error:", output.SafeExcept(err.Error(), "\n\t"))
	if _, wrong := errors.AsType[wrongUsage](err); wrong || !started {
		fmt.Fprintf(os.Stderr, "hint: see '%s --help'\n", cmd.CommandPath())
		os.Exit(2)
	}
	if next := hint.Of(err); next != "" {
		fmt.Fprintln(os.Stderr, "hint:", output.Safe(next))
	}
	os.Exit(1)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "whowrote",
		Short: "Tell who wrote a piece of source code",
		Example: `  whowrote train class/ -o class.model
  whowrote identify -m class.model essay.c
  whowrote identify --among class/ essay.c
  whowrote compare essay.c earlier/
  whowrote audit hw1.zip hw2.zip hw3.zip --check hw4.zip --report audit.html
  whowrote serve`,
		Version:       versionText(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		trainCommand(),
		identifyCommand(),
		compareCommand(),
		evalCommand(),
		auditCommand(),
		courseCommand(),
		siteCommand(),
		serveCommand(),
		inspectCommand(),
	)
	return root
}

func versionText() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
