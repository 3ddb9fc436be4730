package course

import (
	"encoding/json"
	"errors"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/internal/blob"
)

// Magic is the first field of a course file, and MaxSize the most bytes that one may have.
const (
	Magic   = "whowrote-course"
	MaxSize = blob.MaxPacked
)

var kind = blob.Kind{Magic: Magic, Format: 2, Noun: "course", Quick: true}

// judgedStates is how many of the latest states keep all their judgements, so that undoing is
// instant. Older ones keep those that this version could not make again.
const judgedStates = 4

// contents is a course's states, as docs/course-format.md describes them. What several
// states share is stored once, and they refer to it by its place in a table.
type contents struct {
	States    []storedState  `json:"states"` // the present one first, then back through the history
	Works     [][]storedWork `json:"works"`
	Decisions [][]Decision   `json:"decisions"`
	Rosters   []*roster      `json:"rosters"`
}

type storedState struct {
	Undoes         Change             `json:"undoes,omitzero"` // the change that was made to it
	FalseAlarmRate float64            `json:"falseAlarmRate"`
	Exclude        []string           `json:"exclude,omitempty"`
	Partners       []Partners         `json:"partners,omitempty"`
	Roster         int                `json:"roster"`
	Material       storedMaterial     `json:"material"`
	Assignments    []storedAssignment `json:"assignments"`
}

type storedMaterial struct {
	Starter    int `json:"starter"`
	References int `json:"references"`
}

type storedAssignment struct {
	Name         string         `json:"name"`
	Titles       []string       `json:"titles,omitempty"`
	Exports      []string       `json:"exports,omitempty"`
	Retired      []uint64       `json:"retired,omitempty"`
	Supervised   bool           `json:"supervised,omitempty"`
	NotHandedOut []string       `json:"notHandedOut,omitempty"`
	Material     storedMaterial `json:"material"`
	Work         int            `json:"work"`
	Decisions    int            `json:"decisions"`
	Judgement    *int           `json:"judgement,omitempty"`
}

// storedWork has the number of each of its files' texts.
type storedWork struct {
	corpus.Submission
	Texts []int `json:"texts"`
}

// table numbers each item the first time that it comes, by a key for its identity.
type table[T any] struct {
	items   []T
	numbers map[any]int
}

func (t *table[T]) number(key any, item T) int {
	if _, found := t.numbers[key]; !found {
		if t.numbers == nil {
			t.numbers = map[any]int{}
		}
		t.numbers[key], t.items = len(t.items), append(t.items, item)
	}
	return t.numbers[key]
}

// identity is the same for a list that two states share.
func identity[T any](list []T) any {
	if len(list) == 0 {
		return nil
	}
	return [2]*T{&list[0], &list[len(list)-1]}
}

type packer struct {
	texts      table[string]
	works      table[[]corpus.Submission]
	decisions  table[[]Decision]
	rosters    table[*roster]
	judgements table[*judgement]
}

// Pack returns the course's file.
func (c *Course) Pack() ([]byte, error) {
	if c.known != nil {
		return nil, errChecking
	}
	var p packer
	all := contents{States: []storedState{p.state(c.state, "")}}
	for _, change := range slices.Backward(c.history) {
		remakable := map[bool]string{true: c.version}[len(all.States) >= judgedStates]
		all.States = append(all.States, p.state(change.before, remakable))
		all.States[len(all.States)-1].Undoes = change
	}
	all.Decisions, all.Rosters = p.decisions.items, p.rosters.items
	for _, work := range p.works.items {
		stored := make([]storedWork, len(work))
		for i, s := range work {
			stored[i].Submission = s
			for _, file := range s.Files {
				stored[i].Texts = append(stored[i].Texts, p.texts.number(file.Text, file.Text))
			}
		}
		all.Works = append(all.Works, stored)
	}
	w := blob.NewWriter(kind)
	var failed error
	writeJSON := func(value any) {
		text, err := json.Marshal(value)
		w.Bytes(text)
		failed = errors.Join(failed, err)
	}
	list(w, p.texts.items, w.String)
	list(w, p.judgements.items, func(j *judgement) {
		failed = errors.Join(failed, j.settle())
		w.String(j.version)
		writeJSON(j.findings)
		writeJSON(j.styleMap())
		list(w, j.record.evidence, w.Bytes)
		list(w, j.record.texts, func(text string) { w.Int(p.texts.numbers[text]) })
	})
	writeJSON(all)
	if failed != nil {
		return nil, failed
	}
	return w.Pack()
}

// state leaves out the judgements of one version, unless a later state has them.
func (p *packer) state(s state, remakable string) storedState {
	stored := storedState{
		FalseAlarmRate: s.FalseAlarmRate, Exclude: s.Exclude, Partners: s.Partners,
		Roster: p.rosters.number(s.roster, s.roster), Material: p.material(s.Material),
	}
	for _, a := range s.Assignments {
		var number *int
		if j := a.judgement; j != nil && !a.isStale {
			if _, isShared := p.judgements.numbers[j]; isShared || remakable == "" || j.version != remakable {
				number = new(p.judgements.number(j, j))
			}
		}
		stored.Assignments = append(stored.Assignments, storedAssignment{
			a.Name, a.titles, a.exports, a.retired, a.Supervised, a.notHandedOut, p.material(a.Material),
			p.works.number(identity(a.handedIn), a.handedIn), p.decisions.number(identity(a.Decisions), a.Decisions), number,
		})
	}
	return stored
}

func (p *packer) material(m Material) storedMaterial {
	return storedMaterial{p.works.number(identity(m.Starter), OneByOne(m.Starter...)), p.works.number(identity(m.References), m.References)}
}

func (j *judgement) styleMap() []audit.Dot {
	if j.dots == nil {
		return nil
	}
	return slices.Clone(j.dots())
}

func list[T any](w *blob.Writer, items []T, write func(T)) {
	w.Int(len(items))
	for _, item := range items {
		write(item)
	}
}
