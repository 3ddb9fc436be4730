package audit

import (
	"math"

	"whowrote/core/internal/sparse"
)

const mostCandidates = 5

// rank fills in the students whom a row's work fits best, and the claimed student's place among all.
func (c *comparison) rank(row *Row, fits []float32, claimed int) {
	for student, fit := range fits {
		if fit > fits[claimed] || fit == fits[claimed] && student <= claimed {
			row.Rank++
		}
	}
	for _, student := range sparse.Top(make([]int, mostCandidates), fits) {
		row.Candidates = append(row.Candidates, Candidate{Author: c.students[student], Fit: rounded(float64(fits[student]))})
	}
}

// nameWriter names a classmate who shares a row's passages, if those are in the classmate's
// style. A fit alone is no ground: an outsider's work is nearest to someone too.
func nameWriter(row *Row) {
	for _, s := range row.reported() {
		if s.StyleOf != "" && s.StyleOf != row.Claimed {
			row.Better = s.StyleOf
			return
		}
	}
}

// rounded keeps six significant digits, which is about all that the arithmetic has.
func rounded(x float64) float64 {
	if x == 0 {
		return 0
	}
	scale := math.Pow(10, min(22, 5-math.Floor(math.Log10(math.Abs(x)))))
	return math.Round(x*scale) / scale
}
