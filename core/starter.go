//go:build !lean

package core

import (
	"maps"
	"slices"

	"whowrote/core/corpus"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// sharedCode finds starter code that nobody pointed out: the stretches that
// most of a class has in one assignment.
func sharedCode(c *corpus.Corpus) []string {
	const (
		minClass = 5
		// Shorter stretches, such as the head of a main function, are shared by habit.
		minBytes = 130
	)
	assignments := map[string][]corpus.Submission{}
	for _, s := range c.Submissions {
		if s.Assignment != "" {
			assignments[s.Assignment] = append(assignments[s.Assignment], s)
		}
	}
	stretches := map[string]bool{}
	for _, submissions := range assignments {
		if len(submissions) < minClass {
			continue
		}
		cohort := make([]source.Work, len(submissions))
		parallel.For(len(cohort), func(_, i int) {
			for _, f := range submissions[i].Files {
				cohort[i] = append(cohort[i], source.Read(f.Path, f.Text))
			}
		})
		starter := source.FindStarter(nil, [][]source.Work{cohort})
		for _, t := range slices.Concat(cohort...) {
			starter.Mark(t)
			for _, span := range t.Spans(source.Given) {
				if span.End-span.Start >= minBytes {
					stretches[t.Text[span.Start:span.End]] = true
				}
			}
		}
	}
	return slices.Collect(maps.Keys(stretches))
}
