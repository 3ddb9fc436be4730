package course

import (
	"encoding/json"
	"errors"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// judgement is what the audit said of one assignment. It is kept, because
// that is what the teacher decided on, and because it is slow to make.
type judgement struct {
	version string
	findings
	evidence func(row int) audit.Evidence
	dots     func() []audit.Dot // nil unless it was the last assignment
	record   *record            // its evidence as a file has it; nil until then
}

// findings is the part of a judgement that is stored as one JSON text.
type findings struct {
	Rows     []audit.Row     `json:"rows"`
	Groups   []audit.Group   `json:"groups"`
	Warnings []string        `json:"warnings"`
	Handouts []audit.Handout `json:"handouts,omitempty"`
}

func newJudgement(r *audit.Result, version string) *judgement {
	return &judgement{version: version, findings: findings{r.Rows, r.Summary.Groups, r.Summary.Warnings, r.Handouts}, evidence: r.Evidence}
}

// record has a keptEvidence for each row, as JSON, since little of it is ever read.
type record struct {
	evidence [][]byte
	texts    []string
}

// keptEvidence has, in place of each of the evidence's texts, its number in the record.
type keptEvidence struct {
	audit.Evidence
	Texts []int `json:"texts"`
}

func textsOf(e *audit.Evidence) (all []*audit.Text) {
	sides := [][]audit.Text{e.Files, e.Earlier}
	for _, m := range e.Matches {
		sides = append(sides, m.Files)
	}
	for _, list := range sides {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// settle works out all the evidence, which lets go of the audit's memory.
func (j *judgement) settle() error {
	if j.record != nil {
		return nil
	}
	all, errs := make([]keptEvidence, len(j.Rows)), make([]error, len(j.Rows))
	parallel.For(len(all), func(_, row int) {
		kept := keptEvidence{Evidence: j.evidence(row)}
		for i, t := range kept.Earlier { // only the student's own lines are quoted from these
			kept.Earlier[i] = audit.Text{Path: t.Path, Text: t.Text}
		}
		for i := range kept.Matches { // the row has it
			kept.Matches[i].Similar = audit.Similar{}
		}
		all[row] = kept
	})
	var texts table[string]
	for row := range all {
		for _, t := range textsOf(&all[row].Evidence) {
			all[row].Texts, t.Text = append(all[row].Texts, texts.number(t.Text, t.Text)), ""
		}
	}
	r := &record{make([][]byte, len(all)), texts.items}
	parallel.For(len(all), func(_, row int) { r.evidence[row], errs[row] = json.Marshal(all[row]) })
	j.restore(r)
	return errors.Join(errs...)
}

func (j *judgement) restore(r *record) {
	j.record, j.evidence = r, func(row int) audit.Evidence { return r.explain(row, j.Rows[row]) }
}

// explain unpacks a row's evidence. What does not add up gives none.
func (r *record) explain(i int, row audit.Row) audit.Evidence {
	reported, texts := lists.Without(row.Similar, func(s audit.Similar) bool { return !s.Reported }), r.texts
	var kept keptEvidence
	isSound := json.Unmarshal(r.evidence[i], &kept) == nil
	e := kept.Evidence
	all := textsOf(&e)
	isSound = isSound && len(all) == len(kept.Texts) && len(e.Matches) == len(reported)
	for i, t := range all {
		if isSound = isSound && kept.Texts[i] >= 0 && kept.Texts[i] < len(texts); isSound {
			t.Text = texts[kept.Texts[i]]
			isSound = !slices.ContainsFunc(slices.Concat(t.Starter, t.Carried, t.Shared), func(s source.Span) bool { return !isIn(s, t.Text) })
		}
	}
	within := func(files []audit.Text, places ...audit.Place) {
		for _, p := range places {
			isSound = isSound && p.File >= 0 && p.File < len(files) && isIn(p.Span, files[p.File].Text)
		}
	}
	for _, reason := range e.Reasons {
		within(e.Files, reason.Here...)
		within(e.Earlier, reason.Earlier...)
	}
	for _, m := range e.Matches {
		for _, p := range m.Passages {
			within(e.Files, p.Here)
			within(m.Files, p.There)
		}
	}
	if !isSound {
		return audit.Evidence{Matches: make([]audit.Match, len(reported))}
	}
	return e
}

func isIn(s source.Span, text string) bool {
	return 0 <= s.Start && s.Start <= s.End && s.End <= len(text)
}

// isSound tells whether a judgement from a file has all that readers of an audit rely on.
func (j *judgement) isSound(a *Assignment) bool {
	works := map[work]int{}
	for _, s := range a.Submissions {
		works[work{s.Author, a.Name, s.Path}]++
	}
	for _, row := range j.Rows {
		w := work{row.Claimed, row.Assignment, row.File}
		isJudged := row.Status == audit.Flagged || row.Status == audit.Consistent
		if works[w]--; works[w] < 0 || isJudged == (row.Status == audit.Unjudged) || isJudged && len(row.Candidates) == 0 ||
			row.Flagged != (row.Status == audit.Flagged) || row.Copied != (len(row.Similar) > 0 && row.Similar[0].Reported) ||
			row.Percentile < 0 || row.Percentile > 1 {
			return false
		}
	}
	for _, g := range j.Groups {
		if len(g.Files) != len(g.Authors) || (g.Kind == audit.LookAlikeGroup || g.Kind == audit.StyleGroup) && len(slices.Compact(slices.SortedFunc(slices.Values(g.Students), corpus.CompareNames))) < 2 ||
			slices.ContainsFunc(g.Rows, func(row int) bool { return row < 0 || row >= len(j.Rows) }) {
			return false
		}
	}
	return len(j.Rows) == len(a.Submissions) && (j.record == nil || len(j.record.evidence) == len(j.Rows))
}

// renamed is the judgement after an assignment's change of name.
func (j *judgement) renamed(old, name string) *judgement {
	if j == nil {
		return nil
	}
	after := *j
	after.Rows = slices.Clone(j.Rows)
	for i := range after.Rows {
		row := &after.Rows[i]
		row.Similar = slices.Clone(row.Similar)
		swap(old, name, &row.Assignment)
		for k := range row.Similar {
			swap(old, name, &row.Similar[k].Assignment)
		}
	}
	if j.dots != nil {
		after.dots = func() []audit.Dot {
			dots := slices.Clone(j.dots())
			for i := range dots {
				swap(old, name, &dots[i].Assignment)
			}
			return dots
		}
	}
	return &after
}
