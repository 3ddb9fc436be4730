package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"whowrote/core"
	"whowrote/core/paper"
	"whowrote/tools/whowrote/internal/outfile"
	"whowrote/tools/whowrote/internal/output"
)

func trainCommand() *cobra.Command {
	var (
		flags   trainingFlags
		out     = outfile.File{Kind: modelFile}
		reading readingFlags
	)
	cmd := &cobra.Command{
		Use:   "train CORPUS... -o MODEL",
		Short: "Train a model on labelled files",
		Long: `Train a model on labelled files, and calibrate it on held-out folds of them.

A corpus is a folder or zip of AUTHOR/FILE, a course export, or a CSV manifest.`,
		Example: `  whowrote train class/ -o class.model
  whowrote train hw1.zip hw2.zip --starter given/ --with-sources -o class.model
  whowrote train train.csv --method paper -o paper.model`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := flags.options(cmd)
			if err != nil {
				return err
			}
			if out.Path == "" {
				return usageError("-o must name the model's file")
			}
			if err := outfile.Check(expand(slices.Concat(args, flags.starter)), out); err != nil {
				return err
			}
			c, err := readCorpus(args, reading)
			if err != nil {
				return err
			}
			if err := outfile.Check(filesOf(c), out); err != nil {
				return err
			}
			options.Progress = output.Progress()
			model, err := core.Train(c, options)
			if err != nil {
				return err
			}
			if weak := model.Info().Weak; weak != "" {
				note("%s To choose among a few people, use identify --among.", weak)
			}
			packed, err := model.Pack()
			if err != nil {
				return err
			}
			if err := out.Write(packed); err != nil {
				return err
			}
			info := model.Info()
			_, err = fmt.Printf("%s: %s method, %d authors, %d files, %s\n", output.Safe(out.Path), info.Method, info.Authors, info.Files, megabytes(len(packed)))
			return err
		},
	}
	cmd.Flags().StringVarP(&out.Path, "output", "o", "", "the model file to write")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	cmd.Flags().BoolVar(&flags.WithSources, "with-sources", false, "keep the files' text in the model, to show the nearest ones")
	reading.add(cmd)
	flags.add(cmd)
	return cmd
}

func megabytes(n int) string { return fmt.Sprintf("%.2f MB", float64(n)/1e6) }

// trainingFlags are shared by train and eval --cross-validate.
type trainingFlags struct {
	core.Options
	paper    paper.Options
	minFiles []int
	starter  []string
}

var paperFlags = []string{"indentation", "max-n", "skip-grams", "max-length", "min-files", "tf-idf", "pool-others", "centroids", "normalise", "k"}

func (t *trainingFlags) add(cmd *cobra.Command) {
	choiceFlag(cmd, &t.Method, "method", "how to tell authors apart", core.Prototype, core.Paper)
	starterFlag(cmd, &t.starter)
	flags, p, usual := cmd.Flags(), &t.paper, paper.Defaults()
	flags.SortFlags = false
	flags.Uint64Var(&t.Seed, "seed", 0, "the same corpus and seed give the same model")
	flags.BoolVar(&p.Indentation, "indentation", usual.Indentation, "paper: indentation is a token")
	flags.IntVar(&p.MaxN, "max-n", usual.MaxN, "paper: the longest n-gram, 1 to 4")
	flags.BoolVar(&p.Skip, "skip-grams", usual.Skip, "paper: use skip-grams")
	flags.IntVar(&p.MaxLength, "max-length", usual.MaxLength, "paper: drop features with more characters")
	flags.IntSliceVar(&t.minFiles, "min-files", nil, "paper: files that must hold a 1-gram, a 2-gram, any other (default 30,50,40 at 50,000 files)")
	flags.BoolVar(&p.TFIDF, "tf-idf", usual.TFIDF, "paper: weigh by tf-idf, not relevance frequency")
	flags.BoolVar(&p.PoolOthers, "pool-others", usual.PoolOthers, "paper: relevance frequency's c counts all other authors' files, not their mean")
	flags.BoolVar(&p.Centroids, "centroids", usual.Centroids, "paper: add each author's centroid")
	flags.BoolVar(&p.Normalise, "normalise", usual.Normalise, "paper: scale vectors to length 1")
	flags.IntVar(&p.K, "k", usual.K, "paper: neighbours that vote")
}

func (t *trainingFlags) options(cmd *cobra.Command) (core.Options, error) {
	options := t.Options
	for _, name := range paperFlags {
		if cmd.Flags().Changed(name) && t.Method != core.Paper {
			return options, usageError("--%s needs --method paper", name)
		}
	}
	if n := copy(t.paper.MinFiles[:], t.minFiles); len(t.minFiles) != n || n%3 != 0 {
		return options, usageError("--min-files takes three numbers, such as 30,50,40")
	}
	if err := t.paper.Check(); err != nil {
		return options, wrongUsage{err}
	}
	options.Paper = &t.paper
	var err error
	options.Starter, err = readStarter(t.starter)
	return options, err
}
