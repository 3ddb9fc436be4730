package core_test

import (
	"bytes"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/internal/blob"
	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
	"whowrote/core/verdict"
)

const authors, tasks = 30, 6

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var trained = sync.OnceValue(func() map[core.Method]*core.Model {
	models := map[core.Method]*core.Model{}
	for _, method := range []core.Method{core.Prototype, core.Paper} {
		models[method] = must(core.Train(synthetic.Corpus(authors, tasks), core.Options{Method: method, WithSources: true}))
	}
	return models
})

func forEachMethod(t *testing.T, test func(t *testing.T, method core.Method, m *core.Model)) {
	t.Helper()
	for method, m := range trained() {
		t.Run(string(method), func(t *testing.T) { test(t, method, m) })
	}
}

func unseen(author int) string { return synthetic.Program(author, 99) }

func TestKnownAuthorsMatchAndStrangersSeldomDo(t *testing.T) {
	forEachMethod(t, func(t *testing.T, method core.Method, m *core.Model) {
		matches, strangers, promised := 0, 0.0, 0.0
		for author := range authors {
			r := m.Identify(unseen(author))
			if r.Best().Author != synthetic.Name(author) || r.Method != method || len(r.Candidates) != 5 || (r.Best().Nearest != nil) != (method == core.Paper) {
				t.Errorf("author %d: got %+v", author, r)
			}
			if r.Verdict == verdict.Match {
				matches, promised = matches+1, r.Strangers
			}
			sum := 0.0
			for rank, c := range r.Candidates {
				if sum += c.Probability; sum > 1+1e-9 || rank > 0 && c.Probability > r.Candidates[rank-1].Probability {
					t.Errorf("author %d: impossible probabilities in %+v", author, r.Candidates)
				}
			}
			if r := m.Identify(unseen(100 + author)); r.Verdict == verdict.Match {
				strangers++
			} else if strings.HasPrefix(r.Reason, "None of") {
				t.Errorf("stranger %d: got %+v", author, r)
			}
		}
		if matches < authors*2/3 || promised == 0 || promised > 0.05 || strangers > promised*authors+2 {
			t.Errorf("%d matches, and %g for strangers, whose share should be %g", matches, strangers, promised)
		}
	})
}

func TestNothingToGoOnNamesNoAuthor(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		for text, reason := range map[string]string{
			"": "no code", " \r\n\t": "no code", "\uFEFF": "no code", "Ωψξ": "Nothing here", "zzqx\nqqzv": "Nothing here",
			strings.Repeat("a", corpus.MaxFileSize+1): "too much",
		} {
			if r := m.Identify(text); len(r.Candidates) > 0 || r.Verdict != verdict.Unknown || !strings.Contains(r.Reason, reason) {
				t.Errorf("%.20q: got %+v", text, r)
			}
			if _, err := m.Explain(text, ""); err == nil {
				t.Errorf("%.20q has evidence", text)
			}
		}
		if r := m.Identify(strings.Repeat("a", corpus.MaxFileSize)); strings.Contains(r.Reason, "too much") {
			t.Error("a file that a corpus may hold is refused")
		}
		if r := m.Identify(source.LastLines(unseen(0), 5)); r.Verdict != verdict.Unsure || r.Best().Probability > 0.5 {
			t.Errorf("a snippet: got %+v", r)
		}
	})
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		saved := "\uFEFF" + strings.ReplaceAll(unseen(3)+"\n \n", "\n", "\r\n")
		if got, want := m.Identify(saved), m.Identify(unseen(3)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestTheSmallestCorpusTrainsButIsNeverSure(t *testing.T) {
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		m := must(core.Load(must(must(core.Train(synthetic.Corpus(2, 2), core.Options{Method: method})).Pack())))
		for author := range 2 {
			if r := m.Identify(unseen(author)); r.Best().Author != synthetic.Name(author) || r.Verdict == verdict.Match || len(r.Candidates) != 2 {
				t.Errorf("author %d: got %+v", author, r)
			}
		}
		if _, err := core.Train(synthetic.Corpus(1, 5), core.Options{Method: method}); err == nil {
			t.Error("trained on one author")
		}
	})
}

func TestTrainingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		pack := func(cores int, seed uint64) []byte {
			runtime.GOMAXPROCS(cores)
			return must(must(core.Train(synthetic.Corpus(80, 2), core.Options{Method: method, Seed: seed})).Pack())
		}
		one := pack(1, 7)
		if !bytes.Equal(one, pack(5, 7)) {
			t.Error("the model depends on the cores")
		}
		if method == core.Prototype && bytes.Equal(one, pack(1, 8)) {
			t.Error("the seed changes nothing")
		}
	})
}

func TestSharesSumToTheLeadOverAnyCandidate(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		text := unseen(4)
		r := m.Identify(text)
		if got := must(m.Explain(text, "")).Rival; got != r.Candidates[1].Author {
			t.Errorf("the usual rival is %s, not the runner-up", got)
		}
		for _, rival := range r.Candidates[1:] {
			e := must(m.Explain(text, rival.Author))
			sum, template, end := 0.0, 0.0, 0
			for _, s := range e.Spans {
				if s.Start < end || s.End <= s.Start {
					t.Fatalf("%+v is out of order", s)
				}
				if sum, end = sum+s.Share, s.End; s.Template {
					template += s.Share
				}
			}
			lead := r.Best().Score - rival.Score
			if math.Abs(sum-lead) > 1e-4 || math.Abs(e.Lead-lead) > 1e-4 || math.Abs(e.Template-template) > 1e-9 {
				t.Errorf("over %s: shares sum to %g and Lead is %g, want %g", rival.Author, sum, e.Lead, lead)
			}
			if !e.Spans[0].Template || e.Rest == 0 {
				t.Errorf("the heading comment should be template, and not everything: %+v", e.Spans[0])
			}
		}
		if _, err := m.Explain(text, "nobody"); err == nil {
			t.Error("explained a lead over nobody")
		}
	})
}

func TestTheNearestFileOfACopyIsItsOriginal(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		original := synthetic.Program(2, 3)
		text := "int added;\n" + original
		nearest := must(m.Explain(text, "")).Similar[0]
		if nearest.File != "writer-2/task-3.c" || len(nearest.Shared) != 1 || nearest.Similarity < 0.95 {
			t.Fatalf("got %+v", nearest)
		}
		if s := nearest.Shared[0]; text[s.Query.Start:s.Query.End] != original || nearest.Text[s.Source.Start:s.Source.End] != original {
			t.Errorf("shared %+v", s)
		}
	})
}

func TestAModelHoldsOnlyWhatItMay(t *testing.T) {
	holds := func(m *core.Model, text string) bool {
		return bytes.Contains(must(blob.Decompress(must(m.Pack()))), []byte(text))
	}
	forEachMethod(t, func(t *testing.T, method core.Method, m *core.Model) {
		if !holds(m, "printf") || holds(must(core.Train(synthetic.Corpus(3, 3), core.Options{Method: method})), "printf") {
			t.Error("source text does not follow WithSources")
		}
		public, key := m.Publish(core.Disclosure{})
		if holds(public, "printf") || holds(public, "writer") || holds(public, "task") {
			t.Error("the published model gives something away")
		}
		best := must(core.Load(must(public.Pack()))).Identify(unseen(5)).Best()
		if !slices.Contains(key, core.Pseudonym{Pseudonym: best.Author, Author: "writer-5"}) {
			t.Errorf("%s is not writer-5 in %v", best.Author, key)
		}
		if slices.IsSortedFunc(key[:5], func(a, b core.Pseudonym) int { return strings.Compare(a.Author, b.Author) }) {
			t.Error("pseudonyms follow the class list")
		}
		if named, key := m.Publish(core.Disclosure{Names: true}); key != nil || !holds(named, "writer") || holds(named, "printf") {
			t.Error("keeping names does not keep just those")
		}
	})
}

func TestStarterCodeIsEvidenceForNoOne(t *testing.T) {
	const starter = "static const char *usage_banner = \"fill in the gaps\";\nextern void grade_answer(const char *label, double answer);\nextern void reset_grader(void *handle);"
	forEachMethod(t, func(t *testing.T, method core.Method, _ *core.Model) {
		train := func(holders int, given []string) *core.Model {
			c := synthetic.Corpus(6, 3)
			for _, s := range c.Submissions[:3*holders] {
				s.Files[0].Text = starter + "\n" + s.Files[0].Text
			}
			return must(core.Train(c, core.Options{Method: method, Starter: given}))
		}
		if got := train(1, nil).Identify(starter).Best().Author; got != "writer-0" {
			t.Errorf("as one author's habit it points to %q", got)
		}
		for name, m := range map[string]*core.Model{"given": train(1, []string{starter}), "found": train(5, nil)} {
			if r := m.Identify(starter); len(r.Candidates) > 0 {
				t.Errorf("%s: got %+v", name, r)
			}
		}
	})
}

func TestCapAuthorsMovesTheLeastSureFile(t *testing.T) {
	result := func(p float64) core.Result {
		return core.Result{Verdict: verdict.Match, Candidates: []core.Candidate{{Author: "a", Probability: p}, {Author: "b", Probability: 1 - p}}}
	}
	results := []core.Result{result(0.96), result(0.99), {}}
	core.CapAuthors(results, 1)
	if moved, kept := results[0], results[1]; moved.Best().Author != "b" || moved.Verdict != verdict.Unsure || moved.Candidates[1].Author != "a" ||
		kept.Best().Author != "a" || kept.Verdict != verdict.Match {
		t.Errorf("got %+v", results)
	}
}
