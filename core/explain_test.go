package core_test

import (
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"whowrote/core"
)

func TestExamineIsIdentifyAndExplain(t *testing.T) {
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		text := unseen(3)
		result, evidence, err := m.Examine("", text, "")
		if err != nil || !reflect.DeepEqual(result, m.Identify(text)) || !reflect.DeepEqual(*evidence, must(m.Explain(text, ""))) {
			t.Errorf("got %+v with %+v: %v", result, evidence, err)
		}
		if result, evidence, err = m.Examine("", " ", ""); err != nil || evidence != nil || result.Reason != core.ErrNoCode.Error() {
			t.Errorf("without code: got %+v with %+v: %v", result, evidence, err)
		}
	})
}

func TestEvidenceForAHugeTextIsCoarseButWhole(t *testing.T) {
	const mostSpans, mostBytesPerByte = 100_000, 100
	forEachMethod(t, func(t *testing.T, _ core.Method, m *core.Model) {
		m, _ = m.Publish(core.Disclosure{})
		text := unseen(3) + strings.Repeat("\nint x = 0;", 150_000)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result, evidence, err := m.Examine("", text, "")
		runtime.ReadMemStats(&after)
		if err != nil {
			t.Fatal(err)
		}
		if lead := result.Candidates[0].Score - result.Candidates[1].Score; len(evidence.Spans) > mostSpans || math.Abs(evidence.Lead-lead) > 1e-3 {
			t.Errorf("%d spans add up to %g, where the lead is %g", len(evidence.Spans), evidence.Lead, lead)
		}
		if perByte := int(after.TotalAlloc-before.TotalAlloc) / len(text); perByte > mostBytesPerByte {
			t.Errorf("%d bytes were allocated for each of the text's", perByte)
		}
	})
}
