package style

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
	"whowrote/core/style/metric"
	"whowrote/core/verdict"
)

// Method names the style model in a line-up's results.
const Method core.Method = "style"

// Person is somebody's known work.
type Person struct {
	Name  string `json:"name"`
	Files []File `json:"files"`
}

// People lists a corpus's authors, each with all their files.
func People(c *corpus.Corpus) (people []Person) {
	places := map[string]int{}
	for _, submission := range c.Submissions {
		if _, seen := places[submission.Author]; !seen {
			places[submission.Author], people = len(people), append(people, Person{Name: c.Label(submission.Author)})
		}
		person := &people[places[submission.Author]]
		for _, file := range submission.Files {
			person.Files = append(person.Files, File{file.Path, file.Text})
		}
	}
	return people
}

// LineUp tells who of a group wrote a text. It is safe for concurrent use.
type LineUp struct {
	// LeftOut names the people who have no code.
	LeftOut []string

	model   *Model
	names   []string
	samples [][]*Sample // by person
	group   func() *metric.Group
	// The line-up in each family of languages, which has none of its own.
	byFamily map[string]*LineUp
}

// LineUp measures people against each other. Their files that are not code do not count.
func (m *Model) LineUp(people []Person) (*LineUp, error) {
	names, samples := make([]string, len(people)), make([][]*Sample, len(people))
	parallel.For(len(people), func(_, i int) {
		names[i], samples[i] = people[i].Name, m.readAll(people[i].Files)
		for _, s := range samples[i] {
			s.profile()
			s.text.Units = nil // a third of the memory, and only a match needs them again
		}
	})
	return m.LineUpOf(names, samples)
}

// LineUpOf is LineUp for each person's name, and their files that have been read.
func (m *Model) LineUpOf(names []string, samples [][]*Sample) (*LineUp, error) {
	taken := map[string]bool{}
	for _, name := range names {
		if taken[name] {
			return nil, fmt.Errorf("two people are called %q", name)
		}
		taken[name] = true
	}
	l := m.lineUpWith(names, samples, func(s *Sample) bool { return s.fault == nil && s.profile().Size > 0 })
	if len(l.names) < 2 {
		return nil, hint.With(errors.New("a line-up needs code by two people or more"), "add other people, or compare with the one")
	}
	l.byFamily = map[string]*LineUp{}
	for _, s := range slices.Concat(l.samples...) {
		if language := s.text.Language; l.byFamily[language.Family] == nil {
			l.byFamily[language.Family] = m.lineUpWith(l.names, l.samples, func(s *Sample) bool {
				return s.text.Language.Family == language.Family || s.text.Language == source.Plain
			})
		}
	}
	if len(l.byFamily) == 1 {
		l.group = l.byFamily[l.samples[0][0].text.Language.Family].group
	}
	return l, nil
}

// lineUpWith lines up the people by those of their files that count.
func (m *Model) lineUpWith(names []string, samples [][]*Sample, counts func(*Sample) bool) *LineUp {
	l, kept, profiles := &LineUp{model: m}, make([][]*Sample, len(names)), make([][]*Profile, len(names))
	parallel.For(len(names), func(_, i int) {
		for _, s := range samples[i] {
			if counts(s) {
				kept[i], profiles[i] = append(kept[i], s), append(profiles[i], s.profile())
			}
		}
	})
	for i, name := range names {
		if kept[i] == nil {
			l.LeftOut = append(l.LeftOut, name)
		} else {
			l.names, l.samples = append(l.names, name), append(l.samples, kept[i])
		}
	}
	profiles = slices.DeleteFunc(profiles, func(own []*Profile) bool { return own == nil })
	l.group = sync.OnceValue(func() *metric.Group { return m.metric.NewGroup(profiles) })
	return l
}

// Authors lists the people who have code.
func (l *LineUp) Authors() []string { return slices.Clone(l.names) }

// IdentifyFile ranks, for a text, the people who have work in its language. Its name may give that, or be empty.
func (l *LineUp) IdentifyFile(name, text string) core.Result {
	a, err := l.ask(name, text)
	if err != nil {
		return l.Unanswered(err.Error())
	}
	return a.result()
}

// Scores returns those people's scores: by how many standard deviations each is above what the others' files get.
func (l *LineUp) Scores(name, text string) (map[string]float64, error) {
	a, err := l.ask(name, text)
	if err != nil {
		return nil, err
	}
	scores := make(map[string]float64, len(a.names))
	for person, standing := range a.Standings {
		scores[a.names[person]] = standing
	}
	return scores, nil
}

// Unanswered is the result for a text that cannot be scored, for this reason.
func (l *LineUp) Unanswered(reason string) core.Result {
	return core.Result{Method: Method, Verdict: verdict.Unknown, Reason: reason, Candidates: []core.Candidate{}}
}

// answer is a text's ranking in the line-up of its language.
type answer struct {
	*LineUp
	metric.Ranking
	asked *Sample
}

//nolint:staticcheck,revive // a reason is a sentence
func (l *LineUp) ask(name, text string) (*answer, error) {
	s := l.model.Read(File{name, text})
	language := s.text.Language
	peers := cmp.Or(l.byFamily[language.Family], l.byFamily[source.Plain.Family])
	if language == source.Plain {
		peers = l
	}
	switch {
	case s.fault != nil:
		return nil, s.fault
	case s.profile().Size == 0:
		return nil, core.ErrNoCode
	case peers == nil:
		return nil, fmt.Errorf("This is %s, and nobody here has work in it. Styles compare only within a language.", language.Name)
	case len(peers.names) < 2:
		return nil, fmt.Errorf("Only 1 of these %d people has work in %s. Styles compare only within a language.", len(l.names), language.Name)
	}
	return &answer{peers, peers.group().Rank(s.profile()), s}, nil
}

func (a *answer) result() core.Result {
	chances := a.Probabilities(a.model.metric.Sharpness)
	j := a.judge(chances[a.Order[0]])
	result := core.Result{Method: Method, Verdict: j.verdict, Reason: j.reason}
	if len(a.LeftOut) > 0 && a.byFamily == nil {
		result.Reason += fmt.Sprintf(" Only the %d of %d people with work in %s are ranked.", len(a.names), len(a.names)+len(a.LeftOut), a.asked.text.Language.Name)
	}
	scale := min(1, j.most/chances[a.Order[0]])
	for _, person := range a.Order[:min(len(a.names), verdict.Candidates)] {
		result.Candidates = append(result.Candidates, core.Candidate{Author: a.names[person], Probability: scale * chances[person], Score: a.Standings[person]})
	}
	return result
}
