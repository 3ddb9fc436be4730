package verdict

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"whowrote/core/internal/sparse"
	"whowrote/core/logistic"
	"whowrote/core/source"
)

func targetOf(yes bool) float64 { return logistic.Labelled(nil, yes).Target }

// noisy is a method for texts that start "author group". It gives every author
// noise, and the true one, if it knows them, a bonus of up to strength.
func noisy(t *testing.T, strength float64) Trainer {
	t.Helper()
	return func(files [][]File) Reader {
		return func(text string) (Reading, bool) {
			var author, group uint64
			if _, err := fmt.Sscan(text, &author, &group); err != nil {
				t.Error(err)
			}
			random, scores := rand.New(rand.NewPCG(author, group)), sparse.Scores{Known: 100, Coverage: 0.8}
			for _, own := range files {
				score := random.NormFloat64()
				if strings.HasPrefix(own[0].Text, fmt.Sprint(author, " ")) {
					score += strength * random.Float64()
					if slices.ContainsFunc(own, func(f File) bool { return f.Text == text }) {
						t.Errorf("scored a training file: %.9s", text)
					}
				}
				scores.Authors = append(scores.Authors, float32(score))
			}
			r := NewReading(text, &scores)
			r.OwnUnits, r.OwnLeads = minOwnUnits, func() bool { return true }
			return r, true
		}
	}
}

func textOf(author, group int) string {
	return fmt.Sprint(author, " ", group, " ", strings.Repeat("x", minBytes))
}

func corpusOf(authors, groups int) [][]File {
	files := make([][]File, authors)
	for author := range files {
		for group := range groups {
			files[author] = append(files[author], File{Text: textOf(author, group), Language: "C++", Fold: group % 5})
		}
	}
	return files
}

func calibrated(files [][]File, train Trainer) (*Calibration, func(author, group int) *Reading) {
	read := train(files)
	return Calibrate(files, train, 1000), func(author, group int) *Reading {
		r, _ := read(textOf(author, group))
		return &r
	}
}

func TestASmallOrPoorModelSaysThatItIsWeak(t *testing.T) {
	for _, c := range []struct {
		authors  int
		strength float64
		weakness string
	}{{minAuthors, 30, ""}, {minAuthors - 1, 30, "too few authors"}, {minAuthors, 2, "seldom"}} {
		calibration, read := calibrated(corpusOf(c.authors, 10), noisy(t, c.strength))
		matches, weakness := 0, calibration.Weakness(c.authors)
		for author := range c.authors {
			if calibration.Judge(read(author, 99)).Verdict == Match {
				matches++
			}
		}
		if weak := c.weakness != ""; !strings.Contains(weakness, c.weakness) || weak != (weakness != "") || weak != (matches == 0) {
			t.Errorf("%+v: %d matches, and %q", c, matches, weakness)
		}
	}
}

func TestOneObjectionIsEnough(t *testing.T) {
	files := corpusOf(minAuthors, 10)
	files[0][0].Language = "C"
	c, read := calibrated(files, noisy(t, 30))
	sure := read(0, 99)
	for group := 100; sure.gap(0, 1) < 20; group++ {
		sure = read(0, group)
	}
	for reason, change := range map[string]func(*Reading){
		"far better":             func(r *Reading) { r.Language, r.Imports = source.Named("a.cpp"), true },
		"in this language":       func(r *Reading) { r.Language, r.Imports = source.Named("a.c"), true },
		"that the model learned": func(r *Reading) { *r = *read(2*minAuthors, 0); r.Language = source.Named("a.js") },
		"too little code to":     func(r *Reading) { r.bytes-- },
		"beside templates":       func(r *Reading) { r.OwnUnits-- },
		"fits someone else":      func(r *Reading) { r.OwnLeads = func() bool { return false } },
		"unlike the code":        func(r *Reading) { r.coverage = 0.1 },
		"unlike its authors' ":   func(r *Reading) { r.coverage = 0.6 },
	} {
		r := *sure
		change(&r)
		if j, match := c.Judge(&r), reason == "far better"; !strings.Contains(j.Reason, reason) || match != (j.Verdict == Match) || match != (j.Strangers > 0) {
			t.Errorf("want %q, got %+v", reason, j)
		}
	}
}

func TestOnlyALargeModelThatSeldomErrsRulesItsAuthorsOut(t *testing.T) {
	const authors = minAuthors
	for _, c := range []struct {
		groups   int
		strength float64
		rulesOut bool
	}{{340, 100, true}, {340, 4, false}, {20, 100, false}} {
		calibration, read := calibrated(corpusOf(authors, c.groups), noisy(t, c.strength))
		unknown := 0
		for stranger := authors; stranger < authors+100; stranger++ {
			if calibration.Judge(read(stranger, 0)).Verdict == Unknown {
				unknown++
			}
		}
		if unknown > 0 != c.rulesOut {
			t.Errorf("%+v: %d of 100 strangers are unknown", c, unknown)
		}
	}
}

func TestCalibrationKeepsItsPromisesOnNewFiles(t *testing.T) {
	const authors, groups, asked = 40, 20, 3000
	for strength, leastMatched := range map[float64]float64{0: 0, 4: 0, 30: 0.7} {
		c, read := calibrated(corpusOf(authors, groups), noisy(t, strength))
		var right, expected, matches, rightMatches, strangers float64
		for i := range 2 * asked {
			author := i % (2 * authors) // the upper half are strangers
			reading := read(author, groups+i)
			j := c.Judge(reading)
			match, hit := targetOf(j.Verdict == Match), targetOf(reading.Authors[0] == author)
			if author >= authors {
				strangers += match
				continue
			}
			right, expected, matches, rightMatches = right+hit, expected+j.Probabilities[0], matches+match, rightMatches+match*hit
		}
		// A weak method may be too modest, by design. None may be too sure.
		modest := right-expected > 0.03*asked && leastMatched > 0
		if expected-right > 0.03*asked || modest || rightMatches < 0.95*matches || matches < leastMatched*asked || strangers > min(strangersMatched, c.strangers+0.01)*asked {
			t.Errorf("strength %g: %g right where %.0f were expected; %g of %g matches right; %g strangers matched",
				strength, right, expected, rightMatches, matches, strangers)
		}
	}
}
