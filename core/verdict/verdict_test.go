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
type noisy struct {
	texts    [][]string
	strength float64
	t        *testing.T
}

func textOf(author, group int) string {
	return fmt.Sprint(author, " ", group, " ", strings.Repeat("x", minBytes))
}

// spent is a query that cannot be asked again.
type spent struct{ sparse.Query }

func (spent) Release() {}

func (n noisy) Ask(text string, _ []source.Span, scores *sparse.Scores) sparse.Query {
	var author, group uint64
	if _, err := fmt.Sscan(text, &author, &group); err != nil {
		n.t.Error(err)
	}
	random := rand.New(rand.NewPCG(author, group))
	*scores = sparse.Scores{Known: 100, Coverage: 0.8}
	for _, own := range n.texts {
		score := random.NormFloat64()
		if strings.HasPrefix(own[0], fmt.Sprint(author, " ")) {
			score += n.strength * random.Float64()
		}
		scores.Authors = append(scores.Authors, float32(score))
		if slices.Contains(own, text) {
			n.t.Errorf("scored a training file: %.9s", text)
		}
	}
	return spent{}
}

func corpusOf(authors, groups int) (files [][]File, texts [][]string) {
	files, texts = make([][]File, authors), make([][]string, authors)
	for author := range files {
		for group := range groups {
			files[author] = append(files[author], File{textOf(author, group), group % 5})
			texts[author] = append(texts[author], textOf(author, group))
		}
	}
	return files, texts
}

func TestOnlyALargeModelThatSeldomErrsRulesItsAuthorsOut(t *testing.T) {
	const authors = 20
	for _, c := range []struct {
		groups   int
		strength float64
		rulesOut bool
	}{{500, 100, true}, {500, 4, false}, {20, 100, false}} {
		files, texts := corpusOf(authors, c.groups)
		calibration := Calibrate(files, func(texts [][]string) sparse.Scorer { return noisy{texts, c.strength, t} }, 300)
		unknown := 0
		for stranger := authors; stranger < authors+100; stranger++ {
			var scores sparse.Scores
			noisy{texts, c.strength, t}.Ask(textOf(stranger, 0), nil, &scores)
			if calibration.Judge(new(NewReading(textOf(stranger, 0), &scores))).Verdict == Unknown {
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
	files, texts := corpusOf(authors, groups)
	for strength, leastMatched := range map[float64]float64{0: 0, 4: 0, 30: 0.7} {
		c := Calibrate(files, func(texts [][]string) sparse.Scorer { return noisy{texts, strength, t} }, 4000)
		var right, expected, matches, rightMatches, strangers float64
		for i := range 2 * asked {
			var scores sparse.Scores
			author := i % (2 * authors) // the upper half are strangers
			text := textOf(author, groups+i)
			noisy{texts, strength, t}.Ask(text, nil, &scores)
			reading := NewReading(text, &scores)
			j := c.Judge(&reading)
			match, hit := targetOf(j.Verdict == Match), targetOf(reading.Authors[0] == author)
			if author >= authors {
				strangers += match
				continue
			}
			right, expected, matches, rightMatches = right+hit, expected+j.Probabilities[0], matches+match, rightMatches+match*hit
		}
		// A weak method may be too modest, by design. None may be too sure.
		modest := right-expected > 0.03*asked && leastMatched > 0
		if expected-right > 0.03*asked || modest || rightMatches < 0.95*matches || matches < leastMatched*asked || strangers > 0.04*asked {
			t.Errorf("strength %g: %g right where %.0f were expected; %g of %g matches right; %g strangers matched",
				strength, right, expected, rightMatches, matches, strangers)
		}
	}
}
