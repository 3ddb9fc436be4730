package paper

import (
	"sync/atomic"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/hashed"
	"whowrote/core/internal/parallel"
	"whowrote/core/internal/sparse"
	"whowrote/core/progress"
)

// Train indexes each author's cleaned files. No feature of the starter code counts.
func Train(texts [][]string, starter []string, options Options, report progress.Func) *Model {
	m := &Model{options: options}
	for _, own := range texts {
		m.fileCounts = append(m.fileCounts, uint32(len(own)))
	}
	m.numberRows()

	sets, counters := make([]feature.Set, parallel.Workers()), make([]hashed.Table, parallel.Workers())
	var done atomic.Int64
	holders := sparse.Invert(len(texts), func(worker, author int, pairs []sparse.Pair) []sparse.Pair {
		set, counter := &sets[worker], &counters[worker]
		for i, text := range texts[author] {
			options.Extract(set, text)
			counter.Reset()
			counter.Add(set.Keys)
			for _, count := range counter.Counts {
				pairs = append(pairs, sparse.Pair{Key: count.Key, Value: uint32(m.firstRow[author] + i)})
			}
		}
		report.Report("finding features", int(done.Add(1)), len(texts))
		return pairs
	})

	given := feature.VocabularyOf(options.Grams, starter)
	m.options.MinFiles = options.thresholds(len(m.authorOf))
	files := sparse.NewIndex(len(m.authorOf), 0)
	var keys []uint32
	var list []sparse.Posting
	for pairs := range holders {
		key := pairs[0].Key
		if key == feature.None || len(pairs) < m.options.MinFiles[min(feature.GramWidth(key), 3)-1] {
			continue
		}
		if _, ok := given.Find(key); ok {
			continue
		}
		list = list[:0]
		for _, p := range pairs {
			list = append(list, sparse.Posting{Row: int(p.Value), Code: 1})
		}
		keys = append(keys, key)
		files.Append(list)
	}
	m.vocabulary = feature.NewVocabulary(keys)
	files, m.listOf = files.Sorted()
	m.build(files, m.commonLength(), nil)
	return m
}
