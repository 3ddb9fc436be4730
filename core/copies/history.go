package copies

// history holds what two students' work for the same assignments has had in common.
type history map[[2]string]record

type record struct {
	meetings float64 // assignments in which their work was alike; a near miss counts in part
	reported int
}

// strength runs from 0 towards 1. Two meetings make it a half.
func (r record) strength() float64 { return r.meetings / (r.meetings + 2) }

func pairOf(a, b *entry) [2]string {
	return [2]string{min(a.Author, b.Author), max(a.Author, b.Author)}
}

func (h history) between(work, other *entry) record {
	if other.isReference {
		return record{}
	}
	return h[pairOf(work, other)]
}

// add records the matches of one assignment's works, which are numbered from start.
func (h *history) add(works []*entry, start int, similar [][]Match) {
	const chance, plain = 0.3, 0.8 // a weaker sign tells nothing, and a stronger one no more
	now := history{}
	for i, matches := range similar {
		for _, m := range matches {
			if sign := m.Signs[SameWording]; !works[m.Work].isReference && (m.Reported || sign > chance) {
				pair := pairOf(works[start+i], works[m.Work])
				r := now[pair]
				r.meetings = max(r.meetings, (min(sign, plain)-chance)/(plain-chance))
				if m.Reported {
					r = record{meetings: 1, reported: 1}
				}
				now[pair] = r
			}
		}
	}
	if *h == nil {
		*h = history{}
	}
	for pair, r := range now {
		(*h)[pair] = record{(*h)[pair].meetings + r.meetings, (*h)[pair].reported + r.reported}
	}
}
