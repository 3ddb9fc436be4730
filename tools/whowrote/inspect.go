package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"whowrote/core/corpus"
	"whowrote/core/report"
	"whowrote/tools/whowrote/internal/output"
)

func inspectCommand() *cobra.Command {
	var (
		format   string
		isCorpus bool
		reading  readingFlags
	)
	cmd := &cobra.Command{
		Use:   "inspect MODEL | --corpus CORPUS...",
		Short: "Say what a model holds, or how a corpus was read",
		Example: `  whowrote inspect class.model
  whowrote inspect --corpus hw1.zip hw2.zip`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if isCorpus {
				return inspectCorpus(args, reading, format)
			}
			if len(args) > 1 {
				return usageError("inspect takes one model, or --corpus with any number of paths")
			}
			return inspectModel(args[0], format)
		},
	}
	cmd.Flags().BoolVar(&isCorpus, "corpus", false, "the paths are a corpus, not a model")
	formatFlag(cmd, &format)
	reading.add(cmd)
	return cmd
}

func inspectModel(name, format string) error {
	model, err := openModel(name)
	if err != nil {
		return err
	}
	info := model.Info()
	rows := [][]string{
		{"Method", string(info.Method)},
		{"Authors", strconv.Itoa(info.Authors)},
		{"Files", strconv.Itoa(info.Files)},
		{"Features", strconv.Itoa(info.Features)},
		{"Weights", strconv.Itoa(info.Weights)},
		{"Holds source text", strconv.FormatBool(info.Sources)},
		{"Seed", cmp.Or(info.Seed, "not recorded")},
	}
	if info.Weak != "" {
		rows = append(rows, []string{"Weak", info.Weak})
	}
	if info.Paper != nil {
		rows = append(rows, []string{"Options", strings.Trim(fmt.Sprintf("%+v", *info.Paper), "{}")})
	}
	return printFacts(format, info, rows)
}

func inspectCorpus(paths []string, reading readingFlags, format string) error {
	c, err := readSilently(paths, reading)
	if err != nil {
		return err
	}
	summary := c.Summary()
	if err := printFacts(format, summary, corpusFacts(summary, format != "csv")); err != nil {
		return err
	}
	return c.CheckNotEmpty()
}

// corpusFacts lists what was read. In brief, it shows the start of each long list.
func corpusFacts(s corpus.Summary, brief bool) [][]string {
	rows := [][]string{
		{"Authors", strconv.Itoa(s.Authors)},
		{"Assignments", strconv.Itoa(s.Assignments)},
		{"Submissions", strconv.Itoa(s.Submissions)},
		{"Files", strconv.Itoa(s.Files)},
	}
	if s.Teams > 0 {
		rows = append(rows, []string{"For copies only", fmt.Sprintf("%d more, by teams or unnamed students", s.Teams)})
	}
	if s.Unread > 0 {
		rows = append(rows, []string{"Nothing read", fmt.Sprintf("%d more", s.Unread)})
	}
	add := func(fact string, count, inBrief int, value func(i int) string) {
		for i := range count {
			if brief && i == inBrief {
				rows = append(rows, []string{fact, fmt.Sprintf("and %d more; --format csv lists them all", count-i)})
				break
			}
			rows = append(rows, []string{fact, value(i)})
		}
	}
	add("Layout", len(s.Layouts), 20, func(i int) string {
		return fmt.Sprintf("%s: %s, %d files", s.Layouts[i].Path, s.Layouts[i].Name, s.Layouts[i].Files)
	})
	add("Note", len(s.Notes), 20, func(i int) string { return s.Notes[i] })
	add("Identical", len(s.Duplicates), 5, func(i int) string {
		paths := s.Duplicates[i].Paths
		if brief && len(paths) > 2 {
			return fmt.Sprintf("%s and %d more", paths[0], len(paths)-1)
		}
		return strings.Join(paths, ", ")
	})
	add("Skipped in all", len(s.Reasons), 20, func(i int) string { return fmt.Sprintf("%d: %s", s.Reasons[i].Count, s.Reasons[i].Reason) })
	add("Skipped", len(s.Skipped), 15, func(i int) string { return s.Skipped[i].Error() })
	return rows
}

func printFacts(format string, value any, rows [][]string) error {
	switch format {
	case "json":
		return output.JSON(os.Stdout, value)
	case "csv":
		return report.CSV(os.Stdout, append([][]string{{"fact", "value"}}, rows...))
	}
	return output.Table(os.Stdout, rows)
}
