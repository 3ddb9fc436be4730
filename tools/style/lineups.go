package main

import (
	"math"
	"math/rand/v2"

	"whowrote/core/style/metric"
)

const (
	lineUps = 600
	// The shares of outsiders who may be taken for a member, and of members who may be taken for an outsider.
	falseMatches, falseUnknowns = 0.01, 0.05
)

// question is a file put to a line-up.
type question struct {
	metric.Ranking
	author int // or -1 for an outsider
}

// calibrateLineUps plays line-ups of 8 to 20 people, known by one to three files each.
func calibrateLineUps(m *metric.Model, p *population, profiles []*metric.Profile) {
	var members []question
	var claims, standings []float64
	r := seeded(12)
	for range lineUps {
		for _, q := range play(m, p, profiles, r) {
			if best := q.Standings[q.Order[0]]; q.author < 0 {
				claims = append(claims, q.Claim())
			} else {
				members, standings = append(members, q), append(standings, best)
			}
		}
	}
	if len(members) == 0 {
		m.Sharpness, m.MatchFrom = 1, 1000 // too few people to measure: never a match
		return
	}
	m.MatchFrom, m.UnknownBelow = quantile(claims, 1-falseMatches), quantile(standings, falseUnknowns)
	bestLikelihood := math.Inf(-1)
	for sharpness := 0.5; sharpness < 4; sharpness += 0.05 {
		likelihood := 0.0
		for _, q := range members {
			likelihood += math.Log(q.Probabilities(sharpness)[q.author])
		}
		if likelihood > bestLikelihood {
			m.Sharpness, bestLikelihood = sharpness, likelihood
		}
	}
}

// play draws members and as many outsiders from one corpus, and asks about a file of each.
func play(m *metric.Model, p *population, profiles []*metric.Profile, r *rand.Rand) (questions []question) {
	size, known := 8+r.IntN(13), 1+r.IntN(3)
	var eligible [][]int
	for _, i := range p.corpora.mates(p.draw(r)) {
		if files := p.people.mates(i); files[0] == i && len(files) > known {
			eligible = append(eligible, files)
		}
	}
	if len(eligible) < 2*size {
		return nil
	}
	drawn := make([][]*metric.Profile, 2*size)
	for person, i := range r.Perm(len(eligible))[:2*size] {
		for _, file := range r.Perm(len(eligible[i]))[:known+1] {
			drawn[person] = append(drawn[person], profiles[eligible[i][file]])
		}
	}
	people := make([][]*metric.Profile, size)
	for person := range people {
		people[person] = drawn[person][1:]
	}
	group := m.NewGroup(people)
	for person, files := range drawn {
		if person >= size {
			person = -1
		}
		questions = append(questions, question{group.Rank(files[0]), person})
	}
	return questions
}
