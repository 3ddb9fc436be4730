package copies

import (
	"cmp"
	"math"
	"slices"

	"whowrote/core/internal/parallel"
)

const mostSimilar = 5

// rank scores the neighbours of one assignment's works, which are numbered from start, and keeps the best.
func (x *Index) rank(start int, found [][]neighbour) [][]Match {
	baselines, matches := make([]baseline, len(found)), make([][]Match, len(found))
	parallel.For(len(found), func(_, i int) { baselines[i] = x.baselineOf(found[i], len(found)-1) })
	parallel.For(len(found), func(_, i int) {
		// Classmates who all took one reference say nothing of how near an honest work comes to it.
		outside := x.baselineOf(slices.DeleteFunc(slices.Clone(found[i]), func(n neighbour) bool { return !x.works[n.work].isReference }), len(found)-1)
		const highestUsual = 0.2
		for sign, usual := range baselines[i].usual {
			outside.usual[sign] = max(outside.usual[sign], min(usual, highestUsual))
		}
		for _, n := range found[i] {
			mine, theirs := baselines[i], baselines[i]
			if n.work >= start {
				theirs = baselines[n.work-start]
			} else if x.works[n.work].isReference {
				mine, theirs = outside, outside
			}
			m := Match{Work: n.work, Signs: n.raw.against(mine, theirs)}
			if slices.ContainsFunc(x.works[start+i].NotHandedOut, func(id string) bool { return slices.Contains(x.works[n.work].NotHandedOut, id) }) {
				m.Signs[SamePassage] = max(m.Signs[SamePassage], 1)
			}
			matches[i] = append(matches[i], m)
		}
		slices.SortFunc(matches[i], func(a, b Match) int {
			return cmp.Or(cmp.Compare(b.Signs.strongest(), a.Signs.strongest()), a.Work-b.Work)
		})
	})
	similar := make([][]Match, len(found))
	parallel.For(len(found), func(_, i int) {
		scored := slices.Clone(matches[i])
		for k := range scored {
			m, third := &scored[k], 0.0
			if m.Work >= start {
				third = nearestToBoth(matches[i], matches[m.Work-start])
			}
			mine, theirs := x.works[start+i], x.works[m.Work]
			m.score(x.history.between(mine, theirs), third, reporting(mine, theirs))
		}
		similar[i] = x.best(scored)
	})
	x.history.add(x.works, start, similar)
	return similar
}

func (s Signs) strongest() float64 { return slices.Max(s[:]) }

// reporting is how many of the signs, from the first, can report a pair. Honest answers to a short task have one
// flow, so only their wording counts, unless they are the same token for token. To a tiny task they may well be that.
func reporting(a, b *entry) int {
	const tiny, short = 9, 12 // statements
	switch size := min(len(a.statements), len(b.statements)); {
	case size < tiny:
		return 0
	case size < short && !slices.EqualFunc(a.statements, b.statements, func(s, t statement) bool { return s.text == t.text }):
		return SameFlow
	}
	return signs
}

// score reports a match or not, in the light of the pair's record, and ranks it.
func (m *Match) score(past record, third float64, reporting int) {
	const mostRaise, nearMiss = 0.15, 0.99
	for sign := range m.Signs {
		m.Signs[sign] *= 1 + mostRaise*past.strength()
		if sign >= reporting {
			m.Signs[sign] = min(m.Signs[sign], nearMiss)
		}
	}
	strongest := m.Signs.strongest()
	m.Reported, m.Repeats = strongest >= 1, past.reported
	if !m.Reported {
		// Of near misses, the one with the same strings and numbers is most often the source.
		m.Score = math.Exp2(0.75*strongest+1.25*m.Signs[SameLiterals]-2) / 2
		return
	}
	// A pair that is plainly a copy gains little by being closer. It gains by a third work that is like both, and by its record.
	plain := func(sign float64) float64 { return max(0, min(sign/1.25, 1)) }
	m.Score = (1 + 0.48*plain(m.Signs[SameWording]) + 0.34*plain(third) + 0.17*past.strength() + 0.01*(1-1/strongest)) / 2
}

// nearestToBoth is the strongest sign that a third work has with both of a pair. It looks among the nearest of each.
func nearestToBoth(mine, theirs []Match) (sign float64) {
	for _, a := range mine[:min(len(mine), mostSimilar)] {
		for _, b := range theirs[:min(len(theirs), mostSimilar)] {
			if a.Work == b.Work {
				sign = max(sign, min(a.Signs[SameWording], b.Signs[SameWording]))
			}
		}
	}
	return sign
}

// best keeps the highest scores. Classmates who all took one reference do not crowd it out,
// and as their likely source it comes first, unless a classmate's work is closer.
func (x *Index) best(matches []Match) []Match {
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	if at := slices.IndexFunc(matches, func(m Match) bool { return m.Reported && x.works[m.Work].isReference }); at > 0 {
		reference, place := matches[at], min(at, mostSimilar-1)
		if reference.Signs[SameFlow] >= matches[0].Signs[SameFlow] {
			reference.Score, place = matches[0].Score, 0
		}
		matches = slices.Insert(slices.Delete(matches, at, at+1), place, reference)
	}
	return slices.Clone(matches[:min(len(matches), mostSimilar)])
}
