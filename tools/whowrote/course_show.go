package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"whowrote/core/course"
	"whowrote/tools/whowrote/internal/output"
)

func courseShowCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "show FILE.course",
		Short: "List a course's assignments, settings, decisions and history",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			c, err := openCourse(args[0])
			if err == nil {
				err = judgeCourse(c)
			}
			if err != nil {
				return err
			}
			if format == "json" {
				return output.JSON(os.Stdout, c.Outline())
			}
			return printOutline(c.Outline())
		},
	}
	choiceFlag(cmd, &format, "format", "output format", "text", "json")
	return cmd
}

func printOutline(o course.Outline) error {
	weeks := [][]string{{"", "Assignment", "Submissions", "Judged", "Flagged", "Shared", "To decide", ""}}
	for i, w := range o.Weeks {
		cells := []string{strconv.Itoa(i + 1), w.Name}
		for _, n := range []int{w.Submissions, w.Judged, w.Flagged, w.Copied, w.Open} {
			cells = append(cells, strconv.Itoa(n))
		}
		weeks = append(weeks, append(cells, map[bool]string{true: "supervised"}[w.Supervised]))
	}
	decisions := [][]string{{"Date", "Student", "Assignment", "Decision", "About", "No.", "Note"}}
	for _, d := range o.Decisions {
		decisions = append(decisions, []string{d.Date, d.Label, d.Assignment, string(d.Outcome), d.About.String(), strconv.Itoa(d.Number), d.Note})
	}
	material := [][]string{{"File", "Serves as", "From"}}
	for _, m := range o.Material {
		material = append(material, []string{m.Path, m.Kind, m.From})
	}
	partners := [][]string{{"May work together"}}
	for _, p := range o.Partners {
		partners = append(partners, []string{p.Student + " and " + p.Partner})
	}
	history := [][]string{{"History", "'course undo' takes back the last change"}}
	for _, change := range o.History {
		for line := range strings.SplitSeq(change.Text, "\n") {
			history, change.Time = append(history, []string{change.Time, line}), ""
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Students: %d. False-alarm rate: %.3g%%.\n", len(o.Students), 100*o.FalseAlarmRate)
	for _, table := range [][][]string{weeks, decisions, partners, material, history} {
		if len(table) > 1 {
			text.WriteString("\n")
			if err := output.Table(&text, table); err != nil {
				return err
			}
		}
	}
	_, err := fmt.Print(text.String())
	return err
}
