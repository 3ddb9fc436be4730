package sparse

import (
	"encoding/binary"
	"slices"
)

const (
	tile  = 64   // words of cells whose sums stay on the stack
	group = 16   // lists whose cells sum to a byte
	round = 4096 // lists whose cells sum to 16 bits
)

// Add adds the weights of the lists to the sums of all rows.
func (d *Dense) Add(sums []int32, ids []uint32) {
	for ids := range slices.Chunk(ids, round) {
		for first := 0; first < d.Rows; first += 16 * tile {
			d.addTile(sums[first:], first/2, ids)
		}
	}
}

// window is a tile of a list, and whatever follows it. With its size fixed, reading it takes no bounds check.
type window = [8 * tile]byte

var noCells window

func (d *Dense) addTile(sums []int32, offset int, ids []uint32) {
	var (
		narrow narrowSums
		wide   wideSums
		lists  [group]*window
		ends   [group]window // copies of those that too little follows
	)
	width := d.width()
	words := min(tile, (width-offset)/8)
	for start := 0; start < len(ids); start += group {
		for i := range lists {
			if start+i >= len(ids) {
				lists[i] = &noCells
			} else if cells := d.Cells[int(ids[start+i])*width+offset:]; len(cells) >= len(noCells) {
				lists[i] = (*window)(cells)
			} else {
				lists[i] = &ends[i]
				copy(lists[i][:], cells[:8*words])
			}
		}
		narrow.add((*[8]*window)(lists[:8]), words)
		narrow.add((*[8]*window)(lists[8:]), words)
		wide.take(&narrow, words)
	}
	wide.addTo(sums, int32(denseBias*len(ids)))
}

// narrowSums adds up whole words, and their odd cells apart, a byte each. The
// even cells' sums are the difference, which saves masking them.
type narrowSums struct{ all, odd [tile]uint64 }

// add takes as many lists at once as there are registers for.
func (n *narrowSums) add(lists *[8]*window, words int) {
	const low = 0x0F0F_0F0F_0F0F_0F0F
	a, b, c, d, e, f, g, h := lists[0], lists[1], lists[2], lists[3], lists[4], lists[5], lists[6], lists[7]
	_, _, _, _, _, _, _, _, _ = a[0], b[0], c[0], d[0], e[0], f[0], g[0], h[0], n.all[0] // checks for nil, once
	le := binary.LittleEndian
	for i := range min(words, tile) {
		all, odd := le.Uint64(a[8*i:]), le.Uint64(a[8*i:])>>4&low
		all, odd = all+le.Uint64(b[8*i:]), odd+le.Uint64(b[8*i:])>>4&low
		all, odd = all+le.Uint64(c[8*i:]), odd+le.Uint64(c[8*i:])>>4&low
		all, odd = all+le.Uint64(d[8*i:]), odd+le.Uint64(d[8*i:])>>4&low
		all, odd = all+le.Uint64(e[8*i:]), odd+le.Uint64(e[8*i:])>>4&low
		all, odd = all+le.Uint64(f[8*i:]), odd+le.Uint64(f[8*i:])>>4&low
		all, odd = all+le.Uint64(g[8*i:]), odd+le.Uint64(g[8*i:])>>4&low
		all, odd = all+le.Uint64(h[8*i:]), odd+le.Uint64(h[8*i:])>>4&low
		n.all[i] += all
		n.odd[i] += odd
	}
}

// wideSums holds, for each word of cells, row r's sum in lane r/4 of word r%4.
// Word 0 holds the sum of whole words instead, from which the others are yet to be taken.
type wideSums [4][tile]uint64

// take adds the first words of narrow sums, and clears them.
func (w *wideSums) take(n *narrowSums, words int) {
	const evenBytes = 0x00FF_00FF_00FF_00FF
	for i := range min(words, tile) {
		all, odd := n.all[i], n.odd[i]
		n.all[i], n.odd[i] = 0, 0
		w[0][i] += all
		w[1][i] += odd & evenBytes
		w[2][i] += (all - odd<<4) >> 8 & evenBytes
		w[3][i] += odd >> 8 & evenBytes
	}
}

func (w *wideSums) addTo(sums []int32, bias int32) {
	var rows [16 * tile]int32
	sums = sums[:min(len(sums), len(rows))]
	for i := range min(tile, (len(sums)+15)/16) {
		for r, lanes := range [4]uint64{w[0][i] - w[1][i]<<4 - w[2][i]<<8 - w[3][i]<<12, w[1][i], w[2][i], w[3][i]} {
			to := (*[13]int32)(rows[16*i+r:])
			to[0], to[4], to[8], to[12] = int32(uint16(lanes)), int32(uint16(lanes>>16)), int32(uint16(lanes>>32)), int32(lanes>>48)
		}
	}
	for row := range sums {
		sums[row] += rows[row] - bias
	}
}
