package sparse

import (
	"math"
	"math/bits"
)

// Bitmap is a list with one bit for every row.
type Bitmap []uint64

// bitmapWords leaves room to read up to four words at once.
func bitmapWords(rows int) int { return (rows+63)/64 + 3 }

// Window is from 1 to 64 rows in a row.
type Window struct {
	word, bit uint
	mask      uint64
}

// NewWindow returns the window of n rows that starts at first.
func NewWindow(first, n int) Window {
	return Window{uint(first) / 64, uint(first) % 64, math.MaxUint64 >> (uint(-n) % 64)}
}

// Of returns a list's bits.
func (w Window) Of(b Bitmap) uint64 {
	return (b[w.word+1]<<1<<(^w.bit%64) | b[w.word]>>(w.bit%64)) & w.mask
}

// Count is the number of the list's rows from first up to end.
func (b Bitmap) Count(first, end int) (n int) {
	for ; first < end; first += 64 {
		n += bits.OnesCount64(NewWindow(first, min(end-first, 64)).Of(b))
	}
	return n
}

// Postings appends the list's rows to dst, each with code 1.
func (b Bitmap) Postings(dst []Posting) []Posting {
	for i, word := range b {
		for ; word != 0; word &= word - 1 {
			dst = append(dst, Posting{i*64 + bits.TrailingZeros64(word), 1})
		}
	}
	return dst
}

// warm reads nearly every cache line, so that the misses overlap: Go has no prefetch. The result means nothing.
//
//go:noinline
func (b Bitmap) warm() (noise uint64) {
	for ; len(b) > 64; b = b[64:] {
		noise += b[0] + b[8] + b[16] + b[24] + b[32] + b[40] + b[48] + b[56]
	}
	return noise
}
