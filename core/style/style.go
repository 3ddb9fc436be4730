// Package style compares the styles of people whom no model was trained on.
//
// [Load] the built-in model, and call [Model.Compare] for two people's code or
// [Model.LineUp] to ask who of a group wrote a file. Package habit puts style into words.
package style

import (
	"errors"
	"slices"
	"sync"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/source"
	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
)

// Model knows what style is, from some thousands of programmers. It is safe for concurrent use.
type Model struct {
	metric    *metric.Model
	synthetic map[string]bool // the lines of code that nobody wrote
}

// Load opens a style model's file.
func Load(packed []byte) (*Model, error) {
	m, err := metric.Load(packed)
	if err != nil {
		return nil, err
	}
	return &Model{metric: m}, nil
}

// Profile is the style of a set of traits: its Points, by view, and all else that a score needs.
type Profile = metric.Profile

// Profile weighs a set's traits.
func (m *Model) Profile(set *trait.Set) *Profile { return m.metric.Profile(set.Traits, set.Size) }

// Points is a profile's Points, for less work.
func (m *Model) Points(set *trait.Set) [trait.Views][]float32 { return m.metric.Points(set.Traits) }

// Scores say how alike two styles are. Each is higher the more alike.
type Scores struct {
	// Score is the log-odds of one author against two from the same group, from even odds.
	Score float64
	// The same by one view alone.
	Layout, Substance float64
}

// Score compares a profile with those of one person's files, of which there must be one or more.
func (m *Model) Score(p *Profile, known ...*Profile) Scores {
	q := m.metric.Probe(p)
	defer q.Release()
	signals, views, scale := q.Pooled(known), &m.metric.Views, sufficiency(p, known)
	return Scores{scale * m.metric.Fusion.Score(signals), scale * views[trait.Layout].Score(signals), scale * views[trait.Substance].Score(signals)}
}

// Fewer than this many units of a text's own say little.
const leastOwn = 40

// sufficiency is 1 where both sides have enough code. With less it falls to 0, and draws a score to even odds.
func sufficiency(p *Profile, known []*Profile) float64 {
	size := 0
	for _, k := range known {
		size += k.Size
	}
	return float64(min(p.Size, size, leastOwn)) / leastOwn
}

var sets = sync.Pool{New: func() any { return new(trait.Set) }}

func (m *Model) profileOf(t *source.Text) *Profile {
	set := sets.Get().(*trait.Set)
	defer sets.Put(set)
	set.Reset()
	set.Add(t)
	return m.Profile(set)
}

// File is a text with its name, which may give its language. Without one, that is guessed.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Sample is a file that has been read, to be compared with many. It is safe for concurrent use.
type Sample struct {
	name    string
	text    *source.Text
	fault   error // why it has no style
	profile func() *Profile
}

//nolint:staticcheck,revive // it is shown to the user, so it is a sentence
var errProse = errors.New("This is prose, not code.")

// Read reads a file.
func (m *Model) Read(file File) *Sample {
	s := &Sample{name: file.Name}
	if len(file.Text) > corpus.MaxFileSize {
		file.Text, s.fault = "", core.ErrTooLong
	}
	s.text = source.Read(file.Name, file.Text)
	// A source file of nothing but comments has a style too. A paste of them may be anything.
	onlyComments := source.Named(file.Name) != nil && !slices.ContainsFunc(s.text.Units, func(u source.Unit) bool { return u.Kind != source.Comment })
	switch {
	case s.fault != nil:
	case len(s.text.Units) == 0:
		s.fault = core.ErrNoCode
	case !onlyComments && !s.text.IsCode():
		s.fault = errProse
	}
	s.profile = sync.OnceValue(func() *Profile { return m.profileOf(s.text) })
	return s
}

func (m *Model) readAll(files []File) []*Sample {
	samples := make([]*Sample, len(files))
	for i, file := range files {
		samples[i] = m.Read(file)
	}
	return samples
}

// sameLanguage is false only where both languages are known, and differ.
func sameLanguage(a, b *source.Language) bool {
	return a.Family == b.Family || a == source.Plain || b == source.Plain
}

// copyOf returns a text whose roles can be changed.
func copyOf(t *source.Text) *source.Text {
	clone := *t
	clone.Units = slices.Clone(t.Units)
	return &clone
}
