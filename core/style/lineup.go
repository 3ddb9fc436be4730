package style

import (
	"errors"
	"fmt"
	"slices"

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

	model     *Model
	names     []string
	samples   [][]*Sample // by person
	languages []*source.Language
	group     *metric.Group
}

// LineUp measures people against each other. Their files that are not code do not count.
func (m *Model) LineUp(people []Person) (*LineUp, error) {
	names, samples := make([]string, len(people)), make([][]*Sample, len(people))
	parallel.For(len(people), func(_, i int) { names[i], samples[i] = people[i].Name, m.readAll(people[i].Files) })
	return m.LineUpOf(names, samples)
}

// LineUpOf is LineUp for each person's name, and their files that have been read.
func (m *Model) LineUpOf(names []string, samples [][]*Sample) (*LineUp, error) {
	code := make([][]*Sample, len(samples))
	parallel.For(len(samples), func(_, i int) {
		code[i] = slices.DeleteFunc(slices.Clone(samples[i]), func(s *Sample) bool { return s.fault != nil || s.profile().Size == 0 })
	})
	l, taken := &LineUp{model: m}, map[string]bool{}
	var profiles [][]*Profile
	for i, name := range names {
		if taken[name] {
			return nil, fmt.Errorf("two people are called %q", name)
		}
		if taken[name] = true; len(code[i]) == 0 {
			l.LeftOut = append(l.LeftOut, name)
			continue
		}
		var own []*Profile
		for _, s := range code[i] {
			if own = append(own, s.profile()); !slices.Contains(l.languages, s.text.Language) {
				l.languages = append(l.languages, s.text.Language)
			}
		}
		l.names, l.samples, profiles = append(l.names, name), append(l.samples, code[i]), append(profiles, own)
	}
	if len(profiles) < 2 {
		return nil, hint.With(errors.New("a line-up needs code by two people or more"), "add other people, or compare with the one")
	}
	l.group = m.metric.NewGroup(profiles)
	return l, nil
}

// Authors lists the people who have code.
func (l *LineUp) Authors() []string { return slices.Clone(l.names) }

// IdentifyFile ranks the people for a text. Its name may give its language, or be empty.
func (l *LineUp) IdentifyFile(name, text string) core.Result {
	s, ranking, err := l.ask(name, text)
	if err != nil {
		return l.Unanswered(err.Error())
	}
	return l.result(s, ranking)
}

func (l *LineUp) result(s *Sample, ranking metric.Ranking) core.Result {
	j := l.judge(s, ranking)
	result := core.Result{Method: Method, Verdict: j.verdict, Reason: j.reason}
	chances := ranking.Probabilities(l.model.metric.Sharpness)
	scale := min(1, j.most/chances[ranking.Order[0]])
	for _, person := range ranking.Order[:min(len(l.names), verdict.Candidates)] {
		result.Candidates = append(result.Candidates, core.Candidate{Author: l.names[person], Probability: scale * chances[person], Score: ranking.Standings[person]})
	}
	return result
}

// Scores returns everyone's score for a text: by how many standard deviations it is above what the others' files get.
func (l *LineUp) Scores(name, text string) (map[string]float64, error) {
	_, ranking, err := l.ask(name, text)
	if err != nil {
		return nil, err
	}
	scores := make(map[string]float64, len(l.names))
	for person, standing := range ranking.Standings {
		scores[l.names[person]] = standing
	}
	return scores, nil
}

// Unanswered is the result for a text that cannot be scored, for this reason.
func (l *LineUp) Unanswered(reason string) core.Result {
	return core.Result{Method: Method, Verdict: verdict.Unknown, Reason: reason, Candidates: []core.Candidate{}}
}

func (l *LineUp) ask(name, text string) (*Sample, metric.Ranking, error) {
	s := l.model.Read(File{name, text})
	switch {
	case s.fault != nil:
		return nil, metric.Ranking{}, s.fault
	case s.profile().Size == 0:
		return nil, metric.Ranking{}, core.ErrNoCode
	case !slices.ContainsFunc(l.languages, func(known *source.Language) bool { return sameLanguage(known, s.text.Language) }):
		//nolint:staticcheck,revive // a reason is a sentence
		return nil, metric.Ranking{}, fmt.Errorf("This is %s, and nobody here has work in it. Styles compare only within a language.", s.text.Language.Name)
	}
	return s, l.rank(s.profile()), nil
}

func (l *LineUp) rank(p *Profile) metric.Ranking { return l.group.Rank(p) }
