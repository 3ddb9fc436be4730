package report

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

var (
	//go:embed css/cases.css
	caseStyles string
	//go:embed css/heatmap.css
	heatMapStyles string
	//go:embed css/evidence.css
	evidenceStyles string
	//go:embed css/term.css
	termStyles string
)

// These keep a report to a few megabytes however large the class is.
const (
	maxEvidence  = 200     // submissions whose evidence is included
	codeBudget   = 2 << 20 // bytes of shared passages and whole files among that evidence
	maxIncidents = 1000
	inSummary    = "The command line's --summary has them all."
)

// Views renders the parts of a term for the page. Every submission in them is
// a button whose data-row attribute is the argument for Evidence.
type Views struct {
	term     *course.Term
	result   *audit.Result  // the term's
	cases    map[string]int // by student, the index of their case
	verdicts map[string]audit.Student
	findings map[int][]audit.Finding // by row

	included   map[int]bool // the rows that a document links to; nil in the page
	isCaseFile bool
}

// NewViews prepares the views of a term.
func NewViews(t *course.Term) *Views {
	v := &Views{term: t, result: t.Result, cases: map[string]int{}, verdicts: map[string]audit.Student{}, findings: map[int][]audit.Finding{}}
	for i, c := range t.Summary.Cases {
		v.cases[c.Student] = i
	}
	for _, s := range t.Summary.Students {
		v.verdicts[s.Student] = s
	}
	for _, f := range t.Findings {
		v.findings[f.Row] = append(v.findings[f.Row], f)
	}
	return v
}

// Title says what was audited.
func (v *Views) Title() string {
	title := count(len(v.result.Rows), "submission") + " by " + count(len(v.result.Students), "student")
	if n := len(v.result.Assignments); n > 1 {
		title += " for " + count(n, "assignment")
	}
	return title
}

// Course renders a term as one printable document: its latest week, the whole term, and the evidence.
func Course(t *course.Term, date string) string {
	v, agenda := NewViews(t), t.Agenda(t.Latest)
	var incidents []audit.Incident
	for _, item := range agenda.New {
		incidents = append(incidents, item.Incident)
	}
	wanted := v.include(append(incidents, t.Summary.Incidents...))
	var articles g.Group
	for _, row := range wanted[:len(v.included)] {
		articles = append(articles, h.Article(h.Class("panel evidence"), h.ID(anchor(row)), v.article(row, min(maxShownCode, codeBudget/len(v.included)))))
	}
	return document("Class audit", v.Title()+". Made on "+date+".", caseStyles+heatMapStyles+evidenceStyles+termStyles,
		v.week(agenda),
		g.If(len(t.Assignments) > len(t.Latest), g.Group{h.H2(h.Class("part"), g.Text("The whole term")), v.overview()}),
		section("The whole class", "", v.heatMap(t.Students)), v.styleMap(), v.exports(),
		g.If(len(articles) > 0, h.H2(h.Class("part"), g.Text("The evidence"))), articles,
		g.If(len(wanted) > len(articles), aside("The evidence for "+count(len(wanted)-len(articles), "more submission")+" is left out. The page's Class view opens it for any.")),
	)
}

// include picks each incident's most telling row, then its next, for as long as
// there is room. It returns all that there were to pick from, in that order.
func (v *Views) include(incidents []audit.Incident) (wanted []int) {
	v.included = map[int]bool{}
	isWanted := map[int]bool{}
	for depth := 0; len(incidents) > 0; depth++ {
		for _, in := range incidents {
			if row := in.Findings[depth].Row; !isWanted[row] {
				isWanted[row], wanted = true, append(wanted, row)
			}
		}
		incidents = slices.DeleteFunc(incidents, func(in audit.Incident) bool { return len(in.Findings) == depth+1 })
	}
	for _, row := range wanted[:min(len(wanted), maxEvidence)] {
		v.included[row] = true
	}
	return wanted
}

func (v *Views) inPage() bool { return v.included == nil }

func anchor(row int) string { return "submission-" + strconv.Itoa(row) }

// opener leads to a row's evidence, if that can be reached.
func (v *Views) opener(row int, children ...g.Node) g.Node {
	switch {
	case v.inPage():
		return h.Button(h.Type("button"), h.Data("row", strconv.Itoa(row)), g.Group(children))
	case v.included[row]:
		return h.A(h.Href("#"+anchor(row)), g.Group(children))
	}
	return h.Span(children...)
}

// name is how a student is shown. Every name in the views passes through it.
func (v *Views) name(student string) string { return v.result.Label(student) }

// work names a submission among its student's others.
func work(row audit.Row) string { return cmp.Or(row.Assignment, row.File) }

func caveat() g.Node {
	first, rest, _ := strings.Cut(audit.Caveat, ". ")
	return h.P(h.Class("warning"), h.Strong(g.Text(first+". ")), g.Text(rest))
}

// scrolling keeps a large table within the screen, and within the keyboard's reach.
func scrolling(label string, table g.Node) g.Node {
	return h.Div(h.Class("scrolling"), h.Role("group"), h.Aria("label", label), h.TabIndex("0"), table)
}

// folded is an ordered list that the page shows only the start of, until asked. Paper has it all.
func (v *Views) folded(class string, items g.Group, atFirst int, noun string) g.Node {
	if !v.inPage() || len(items) <= atFirst+1 {
		return h.Ol(h.Class(class), items)
	}
	return g.Group{
		h.Ol(h.Class(class), items[:atFirst]),
		h.Details(h.Summary(g.Text(count(len(items)-atFirst, "more "+noun))), h.Ol(h.Class(class), g.Attr("start", strconv.Itoa(atFirst+1)), items[atFirst:])),
	}
}

// badge is a few words in a pill, whose colour only repeats them.
func badge(class, text string) g.Node { return h.Span(h.Class("tag "+class), g.Text(text)) }
