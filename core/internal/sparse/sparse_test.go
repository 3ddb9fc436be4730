package sparse

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/internal/blob"
)

func TestATinyIndexByteByByte(t *testing.T) {
	x := NewIndex(601, 0)
	x.Append([]Posting{{3, 9}, {4, 7}, {600, 9}})
	x.Append(nil)
	if !slices.Equal(x.steps, []byte{3, 1, 194, 20}) || !slices.Equal(x.codes, []byte{9, 7, 0, 9}) || !slices.Equal(x.starts, []uint32{0, 4, 4}) {
		t.Errorf("got %+v", x)
	}
	if !slices.Equal(x.Postings(nil, 0), []Posting{{3, 9}, {4, 7}, {600, 9}}) || x.Count(0, 4, 600) != 1 || x.Empty(0) || !x.Empty(1) || x.Code(0, 4) != 7 || x.Code(0, 580) != 0 {
		t.Error("a stride is taken for a row")
	}
}

func reread(t rapid.TB, m *Matrix, lists, rows int) (*Matrix, error) {
	w := blob.NewWriter(blob.Model)
	m.Write(w)
	packed, _ := w.Pack()
	r, err := blob.Open(blob.Model, packed)
	if err != nil {
		t.Fatal(err)
	}
	return ReadMatrix(r, lists, rows), r.Close()
}

func TestAStoredMatrixAddsUpItsLists(t *testing.T) {
	var table Table
	for code := range table {
		table[code] = float32(int8(code))
	}
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SampledFrom([]int{1, 193, 7000, 200_000}).Draw(t, "rows")
		x, dense, want, floats := NewIndex(rows, 0), Dense{Rows: rows}, make([]int32, rows), make([]float32, rows)
		lists := rapid.SliceOf(rapid.SliceOfDistinct(rapid.IntRange(0, rows-1), rapid.ID)).Draw(t, "lists")
		var ids []uint32
		for id, held := range lists {
			var list []Posting
			for _, row := range slices.Sorted(slices.Values(held)) {
				list = append(list, Posting{row, byte(1 + (row+100*id)%255)})
				want[row] += int32(int8(list[len(list)-1].Code))
			}
			x.Append(list)
			Add(floats, x, id, &table, 2)
			if ids = append(ids, uint32(id)); len(held) == 0 {
				dense.Append([]Posting{{id % rows, 3}})
				want[id%rows], floats[id%rows] = want[id%rows]+3, floats[id%rows]+6
			}
		}
		m, err := reread(t, NewMatrix(x, dense), len(lists), rows)
		if err != nil {
			t.Fatal(err)
		}
		got := slices.Repeat([]int32{9}, rows)
		m.Sum(got, ids, new(Room))
		if !slices.Equal(got, want) || !slices.EqualFunc(floats, want, func(x float32, n int32) bool { return x == float32(2*n) }) {
			t.Fatal("wrong sums")
		}
	})
}

func TestAnIndexWithARowOutOfRangeIsDamaged(t *testing.T) {
	x := NewIndex(10, 0)
	x.Append([]Posting{{9, 1}})
	if _, err := reread(t, NewMatrix(x, Dense{Rows: 10}), 1, 9); !errors.Is(err, blob.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestDenseAddsUpItsLists(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rows := range []int{1, 15, 16, 17, 1000, 2050} {
		// The largest weights, in more lists than a round holds, would overflow a careless sum.
		for _, asked := range []int{0, 1, 5, 17, round + 300} {
			d, weights := Dense{Rows: rows}, make([][]Posting, 3)
			for id := range weights {
				for row := range rows {
					weight := []int{MaxDense + 5, MinDense, MinDense + random.IntN(16)}[id]
					weights[id] = append(weights[id], Posting{row, byte(weight)})
				}
				d.Append(weights[id])
			}
			ids, got, want := make([]uint32, asked), make([]int32, rows), make([]int32, rows)
			for i := range ids {
				if i > round || i < 20 {
					ids[i] = uint32(random.IntN(3))
				}
				for row, p := range weights[ids[i]] {
					want[row] += int32(min(int8(p.Code), MaxDense))
				}
			}
			if d.Add(got, ids); !slices.Equal(got, want) || d.Weight(2, rows-1) != int(int8(weights[2][rows-1].Code)) {
				t.Fatalf("wrong sums of %d lists of %d rows", asked, rows)
			}
		}
	}
}

func TestInvertIsAStableSortByKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want, got []Pair
		var groups [][]Pair
		for _, keys := range rapid.SliceOf(rapid.SliceOf(rapid.OneOf(rapid.Uint32(), rapid.Uint32Max(3)))).Draw(t, "groups") {
			for _, key := range keys {
				want = append(want, Pair{key, uint32(len(want))})
			}
			groups = append(groups, slices.Clone(want[len(want)-len(keys):]))
		}
		slices.SortStableFunc(want, func(a, b Pair) int { return cmp.Compare(a.Key, b.Key) })
		for pairs := range Invert(len(groups), func(_, g int, dst []Pair) []Pair { return append(dst, groups[g]...) }) {
			if pairs[0].Key != pairs[len(pairs)-1].Key || len(got) > 0 && got[len(got)-1].Key == pairs[0].Key {
				t.Fatal("a list does not hold exactly one key")
			}
			got = append(got, pairs...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestTop(t *testing.T) {
	scores := []float32{1, 5, -2, 5, 3}
	if got := Top(make([]int, 3), scores); !slices.Equal(got, []int{1, 3, 4}) {
		t.Errorf("got %v", got)
	}
	if got := Top(make([]int, 9), scores); !slices.Equal(got, []int{1, 3, 4, 0, 2}) {
		t.Errorf("with room to spare: got %v", got)
	}
	for position := range scores {
		if First(scores, position) != (position == 1) {
			t.Errorf("First is wrong about position %d", position)
		}
	}
}
