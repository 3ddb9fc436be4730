package copies

import (
	"cmp"
	"slices"
)

// Signs are the ways in which a pair can stand out. Any one is enough to report it.
type Signs [signs]float64

// The signs, as indices in Signs.
const (
	SameWording    = iota // most of its runs of tokens
	SameThroughout        // all of them, however short it is
	SameFlow              // most of what it does
	SameLayout            // much of what it does, with the same spacing
	SameLiterals          // much of what it does, with the same strings, numbers and comments
	SamePassage           // one long stretch, however large the two works are
	signs
)

// Thresholds were chosen on staged and listed copies, so that under 3% of other work is reported.
// The section "disguises" of tools/bench measures them, and prints its own fit beside them.
var Thresholds = Signs{0.51, 0.86, 0.62, 0.365, 0.59, 1.12}

// signs measures a pair on its own. The more doubt, the more must be shared. A large class lessens it only
// for wording, since it also has more honest works that do the same.
func (c comparison) signs(doubt float64) Signs {
	const containment, cosine = 1, 2 // dilutions
	much := c.share(wording, 25*doubt, cosine)
	doubt = max(1, doubt)
	return Signs{
		SameWording:    much,
		SameThroughout: c.share(wording, 2*doubt, cosine),
		SameFlow:       c.share(flow, 5*doubt, containment),
		SameLayout:     (c.share(flow, 5*doubt, cosine) + c.share(layout, 2*doubt, cosine)) / 2,
		SameLiterals:   (2*c.share(flow, doubt, containment) + c.share(literals, 0.4*doubt, containment)) / 3,
		SamePassage:    c.passage / doubt,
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
	// However large a ring of copies is, it raises the baseline no further than these.
	const highestShare, longestPassage = 0.5, 120
	const runnerUpWeight, passagePadding = 0.4, 30
	for sign := range signs {
		usual, runnerUp := min((a.usual[sign]+b.usual[sign])/2, highestShare), max(a.runnerUp[sign], b.runnerUp[sign])
		switch sign {
		case SameWording, SameThroughout: // rings of copies show best in these, so a third work does not count against it
			s[sign] = (raw[sign] - usual) / (1 - usual)
		case SamePassage:
			s[sign] = raw[sign] / (min(runnerUp, longestPassage) + passagePadding)
		default:
			s[sign] = (raw[sign]-usual)/(1-usual) - runnerUpWeight*min(runnerUp, highestShare)
		}
		s[sign] /= Thresholds[sign]
	}
	return s
}
