package prototype

import (
	"slices"

	"whowrote/core/internal/feature"
)

// sample is the features that a step sees.
type sample struct{ rows, lists []entry }

// gather fills the sample, and returns the sum of its paces: the squared length
// of the text's vector.
func (s *sample) gather(w *weights, ids []uint32) (square float64) {
	rows, lists := feature.Resized(s.rows, len(ids)), feature.Resized(s.lists, len(ids))
	taken := 0
	for i, id := range ids { // without a branch, so that the cache misses overlap
		e := w.features[id]
		rows[taken], lists[i-taken] = e, e
		taken -= int(e.count >> 31)
		square += float64(e.pace)
	}
	s.rows, s.lists = rows[:taken], lists[:len(ids)-taken]
	return square
}

// sums is one core's room for adding up weights.
type sums struct {
	authors   [maxBlock]int32
	even, odd [maxBlock / 4]uint64 // the rows' even and odd cells, in 32 bits each
	touched   uint16
}

var noRow [maxBlock / 4]uint64

// sum adds up every author's weights for a sample.
func (w *weights) sum(s *sums, features *sample) []int32 {
	// Reading both ends of every list first lets their cache misses overlap.
	for _, e := range features.lists {
		s.touched += w.lists[e.start].author + w.lists[int(e.start)+int(e.count)-1].author
	}
	even, odd := s.even[:w.rowWords()], s.odd[:w.rowWords()]
	clear(even)
	clear(odd)
	for some := range slices.Chunk(features.rows, 8) {
		var rows [8][]uint64
		for i := range rows {
			rows[i] = noRow[:]
			if i < len(some) {
				rows[i] = w.rows[some[i].start:]
			}
		}
		s.addEight(&rows, len(even))
	}
	bias := int32(len(features.rows) * rowBias)
	for i := range even {
		four := s.authors[4*i : 4*i+4]
		four[0], four[1] = int32(even[i])-bias, int32(odd[i])-bias
		four[2], four[3] = int32(even[i]>>32)-bias, int32(odd[i]>>32)-bias
	}
	for _, e := range features.lists {
		s.addList(w.list(e))
	}
	return s.authors[:w.authors]
}

func (s *sums) addEight(rows *[8][]uint64, n int) {
	const evenCells = 0x0000_FFFF_0000_FFFF
	a, b, c, d, e, f, g, h := rows[0][:n], rows[1][:n], rows[2][:n], rows[3][:n], rows[4][:n], rows[5][:n], rows[6][:n], rows[7][:n]
	for i := range s.even[:n] {
		sum := a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i]
		s.even[i] += sum & evenCells
		s.odd[i] += sum >> 16 & evenCells
	}
}

func (s *sums) addList(list []posting) {
	for _, p := range list {
		s.authors[p.author%maxBlock] += int32(p.weight)
	}
}
