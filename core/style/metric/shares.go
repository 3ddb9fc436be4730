package metric

import (
	"math"

	"whowrote/core/style/trait"
)

// AddShares divides the score of the probe's text against p among its traits,
// and adds each part, times scale, to shares. It returns the rest, times
// scale: what no trait stands for, such as the bias.
func (m *Model) AddShares(shares []float64, traits []trait.Trait, q *Probe, p *Profile, scale float64) float64 {
	other := m.Probe(p)
	defer other.Release()
	signals := q.Against(p)
	// ln(agree/differ), from the priors' ratio, is slope × (agree − ratio × differ), which is a sum.
	const ratio = PriorAgree / PriorDiffer
	var slopes [ChoiceFamilies]float64
	for place := range slopes {
		agree, differ := q.weighChoices(p, place)
		slopes[place] = 1 / float64(agree)
		if excess := float64(agree - ratio*differ); math.Abs(excess) > 1e-3 {
			slopes[place] = signals[Choices+place] / excess
		}
	}
	var perRare [trait.Views]float64
	for view := range perRare {
		perRare[view] = signals[Rare+view] / max(1, float64(q.sharedMass(p, view)))
	}
	var tally Tally
	tally.Count(traits)
	rest, topicMass := m.Fusion.Score(signals), q.sharedMass(p, topicBag)
	for i, t := range traits {
		var part Signals
		view, id, root := int(t.Family.View()), m.find(t.Key), tally.Root(traits, i)
		fact := m.Facts[id]
		if fact.Row > 0 && q.lengths[view] > 0 {
			part[Nearness+view] = float64(tally.Mass(traits, i) * dotStored(p.Points[view], m.vector(fact.Row)) / q.lengths[view])
		}
		if other.bagKeys[view].Has(t.Key) {
			part[Rare+view] = perRare[view]
		}
		if at := other.bagKeys[topicBag].Find(t.Key); at >= 0 && topicMass > 0 {
			part[Topic] = signals[Topic] * float64(p.topicWeights[at]/topicMass)
		}
		if fact.Agree != 0 && t.Family.IsChoice() {
			differ, option, theirs := valueOf[fact.Differ], other.cells[id], other.cells[m.find(t.Choice)]
			excess := root*(option.amount+ratio*option.differ) - ratio*root*root*(theirs.amount*differ+theirs.differ)/2
			part[Choices+Place[t.Family]] = slopes[Place[t.Family]] * float64(tally.Confidence(i)*excess)
			part[Distinction+view] = float64(tally.Confidence(i) * root * float32(fact.Distinction) * DistinctionStep / q.breadth[view])
		}
		share := part.Dot(&m.Fusion.Weights)
		shares[i] += scale * share
		rest -= share
	}
	return scale * rest
}
