package sparse

import (
	"encoding/binary"
	"slices"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/hashed"
)

// Matrix holds a list of small signed weights for each feature: a dense one, or one in an index.
type Matrix struct {
	index  *Index
	dense  Dense
	places []place // by list
}

// place is a list's postings in the index or, if there are none, its number among the dense lists.
type place struct{ start, length uint32 }

// NewMatrix gives each empty list of an index the next dense list. It returns nil if they do not pair up.
func NewMatrix(index *Index, dense Dense) *Matrix {
	m, next := &Matrix{index, dense, make([]place, index.Lists())}, uint32(0)
	for id := range m.places {
		if m.places[id] = (place{index.starts[id], uint32(index.Length(id))}); index.Empty(id) {
			m.places[id].start, next = next, next+1
		}
	}
	if !dense.Valid() || int(next) != dense.Len() {
		return nil
	}
	return m
}

// Write stores the matrix.
func (m *Matrix) Write(w *blob.Writer) {
	m.index.Write(w)
	w.Bytes(m.index.codes)
	w.Bytes(m.dense.Cells)
}

// ReadMatrix reads what Write wrote. It returns nil if r has a fault.
func ReadMatrix(r *blob.Reader, lists, rows int) *Matrix {
	index := ReadIndex(r, lists, rows)
	index.codes = r.Bytes()
	dense := Dense{Rows: rows, Cells: r.Bytes()}
	if !r.Check(len(index.codes) == len(index.steps), "the index's columns differ in length") {
		return nil
	}
	m := NewMatrix(index, dense)
	r.Check(m != nil, "the dense lists do not add up")
	return m
}

// Rows is the number of rows.
func (m *Matrix) Rows() int { return m.index.Rows }

// Len counts the stored weights, zeros included.
func (m *Matrix) Len() int { return m.index.Len() + m.dense.Len()*m.dense.Rows }

// Weight returns a row's weight in a list.
func (m *Matrix) Weight(id, row int) int {
	if p := m.places[id]; p.length == 0 {
		return m.dense.Weight(int(p.start), row)
	}
	return int(int8(m.index.Code(id, row)))
}

// Room is the memory that Sum works in. Its zero value is ready.
type Room struct {
	places []place
	dense  []uint32
	noise  byte
}

// Sum sets each row's sum to that of its weights in the lists. Most of its time would go to
// cache misses and wrongly predicted branches, so each step has a short loop of its own.
func (m *Matrix) Sum(sums []int32, ids []uint32, room *Room) {
	if clear(sums); len(ids) == 0 {
		return
	}
	room.places, room.dense = slices.Grow(room.places[:0], len(ids)), slices.Grow(room.dense[:0], len(ids))
	short, dense := divide(room.places[:len(ids)], room.dense[:len(ids)], ids, m.places)
	steps, codes := m.index.steps, m.index.codes
	room.noise = warm(short, steps, codes)
	for _, p := range short {
		addShort(sums, steps[p.start:p.start+p.length], codes[p.start:p.start+p.length], &distance)
	}
	m.dense.Add(sums, dense)
}

//go:noinline
func divide(short []place, dense, ids []uint32, places []place) ([]place, []uint32) {
	for i, id := range ids[:len(short)] {
		short[i] = places[id]
	}
	n := 0
	for i, p := range short {
		short[n], dense[i-n] = p, p.start
		n += int(hashed.Less(0, p.length))
	}
	return short[:n], dense[:len(short)-n]
}

// warm reads both ends of each list, since Go has no prefetch. The result means nothing.
//
//go:noinline
func warm(lists []place, steps, codes []byte) (noise byte) {
	codes = codes[:len(steps)]
	for _, p := range lists {
		last := p.start + p.length - 1
		noise += steps[p.start] + codes[p.start] + steps[last] + codes[last]
	}
	return noise
}

// addShort takes four postings a turn. It masks the up to three that are left over, and takes those first.
//
//go:noinline
func addShort(sums []int32, steps, codes []byte, distance *[256]int) {
	_, codes = distance[0], codes[:len(steps)]
	odd := len(steps) % 4
	first, second, third := -odd>>63, (1-odd)>>63, (2-odd)>>63
	row := distance[steps[0]] & first
	sums[row] += int32(int8(codes[0])) & int32(first)
	row += distance[steps[1&second]] & second
	sums[row] += int32(int8(codes[1&second])) & int32(second)
	row += distance[steps[2&third]] & third
	sums[row] += int32(int8(codes[2&third])) & int32(third)
	for i := odd; i < len(steps)-3; i += 4 {
		c := int32(binary.LittleEndian.Uint32(codes[i : i+4]))
		row += distance[steps[i]]
		sums[row] += int32(int8(c))
		row += distance[steps[i+1]]
		sums[row] += c << 16 >> 24
		row += distance[steps[i+2]]
		sums[row] += c << 8 >> 24
		row += distance[steps[i+3]]
		sums[row] += c >> 24
	}
}
