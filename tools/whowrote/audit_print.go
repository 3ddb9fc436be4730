package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/report"
	"whowrote/tools/whowrote/internal/output"
)

// printAudit gives the chosen rows all their evidence. It keeps machine-readable
// output to the rows; the rest then goes to stderr.
func printAudit(w io.Writer, t *course.Term, format string, all bool, chosen map[int]bool) error {
	if format == "text" {
		return printAuditText(w, t, all, chosen)
	}
	for _, line := range slices.Concat(t.Summary.Warnings, []string{t.Summary.Text, audit.Caveat}) {
		note("%s", line)
	}
	if format == "csv" {
		return report.CSV(w, t.Records())
	}
	buffered := bufio.NewWriter(w)
	for i, row := range t.Rows {
		line := struct {
			explainedRow
			Questions []course.Question `json:"questions,omitempty"`
		}{explainedRow: explainedRow{Row: row}}
		if row.Flagged || chosen[i] {
			line.explanation = explain(t.Evidence(i))
		}
		if chosen[i] {
			line.Questions = t.Questions(i, t.Evidence(i))
		}
		if err := output.JSON(buffered, line); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

// termText is a term as a terminal shows it.
type termText struct {
	*course.Term
	strings.Builder
	all bool
}

func printAuditText(w io.Writer, t *course.Term, all bool, chosen map[int]bool) error {
	text := &termText{Term: t, all: all}
	if t.View.Student != "" {
		text.student()
	} else {
		text.week(t.Agenda(t.Latest))
	}
	if all {
		text.table(auditTable(t.Result))
	}
	for i, row := range t.Rows {
		if chosen[i] {
			evidence := t.Evidence(i)
			text.paragraph(slices.Concat([]string{row.File + ": " + row.Reason}, remarks(row), explain(evidence).lines(), text.questions(i, evidence))...)
		} else if all && row.Status == audit.Unjudged && !row.Baseline {
			text.paragraph(row.File + ": " + row.Reason)
		}
	}
	if all {
		text.paragraph(t.Summary.Text)
	} else if t.View.Student == "" {
		text.paragraph("More: --student NAME, --evidence NAME, --assignment NAME, --report FILE.html, and --all for every incident and row.")
	}
	_, err := io.WriteString(w, text.String()+audit.Caveat+"\n")
	return err
}

func (t *termText) paragraph(lines ...string) {
	for _, line := range lines {
		t.WriteString(output.Safe(line) + "\n")
	}
	if len(lines) > 0 {
		t.WriteString("\n")
	}
}

func (t *termText) table(rows [][]string) {
	_ = output.Table(t, rows) // a Builder takes everything
	t.WriteString("\n")
}

func (t *termText) week(a course.Agenda) {
	const shownNew, shownEarlier, shownReasons = 15, 5, 5
	lines := []string{fmt.Sprintf("New in %s: %d to decide, in %d submissions", audit.List(a.Assignments), a.Open(), len(a.Rows))}
	if len(a.New) == 0 {
		lines = append(lines, "  No case stands out.")
	}
	t.paragraph(append(lines, t.first(len(a.New), shownNew, func(i int) []string {
		return []string{fmt.Sprintf("  %d. %s", i+1, t.headline(a.New[i])), "     " + a.New[i].Text}
	})...)...)
	if len(a.Earlier) > 0 {
		t.paragraph(append([]string{fmt.Sprint("Still open from before: ", len(a.Earlier))}, t.first(len(a.Earlier), shownEarlier, func(i int) []string {
			return []string{"  " + audit.List(a.Earlier[i].Assignments) + ": " + t.headline(a.Earlier[i])}
		})...)...)
	}
	if len(a.Unchecked) > 0 {
		t.paragraph(append([]string{"Could not be checked"}, t.first(len(a.Unchecked), shownReasons, func(i int) []string {
			return []string{"  " + t.names(a.Unchecked[i].Rows) + ": " + strings.TrimSpace(a.Unchecked[i].Reason)}
		})...)...)
	}
	if len(a.HeldBack) > 0 {
		t.paragraph(course.HeldBackText + t.names(a.HeldBack) + ".")
	}
	if len(a.Absent) > 0 {
		t.paragraph("Not in this export, though in the one before: " + audit.List(a.Absent) + ".")
	}
	if len(a.Handouts) > 0 {
		t.paragraph(a.HandoutsText(), "Were they? In a course, 'whowrote course handout FILE.course ASSIGNMENT' says yes, and with --no that they were not.")
	}
	t.paragraph(append([]string{t.Power(a)}, a.Warnings...)...)
}

func (t *termText) names(rows []int) string {
	var names []string
	for _, row := range rows {
		names = append(names, t.Label(t.Rows[row].Claimed))
	}
	return audit.List(names)
}

// first gives the lines of the first of n things, or with --all of each.
func (t *termText) first(n, shown int, linesOf func(i int) []string) (lines []string) {
	for i := range n {
		if i == shown && !t.all {
			return append(lines, fmt.Sprint("  and ", n-shown, " more"))
		}
		lines = append(lines, linesOf(i)...)
	}
	return lines
}

func (t *termText) headline(item course.Item) string {
	line := item.Title + ": " + t.Members(item.Incident)
	if len(item.Also) > 0 {
		line += ", also in " + audit.List(item.Also)
	}
	return line + inBrackets(course.Words(item.State))
}

func inBrackets(text string) string {
	if text == "" {
		return ""
	}
	return " [" + text + "]"
}

// student gives each of a student's submissions beside the range of honest work, then the findings, and what changed.
func (t *termText) student() {
	table := [][]string{{"Assignment", "Fit", "Honest range", "Baseline", "Decisions and notes"}}
	for i, row := range t.Rows {
		var fit, usual string
		if row.Status != audit.Unjudged {
			fit, usual = fmt.Sprintf("%.1f", row.Fit), fmt.Sprintf("%.1f to %.1f", row.Usual.Low, row.Usual.High)
		}
		var decisions []string
		for _, d := range t.Works[i].Decisions {
			decisions = append(decisions, strings.TrimSpace(fmt.Sprint(d.Outcome, inBrackets(d.About.String()), " ", d.Date, " ", d.Note)))
		}
		table = append(table, []string{row.Assignment, fit, usual, t.Works[i].Role() + inBrackets(row.HeldBack), strings.Join(decisions, "; ")})
	}
	t.paragraph("The term of "+t.Label(t.Students[0]), t.Summary.Students[0].Reason)
	t.table(table)
	var lines []string
	for n, f := range t.Findings {
		lines = append(lines, fmt.Sprintf("Finding %d. %s%s: %s", n+1, t.Title(f), inBrackets(course.Words(cmp.Or(f.Verdict, f.Step))), t.Sentence(f)))
		if isLast := n+1 == len(t.Findings) || t.Findings[n+1].Row != f.Row; isLast && t.Rows[f.Row].Decision != course.Cleared {
			lines = append(lines, t.questions(f.Row, t.Evidence(f.Row))...)
		}
	}
	t.paragraph(lines...)
	lines = nil
	for _, shift := range t.Shifts(t.Students[0]) {
		lines = append(lines, "Changed in "+t.Rows[shift.Rows[0]].Assignment+". "+shift.Text)
	}
	t.paragraph(lines...)
}

func (t *termText) questions(row int, evidence audit.Evidence) (lines []string) {
	for _, q := range t.Questions(row, evidence) {
		lines = append(lines, "  To ask about "+q.Place()+": "+q.Text)
	}
	return lines
}

func auditTable(r *audit.Result) [][]string {
	table := [][]string{{"File", "Claimed", "Fit", "Rank", "Result", "Fits better", "Shares with"}}
	for _, row := range r.Rows {
		fit, rank, result, partner := fmt.Sprintf("%.1f", row.Fit), strconv.Itoa(row.Rank), string(row.Status), ""
		switch {
		case row.Status == audit.Flagged:
			result = "FLAGGED"
		case row.Baseline:
			fit, rank, result = "", "", "baseline"
		case row.Status == audit.Unjudged:
			fit, rank, result = "", "", "not enough to judge"
		case row.Reformatted:
			result += ", new layout"
		}
		if row.Decision != "" {
			result += ", " + string(row.Decision)
		}
		if row.Copied {
			partner = sourceName(r, row.Similar[0])
		}
		table = append(table, []string{row.File, r.Label(row.Claimed), fit, rank, result, r.Label(row.Better), partner})
	}
	return table
}

// sourceName names a classmate, or else a reference.
func sourceName(r *audit.Result, s audit.Similar) string {
	if s.Author == "" {
		return s.File
	}
	return r.Label(s.Author)
}
