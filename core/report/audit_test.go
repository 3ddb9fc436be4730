package report

import (
	"flag"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/source"
)

const markup = `<script>"x"</script>`

// syntheticAudit flags every fiftieth submission, which also shares passages. All of its users' text is markup.
func syntheticAudit(students, assignments int) *Views {
	result := &audit.Result{Summary: audit.Summary{
		Judged: students * assignments, CatchRate: 0.654, Text: "The self-test's words.", Warnings: []string{markup},
		Groups: []audit.Group{{Kind: audit.LookAlikeGroup, Students: []string{markup, markup}}},
	}}
	t := &course.Term{Result: result}
	note := course.Decided{Decision: course.Decision{Note: markup}}
	for a := range assignments {
		result.Assignments = append(result.Assignments, fmt.Sprint(markup, a))
		t.Weeks, t.Latest = append(t.Weeks, course.Week{Name: result.Assignments[a], Exports: []string{markup}}), result.Assignments[a:]
	}
	for s := range students {
		c := audit.Case{Student: fmt.Sprintf("Student %d %s", s, markup), Signs: []audit.Sign{{Kind: audit.CopySign, Text: markup}}}
		result.Students, result.Summary.Students = append(result.Students, c.Student), append(result.Summary.Students, audit.Student{Student: c.Student})
		for week, assignment := range result.Assignments {
			row := audit.Row{
				File: markup, Claimed: c.Student, Assignment: assignment, Status: audit.Consistent, Fit: 2, Percentile: 0.6,
				Reason: markup, Better: markup, Candidates: []audit.Candidate{{Author: markup, Probability: 1}},
			}
			if len(result.Rows)%50 == 0 {
				row.Status, row.Flagged, row.Copied, row.Fit = audit.Flagged, true, true, -1-float64(s)
				row.Parts = []audit.Part{{File: markup, FirstLine: 1, LastLine: 1}}
				c.Rows, row.Similar = append(c.Rows, len(result.Rows)), []audit.Similar{{Author: markup, StyleOf: markup, Reported: true}}
				t.Findings = append(t.Findings, audit.Finding{Row: len(result.Rows), Similar: new(0)})
				in := audit.Incident{Students: []string{c.Student}, Title: markup, Text: markup, Findings: t.Findings[len(t.Findings)-1:]}
				result.Summary.Incidents = slices.Insert(result.Summary.Incidents, 0, in)
			}
			result.Rows, t.Works = append(result.Rows, row), append(t.Works, course.Work{Week: week, Decisions: []course.Decided{note}})
		}
		if len(c.Rows) > 0 {
			result.Summary.Cases = slices.Insert(result.Summary.Cases, 0, c)
		}
	}
	text := []audit.Text{{Path: markup, Text: "if (x) {\n" + strings.Repeat(markup+"\n", 5000)}}
	brace, all := []audit.Place{{Span: source.Span{Start: 7, End: 8}}}, audit.Place{Span: source.Span{End: len(text[0].Text) - 1}}
	result.Evidence = func(row int) audit.Evidence {
		e := audit.Evidence{Files: text, Earlier: text, Reasons: []audit.Reason{{Text: "Braces " + markup, Layout: true, Here: brace, Earlier: brace}}}
		if result.Rows[row].Copied {
			e.Matches = []audit.Match{{Similar: audit.Similar{Author: markup, StyleOf: markup}, Files: text, Passages: []audit.Passage{{Here: all, There: all}}}}
		}
		return e
	}
	result.Map = func() []audit.Dot { return nil }
	return NewViews(t)
}

func expectIn(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(page, part) {
			t.Errorf("missing: %s", part)
		}
	}
}

func expectSelfContained(t *testing.T, page string) {
	t.Helper()
	expectIn(t, page, "default-src &#39;none&#39;")
	if found := regexp.MustCompile(`<script|<link|src=|url\(|@import|href="[^#]`).FindString(page); found != "" {
		t.Errorf("the document holds %q", found)
	}
}

func TestAuditDocument(t *testing.T) {
	page := Course(syntheticAudit(20, 3).term, "2027-03-15")
	expectSelfContained(t, page)
	expectIn(t, page, "60 submissions by 20 students for 3 assignments", "never proof", "The self-test&#39;s words.", "Made on 2027-03-15", "The exports",
		`href="#submission-50"`, `id="submission-50"`, ">! −17.0 =<", `if (x) <mark class="differs">{</mark>`,
		"Questions for the conversation", "write so alike", "in the style of &lt;script", "an editor could explain")
	if strings.Index(page, "New in") > strings.Index(page, "The whole term") {
		t.Error("the week does not come first")
	}
	if strings.Index(page, `id="submission-50"`) > strings.Index(page, `id="submission-0"`) {
		t.Error("the strongest case does not come first")
	}
}

func TestLargeAuditStaysSmall(t *testing.T) {
	for _, class := range [][2]int{{450, 9}, {2000, 9}, {100, 100}} {
		page := Course(syntheticAudit(class[0], class[1]).term, "")
		if len(page) > 5<<20 {
			t.Errorf("%v: %d bytes", class, len(page))
		}
		for _, link := range regexp.MustCompile(`href="#([^"]*)`).FindAllStringSubmatch(page, 20) {
			expectIn(t, page, `id="`+link[1]+`"`)
		}
	}
}

func TestViewsForThePage(t *testing.T) {
	v := syntheticAudit(20, 3)
	students := v.Students(" STUDENT 1", true)
	if len(students) != 1 || !strings.HasPrefix(students[0], "Student 16 ") {
		t.Fatalf("found %q", students)
	}
	heatMap := v.HeatMap(students)
	expectIn(t, heatMap, `data-row="48"`, `data-row="49"`, `data-row="50"`)
	if all := heatMap + v.Overview() + v.Week(v.term.Latest) + v.Evidence(50, nil); strings.Contains(all, "<script") || strings.Contains(all, "href") {
		t.Error("a view holds a script or a link")
	}
}

func TestNameIsFoundWithoutItsAccents(t *testing.T) {
	v := NewViews(&course.Term{Result: &audit.Result{Students: []string{"101"}, Summary: audit.Summary{Names: map[string]string{"101": "José Łuk"}}}})
	for _, typed := range []string{"jose luk", "JOSÉ", "Jose\u0301", "101"} {
		expectIn(t, v.HeatMap(v.Students(typed, false)), ">José Łuk (101)<")
	}
}

func TestUnjudgedWorkNamesNoOne(t *testing.T) {
	v := syntheticAudit(2, 2)
	v.result.Rows[1].Status = audit.Unjudged
	if page := v.Evidence(1, nil); strings.Contains(page, "most like") || !strings.Contains(page, "Not enough to judge") {
		t.Error("unjudged work is shown with a judgement")
	}
}

func TestRunWithoutPowerClearsNobody(t *testing.T) {
	page := NewViews(&course.Term{Result: &audit.Result{Rows: []audit.Row{{Status: audit.Unjudged}}}}).Week([]string{""})
	expectIn(t, page, "style could be judged")
	if strings.Contains(page, "stands out") || strings.Contains(page, "Would be caught") {
		t.Errorf("got %s", page)
	}
}

func TestNewLayoutIsNoCase(t *testing.T) {
	v := syntheticAudit(2, 2)
	v.result.Rows[3].Reformatted = true
	expectIn(t, v.Week(v.term.Latest), "New layout in 1 submission.", `data-row="3"`)
	expectIn(t, v.Evidence(3, nil), "Not flagged", "New layout")
}

func TestClosePassagesAreShownAsOne(t *testing.T) {
	both := side{sheets: sheetsOf([]audit.Text{{Text: strings.Repeat("x\n", 40)}})}
	line := func(i int) audit.Place { return audit.Place{Span: source.Span{Start: 2 * i, End: 2*i + 1}} }
	list := []audit.Passage{{Here: line(0), There: line(30)}, {Here: line(2), There: line(33)}, {Here: line(3), There: line(5)}}
	drawn := render(passages(both, both, list, new(maxShownCode)))
	if pairs, marks := strings.Count(drawn, "contrast"), strings.Count(drawn, "<mark"); pairs != 2 || marks != 6 {
		t.Errorf("%d pairs with %d marks", pairs, marks)
	}
	expectIn(t, render(passages(both, both, list, new(0))), "left out")
}

func TestMarksLeaveTheCodeAsItIs(t *testing.T) {
	tags := regexp.MustCompile(`<[^>]*>`)
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("a <&é\n")), 0, 60, -1).Draw(t, "text")
		var marks []mark
		for range rapid.IntRange(0, 4).Draw(t, "marks") {
			start := runeStart(text, rapid.IntRange(0, len(text)).Draw(t, "start"))
			marks = append(marks, mark{class: rapid.SampledFrom([]markClass{differs, shared}).Draw(t, "class"), Span: source.Span{Start: start, End: runeStart(text, rapid.IntRange(start, len(text)).Draw(t, "end"))}})
		}
		s := sheetsOf([]audit.Text{{Text: text}})[0]
		lines := s.within(0, len(s.starts)-1, new(maxShownCode))
		drawn := strings.ReplaceAll(render(s.code(lines, marks, false)), "</code>", "\n")
		if got := html.UnescapeString(tags.ReplaceAllString(drawn, "")); got != text+"\n" {
			t.Fatalf("got %q", got)
		}
	})
}

func TestLongLineIsCutAroundItsMark(t *testing.T) {
	side := strings.Repeat("€", 1000)
	s := sheetsOf([]audit.Text{{Text: side + "x{" + side}})[0]
	drawn := render(s.code([]int{0}, []mark{{Span: source.Span{Start: 3001, End: 3002}, class: differs}}, false))
	expectIn(t, drawn, "…€", `x<mark class="differs">{</mark>`, "€…")
	if len(drawn) > 2*maxLineLength || !utf8.ValidString(drawn) {
		t.Errorf("got %q", drawn)
	}
}

func TestQuoteKeepsIndentationOnlyIfMarked(t *testing.T) {
	s := sheetsOf([]audit.Text{{Text: "\tx = 1"}})[0]
	expectIn(t, render(s.code([]int{0}, []mark{{Span: source.Span{Start: 3, End: 4}}}, true)), "<code>x <mark")
	expectIn(t, render(s.code([]int{0}, []mark{{Span: source.Span{Start: 0, End: 1}}}, true)), "→   \">\t</mark>x")
}

func TestColumnsLoseTheCourseName(t *testing.T) {
	for names, want := range map[string]string{
		"CS101-Homework 1-480|CS101-Homework 12-481": "CS101-",
		"CS101-Sorting-480|CS101-Trees-481":          "CS101-",
		"lab02-ex01|lab03-ex01":                      "",
		"CS101-Homework 1":                           "",
	} {
		if got := sharedStart(strings.Split(names, "|")); got != want {
			t.Errorf("%s: got %q", names, got)
		}
	}
}
