package core

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"whowrote/core/internal/evidence"
	"whowrote/core/internal/sparse"
	"whowrote/core/source"
	"whowrote/core/verdict"
)

// Result says who may have written a text.
type Result struct {
	Method  Method          `json:"method"`
	Verdict verdict.Verdict `json:"verdict"`
	Reason  string          `json:"reason"` // for the verdict, in plain words
	// Strangers comes with a trained model's match: the share of held-out files by unknown authors that got one too.
	Strangers float64 `json:"strangers,omitempty"`
	// Candidates holds the best five, best first, whatever the verdict. It is
	// empty for a text that is empty, too large, not code or without any known feature.
	Candidates []Candidate `json:"candidates"`
}

// Best is the best candidate, or a zero one if there is none.
func (r Result) Best() Candidate {
	if len(r.Candidates) == 0 {
		return Candidate{}
	}
	return r.Candidates[0]
}

// Candidate is a possible author.
type Candidate struct {
	Author      string   `json:"author"`
	Probability float64  `json:"probability"`
	Score       float64  `json:"score"`
	Nearest     *Nearest `json:"nearest,omitempty"` // from the paper's method only
}

// Nearest is an author's training vector that is nearest to the text.
type Nearest struct {
	File     string  `json:"file"` // empty for the author's centroid
	Distance float64 `json:"distance"`
}

// resultRanks is how many authors a result needs exact scores for.
const resultRanks = verdict.Candidates + 1

// Identify ranks the model's authors for a text, whose language it guesses.
func (m *Model) Identify(text string) Result { return m.IdentifyFile("", text) }

// IdentifyFile is Identify for a text whose file's name may give its language.
func (m *Model) IdentifyFile(name, text string) Result {
	q, err := m.ask(name, text, resultRanks)
	if err != nil {
		return m.Unanswered(err.Error())
	}
	defer q.release()
	return m.result(q)
}

// result is the last thing that a query can be asked.
func (m *Model) result(q *query) Result {
	scores := &q.scores
	reading := m.reading(q)
	judgement := m.calibration.Judge(&reading)
	result := Result{m.method, judgement.Verdict, judgement.Reason, judgement.Strangers, make([]Candidate, reading.Ranked())}
	for rank := range result.Candidates {
		author := reading.Authors[rank]
		candidate := Candidate{Author: m.authors[author], Probability: judgement.Probabilities[rank], Score: float64(scores.Authors[author])}
		if m.method == Paper {
			nearest := m.nearest(scores.Nearest[author])
			candidate.Nearest = &nearest
		}
		result.Candidates[rank] = candidate
	}
	return result
}

// Scores returns every author's score for a text, which is higher the better they fit.
func (m *Model) Scores(name, text string) (map[string]float64, error) {
	q, err := m.ask(name, text, sparse.AllRanks)
	if err != nil {
		return nil, err
	}
	defer q.release()
	scores := make(map[string]float64, len(m.authors))
	for author, score := range q.scores.Authors {
		scores[m.authors[author]] = float64(score)
	}
	return scores, nil
}

// Unanswered is the result for a text that cannot be scored, for this reason.
func (m *Model) Unanswered(reason string) Result {
	return Result{Method: m.method, Verdict: verdict.Unknown, Reason: reason, Candidates: []Candidate{}}
}

// maxText is corpus.MaxFileSize. The files that import corpus stay out of the page's lean build,
// which would else hold all that corpus sets up as it starts.
const maxText = 2 << 20

// Why a text has no scores. These are shown as a result's reason, so they are sentences.
//
//nolint:staticcheck,revive
var (
	ErrNoCode    = errors.New("There is no code here.")
	errProse     = errors.New("This is prose or comments, not code.")
	ErrTooLong   = fmt.Errorf("This is more than %d MiB of code, which is too much for one file.", maxText>>20)
	errNoFeature = errors.New("Nothing here occurs in the code that the model learned from.")
)

// query is a text and its scores. Its memory serves text after text.
type query struct {
	sparse.Query
	cleaned string
	text    source.Text // as it is scored
	cuts    source.Cuts // from the cleaned text
	typed   []source.Span
	scores  sparse.Scores
}

var queries = sync.Pool{New: func() any { return new(query) }}

// ask scores a text, and that many ranks exactly. Unless it fails, the caller releases the query.
func (m *Model) ask(name, text string, ranks int) (*query, error) {
	if text = source.Clean(text); text == "" {
		return nil, ErrNoCode
	}
	if len(text) > maxText {
		return nil, ErrTooLong
	}
	q := queries.Get().(*query)
	q.cleaned, q.cuts = text, m.read(&q.text, name, text)
	q.typed, q.scores.Ranks = evidence.Typed(q.typed[:0], &q.text), ranks
	if q.Query = m.scorer.Ask(q.text.Text, q.typed, &q.scores); q.scores.Known == 0 && q.text.Text != "" {
		q.release()
		return nil, errNoFeature
	}
	if !q.text.IsCode() {
		q.release()
		return nil, errProse
	}
	return q, nil
}

// read reads the part of a text that the model scores.
func (m *Model) read(t *source.Text, name, text string) source.Cuts {
	if t.Read(name, text); m.signatures {
		return nil
	}
	return t.Unsign()
}

func (q *query) release() {
	q.Release()
	q.Query = nil
	queries.Put(q)
}

// reading sums a query up for its verdict. It lasts as long as the query.
func (m *Model) reading(q *query) verdict.Reading {
	r := verdict.NewReading(q.text.Text, &q.scores)
	r.Language, r.Imports = q.text.Language, slices.ContainsFunc(q.text.Units, func(u source.Unit) bool { return u.Role&source.Preamble != 0 })
	best := r.Authors[0]
	own, units := evidence.OwnCode(&q.text, q.typed, m.templates[best], m.commonplace())
	r.OwnUnits, r.OwnLeads = units, func() bool { return q.Leads(best, own) }
	return r
}

func (m *Model) nearest(n sparse.Neighbour) Nearest {
	if n.Row >= len(m.fileNames) {
		return Nearest{Distance: n.Distance}
	}
	return Nearest{File: m.fileNames[n.Row], Distance: n.Distance}
}
