// Package train learns the style model. Call [Train]. It is no part of the page or the command line.
//
// The same corpora give the same model, on any number of cores.
package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"whowrote/core/internal/hashed"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
	"whowrote/core/style/internal/metric"
	"whowrote/core/style/trait"
)

// Corpus is people who have a language and a setting in common. They are only ever told from each other.
type Corpus struct {
	Weight float64 // of each file, against those of other corpora
	People []Person
}

// Person is one programmer's files.
type Person struct {
	ID    string // the same in every corpus that has this person
	Files []File
}

// File is one answer to a task.
type File struct {
	Task string // empty if it is unknown
	Text *source.Text
}

// Train returns the packed model. It calibrates a first model on a quarter of the
// people, whom that has not seen, and then learns the weights again from everyone.
func Train(corpora []Corpus, log func(stage string)) ([]byte, error) {
	log("reading traits")
	all := samplesOf(corpora)
	var seen, unseen []*sample
	for _, s := range all {
		if s.id%4 == 0 {
			unseen = append(unseen, s)
		} else {
			seen = append(seen, s)
		}
	}
	log("learning from three quarters of the people")
	first := learn(seen)
	log("calibrating on the others")
	calibrate(first, newPopulation(unseen))
	log("learning from everyone")
	m := learn(all)
	m.Calibration = first.Calibration
	return m.Pack()
}

func learn(samples []*sample) *metric.Model {
	p := newPopulation(samples)
	v := survey(p)
	var (
		learned    options
		embeddings [trait.Views]embedding
	)
	parallel.For(1+len(embeddings), func(_, job int) {
		if job == 0 {
			learned = learnOptions(p, v)
		} else {
			embeddings[job-1] = learnEmbedding(p, v, trait.View(job-1))
		}
	})
	m := v.model(embeddings[:], learned)
	addCohort(m, p)
	return m
}

// sample is a file's traits.
type sample struct {
	traits               []trait.Trait
	text                 *source.Text
	size                 int
	weight               float64
	id                   uint32 // of the person, in any corpus
	corpus, person, task uint32 // keys; a person and a task belong to one corpus
}

const leastSize = 10

func samplesOf(corpora []Corpus) (samples []*sample) {
	for c, corpus := range corpora {
		within := func(name string) uint32 { return hashed.Key(hashed.Mix(uint64(c), source.Hash(name))) }
		for _, person := range corpus.People {
			for _, file := range person.Files {
				s := &sample{text: file.Text, weight: corpus.Weight, id: source.KeyOf(person.ID), corpus: within(""), person: within(person.ID), task: within(file.Task)}
				if file.Task == "" {
					s.task = source.KeyOf(file.Text.Text)
				}
				samples = append(samples, s)
			}
		}
	}
	sets := make([]trait.Set, parallel.Workers())
	parallel.For(len(samples), func(worker, i int) {
		set, s := &sets[worker], samples[i]
		set.Reset()
		set.Add(s.text)
		s.traits, s.size = slices.Clone(set.Traits), set.Size
	})
	return slices.DeleteFunc(samples, func(s *sample) bool { return s.size < leastSize })
}

// population is samples, grouped in every way that training draws them.
type population struct {
	samples                []*sample
	corpora, people, tasks grouping
	chances                []float64 // cumulative
}

// grouping divides samples by a key.
type grouping struct {
	members [][]int // by group
	of      []int   // by sample
}

func newPopulation(samples []*sample) *population {
	group := func(key func(*sample) uint32) (g grouping) {
		var keys hashed.Table
		for i, s := range samples {
			number, isNew := keys.Number(key(s))
			if isNew {
				g.members = append(g.members, nil)
			}
			g.members[number], g.of = append(g.members[number], i), append(g.of, number)
		}
		return g
	}
	p := &population{samples: samples}
	p.corpora = group(func(s *sample) uint32 { return s.corpus })
	p.people = group(func(s *sample) uint32 { return s.person })
	p.tasks = group(func(s *sample) uint32 { return s.task })
	total := 0.0
	for i, s := range samples {
		total += s.weight / math.Sqrt(float64(len(p.people.mates(i))))
		p.chances = append(p.chances, total)
	}
	return p
}

// draw picks a sample. The prolific count for more than others, but not in proportion.
func (p *population) draw(r *rand.Rand) int {
	i, _ := slices.BinarySearch(p.chances, r.Float64()*p.chances[len(p.chances)-1])
	return i
}

// mates lists a sample's group, itself included.
func (g *grouping) mates(sample int) []int { return g.members[g.of[sample]] }

func (g *grouping) mate(r *rand.Rand, sample int) int {
	mates := g.mates(sample)
	return mates[r.IntN(len(mates))]
}

func seeded(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(1, stream)) }

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
