//go:build js && wasm && !lean

package main

import (
	"fmt"

	"whowrote/core/course"
)

// courseEdit is one change. Only the fields of its action count.
type courseEdit struct {
	Action     editAction      `json:"action"`
	Assignment string          `json:"assignment,omitempty"`
	Student    string          `json:"student,omitempty"`
	Text       string          `json:"text,omitempty"`   // a new name, a note, the other student, or a path
	Number     int             `json:"number,omitempty"` // a position, or a note's
	Yes        bool            `json:"yes,omitempty"`    // to force a merge, to allow a pair, or that files were handed out
	IDs        []string        `json:"ids,omitempty"`    // of suspected handouts, or the paths of files
	Marks      []course.Mark   `json:"marks,omitempty"`
	Settings   course.Settings `json:"settings,omitzero"`
}

type editAction string

const (
	decideAction       editAction = "decide"
	retractAction      editAction = "retract"
	noteAction         editAction = "note"
	allowAction        editAction = "allow"
	handOutAction      editAction = "handOut"
	undoAction         editAction = "undo"
	renameAction       editAction = "rename"
	moveAction         editAction = "move"
	removeAction       editAction = "remove"
	giveAction         editAction = "give"
	mergeAction        editAction = "merge"
	setAction          editAction = "set"
	excludeAction      editAction = "exclude"
	withdrawAction     editAction = "withdraw"
	rejudgeAction      editAction = "rejudge"
	eraseAction        editAction = "erase"
	eraseHistoryAction editAction = "eraseHistory"
)

func init() {
	handle("editCourse", func(_ *request, e courseEdit) (string, error) {
		changed()
		return e.apply(kept.course)
	})
}

func (e courseEdit) apply(c *course.Course) (string, error) {
	switch e.Action {
	case decideAction:
		return c.Decide(e.Marks...)
	case retractAction:
		return c.Retract(e.Assignment, e.Student)
	case noteAction:
		return c.EditNote(course.Mark{Assignment: e.Assignment, Decision: course.Decision{Student: e.Student, Note: e.Text}}, e.Number)
	case allowAction:
		return c.Allow(e.Student, e.Text, e.Yes)
	case handOutAction:
		return c.HandOut(e.Assignment, e.IDs, e.Yes)
	case undoAction:
		return c.Undo()
	case renameAction:
		return c.Rename(e.Assignment, e.Text)
	case moveAction:
		return c.Move(e.Assignment, e.Number)
	case removeAction:
		return c.Remove(e.Assignment, e.Student)
	case giveAction:
		return c.Give(e.Assignment, e.Student, e.Text)
	case mergeAction:
		return c.Merge(e.Student, e.Text, e.Yes)
	case setAction:
		return c.Set(e.Settings)
	case excludeAction:
		done, err := c.Add(course.Addition{Exclude: []string{e.Text}})
		return done.Text, err
	case withdrawAction:
		return c.Withdraw(e.Text)
	case rejudgeAction:
		return c.Rejudge()
	case eraseAction:
		return c.Erase(e.Student)
	case eraseHistoryAction:
		return c.EraseHistory()
	}
	return "", fmt.Errorf("there is no change called %q", e.Action)
}
