package privacy

import (
	"fmt"
	"testing"

	"whowrote/core/corpus"
)

func TestNamesThatNoExportGivesAreHidden(t *testing.T) {
	c := &corpus.Corpus{Submissions: classwork()}
	for week := range 3 {
		for i, name := range []string{"Ulf Qoph", "Zyxwá van Vu", "Ina O'Zed", "Joerg Qux"} {
			text := fmt.Sprintf("f(%d);\nputs(\"Grand Hotel\"); /* %s */ puts(%q);", week, name, []string{"Thank You", "Donation Amount", "", ""}[i])
			c.Submissions = append(c.Submissions, work(fmt.Sprint("u", i), fmt.Sprint("hw", week), "a.c", text))
		}
	}
	class := NewClass(nil, c)
	for text, want := range map[string]string{
		`puts("Grand Hotel"); /* Ulf Qoph */`: `puts("Grand Hotel"); /* [name] */`,
		"// thanks, Ina O'Zed":                "// thanks, [name]",
		"// Zyxwá van Vu":                     "// [name]",
		"thank_you(donation_amount)":          "thank_you(donation_amount)",
		"class JoergQux":                      "class [name]",
		`puts("Programmer: Ada Quill")`:       `puts("Programmer: [name]")`,
		`puts("Naam: Ada Quill")`:             `puts("Naam: [name]")`,
	} {
		if got := class.Hide("a.c", "f();"+text); got != "f();"+want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
