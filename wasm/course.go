//go:build js && wasm && !lean

package main

import (
	"bytes"
	"iter"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/progress"
	"whowrote/core/report"
	"whowrote/web/demo"
)

// kept is the course that is open in this worker, whether or not it is ever saved.
var kept = struct {
	course  *course.Course
	version string

	term  *course.Term // what is on show; nil without an assignment
	views *report.Views

	judgeNext func() (int, bool) // goes on with judging, until the course changes
	stop      func()
	progress  progress.Func
}{course: course.New()}

// html is markup from package report, which escapes every name and line of code.
type html string

// shownCourse is what the page shows of a course around its views.
type shownCourse struct {
	Outline course.Outline `json:"outline"`
	Title   string         `json:"title"`
	Weeks   []string       `json:"weeks"`  // the assignments as they are shown
	Latest  []string       `json:"latest"` // those to open on
	Stale   bool           `json:"stale"`  // decisions have outdated later weeks, which judgeNext mends
}

type heatMapQuery struct {
	Name        string
	OnlyCases   bool
	Start, Size int
}

type heatMap struct {
	HTML     html `json:"html"`
	Start    int  `json:"start"`
	Students int  `json:"students"` // on all pages
}

type caseFileQuery struct {
	View course.View
	Date string
}

func init() {
	handle("setVersion", func(_ *request, version string) (none, error) {
		kept.version = version
		return nil, nil
	})
	handle("openCourse", func(r *request, _ none) (none, error) { return nil, keep(course.Open(r.inputs[0])) })
	handle("demoCourse", func(*request, none) (none, error) { return nil, keep(demo.Term()) })
	handle("packCourse", func(r *request, _ none) (_ none, err error) {
		r.output, err = kept.course.Pack()
		return nil, err
	})
	handle("showCourse", showCourse)
	handle("judgeNext", func(r *request, _ none) (bool, error) { return judgeNext(r), nil })
	handle("courseWeek", func(_ *request, args struct{ Assignments []string }) (html, error) {
		if len(args.Assignments) == 0 {
			return html(kept.views.Overview()), nil
		}
		return html(kept.views.Week(args.Assignments)), nil
	})
	handle("styleMap", func(*request, none) (html, error) { return html(kept.views.StyleMap()), nil })
	handle("heatMap", func(_ *request, query heatMapQuery) (heatMap, error) {
		students := kept.views.Students(query.Name, query.OnlyCases)
		if query.Start >= len(students) {
			query.Start = 0
		}
		return heatMap{html(kept.views.HeatMap(students[query.Start:min(query.Start+query.Size, len(students))])), query.Start, len(students)}, nil
	})
	handle("caseFile", func(r *request, query caseFileQuery) (html, error) {
		term, err := kept.course.Term(query.View)
		if err != nil {
			return "", err
		}
		r.output = []byte(report.CaseFile(term, query.Date, kept.version))
		return html(report.CaseFilePreview(term, query.Date, kept.version)), nil
	})
	handle("courseReport", func(r *request, args struct {
		AsTable bool
		Date    string
	}) (_ none, err error) {
		var out bytes.Buffer
		if args.AsTable {
			err = report.CSV(&out, kept.term.Records())
		} else {
			out.WriteString(report.Course(kept.term, args.Date))
		}
		r.output = out.Bytes()
		return nil, err
	})
}

func keep(c *course.Course, err error) error {
	if err == nil {
		changed()
		kept.course = c
	}
	return err
}

// changed ends the judging of the course as it was.
func changed() {
	if kept.stop != nil {
		kept.stop()
	}
	kept.judgeNext, kept.stop = nil, nil
}

// judgeNext takes one assignment, so that other calls can come between. It tells whether more are left.
func judgeNext(r *request) bool {
	if kept.progress = r.progress; kept.judgeNext == nil {
		options := audit.Options{Model: styleModel, Progress: func(stage string, done, total int) { kept.progress(stage, done, total) }}
		kept.judgeNext, kept.stop = iter.Pull(kept.course.Judging(options, kept.version))
	}
	_, isLeft := kept.judgeNext()
	return isLeft
}

// showCourse judges only what has no rows at all, so that a decision shows at once.
func showCourse(r *request, args struct{ Anonymize bool }) (shown shownCourse, err error) {
	c := kept.course
	for !c.HasRows() {
		judgeNext(r)
	}
	kept.term, kept.views = nil, nil
	if len(c.Assignments) > 0 {
		if kept.term, err = c.Term(course.View{Anonymize: args.Anonymize}); err != nil {
			return shown, err
		}
		kept.views = report.NewViews(kept.term)
		shown.Title, shown.Weeks, shown.Latest = kept.views.Title(), kept.term.Assignments, kept.term.Latest
	}
	shown.Outline, shown.Stale = c.Outline(), !c.IsJudged()
	return shown, nil
}
