package main

import (
	"bytes"
	"strings"
	"testing"

	"whowrote/core"
	"whowrote/core/verdict"
)

func TestOnlyAMatchHasFiguresAndAStrangerHasNoAuthors(t *testing.T) {
	for v, want := range map[verdict.Verdict]struct{ names, figures bool }{
		verdict.Match: {true, true}, verdict.Unsure: {true, false}, verdict.Unknown: {false, false},
	} {
		for _, alone := range []bool{true, false} {
			var w bytes.Buffer
			a := &answer{Result: core.Result{Verdict: v, Candidates: []core.Candidate{{Author: "Ada", Probability: 0.99}}}}
			if err := (&identifier{format: "text"}).print(&w, a, alone); err != nil {
				t.Fatal(err)
			}
			if got := w.String(); strings.Contains(got, "Ada") != want.names || strings.Contains(got, "99.0%") != want.figures {
				t.Errorf("%s: %s", v, got)
			}
		}
	}
}
