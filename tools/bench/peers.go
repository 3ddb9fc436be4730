package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"whowrote/core/corpus"
)

var (
	//go:embed peers/classify.py
	classifyScript string
	//go:embed peers/dolos.mjs
	dolosScript string
)

// comparePeers times whowrote's command line and what a user would try instead, one after the other.
func comparePeers() {
	header("Job", "whowrote", "Peer", "Its time", "Ratio")
	compare := func(job string, ours float64, peer string, theirs float64) {
		row(job, fmt.Sprintf("%.1f s", ours), peer, fmt.Sprintf("%.1f s", theirs), times(theirs/ours)+" as fast")
	}
	scratch := must(os.MkdirTemp("", "whowrote-bench"))
	defer func() { check(os.RemoveAll(scratch)) }()
	train, dev, model := *aiSOCO+"/train.csv", *aiSOCO+"/dev", filepath.Join(scratch, "bench.model")
	sgd, fastText := classify("sgd", train, dev+".csv"), classify("fasttext", train, dev+".csv")
	for _, method := range methods {
		compare(fmt.Sprintf("Training on AI-SOCO (%s)", method), whowrote("train", train, "--method", string(method), "-o", model).time.Seconds(),
			fmt.Sprintf("`sgd` (%s%% right)", percent(sgd.Accuracy)), sgd.Train)
		compare(fmt.Sprintf("Identifying dev (%s)", method), whowrote("identify", "-m", model, "--format", "json", dev).time.Seconds(), "`fasttext`", fastText.Identify)
	}

	known, later := *corpora+"/class-c-2016/known", *corpora+"/class-c-2016/later"
	svm := classify("svm", known, later)
	compare("Auditing `class-c-2016`", whowrote("audit", known, "--check", later).time.Seconds(), "`svm`", svm.Train+svm.Identify)

	course := must(filepath.Abs(*corpora + "/copies-c-2016/all"))
	assignments := map[string][]corpus.Submission{}
	for _, s := range read(course).Submissions {
		assignments[s.Assignment] = append(assignments[s.Assignment], s)
	}
	compare("Auditing `copies-c-2016`, in CPU time", whowrote("audit", course, "--format", "json").cpu.Seconds(), "Dolos", dolos(slices.Collect(maps.Values(assignments))).Seconds)
}

// analysed is what dolos.mjs prints.
type analysed struct {
	Similarities [][][]float64
	Seconds      float64
}

func dolos(classes [][]corpus.Submission) analysed {
	input := make([][][2]string, len(classes))
	for i, class := range classes {
		for _, s := range class {
			input[i] = append(input[i], [2]string{filepath.Base(s.Files[0].Path), s.Text()})
		}
	}
	cmd := exec.Command("node", "--input-type=module", "--eval", dolosScript)
	cmd.Dir, cmd.Stdin = *peers, bytes.NewReader(must(json.Marshal(input)))
	return answerOf[analysed](cmd)
}

// classified is what classify.py prints. Its times are in seconds, and leave out reading the files.
type classified struct{ Accuracy, Train, Identify float64 }

func classify(peer, known, asked string) classified {
	labelled := func(path string) (files [][2]string) {
		for _, s := range read(path).Submissions {
			files = append(files, [2]string{s.Author, s.Text()})
		}
		return files
	}
	cmd := exec.Command(filepath.Join(*peers, "bin", "python"), "-c", classifyScript)
	cmd.Stdin = bytes.NewReader(must(json.Marshal(map[string]any{"peer": peer, "known": labelled(known), "asked": labelled(asked)})))
	return answerOf[classified](cmd)
}

func answerOf[T any](cmd *exec.Cmd) (answer T) {
	cmd.Stderr = os.Stderr
	check(json.Unmarshal(must(cmd.Output()), &answer))
	return answer
}
