package main

import (
	"math/rand/v2"
	"slices"

	"whowrote/core/logistic"
	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
)

const (
	pairsPerSample  = 80
	weightRate      = 0.4
	distinctionRate = 0.03
	linkRate        = 0.03
	sameTaskShare   = 0.25 // of the pairs by two people
)

// familySlope is about the weight that the fusion gives each family's choices.
const familySlope = 0.6

// option is what it means to agree on an option, to differ on it, and to take it at all.
type option struct {
	id          int32
	family      trait.Family
	weights     [2]parameter // by side
	distinction parameter
}

// parameter is a number that Adagrad learns.
type parameter struct{ value, squares float32 }

// step notes a gradient, and scales it by those so far.
func (p *parameter) step(gradient, damping float32) float32 {
	p.squares += gradient * gradient
	return gradient / sqrt(p.squares+damping)
}

// learnOptions weighs the options so that the signals Choices and Distinction
// tell one person's pairs from two people's, by logistic regression.
func learnOptions(p *population, v *vocabulary) options {
	ids := v.where(func(f *fact) bool { return f.family.IsChoice() })
	texts, t, all := v.subset(ids), newLedger(v, ids), make(options, len(ids))
	for i, id := range ids {
		all[i] = option{id: id, family: v.facts[id].family, weights: [2]parameter{{value: 1}, {value: 1}}}
	}
	// Each corpus has its own link from the signals to log-odds.
	links := slices.Repeat([]struct{ slope, bias float32 }{{slope: 1}}, len(p.corpora.members))
	r := seeded(uint64(trait.Views))
	for step, steps := 0, pairsPerSample*len(texts); step < steps; step++ {
		a, b := p.drawPair(r)
		terms := t.terms(texts[a], texts[b])
		score, sums := all.choices(terms)
		distinctionA, breadthsA := all.distinction(texts[a])
		distinctionB, breadthsB := all.distinction(texts[b])
		score += distinctionA + distinctionB

		link, decay := &links[p.corpora.of[a]], 1-float32(step)/float32(steps)
		miss := float32(logistic.Sigmoid(float64(link.slope*score + link.bias)))
		if p.people.of[a] == p.people.of[b] {
			miss--
		}
		link.bias, link.slope = link.bias-linkRate*decay*miss, max(0.3, link.slope-linkRate/10*decay*miss*score)
		miss *= link.slope
		all.descendChoices(terms, sums, miss, weightRate*decay)
		all.descendDistinction(texts[a], breadthsA, miss, distinctionRate*decay)
		all.descendDistinction(texts[b], breadthsB, miss, distinctionRate*decay)
	}
	return all
}

type options []option

// choices returns the part of a score that comes from agreeing and differing, and the sums of each by family.
func (all options) choices(terms []term) (score float32, sums [metric.ChoiceFamilies][2]float32) {
	for _, term := range terms {
		o := &all[term.option]
		sums[metric.Place[o.family]][term.side] += term.amount * o.weights[term.side].value
	}
	for place := range sums {
		sum := &sums[place]
		sum[agree], sum[differ] = sum[agree]+metric.PriorAgree, sum[differ]+metric.PriorDiffer
		score += familySlope * float32(metric.LogRatio(sum[agree], sum[differ]))
	}
	return score, sums
}

// descendChoices steps on the weights' logarithms, which keeps them positive.
func (all options) descendChoices(terms []term, sums [metric.ChoiceFamilies][2]float32, miss, rate float32) {
	var slopes [metric.ChoiceFamilies][2]float32
	for place, sum := range sums {
		slopes[place] = [2]float32{miss * familySlope / sum[agree], -miss * familySlope / sum[differ]}
	}
	for _, term := range terms {
		o := &all[term.option]
		weight := &o.weights[term.side]
		weight.value *= 1 - rate*weight.step(slopes[metric.Place[o.family]][term.side]*term.amount*weight.value, 0.001)
	}
}

// distinction returns the part of a score that comes from one text's options alone, and its breadth by view.
func (all options) distinction(text []entry) (score float32, breadths [trait.Views]float32) {
	var sums [trait.Views]float32
	for _, e := range text {
		o, root := &all[e.id], e.root*e.confidence
		sums[o.family.View()] += root * o.distinction.value
		breadths[o.family.View()] += root * root
	}
	for view, sum := range sums {
		breadths[view] = metric.Breadth(breadths[view])
		score += sum / breadths[view]
	}
	return score, breadths
}

func (all options) descendDistinction(text []entry, breadths [trait.Views]float32, miss, rate float32) {
	slopes := [trait.Views]float32{miss / breadths[trait.Layout], miss / breadths[trait.Substance]}
	for _, e := range text {
		o := &all[e.id]
		o.distinction.value -= rate * o.distinction.step(slopes[o.family.View()]*e.root*e.confidence, 0.1)
	}
}

// drawPair picks two files of a corpus, as often by one person as by two.
func (p *population) drawPair(r *rand.Rand) (a, b int) {
	for a == b {
		a = p.draw(r)
		switch {
		case r.IntN(2) == 0:
			b = p.people.mate(r, a)
		case r.Float64() < sameTaskShare && len(p.tasks.mates(a)) > 1:
			b = p.tasks.mate(r, a)
		default:
			b = p.corpora.mate(r, a)
		}
	}
	return a, b
}
