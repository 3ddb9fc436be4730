package main

import (
	"os"
	"path/filepath"
	"testing"

	"whowrote/tools/internal/trial"
)

// The floors guard the audit on real courses, where CORPORA names the folder that holds them.
// They leave a margin for so few classes, and out the trials that need a formatter.
func realCourse(t *testing.T, name string) *trial.Course {
	t.Helper()
	if os.Getenv("CORPORA") == "" {
		t.Skip("CORPORA is not set")
	}
	course, err := trial.Read(filepath.Join(os.Getenv("CORPORA"), name))
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func TestWeeklyFloors(t *testing.T) {
	const classes, mostHonest, mostOverpromised = 8, 3.5, 15
	for _, floor := range []struct {
		course string
		trial.Trial
		caught float64
	}{
		{"class-c-short", trial.Many, 30}, {"class-c-short", trial.Cumulative, 25}, {"class-c-short", trial.Three, 45},
		{"class-c-short", trial.Banner, 25}, {"class-c-short", trial.Part, 25}, {"class-c-2016", trial.Many, 36},
	} {
		o, err := runTrial(realCourse(t, floor.course), floor.Trial, classes)
		if err != nil {
			t.Fatal(err)
		}
		caught, honest, promise := o.percent("ghost"), o.percent("honest"), o.percent("promised")
		t.Logf("%s, %s: flagged %.1f%% of outsiders and %.1f%% of the honest, and promised %.1f%%", floor.course, floor.Name, caught, honest, promise)
		if caught < floor.caught || honest > mostHonest || promise > caught+mostOverpromised {
			t.Errorf("want at least %g%% of outsiders and at most %g%% of the honest, as promised", floor.caught, mostHonest)
		}
	}
}

func TestFalseAlarmsDoNotGrowOverARealTerm(t *testing.T) {
	const classes, mostHonest, leastCaught = 4, 4.5, 45
	for _, name := range []string{"class-py-2019", "class-c-short"} {
		o, err := stories[0].run(realCourse(t, name), classes)
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("%s: flagged %s%% of honest work in the last two weeks, and %s%% of ghost-written work", name, o.cell("honest, last"), o.cell("ghost"))
		if !(o.percent("honest, last") <= mostHonest && o.percent("ghost") >= leastCaught) {
			t.Errorf("want at most %g%%, and at least %d%%", mostHonest, leastCaught)
		}
	}
}
