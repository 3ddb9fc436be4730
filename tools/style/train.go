package main

import (
	"cmp"
	"log"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"whowrote/core/source"
	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
	"whowrote/tools/internal/licensed"
)

// corpus is people who have a language and a setting in common. They are only ever told from each other.
type corpus struct {
	weight float64 // of each file, against those of other corpora
	people []licensed.Person
}

// train returns the packed model. It calibrates a first model on a quarter of the people, whom that has not seen,
// and then learns the weights again from everyone. The same corpora give the same model, on any number of cores.
func train(corpora []corpus) ([]byte, error) {
	all := samplesOf(corpora)
	isUnseen := func(s *sample) bool { return source.KeyOf(s.person)%4 == 0 }
	log.Print("learning from three quarters of the people")
	first := learn(slices.DeleteFunc(slices.Clone(all), isUnseen))
	log.Print("calibrating on the others")
	calibrate(first, newPopulation(slices.DeleteFunc(slices.Clone(all), func(s *sample) bool { return !isUnseen(s) })))
	log.Print("learning from everyone")
	m := learn(all)
	m.Calibration = first.Calibration
	return m.Pack()
}

// inParallel calls do for each i below n, and waits.
func inParallel(n int, do func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error { do(i); return nil })
	}
	_ = group.Wait() // nothing fails
}

func learn(samples []*sample) *metric.Model {
	p := newPopulation(samples)
	v := survey(p)
	var (
		learned    options
		embeddings [trait.Views]embedding
	)
	inParallel(1+len(embeddings), func(job int) {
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
	traits       []trait.Trait
	size         int
	weight       float64
	corpus       int
	person, task string // a person's ID is the same in every corpus
}

func samplesOf(corpora []corpus) (samples []*sample) {
	const leastSize = 10
	var set trait.Set
	for i, c := range corpora {
		for _, person := range c.people {
			for _, file := range person.Files {
				set.Reset()
				if set.Add(file.Text); set.Size >= leastSize {
					samples = append(samples, &sample{slices.Clone(set.Traits), set.Size, c.weight, i, person.ID, cmp.Or(file.Task, file.Text.Text)})
				}
			}
		}
	}
	return samples
}

// population is samples, grouped in every way that training draws them.
type population struct {
	samples                []*sample
	corpora, people, tasks grouping
	chances                []float64 // cumulative
}

// grouping divides each corpus's samples by a name.
type grouping struct {
	members [][]int // by group
	of      []int   // by sample
}

func newPopulation(samples []*sample) *population {
	group := func(name func(*sample) string) (g grouping) {
		type key struct {
			corpus int
			name   string
		}
		numbers := map[key]int{}
		for i, s := range samples {
			number := numberOf(numbers, key{s.corpus, name(s)})
			if number == len(g.members) {
				g.members = append(g.members, nil)
			}
			g.members[number], g.of = append(g.members[number], i), append(g.of, number)
		}
		return g
	}
	p := &population{samples: samples}
	p.corpora = group(func(*sample) string { return "" })
	p.people = group(func(s *sample) string { return s.person })
	p.tasks = group(func(s *sample) string { return s.task })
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

// numberOf numbers keys as they come.
func numberOf[K comparable](numbers map[K]int, key K) int {
	if _, found := numbers[key]; !found {
		numbers[key] = len(numbers)
	}
	return numbers[key]
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
