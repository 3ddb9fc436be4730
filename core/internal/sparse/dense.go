package sparse

import (
	"encoding/binary"
	"slices"
)

// Dense holds the lists that name many rows, as one small weight for every row.
// They need no steps, and sixteen of their weights add up in one machine word.
type Dense struct {
	Rows int
	// Cells holds list after list, each padded to whole words. A cell is four
	// bits, an even row's below an odd row's, and is its weight plus denseBias.
	Cells []byte
}

const denseBias = 7

// MinDense and MaxDense bound a dense weight.
const (
	MinDense = -denseBias
	MaxDense = 15 - denseBias
)

// width is the number of bytes in a list.
func (d *Dense) width() int { return (d.Rows + 15) / 16 * 8 }

// Len is the number of lists.
func (d *Dense) Len() int { return len(d.Cells) / d.width() }

// Valid says whether the cells are whole lists.
func (d *Dense) Valid() bool { return d.Rows > 0 && len(d.Cells)%d.width() == 0 }

// Grow makes room for more lists.
func (d *Dense) Grow(lists int) { d.Cells = slices.Grow(d.Cells, lists*d.width()) }

// Append adds the next list. Its codes are signed weights, which are cut to the bounds.
func (d *Dense) Append(list []Posting) {
	start := len(d.Cells)
	for range d.width() / 8 {
		d.Cells = binary.LittleEndian.AppendUint64(d.Cells, denseBias*0x1111_1111_1111_1111)
	}
	cells := d.Cells[start:]
	for _, p := range list {
		cells[p.Row/2] += byte(max(MinDense, min(int8(p.Code), MaxDense))) << (p.Row % 2 * 4)
	}
}

// Weight returns a row's weight in a list.
func (d *Dense) Weight(id, row int) int {
	return int(d.Cells[id*d.width()+row/2]>>(row%2*4)&15) - denseBias
}
