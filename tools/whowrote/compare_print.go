package main

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"whowrote/core/report"
	"whowrote/core/style/habit"
	"whowrote/tools/whowrote/internal/output"
)

func (c *comparer) printHeader(w io.Writer) error {
	if c.format != "csv" {
		return nil
	}
	return report.CSV(w, [][]string{{"file", "known", "score", "layout", "substance", "above_one_person", "above_two_people", "shared_passages", "message"}})
}

// print gives a pair that is alone all its evidence, and one of many a line.
func (c *comparer) print(w *bytes.Buffer, row *compared, alone bool) error {
	title := output.Safe(row.File + " against " + row.Known)
	switch {
	case c.format == "json":
		return output.JSON(w, row)
	case c.format == "csv":
		return report.CSV(w, [][]string{row.cells()})
	case row.Score == nil:
		fmt.Fprintf(w, "%s: no score. %s\n", title, output.Safe(row.Message))
		return nil
	}
	fmt.Fprintf(w, "%s: score %s (layout %s, substance %s)\n", title, tenths(*row.Score), tenths(*row.Layout), tenths(*row.Substance))
	if !alone {
		return nil
	}
	fmt.Fprintf(w, "That is above %.0f%% of reference pairs by one person, and %.0f%% of pairs by two.\n", 100*row.Standing.OnePerson, 100*row.Standing.TwoPeople)
	row.printShared(w)
	row.printHabits(w, "Habits that differ", false)
	row.printHabits(w, "Habits that agree", true)
	fmt.Fprintf(w, "\n%s\nTo add them: whowrote identify --among CLASS %s\n", row.Caution, output.Safe(row.File))
	return nil
}

func tenths(x float64) string { return strings.Replace(fmt.Sprintf("%.1f", x), "-0.0", "0.0", 1) }

func (row *compared) cells() []string {
	if row.Score == nil {
		return []string{row.File, row.Known, "", "", "", "", "", "", row.Message}
	}
	cells := []string{row.File, row.Known}
	for _, x := range []float64{*row.Score, *row.Layout, *row.Substance, row.Standing.OnePerson, row.Standing.TwoPeople} {
		cells = append(cells, strconv.FormatFloat(x, 'f', 3, 64))
	}
	return append(cells, strconv.Itoa(len(row.Shared)), "")
}

func (row *compared) printShared(w *bytes.Buffer) {
	const shown = 10
	if len(row.Shared) > 0 {
		fmt.Fprintln(w, "\nShared passages, which do not count as style")
	}
	for _, p := range row.Shared[:min(shown, len(row.Shared))] {
		fmt.Fprintf(w, "  %s:%s and %s:%s\n", output.Safe(row.File), lineRange(row.Texts[0].Text, p.Query.Span),
			output.Safe(row.KnownFiles[p.Source.File]), lineRange(row.Texts[1+p.Source.File].Text, p.Source.Span))
	}
	if more := len(row.Shared) - shown; more > 0 {
		fmt.Fprintf(w, "  and %d more\n", more)
	}
}

func (row *compared) printHabits(w *bytes.Buffer, heading string, agree bool) {
	example := func(side habit.Side, paths []string) {
		if len(side.Places) > 0 {
			at := side.Places[0]
			fmt.Fprintf(w, "    %s:%d: %s\n", output.Safe(paths[at.File]), at.Line, output.Safe(at.Code))
		}
	}
	for _, finding := range row.Habits {
		if finding.Agrees != agree {
			continue
		}
		if heading != "" {
			fmt.Fprintf(w, "\n%s\n", heading)
			heading = ""
		}
		fmt.Fprintf(w, "  %s\n", output.Safe(finding.Text))
		example(finding.Here, []string{row.File})
		example(finding.Known, row.KnownFiles)
	}
}
