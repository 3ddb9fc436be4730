package core_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"whowrote/core"
	"whowrote/core/internal/synthetic"
	"whowrote/core/paper"
)

func teacher(change func(*paper.Options)) *core.Model {
	options := paper.Defaults()
	change(&options)
	return must(core.Train(synthetic.Corpus(5, 4), core.Options{Method: core.Paper, Paper: &options, WithSources: true}))
}

func TestTheLessonShowsWhatTheModelDoes(t *testing.T) {
	for name, change := range map[string]func(*paper.Options){
		"defaults":     func(*paper.Options) {},
		"tf-idf":       func(o *paper.Options) { o.TFIDF = true },
		"pooled":       func(o *paper.Options) { o.PoolOthers = true },
		"unnormalised": func(o *paper.Options) { o.Normalise = false },
		"voting":       func(o *paper.Options) { o.K, o.Centroids = 9, false },
	} {
		t.Run(name, func(t *testing.T) {
			m, text := teacher(change), unseen(1)
			l, answer := must(m.Lesson(text)), m.Identify(text).Candidates
			if l.Author != answer[0].Author || l.Rival != answer[1].Author || l.Votes[0].Author != l.Author {
				t.Errorf("%s against %s with votes %v, but the answer is %+v", l.Author, l.Rival, l.Votes, answer)
			}
			if !slices.ContainsFunc(l.Neighbours, func(n core.LessonNeighbour) bool {
				return n.Author == l.Author && n.File == answer[0].Nearest.File && math.Abs(n.Distance-answer[0].Nearest.Distance) < 1e-5
			}) {
				t.Errorf("the neighbours %+v lack %+v", l.Neighbours, answer[0].Nearest)
			}
			votes := 0
			for _, v := range l.Votes {
				votes += v.Votes
			}
			if votes != l.Options.K || len(l.Weights) < 3 {
				t.Errorf("%d votes and %d features", votes, len(l.Weights))
			}
			for _, w := range l.Weights {
				want, c := math.Log2(2+float64(w.Own)/max(1, w.Others)), float64(w.Holders-w.Own)
				if l.Options.TFIDF {
					want = 1 + math.Log(float64(l.Files)/float64(w.Holders))
				}
				if !l.Options.PoolOthers {
					c /= 4
				}
				if math.Abs(w.Weight-want) > 1e-6 || w.Others != c || w.Own == 0 || w.RivalWeight >= w.Weight || !strings.HasPrefix(text[w.Start:], w.Parts[0]) {
					t.Errorf("%+v, want a weight of %g and a c of %g", w, want, c)
				}
			}

			// As step 4 says, only tf-idf weighs a training file alike as a text and as a vector.
			own := must(m.Explain(text, "")).Similar[0]
			n := must(m.Lesson(own.Text)).Neighbours
			at := slices.IndexFunc(n, func(n core.LessonNeighbour) bool { return n.File == own.File })
			if at < 0 || (n[at].Distance < 0.002) != l.Options.TFIDF {
				t.Errorf("%s has the neighbours %+v", own.File, n)
			}
		})
	}
	if _, err := trained()[core.Prototype].Lesson("x"); err == nil {
		t.Error("a prototype model gave a lesson")
	}
}

func TestAPassageFollowsTheCaretThroughTheWholeText(t *testing.T) {
	m, start := trained()[core.Paper], strings.Repeat("x = 1;\n", 500)
	text := start + "\tint zebra = " + strings.Repeat("9", 40) + ";\n\n\nlast"
	statuses := func(p core.Passage) (all []string) {
		for _, gram := range p.Grams {
			all = append(all, string(gram.Status))
		}
		return all
	}
	p := must(m.Passage(text, core.Place{Caret: len(start) + len("\tint ze")}))
	if at := p.Tokens[p.At-p.First]; at.Text != "zebra" || at.Line != 501 || p.TokenCount != 2009 || !slices.Equal(statuses(p)[:3], []string{"not known", "not known", "too long"}) {
		t.Errorf("at %+v of %d: %+v", at, p.TokenCount, p.Grams)
	}
	if p = must(m.Passage(text, core.Place{Caret: len(text) + 5})); p.Grams[3].Parts[3] != "last" || p.Grams[1].Status != core.GramEmpty {
		t.Errorf("at the end: %+v", p.Grams)
	}
	if p = must(m.Passage(text, core.Place{Token: new(1 << 20)})); p.At != 2008 || len(p.Grams) != 8 || p.Grams[1].Status != core.GramCut {
		t.Errorf("at the last token: %+v", p.Grams)
	}
	if p = must(m.Passage("", core.Place{Caret: -1})); p.TokenCount != 0 {
		t.Errorf("of nothing: %+v", p)
	}
	plain := teacher(func(o *paper.Options) { o.Indentation, o.MaxN, o.Skip = false, 3, false })
	if p = must(plain.Passage(" int main()", core.Place{})); p.TokenCount != 2 || len(p.Grams) != 3 || p.Indentation {
		t.Errorf("with other options: %+v", p)
	}
}

func TestACaretFollowsADisguise(t *testing.T) {
	const text = "#include <a>\nf() {\n\t/* g */ g();// h\n\th();\n}"
	all := core.Disguise{Comments: true, Preamble: true, Indentation: true}
	for before, want := range map[string]string{"#inc": "", "\t/* g */ ": "f() {\n  g", "// ": "f() {\n  g();", "\th(": "f() {\n  g();\n  h()"} {
		got, caret := all.Follow(text, strings.Index(text, before)+len(before))
		if got != "f() {\n  g();\n  h();\n}" || got[:caret] != want {
			t.Errorf("after %q: %q, then %q", before, got[:caret], got[caret:])
		}
	}
}
