package core_test

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"whowrote/core"
	"whowrote/core/internal/blob"
	"whowrote/core/verdict"
)

// Each folder holds models that a release wrote, a query, and what that release
// answered. They are never written again: every later release must open them.
//
//go:embed testdata/format-*
var released embed.FS

func TestReleasedModelsStillAnswerTheSame(t *testing.T) {
	paths := must(fs.Glob(released, "testdata/*/*.model"))
	if len(paths) < 2 {
		t.Fatal("the fixtures are missing")
	}
	for _, path := range paths {
		var want struct {
			core.Result
			Evidence core.Evidence
		}
		if err := json.Unmarshal(must(released.ReadFile(strings.TrimSuffix(path, "model")+"json")), &want); err != nil {
			t.Fatal(err)
		}
		m, query := must(core.Load(must(released.ReadFile(path)))), string(must(released.ReadFile(path[:strings.LastIndex(path, "/")]+"/query.c")))
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-5 }
		got, evidence := m.Identify(query), must(m.Explain(query, ""))
		if got.Method != want.Method || got.Verdict != want.Verdict || !slices.EqualFunc(got.Candidates, want.Candidates, func(a, b core.Candidate) bool {
			return a.Author == b.Author && near(a.Probability, b.Probability) && near(a.Score, b.Score)
		}) {
			t.Errorf("%s: got %+v, want %+v", path, got, want.Result)
		}
		if want.Strangers > 0 && !near(got.Strangers, want.Strangers) || (got.Verdict == verdict.Match) != (got.Strangers > 0) {
			t.Errorf("%s: %g of strangers get a match, want %g", path, got.Strangers, want.Strangers)
		}
		if !near(evidence.Template, want.Evidence.Template) || !slices.EqualFunc(evidence.Similar, want.Evidence.Similar, func(a, b core.Similar) bool {
			return a.File == b.File && a.Author == b.Author && a.Text == b.Text && len(a.Shared) > 0
		}) {
			t.Errorf("%s: the evidence changed", path)
		}
	}
}

func TestAPackedModelIsTheSameModel(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		loaded, text := must(core.Load(must(m.Pack()))), unseen(7)
		if loaded.Info().Seed != "0" || loaded.Info().Weights != m.Info().Weights || !reflect.DeepEqual(loaded.Identify(text), m.Identify(text)) ||
			!reflect.DeepEqual(must(loaded.Explain(text, "")), must(m.Explain(text, ""))) {
			t.Error("the model changed on the way")
		}
	})
}

func TestACutOrFlippedModelNeverOpens(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		packed := must(m.Pack())
		document := must(blob.Decompress(packed))
		for at := 0; at < len(packed); at += 1 + at/4 {
			if _, err := core.Load(packed[:at]); err == nil {
				t.Errorf("opened when cut at byte %d", at)
			}
			for bit := range 8 {
				flipped := slices.Clone(packed)
				flipped[at] ^= 1 << bit
				// A flip in an unused entry of a Huffman table damages nothing.
				if got, err := blob.Decompress(flipped); err == nil && !slices.Equal(got, document) {
					t.Errorf("opened with bit %d of byte %d flipped", bit, at)
				}
			}
		}
	})
}

var encoder = must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithSingleSegment(true)))

func TestANewerTokenizersModelIsRefused(t *testing.T) {
	document := must(blob.Decompress(must(trained()[core.Prototype].Pack())))
	document[strings.Index(string(document), "whowrote")+len("whowrote")+1]++
	if _, err := core.Load(encoder.EncodeAll(document, nil)); !errors.Is(err, core.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

// FuzzLoad changes the document inside the frame, where no checksum stops a lie.
func FuzzLoad(f *testing.F) {
	for _, path := range must(fs.Glob(released, "testdata/*/*.model")) {
		public, _ := must(core.Load(must(released.ReadFile(path)))).Publish(core.Disclosure{})
		f.Add(must(blob.Decompress(must(public.Pack()))))
	}
	for _, method := range []core.Method{core.Prototype, core.Paper} {
		f.Add(must(blob.Decompress(must(must(core.Train(tinyCorpus(), core.Options{Method: method, WithSources: true})).Pack()))))
	}
	query := "int a = 1;\n" + string(must(released.ReadFile("testdata/format-1/query.c")))
	f.Fuzz(func(t *testing.T, document []byte) {
		_, _ = core.Load(document) // the frame's reader must not panic either
		m, err := core.Load(encoder.EncodeAll(document, nil))
		if err != nil {
			if !errors.Is(err, core.ErrDamaged) && !errors.Is(err, core.ErrForeign) && !errors.Is(err, core.ErrNewer) {
				t.Fatalf("the error does not say which kind: %v", err)
			}
			return
		}
		result := m.Identify(query)
		evidence, _ := m.Explain(query, "")
		lesson, _ := m.Lesson(query)
		if _, err := json.Marshal([]any{m.Info(), result, evidence, lesson}); err != nil {
			t.Fatalf("an answer is not finite: %v", err)
		}
	})
}
