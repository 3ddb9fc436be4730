package space

import (
	"maps"
	"slices"

	"whowrote/core/internal/parallel"
)

// Voucher counts a work towards a student's profile.
type Voucher struct {
	Work, Student int
	Weight        float32
}

// Profiles says what works are compared with.
type Profiles struct {
	Students int
	Vouchers []Voucher
	TaskOf   []int // by work; a voucher is left out for the works of its own task
	AnyTask  bool  // unless this is set
}

// index holds the profiles, each the weighted sum of a student's vouchers, by coordinate.
type index struct {
	*Space
	sums     []point               // by student
	axes     [dimensions][]float32 // the same, transposed
	rareSums []float32             // the squared length of each one's rare part, were its works unrelated
	counts   []int
	scales   []float32 // what gives each length 1

	starts   []int32 // by rare feature: where its postings start
	postings []posting
	counted  []float32 // by task: 1, or 0 while its postings are left out
}

// posting names the student, so that a work's cost does not grow with the number of vouchers.
type posting struct {
	student, task int32
	value         float32
}

func (s *Space) newIndex(p Profiles) *index {
	n := p.Students
	x := &index{Space: s, sums: make([]point, n), rareSums: make([]float32, n), counts: make([]int, n), scales: make([]float32, n)}
	for d := range s.used {
		x.axes[d] = make([]float32, n)
	}
	x.counted = slices.Repeat([]float32{1}, slices.Max(p.TaskOf)+1)
	x.starts = make([]int32, s.width+2)
	x.include(p.Vouchers, 1)
	for _, v := range p.Vouchers {
		for _, e := range s.rare[v.Work] {
			x.starts[e.index+2]++
		}
	}
	for f := 2; f < len(x.starts); f++ {
		x.starts[f] += x.starts[f-1]
	}
	x.postings = make([]posting, x.starts[s.width+1])
	// In the order of the works, a student's postings lie apart, and their sums need not wait for each other.
	for _, v := range slices.SortedStableFunc(slices.Values(p.Vouchers), func(a, b Voucher) int { return a.Work - b.Work }) {
		for _, e := range s.rare[v.Work] {
			x.postings[x.starts[e.index+1]] = posting{int32(v.Student), int32(p.TaskOf[v.Work]), e.value * v.Weight * s.scale[v.Work]}
			x.starts[e.index+1]++
		}
	}
	return x
}

// include adds vouchers to their profiles, or with a sign of -1 takes them out.
func (x *index) include(vouchers []Voucher, sign float32) {
	for i, v := range vouchers {
		sum, place := &x.sums[v.Student], &x.dense[v.Work]
		sum.add(sign*v.Weight, place)
		x.rareSums[v.Student] += sign * v.Weight * v.Weight * x.rareShare[v.Work]
		x.counts[v.Student] += int(sign)
		if i+1 < len(vouchers) && vouchers[i+1].Student == v.Student {
			continue
		}
		for d, value := range sum[:x.used] {
			x.axes[d][v.Student] = value
		}
		if x.scales[v.Student] = 0; x.counts[v.Student] > 0 {
			x.scales[v.Student] = inverseRoot(sum.dot(sum) + max(0, x.rareSums[v.Student]))
		}
	}
}

// cosines compares a work with every profile.
func (x *index) cosines(work int) []float32 {
	row, counted := make([]float32, len(x.sums)), x.counted
	for _, e := range x.rare[work] {
		value := e.value * x.scale[work]
		for _, p := range x.postings[x.starts[e.index]:x.starts[e.index+1]] {
			row[p.student] += value * p.value * counted[p.task]
		}
	}
	for d, value := range x.dense[work][:x.used] {
		addScaled(row, value, x.axes[d])
	}
	for student, scale := range x.scales {
		row[student] *= scale
	}
	return row
}

// Compare scores works against every student's profile, in
// standard deviations above the score of unrelated work.
func (s *Space) Compare(works []int, p Profiles) [][]float32 {
	x, scores := s.newIndex(p), make([][]float32, len(works))
	vouchers, rows := map[int][]Voucher{}, map[int][]int{} // by task
	for _, v := range p.Vouchers {
		vouchers[p.TaskOf[v.Work]] = append(vouchers[p.TaskOf[v.Work]], v)
	}
	for row, work := range works {
		rows[p.TaskOf[work]] = append(rows[p.TaskOf[work]], row)
	}
	for _, task := range slices.Sorted(maps.Keys(rows)) {
		shift := func(sign float32) {
			if p.AnyTask {
				return
			}
			x.counted[task] += sign
			x.include(vouchers[task], sign)
		}
		shift(-1)
		own := rows[task]
		parallel.For(len(own), func(_, i int) { scores[own[i]] = x.cosines(works[own[i]]) })
		shift(1)
	}
	standardise(scores, p.Students)
	return scores
}

// Fuse adds a weighted table of scores from Compare to another, puts the sum on their scale, and returns it.
func Fuse(sum, more [][]float32, weight float32) [][]float32 {
	for i := range sum {
		addScaled(sum[i], weight, more[i])
	}
	if len(sum) > 0 {
		standardise(sum, len(sum[0]))
	}
	return sum
}
