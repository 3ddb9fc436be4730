package metric

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"whowrote/core/internal/hashed"
	"whowrote/core/style/trait"
)

// Signals are the ways in which two texts are alike.
type Signals [Choices + ChoiceFamilies]float64

// Where each signal stands. Add a view to the first three, and a family's Place to the last.
const (
	Distinction = 2 * iota    // how much less than usual the two texts' choices agree with anyone's
	Nearness                  // the cosine of their points, less their crowding
	Rare                      // the square root of the cosine of their rare traits
	Topic                     // how far their messages suggest one task
	Brevity     = Topic + 1   // -ln of the shorter text's size
	Choices     = Brevity + 1 // ln of agreement over difference, in the choices that both texts faced
)

// ChoiceFamilies is how many signals Choices stands for. With one for each
// family, a change of one habit, such as a new editor's indentation, sinks only one.
const ChoiceFamilies = len(trait.ChoiceFamilies)

// Place is each family's index in trait.ChoiceFamilies.
var Place = func() (places [trait.Families]int) {
	for place, family := range trait.ChoiceFamilies {
		places[family] = place
	}
	return places
}()

// Dot weighs the signals.
func (s *Signals) Dot(weights *Signals) float64 { return floats.Dot(s[:], weights[:]) }

// Two texts start with this much agreement and difference, so that a few choices say little.
const (
	PriorAgree  = 10
	PriorDiffer = 2
)

// LogRatio is the signal Choices, for sums that include the priors.
func LogRatio(agree, differ float32) float64 {
	return math.Log(float64(agree / differ * PriorDiffer / PriorAgree))
}

// priorRare keeps the cosine of a few rare traits from saying much.
var priorRare = [trait.Views]int{250, 10}

// Messages for two tasks commonly have as much in common as the first of these, most of
// all one person's. More than the second makes one task no likelier.
const usualTopic, mostTopic = 0.1, 2

// Outside this range of units, a text's size makes no further difference.
const leastSize, mostSize = 50, 1000

// Probe is a profile that is indexed, to be scored against many.
type Probe struct {
	*Profile
	model   *Model
	cells   []cell // by id
	bagKeys [bagCount]hashed.Table
	sieve   [1 << 16]bool // by the low bits of the bags' keys; it spares most look-ups
}

// cell holds a choice's confidence and differ, or an option's root times its weights of agreeing and of differing.
type cell struct{ amount, differ float32 }

// Probe indexes a profile. Release gives the memory back.
func (m *Model) Probe(p *Profile) *Probe {
	q, _ := m.probes.Get().(*Probe)
	if q == nil {
		q = &Probe{model: m, cells: make([]cell, len(m.Facts))}
	}
	q.Profile = p
	for place := range ChoiceFamilies {
		for _, c := range p.choices[place] {
			q.cells[c.id] = cell{c.confidence, c.differ}
		}
		for _, o := range p.options[place] {
			q.cells[o.id] = cell{o.root * valueOf[m.Facts[o.id].Agree], o.root * valueOf[m.Facts[o.id].Differ]}
		}
	}
	for bag, list := range p.bags {
		for _, key := range list {
			q.bagKeys[bag].Number(key)
			q.sieve[uint16(key)] = true
		}
	}
	return q
}

// Release ends the probe's use.
func (q *Probe) Release() {
	for place := range ChoiceFamilies {
		for _, c := range q.choices[place] {
			q.cells[c.id] = cell{}
		}
		for _, o := range q.options[place] {
			q.cells[o.id] = cell{}
		}
	}
	for bag := range q.bagKeys {
		q.bagKeys[bag].Reset()
	}
	clear(q.sieve[:])
	q.Profile = nil
	q.model.probes.Put(q)
}

// Against measures how alike the probe's text is to another.
func (q *Probe) Against(p *Profile) (s Signals) {
	for place := range ChoiceFamilies {
		s[Choices+place] = LogRatio(q.weighChoices(p, place))
	}
	for view := range int(trait.Views) {
		s[Distinction+view] = float64(q.distinction[view] + p.distinction[view])
		s[Nearness+view] = float64(dot(q.Points[view], p.Points[view]) - (q.crowding[view]+p.crowding[view])/2)
		s[Rare+view] = math.Sqrt(float64(q.sharedMass(p, view)) * q.rareScale(p, view))
	}
	topic := float64(q.sharedMass(p, topicBag)) / math.Sqrt(float64(q.Size+leastSize)*float64(p.Size+leastSize))
	s[Topic] = max(0, min(topic, mostTopic)-usualTopic)
	s[Brevity] = -math.Log(float64(max(leastSize, min(q.Size, p.Size, mostSize))))
	return s
}

// weighChoices sums, over a family's choices that both texts faced, the Bhattacharyya
// coefficient and the squared Hellinger distance of their options' shares, each option weighted.
func (q *Probe) weighChoices(p *Profile, place int) (agree, differ float32) {
	for _, theirs := range p.choices[place] {
		ours := q.cells[theirs.id]
		differ += ours.differ*theirs.confidence + ours.amount*theirs.differ
	}
	differ /= 2
	for _, theirs := range p.options[place] {
		ours := q.cells[theirs.id]
		agree, differ = agree+ours.amount*theirs.root, differ-ours.differ*theirs.root
	}
	return agree + PriorAgree, max(0, differ) + PriorDiffer
}

func (q *Probe) sharedMass(p *Profile, bag int) (mass float32) {
	for i, key := range p.bags[bag] {
		switch {
		case !q.sieve[uint16(key)] || !q.bagKeys[bag].Has(key):
		case bag == topicBag:
			mass += p.topicWeights[i]
		default:
			mass++
		}
	}
	return mass
}

func (q *Probe) rareScale(p *Profile, view int) float64 {
	return 1 / math.Sqrt(float64(len(q.bags[view])+priorRare[view])*float64(len(p.bags[view])+priorRare[view]))
}

// Fusion turns signals into a score.
type Fusion struct {
	Weights Signals
	Bias    float64
}

// Score is the log-odds that one person wrote both texts, from even odds.
func (f *Fusion) Score(s Signals) float64 { return s.Dot(&f.Weights) + f.Bias }

// Weight is how much a file counts among a person's.
func (p *Profile) Weight() float64 { return math.Sqrt(math.Sqrt(float64(min(p.Size, mostSize) + 1))) }

// Pooled is the mean of the probe's signals against each of one person's files.
func (q *Probe) Pooled(files []*Profile) (mean Signals) {
	total := TotalWeight(files)
	for _, p := range files {
		signals := q.Against(p)
		floats.AddScaled(mean[:], p.Weight()/total, signals[:])
	}
	return mean
}

// TotalWeight adds up the files' weights.
func TotalWeight(files []*Profile) (total float64) {
	for _, p := range files {
		total += p.Weight()
	}
	return total
}
