package core

import (
	"cmp"
	"errors"
	"slices"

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
	// against the rival's, strongest first. Each weighs more there than in the rival's,
	// and no two overlap in the text.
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

// lessonText is a text as a model of the paper's method reads it.
type lessonText struct {
	*paper.Model
	cleaned, scored string
	tokens          []token.Token // of what is scored, at their places in the cleaned text
}

func (m *Model) lessonText(name, text string) (lessonText, error) {
	p, ok := m.scorer.(*paper.Model)
	if !ok {
		return lessonText{}, errors.New("a lesson needs a model of the paper's method")
	}
	if text = source.Clean(text); len(text) > maxText {
		return lessonText{}, ErrTooLong
	}
	var scored source.Text
	cuts := m.read(&scored, name, text)
	tokens := token.Fields(nil, scored.Text, p.Options().Indentation)
	for i, t := range tokens {
		span := cuts.Restore(t.Span())
		tokens[i].Place = token.Place{Start: int32(span.Start), End: int32(span.End)}
	}
	return lessonText{p, text, scored.Text, tokens}, nil
}

// occurrence is where a feature first stands in a text.
type occurrence struct {
	key            uint32
	token, pattern int
	lead           float64
}

// Lesson follows a text through a model of the paper's method.
func (m *Model) Lesson(text string) (Lesson, error) { return m.LessonFile("", text) }

// LessonFile is Lesson for a text whose file's name may give its language.
func (m *Model) LessonFile(name, text string) (Lesson, error) {
	p, err := m.lessonText(name, text)
	if err != nil {
		return Lesson{}, err
	}
	l := Lesson{Options: p.Options(), Files: len(m.fileNames)}
	var seen hashed.Table
	var known []occurrence
	for i := range p.tokens {
		for pattern := range feature.Patterns {
			if key, ok := l.Options.Key(p.tokens[i:], pattern); ok {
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
	p.Ask(p.scored, nil, &scores).Release()
	best := sparse.Top(make([]int, 2), scores.Authors)
	l.Author, l.Rival = m.authors[best[0]], m.authors[best[1]]
	l.Weights = p.decisive(known, scores.Nearest[best[0]].Row, scores.Nearest[best[1]].Row)
	m.addNeighbours(&l, p)
	return l, nil
}

func (p lessonText) decisive(known []occurrence, row, rivalRow int) (weights []LessonWeight) {
	for i, o := range known {
		known[i].lead = p.Weigh(o.key, row).Product - p.Weigh(o.key, rivalRow).Product
	}
	slices.SortStableFunc(known, func(a, b occurrence) int { return cmp.Compare(b.lead, a.lead) })
	for _, o := range known {
		if o.lead <= 0 || len(weights) == lessonRows {
			break
		}
		// One habit gives a dozen overlapping features, which would fill the table.
		gram := newLessonGram(p.cleaned, p.tokens[o.token:], o.pattern, GramKnown)
		overlaps := slices.ContainsFunc(weights, func(w LessonWeight) bool { return w.Start < gram.End && gram.Start < w.End })
		// A feature also leads by being in the shorter vector, which its weights do not show.
		if w, rival := p.Weigh(o.key, row), p.Weigh(o.key, rivalRow); !overlaps && w.Weight > rival.Weight {
			weights = append(weights, LessonWeight{gram, w.Weight, rival.Weight, w.Own, w.Others, w.Holders})
		}
	}
	return weights
}

func (m *Model) addNeighbours(l *Lesson, p lessonText) {
	for i, n := range p.Nearest(p.scored, max(lessonRows, l.Options.K)) {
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
