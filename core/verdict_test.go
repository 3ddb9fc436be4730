package core_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/internal/synthetic"
	"whowrote/core/verdict"
)

// template is what a synthetic author pastes above every program.
func template(author int) string {
	var b strings.Builder
	for line := range 12 {
		fmt.Fprintf(&b, "#define RULE_%d_%d(x) ((x) * %d)\n", author, line, 7*author+line)
	}
	for line := range 5 {
		fmt.Fprintf(&b, "static int aid%d_%d(int v%[1]d) { return v%[1]d + %[2]d; }\n", author, line)
	}
	return b.String()
}

func trainWith(method core.Method, authors int, edit func(author int, s *corpus.Submission)) *core.Model {
	c := synthetic.Corpus(authors, tasks)
	for i := range c.Submissions {
		edit(i/tasks, &c.Submissions[i])
	}
	return must(core.Train(c, core.Options{Method: method}))
}

func TestWhatAnyoneCanPasteOrTypeIsNoMatch(t *testing.T) {
	signature := func(author int) string {
		return strings.Repeat(fmt.Sprintf("// Author: Given%d Family%[1]d, group %[1]d\n", author), 3)
	}
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		m := trainWith(method, authors, func(author int, s *corpus.Submission) {
			s.Files[0].Text = signature(author) + template(author) + s.Files[0].Text
		})
		matches := 0
		for author := range authors {
			pasted := signature(author) + template(author)
			if m.Identify(pasted+unseen(author)).Verdict == verdict.Match {
				matches++
			}
			for kind, code := range map[string]string{
				"an empty main": "int main() {\n    return 0;\n}",
				"a new project": "int main(int argc, const char * argv[]) {\n    // insert code here...\n    printf(\"Hello, World!\\n\");\n}",
				"a classmate's": unseen((author + 1) % authors),
			} {
				r := m.Identify(pasted + code)
				if r.Best().Author == synthetic.Name(author) && (r.Verdict == verdict.Match || kind != "a classmate's" && r.Best().Probability > 0.91) {
					t.Errorf("%s under the template of %d: got %+v", kind, author, r)
				}
			}
		}
		if matches < authors*2/3 {
			t.Errorf("only %d authors match their own code", matches)
		}
	})
}

func TestAModelOfFewAuthorsGivesNoMatch(t *testing.T) {
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		for _, few := range []int{2, 5, 12} {
			m := must(core.Train(synthetic.Corpus(few, 20), core.Options{Method: method}))
			for author := range 12 {
				if r := m.Identify(unseen(author)); r.Verdict == verdict.Match || m.Info().Weak == "" {
					t.Errorf("author %d among %d: got %+v", author, few, r)
				}
			}
		}
	})
}

func TestTheNamesThatACorpusGivesAreNotLearnt(t *testing.T) {
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		names := []string{"Nadia Petrova", "Tomas Lindqvist", "Amara Okafor", "Yusuf Demirel"}
		c := synthetic.Corpus(len(names), tasks)
		c.Names = map[string][]string{}
		for i := range c.Submissions {
			s, name := &c.Submissions[i], names[i/tasks]
			s.Author = fmt.Sprint(58101 + i/tasks)
			c.Names[s.Author], s.Files[0].Text = []string{name}, fmt.Sprintf("// %s %s\n%s", name, s.Author, s.Files[0].Text)
		}
		m := must(core.Train(c, core.Options{Method: method}))
		if got := m.Identify(unseen(0)).Best().Author; got != "Nadia Petrova (58101)" {
			t.Errorf("the first author is called %q", got)
		}
		typed, other := must(m.Scores("", "// Nadia Petrova 58101\n"+unseen(9))), must(m.Scores("", "// Zelda Unknown 70707\n"+unseen(9)))
		for author, score := range typed {
			if math.Abs(score-other[author]) > 1e-6 {
				t.Errorf("a typed name moves %s from %g to %g", author, other[author], score)
			}
		}
	})
}

func TestASignatureMovesNoScoreAndIsNoEvidence(t *testing.T) {
	signature := func(author int) string {
		return fmt.Sprintf("// Author: Given%d\n// Student number: %[1]d007\n", author)
	}
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		m := trainWith(method, 4, func(author int, s *corpus.Submission) { s.Files[0].Text = signature(author) + s.Files[0].Text })
		text := unseen(0)
		middle := strings.LastIndex(text[:len(text)-20], "\n") + 1
		for _, signed := range []string{signature(1) + text, "\n" + signature(2) + "\n" + text, text[:middle] + signature(3) + text[middle:], text + "\n\n" + signature(1)} {
			if got, want := m.Identify(signed), m.Identify(text); !reflect.DeepEqual(got, want) {
				t.Errorf("%s\ngot %+v, want %+v", signed, got, want)
			}
			tinted := func(text string) (tokens []string) {
				for _, s := range must(m.Explain(text, "")).Spans {
					tokens = append(tokens, strings.TrimSpace(text[s.Start:s.End]))
				}
				return tokens
			}
			if got, want := tinted(signed), tinted(text); !slices.Equal(got, want) {
				t.Errorf("the evidence is in %q, want %q", got, want)
			}
		}
	})
}

func TestProseNamesNobody(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		heading, _, _ := strings.Cut(unseen(0), "\n")
		for _, text := range []string{heading, "I will return for a while if the main door is open, and I will not be long."} {
			if r := m.Identify(text); len(r.Candidates) > 0 || r.Verdict != verdict.Unknown {
				t.Errorf("%q: got %+v", text, r)
			}
		}
	})
}

func TestEvidenceStaysInProportionWhenTheLeadIsSmall(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		for _, text := range []string{unseen(1) + "\n" + unseen(2), strings.Repeat(unseen(3)+"\n", 600)} {
			e := must(m.Explain(text, ""))
			sum := 0.0
			for _, s := range e.Spans {
				sum += math.Abs(s.Share)
			}
			scores := must(m.Scores("", text))
			if min(e.For.Template, e.For.Rest, e.Against.Template, e.Against.Rest) < 0 || math.Abs(sum-e.Weight()) > 1e-6 ||
				math.Abs(e.Lead-(scores[e.Author]-scores[e.Rival])) > 1e-4 || len(scores) != authors {
				t.Errorf("for %+v and against %+v, of %g in all", e.For, e.Against, sum)
			}
		}
	})
}
