//go:build js && wasm && !lean

package main

import (
	"cmp"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/course"
)

// rowQuery names a submission, and perhaps one finding about it. Both stay the same while decisions are made.
type rowQuery struct {
	Row   int             `json:"row"`
	About *course.Subject `json:"about,omitempty"`
}

// courseRow is a submission within its incident, if it has one, and its student's term.
type courseRow struct {
	Student    string           `json:"student"`
	Label      string           `json:"label"`
	Assignment string           `json:"assignment"`
	Files      []string         `json:"files"`
	Decisions  []course.Decided `json:"decisions"`
	Incident   html             `json:"incident"`
	Findings   []shownFinding   `json:"findings"` // the one that was asked for, then those of the submission and of the incident
	Theirs     []shownFinding   `json:"theirs"`   // all the student's, in the order that numbers them for a case file
	Term       html             `json:"term"`
	Evidence   html             `json:"evidence"`
}

type shownFinding struct {
	Row        int            `json:"row"`
	About      course.Subject `json:"about"`
	Student    string         `json:"student"`
	Assignment string         `json:"assignment"`
	Text       string         `json:"text"`
	Verdict    audit.Outcome  `json:"verdict,omitempty"`
	State      string         `json:"state"` // in words
}

func init() {
	handle("courseRow", showRow)
	handle("findings", func(_ *request, args struct{ Numbers []int }) (queries []rowQuery, _ error) {
		for _, n := range args.Numbers {
			f := showFinding(kept.term.Findings[n-1])
			queries = append(queries, rowQuery{f.Row, &f.About})
		}
		return queries, nil
	})
}

func showFinding(f audit.Finding) shownFinding {
	t := kept.term
	row := t.Rows[f.Row]
	return shownFinding{f.Row, course.SubjectOf(row, f), row.Claimed, row.Assignment, t.Sentence(f), f.Verdict, course.Words(cmp.Or(f.Verdict, f.Step))}
}

func showRow(_ *request, query rowQuery) (courseRow, error) {
	t, views := kept.term, kept.views
	query.Row = min(query.Row, len(t.Rows)-1) // the last one may just have been removed
	row := t.Rows[query.Row]
	shown := courseRow{Student: row.Claimed, Label: t.Label(row.Claimed), Assignment: row.Assignment, Files: t.Works[query.Row].Files, Decisions: t.Works[query.Row].Decisions, Term: html(views.Term(query.Row))}
	var asked *audit.Finding
	var findings []audit.Finding
	for _, f := range t.Findings {
		if f.Row == query.Row {
			findings = append(findings, f)
		}
		if f.Row == query.Row && asked == nil && (query.About == nil || *query.About == course.SubjectOf(row, f)) {
			asked, findings = &f, slices.Insert(findings, 0, f)
		}
		if t.Rows[f.Row].Claimed == row.Claimed {
			shown.Theirs = append(shown.Theirs, showFinding(f))
		}
	}
	for _, in := range slices.Concat(t.Summary.Incidents, t.Dismissed) {
		if asked != nil && slices.Contains(in.Findings, *asked) {
			shown.Incident, findings = html(views.Incident(in)), append(findings, in.Findings...)
		}
	}
	for _, f := range t.Pairs(findings) {
		shown.Findings = append(shown.Findings, showFinding(f))
	}
	shown.Evidence = html(views.Evidence(query.Row, asked))
	return shown, nil
}
