package prototype

import (
	"math/rand/v2"
	"slices"
	"testing"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/feature"
	"whowrote/core/internal/sparse"
	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
)

func accuracy(m *Model, authors, every int, view func(string) string) float64 {
	var scores sparse.Scores
	right, asked := 0.0, 0.0
	for author := 0; author < authors; author += every {
		m.Ask(view(synthetic.Program(author, 99)), nil, &scores)
		if asked++; sparse.Top(make([]int, 1), scores.Authors)[0] == author {
			right++
		}
	}
	return right / asked
}

func trained(authors, tasks int) *Model {
	bodies := synthetic.Texts(authors, tasks)
	for _, own := range bodies {
		for i := range own {
			own[i] = source.Body(own[i])
		}
	}
	return Train(synthetic.Texts(authors, tasks), bodies, nil, 0, nil)
}

func TestStyleIsLearnedBesideTheTemplate(t *testing.T) {
	if got := accuracy(trained(40, 4), 40, 1, source.Body); got < 0.95 {
		t.Errorf("%g of bodies are named rightly", got)
	}
}

func TestBlocksOfAuthorsJoinIntoOneModel(t *testing.T) {
	const authors = maxBlock + 2
	if got := accuracy(trained(authors, 2), authors, 5, source.Clean); got < 0.95 {
		t.Errorf("%g of files are named rightly", got)
	}
}

func TestPackedSumsEqualPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, authors := range []int{2, 7, 50, maxBlock} {
		w, plain := &weights{authors: authors}, make([]map[int]int32, 40)
		var ids []uint32
		for id := range plain {
			plain[id] = map[int]int32{}
			var list []posting
			for _, author := range slices.Sorted(slices.Values(random.Perm(authors)[:1+random.IntN(1+authors/3)])) {
				plain[id][author] = []int32{-maxWeight, maxWeight, 5}[random.IntN(3)]
				list = append(list, posting{uint16(author), int16(plain[id][author])})
			}
			w.add(list, 1, 1)
			ids = append(ids, uint32(id))
		}
		var s sample
		s.gather(w, ids)
		want := make([]int32, authors)
		for author := range want {
			by := int32(random.IntN(2001) - 1000)
			w.apply(&s, move{author: author, size: float32(by)})
			for id := range plain {
				if weight, ok := plain[id][author]; ok || w.features[id].count == wholeRow {
					want[author] += clamp(weight + by)
				}
			}
		}
		if got := w.sum(&sums{}, &s); !slices.Equal(got, want) {
			t.Errorf("%d authors: got %v, want %v", authors, got, want)
		}
	}
}

func TestPruningMeetsItsBudget(t *testing.T) {
	texts := synthetic.Texts(200, 3)
	style := feature.LearnStyle(texts)
	size := func(w *weights) int {
		m, file := assemble(style, len(texts), [][]sparse.Pair{w.rounded(0)}), blob.NewWriter(blob.Model)
		m.Write(file)
		packed, _ := file.Pack()
		return len(packed)
	}
	d := newDescent(initialWeights(style, texts, feature.NewVocabulary(nil), nil), style, texts, texts, 0)
	d.run(func(float64) {})
	const room = 10_000
	if before, after := size(d.weights), size(d.pruned(room)); before < 2*room || after > room*3/2 || after < room/2 {
		t.Errorf("%d bytes became %d, want about %d", before, after, room)
	}
}
