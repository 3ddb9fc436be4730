package paper

import (
	"encoding/binary"
	"math"
	"math/bits"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/sparse"
)

// ruler adds up the rows' squared lengths, list by list. That takes as long as all else
// that opening a model does, so its file keeps them.
type ruler struct {
	*builder
	features []uint32     // by list, how many share it
	squares  []float64    // by row
	values   [256]float64 // by code, what the list at hand adds to a file's
}

func (m *Model) featuresByList() []uint32 {
	features := make([]uint32, len(m.terms))
	for _, list := range m.listOf {
		features[list]++
	}
	return features
}

// add measures the list that was weighed last.
func (r *ruler) add(list int, runs []sparse.Run) {
	t, centroids := r.terms[list], r.squares[len(r.authorOf):]
	for _, run := range runs {
		code := r.codeOf[run.Group]
		own, _ := t.holders.decode(code)
		r.values[code] = float64(r.features[list]) * square(r.table(t)[code])
		centroids[run.Group] += float64(r.values[code] * own * own)
	}
	if t.common < 0 {
		sparse.Add(r.squares, r.rare, list, &r.values, 1)
		return
	}
	squares, authorOf, codeOf := r.squares, r.authorOf, r.codeOf
	for i, word := range r.common.bitmaps[t.common] {
		for ; word != 0; word &= word - 1 {
			file := i*64 + bits.TrailingZeros64(word)
			squares[file] += r.values[codeOf[authorOf[file]]]
		}
	}
}

func total(rulers []*ruler) []float32 {
	squares := make([]float32, len(rulers[0].squares))
	for row := range squares {
		sum := 0.0
		for _, r := range rulers {
			sum += r.squares[row]
		}
		squares[row] = float32(sum)
	}
	return squares
}

func (m *Model) setLengths(squares []float32) {
	m.squares, m.scales, m.offsets = squares, make([]float32, len(squares)), make([]float32, len(squares))
	for row, sum := range squares {
		if m.options.Normalise {
			if sum > 0 { // an empty vector has no direction: it is near to nothing
				m.scales[row] = float32(1 / math.Sqrt(float64(sum)))
			}
			continue
		}
		scale := 1.0
		if row >= len(m.authorOf) {
			scale /= float64(m.fileCounts[m.Author(row)])
		}
		m.scales[row], m.offsets[row] = float32(scale), float32((1-float64(float64(sum)*scale*scale))/2)
	}
}

func (m *Model) writeLengths(w *blob.Writer) {
	column, _ := binary.Append(nil, binary.LittleEndian, m.squares) // it fails only for other types
	w.Bytes(column)
}

func (m *Model) readLengths(r *blob.Reader) []float32 {
	column, squares := r.Bytes(), make([]float32, m.rows())
	n, _ := binary.Decode(column, binary.LittleEndian, squares)
	r.Check(n == len(column) && n > 0, "the lengths do not add up")
	for _, sum := range squares { // no weight is below 1
		r.Check(sum == 0 || sum >= 1 && sum < 1e24, "an impossible length")
	}
	return squares
}
