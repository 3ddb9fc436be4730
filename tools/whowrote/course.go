package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"whowrote/core/course"
)

func courseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "course",
		Short: "Keep a class's term in one file, with your decisions",
		Long: `Keep a class's term in one file: its assignments in order, starter code, references,
settings and your decisions. Each assignment is judged by those before it, and
'whowrote audit FILE.course' shows the result. 'course undo' takes back any change.

The file holds students' names and code. A new one is for its owner alone.`,
		Example: `  whowrote course add term.course lab-test.zip --supervised
  whowrote course add term.course hw1.zip hw2.zip
  whowrote audit term.course
  whowrote course mark term.course ada hw2 cleared --note "Explained it line by line"
  whowrote audit term.course --student ada --report case.html`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(courseAddCommand(), courseShowCommand(), courseSetCommand(), courseMergeCommand(), courseRemoveCommand(), courseEraseCommand(),
		courseMarkCommand(), courseNoteCommand(), courseAllowCommand(), courseHandoutCommand(),
		courseEdit("undo FILE.course [STUDENT ASSIGNMENT]", "Take back the last change, or the latest decision on a submission", words(0, 2), func(c *course.Course, args []string) (string, error) {
			if len(args) == 0 {
				return c.Undo()
			}
			return c.Retract(args[1], args[0])
		}),
		courseEdit("rename FILE.course ASSIGNMENT NAME", "Give an assignment another name", words(2), func(c *course.Course, args []string) (string, error) {
			return c.Rename(args[0], args[1])
		}),
		courseEdit("move FILE.course ASSIGNMENT POSITION", "Put an assignment at another position, from 1", words(2), func(c *course.Course, args []string) (string, error) {
			position, err := strconv.Atoi(args[1])
			if err != nil {
				return "", usageError("the position is a number from 1, not %q", args[1])
			}
			return c.Move(args[0], position)
		}),
		courseEdit("give FILE.course STUDENT ASSIGNMENT OTHER-STUDENT", "Give one submission to another student", words(3), func(c *course.Course, args []string) (string, error) {
			return c.Give(args[1], args[0], args[2])
		}),
		courseEdit("withdraw FILE.course PATH", "Take back starter files or references, by their path or folder, or an excluding pattern", words(1), func(c *course.Course, args []string) (string, error) {
			return c.Withdraw(args[0])
		}),
		courseEdit("rejudge FILE.course", "Judge every assignment anew, with this version of whowrote", words(0), func(c *course.Course, _ []string) (string, error) {
			return c.Rejudge()
		}),
	)
	return cmd
}

// courseEdit is a command that changes a course, by the words after the file's name.
func courseEdit(use, short string, args cobra.PositionalArgs, edit func(c *course.Course, args []string) (done string, err error)) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: args,
		RunE: func(_ *cobra.Command, args []string) error {
			return changeCourse(args[0], false, func(c *course.Course) (string, error) { return edit(c, args[1:]) })
		},
	}
}

// words allows each of these numbers of words after the file's name.
func words(counts ...int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		for _, n := range counts {
			if len(args) == 1+n {
				return nil
			}
		}
		return usageError("give the words as in 'whowrote course %s'", cmd.Use)
	}
}

func courseSetCommand() *cobra.Command {
	var s course.Settings
	cmd := courseEdit("set FILE.course", "Change the false-alarm rate, or which assignments were supervised", words(0), func(c *course.Course, _ []string) (string, error) {
		return c.Set(s)
	})
	cmd.Flags().Var((*rateFlag)(&s.FalseAlarmRate), "false-alarm-rate", "the share of honest work that may be flagged, as 0.02 or 2%")
	cmd.Flags().StringArrayVar(&s.Supervised, "supervised", nil, "an `assignment` that was written under supervision (repeatable)")
	cmd.Flags().StringArrayVar(&s.Unsupervised, "unsupervised", nil, "an `assignment` that was not (repeatable)")
	cmd.MarkFlagsOneRequired("false-alarm-rate", "supervised", "unsupervised")
	return cmd
}

func courseMergeCommand() *cobra.Command {
	var force bool
	cmd := courseEdit("merge FILE.course OTHER-ID STUDENT", "Give all the work under another id to a student", words(2), func(c *course.Course, args []string) (string, error) {
		return c.Merge(args[0], args[1], force)
	})
	cmd.Flags().BoolVar(&force, "force", false, "merge them although both have work for several assignments")
	return cmd
}

func courseRemoveCommand() *cobra.Command {
	var student string
	cmd := courseEdit("remove FILE.course ASSIGNMENT", "Remove an assignment, or one submission, on which no decision stands", words(1), func(c *course.Course, args []string) (string, error) {
		return c.Remove(args[0], student)
	})
	cmd.Flags().Var(nonEmpty{&student}, "student", "remove only this student's work")
	return cmd
}

func courseEraseCommand() *cobra.Command {
	var student string
	cmd := courseEdit("erase FILE.course --history | --student STUDENT", "Erase the history, or a student and the history, for good", words(0), func(c *course.Course, _ []string) (string, error) {
		if student == "" {
			return c.EraseHistory()
		}
		return c.Erase(student)
	})
	cmd.Flags().Bool("history", false, "erase all work that was replaced or removed; no earlier change can be undone")
	cmd.Flags().Var(nonEmpty{&student}, "student", "also erase this student's work, names and decisions")
	cmd.MarkFlagsOneRequired("history", "student")
	return cmd
}
