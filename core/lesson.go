package core

import (
	"cmp"
	"errors"
	"slices"

	"whowrote/core/corpus"
	"whowrote/core/internal/feature"
	"whowrote/core/internal/hashed"
	"whowrote/core/internal/sparse"
	"whowrote/core/internal/token"
	"whowrote/core/paper"
	"whowrote/core/source"
)

// Lesson is how the paper's method decides on one text, cut to what fits on a
// screen. [Model.Passage] shows the steps before: the tokens and features.
type Lesson struct {
	Options    paper.Options `json:"options"`
	Files      int           `json:"files"`      // that the model learned from
	GramCount  int           `json:"gramCount"`  // the text's distinct features
	KnownCount int           `json:"knownCount"` // of those; with none, the rest is empty

	Author string `json:"author"` // the answer
	Rival  string `json:"rival"`  // the runner-up
	// Weights are the features that do most for the author's nearest vector
	// against the rival's, strongest first. No two overlap in the text.
	Weights    []LessonWeight    `json:"weights"`
	Neighbours []LessonNeighbour `json:"neighbours"` // the nearest ones
	Votes      []LessonVotes     `json:"votes"`      // of the k nearest, most first
}

// LessonWeight is a feature and how it is weighed. A weight is 0 in a vector that lacks the feature.
type LessonWeight struct {
	LessonGram
	Weight      float64 `json:"weight"`
	RivalWeight float64 `json:"rivalWeight"`
	Own         int     `json:"own"`     // the paper's a, for the author
	Others      float64 `json:"others"`  // the paper's c
	Holders     int     `json:"holders"` // all the files that hold it
}

// LessonNeighbour is one of the nearest training vectors.
type LessonNeighbour struct {
	Author string `json:"author"`
	Nearest
}

// LessonVotes counts an author's vectors among the k nearest.
type LessonVotes struct {
	Author string `json:"author"`
	Votes  int    `json:"votes"`
}

const lessonRows = 6

// lessonTokens cleans and cuts a text as the model does, which must be of the paper's method.
func (m *Model) lessonTokens(text string) (p *paper.Model, cleaned string, tokens []token.Token, err error) {
	p, ok := m.scorer.(*paper.Model)
	if !ok {
		return nil, "", nil, errors.New("a lesson needs a model of the paper's method")
	}
	if cleaned = source.Clean(text); len(cleaned) > corpus.MaxFileSize {
		return nil, "", nil, ErrTooLong
	}
	return p, cleaned, token.Fields(nil, cleaned, p.Options().Indentation), nil
}

// occurrence is where a feature first stands in a text.
type occurrence struct {
	key            uint32
	token, pattern int
	lead           float64
}

// Lesson follows a text through a model of the paper's method.
func (m *Model) Lesson(text string) (Lesson, error) {
	p, text, tokens, err := m.lessonTokens(text)
	if err != nil {
		return Lesson{}, err
	}
	l := Lesson{Options: p.Options(), Files: len(m.fileNames)}
	var seen hashed.Table
	var known []occurrence
	for i := range tokens {
		for pattern := range feature.Patterns {
			if key, ok := l.Options.Key(tokens[i:], pattern); ok {
				if _, isNew := seen.Number(key); isNew && p.Knows(key) {
					known = append(known, occurrence{key: key, token: i, pattern: pattern})
				}
			}
		}
	}
	if l.GramCount, l.KnownCount = len(seen.Counts), len(known); len(known) == 0 {
		return l, nil
	}

	scores := sparse.Scores{Ranks: 2}
	p.Ask(text, nil, &scores).Release()
	best := sparse.Top(make([]int, 2), scores.Authors)
	l.Author, l.Rival = m.authors[best[0]], m.authors[best[1]]
	l.Weights = decisive(p, text, tokens, known, scores.Nearest[best[0]].Row, scores.Nearest[best[1]].Row)
	m.addNeighbours(&l, p, text)
	return l, nil
}

func decisive(p *paper.Model, text string, tokens []token.Token, known []occurrence, row, rivalRow int) (weights []LessonWeight) {
	for i, o := range known {
		known[i].lead = p.Weigh(o.key, row).Product - p.Weigh(o.key, rivalRow).Product
	}
	slices.SortStableFunc(known, func(a, b occurrence) int { return cmp.Compare(b.lead, a.lead) })
	for _, o := range known {
		if o.lead <= 0 || len(weights) == lessonRows {
			break
		}
		// One habit gives a dozen overlapping features, which would fill the table.
		gram := newLessonGram(text, tokens[o.token:], o.pattern, GramKnown)
		if !slices.ContainsFunc(weights, func(w LessonWeight) bool { return w.Start < gram.End && gram.Start < w.End }) {
			w := p.Weigh(o.key, row)
			weights = append(weights, LessonWeight{gram, w.Weight, p.Weigh(o.key, rivalRow).Weight, w.Own, w.Others, w.Holders})
		}
	}
	return weights
}

func (m *Model) addNeighbours(l *Lesson, p *paper.Model, text string) {
	for i, n := range p.Nearest(text, max(lessonRows, l.Options.K)) {
		author := m.authors[p.Author(n.Row)]
		if i < lessonRows {
			l.Neighbours = append(l.Neighbours, LessonNeighbour{author, m.nearest(n)})
		}
		if i >= l.Options.K {
			continue
		}
		if voted := slices.IndexFunc(l.Votes, func(v LessonVotes) bool { return v.Author == author }); voted >= 0 {
			l.Votes[voted].Votes++
		} else {
			l.Votes = append(l.Votes, LessonVotes{author, 1})
		}
	}
	slices.SortStableFunc(l.Votes, func(a, b LessonVotes) int { return b.Votes - a.Votes })
}
