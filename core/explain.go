package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"whowrote/core/internal/evidence"
	"whowrote/core/internal/sparse"
	"whowrote/core/source"
	"whowrote/core/verdict"
)

// Evidence shows why one author leads another. Its spans are in source.Clean(text).
type Evidence struct {
	Author string  `json:"author"`
	Rival  string  `json:"rival"`
	Lead   float64 `json:"lead"` // the sum of the spans' shares
	// Template is the part of the lead in lines that the author repeats from
	// file to file, which anyone can paste. Rest is the remainder.
	Template float64 `json:"template"`
	Rest     float64 `json:"rest"`
	// For and Against add up the spans that favour the author and the rival. Parts of
	// their sum stay between 0 and 1, where parts of a small lead grow without bound.
	For     Parts     `json:"for"`
	Against Parts     `json:"against"`
	Spans   []Share   `json:"spans"`
	Similar []Similar `json:"similar"` // nearest first; empty unless the model has sources
}

// NewEvidence adds up the shares of an author's lead over a rival.
func NewEvidence(author, rival string, spans []Share) Evidence {
	e := Evidence{Author: author, Rival: rival, Spans: spans, Similar: []Similar{}}
	for _, s := range e.Spans {
		side := &e.For
		if s.Share < 0 {
			side = &e.Against
		}
		if s.Template {
			side.Template += math.Abs(s.Share)
		} else {
			side.Rest += math.Abs(s.Share)
		}
	}
	e.Template, e.Rest = e.For.Template-e.Against.Template, e.For.Rest-e.Against.Rest
	e.Lead = e.Template + e.Rest
	return e
}

// Parts is evidence for one side, in the author's template lines and in the rest. Neither is below zero.
type Parts struct {
	Template float64 `json:"template"`
	Rest     float64 `json:"rest"`
}

// Weight is all the evidence, for either side.
func (e *Evidence) Weight() float64 {
	return e.For.Template + e.For.Rest + e.Against.Template + e.Against.Rest
}

// Share is one token's part of the lead.
type Share = evidence.Share

// Similar is a candidate's training file that shares code with the text.
type Similar struct {
	File       string             `json:"file"`
	Author     string             `json:"author"`
	Text       string             `json:"text"`
	Similarity float64            `json:"similarity"` // the share of both files' tokens that is in Shared
	Shared     []evidence.Overlap `json:"shared"`
}

// Explain divides the best candidate's lead over rival among the text's tokens.
// An empty rival is the runner-up.
func (m *Model) Explain(text, rival string) (Evidence, error) { return m.ExplainFile("", text, rival) }

// ExplainFile is Explain for a text whose file's name may give its language.
func (m *Model) ExplainFile(name, text, rival string) (Evidence, error) {
	q, err := m.ask(name, text, verdict.Candidates)
	if err != nil {
		return Evidence{}, err
	}
	defer q.release()
	return m.evidence(q, rival)
}

// Examine is IdentifyFile and ExplainFile in the time and memory of one. Without candidates, the evidence is nil.
func (m *Model) Examine(name, text, rival string) (Result, *Evidence, error) {
	q, err := m.ask(name, text, resultRanks)
	if err != nil {
		return m.Unanswered(err.Error()), nil, nil
	}
	defer q.release()
	e, err := m.evidence(q, rival)
	if err != nil {
		return Result{}, nil, err
	}
	return m.result(q), &e, nil
}

func (m *Model) evidence(q *query, rival string) (Evidence, error) {
	candidates := sparse.Top(make([]int, verdict.Candidates), q.scores.Authors)
	best, other := candidates[0], candidates[1]
	if rival != "" && rival != m.authors[best] {
		if other = slices.Index(m.authors, rival); other < 0 {
			return Evidence{}, fmt.Errorf("the model has no author called %q", rival)
		}
	}
	spans := evidence.Spread(q.text.Text, q.Shares(best, other), m.templates[best])
	for i := range spans {
		spans[i].Span = q.cuts.Restore(spans[i].Span)
	}
	e := NewEvidence(m.authors[best], m.authors[other], spans)
	e.Similar = m.similar(q.cleaned, candidates)
	return e, nil
}

// similar returns the best candidate's nearest file, and the nearest others of any candidate.
func (m *Model) similar(text string, candidates []int) []Similar {
	const shown = 3
	files := []Similar{}
	if len(m.fileTexts) == 0 {
		return files
	}
	matcher := evidence.NewMatcher(source.Read("", text))
	for _, author := range candidates {
		first := m.firstFile(author)
		for file := first; file < first+int(m.fileCounts[author]); file++ {
			s := Similar{File: m.fileNames[file], Author: m.authors[author], Text: m.fileTexts[file]}
			s.Similarity = matcher.Nearness(s.Text)
			files = append(files, s)
		}
	}
	nearestFirst := func(a, b Similar) int { return cmp.Compare(b.Similarity, a.Similarity) }
	slices.SortStableFunc(files, nearestFirst)
	if own := slices.IndexFunc(files, func(s Similar) bool { return s.Author == m.authors[candidates[0]] }); own >= shown {
		files[shown-1] = files[own]
	}
	files = files[:min(shown, len(files))]
	for i, s := range files {
		files[i].Shared, files[i].Similarity = matcher.Match(source.Read(s.File, s.Text))
	}
	slices.SortStableFunc(files, nearestFirst)
	return files
}
