package models

import (
	"os"
	"testing"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/eval"
	"whowrote/core/verdict"
)

// read returns real code, where CORPORA names the folder that holds it.
func read(t *testing.T, path string) *corpus.Corpus {
	t.Helper()
	corpora := os.Getenv("CORPORA")
	if corpora == "" {
		t.Skip("CORPORA is not set")
	}
	c, err := corpus.Read([]corpus.Source{{Name: path, FS: os.DirFS(corpora), Path: path}}, corpus.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAccuracyOnAISOCO(t *testing.T) {
	dev := read(t, "ai-soco/dev.csv")
	for name, floor := range map[string]struct{ accuracy, matched, right float64 }{
		Default:         {0.958, 0.8, 0.996},
		"ai-soco-paper": {0.917, 0.3, 0.995},
	} {
		packed, _ := Get(name)
		model, err := core.Load(packed)
		if err != nil {
			t.Fatal(err)
		}
		r, err := eval.Run(model, dev, eval.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if r.Files != 25_000 || r.Accuracy < floor.accuracy || r.Matched < floor.matched || r.MatchAccuracy < floor.right || r.CalibrationError > 0.04 {
			t.Errorf("%s on %d files: %.4f first, %.4f matched, %.4f of those right, calibration error %.4f; want %+v",
				name, r.Files, r.Accuracy, r.Matched, r.MatchAccuracy, r.CalibrationError, floor)
		}
	}
}

func TestStudentsGetNoMatch(t *testing.T) {
	packed, _ := Get(Default)
	model, err := core.Load(packed)
	if err != nil {
		t.Fatal(err)
	}
	for _, course := range []string{"class-c-short", "class-c-2016", "class-cpp-2016"} {
		later, matches := read(t, course+"/later").Submissions, 0
		for _, s := range later {
			if model.IdentifyFile(s.Files[0].Path, s.Files[0].Text).Verdict == verdict.Match {
				matches++
			}
		}
		if matches*1000 > len(later) {
			t.Errorf("%s: %d of %d files get a match", course, matches, len(later))
		}
	}
}
