package prototype

import (
	"math"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/parallel"
	"whowrote/core/internal/sparse"
	"whowrote/core/progress"
)

// maxBlock is the most authors who are trained against each other. A step costs
// in proportion to them, so larger corpora train block by block, which keeps
// the whole in proportion to the corpus.
const maxBlock = 1024

// Train learns a prototype from each author's cleaned files and their bodies. No feature
// of the starter code counts. The result depends on the seed, not on the core count.
func Train(texts, bodies [][]string, starter []string, seed uint64, report progress.Func) *Model {
	style := feature.LearnStyle(texts)
	given := feature.VocabularyOf(style, starter)
	blocks := make([][]sparse.Pair, (len(texts)+maxBlock-1)/maxBlock)
	for b := range blocks {
		first, end := b*len(texts)/len(blocks), (b+1)*len(texts)/len(blocks)
		w := initialWeights(style, texts[first:end], given, report)
		d := newDescent(w, style, texts[first:end], bodies[first:end], seed)
		d.run(func(share float64) { report.Report("training", int(1000*(float64(b)+share)), 1000*len(blocks)) })
		blocks[b] = d.rounded(first)
	}
	m := assemble(style, len(texts), blocks)
	m.usual = m.usualScores(texts)
	return m
}

// usualScores tells authors whose template lifts every score from those who
// have none: the same score means less for the first kind.
func (m *Model) usualScores(texts [][]string) []uint32 {
	const enough = 12
	usual := make([]uint32, len(texts))
	sets := make([]feature.Set, parallel.Workers())
	parallel.For(len(texts), func(worker, author int) {
		own, sum := texts[author][:min(enough, len(texts[author]))], 0.0
		for _, text := range own {
			m.style.Extract(&sets[worker], text)
			ids := m.vocabulary.Known(&sets[worker], nil).IDs
			for _, id := range ids {
				sum += float64(m.weights.Weight(int(id), author)) * unitScale(len(ids))
			}
		}
		usual[author] = uint32(max(0, math.Round(sum/float64(len(own)))))
	})
	return usual
}

// assemble joins the blocks' weights, each a key with an author above a code.
func assemble(style feature.Style, authors int, blocks [][]sparse.Pair) *Model {
	index, dense := sparse.NewIndex(authors, 0), sparse.Dense{Rows: authors}
	var keys []uint32
	var list []sparse.Posting
	for pairs := range sparse.Invert(len(blocks), func(_, b int, dst []sparse.Pair) []sparse.Pair { return append(dst, blocks[b]...) }) {
		keys, list = append(keys, pairs[0].Key), list[:0]
		for _, p := range pairs {
			list = append(list, sparse.Posting{Row: int(p.Value >> 8), Code: byte(p.Value)})
		}
		if len(list)*rowOneIn >= authors {
			dense.Append(list)
			list = list[:0]
		}
		index.Append(list)
	}
	return &Model{style: style, vocabulary: feature.NewVocabulary(keys), weights: sparse.NewMatrix(index, dense)}
}
