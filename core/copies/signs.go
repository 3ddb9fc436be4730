package copies

import (
	"cmp"
	"slices"
)

// Signs are the ways in which a pair can stand out. Any one is enough to report it.
type Signs [signs]float64

// The signs, as indices in Signs.
const (
	SameWording  = iota // most of its runs of tokens
	SameFlow            // most of what it does
	SameLayout          // much of what it does, with the same spacing
	SameLiterals        // much of what it does, with the same strings, numbers and comments
	SamePassage         // one long stretch, however large the two works are
	signs
)

// Thresholds are those that the section "disguises" of tools/bench fits.
var Thresholds = Signs{0.58, 0.62, 0.335, 0.57, 1.1}

var Lab = [...]float64{10, 5, 10, 1, 30, 0.4, 0.3, 120, 1.1, 0.5, 0.3, 0.005, 0, 0.5}

// signs measures a pair on its own. Doubt multiplies the padding.
func (c comparison) signs(doubt float64) Signs {
	return Signs{
		SameWording:  c.share(wording, Lab[0]*doubt, 2),
		SameFlow:     c.share(flow, Lab[1]*doubt, 1),
		SameLayout:   (c.share(flow, Lab[2]*doubt, 2) + c.share(layout, Lab[2]*0.4*doubt, 2)) / 2,
		SameLiterals: (2*c.share(flow, Lab[3]*doubt, 1) + c.share(literals, Lab[3]*0.4*doubt, 1)) / 3,
		SamePassage:  c.passage / doubt,
	}
}

// baseline is what a work shares with others than its nearest.
type baseline struct {
	usual    Signs // the mean of the farther half of its neighbours: the nearer may all be copies
	runnerUp Signs // its second nearest
}

// baselineOf takes each author once, since one's several versions are no several opinions.
func (x *Index) baselineOf(near []neighbour, classmates int) (b baseline) {
	const fewestNeighbours = 6
	end := min(max(classmates, fewestNeighbours), mostNeighbours)
	near = slices.Clone(near)
	for sign := range signs {
		slices.SortFunc(near, func(a, b neighbour) int { return cmp.Compare(b.raw[sign], a.raw[sign]) })
		for _, n := range near[min(end/2, len(near)):min(end, len(near))] {
			b.usual[sign] += n.raw[sign] / float64(end-end/2)
		}
		for _, n := range near[min(1, len(near)):] {
			if author := x.works[n.work].Author; author == "" || author != x.works[near[0].work].Author {
				b.runnerUp[sign] = n.raw[sign]
				break
			}
		}
	}
	return b
}

// against measures a pair from its two works' baselines, in multiples of the thresholds. So the bar is
// higher where honest answers are alike. A share is measured from the usual, as in cross-domain similarity
// local scaling (Conneau et al., 2018), and must clear the runner-up, as in Lowe's ratio test (2004).
func (raw Signs) against(a, b baseline) (s Signs) {
	// However large a ring of copies is, it raises the baseline no further than this.
	const highest = 0.5
	for sign := range signs {
		usual, runnerUp := min((a.usual[sign]+b.usual[sign])/2, highest), max(a.runnerUp[sign], b.runnerUp[sign])
		s[sign] = (raw[sign]-usual)/(1-usual) - []float64{Lab[12], Lab[5], Lab[5], Lab[5], 0}[sign]*min(runnerUp, highest)
		if sign == SamePassage {
			s[sign] = raw[sign] / (min(runnerUp, Lab[7]) + Lab[4])
		}
		s[sign] /= Thresholds[sign]
	}
	return s
}
