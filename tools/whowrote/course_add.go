package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/hint"
	"whowrote/tools/whowrote/internal/output"
)

// classFlags say what comes with a class's exports, whether or not the course is kept.
type classFlags struct {
	starter, references, exclude []string
	reading                      readingFlags
}

func (f *classFlags) add(cmd *cobra.Command) {
	starterFlag(cmd, &f.starter)
	materialFlag(cmd, &f.references, "reference", "code from outside the class: earlier years, the web, a chatbot's answers")
	cmd.Flags().StringArrayVar(&f.exclude, "exclude", nil, "leave out the files that fit this `pattern`, such as 'tests/' or '*.sql' (repeatable)")
	f.reading.add(cmd)
}

// read prints nothing. The account has what was skipped, and the notes on the reading.
func (f *classFlags) read(paths []string) (add course.Addition, account corpus.Corpus, err error) {
	exports, err := readExports(paths, f.reading)
	if err != nil {
		return add, account, err
	}
	starter, starterErr := sourcesOf(f.starter)
	references, referencesErr := sourcesOf(f.references)
	if err := cmp.Or(starterErr, referencesErr); err != nil {
		return add, account, err
	}
	add.Exports, add.Exclude = course.Exports(exports...), f.exclude
	add.Material, account.Skipped, err = course.ReadMaterial(starter, references)
	for _, e := range exports {
		account.Notes, account.Skipped = append(account.Notes, e.Notes...), append(account.Skipped, e.Skipped...)
	}
	return add, account, err
}

func courseAddCommand() *cobra.Command {
	var (
		class  classFlags
		as     course.Export
		dryRun bool
	)
	cmd := &cobra.Command{
		Use:   "add FILE.course EXPORT...",
		Short: "Start a course, or add assignments, late work or outside code to it",
		Long: `Start a course, or add assignments to it in the order given.

An export that repeats an assignment of the course brings late or corrected work for it.
A file is then replaced only by a revision of itself or, with --assignment, by one of its
name. Starter code and references serve the assignments that they come with and all later
ones; given without an export, they serve the whole course.`,
		Example: `  whowrote course add term.course hw1.zip hw2.zip --starter handouts/
  whowrote course add term.course late/ --assignment hw1
  whowrote course add term.course helper.c --assignment hw1 --student ada
  whowrote course add term.course --reference last-year/ --exclude 'tests/'`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			path, paths := args[0], args[1:]
			if _, err := os.Stat(path); err == nil && !isCourse(path) {
				return hint.With(fmt.Errorf("%s is not a course", path), "name the course first: whowrote course add term.course EXPORT...")
			}
			if len(paths)+len(class.starter)+len(class.references)+len(class.exclude) == 0 {
				return usageError("name an export to add, after the course")
			}
			if class.reading.author != "" && as.As == "" {
				return usageError("--student needs --assignment, to say what the work is for")
			}
			add, account, err := class.read(paths)
			if err != nil {
				return err
			}
			noteReading(&account)
			for i := range add.Exports {
				add.Exports[i].As, add.Exports[i].Supervised = as.As, as.Supervised
			}
			if !dryRun {
				return changeCourse(path, len(paths) > 0, func(c *course.Course) (string, error) {
					done, err := c.Add(add)
					return done.Text, err
				})
			}
			c, err := openOrStart(path, true)
			if err != nil {
				return err
			}
			plan, err := c.Preview(add)
			if err == nil {
				_, err = fmt.Println(output.SafeExcept(plan, "\n") + "\nThat is what would be done. Nothing was changed.")
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&as.Supervised, "supervised", false, "the work was written under supervision, so it is trusted")
	cmd.Flags().StringVar(&as.As, "assignment", "", "the `name` of the assignment, new or not, that all the work is for")
	cmd.Flags().Var(nonEmpty{&class.reading.author}, "student", "whose work it all is, as for a file that came by e-mail")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only say what would be done")
	class.add(cmd)
	return cmd
}
