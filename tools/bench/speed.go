package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"whowrote/core"
	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/eval"
	"whowrote/core/style"
	"whowrote/web/demo"
)

// workload is a corpus to train on and one to ask about.
type workload struct {
	name, known, later string
	questions          string // later's files, as a folder
	isClass            bool
}

func speed() {
	scratch := must(os.MkdirTemp("", "whowrote-bench"))
	defer func() { check(os.RemoveAll(scratch)) }()
	tiny, class := filepath.Join(scratch, "tiny"), filepath.Join(*corpora, "class-c-2016")
	for path, data := range demo.Files() {
		split := "known"
		if filepath.Base(path) == filepath.Base(demo.PlantedPath) {
			split = "later"
		}
		writeFile(filepath.Join(tiny, split, path), string(data))
	}
	usual := workload{"usual", class + "/known", class + "/later", class + "/later", true}
	large := workload{"large", *aiSOCO + "/train.csv", *aiSOCO + "/dev.csv", *aiSOCO + "/dev", false}

	header("Input", "Method", "Job", "Go API", "Command line")
	for _, w := range []workload{{"tiny", tiny + "/known", tiny + "/later", tiny + "/later", true}, usual, large} {
		w.time(scratch)
	}
}

func (w workload) time(scratch string) {
	measure := func(method core.Method, name string, api func(), cli ...string) {
		cells := []string{w.name, string(method), name, "", ""}
		if api != nil {
			cells[3] = duration(timed(api))
		}
		if len(cli) > 0 {
			cells[4] = whowrote(cli...).String()
		}
		row(cells...)
	}
	known, later := read(w.known), read(w.later)
	median := medianFile(later)
	one, path := filepath.Join(scratch, "one.c"), filepath.Join(scratch, "bench.model")
	writeFile(one, median)
	for _, method := range methods {
		var model *core.Model
		var packed []byte
		measure(method, "train", func() { packed = must(must(core.Train(known, core.Options{Method: method})).Pack()) },
			"train", w.known, "--method", string(method), "-o", path)
		measure(method, "decompress model", func() { must(core.Unpack(packed)) })
		measure(method, "load model", func() { model = must(core.Load(packed)) }, "inspect", path)
		measure(method, "identify one file", func() { model.Identify(median) }, "identify", "-m", path, one)
		measure(method, "explain one file", func() { must(model.Explain(median, "")) }, "identify", "-m", path, "--explain", one)
		measure(method, "identify all", nil, "identify", "-m", path, "--format", "json", w.questions)
		measure(method, "eval", func() { must(eval.Run(model, later, eval.Options{})) }, "eval", "-m", path, w.later)
		site := must(os.MkdirTemp(scratch, "site"))
		measure(method, "site", nil, "site", "-m", path, "-o", filepath.Join(site, "out"))
	}
	if w.isClass {
		measure("", "audit", func() { must(audit.Run(known, later, audit.Options{Model: styleModel()})) }, "audit", w.known, "--check", w.later)
		course := filepath.Join(scratch, w.name+".course")
		// Not timed: a measure repeats its command, and adding the same work again judges nothing.
		check(exec.Command(*binary, "course", "add", course, w.known).Run())
		measure("", "audit a course of `known`", nil, "audit", course)
	}
	other := known.Submissions[0].Text()
	writeFile(filepath.Join(scratch, "other.c"), other)
	measure(style.Method, "compare two files", func() { styleModel().Compare(style.File{Text: median}, style.File{Text: other}) },
		"compare", one, filepath.Join(scratch, "other.c"))
	measure(style.Method, "identify one file among `known`", func() { must(styleModel().LineUp(style.People(known))).IdentifyFile("", median) },
		"identify", "--among", w.known, one)
}

func medianFile(c *corpus.Corpus) string {
	byLength := slices.SortedFunc(slices.Values(c.Submissions), func(a, b corpus.Submission) int { return cmp.Compare(len(a.Text()), len(b.Text())) })
	return byLength[len(byLength)/2].Text()
}

func writeFile(path, text string) {
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, []byte(text), 0o644))
}
