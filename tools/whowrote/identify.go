package main

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/tools/whowrote/internal/output"
)

// answerer is a trained model, or a line-up of people.
type answerer interface {
	IdentifyFile(name, text string) core.Result
	Examine(name, text, rival string) (core.Result, *core.Evidence, error)
	Scores(name, text string) (map[string]float64, error)
	Unanswered(reason string) core.Result
}

type identifier struct {
	model     answerer
	allScores bool
	format    string
	explain   bool
	against   string
	limit     uint
}

// question is a file to identify.
type question struct {
	path  string
	read  func() (corpus.File, error)
	named bool // on the command line, not found in a folder
}

// answer is one line of JSON output.
type answer struct {
	File string `json:"file"`
	core.Result
	Evidence *core.Evidence     `json:"evidence,omitempty"`
	Scores   map[string]float64 `json:"scores,omitempty"`

	text    string // kept only beside evidence
	refusal error  // why a file that the user named could not be read
}

func identifyCommand() *cobra.Command {
	var (
		id      identifier
		model   string
		among   []string
		reading readingFlags
	)
	cmd := &cobra.Command{
		Use:   "identify [-m MODEL | --among CORPUS] PATH...",
		Short: "Name the author of each file",
		Long: `Name the author of each file, of each file under a folder or zip, or of - (standard input).

The verdict is match, unsure (the model cannot tell, and says why) or unknown
(none of the model's authors). Only a match is meant to be relied on.

With --among, the built-in style model chooses among the people of a corpus, with
no training. One or two files of each will do.`,
		Example: `  whowrote identify main.cpp
  whowrote identify -m class.model --explain main.c
  whowrote identify --among room/ mystery.py
  whowrote identify -m ai-soco-paper --format contest test/ > predictions.csv`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			id.explain = id.explain || id.against != ""
			if id.explain && (id.limit > 0 || id.format != "text" && id.format != "json") {
				return usageError("--explain needs --format text or json, and no --cap")
			}
			if id.allScores && id.format != "json" {
				return usageError("--all-scores needs --format json")
			}
			// The model is most of the heap and stays, so collecting often only costs time.
			// Evidence, though, drops arrays of many times the file's size.
			switch {
			case id.explain:
				debug.SetGCPercent(10)
			case len(among) > 0: // a line-up may need more than any limit, and would then collect without pause
				debug.SetGCPercent(50)
			default:
				debug.SetGCPercent(200)
				debug.SetMemoryLimit(1 << 30)
			}
			var loading errgroup.Group
			loading.Go(func() (err error) {
				if len(among) > 0 {
					id.model, err = loadLineUp(among, reading)
				} else {
					id.model, err = openModel(model)
				}
				return err
			})
			questions, err := findQuestions(args)
			if err := errors.Join(loading.Wait(), err); err != nil {
				return err
			}
			return id.run(questions)
		},
	}
	modelFlag(cmd, &model)
	cmd.Flags().StringArrayVar(&among, "among", nil, "choose among the people of this `corpus`, in place of a model's (repeatable)")
	cmd.MarkFlagsMutuallyExclusive("model", "among")
	reading.add(cmd)
	formatFlag(cmd, &id.format, "contest")
	cmd.Flags().BoolVar(&id.explain, "explain", false, "show where in the code the best author's lead comes from")
	cmd.Flags().StringVar(&id.against, "against", "", "explain the lead over this author, not the runner-up")
	cmd.Flags().BoolVar(&id.allScores, "all-scores", false, "add every author's score to JSON output")
	capFlag(cmd, &id.limit)
	return cmd
}

func findQuestions(paths []string) (questions []question, err error) {
	for _, path := range paths {
		if path == "-" {
			file, err := readStdin()
			questions = append(questions, question{path, func() (corpus.File, error) { return file, err }, true})
			continue
		}
		entries, err := walk(path)
		if err != nil {
			return nil, err
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			questions = append(questions, question{entry.Path, entry.Read, len(entries) == 1 && !info.IsDir()})
		}
	}
	return questions, nil
}

// run answers and prints a batch at a time, so that memory does not grow with the files.
func (id *identifier) run(questions []question) error {
	size := 2048
	if id.limit > 0 {
		size = len(questions)
	}
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	if err := id.printHeader(out); err != nil {
		return err
	}
	report, done := output.Progress(), 0
	if output.IsTerminal(os.Stdout) {
		report = nil // the answers themselves show it
	}
	var refusals []error
	for batch := range slices.Chunk(questions, size) {
		answers := make([]answer, len(batch))
		if _, err := inParts(len(batch), func(_ *bytes.Buffer, i int) (err error) {
			answers[i], err = id.answer(batch[i])
			return err
		}); err != nil {
			return err
		}
		if id.limit > 0 {
			capAnswers(answers, int(id.limit))
		}
		parts, err := inParts(len(batch), func(w *bytes.Buffer, i int) error { return id.print(w, &answers[i], len(questions) == 1) })
		for _, part := range parts {
			_, _ = part.WriteTo(out) // Flush reports any error
		}
		if err := errors.Join(err, out.Flush()); err != nil {
			return err
		}
		for _, a := range answers {
			refusals = append(refusals, a.refusal)
		}
		done += len(batch)
		report.Report("identifying", done, len(questions))
	}
	return errors.Join(refusals...)
}

// inParts calls do for each i below n on every core, and returns what the calls wrote, in order.
func inParts(n int, do func(w *bytes.Buffer, i int) error) ([]bytes.Buffer, error) {
	const size = 32
	parts := make([]bytes.Buffer, (n+size-1)/size)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for part := range parts {
		group.Go(func() error {
			for i := part * size; i < min(n, (part+1)*size); i++ {
				if err := do(&parts[part], i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return parts, group.Wait()
}

func (id *identifier) answer(q question) (answer, error) {
	a := answer{File: q.path}
	file, err := q.read()
	if skip, ok := errors.AsType[corpus.Skip](err); ok {
		a.Result = id.model.Unanswered(core.NotRead(skip))
		if q.named {
			a.refusal = skip
		}
		return a, nil
	} else if err != nil {
		return a, err
	}
	if id.explain {
		a.text = file.Text
		a.Result, a.Evidence, err = id.model.Examine(q.path, file.Text, id.against)
	} else {
		a.Result = id.model.IdentifyFile(q.path, file.Text)
	}
	if len(a.Candidates) > 0 && id.allScores && err == nil {
		a.Scores, err = id.model.Scores(q.path, file.Text)
	}
	return a, err
}

func capAnswers(answers []answer, limit int) {
	results := make([]core.Result, len(answers))
	for i := range answers {
		results[i] = answers[i].Result
	}
	core.CapAuthors(results, limit)
	for i := range answers {
		answers[i].Result = results[i]
	}
}
