package main

import (
	"fmt"
	"path/filepath"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/eval"
	"whowrote/core/paper"
)

// ablations changes one part of the paper's system at a time, as its Table 1 does.
func ablations() {
	train, dev := read(filepath.Join(*aiSOCO, "train.csv")), read(filepath.Join(*aiSOCO, "dev.csv"))
	taken := map[string]int{}
	sample := only(dev, func(s corpus.Submission) bool {
		taken[s.Author]++
		return taken[s.Author] <= 5
	})
	trainWith := func(change func(*paper.Options)) *core.Model {
		options := paper.Defaults()
		change(&options)
		return must(core.Train(train, core.Options{Method: core.Paper, Signatures: true, Paper: &options}))
	}

	full := trainWith(func(*paper.Options) {})
	header("All of dev", "Accuracy", "Published")
	row("Full system", percent(must(eval.Run(full, dev, eval.Options{})).Accuracy), "92.69")
	row("Surest first, at most 25 files an author", percent(must(eval.Run(full, dev, eval.Options{Cap: 25})).Accuracy), "+0.02 on test")
	pooled := trainWith(func(o *paper.Options) { o.PoolOthers = true })
	row("With c pooled over the other authors", percent(must(eval.Run(pooled, dev, eval.Options{})).Accuracy), "")

	base := must(eval.Run(full, sample, eval.Options{})).Accuracy
	header("Five dev files an author", "Accuracy", "Change", "Published change")
	row("Full system", percent(base), "", "")
	ablate := func(name, published string, change func(*paper.Options)) {
		accuracy := must(eval.Run(trainWith(change), sample, eval.Options{})).Accuracy
		row(name, percent(accuracy), fmt.Sprintf("%+.2f", 100*(accuracy-base)), published)
	}
	ablate("Classical tokens", "-4.64", func(o *paper.Options) { o.Indentation = false })
	for n := 1; n <= 4; n++ {
		ablate(fmt.Sprintf("n up to %d, no skip-grams", n), map[int]string{1: "-3.54"}[n], func(o *paper.Options) { o.MaxN, o.Skip = n, false })
	}
	ablate("tf-idf", "-0.50", func(o *paper.Options) { o.TFIDF = true })
	ablate("No centroids", "-0.06", func(o *paper.Options) { o.Centroids = false })
	ablate("No L2 normalisation", "", func(o *paper.Options) { o.Normalise = false })
	for _, k := range []int{3, 5, 10, 25} {
		ablate(fmt.Sprint("k = ", k), map[int]string{25: "-4.92"}[k], func(o *paper.Options) { o.K = k })
	}
}
