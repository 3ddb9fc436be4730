package metric

import "encoding/binary"

// Zero is added to a vector's numbers, which are stored as bytes.
const Zero = 128

// sum adds up vectors in fixed point, two numbers to a machine word.
type sum struct {
	lanes  [Dimensions / 2]uint64
	weight uint64
}

// A weight has this many steps. A lane holds 2^32 / (255 × steps) vectors, more than a model has.
const steps = 64

func (s *sum) add(vector *[Dimensions]byte, weight float32) {
	const ends = 0xFF_0000_00FF
	w := uint64(weight*steps + 0.5)
	s.weight += w
	for i := range Dimensions / 8 {
		eight := binary.LittleEndian.Uint64(vector[8*i:])
		s.lanes[4*i] += eight & ends * w
		s.lanes[4*i+1] += eight >> 8 & ends * w
		s.lanes[4*i+2] += eight >> 16 & ends * w
		s.lanes[4*i+3] += eight >> 24 & ends * w
	}
}

// point returns the sum scaled to length 1, and the length that it had.
func (s *sum) point() (point []float32, length float32) {
	point = make([]float32, Dimensions)
	zero := int64(Zero * s.weight)
	for i, lane := range s.lanes {
		at := i/4*8 + i%4
		point[at], point[at+4] = float32(int64(uint32(lane))-zero)/steps, float32(int64(lane>>32)-zero)/steps
	}
	if length = sqrt(dot(point, point)); length > 0 {
		for i := range point {
			point[i] /= length
		}
	}
	return point, length
}

func dot(a, b []float32) float32 {
	x, y := (*[Dimensions]float32)(a), (*[Dimensions]float32)(b)
	var s0, s1, s2, s3 float32
	for i := 0; i < Dimensions; i += 4 {
		s0, s1, s2, s3 = s0+x[i]*y[i], s1+x[i+1]*y[i+1], s2+x[i+2]*y[i+2], s3+x[i+3]*y[i+3]
	}
	return s0 + s1 + s2 + s3
}

var signed = func() (values [256]float32) {
	for i := range values {
		values[i] = float32(i - Zero)
	}
	return values
}()

func dotStored(point []float32, vector *[Dimensions]byte) float32 {
	x := (*[Dimensions]float32)(point)
	var s0, s1, s2, s3 float32
	for i := 0; i < Dimensions; i += 4 {
		s0, s1, s2, s3 = s0+x[i]*signed[vector[i]], s1+x[i+1]*signed[vector[i+1]], s2+x[i+2]*signed[vector[i+2]], s3+x[i+3]*signed[vector[i+3]]
	}
	return s0 + s1 + s2 + s3
}
