package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"whowrote/core/course"
)

// pathList is a flag that takes every path up to the next flag, as a shell's new/*.zip needs.
type pathList struct {
	paths      *[]string
	isMaterial bool // it is for code that no student wrote
}

func (p pathList) String() string { return strings.Join(*p.paths, " ") }
func (p pathList) Type() string   { return "PATH..." }

func (p pathList) Set(path string) error {
	*p.paths = append(*p.paths, path)
	return nil
}

// pathsFlag adds a pathList to a command that has its RunE, which then gets only the command's own paths.
func pathsFlag(cmd *cobra.Command, paths *[]string, name, usage string) {
	addPathList(cmd, pathList{paths, false}, name, usage)
}

// materialFlag is a pathsFlag that does not run on into a class's work.
func materialFlag(cmd *cobra.Command, paths *[]string, name, usage string) {
	addPathList(cmd, pathList{paths, true}, name, usage)
}

func addPathList(cmd *cobra.Command, list pathList, name, usage string) {
	cmd.Flags().Var(list, name, usage)
	const mark = "has path lists"
	if cmd.Annotations[mark] != "" {
		return
	}
	cmd.Annotations = map[string]string{mark: name}
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		own, err := shareOutPaths(cmd.Flags(), os.Args[1:], args)
		if err != nil {
			return err
		}
		if err := cmd.ValidateArgs(own); err != nil {
			return wrongUsage{err}
		}
		return run(cmd, own)
	}
}

// shareOutPaths gives each pathList the args that follow it on the command line, and returns the others.
func shareOutPaths(flags *pflag.FlagSet, line, args []string) (own []string, err error) {
	type use struct {
		*pflag.Flag
		value string
		at    int // the args before it, with the command's own words
	}
	var uses []use
	again := pflag.NewFlagSet("", pflag.ContinueOnError)
	again.AddFlagSet(flags)
	err = again.ParseAll(line, func(flag *pflag.Flag, value string) error {
		if list, ok := flag.Value.(pathList); ok {
			*list.paths = nil // to be filled again, in the order given
		}
		uses = append(uses, use{flag, value, again.NArg()})
		return nil
	})
	if err != nil || len(uses) == 0 {
		return args, err
	}
	words, end := again.NArg()-len(args), len(args)
	if dash := again.ArgsLenAtDash(); dash >= 0 {
		end = max(0, dash-words)
	}
	place := func(i int) int {
		if i == len(uses) {
			return end
		}
		return max(0, uses[i].at-words)
	}
	own = slices.Clone(args[:place(0)])
	for i, u := range uses {
		following := args[place(i):place(i+1)]
		list, isList := u.Value.(pathList)
		if isList {
			*list.paths = append(*list.paths, u.value)
		}
		switch {
		case !isList || len(following) == 0:
			own = append(own, following...)
		case len(args) == 1 && !areOfOnePattern(u.value, following[0]): // the command needs one
			own = append(own, following...)
		case len(own) == 0 && end == len(args):
			return nil, usageError("cannot tell whether %s belongs to --%s: give the command's own paths first, and --%[2]s after them", following[0], u.Name)
		default:
			for _, path := range following {
				if list.isMaterial && isClassWork(path) && (filepath.Dir(path) == "." || !areOfOnePattern(u.value, path) || !isClassWork(u.value)) {
					return nil, usageError("%s looks like a class's work, and --%s would take it: put it before the flag, or write --%[2]s in front of it", path, u.Name)
				}
			}
			*list.paths = append(*list.paths, following...)
		}
	}
	return append(own, args[end:]...), nil
}

func isClassWork(path string) bool {
	const leastClass = 3
	exports, _ := readExports([]string{path}, readingFlags{})
	return len(course.Join(exports...).Names) >= leastClass
}

// areOfOnePattern says whether two paths may have come from one such as new/*.zip.
func areOfOnePattern(a, b string) bool {
	return filepath.Dir(a) == filepath.Dir(b) && filepath.Ext(a) == filepath.Ext(b) && filepath.Ext(a) != ""
}
