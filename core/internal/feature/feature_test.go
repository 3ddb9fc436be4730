package feature

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

func keysOf(e Extractor, text string) []uint32 {
	var set Set
	e.Extract(&set, text)
	return slices.DeleteFunc(set.Keys, func(key uint32) bool { return key == None })
}

func sharedKeys(e Extractor, a, b string) int {
	other := keysOf(e, b)
	return len(slices.DeleteFunc(keysOf(e, a), func(key uint32) bool { return !slices.Contains(other, key) }))
}

func TestGramsOfFourTokens(t *testing.T) {
	for _, c := range []struct {
		grams Grams
		text  string
		want  int
	}{
		{Grams{MaxN: 1, Skip: true, MaxLength: 40}, "a b c d", 4},
		{Grams{MaxN: 4, MaxLength: 40}, "a b c d", 4 + 3 + 2 + 1},
		{Grams{MaxN: 3, Skip: true, MaxLength: 40}, "a b c d", 4 + 3 + 2 + 2},
		{Grams{MaxN: 4, Skip: true, MaxLength: 40}, "a b\nc d", 4 + 3 + 2 + 1 + 2 + 3},
		{Grams{MaxN: 2, MaxLength: 40}, "a " + strings.Repeat("b", 39), 3},
		{Grams{MaxN: 2, MaxLength: 40}, "a " + strings.Repeat("b", 40), 2},
		{Grams{MaxN: 3, Skip: true, MaxLength: 40}, "a " + strings.Repeat("b", 41) + " c", 3}, // a, c and a ? c
	} {
		if got := len(keysOf(c.grams, c.text)); got != c.want {
			t.Errorf("%+v on %q: %d features, want %d", c.grams, c.text, got, c.want)
		}
	}
}

func TestASkipGramIgnoresWhatItSkips(t *testing.T) {
	// a, d and a ? ? d
	if got := sharedKeys(Grams{MaxN: 4, Skip: true, MaxLength: 40}, "a b c d", "a x y d"); got != 3 {
		t.Errorf("%d shared features, want 3", got)
	}
}

func TestShapesMaskNamesButNotKeywords(t *testing.T) {
	style := LearnStyle([][]string{{"while a", "while b"}, {"while c"}})
	if _, ok := style.Keywords.Find(hashed.Key(source.Hash("while"))); !ok || style.Keywords.Len() != 1 {
		t.Fatalf("%d keywords, want only while", style.Keywords.Len())
	}
	// The bracket is one shared feature, and the shape of three tokens another.
	if renamed, keyword := sharedKeys(style, "x(1", "y(2"), sharedKeys(style, "x(1", "while(2"); renamed != 2 || keyword != 1 {
		t.Errorf("shared features: %d after renaming and %d with a keyword, want 2 and 1", renamed, keyword)
	}
}

// Keys near the ends of the range, and crowded ones, take the lookup's rare paths.
var someKey = rapid.OneOf(rapid.Uint32(), rapid.Uint32Range(0, 20), rapid.Uint32Range(math.MaxUint32-20, math.MaxUint32))

func TestAStoredVocabularyKnowsExactlyItsKeys(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys := slices.Compact(slices.Sorted(slices.Values(rapid.SliceOf(someKey).Draw(t, "keys"))))
		w := blob.NewWriter(blob.Model)
		NewVocabulary(slices.Clone(keys)).Write(w)
		packed, _ := w.Pack()
		r, err := blob.Open(blob.Model, packed)
		if err != nil {
			t.Fatal(err)
		}
		v := ReadVocabulary(r)
		asked := append(rapid.SliceOf(someKey).Draw(t, "asked"), keys[:len(keys)/2]...)
		var want []uint32
		hits := 0
		for _, key := range asked {
			at, held := slices.BinarySearch(keys, key)
			if id, ok := v.Find(key); ok != held || ok && id != at {
				t.Fatalf("Find(%d) = %d, %t", key, id, ok)
			}
			if held {
				hits++
			}
			if held && !slices.Contains(want, uint32(at)) {
				want = append(want, uint32(at))
			}
		}
		var set Set
		for range 2 { // a set can be used again
			set.Keys = slices.Clone(asked)
			if got := v.Known(&set, nil); !slices.Equal(got.IDs, want) || got.Coverage != float64(hits)/float64(max(1, len(asked))) {
				t.Fatalf("Known = %+v; want %v of %d hits", got, want, hits)
			}
		}
	})
}

func TestSpansDivideTheKnownFeatures(t *testing.T) {
	code := rapid.StringMatching(`([ab] ?|;|\n+\t?){1,40}`)
	rapid.Check(t, func(t *rapid.T) {
		text, other := code.Draw(t, "text"), code.Draw(t, "other")
		extractor := rapid.SampledFrom([]Extractor{LearnStyle([][]string{{"a", "a", "a"}}), Grams{Indentation: true, MaxN: 4, Skip: true, MaxLength: 4}}).Draw(t, "extractor")
		v := NewVocabulary(slices.Compact(slices.Sorted(slices.Values(keysOf(extractor, other)))))
		var spans []source.Span
		for ends := range slices.Chunk(slices.Sorted(slices.Values(rapid.SliceOfDistinct(rapid.IntRange(0, len(text)), rapid.ID).Draw(t, "ends"))), 2) {
			spans = append(spans, source.Span{Start: ends[0], End: ends[len(ends)-1]})
		}
		var set Set
		within := func(spans ...source.Span) (ids []uint32) {
			extractor.Extract(&set, text)
			for key, at := range set.Spans() {
				if id, ok := v.Find(key); ok && slices.ContainsFunc(spans, func(s source.Span) bool { return s.Start <= at.Start && at.End <= s.End }) {
					ids = append(ids, uint32(id))
				}
			}
			return slices.Compact(slices.Sorted(slices.Values(ids)))
		}
		same := func(got, want []uint32) bool { return slices.Equal(slices.Sorted(slices.Values(got)), want) }
		all, typed, fewer := within(source.Span{End: len(text)}), within(spans...), within(spans[len(spans)/2:]...)
		known := v.Known(&set, spans)
		kept, dropped := set.Narrow(known, spans[len(spans)/2:])
		if !same(known.IDs, all) || !same(known.IDs[:known.Within], typed) || !same(kept, fewer) || !same(slices.Concat(kept, dropped), typed) {
			t.Fatalf("got %+v, narrowed to %v and %v; want %v, %v and %v", known, kept, dropped, all, typed, fewer)
		}
	})
}

func FuzzExtract(f *testing.F) {
	f.Add("\n\nint main() {\n\treturn 0;\n}")
	style := LearnStyle([][]string{{"int a", "int b", "int c"}})
	f.Fuzz(func(t *testing.T, raw string) {
		text := source.Clean(raw)
		for _, extractor := range []Extractor{style, Grams{Indentation: true, MaxN: 4, Skip: true, MaxLength: 40}} {
			var set Set
			extractor.Extract(&set, text)
			spans := 0
			for _, span := range set.Spans() {
				spans++
				if span.Start < 0 || span.Start > span.End || span.End > len(text) {
					t.Fatalf("%v is outside the text", span)
				}
			}
			if spans != len(set.Keys) {
				t.Fatalf("%d spans for %d keys", spans, len(set.Keys))
			}
		}
	})
}
