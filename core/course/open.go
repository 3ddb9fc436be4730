package course

import (
	"encoding/json"
	"errors"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/blob"
)

// Open reads a course's file.
func Open(packed []byte) (*Course, error) {
	c, err := open(packed)
	switch {
	case errors.Is(err, blob.ErrNewer):
		return nil, hint.With(err, "update whowrote; the file was left as it is")
	case errors.Is(err, blob.ErrDamaged):
		return nil, hint.With(err, "restore it from a backup, or add the exports to a new course; the file was left as it is")
	}
	return c, err
}

func open(packed []byte) (*Course, error) {
	opened, err := blob.Open(kind, packed)
	if err != nil {
		return nil, err
	}
	r, c := &reader{Reader: opened}, New()
	if r.Format == 1 {
		r.format1(c)
	} else {
		r.course(c)
	}
	if r.Check(true, "") {
		if err := c.check(); err != nil {
			r.Check(false, err.Error())
		}
	}
	return c, r.Close()
}

// check tells whether a state from a file has all that its readers rely on.
func (s *state) check() error {
	isSound, isTaken := isRate(s.FalseAlarmRate) && s.roster != nil, map[string]bool{"": true}
	for _, a := range s.Assignments {
		isSound = isSound && !isTaken[plain(a.Name)] && len(a.handedIn) > 0 && !a.has("") && (a.judgement == nil || a.judgement.isSound(a)) &&
			!slices.ContainsFunc(a.Decisions, func(d Decision) bool { return d.check() != nil })
		isTaken[plain(a.Name)] = true
	}
	if !isSound {
		return errors.New("its assignments do not add up")
	}
	return nil
}

type reader struct {
	*blob.Reader
	texts []string
}

// at is the one way from a number in the file to an item of a table.
func at[T any](r *reader, items []T, number int) (item T) {
	if r.Check(0 <= number && number < len(items), "a number is out of range") {
		return items[number]
	}
	return item
}

func (r *reader) json(value any) {
	r.Check(json.Unmarshal(r.Bytes(), value) == nil, "a field is malformed")
}

func (r *reader) course(c *Course) {
	r.texts = blob.List(r.Reader, r.String)
	judgements := blob.List(r.Reader, func() *judgement {
		j := r.judgement()
		j.record.texts = blob.List(r.Reader, func() string { return at(r, r.texts, r.Int()) })
		return j
	})
	var all contents
	r.json(&all)
	works, starters := make([][]corpus.Submission, len(all.Works)), make([][]corpus.File, len(all.Works))
	for i, work := range all.Works {
		for _, s := range work {
			for k := range s.Files {
				s.Files[k].Text = at(r, r.texts, at(r, s.Texts, k))
			}
			works[i], starters[i] = append(works[i], s.Submission), append(starters[i], s.Files...)
		}
	}
	material := func(m storedMaterial) Material {
		return Material{at(r, starters, m.Starter), at(r, works, m.References)}
	}
	for i, stored := range slices.Backward(all.States) {
		s := state{stored.FalseAlarmRate, stored.Exclude, material(stored.Material), nil, stored.Partners, at(r, all.Rosters, stored.Roster), nil}
		for _, x := range stored.Assignments {
			a := &Assignment{
				Name: x.Name, titles: x.Titles, exports: x.Exports, retired: x.Retired, Supervised: x.Supervised, notHandedOut: x.NotHandedOut,
				Material: material(x.Material), handedIn: at(r, works, x.Work), Decisions: at(r, all.Decisions, x.Decisions),
			}
			if x.Judgement != nil {
				a.judgement = at(r, judgements, *x.Judgement)
			}
			s.Assignments = append(s.Assignments, a)
		}
		if c.state = s; i > 0 {
			c.history = append(c.history, Change{stored.Undoes.Time, stored.Undoes.Text, s})
		}
	}
	r.Check(len(all.States) > 0, "it has no state")
	c.exclude()
}

func (r *reader) judgement() *judgement {
	j := &judgement{version: r.String()}
	var dots []audit.Dot
	r.json(&j.findings)
	r.json(&dots)
	j.dots = func() []audit.Dot { return dots }
	j.restore(&record{evidence: blob.List(r.Reader, r.Bytes)})
	return j
}

// format1 has one state, in which the evidence numbers the texts in the order of the file.
func (r *reader) format1(c *Course) {
	c.FalseAlarmRate, c.roster = r.Float(), c.copyOfNames()
	for _, called := range []map[string][]string{c.Names, c.IDs} {
		blob.List(r.Reader, func() string { id := r.String(); called[id] = r.Strings(); return id })
	}
	blob.List(r.Reader, func() string { id := r.String(); c.Merged[id] = r.String(); return id })
	files := func() []corpus.File {
		return blob.List(r.Reader, func() corpus.File {
			file := corpus.File{Path: r.String(), Text: r.String()}
			r.texts = append(r.texts, file.Text)
			return file
		})
	}
	material := func() Material { return Material{files(), OneByOne(files()...)} }
	c.Material = material()
	c.Assignments = blob.List(r.Reader, func() *Assignment {
		a := &Assignment{Name: r.String(), Supervised: r.Bool(), Material: material()}
		a.handedIn = blob.List(r.Reader, func() corpus.Submission {
			return corpus.Submission{Assignment: a.Name, Author: r.String(), Path: r.String(), Files: files()}
		})
		a.Decisions = blob.List(r.Reader, func() Decision {
			return Decision{Student: r.String(), Outcome: audit.Outcome(r.String()), Date: r.String(), Note: r.String()}
		})
		if r.Bool() {
			a.judgement = r.judgement()
			a.judgement.record.texts = r.texts
		}
		for i, d := range a.Decisions {
			a.Decisions[i].Seen = a.findings(d.Student)
		}
		return a
	})
	c.exclude()
}
