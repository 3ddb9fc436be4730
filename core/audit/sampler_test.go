package audit

import (
	"math"
	"slices"
	"testing"

	"whowrote/core/audit/internal/space"
	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
)

func TestASamplerReadsOnlyWhatChangedAndKeepsNothingElse(t *testing.T) {
	const students, tasks = 6, 4
	work := func(student, task int) source.Work {
		return source.Work{source.Read("a.c", synthetic.Program(student, task))}
	}
	var before []source.Work
	var cohortOf, authorOf []int
	for i := range students * tasks {
		before, cohortOf, authorOf = append(before, work(i%students, i/students)), append(cohortOf, i/students), append(authorOf, i%students)
	}
	after := slices.Clone(before)
	after[2], after[9] = work(50, 0), nil

	var reused, fresh sampler
	read := 0
	reused.read(append(before, work(60, 0)), Options{})
	reused.read(after, Options{Progress: func(_ string, _, total int) { read = total }})
	fresh.read(after, Options{})
	if read != 2 {
		t.Errorf("%d works were read again, want 2", read)
	}
	profiles := space.Profiles{Students: students, TaskOf: cohortOf}
	for student := range students {
		profiles.Vouchers = append(profiles.Vouchers, space.Voucher{Work: student, Student: student, Weight: 1})
	}
	for view := range fresh.views {
		fits := func(s *sampler) []float32 {
			return slices.Concat(space.Learn(&s.views[view], cohortOf, authorOf).Tuned(authorOf).Compare([]int{6, 7, 8, 10, 20}, profiles)...)
		}
		if got, want := fits(&reused), fits(&fresh); !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.01 }) {
			t.Errorf("view %d: fits %v, want %v", view, got, want)
		}
	}
}
