package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path"

	"whowrote/core"
	"whowrote/core/report"
	"whowrote/core/verdict"
	"whowrote/tools/whowrote/internal/output"
)

var contestHeader = []string{"uid", "pid"}

func contestRow(file string, result core.Result) []string {
	return []string{result.Best().Author, path.Base(file)}
}

func (id *identifier) printHeader(w io.Writer) error {
	switch id.format {
	case "csv":
		return report.CSV(w, [][]string{report.AnswerHeader})
	case "contest":
		return report.CSV(w, [][]string{contestHeader})
	}
	return nil
}

// print gives a file that is alone all its candidates, and one of many a line.
func (id *identifier) print(w *bytes.Buffer, a *answer, alone bool) error {
	best := a.Best()
	switch {
	case id.format == "json":
		return output.JSON(w, a)
	case id.format == "contest":
		return report.CSV(w, [][]string{contestRow(a.File, a.Result)})
	case id.format == "csv":
		return report.CSV(w, [][]string{report.AnswerRow(a.File, a.Result)})
	case len(a.Candidates) == 0 || a.Verdict == verdict.Unknown && !id.explain: // the nearest would be a matter of chance
		fmt.Fprintf(w, "%s: %s. %s (%s method)\n", output.Safe(a.File), a.Verdict, output.Safe(a.Reason), a.Method)
		return nil
	case !alone && !id.explain:
		nearest := output.Safe(best.Author)
		if a.Verdict == verdict.Match {
			nearest += " at " + probabilityText(best.Probability)
		}
		if a.Strangers > 0 {
			nearest += ", and " + output.Percent(a.Strangers) + " of strangers' files get a match too"
		}
		fmt.Fprintf(w, "%s: %s, nearest %s (%s method)\n", output.Safe(a.File), a.Verdict, nearest, a.Method)
		return nil
	}
	fmt.Fprintf(w, "%s: %s. %s (%s method)\n", output.Safe(a.File), a.Verdict, a.Reason, a.Method)
	var rows [][]string
	if a.Verdict != verdict.Match {
		w.WriteString("No match. The nearest are:\n")
	}
	for _, c := range a.Candidates {
		row := []string{"", c.Author}
		if a.Verdict == verdict.Match { // odds beside any other verdict would read as one
			row = append(row, fmt.Sprintf("%6s", probabilityText(c.Probability)))
		}
		if n := c.Nearest; n != nil {
			row = append(row, fmt.Sprintf("distance %.3f to %s", n.Distance, cmp.Or(n.File, "their centroid")))
		}
		rows = append(rows, row)
	}
	if err := output.Table(w, rows); err != nil {
		return err
	}
	if a.Evidence != nil {
		printEvidence(w, a.text, a.Evidence)
	}
	return nil
}

// probabilityText never rounds up to certainty.
func probabilityText(p float64) string { return output.Percent(min(p, 0.999)) }
