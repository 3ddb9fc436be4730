package main

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

func corpusOrSkip(t *testing.T, name string) string {
	t.Helper()
	folder := filepath.Join(os.Getenv("CORPORA"), name)
	if _, err := os.Stat(folder); err != nil {
		t.Skip("CORPORA does not hold " + name)
	}
	return folder
}

func TestListedCopiesFloor(t *testing.T) {
	all, precision := auditListed(corpusOrSkip(t, "copies-c-2016"), func(int) bool { return true })
	if found, rest := reportedShare(all, grouped, unscaled), reportedShare(all, unlisted, unscaled); precision < 0.35 || found < 0.65 || rest > 0.17 {
		t.Errorf("average precision is %.3f, with %.3f of the listed reported and %.3f of the rest", precision, found, rest)
	}
}

func TestDisguisedCopiesFloor(t *testing.T) {
	all := auditCopies(stageCopies(corpusOrSkip(t, "class-c-2016"), 10, 40))
	for _, d := range disguises {
		floor := cmp.Or(map[string]float64{"function": 0.35}[d.name], 0.7) // few of these classes have a function so long
		if found := reportedShare(all, d.name, unscaled); found < floor {
			t.Errorf("%s: %.2f are found", d.name, found)
		}
	}
	if rest := reportedShare(all, others, unscaled); rest > 0.03 {
		t.Errorf("%.3f of the others are reported", rest)
	}
}
