package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"whowrote/core/audit/internal/space"
	"whowrote/core/internal/lists"
)

const (
	// A work that fits worse than this share of honest work is a stray, which is compared with outside styles.
	strayShare = 0.1
	mostStrays = 100
	// Classmates' works fill up fewer styles than this, to show how well any one fits.
	leastColumns = 30
	// resemblance is how far a fit must lie above the best that chance gives among as many styles.
	resemblance = 0.75
	// A work must also resemble in substance, as all that one formatter lays out looks alike.
	substanceResemblance = 1.5
)

// traceOutside compares the strays with the references, the confirmed works and each other.
// It tells rows which outside style fits them better, and groups the strays of one style.
func (c *comparison) traceOutside(rows []Row, s styles) (groups []Group) {
	first := c.known
	var strays, outside []int
	for i, w := range c.works {
		if i >= first && rows[i-first].Status != Unjudged && rows[i-first].Percentile < strayShare {
			strays = append(strays, i)
		} else if w.hasStyle() && (w.isReference || w.standing == Confirmed) {
			outside = append(outside, i)
		}
	}
	slices.SortStableFunc(strays, func(a, b int) int { return cmp.Compare(rows[a-first].Percentile, rows[b-first].Percentile) })
	peers := strays[:min(len(strays), mostStrays)]
	columns := slices.Concat(peers, outside)
	if len(strays) == 0 || len(columns) < 2 {
		return nil
	}

	for _, works := range c.vouchers {
		if len(columns) < leastColumns && len(works) > 0 {
			columns = append(columns, works[0])
		}
	}
	// Each style is a profile of one work. A stray's cohort shows how much of a fit the task explains.
	profiles, fits := space.Profiles{Students: len(columns), AnyTask: true}, newTable(len(s.taskOf))
	for column, i := range columns {
		profiles.Vouchers = append(profiles.Vouchers, space.Voucher{Work: i, Student: column, Weight: 1})
	}
	for _, cohort := range c.judgeable() {
		s.compare(fits, cohort, profiles)
	}
	// resembles tells whether a stray has a column's style, which is one of so many, more than its student's.
	resembles := func(i, column, among int) bool {
		least := max(resemblance+math.Sqrt(2*math.Log(float64(among+1))), rows[i-first].Fit)
		return float64(fits.overall[i][column]) > least && fits.substance[i][column] > substanceResemblance
	}

	for _, i := range strays {
		if toOutside := fits.overall[i][len(peers):][:len(outside)]; len(outside) > 0 {
			if best := slices.Index(toOutside, slices.Max(toOutside)); resembles(i, len(peers)+best, len(outside)) {
				rows[i-first].Outside, rows[i-first].OutsideAuthor = c.works[outside[best]].Path, c.works[outside[best]].Author
			}
		}
	}
	var links [][2]int
	for a, i := range peers {
		for b, k := range peers[:a] {
			if c.works[i].student != c.works[k].student && resembles(i, b, len(peers)) && resembles(k, a, len(peers)) {
				links = append(links, [2]int{i, k})
			}
		}
	}
	for _, members := range lists.Connected(links) {
		g := c.group(StyleGroup, c.readings(members))
		g.Text = fmt.Sprintf("%d submissions are more like each other than like their students' earlier work, as if from one source.", len(members))
		groups = append(groups, g)
	}
	return groups
}

// lookAlikes pairs the students whose works fit each other nearly as well as themselves.
func (c *comparison) lookAlikes(direct table) (groups []Group) {
	const leastWorks, leastFit, alike = 3, 2, 0.85
	twins, sums := slices.Repeat([]int{none}, len(c.students)), make([]float32, len(c.students))
	for student, works := range c.vouchers {
		works = slices.DeleteFunc(slices.Clone(works), func(i int) bool { return direct.overall[i] == nil })
		clear(sums)
		for _, i := range works {
			for other, fit := range direct.overall[i] {
				sums[other] += fit / float32(len(works))
			}
		}
		own := sums[student]
		sums[student] = 0
		if best := slices.Max(sums); len(works) >= leastWorks && own >= leastFit && best >= alike*own {
			twins[student] = slices.Index(sums, best)
		}
	}
	for a, b := range twins {
		if b > a && twins[b] == a {
			g := c.group(LookAlikeGroup, nil)
			g.Students, g.Text = []string{c.students[a], c.students[b]}, "The audit cannot tell these two apart, so it would not notice one writing for the other."
			groups = append(groups, g)
		}
	}
	return groups
}
