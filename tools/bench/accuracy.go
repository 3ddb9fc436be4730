package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/eval"
	"whowrote/core/verdict"
	"whowrote/web/models"
)

var methods = []core.Method{core.Prototype, core.Paper}

func accuracy() {
	courses := []string{"class-c-2016", "class-c-short", "class-cpp-2016"}
	train, dev := read(filepath.Join(*aiSOCO, "train.csv")), read(filepath.Join(*aiSOCO, "dev.csv"))
	header("AI-SOCO dev", "View", "Top-1", "Top-5", "Calibration error", "Given `match`", "Right among those", "Model")
	for _, name := range models.Names() {
		packed, _ := models.Get(name)
		model, size := must(core.Load(packed)), megabytes(len(packed))
		for _, view := range eval.Views {
			r := must(eval.Run(model, dev, eval.Options{View: view}))
			row("`"+name+"`", string(view), percent(r.Accuracy), percent(r.Top5), fmt.Sprintf("%.4f", r.CalibrationError), percent(r.Matched), rightMatches(r), size)
		}
	}

	header("Built-in model", "Course", "Files", "Given `match`", "Given `unknown`")
	for _, name := range models.Names() {
		packed, _ := models.Get(name)
		model := must(core.Load(packed))
		for _, course := range courses {
			files, verdicts := 0.0, map[verdict.Verdict]float64{}
			for _, s := range slices.Concat(read(filepath.Join(*corpora, course, "known")).Submissions, read(filepath.Join(*corpora, course, "later")).Submissions) {
				for _, f := range s.Files {
					files++
					verdicts[model.IdentifyFile(f.Path, f.Text).Verdict]++
				}
			}
			row("`"+name+"`", "`"+course+"`", fmt.Sprint(files), percent(verdicts[verdict.Match]/files), percent(verdicts[verdict.Unknown]/files))
		}
	}

	header("Trained on authors 0-799", "Known authors given `match`", "Right among those", "Strangers given `match`")
	for _, method := range methods {
		known := only(train, func(s corpus.Submission) bool { return must(strconv.Atoi(s.Author)) < 800 })
		r := must(eval.Run(must(core.Train(known, core.Options{Method: method})), dev, eval.Options{}))
		row(string(method), percent(r.Matched), rightMatches(r), percent(r.StrangersMatched))
	}

	header("Corpus", "Method", "Top-1", "Top-5", "Calibration error", "Given `match`", "Right among those")
	for _, method := range methods {
		show := func(name string, r *eval.Report) {
			row("`"+name+"`", string(method), percent(r.Accuracy), percent(r.Top5), fmt.Sprintf("%.3f", r.CalibrationError), percent(r.Matched), rightMatches(r))
		}
		for _, name := range []string{"gcj-cpp204", "gcj-cpp204-formatted", "gcj-python70"} {
			show(name, must(eval.CrossValidate(read(filepath.Join(*corpora, name)), core.Options{Method: method}, eval.Options{})))
		}
		for _, name := range courses {
			model := must(core.Train(read(filepath.Join(*corpora, name, "known")), core.Options{Method: method}))
			show(name, must(eval.Run(model, read(filepath.Join(*corpora, name, "later")), eval.Options{})))
		}
	}
}

func rightMatches(r *eval.Report) string {
	if r.Matched == 0 {
		return "none given"
	}
	return percent(r.MatchAccuracy)
}
