package main

import (
	"bytes"
	"cmp"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/report"
	"whowrote/tools/whowrote/internal/outfile"
	"whowrote/tools/whowrote/internal/output"
)

var summaryFile = outfile.Kind{Name: "an audit's summary", Is: outfile.Holding(`"catchRate"`)}

type auditor struct {
	class classFlags
	later []string
	rate  rateFlag

	view            course.View
	format          string
	all             bool
	evidence        []string
	report, summary outfile.File
}

func auditCommand() *cobra.Command {
	a := auditor{report: outfile.File{Kind: auditReportFile}, summary: outfile.File{Kind: summaryFile}}
	cmd := &cobra.Command{
		Use:   "audit FILE.course | EXPORT... [--check LATER]...",
		Short: "Check submissions against their claimed authors",
		Long: `Check whether each submission is in its claimed student's style, and whether it
shares passages with somebody else's.

Each assignment is judged by those before it. Exports are audited as a course that is not
saved. With --check, the new submissions are judged by the other exports alone.

Text opens on the newest assignment: what is new, what is still open, and who could not
be checked. JSON and CSV have a row for each submission.

` + audit.Caveat,
		Example: `  whowrote audit term.course
  whowrote audit term.course --assignment hw3 --report hw3.html
  whowrote audit term.course --student ada --report case.html
  whowrote audit hw1.zip hw2.zip hw3.zip --check hw4.zip --reference last-year/ --evidence ada
  whowrote audit class/ --starter handouts/ --false-alarm-rate 1% --anonymize --all`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := outfile.Check(expand(slices.Concat(args, a.later, a.class.starter, a.class.references)), a.report, a.summary); err != nil {
				return err
			}
			c, err := a.course(cmd, args)
			if err != nil {
				return err
			}
			if a.rate != 0 {
				_, err = c.Set(course.Settings{FalseAlarmRate: float64(a.rate)})
			}
			if err := cmp.Or(err, judgeCourse(c)); err != nil {
				return err
			}
			term, err := c.Term(a.view)
			if err != nil {
				return err
			}
			return a.write(term)
		},
	}
	pathsFlag(cmd, &a.later, "check", "new submissions to judge by the other exports alone")
	a.class.add(cmd)
	cmd.Flags().Var(&a.rate, "false-alarm-rate", "the share of honest work that may be flagged in this run, as 0.02 or 2% (default 2%, or the course's)")
	cmd.Flags().Var(nonEmpty{&a.view.Assignment}, "assignment", "give only this assignment's rows and incidents")
	cmd.Flags().Var(nonEmpty{&a.view.Student}, "student", "give only this student's term, and make the report their case file, which names no classmate")
	cmd.Flags().IntSliceVar(&a.view.Findings, "findings", nil, "the `numbers` of the student's findings for the case file (default: the confirmed and open ones)")
	cmd.Flags().BoolVar(&a.view.Anonymize, "anonymize", false, "replace names, also in paths and in the code shown")
	cmd.Flags().BoolVar(&a.all, "all", false, "as text, give every incident and every row")
	cmd.Flags().StringArrayVar(&a.evidence, "evidence", nil, "also give all the evidence for this student or submission, or for 'all' (repeatable)")
	cmd.Flags().StringVar(&a.report.Path, "report", "", "also write an HTML report with the evidence to this file")
	cmd.Flags().StringVar(&a.summary.Path, "summary", "", "also write the incidents, cases, students and self-test to this JSON file")
	formatFlag(cmd, &a.format)
	return cmd
}

// course opens the one that is named, or makes one of the exports. An audit never writes it.
func (a *auditor) course(cmd *cobra.Command, paths []string) (*course.Course, error) {
	if !slices.ContainsFunc(paths, isCourse) {
		c, err := a.courseOf(paths)
		if err != nil && a.view.Anonymize {
			err = corpus.WithoutExamples(err)
		}
		return c, err
	}
	for _, flag := range []string{"check", "starter", "reference", "exclude", "pattern", "assignment-first"} {
		if cmd.Flags().Changed(flag) {
			return nil, usageError("--%s is not for a course, which holds all that it is judged by; see 'whowrote course add'", flag)
		}
	}
	if len(paths) > 1 {
		return nil, usageError("a course is audited alone; 'whowrote course add' adds exports to it")
	}
	return openCourse(paths[0])
}

func (a *auditor) courseOf(paths []string) (*course.Course, error) {
	add, account, err := a.class.read(paths)
	if err != nil {
		return nil, err
	}
	later, err := readExports(a.later, a.class.reading)
	if err != nil {
		return nil, err
	}
	for _, e := range later {
		add.Exports = append(add.Exports, course.Export{Export: e, Checked: true})
		account.Notes, account.Skipped = append(account.Notes, e.Notes...), append(account.Skipped, e.Skipped...)
	}
	for _, e := range add.Exports {
		if err := outfile.Check(filesOf(&e.Corpus), a.report, a.summary); err != nil {
			return nil, err
		}
	}
	c := course.New()
	done, err := c.Add(add)
	account.Notes = append(account.Notes, done.Notes...)
	if !a.view.Anonymize {
		noteReading(&account)
	} else if len(account.Notes)+len(account.Skipped) > 0 { // they name students
		note("skipped: %d; notes on the reading: %d; 'whowrote inspect --corpus --format csv' lists them, with names", len(account.Skipped), len(account.Notes))
	}
	return c, err
}

// write gives a term in every form that was asked for.
func (a *auditor) write(t *course.Term) error {
	chosen, err := chooseRows(t.Result, a.evidence)
	if err != nil {
		return err
	}
	switch {
	case a.report.Path != "" && a.view.Student != "":
		err = a.report.Write([]byte(report.CaseFile(t, time.Now().Format(time.DateOnly), versionText())))
		note("read %s before you pass it on: nicknames, and code that people recognise, cannot be hidden", a.report.Path)
	case a.report.Path != "":
		err = a.report.Write([]byte(report.Course(t, time.Now().Format(time.DateOnly))))
	}
	if err != nil {
		return err
	}
	if a.summary.Path != "" {
		var summary bytes.Buffer
		if err := output.JSON(&summary, t.Summary); err != nil {
			return err
		}
		if err := a.summary.Write(summary.Bytes()); err != nil {
			return err
		}
	}
	return printAudit(os.Stdout, t, a.format, a.all, chosen)
}
