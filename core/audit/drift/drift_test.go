package drift_test

import (
	"testing"

	"whowrote/core/audit/drift"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// The weights go by the traits' keys, so this fails if those change and nobody fits them again.
func TestTheBuiltInWeightsKnowTodaysTraits(t *testing.T) {
	read := func(text string) drift.Leaning {
		var set trait.Set
		set.Add(source.Read("a.c", text))
		return drift.Fitted().Read(set.Traits)
	}
	typed := read("int main(){\n\tint n,i,s=0;\n\tscanf(\"%d\",&n);\n\tfor(i=0;i<n;i++){\n\t\tif(i%2==0) s=s+i; \n\t}\n\tprintf(\"%d\",s);\n\treturn 0;\n}")
	formatted := read("int main() {\n  int n, i, s = 0;\n  scanf(\"%d\", &n);\n  for (i = 0; i < n; i++) {\n    if (i % 2 == 0)\n      s = s + i;\n  }\n  printf(\"%d\", s);\n  return 0;\n}")
	answered := read("int main(void) {\n    int n;\n    int sum = 0;\n\n    if (scanf(\"%d\", &n) != 1) {\n        return 1;\n    }\n\n" +
		"    // Add up the even numbers\n    for (int i = 0; i < n; i += 2) {\n        sum += i;\n    }\n\n    printf(\"%d\\n\", sum);\n    return 0;\n}")
	if formatted[drift.Formatter] < max(typed[drift.Formatter], answered[drift.Formatter])+0.5 || answered[drift.Chatbot] < max(typed[drift.Chatbot], formatted[drift.Chatbot])+0.5 {
		t.Errorf("typed %.1f, formatted %.1f, answered %.1f", typed, formatted, answered)
	}
}
