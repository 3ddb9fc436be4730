package metric

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"whowrote/core/internal/parallel"
)

// Group scores a text against several people, and measures each score against
// what these people's own files score against each other. That is what tells a
// person from classmates, who share a teacher, an editor and a language.
type Group struct {
	People [][]*Profile
	// Usual is each person's mean score for other people's files (Z-norm), raised if their own files are unusually alike.
	Usual []float64

	model  *Model
	spread float64 // of such scores, once the person's and the text's means are taken away
}

const (
	// The files that are scored against everyone: as many as make this many pairs, but no fewer than this.
	mostPairs, leastProbes = 1200, 12
	// A person's mean leans on the group's as on this many more files.
	priorProbes = 15
	// The spread leans on that of classes at large as on this many more scores.
	priorSpread, priorScores = 1, 10
)

// NewGroup measures two or more people, each with a file or more, against each other.
func (m *Model) NewGroup(people [][]*Profile) *Group {
	g := &Group{People: people, Usual: make([]float64, len(people)), model: m}
	type probe struct {
		author int
		file   *Profile
		scores []float64
	}
	var probes []probe
	files := 0
	for _, own := range people {
		files += len(own)
	}
	for round, wanted := 0, min(files, max(leastProbes, mostPairs/files)); len(probes) < wanted; round++ {
		for author, own := range people {
			if round < len(own) && len(probes) < wanted {
				probes = append(probes, probe{author: author, file: own[round]})
			}
		}
	}
	parallel.For(len(probes), func(_, i int) {
		probes[i].scores = g.scores(probes[i].file, probes[i].author)
	})

	counts, overall := make([]float64, len(people)), 0.0
	for _, p := range probes {
		mean := meanWithout(p.scores, p.author)
		overall += mean / float64(len(probes))
		for person, score := range p.scores {
			if person != p.author {
				g.Usual[person], counts[person] = g.Usual[person]+score-mean, counts[person]+1
			}
		}
	}
	for person := range g.Usual {
		g.Usual[person] = overall + g.Usual[person]/(counts[person]+priorProbes)
	}
	squares, n := float64(priorSpread*priorScores), float64(priorScores)
	for _, p := range probes {
		for person := range p.scores {
			p.scores[person] -= g.Usual[person]
		}
		mean := meanWithout(p.scores, p.author)
		for person, score := range p.scores {
			if person != p.author {
				squares += (score - mean) * (score - mean)
			}
		}
		n += float64(len(people) - 2)
	}
	g.spread = math.Sqrt(squares / n)
	g.allowForCohesion()
	return g
}

// allowForCohesion asks more of a text where a person's files are more alike than
// other people's are, and less where they vary. The distance to a centroid has the
// same term: in a kernel's space it is the mean score, less half the centroid's own.
func (g *Group) allowForCohesion() {
	// Noise makes the weight less than a half. The bound is for files that are copies of each other.
	const weight, bound = 0.3, 6
	cohesions, total, measured := make([]float64, len(g.People)), 0.0, 0.0
	parallel.For(len(cohesions), func(_, person int) { cohesions[person] = g.cohesion(g.People[person]) })
	for person, files := range g.People {
		if len(files) > 1 {
			total, measured = total+cohesions[person], measured+1
		}
	}
	for person, files := range g.People {
		if n := float64(len(files)); n > 1 {
			g.Usual[person] += weight * (1 - 1/n) * max(-bound, min(bound, cohesions[person]-total/measured))
		}
	}
}

// cohesion is the mean score of a person's first files against the ones that follow.
func (g *Group) cohesion(files []*Profile) (mean float64) {
	const mostProbes, mostFiles = 2, 8
	files = files[:min(len(files), mostFiles)]
	probes := min(len(files)-1, mostProbes)
	for i, file := range files[:probes] {
		q := g.model.Probe(file)
		mean += g.model.Fusion.Score(q.Pooled(files[i+1:])) / float64(probes)
		q.Release()
	}
	return mean
}

// scores scores a text against everyone but one.
func (g *Group) scores(p *Profile, skipped int) []float64 {
	q := g.model.Probe(p)
	defer q.Release()
	scores := make([]float64, len(g.People))
	for person, files := range g.People {
		if person != skipped {
			scores[person] = g.model.Fusion.Score(q.Pooled(files))
		}
	}
	return scores
}

func meanWithout(values []float64, skipped int) float64 {
	return (floats.Sum(values) - values[skipped]) / float64(len(values)-1)
}

// Ranking is how a text fits each person.
type Ranking struct {
	// Standings holds each person's score above their usual one, in units of the group's spread.
	Standings []float64
	Order     []int // the people, best first
}

// Rank scores a text against everyone.
func (g *Group) Rank(p *Profile) Ranking {
	r := Ranking{Standings: g.scores(p, -1), Order: make([]int, len(g.People))}
	for person, score := range r.Standings {
		r.Standings[person], r.Order[person] = (score-g.Usual[person])/g.spread, person
	}
	slices.SortStableFunc(r.Order, func(a, b int) int { return cmp.Compare(r.Standings[b], r.Standings[a]) })
	return r
}

// Spread is the score that one unit of standing takes.
func (g *Group) Spread() float64 { return g.spread }

// Claim is how far the ranking speaks for the best person and against an
// outsider: their standing must be high, and above the runner-up's.
func (r Ranking) Claim() float64 {
	return r.Standings[r.Order[0]] - max(0, r.Standings[r.Order[1]])/2
}

// Probabilities are each person's, supposing that one of them wrote the text.
func (r Ranking) Probabilities(sharpness float64) []float64 {
	chances := floats.ScaleTo(make([]float64, len(r.Standings)), sharpness, r.Standings)
	total := floats.LogSumExp(chances)
	for person, x := range chances {
		chances[person] = math.Exp(x - total)
	}
	return chances
}
