package report

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

// maxColumns is how many assignments fit across a sheet of paper. With more,
// each student's submissions run on in one cell.
const maxColumns = 30

// Students lists those whose name holds the given text, whatever its letter
// case and accents, and who have a case if onlyCases is set.
func (v *Views) Students(text string, onlyCases bool) []string {
	text = searchable(strings.TrimSpace(text))
	return slices.DeleteFunc(slices.Clone(v.result.Students), func(student string) bool {
		_, isCase := v.cases[student]
		return onlyCases && !isCase || !strings.Contains(searchable(v.name(student)), text)
	})
}

// strokes are the accents that Unicode does not take apart.
var strokes = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "ß", "ss", "æ", "ae")

func searchable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, strokes.Replace(strings.ToLower(norm.NFD.String(text))))
}

// HeatMap is the table of the given students by assignments, with its key.
func (v *Views) HeatMap(students []string) string { return render(v.heatMap(students)) }

func (v *Views) heatMap(students []string) g.Node {
	type place struct{ student, assignment string }
	columns, merged := v.result.Assignments, len(v.result.Assignments) > maxColumns
	if merged {
		columns = []string{""}
	}
	cells := map[place][]int{}
	for i, row := range v.result.Rows {
		at := place{row.Claimed, row.Assignment}
		if merged {
			at.assignment = ""
		}
		cells[at] = append(cells[at], i)
	}
	class, course := "heat", sharedStart(columns)
	if len(columns) > 12 || len(columns) > 8 && len(strings.Join(columns, ""))-len(columns)*len(course) > 70 {
		class += " dense"
	}
	hasVerdicts := len(v.result.Rows) > len(v.result.Students) // of one submission, the verdict is its own
	return g.Group{
		aside("Each number is a submission's fit: how much its style resembles that student's other work. Near 0, it is as much like a classmate's. " +
			"The colour compares it with honest work of its kind."),
		g.If(hasVerdicts, aside("“Overall” weighs the style of all of a student's work. Several weak fits can add up to a flag, and one flag among good fits need not.")),
		v.heatKey(),
		scrolling("Fit by student and assignment", h.Table(h.Class(class),
			h.THead(h.Tr(h.Th(h.Scope("col"), g.Text("Student")), g.If(hasVerdicts, h.Th(h.Scope("col"), g.Text("Their style"))),
				g.Map(columns, func(assignment string) g.Node {
					return h.Th(h.Scope("col"), h.Span(h.Title(assignment), g.Text(cmp.Or(assignment[len(course):], "Submissions"))))
				}))),
			h.TBody(g.Map(students, func(student string) g.Node {
				return h.Tr(h.Th(h.Scope("row"), g.Text(v.name(student))), g.If(hasVerdicts, verdictCell(v.verdicts[student])),
					g.Map(columns, func(assignment string) g.Node {
						rows := cells[place{student, assignment}]
						return h.Td(g.If(len(rows) > 1 || merged, h.Class("several")), h.Data("column", assignment[len(course):]),
							g.Map(rows, func(row int) g.Node { return v.heatCell(row, merged || len(rows) > 1) }))
					}))
			})),
		)),
	}
}

func verdictCell(s audit.Student) g.Node {
	text := map[audit.Status]string{audit.Flagged: "Flagged overall", audit.Consistent: "Usual overall"}[s.Status]
	return h.Td(h.Class("overall"), h.Title(s.Reason), badge("is-"+string(s.Status), cmp.Or(text, statusName(s.Status))))
}

// sharedStart is the course's name, where that starts every assignment's, as
// it does in Moodle's exports. What is left starts with a word: "Homework 1", not "1".
func sharedStart(names []string) string {
	if len(names) < 2 {
		return ""
	}
	start := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, start) {
			start = start[:len(start)-1]
		}
	}
	for cut := len(start); cut >= 6; cut-- {
		if next, _ := utf8.DecodeRuneInString(names[0][cut:]); strings.ContainsRune(" -_/", rune(start[cut-1])) && unicode.IsLetter(next) {
			return start[:cut]
		}
	}
	return ""
}

// heatCell shows a row by its number and sign, which colour only repeats.
func (v *Views) heatCell(index int, hasCompany bool) g.Node {
	row := v.result.Rows[index]
	text, title := signed(row.Fit), ""
	switch row.Status {
	case audit.Flagged:
		text = "! " + text
	case audit.Unjudged:
		text, title = "?", row.Reason
	}
	if hasCompany {
		title = strings.TrimSuffix(work(row)+": "+title, ": ")
	}
	class, status := "cell "+shade(row), statusName(row.Status)
	if row.Baseline {
		text, status = "·", "Baseline"
	}
	if row.Reformatted {
		text, status = text+" ¶", status+", new layout"
	}
	if row.Copied {
		text, class, status = strings.TrimPrefix(text+" =", "? "), class+" copied", status+", shared passages"
	}
	if row.Decision != "" {
		text, status = text+" "+decisionSigns[row.Decision], status+", "+string(row.Decision)
	}
	label := text + ", " + status + ": " + v.name(row.Claimed) + ", " + work(row)
	return v.opener(index, h.Class(class), g.If(title != "", h.Title(title)),
		g.If(v.inPage() || v.included[index], h.Aria("label", label)), g.Text(text))
}

var decisionSigns = map[audit.Outcome]string{course.Cleared: "✓", course.Confirmed: "✗"}

func shade(row audit.Row) string {
	switch {
	case row.Decision == course.Confirmed:
		return "flagged"
	case row.Decision == course.Cleared && row.Flagged:
		return "weak"
	case row.Status != audit.Consistent:
		return string(row.Status)
	case row.Percentile < 0.1:
		return "weak"
	case row.Percentile < 0.5:
		return "usual"
	}
	return "strong"
}

func (v *Views) heatKey() g.Node {
	items := [][3]string{
		{"flagged", "!", "Flagged for style"},
		{"copied", "=", "Shared passages"},
		{"", "¶", "New layout"},
		{"weak", "", "Weak fit"},
		{"usual", "", "Fair fit"},
		{"strong", "", "Strong fit"},
		{"unjudged", "?", "Not enough to judge"},
		{"unjudged", "·", "Baseline"},
		{"", decisionSigns[course.Cleared], "Cleared"},
		{"", decisionSigns[course.Confirmed], "Confirmed"},
	}
	return h.Ul(h.Class("key"), g.Map(items, func(item [3]string) g.Node {
		return h.Li(h.Span(h.Class("cell "+item[0]), g.Text(item[1])), g.Text(item[2]))
	}))
}
