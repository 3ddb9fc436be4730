package course_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/report"
)

func TestACaseFileNamesNoClassmate(t *testing.T) {
	signed := "// Author: Zelda Quarrington <zq@example.org>\n" + strings.Replace(program(1, 3), "return 0;", "puts(\"Quarrington\"); // thanks, Ulf\nreturn 0;", 1)
	copied := export(3, signed, signed)
	copied.Exports[0].Names = map[string][]string{id(0): {"Ada <Lovelace>"}, id(1): {"Zelda Quarrington"}, id(2): {"Ulf Xanthos"}}
	own := &workIn(copied)[0]
	own.Path, own.Files[0].Path = "hw3/from_quarrington.c", "hw3/from_quarrington.c"
	copied.Material.References = course.OneByOne(corpus.File{Path: "old/xanthos.c", Text: signed})
	c := courseOf(export(1), export(2), copied, export(4, program(2, 9)))
	must(c.Rename(hw(2), "retake for Xanthos"))
	termOf(c)
	must(c.Decide(course.Mark{Assignment: hw(3), Decision: course.Decision{Student: "ada <lovelace>", Outcome: course.Confirmed, Date: "2027-03-15", Note: "zelda (writer-1) lent it"}}))
	termOf(c)

	term := must(c.Term(course.View{Student: id(0)}))
	document := report.CaseFile(term, "2027-04-01", "v9")
	all := strings.ToLower(document + string(must(json.Marshal(term.Result))))
	for _, name := range []string{"zelda", "quarrington", "zq@", "ulf", "xanthos", "writer-1", "writer-2", "<lovelace>"} {
		if at := strings.Index(all, name); at >= 0 {
			t.Errorf("it names %s: %s", name, all[max(0, at-80):at+40])
		}
	}
	for _, want := range []string{
		"Ada &lt;Lovelace&gt; (writer-0)", "hw4/writer-0/main.c", "With Classmate", "lent it", "Confirmed, 2027-03-15",
		"Innocent explanations", "False alarms", "2027-04-01", "whowrote v9", fmt.Sprintf("%x", sha256.Sum256([]byte(signed))),
	} {
		if !strings.Contains(document, want) {
			t.Errorf("it lacks %q", want)
		}
	}

	hidden := must(c.Term(course.View{Student: id(0), Anonymize: true}))
	if text := report.CaseFile(hidden, "", "") + report.Course(must(c.Term(course.View{Anonymize: true})), ""); strings.Contains(text, "Lovelace") || strings.Contains(text, "writer-") {
		t.Error("an anonymized document names a student")
	}
	if again := must(c.Term(course.View{Student: hidden.Students[0], Anonymize: true})); again.Students[0] != hidden.Students[0] {
		t.Error("the pseudonym does not find the student")
	}
}
