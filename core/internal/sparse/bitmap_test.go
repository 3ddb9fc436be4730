package sparse

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func postings(rows []int) (list []Posting) {
	for _, row := range slices.Sorted(slices.Values(rows)) {
		list = append(list, Posting{row, 1})
	}
	return list
}

func TestAReshapedIndexKeepsItsLists(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SampledFrom([]int{1, 64, 193, 7000}).Draw(t, "rows")
		row := rapid.IntRange(0, rows-1)
		distinct := rapid.SliceOfN(rapid.SliceOfNDistinct(row, 1, -1, rapid.ID), 1, 5).Draw(t, "distinct")
		lists := rapid.SliceOf(rapid.SampledFrom(distinct)).Draw(t, "lists")
		x, groupOf := NewIndex(rows, 0), make([]int32, rows)
		for _, list := range lists {
			x.Append(postings(list))
		}
		for row := range groupOf {
			groupOf[row] = int32(row / 250)
		}
		x, ids := x.Sorted()
		if x.Merge(ids); x.Lists() > len(distinct) {
			t.Fatalf("%d lists are left of %d distinct ones", x.Lists(), len(distinct))
		}
		first, end := row.Draw(t, "first"), row.Draw(t, "last")+1
		for i, list := range lists {
			want := len(slices.DeleteFunc(slices.Clone(list), func(row int) bool { return row < first || row >= end }))
			if b := x.Bitmap(int(ids[i])); !slices.Equal(b.Postings(nil), postings(list)) || b.Count(first, end) != want || x.Count(int(ids[i]), first, end) != want {
				t.Fatalf("list %d is %v", i, b.Postings(nil))
			}
		}

		const long = 6
		x.Drop(long)
		for i, list := range lists {
			id := int(ids[i])
			if x.Empty(id) {
				continue
			}
			codeOf, want := make([]byte, rows), postings(list)
			for _, run := range x.Runs(make([]Run, rows), id, groupOf) {
				codeOf[run.Group] = byte(run.Rows)
			}
			for i, p := range want {
				want[i].Code = byte(x.Count(id, p.Row/250*250, p.Row/250*250+250))
			}
			x.Recode(id, groupOf, codeOf)
			if got := x.Postings(nil, id); len(list) >= long || !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestTallyAddsUpItsBitmaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rows := range []int{1, 64, 65, 300} {
		tally := NewTally(rows)
		for _, lists := range []int{3, 0, 1, 4, 17, 1000, 64, 5} {
			want, got := make([]int, rows), tally.Room()
			tally.Reset()
			for i := range lists {
				if i == lists/2 {
					tally.Sums(got) // which must not disturb the sums
				}
				b, weight, density := make(Bitmap, bitmapWords(rows)), random.IntN(50), 1.2*random.Float64()
				for row := range want {
					if random.Float64() < density {
						b[row/64] |= 1 << (row % 64)
						want[row] += weight
					}
				}
				tally.Add(b, uint32(weight))
			}
			shift := tally.Sums(got)
			if !slices.EqualFunc(got, want, func(g byte, w int) bool { return int(g) == w>>shift }) {
				t.Fatalf("%d lists of %d rows: got %v << %d, want %v", lists, rows, got, shift, want)
			}
		}
	}
}
