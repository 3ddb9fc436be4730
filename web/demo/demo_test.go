package demo_test

import (
	"slices"
	"testing"

	"whowrote/core"
	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/style"
	"whowrote/web/demo"
	"whowrote/web/models"
)

func TestThePlantedFileFitsItsWriterBest(t *testing.T) {
	earlier, err := demo.Earlier()
	if err != nil {
		t.Fatal(err)
	}
	planted := string(demo.Files()[demo.PlantedPath])
	for _, method := range []core.Method{core.Prototype, core.Paper} {
		model, err := core.Train(earlier, core.Options{Method: method, WithSources: true})
		if err != nil {
			t.Fatal(err)
		}
		if info := model.Info(); info.Authors != 8 || info.Files != 40 {
			t.Fatalf("%s: trained on %+v, want 8 authors and 40 files", method, info)
		}
		result := model.Identify(planted)
		if len(result.Candidates) == 0 || result.Candidates[0].Author != demo.Writer {
			t.Fatalf("%s: got %+v, want %s first", method, result, demo.Writer)
		}
		if result.Verdict == "match" {
			t.Errorf("%s: a synthetic class has met no stranger, yet it claims a match: %+v", method, result)
		}
		evidence, err := model.Explain(planted, "")
		if err != nil {
			t.Fatal(err)
		}
		if len(evidence.Similar) == 0 || evidence.Similar[0].Author != demo.Writer || len(evidence.Similar[0].Shared) == 0 {
			t.Errorf("%s: the nearest files are %+v, want %s's first, with shared spans", method, evidence.Similar, demo.Writer)
		}
	}
}

func TestTheAuditFlagsThePlantedFileAlone(t *testing.T) {
	c, err := demo.Course()
	if err != nil {
		t.Fatal(err)
	}
	model, err := style.Load(models.Style())
	if err != nil {
		t.Fatal(err)
	}
	c.Judge(audit.Options{Model: model}, "test")
	result, err := c.Term(course.View{})
	if err != nil {
		t.Fatal(err)
	}
	var flagged []string
	for _, row := range result.Rows {
		if row.Flagged {
			flagged = append(flagged, row.File+" by "+row.Claimed)
		}
	}
	if want := []string{demo.PlantedPath + " by " + demo.Claimed}; !slices.Equal(flagged, want) {
		t.Errorf("flagged %q, want %q", flagged, want)
	}
}
