package paper

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/sparse"
	"whowrote/core/source"
)

// babble is a synthetic text of words that all use and words that the author favours.
func babble(random *rand.Rand, author int) string {
	var text strings.Builder
	for range 1 + random.IntN(14) {
		word := random.IntN(1 + random.IntN(12))
		if random.IntN(3) == 0 {
			word += 2 * author
		}
		fmt.Fprintf(&text, "w%d ", word)
	}
	return text.String()
}

func babbled(random *rand.Rand, fileCounts []int) [][]string {
	texts := make([][]string, len(fileCounts))
	for author, files := range fileCounts {
		for range files {
			texts[author] = append(texts[author], babble(random, author))
		}
	}
	return texts
}

// withCommon rebuilds a model so that small corpora have common lists too.
func withCommon(trained *Model, length int) *Model {
	m := &Model{options: trained.options, fileCounts: trained.fileCounts, vocabulary: trained.vocabulary}
	m.numberRows()
	var files *sparse.Index
	files, m.listOf = trained.expand()
	m.build(files, length, nil)
	return m
}

// exhaustive measures a text against every row, coordinate by coordinate.
func exhaustive(m *Model, text string) (rows []near) {
	q := m.vector(text, nil)
	features := q.known.IDs
	for row := range m.scales {
		if row >= len(m.authorOf) && !m.options.Centroids {
			break
		}
		nearness := float64(m.offsets[row])
		for _, id := range features {
			nearness += float64(q.scale) * float64(m.terms[m.listOf[id]].query) * m.weight(m.listOf[id], row)
		}
		rows = append(rows, near{row, float32(nearness)})
	}
	return rows
}

func TestPruningChangesNoAnswer(t *testing.T) {
	pruned := 0
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		fileCounts := rapid.SliceOfN(rapid.IntRange(1, 8), 2, 30).Draw(t, "files")
		// Past a word of files, and past the exact codes.
		fileCounts[random.IntN(len(fileCounts))] = rapid.SampledFrom([]int{1, 64, 70, 260}).Draw(t, "most")
		o := Defaults()
		o.MaxN, o.K = rapid.IntRange(1, 3).Draw(t, "n"), rapid.SampledFrom([]int{1, 1, 3, 40}).Draw(t, "k")
		for _, flag := range []*bool{&o.TFIDF, &o.PoolOthers, &o.Centroids, &o.Normalise} {
			*flag = rapid.Bool().Draw(t, "flag")
		}
		m := withCommon(Train(babbled(random, fileCounts), nil, o, nil), rapid.SampledFrom([]int{1, 5, 30, 1000}).Draw(t, "common"))
		text, ranks := babble(random, random.IntN(len(fileCounts))), rapid.IntRange(1, 6).Draw(t, "ranks")

		rows, all, some := exhaustive(m, text), sparse.Scores{Ranks: sparse.AllRanks}, sparse.Scores{Ranks: ranks}
		m.Ask(text, nil, &some)
		m.Ask(text, nil, &all)
		q := m.vector(text, nil)
		q.start(1, ranks)
		q.search()
		pruned += len(fileCounts) - len(q.visited)
		alike := func(a, b float32) bool { return math.Abs(float64(a-b)) <= 1e-5*(q.square+math.Abs(float64(b))) }
		for _, n := range rows {
			if found := rows[all.Nearest[m.Author(n.row)].Row]; m.Author(found.row) != m.Author(n.row) || n.nearness > found.nearness && !alike(n.nearness, found.nearness) {
				t.Fatalf("found %v, but there is %v", found, n)
			}
		}
		for author, score := range all.Authors {
			if want := rows[all.Nearest[author].Row].nearness; o.K == 1 && !alike(score, want) {
				t.Fatalf("author %d scores %g, want %g", author, score, want)
			}
		}
		best := sparse.Top(make([]int, ranks), all.Authors)
		if got := sparse.Top(make([]int, ranks), some.Authors); !slices.Equal(got, best) {
			t.Fatalf("the best are %v, want %v", got, best)
		}
		for _, author := range best {
			if some.Authors[author] != all.Authors[author] || some.Nearest[author] != all.Nearest[author] {
				t.Fatalf("author %d: got %v, want %v", author, some.Nearest[author], all.Nearest[author])
			}
		}
		// The middle of three texts ranks as it does alone, but for ties that rounding breaks.
		before, after, author := babble(random, 0), babble(random, 1), random.IntN(len(fileCounts))
		own := source.Span{Start: len(before) + 1, End: len(before) + 1 + len(text)}
		typed := []source.Span{{Start: own.Start, End: own.End + rapid.IntRange(0, len(after)).Draw(t, "more")}}
		leads := m.Ask(before+"\n"+text+after, typed, &some).Leads(author, []source.Span{own})
		top := sparse.Top(make([]int, 2), all.Authors)
		tied := len(top) > 1 && alike(all.Authors[top[0]], all.Authors[top[1]])
		// A tie for the last vote moves a whole vote.
		sorted := slices.SortedFunc(slices.Values(rows), near.compare)
		tiedVote := o.K > 1 && o.K < len(rows) && alike(sorted[o.K-1].nearness, sorted[o.K].nearness)
		if all.Known > 0 && !tiedVote && !tied && leads != (top[0] == author) {
			t.Fatalf("author %d leads: %v, but the scores are %v", author, leads, all.Authors)
		}
		for i, n := range m.Nearest(text, o.K+ranks) {
			if !alike(rows[n.Row].nearness, sorted[i].nearness) {
				t.Fatalf("neighbour %d is %v, want %v", i, rows[n.Row], sorted[i])
			}
		}
	})
	if pruned == 0 {
		t.Error("nothing was pruned")
	}
}

func TestAModelWithCommonListsIsStoredWhole(t *testing.T) {
	pack := func(m *Model) []byte {
		w := blob.NewWriter(blob.Model)
		m.Write(w)
		packed, _ := w.Pack()
		return packed
	}
	random := rand.New(rand.NewPCG(1, 1))
	m := Train(babbled(random, []int{300, 200, 100}), nil, Defaults(), nil)
	r, _ := blob.Open(blob.Model, pack(m))
	again := Read(r, m.fileCounts)
	if err := r.Close(); err != nil || len(again.common.bitmaps) == 0 {
		t.Fatal("no common lists:", err)
	}
	text := babble(random, 1)
	if !bytes.Equal(pack(again), pack(withCommon(m, 1000))) || again.Options() != m.Options() || !slices.Equal(again.Nearest(text, 9), m.Nearest(text, 9)) {
		t.Error("the model changed")
	}
}
