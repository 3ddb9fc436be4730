package sparse

import (
	"bytes"
	"cmp"
	"slices"
)

// This file reshapes an index whose codes follow from its rows. It works in
// place where it can, since a .wasm never gets memory back.

// Sorted returns the index with its lists in the order of their bytes, without
// codes, and each list's new id. Lists that are alike then stand together, and
// compress far better.
func (x *Index) Sorted() (sorted *Index, newIDs []uint32) {
	order := make([]int, x.Lists())
	for id := range order {
		order[id] = id
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(bytes.Compare(x.stepsOf(a), x.stepsOf(b)), a-b) })
	sorted, newIDs = &Index{Rows: x.Rows, starts: []uint32{0}, steps: make([]byte, 0, x.Len())}, make([]uint32, len(order))
	for newID, id := range order {
		sorted.steps = append(sorted.steps, x.stepsOf(id)...)
		sorted.starts, newIDs[id] = append(sorted.starts, uint32(len(sorted.steps))), uint32(newID)
	}
	return sorted, newIDs
}

// Merge keeps one of each run of equal lists, and changes ids to match.
func (x *Index) Merge(ids []uint32) {
	newIDs, kept := make([]uint32, x.Lists()), x.steps[:0]
	var previous []byte
	lists := 0
	for id := range newIDs {
		if steps := x.stepsOf(id); id == 0 || !bytes.Equal(steps, previous) {
			x.starts[lists], lists = uint32(len(kept)), lists+1
			kept = append(kept, steps...)
			previous = kept[len(kept)-len(steps):]
		}
		newIDs[id] = uint32(lists - 1)
	}
	x.steps, x.starts = kept, append(x.starts[:lists], uint32(len(kept)))
	for i, id := range ids {
		ids[i] = newIDs[id]
	}
}

// Drop empties the lists of this length or more. The others get codes, yet to
// be set, in the room that Merge and Drop have freed if that is enough.
func (x *Index) Drop(length int) {
	kept := x.steps[:0]
	for id := range x.Lists() {
		steps := x.stepsOf(id)
		if x.starts[id] = uint32(len(kept)); len(steps) < length {
			kept = append(kept, steps...)
		}
	}
	x.starts[x.Lists()] = uint32(len(kept))
	x.steps, x.codes = slices.Clip(kept), slices.Grow(kept[len(kept):], len(kept))[:len(kept)]
}

// A walk along a list keeps its row in a word's low half, and in the high half
// how many rows it has met. moves holds what each step adds to that word.
var moves = func() (m [256]uint64) {
	for step, rows := range distance {
		if m[step] = uint64(rows); step < firstStride {
			m[step] |= 1 << 32
		}
	}
	return m
}()

// Bitmap returns a list as a bitmap.
func (x *Index) Bitmap(id int) Bitmap {
	b := make(Bitmap, bitmapWords(x.Rows))
	setBits(b, x.stepsOf(id), &moves)
	return b
}

// Run is how many of a list's rows are in one group.
type Run struct{ Group, Rows int32 }

// Runs counts a list's rows by group, given each row's, which must not fall.
// It fills runs, which has room for every group. A run may have no rows.
func (x *Index) Runs(runs []Run, id int, groupOf []int32) []Run {
	runs = runs[:runningCounts(runs, x.stepsOf(id), groupOf, &moves)]
	for i := len(runs) - 1; i > 0; i-- {
		runs[i].Rows -= runs[i-1].Rows
	}
	return runs
}

// Recode gives each row of a list its group's code.
func (x *Index) Recode(id int, groupOf []int32, codeOf []byte) {
	steps, codes := x.list(id)
	recode(steps, codes, groupOf, codeOf, &moves)
}

// These loops are most of the time that opening a model takes. They have no branch, which would be
// a coin toss; they take four steps a turn, since a turn is dear in WebAssembly; and inlined they
// would lose their registers.

//go:noinline
func setBits(b Bitmap, steps []byte, moves *[256]uint64) {
	_ = moves[0]
	var walk uint64
	take := func(step byte) {
		walk += moves[step]
		b[uint32(walk)/64] |= moves[step] >> 32 << (walk % 64)
	}
	for ; len(steps) >= 4; steps = steps[4:] {
		take(steps[0])
		take(steps[1])
		take(steps[2])
		take(steps[3])
	}
	for _, step := range steps {
		take(step)
	}
}

//go:noinline
func runningCounts(runs []Run, steps []byte, groupOf []int32, moves *[256]uint64) int {
	_ = moves[0]
	last, group, walk := -1, int32(-1), uint64(0)
	take := func(step byte) {
		walk += moves[step]
		next := groupOf[uint32(walk)]
		last, group = last+int(uint32(group-next)>>31), next
		runs[last] = Run{group, int32(walk >> 32)}
	}
	for ; len(steps) >= 4; steps = steps[4:] {
		take(steps[0])
		take(steps[1])
		take(steps[2])
		take(steps[3])
	}
	for _, step := range steps {
		take(step)
	}
	return last + 1
}

//go:noinline
func recode(steps, codes []byte, groupOf []int32, codeOf []byte, moves *[256]uint64) {
	_, codes = moves[0], codes[:len(steps)]
	row, i := uint32(0), 0
	take := func(step byte) byte {
		row += uint32(moves[step])
		return codeOf[groupOf[row]] * byte(moves[step]>>32)
	}
	for ; i < len(steps)-3; i += 4 {
		codes[i], codes[i+1], codes[i+2], codes[i+3] = take(steps[i]), take(steps[i+1]), take(steps[i+2]), take(steps[i+3])
	}
	for ; i < len(steps); i++ {
		codes[i] = take(steps[i])
	}
}
