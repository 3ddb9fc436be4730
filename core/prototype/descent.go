package prototype

import (
	"math/rand/v2"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/parallel"
)

const (
	passes = 14
	// The learning rate, in logits a step, falls from this to zero.
	firstRate = 30
	// A block's weights are pruned to about this many bytes of model file.
	budget = 2.62e6
)

// pruning gives the passes before which weights are pruned, and to how many
// budgets. The passes that follow make up for what was lost, and run faster.
var pruning = map[int]float64{4: 1.5, 11: 1}

// descent is stochastic gradient descent over one block of authors.
//
// The steps of a batch are planned side by side against the same weights, each
// from its own random numbers, and then applied in order. So the cores change
// how fast it runs and nothing else.
type descent struct {
	*weights
	style   feature.Style
	files   []file
	seed    uint64
	batch   []step
	workers []planner
}

func newDescent(w *weights, style feature.Style, texts, bodies [][]string, seed uint64) *descent {
	// A batch should seldom hold one author twice.
	d := &descent{weights: w, style: style, seed: seed, batch: make([]step, 1+w.authors/4), workers: make([]planner, parallel.Workers())}
	for author, own := range texts {
		for i, text := range own {
			d.files = append(d.files, file{text: text, body: bodies[author][i], author: author})
		}
	}
	return d
}

// run reports the share of the work that is done.
func (d *descent) run(report func(share float64)) {
	random := rand.New(rand.NewPCG(d.seed, 0))
	steps := 0
	for pass := range passes {
		if budgets, ok := pruning[pass]; ok {
			d.weights = d.pruned(budgets * budget)
		}
		views := chooseViews(d.files, random)
		for done := 0; done < len(views); done += len(d.batch) {
			along := (float64(pass) + float64(done)/float64(len(views))) / passes
			d.learn(views[done:min(len(views), done+len(d.batch))], steps+done, firstRate*(1-along))
			report(along)
		}
		steps += len(views)
	}
	report(1)
}

func (d *descent) learn(views []view, first int, rate float64) {
	const perTask = 8 // fewer steps are not worth waking a core for
	batch := d.batch[:len(views)]
	tasks := (len(batch) + perTask - 1) / perTask
	parallel.For(tasks, func(worker, task int) {
		p := &d.workers[worker]
		for i := task * perTask; i < min(len(batch), (task+1)*perTask); i++ {
			p.source.Seed(d.seed, uint64(1+first+i)*0x9E3779B97F4A7C15)
			p.plan(&batch[i], d.weights, d.style, views[i], rate)
		}
	})
	// Each core moves its own authors, in runs that fill a cache line of a row.
	const run = 32
	shards := min(tasks, len(d.workers))
	parallel.For(shards, func(_, shard int) {
		for i := range batch {
			for _, m := range batch[i].moves {
				if m.author/run%shards == shard {
					d.apply(&batch[i].sample, m)
				}
			}
		}
	})
}
