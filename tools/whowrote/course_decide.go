package main

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"whowrote/core/audit"
	"whowrote/core/course"
)

func dateFlag(cmd *cobra.Command, date *string) {
	cmd.Flags().StringVar(date, "date", time.Now().Format(time.DateOnly), "the day to record")
}

func courseMarkCommand() *cobra.Command {
	var m course.Mark
	cmd := courseEdit("mark FILE.course STUDENT ASSIGNMENT cleared|confirmed|meeting|referred", "Record your decision on a submission, or on one finding in it", words(3), func(c *course.Course, args []string) (string, error) {
		m.Student, m.Assignment, m.Outcome = args[0], args[1], audit.Outcome(args[2])
		if !slices.Contains(course.Outcomes, m.Outcome) {
			return "", usageError("a decision is cleared, confirmed, meeting or referred, not %q", args[2])
		}
		return c.Decide(m)
	})
	cmd.Long = `Record your decision on a submission, or with a flag on one finding in it.

Cleared work is the student's, and joins their baseline. Confirmed work is not: it never
vouches for them, and later work is compared with it as an outside style. "meeting" and
"referred" record a step, and change no score. A decision holds for what was known when
you made it: a copy that turns up later opens the case again.`
	cmd.Example = `  whowrote course mark term.course ada hw3 cleared --with bram --note "Both used the lecture's example"
  whowrote course mark term.course ada hw3 confirmed --with cleo`
	cmd.Flags().Var(nonEmpty{&m.About.With}, "with", "only the passages shared with this student; it holds for both")
	cmd.Flags().Var(nonEmpty{&m.About.Reference}, "with-reference", "only the passages shared with the reference at this path")
	cmd.Flags().BoolVar(&m.About.Style, "style", false, "only the change of style")
	cmd.MarkFlagsMutuallyExclusive("with", "with-reference", "style")
	cmd.Flags().StringVar(&m.Note, "note", "", "why you decided so; it is printed in the student's case file")
	dateFlag(cmd, &m.Date)
	return cmd
}

func courseNoteCommand() *cobra.Command {
	var m course.Mark
	var number int
	cmd := courseEdit("note FILE.course STUDENT ASSIGNMENT TEXT", "Add a note to a submission, or edit one", words(3), func(c *course.Course, args []string) (string, error) {
		m.Student, m.Assignment, m.Note = args[0], args[1], args[2]
		if number != 0 {
			return c.EditNote(m, number)
		}
		return c.Decide(m)
	})
	cmd.Flags().IntVar(&number, "edit", 0, "rewrite the note with this `number` in 'course show'; an empty text deletes it")
	dateFlag(cmd, &m.Date)
	return cmd
}

func courseAllowCommand() *cobra.Command {
	var revoke bool
	cmd := courseEdit("allow FILE.course STUDENT OTHER-STUDENT", "Allow two students to work together, so that what they share is no finding", words(2), func(c *course.Course, args []string) (string, error) {
		return c.Allow(args[0], args[1], !revoke)
	})
	cmd.Flags().BoolVar(&revoke, "revoke", false, "allow it no longer")
	return cmd
}

func courseHandoutCommand() *cobra.Command {
	var not bool
	cmd := courseEdit("handout FILE.course ASSIGNMENT [FILE...]", "Mark files as handed out: those named, or all that the audit asks about", cobra.MinimumNArgs(2), func(c *course.Course, args []string) (string, error) {
		return c.HandOut(args[0], args[1:], !not)
	})
	cmd.Flags().BoolVar(&not, "no", false, "they were not handed out, so they count as copies")
	return cmd
}
