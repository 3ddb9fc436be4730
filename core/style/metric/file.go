package metric

import (
	"math"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/feature"
	"whowrote/core/style/trait"
)

var kind = blob.Kind{Magic: "whowrote-style", Format: 2}

// Pack returns the model's file. After the container's header come:
//
//	integer     trait.Version
//	vocabulary  the keys of traits and of choices
//	five bins   by key, its Fact: Rarity, Agree, Differ, Distinction, and 1 if it has a vector
//	bin         the vectors, Dimensions bytes each, with Zero added
//	two bins    each view's cohort, stored alike
//	floats      the Calibration, in the order of its method numbers
func (m *Model) Pack() ([]byte, error) {
	w := blob.NewWriter(kind)
	w.Int(trait.Version)
	m.Vocabulary.Write(w)
	var rarity, agree, differ, distinction, hasRow []byte
	for _, f := range m.Facts[:m.Vocabulary.Len()] {
		rarity, agree, differ = append(rarity, f.Rarity), append(agree, f.Agree), append(differ, f.Differ)
		distinction, hasRow = append(distinction, byte(f.Distinction)), append(hasRow, byte(min(1, f.Row)))
	}
	for _, column := range [][]byte{rarity, agree, differ, distinction, hasRow, m.Vectors, m.Cohort[trait.Layout], m.Cohort[trait.Substance]} {
		w.Bytes(column)
	}
	for _, x := range m.numbers() {
		w.Float(*x)
	}
	return w.Pack()
}

// Load opens a model's file.
func Load(packed []byte) (*Model, error) {
	r, err := blob.Open(kind, packed)
	if err != nil {
		return nil, err
	}
	r.Check(r.Int() == trait.Version, "it was trained on other traits")
	m := &Model{Vocabulary: feature.ReadVocabulary(r)}
	n, rarity, agree, differ, distinction, hasRow := m.Vocabulary.Len(), r.Bytes(), r.Bytes(), r.Bytes(), r.Bytes(), r.Bytes()
	if !r.Check(len(rarity) == n && len(agree) == n && len(differ) == n && len(distinction) == n && len(hasRow) == n, "the traits do not add up") {
		return nil, r.Close()
	}
	m.Facts = make([]Fact, n+1)
	m.Facts[n] = Unseen
	rows := 0
	for id, has := range hasRow {
		rows += int(has & 1)
		m.Facts[id] = Fact{uint16(rows) * uint16(has&1), rarity[id], agree[id], differ[id], int8(distinction[id])}
	}
	m.Vectors = r.Bytes()
	r.Check(len(m.Vectors) == rows*Dimensions && rows <= math.MaxUint16, "the vectors do not add up")
	for view := range m.Cohort {
		m.Cohort[view] = r.Bytes()
		r.Check(len(m.Cohort[view])%Dimensions == 0, "the cohort does not add up")
	}
	for _, x := range m.numbers() {
		*x = r.Float()
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	return m, nil
}

func (c *Calibration) numbers() []*float64 {
	layout, substance := &c.Views[trait.Layout], &c.Views[trait.Substance]
	numbers := []*float64{&c.Fusion.Bias, &layout.Bias, &substance.Bias, &c.Sharpness, &c.MatchFrom, &c.UnknownBelow}
	for _, list := range [][]float64{c.Fusion.Weights[:], layout.Weights[:], substance.Weights[:], c.OnePerson[:], c.TwoPeople[:]} {
		for i := range list {
			numbers = append(numbers, &list[i])
		}
	}
	return numbers
}
