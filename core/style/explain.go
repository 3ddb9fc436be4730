package style

import (
	"fmt"
	"slices"

	"whowrote/core"
	"whowrote/core/internal/evidence"
	"whowrote/core/internal/feature"
	"whowrote/core/source"
	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
)

// Explain shows where Compare's score comes from: in the file, and then in each
// known file. A share is above zero where the styles are alike. The file's shares
// add up to the score. Without a score there are none.
func (m *Model) Explain(file File, known ...File) [][]core.Share {
	c, profiles := m.separate(m.Read(file), m.readAll(known))
	shares := make([][]core.Share, len(profiles))
	for i, p := range profiles {
		shares[i] = []core.Share{}
		others := profiles[:1]
		if i == 0 {
			others = present(profiles[1:])
		}
		if p != nil {
			d := m.divide(c.Texts[i])
			d.add(others, sufficiency(p, others))
			shares[i] = d.spread(nil)
		}
	}
	return shares
}

// Examine is IdentifyFile with evidence, which divides the best candidate's lead over rival among
// the text's tokens. A rival who is empty, or not ranked, is the runner-up. Without candidates, the evidence is nil.
func (l *LineUp) Examine(name, text, rival string) (core.Result, *core.Evidence, error) {
	a, err := l.ask(name, text)
	if err != nil {
		return l.Unanswered(err.Error()), nil, nil
	}
	if rival != "" && !slices.Contains(l.names, rival) {
		return a.result(), &core.Evidence{}, fmt.Errorf("nobody in the line-up is called %q", rival)
	}
	e := a.evidence(rival)
	return a.result(), &e, nil
}

func (a *answer) evidence(rival string) core.Evidence {
	best, other, group := a.Order[0], slices.Index(a.names, rival), a.group()
	if other < 0 || other == best {
		other = a.Order[1]
	}
	d, scale := a.model.divide(a.asked.text), 1/group.Spread()
	d.add(group.People[best], scale)
	d.add(group.People[other], -scale)
	d.addEvenly(scale * (group.Usual[other] - group.Usual[best]))
	var texts []string
	for _, known := range a.samples[best] {
		texts = append(texts, known.text.Text)
	}
	return core.NewEvidence(a.names[best], a.names[other], d.spread(evidence.FindTemplate(texts)))
}

// division is scores being divided among a text's traits.
type division struct {
	model   *metric.Model
	text    *source.Text
	set     *trait.Set
	profile *Profile
	shares  []float64 // by trait
}

func (m *Model) divide(text *source.Text) *division {
	d := &division{model: m.metric, text: text, set: sets.Get().(*trait.Set)}
	d.set.Reset()
	d.set.Add(text)
	d.profile = m.Profile(d.set)
	d.shares = make([]float64, len(d.set.Traits))
	return d
}

// add divides the score against one person's files, times scale.
func (d *division) add(files []*Profile, scale float64) {
	q := d.model.Probe(d.profile)
	defer q.Release()
	rest, total := 0.0, metric.TotalWeight(files)
	for _, p := range files {
		rest += d.model.AddShares(d.shares, d.set.Traits, q, p, scale*p.Weight()/total)
	}
	d.addEvenly(rest)
}

// addEvenly divides what no trait stands for among all their places.
func (d *division) addEvenly(amount float64) {
	places := 0
	for _, t := range d.set.Traits {
		places += int(t.Count)
	}
	for i, t := range d.set.Traits {
		d.shares[i] += amount * float64(t.Count) / float64(places)
	}
}

// spread ends the division.
func (d *division) spread(template evidence.Template) []core.Share {
	defer sets.Put(d.set)
	for i, t := range d.set.Traits {
		d.shares[i] /= float64(t.Count)
	}
	return evidence.Spread(d.text.Text, func(yield func(feature.Share) bool) {
		more := true
		d.set.Locate(d.text, func(trait int, at source.Span) { more = more && yield(feature.Share{Span: at, Value: d.shares[trait]}) })
	}, template)
}
