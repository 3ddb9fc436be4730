package course

import (
	"slices"

	"whowrote/core/audit"
)

// Shift is a habit in which a student's work left their baseline.
type Shift struct {
	audit.Reason       // as the first of Rows shows it
	Rows         []int // all that differ in the habit, in order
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
	for _, row := range t.RowsOf(student) {
		if t.Rows[row].Status == audit.Unjudged {
			continue
		}
		for _, reason := range t.Evidence(row).Reasons {
			switch at := slices.IndexFunc(shifts, func(c Shift) bool { return c.Habit == reason.Habit }); {
			case reason.Agrees:
			case at >= 0:
				shifts[at].Rows = append(shifts[at].Rows, row)
			default:
				shifts = append(shifts, Shift{reason, []int{row}})
			}
		}
	}
	return shifts
}
