package course

import (
	"slices"

	"whowrote/core/audit"
)

// Shift is a habit in which a student's work left their baseline.
type Shift struct {
	audit.Reason       // as the first of Rows shows it
	Rows         []int // all that go on so, in order
}

// RowsOf lists a student's rows, in the order of the course.
func (t *Term) RowsOf(student string) []int {
	if i := slices.Index(t.Students, student); i >= 0 {
		return t.Summary.Students[i].Rows
	}
	return nil
}

// Shifts lists the habits that changed in a student's term, in the order in which they did.
func (t *Term) Shifts(student string) (shifts []Shift) {
	latest := map[string]int{} // by habit, the shift that still holds
	for _, row := range t.RowsOf(student) {
		if t.Rows[row].Status == audit.Unjudged {
			continue
		}
		for _, reason := range t.Evidence(row).Reasons {
			at, isSeen := latest[reason.Habit]
			switch {
			case reason.Agrees:
				delete(latest, reason.Habit)
			case isSeen && shifts[at].Option == reason.Option:
				shifts[at].Rows = append(shifts[at].Rows, row)
			default:
				latest[reason.Habit], shifts = len(shifts), append(shifts, Shift{reason, []int{row}})
			}
		}
	}
	return shifts
}
