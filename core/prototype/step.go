package prototype

import (
	"math"
	"math/rand/v2"
	"slices"

	"whowrote/core/internal/feature"
)

const (
	// A step sees this share of a text's features, but about this many occurrences at least.
	featureShare, minOccurrences = 0.15, 400
	// The true author must beat the others by this many logits.
	margin = 20
	// Softmax cares only for differences. On whole files, a weaker loss also holds
	// the others below this logit and the author above it, so that a stranger's
	// best score stands out as low.
	bar, barWeight = 20, 0.3
	// Smaller gradients than this are applied at this size, but seldom.
	minGradient = 0.2
	// Authors this many logits below the best rival have no gradient to speak of.
	hopeless = 7
)

// step is what one view asks of the weights.
type step struct {
	sample sample
	moves  []move
}

// planner is one core's room for planning steps.
type planner struct {
	set    feature.Set
	sums   sums
	source rand.PCG
	rivals []rival
}

type rival struct {
	author int
	odds   float64
}

// plan works out the gradient of the loss on a random sample of a view's features.
func (p *planner) plan(s *step, w *weights, style feature.Style, v view, rate float64) {
	random := rand.New(&p.source)
	style.Extract(&p.set, v.cut(random))
	p.set.Sample(min(1, max(featureShare, minOccurrences/float64(len(p.set.Keys)+1))), random.Uint32())
	ids := w.vocabulary.Known(&p.set, nil).IDs
	s.moves = s.moves[:0]
	if len(ids) == 0 {
		return
	}
	square := s.sample.gather(w, ids)
	logit := unit * math.Sqrt(square) // the sum of weights that makes one
	sums := w.sum(&p.sums, &s.sample)
	own := float64(sums[v.author])/logit - margin
	sums[v.author] = math.MinInt32

	best, total := slices.Max(sums), 0.0
	p.rivals = p.rivals[:0]
	for author, least := 0, best-int32(hopeless*logit); author < len(sums); author++ {
		if sums[author] >= least {
			odds := math.Exp(float64(sums[author]-best) / logit)
			p.rivals, total = append(p.rivals, rival{author, odds}), total+odds
		}
	}
	others := float64(best)/logit + math.Log(total)

	raise := 1 / (1 + math.Exp(own-others))
	lower := raise
	if v.whole {
		v.slack = max(0, own-others)
		raise += barWeight / (1 + math.Exp(own-bar))
		lower += barWeight / (1 + math.Exp(bar-others))
	}
	ask := func(author int, gradient float64) {
		if size := math.Abs(gradient); size > random.Float64()*minGradient {
			change := math.Copysign(max(size, minGradient), gradient) * rate * logit / square
			s.moves = append(s.moves, move{author, float32(change), random.Float32()})
		}
	}
	ask(v.author, raise)
	for _, r := range p.rivals {
		ask(r.author, -lower*r.odds/total)
	}
}
