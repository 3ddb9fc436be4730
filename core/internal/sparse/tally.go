package sparse

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Tally sums weighted bitmaps, 64 rows at a time. The sums are bit-sliced, a
// bitmap for each binary digit, and grow through a tree of carry-save adders, as
// in the Harley-Seal population count. Reusing a Tally allocates nothing.
type Tally struct {
	digits []*digit
	total  int // of the weights
	none   Bitmap
	rows   int
}

type digit struct {
	plane   Bitmap    // this digit of every row's sum
	waiting [4]Bitmap // what is still to be added here
	count   int       // of those
	carries [4]Bitmap // room for those that a lower digit carries over
}

// NewTally returns a Tally for bitmaps of this many rows.
func NewTally(rows int) *Tally {
	return &Tally{none: make(Bitmap, bitmapWords(rows)/4*4), rows: rows}
}

func (t *Tally) digit(place int) *digit {
	for len(t.digits) <= place {
		room := func() Bitmap { return make(Bitmap, len(t.none)) }
		t.digits = append(t.digits, &digit{plane: room(), carries: [4]Bitmap{room(), room(), room(), room()}})
	}
	return t.digits[place]
}

// Add counts a bitmap this many times. It costs one addition for each 1 bit of weight.
func (t *Tally) Add(b Bitmap, weight uint32) {
	if weight != 0 {
		b.warm()
	}
	for t.total += int(weight); weight != 0; weight &= weight - 1 {
		t.push(bits.TrailingZeros32(weight), b)
	}
}

func (t *Tally) push(place int, b Bitmap) {
	d := t.digit(place)
	d.waiting[d.count] = b
	if d.count++; d.count < len(d.waiting) {
		return
	}
	above := t.digit(place + 2)
	carry := above.carries[above.count]
	addFour(&d.waiting, d.plane, t.digits[place+1].plane, carry)
	d.count = 0
	t.push(place+2, carry)
}

// Sums sets each row's sum so far, shifted right to fit a byte, in room that Room gave.
func (t *Tally) Sums(sums []byte) (shift int) {
	top := bits.Len(uint(t.total))
	for place := range top {
		for t.digit(place).count > 0 {
			t.push(place, t.none)
		}
	}
	for top > 8 && slices.Equal(t.digits[top-1].plane, t.none) {
		top--
	}
	shift = max(0, top-8)
	var planes [8]Bitmap
	for i := range planes {
		planes[i] = t.digit(shift + i).plane
	}
	transpose(sums[:cap(sums)], &planes)
	return shift
}

// Room returns room for Sums.
func (t *Tally) Room() []byte { return make([]byte, t.rows, 64*len(t.none)) }

// Reset starts anew.
func (t *Tally) Reset() {
	for _, d := range t.digits {
		clear(d.plane)
		d.count = 0
	}
	t.total = 0
}

// addFour adds four bitmaps to two digits, and sets fours to what they carry over.
// More at once would need more registers than there are.
func addFour(in *[4]Bitmap, ones, twos, fours Bitmap) {
	n := len(ones)
	a, b, c, d, twos, fours := in[0][:n], in[1][:n], in[2][:n], in[3][:n], twos[:n], fours[:n]
	// Four words a turn, since a loop's turn is dear in WebAssembly.
	for i := 0; i < n-3; i += 4 {
		x, one := fullAdd(ones[i], a[i], b[i])
		y, one := fullAdd(one, c[i], d[i])
		ones[i] = one
		fours[i], twos[i] = fullAdd(twos[i], x, y)
		x, one = fullAdd(ones[i+1], a[i+1], b[i+1])
		y, one = fullAdd(one, c[i+1], d[i+1])
		ones[i+1] = one
		fours[i+1], twos[i+1] = fullAdd(twos[i+1], x, y)
		x, one = fullAdd(ones[i+2], a[i+2], b[i+2])
		y, one = fullAdd(one, c[i+2], d[i+2])
		ones[i+2] = one
		fours[i+2], twos[i+2] = fullAdd(twos[i+2], x, y)
		x, one = fullAdd(ones[i+3], a[i+3], b[i+3])
		y, one = fullAdd(one, c[i+3], d[i+3])
		ones[i+3] = one
		fours[i+3], twos[i+3] = fullAdd(twos[i+3], x, y)
	}
}

func fullAdd(a, b, c uint64) (carry, sum uint64) {
	b ^= a
	return a ^ b&(a^c), b ^ c
}

// transpose turns eight digits' bitmaps into a byte for each row, by swapping
// blocks of a bit matrix (Warren, Hacker's Delight, 7-3).
func transpose(sums []byte, p *[8]Bitmap) {
	le := binary.LittleEndian
	for i := range p[0] {
		// Word j gets the sums of rows j, j+8 and so on. Then those bytes move to their rows.
		a, b, c, d, e, f, g, h := p[0][i], p[1][i], p[2][i], p[3][i], p[4][i], p[5][i], p[6][i], p[7][i]
		a, b, c, d = swap(a, b, c, d, 1, 0x5555_5555_5555_5555)
		e, f, g, h = swap(e, f, g, h, 1, 0x5555_5555_5555_5555)
		a, c, b, d = swap(a, c, b, d, 2, 0x3333_3333_3333_3333)
		e, g, f, h = swap(e, g, f, h, 2, 0x3333_3333_3333_3333)
		a, e, b, f = swap(a, e, b, f, 4, 0x0F0F_0F0F_0F0F_0F0F)
		c, g, d, h = swap(c, g, d, h, 4, 0x0F0F_0F0F_0F0F_0F0F)
		a, b, c, d = swap(a, b, c, d, 8, 0x00FF_00FF_00FF_00FF)
		e, f, g, h = swap(e, f, g, h, 8, 0x00FF_00FF_00FF_00FF)
		a, c, b, d = swap(a, c, b, d, 16, 0x0000_FFFF_0000_FFFF)
		e, g, f, h = swap(e, g, f, h, 16, 0x0000_FFFF_0000_FFFF)
		a, e, b, f = swap(a, e, b, f, 32, 0x0000_0000_FFFF_FFFF)
		c, g, d, h = swap(c, g, d, h, 32, 0x0000_0000_FFFF_FFFF)
		out := (*[64]byte)(sums[64*i:])
		le.PutUint64(out[0:], a)
		le.PutUint64(out[8:], b)
		le.PutUint64(out[16:], c)
		le.PutUint64(out[24:], d)
		le.PutUint64(out[32:], e)
		le.PutUint64(out[40:], f)
		le.PutUint64(out[48:], g)
		le.PutUint64(out[56:], h)
	}
}

// swap trades a's blocks outside the mask for b's inside it, and c's for d's.
func swap(a, b, c, d uint64, size uint, mask uint64) (_, _, _, _ uint64) {
	x, y := (a>>size^b)&mask, (c>>size^d)&mask
	return a ^ x<<size, b ^ x, c ^ y<<size, d ^ y
}
