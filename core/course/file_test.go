package course_test

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/internal/blob"
	"whowrote/core/report"
)

func fixture() []byte { return must(os.ReadFile("testdata/format-1/term.course")) }

// The fixture is never rewritten: a new format adds a folder.
func TestACourseOfTheFirstFormatOpensWholeAndGoesOn(t *testing.T) {
	c := must(course.Open(fixture()))
	term := must(c.Term(course.View{}))
	i := rowOf(term, 0, 3)
	want := course.Decision{Student: id(0), Outcome: course.Confirmed, Date: "2027-03-15", Note: "Could not explain it"}
	if len(term.Rows) != 15 || !term.Rows[i].Flagged || !reflect.DeepEqual(term.Works[i].Decisions[0].Decision, want) || term.Label(id(0)) != "Ada Quill (writer-0)" {
		t.Errorf("got %d rows, with %+v and %+v", len(term.Rows), term.Rows[i], term.Works[i].Decisions)
	}
	if e := term.Evidence(i); len(e.Reasons) == 0 || !strings.Contains(e.Files[0].Text, "main( ") {
		t.Errorf("the evidence is %+v", e)
	}
	if e := term.Evidence(rowOf(term, 1, 2)); len(e.Matches) != 1 || len(e.Matches[0].Passages) == 0 {
		t.Errorf("the copy's evidence is %+v", e)
	}
	o := c.Outline()
	if o.FalseAlarmRate != 0.05 || !o.Weeks[0].Supervised || len(o.Material) != 2 || must(c.Student("u17")) != id(4) || len(term.Map()) == 0 {
		t.Errorf("the outline is %+v", o)
	}
	must(c.Rejudge())
	termOf(c)
	c = must(course.Open(must(c.Pack())))
	if must(c.Undo()); !reflect.DeepEqual(termOf(c).Rows, term.Rows) {
		t.Error("undoing did not bring back the rows of the first format")
	}
	must(c.Add(export(4)))
	if later := termOf(c); later.Rows[rowOf(later, 0, 3)].Fit != term.Rows[i].Fit || later.Rows[rowOf(later, 0, 4)].Status == audit.Unjudged {
		t.Error("a further week changed an earlier one, or was not judged")
	}
}

func TestACourseOfTheSecondFormatOpensWithItsHistory(t *testing.T) {
	c := must(course.Open(must(os.ReadFile("testdata/format-2/term.course"))))
	o := c.Outline()
	if !c.IsJudged() || len(o.History) != 6 || len(o.Partners) != 1 || len(o.Material) != 2 || o.Decisions[0].Note != "Admitted it" || o.Decisions[0].Label != "Ada Quill (writer-0)" {
		t.Errorf("the outline is %+v", o)
	}
	expectIncidents(t, c, "copy[0 1] [hw2]confirmed")
	if term := termOf(c); len(term.Evidence(rowOf(term, 0, 2)).Matches[0].Passages) == 0 {
		t.Error("the copy has no evidence")
	}
	if must(c.Undo()); shape(c) != "hw1:5/5 hw2:5/5 hw3:5/5" || !c.IsJudged() {
		t.Errorf("undoing gave %s", shape(c))
	}
}

func TestAFileThatDoesNotOpenSaysWhy(t *testing.T) {
	flipped := slices.Clone(fixture())
	flipped[len(flipped)/2] ^= 1
	for want, packed := range map[string][]byte{
		"not a whowrote course":                   must(blob.NewWriter(blob.Model).Pack()),
		"the course file is damaged":              flipped,
		"the course was made by a newer whowrote": must(blob.NewWriter(blob.Kind{Magic: course.Magic, Format: 99}).Pack()),
	} {
		if _, err := course.Open(packed); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzOpen changes the document inside the frame, whose checksum would stop nearly all else.
func FuzzOpen(f *testing.F) {
	f.Add(must(blob.Decompress(fixture())))
	changed := must(course.Open(fixture()))
	decide(changed, 1, 2, course.Meeting)
	f.Add(must(blob.Decompress(must(changed.Pack()))))
	encoder := must(zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithSingleSegment(true)))
	f.Fuzz(func(t *testing.T, document []byte) {
		c, err := course.Open(encoder.EncodeAll(document, nil))
		if err != nil {
			if !errors.Is(err, blob.ErrDamaged) && !errors.Is(err, blob.ErrForeign) && !errors.Is(err, blob.ErrNewer) {
				t.Fatal(err)
			}
			return
		}
		must(course.Open(must(c.Pack())))
		_, _ = c.Undo() // there may be no history
		if term, err := c.Term(course.View{}); err == nil {
			report.Course(term, "")
			report.CaseFile(must(c.Term(course.View{Student: term.Students[0]})), "", "")
		}
	})
}
