package main

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/hint"
)

// chooseRows finds the rows that --evidence names: by a student's id or name, or by a submission's path.
func chooseRows(r *audit.Result, names []string) (map[int]bool, error) {
	chosen := map[int]bool{}
	for _, name := range names {
		found := false
		for i, row := range r.Rows {
			isStudent := strings.EqualFold(name, row.Claimed) || row.Name != "" && strings.EqualFold(name, row.Name) || name == r.Label(row.Claimed)
			if isStudent || name == "all" || path.Clean(filepath.ToSlash(name)) == path.Clean(row.File) {
				chosen[i], found = true, true
			}
		}
		if !found {
			return nil, hint.With(fmt.Errorf("--evidence: no student or submission is called %q", name), "give one as the audit's table shows it")
		}
	}
	return chosen, nil
}

// explainedRow is a row in JSON.
type explainedRow struct {
	audit.Row
	*explanation
}

// explanation is a row's evidence, with lines in place of code.
type explanation struct {
	Habits   []habitSeen   `json:"habits"`
	Passages []passageSeen `json:"passages"`
	InCommon []tokenSeen   `json:"inCommon,omitempty"`
}

type habitSeen struct {
	Habit   string      `json:"habit"`
	Text    string      `json:"text"`
	Agrees  bool        `json:"agrees"`
	Layout  bool        `json:"layout"`
	Here    []fileLines `json:"here"`
	Earlier []fileLines `json:"earlier"`
}

type passageSeen struct {
	Here  fileLines `json:"here"`
	There fileLines `json:"there"`
}

// tokenSeen is something rare that both sides have.
type tokenSeen struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
	passageSeen
}

type fileLines struct {
	File  string `json:"file"`
	First int    `json:"firstLine"`
	Last  int    `json:"lastLine"`
}

func explain(e audit.Evidence) *explanation {
	x := &explanation{Habits: []habitSeen{}, Passages: []passageSeen{}}
	for _, reason := range e.Reasons {
		x.Habits = append(x.Habits, habitSeen{
			reason.Habit, reason.Text, reason.Agrees, reason.Layout, linesOf(e.Files, reason.Here...), linesOf(e.Earlier, reason.Earlier...),
		})
	}
	for _, m := range e.Matches {
		for _, p := range m.Passages {
			x.Passages = append(x.Passages, passageSeen{linesOf(e.Files, p.Here)[0], linesOf(m.Files, p.There)[0]})
		}
		for _, t := range m.InCommon {
			x.InCommon = append(x.InCommon, tokenSeen{t.Kind, t.Text, passageSeen{linesOf(e.Files, t.Here)[0], linesOf(m.Files, t.There)[0]}})
		}
	}
	return x
}

func linesOf(files []audit.Text, places ...audit.Place) []fileLines {
	ranges := []fileLines{}
	for _, p := range places {
		text := files[p.File].Text
		first := 1 + strings.Count(text[:p.Start], "\n")
		ranges = append(ranges, fileLines{files[p.File].Path, first, first + strings.Count(text[p.Start:p.End], "\n")})
	}
	return slices.Compact(ranges)
}

// remarks says where a row's style breaks, and why it does not vouch.
func remarks(row audit.Row) (lines []string) {
	if p := row.Broken(); p != nil {
		lines = append(lines, fmt.Sprintf("  - Breaks. %s has a fit of %.1f. The habits below are counted there.", p.Place(), p.Fit))
	} else if len(row.Parts) > 0 && !row.Flagged {
		lines = append(lines, fmt.Sprintf("  - Its weakest part is %s, with a fit of %.1f.", row.Parts[0].Place(), row.Parts[0].Fit))
	}
	if row.HeldBack != "" {
		lines = append(lines, "  - It does not vouch for later work, because "+row.HeldBack+".")
	}
	return lines
}

func (x *explanation) lines() (lines []string) {
	for _, h := range x.Habits {
		verb := "Differs"
		if h.Agrees {
			verb = "Agrees"
		}
		lines = append(lines, "  - "+verb+". "+h.String())
	}
	for _, p := range x.Passages {
		lines = append(lines, fmt.Sprintf("  - Shared. %s is also at %s.", p.Here, p.There))
	}
	for _, t := range x.InCommon {
		lines = append(lines, fmt.Sprintf("  - Rare. The %s %#.90q is at %s and at %s.", t.Kind, t.Text, t.Here, t.There))
	}
	return lines
}

func (h habitSeen) String() string {
	text := h.Text
	if h.Layout && !h.Agrees {
		text += " A formatter could change this."
	}
	if len(h.Here) > 0 {
		text += " See " + h.Here[0].String() + "."
	}
	return text
}

func (l fileLines) String() string {
	if l.First == l.Last {
		return fmt.Sprintf("%s:%d", l.File, l.First)
	}
	return fmt.Sprintf("%s:%d-%d", l.File, l.First, l.Last)
}
