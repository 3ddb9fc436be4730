package models

import (
	"bytes"
	"strings"
	"testing"

	"whowrote/core"
	"whowrote/core/verdict"
	"whowrote/web/demo"
)

// All of these are synthetic.
var foreign = map[string]string{
	"prose": strings.Repeat("The class meets on the second floor, where the light is good in the morning.\n", 2) +
		"Everyone brings a question, and nobody leaves before it has been heard.\nWe do not grade the questions, only the care that went into them.",
	"Python":  "import sys\n\ndef count_words(lines):\n    totals = {}\n    for line in lines:\n        for word in line.split():\n            totals[word] = totals.get(word, 0) + 1\n    return totals\n\nprint(count_words(sys.stdin))",
	"SQL":     "SELECT course, COUNT(*) AS students\nFROM enrolments\nWHERE term = 'autumn' AND status <> 'withdrawn'\nGROUP BY course\nHAVING COUNT(*) > 10\nORDER BY students DESC;",
	"snippet": "int n; cin >> n;\nfor (int i = 0; i < n; i++) {",
}

func TestBuiltInModels(t *testing.T) {
	for name, want := range map[string]struct {
		method core.Method
		size   int
	}{Default: {core.Prototype, 3.1e6}, "ai-soco-paper": {core.Paper, 18e6}} {
		packed, _ := Get(name)
		model, err := core.Load(packed)
		if err != nil {
			t.Fatal(err)
		}
		if info := model.Info(); info.Method != want.method || info.Authors != 1000 || info.Files != 50_000 || info.Weak != "" || len(packed) > want.size {
			t.Errorf("%s: %+v in %d bytes", name, info, len(packed))
		}
		if document, _ := core.Unpack(packed); bytes.Contains(document, []byte("#include")) {
			t.Errorf("%s holds source text", name)
		}
		for kind, text := range foreign {
			if r := model.Identify(text); r.Verdict == verdict.Match || r.Best().Probability > 0.5 {
				t.Errorf("%s on %s: %+v", name, kind, r)
			}
		}
		matches, strangers := 0, demo.Files()
		for _, text := range strangers {
			if model.Identify(string(text)).Verdict == verdict.Match {
				matches++
			}
		}
		if matches > 0 {
			t.Errorf("%s matches %d of %d strangers' files", name, matches, len(strangers))
		}
	}
}
