package audit

import (
	"cmp"
	"slices"

	"whowrote/core/internal/plane"
)

// Dot is a work on a map of the class's styles, where those of one style lie together.
type Dot = plane.Dot

// mapped picks as many works as a map can tell apart: some references, and all of each student, those in most doubt first.
func (c *comparison) mapped(rows []Row) (works []int) {
	const mostWorks, mostReferences = 300, 40
	byAuthor, doubt := map[string][]int{}, map[string]float64{}
	var authors []string
	for i, w := range c.works {
		if !w.hasStyle() {
			continue
		}
		if byAuthor[w.Author] == nil && w.Author != "" {
			authors = append(authors, w.Author)
		}
		byAuthor[w.Author] = append(byAuthor[w.Author], i)
		doubt[w.Author] += map[Standing]float64{Doubtful: 0.5, Confirmed: 2}[w.standing]
	}
	for _, row := range rows {
		if row.Flagged {
			doubt[row.Claimed] += 2
		}
	}
	slices.SortStableFunc(authors, func(a, b string) int { return cmp.Compare(doubt[b], doubt[a]) })
	works = slices.Clone(byAuthor[""][:min(len(byAuthor[""]), mostReferences)])
	for _, author := range authors {
		if own := byAuthor[author]; len(works) < mostWorks {
			works = append(works, own[max(0, len(own)-mostWorks/10):]...)
		}
	}
	return works
}

// mapper returns what maps those works.
func (c *comparison) mapper(rows []Row, s styles) func() []Dot {
	var points [][]float32 // copies, so that the spaces need not outlive the run
	dots, spaces := []Dot{}, slices.Concat(s.spaces[:]...)
	for _, i := range c.mapped(rows) {
		var own []float32
		for _, s := range spaces {
			own = append(own, s.Point(i)...)
		}
		w := c.works[i]
		dots, points = append(dots, Dot{Author: w.handedInBy(), Assignment: w.Assignment, File: w.Path}), append(points, own)
	}
	return func() []Dot { return plane.Place(dots, points) }
}
