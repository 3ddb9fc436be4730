// Package sparse is the inverted index and the scoring loops that both methods
// use. An index has the same bytes in memory as in the model file.
package sparse

import (
	"slices"

	"whowrote/core/internal/blob"
)

// Index holds, for each feature, a list of the rows that have it, each with a
// one-byte code that a Table turns into a weight. Code 0 weighs nothing.
//
// A list is a run of postings in two columns, steps and codes. A step moves on
// from the previous row, starting at row 0. Steps below 192 stand for
// themselves; larger ones are strides, which only bridge long gaps:
//
//	rows   3     4     600
//	steps  3     1     194 (576)  20
//	codes  9     7     0          9
type Index struct {
	Rows   int
	starts []uint32
	steps  []byte
	codes  []byte
}

// Posting is a row of a list and the code of its weight.
type Posting struct {
	Row  int
	Code byte
}

// Table gives each code its weight.
type Table = [256]float32

const (
	firstStride = 192
	strides     = 32 // of each length
	longStride  = strides * firstStride
)

var distance = func() (d [256]int) {
	for step := range firstStride {
		d[step] = step
	}
	for i := range strides {
		d[firstStride+i], d[firstStride+strides+i] = (i+1)*firstStride, (i+1)*longStride
	}
	return d
}()

// NewIndex returns an index without lists, with room for this many postings.
func NewIndex(rows, room int) *Index {
	return &Index{Rows: rows, starts: []uint32{0}, steps: make([]byte, 0, room), codes: make([]byte, 0, room)}
}

// Len is the number of postings, strides included.
func (x *Index) Len() int { return len(x.steps) }

// Lists is the number of lists.
func (x *Index) Lists() int { return len(x.starts) - 1 }

// Length is the number of one list's postings, strides included.
func (x *Index) Length(id int) int { return len(x.stepsOf(id)) }

// Append adds the next list. Its rows must rise, and its codes must not be 0.
func (x *Index) Append(list []Posting) {
	row := 0
	for _, p := range list {
		gap := p.Row - row
		for gap >= firstStride {
			step := firstStride + gap/firstStride - 1
			if gap >= longStride {
				step = firstStride + strides + min(gap/longStride, strides) - 1
			}
			x.steps, x.codes = append(x.steps, byte(step)), append(x.codes, 0)
			gap -= distance[step]
		}
		x.steps, x.codes, row = append(x.steps, byte(gap)), append(x.codes, p.Code), p.Row
	}
	x.starts = append(x.starts, uint32(len(x.steps)))
}

func (x *Index) stepsOf(id int) []byte { return x.steps[x.starts[id]:x.starts[id+1]] }

func (x *Index) list(id int) (steps, codes []byte) {
	start, end := x.starts[id], x.starts[id+1]
	return x.steps[start:end], x.codes[start:end]
}

// Empty says whether a list has no rows.
func (x *Index) Empty(id int) bool { return x.starts[id] == x.starts[id+1] }

// Filled says whether every list has a row.
func (x *Index) Filled() bool {
	for id := range x.Lists() {
		if !slices.ContainsFunc(x.stepsOf(id), func(step byte) bool { return step < firstStride }) {
			return false
		}
	}
	return true
}

// Add adds a list's weights, times factor, to the scores of its rows.
func Add[T float32 | float64](scores []T, x *Index, id int, weights *[256]T, factor T) {
	steps, codes := x.list(id)
	add(scores, steps, codes, weights, &distance, factor)
}

// Inlined, the loop would lose its registers to the caller. It takes eight postings
// a turn, since a turn is dear in WebAssembly. The conversions forbid a fused
// multiply-add, which would round differently on some processors.
//
//nolint:unconvert
//go:noinline
func add[T float32 | float64](scores []T, steps, codes []byte, weights *[256]T, distance *[256]int, factor T) {
	_, _, codes = weights[0], distance[0], codes[:len(steps):len(steps)]
	row, i := 0, 0
	for ; i < len(steps)-7; i += 8 {
		s, c := steps[i:i+8], codes[i:i+8]
		row += distance[s[0]]
		scores[row] += T(factor * weights[c[0]])
		row += distance[s[1]]
		scores[row] += T(factor * weights[c[1]])
		row += distance[s[2]]
		scores[row] += T(factor * weights[c[2]])
		row += distance[s[3]]
		scores[row] += T(factor * weights[c[3]])
		row += distance[s[4]]
		scores[row] += T(factor * weights[c[4]])
		row += distance[s[5]]
		scores[row] += T(factor * weights[c[5]])
		row += distance[s[6]]
		scores[row] += T(factor * weights[c[6]])
		row += distance[s[7]]
		scores[row] += T(factor * weights[c[7]])
	}
	for ; i < len(steps); i++ {
		row += distance[steps[i]]
		scores[row] += T(factor * weights[codes[i]])
	}
}

// Warm reads every cache line of the lists, so that the misses overlap: Go has
// no prefetch. The result means nothing.
//
//go:noinline
func (x *Index) Warm(ids []uint32) (noise byte) {
	for _, id := range ids {
		steps, codes := x.list(int(id))
		for i := 0; i < len(steps); i += 64 {
			noise += steps[i] + codes[i]
		}
	}
	return noise
}

// Postings appends a list to dst.
func (x *Index) Postings(dst []Posting, id int) []Posting {
	steps, codes := x.list(id)
	row := 0
	for i, step := range steps {
		if row += distance[step]; step < firstStride {
			dst = append(dst, Posting{row, codes[i]})
		}
	}
	return dst
}

// Count is the number of a list's rows from first up to end.
func (x *Index) Count(id, first, end int) (n int) {
	row := 0
	for _, step := range x.stepsOf(id) {
		if row += distance[step]; row >= end {
			break
		}
		if row >= first && step < firstStride {
			n++
		}
	}
	return n
}

// Code returns a row's code in a list, or 0 if the list lacks the row.
func (x *Index) Code(id, row int) byte {
	steps, codes := x.list(id)
	at := 0
	for i, step := range steps {
		if at += distance[step]; at > row {
			break
		}
		if at == row && step < firstStride {
			return codes[i]
		}
	}
	return 0
}

// Write stores the index without its codes.
func (x *Index) Write(w *blob.Writer) {
	lengths := make([]uint32, len(x.starts)-1)
	for id := range lengths {
		lengths[id] = x.starts[id+1] - x.starts[id]
	}
	w.Uints(lengths)
	w.Bytes(x.steps)
}

// ReadIndex reads what Write wrote, and checks that every row is in range.
func ReadIndex(r *blob.Reader, lists, rows int) *Index {
	x := &Index{Rows: rows, starts: append(r.Uints(lists), 0), steps: r.Bytes()}
	start, farthest := 0, 0
	for id, length := range x.starts {
		end := start + int(length)
		if end > len(x.steps) {
			start = -1
			break
		}
		x.starts[id], start, farthest = uint32(start), end, max(farthest, lastRow(x.steps[start:end], &distance))
	}
	r.Check(start == len(x.steps), "the index's columns differ in length")
	r.Check(farthest < rows, "the index names a row that does not exist")
	return x
}

func lastRow(steps []byte, distance *[256]int) (row int) {
	for ; len(steps) >= 8; steps = steps[8:] {
		row += distance[steps[0]] + distance[steps[1]] + distance[steps[2]] + distance[steps[3]] + distance[steps[4]] + distance[steps[5]] + distance[steps[6]] + distance[steps[7]]
	}
	for _, step := range steps {
		row += distance[step]
	}
	return row
}
