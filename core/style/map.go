package style

import (
	"slices"

	"whowrote/core/internal/plane"
)

// Map places as many files as a small map can tell apart: some of each person
// who is most like the mystery, and last the mystery itself, if it can be ranked.
func (l *LineUp) Map(mystery File) []plane.Dot {
	const mostPeople, mostFiles = 10, 5
	var dots []plane.Dot
	var points [][]float32
	add := func(person string, s *Sample) {
		dots, points = append(dots, plane.Dot{Author: person, File: s.name}), append(points, slices.Concat(s.profile().Points[:]...))
	}
	people := make([]int, len(l.names))
	for i := range people {
		people[i] = i
	}
	a, err := l.ask(mystery.Name, mystery.Text)
	if err == nil {
		l, people = a.LineUp, a.Order // those with work in its language
	}
	// In the line-up's order, so that a change of rank does not move everyone.
	for _, person := range slices.Sorted(slices.Values(people[:min(len(people), mostPeople)])) {
		files := l.samples[person]
		for _, s := range files[:min(len(files), mostFiles)] {
			add(l.names[person], s)
		}
	}
	if err == nil {
		add("", a.asked)
	}
	return plane.Place(dots, points)
}
