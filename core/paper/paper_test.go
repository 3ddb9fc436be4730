package paper

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/internal/feature"
	"whowrote/core/internal/sparse"
)

type vector map[uint32]float64

func (v vector) normalise() {
	length := v.distance(nil)
	for key := range v {
		v[key] /= length
	}
}

func (v vector) distance(other vector) (sum float64) {
	for key, x := range v {
		sum += (x - other[key]) * (x - other[key])
	}
	for key, x := range other {
		if _, ok := v[key]; !ok {
			sum += x * x
		}
	}
	return math.Sqrt(sum)
}

// bruteForce follows the paper's text with maps: the vectors of the files, of
// the centroids and of the query.
func bruteForce(texts [][]string, query string, o Options) (rows []vector, asked vector) {
	present := func(text string) []uint32 {
		var set feature.Set
		o.Extract(&set, text)
		return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(set.Keys))), func(key uint32) bool { return key == feature.None })
	}
	total, own := vector{}, make([]vector, len(texts))
	for author := range texts {
		own[author] = vector{}
		for _, text := range texts[author] {
			for _, key := range present(text) {
				total[key]++
				own[author][key]++
			}
		}
	}
	weigh := func(text string, authors []vector) vector {
		v := vector{}
		for _, key := range present(text) {
			for _, counts := range authors {
				if a := counts[key]; total[key] >= float64(o.MinFiles[min(feature.GramWidth(key), 3)-1]) {
					c := total[key] - a
					if !o.PoolOthers {
						c /= float64(len(texts) - 1)
					}
					v[key] = max(v[key], math.Log2(2+a/max(1, c)))
				}
			}
		}
		return v
	}
	var centroids []vector
	for author := range texts {
		centroid := vector{}
		for _, text := range texts[author] {
			v := weigh(text, own[author:author+1])
			for key, x := range v {
				centroid[key] += x / float64(len(texts[author]))
			}
			rows = append(rows, v)
		}
		centroids = append(centroids, centroid)
	}
	if o.Centroids {
		rows = append(rows, centroids...)
	}
	asked = weigh(query, own)
	if o.Normalise {
		for _, v := range append(rows, asked) {
			v.normalise()
		}
	}
	return rows, asked
}

func TestTheIndexFindsTheSameNeighbourAsBruteForce(t *testing.T) {
	// Every text shares its first token, so that no vector is empty.
	text := rapid.StringMatching(`x( [abcd]|\n\t?[ab]){0,12}`)
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOfN(rapid.SliceOfN(text, 1, 5), 2, 5).Draw(t, "texts")
		query, o := text.Draw(t, "query"), Defaults()
		o.Centroids, o.Normalise, o.MinFiles = rapid.Bool().Draw(t, "centroids"), rapid.Bool().Draw(t, "normalise"), [3]int{2, 3, 1}
		o.PoolOthers = rapid.Bool().Draw(t, "pool")
		rows, asked := bruteForce(texts, query, o)
		least := math.Inf(1)
		for _, row := range rows {
			least = min(least, asked.distance(row))
		}

		m := Train(texts, nil, o, nil)
		var scores sparse.Scores
		m.Ask(query, nil, &scores)
		author := sparse.Top(make([]int, 1), scores.Authors)[0]
		found := scores.Nearest[author]
		// Squares are compared because a root magnifies rounding near zero.
		truth := asked.distance(rows[found.Row])
		slack := 1e-5 * (1 + asked.distance(nil)*asked.distance(nil) + truth*truth)
		if truth*truth-least*least > slack || math.Abs(found.Distance*found.Distance-truth*truth) > slack || m.Author(found.Row) != author {
			t.Fatalf("found row %d at %g, really at %g; the nearest is at %g", found.Row, found.Distance, truth, least)
		}
	})
}

func TestRelevanceFrequency(t *testing.T) {
	o := Defaults()
	o.Indentation, o.MaxN = false, 1
	m := Train([][]string{{"x y", "z"}, {"x", "x", "x y"}}, nil, o, nil)
	key := func(word string) uint32 {
		var set feature.Set
		o.Extract(&set, word)
		return set.Keys[0]
	}
	if w := m.Weigh(key("x"), 2); w.Own != 3 || w.Others != 1 || math.Abs(w.Weight-math.Log2(2+3.0/1)) > 1e-6 || m.Weigh(key("x"), 1).Weight != 0 {
		t.Errorf("got %+v", w)
	}
	if m.Knows(key("z")) {
		t.Error("a feature of one file is known")
	}
}

func TestNeighboursOutvoteTheNearest(t *testing.T) {
	texts := [][]string{{"a b c d", "x"}, {"a b c x", "a b d x"}}
	for k, want := range map[int]int{1: 0, 2: 0, 3: 1} {
		o := Defaults()
		o.K, o.Centroids = k, false
		var scores sparse.Scores
		Train(texts, nil, o, nil).Ask("a b c d", nil, &scores)
		if got := sparse.Top(make([]int, 1), scores.Authors)[0]; got != want {
			t.Errorf("k=%d chose author %d, want %d", k, got, want)
		}
	}
}

func TestThresholdsScaleDownWithTheCorpus(t *testing.T) {
	for files, want := range map[int][3]int{4: {2, 2, 2}, 5000: {3, 5, 4}, 50_000: {30, 50, 40}, 500_000: {30, 50, 40}} {
		if got := Defaults().thresholds(files); got != want {
			t.Errorf("%d files: got %v, want %v", files, got, want)
		}
	}
}

func TestAnAuthorWithMoreFilesThanCodes(t *testing.T) {
	texts := [][]string{strings.Split(strings.Repeat("a b,", 999)+"a b", ","), {"a c", "c"}}
	o := Defaults()
	o.MinFiles = [3]int{1, 1, 1}
	rows, asked := bruteForce(texts, "a b c", o)
	found := Train(texts, nil, o, nil).Nearest("a b c", 1)[0]
	if truth := asked.distance(rows[found.Row]); math.Abs(found.Distance-truth) > 0.02 {
		t.Errorf("distance %g, want about %g", found.Distance, truth)
	}
}
