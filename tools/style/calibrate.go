package main

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"whowrote/core/logistic"
	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
)

// kind says who wrote a pair, and for what.
type kind int

const (
	onePerson kind = iota
	twoPeople      // and two tasks
	oneTask        // and two people
)

type pair struct {
	kind    kind
	corpus  int
	signals metric.Signals
}

// calibrate fits all of a model's calibration on people whom it has not seen.
func calibrate(m *metric.Model, p *population) {
	profiles := make([]*metric.Profile, len(p.samples))
	inParallel(len(profiles), func(i int) { profiles[i] = m.Profile(p.samples[i].traits, p.samples[i].size) })
	pairs := drawPairs(m, p, profiles)
	every := []int{metric.Brevity}
	for view := range int(trait.Views) {
		own := []int{metric.Distinction + view, metric.Nearness + view, metric.Rare + view}
		for place, family := range trait.ChoiceFamilies {
			if int(family.View()) == view {
				own = append(own, metric.Choices+place)
			}
		}
		m.Views[view] = fuse(pairs, len(p.corpora.members), own)
		every = append(every, own...)
	}
	m.Fusion = fuse(pairs, len(p.corpora.members), every)
	var scores [oneTask + 1][]float64
	for _, pair := range pairs {
		scores[pair.kind] = append(scores[pair.kind], m.Fusion.Score(pair.signals))
	}
	for percent := range m.OnePerson {
		m.OnePerson[percent], m.TwoPeople[percent] = quantile(scores[onePerson], float64(percent)/100), quantile(scores[twoPeople], float64(percent)/100)
	}
	calibrateLineUps(m, p, profiles)
}

func quantile(values []float64, share float64) float64 {
	slices.Sort(values)
	return stat.Quantile(share, stat.Empirical, values, nil)
}

func drawPairs(m *metric.Model, p *population, profiles []*metric.Profile) (pairs []pair) {
	const perSample = 2
	r := seeded(11)
	for range perSample * len(p.samples) {
		a := p.draw(r)
		q := m.Probe(profiles[a])
		for i, b := range []int{onePerson: p.people.mate(r, a), twoPeople: p.corpora.mate(r, a), oneTask: p.tasks.mate(r, a)} {
			if k := kind(i); (p.people.of[a] == p.people.of[b]) == (k == onePerson) && (p.tasks.of[a] == p.tasks.of[b]) == (k == oneTask) {
				pairs = append(pairs, pair{k, p.corpora.of[a], q.Against(profiles[b])})
			}
		}
		q.Release()
	}
	return pairs
}

// fuse weighs some of the signals by logistic regression on pairs for two tasks, with an intercept for each corpus.
func fuse(pairs []pair, corpora int, signals []int) (f metric.Fusion) {
	const penalty = 0.01
	var examples []logistic.Example
	for _, p := range pairs {
		if p.kind == oneTask {
			continue
		}
		row := make([]float64, len(signals)+corpora)
		for i, signal := range signals {
			row[i] = p.signals[signal]
		}
		row[len(signals)+p.corpus] = 1
		examples = append(examples, logistic.Labelled(row, p.kind == onePerson))
	}
	fitted := logistic.Fit(examples, len(signals)+corpora, penalty)
	for i, signal := range signals {
		f.Weights[signal] = fitted.Weights[i]
	}
	f.Weights[metric.Topic] = -taskEffect(pairs, corpora, &f)
	for _, p := range pairs {
		if p.kind != oneTask {
			f.Bias += (fitted.Bias + fitted.Weights[len(signals)+p.corpus] - f.Weights[metric.Topic]*p.signals[metric.Topic]) / float64(len(examples))
		}
	}
	return f
}

// taskEffect is the slope of two people's score on Topic, within each corpus. The
// score gives up that much and no more: fitted with the other weights, Topic would
// learn that two answers to one task are never by one person.
//
// Topic is a noisy measure of the task, so least squares finds too low a slope.
// Wald's estimator, the rise in the score over that in Topic from two tasks to one,
// finds too high a one, for a task lifts the score also where there are no messages.
// This is their geometric mean.
func taskEffect(pairs []pair, corpora int, f *metric.Fusion) float64 {
	columns := make([]struct{ topic, score, oneTask []float64 }, corpora)
	for _, p := range pairs {
		if c := &columns[p.corpus]; p.kind != onePerson {
			c.topic, c.score, c.oneTask = append(c.topic, p.signals[metric.Topic]), append(c.score, f.Score(p.signals)), append(c.oneTask, float64(p.kind-twoPeople))
		}
	}
	var topicScore, topicTopic, taskScore, taskTopic float64
	for _, c := range columns {
		if n := float64(len(c.topic)); n > 1 && slices.Contains(c.oneTask, 1) {
			topicScore, topicTopic = topicScore+n*stat.Covariance(c.topic, c.score, nil), topicTopic+n*stat.Variance(c.topic, nil)
			taskScore, taskTopic = taskScore+n*stat.Covariance(c.oneTask, c.score, nil), taskTopic+n*stat.Covariance(c.oneTask, c.topic, nil)
		}
	}
	if min(topicScore, topicTopic, taskScore, taskTopic) <= 0 {
		return 0
	}
	return math.Sqrt(topicScore / topicTopic * taskScore / taskTopic)
}
