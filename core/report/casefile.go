package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/source"
)

// CaseFile renders one student's term as a printable document, for them or for a panel. It has the
// findings that the term's incidents are made of, each with all its evidence, and no other.
func CaseFile(t *course.Term, date, version string) string {
	return document("Case file: "+t.Label(t.Students[0]), "Made on "+date+". Classmates have numbers in place of names, and names in the code are hidden.",
		caseStyles+evidenceStyles+termStyles, caseFile(t, date, version))
}

// CaseFilePreview is what a case file holds, for an element of class "report".
func CaseFilePreview(t *course.Term, date, version string) string {
	return render(caseFile(t, date, version))
}

func caseFile(t *course.Term, date, version string) g.Node {
	v := NewViews(t)
	v.included, v.isCaseFile, v.findings = map[int]bool{}, true, map[int][]audit.Finding{}
	var findings []audit.Finding
	for _, in := range t.Summary.Incidents {
		findings = append(findings, in.Findings...)
	}
	var matter, evidence g.Group
	printed := map[string]int{}
	slices.SortFunc(findings, func(a, b audit.Finding) int { return t.Number(a) - t.Number(b) })
	for _, f := range findings {
		n := t.Number(f)
		v.findings[f.Row] = append(v.findings[f.Row], f)
		matter = append(matter, h.Li(h.Value(strconv.Itoa(n)), h.P(badge(classOfFinding(f), t.Title(f)), g.Text(t.Sentence(f)), g.If(t.Other(f).StyleOf != "", v.whoseStyle(t.Other(f))), stateBadge(cmp.Or(f.Verdict, f.Step))), v.decisions(f)))
		evidence = append(evidence, h.Article(h.Class("panel evidence finding"), h.Header(h.H3(g.Textf("Finding %d: %s", n, work(t.Rows[f.Row])))), v.evidenceOf(n, f, printed)))
	}
	lead := count(len(findings), "finding") + ". The evidence follows, under the same " + map[bool]string{true: "number.", false: "numbers."}[len(findings) == 1]
	if len(findings) == 0 {
		lead = "Nothing in this student's work stands out, or all that did was cleared."
	}
	rows := slices.Sorted(maps.Keys(v.findings))
	return g.Group{
		section("What is in question", lead, h.Ol(h.Class("cases"), matter), v.notes(rows), caveat()),
		section("Innocent explanations", "Any of these can leave the same traces. Ask about each before deciding.", explanations(findings)),
		h.Section(h.Class("panel term"), v.studentTerm(t.Students[0], -1)),
		g.If(slices.ContainsFunc(findings, func(f audit.Finding) bool { return !isAboutStyle(f) }),
			aside("In the evidence, marked code has the same structure on both sides, whatever its names, messages and layout. Underlined code is on one side only.")),
		evidence,
		g.If(slices.ContainsFunc(findings, isAboutStyle), v.errorRates()),
		v.record(rows, date, version),
	}
}

func isAboutStyle(f audit.Finding) bool { return f.Similar == nil }

// evidenceOf is all that the nth finding rests on. A group, or a project that grows, shares the same code many
// times over. That is printed once, and listed thereafter: printed has the finding under which each line stands.
func (v *Views) evidenceOf(n int, f audit.Finding, printed map[string]int) g.Node {
	row, evidence, other := v.result.Rows[f.Row], v.result.Evidence(f.Row), v.term.Other(f)
	files := sheetsOf(evidence.Files)
	at := slices.IndexFunc(evidence.Matches, func(m audit.Match) bool { return m.Author == other.Author && m.File == other.File })
	if isAboutStyle(f) || at < 0 {
		return g.Group{v.style(row, files, evidence), h.H4(g.Text("The work in question")), marksKey(files, evidence.Reasons), inQuestion(row, files, evidence.Reasons)}
	}
	m := evidence.Matches[at]
	here, there := side{v.name(row.Claimed), files}, side{cmp.Or(v.name(m.Author), "The reference"), sheetsOf(m.Files)}
	var fresh []audit.Passage
	var listed []string
	for _, p := range m.Passages {
		lines := linesIn(files[p.Here.File], p.Here.Span)
		earlier := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return printed[line] == 0 || printed[line] == n })
		if len(lines) == 0 || 10*len(earlier) < 7*len(lines) {
			fresh = append(fresh, p)
			for _, line := range lines {
				printed[line] = cmp.Or(printed[line], n)
			}
			continue
		}
		listed = append(listed, fmt.Sprintf("%s with %s (see finding %d)", placeOf(files, p.Here), placeOf(there.sheets, p.There), printed[earlier[len(earlier)/2]]))
	}
	return h.Div(h.Class("match"),
		h.P(g.Text("With "+v.term.Name(v.term.Ends(f)[1])+": "+extent(m)+" "), v.whoseStyle(m.Similar)), inCommon(files, m.InCommon),
		passages(here, there, fresh, new(math.MaxInt32)),
		g.If(len(listed) > 0, aside("Also shared, and printed above for the most part: "+strings.Join(listed, "; ")+".")))
}

// inQuestion is the files in which a work's style breaks, or else all of them.
func inQuestion(row audit.Row, files []*sheet, reasons []audit.Reason) g.Node {
	breaks := func(path string) bool {
		return slices.ContainsFunc(row.Parts, func(p audit.Part) bool { return p.Breaks && (path == "" || p.File == path) })
	}
	var shown g.Group
	for i, file := range markedFiles(files, reasons, new(math.MaxInt32))[:len(files)] {
		shown = append(shown, g.If(!breaks("") || breaks(files[i].Path), file))
	}
	return h.Div(h.Class("listed"), shown)
}

// linesIn gives a span's lines without their spacing, but for those too short to tell apart.
func linesIn(s *sheet, span source.Span) (lines []string) {
	const shortest = 8
	for line := range strings.Lines(s.Text.Text[span.Start:span.End]) {
		if line = strings.Join(strings.Fields(line), ""); len(line) >= shortest {
			lines = append(lines, line)
		}
	}
	return lines
}

func placeOf(sheets []*sheet, p audit.Place) string {
	first, last := sheets[p.File].linesOf(p.Span)
	return fmt.Sprintf("%s:%d-%d", path.Base(sheets[p.File].Path), first+1, last+1)
}

// decisions lists what the teacher recorded about one finding.
func (v *Views) decisions(f audit.Finding) g.Node {
	subject := course.SubjectOf(v.result.Rows[f.Row], f)
	return g.Map(v.term.Works[f.Row].Decisions, func(d course.Decided) g.Node { return g.If(d.About == subject, decision(d, "")) })
}

// notes lists what the teacher recorded about these works as a whole.
func (v *Views) notes(rows []int) g.Node {
	return g.Map(rows, func(row int) g.Node {
		return g.Map(v.term.Works[row].Decisions, func(d course.Decided) g.Node {
			return g.If(d.About == course.Subject{} && d.Outcome != course.Cleared, decision(d, work(v.result.Rows[row])+": "))
		})
	})
}

func explanations(findings []audit.Finding) g.Node {
	item := func(title, text string) g.Node { return h.Li(h.Strong(g.Text(title+". ")), g.Text(text)) }
	return h.Ul(h.Class("explanations"),
		g.If(slices.ContainsFunc(findings, func(f audit.Finding) bool { return !isAboutStyle(f) }), g.Group{
			item("A common source", "Both may come from a handout or a worked example, and a short task has few natural answers."),
			item("Who took it", "Shared passages do not say who wrote them. Work can be taken without its writer's knowledge."),
		}),
		item("Help that was allowed", "A tutor, a study partner or code from the course's own material leaves its traces."),
		g.If(slices.ContainsFunc(findings, isAboutStyle), g.Group{
			item("Chance", "Some honest work is flagged in every class. The last part says how much."),
			item("Learning", "People pick up names, constructs and layout from lectures, books, examples and feedback, and beginners change fastest."),
			item("Tools", "A formatter, a new editor, a template or code completion changes habits, and not only those of layout."),
			item("Another kind of task", "A much longer, harder or more hurried piece of work is written differently."),
			item("The earlier work", "A difference does not say which of two works is the student's own, unless one was supervised."),
		}),
	)
}

func (v *Views) errorRates() g.Node {
	var all course.Week
	caught := 0.0
	for _, w := range v.term.Weeks {
		all.Judged, all.Flagged, all.Cleared = all.Judged+w.Judged, all.Flagged+w.Flagged, all.Cleared+w.Cleared
		if !w.Baseline {
			all.Submissions, caught = all.Submissions+w.Submissions, caught+w.CatchRate*float64(w.Submissions)
		}
	}
	const title = "How often this audit errs, in this course"
	if all.Judged == 0 {
		return section(title, "No style has been judged yet, so there is no error rate.")
	}
	rate := v.result.Summary.FalseAlarmRate
	return section(title, "",
		h.Dl(h.Class("figures"),
			figure("False alarms", decimal(100*rate, 2)+"%", "of honest work is expected to be flagged: about "+decimal(rate*float64(all.Judged), 1)+" here"),
			figure("Flagged", decimal(100*float64(all.Flagged)/float64(all.Judged), 1)+"%",
				fmt.Sprintf("%s of %s judged, of which %s cleared", number(all.Flagged), count(all.Judged, "submission"), number(all.Cleared))),
			figure("Would be caught", estimate(caught/float64(all.Submissions)), "of work by someone else, measured by putting this class's work under other names"),
		),
		aside("The false-alarm rate is not the chance that this student is honest. Where few students cheat, many of the flags are false. "+
			"These rates are about style, and not about shared passages."),
	)
}

// record is what it takes to check or repeat the audit.
func (v *Views) record(rows []int, date, version string) g.Node {
	var versions []string
	for _, w := range v.term.Weeks {
		versions = append(versions, w.Version)
	}
	slices.Sort(versions)
	last := v.term.Weeks[len(v.term.Weeks)-1]
	fact := func(name, value string) g.Node { return g.Group{h.Dt(g.Text(name)), h.Dd(g.Text(value))} }
	var sums g.Group
	for _, i := range rows {
		files := v.result.Evidence(i).Files
		for k, sum := range v.term.Works[i].Checksums() {
			name := v.result.Rows[i].File
			if k < len(files) {
				name = files[k].Path
			}
			sums = append(sums, h.Tr(h.Td(h.Class("path"), g.Text(name)), h.Td(h.Class("path"), g.Text(sum))))
		}
	}
	return section("The record", "",
		h.Dl(h.Class("changes"),
			fact("Date", date),
			fact("Version", "Written by whowrote "+version+", and judged by "+strings.Join(slices.Compact(versions), ", ")),
			fact("Settings", fmt.Sprintf("A false-alarm rate of %s%%, with %s and %s. Each assignment was judged by those before it.",
				decimal(100*v.result.Summary.FalseAlarmRate, 2), count(last.Starter, "starter file"), count(last.References, "reference"))),
		),
		listing([]string{"File", "SHA-256 checksum"}, sums),
		aside("A checksum is of the text as it was read, before any name was hidden: in UTF-8, with LF line ends and no byte-order mark."),
	)
}
