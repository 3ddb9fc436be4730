package course_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/internal/blob"
)

func small(add course.Addition) course.Addition {
	add.Exports[0].Submissions = workIn(add)[:5]
	return add
}

func fewChecks() {
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue { // each is several audits
		check(checks.Value.Set("15"))
	}
}

// all is everything that a course shows, but for its history.
func all(c *course.Course) string {
	if len(c.Assignments) == 0 {
		return "empty"
	}
	term, outline := termOf(c), c.Outline()
	outline.History = nil
	var texts []string
	for _, a := range c.Assignments {
		for _, s := range a.Submissions {
			texts = append(texts, s.Text())
		}
	}
	return string(must(json.Marshal([]any{term.Result, term.Evidence(0), outline, texts})))
}

// anyChange may be one that is refused.
func anyChange(t *rapid.T, c *course.Course) error {
	week, student := rapid.IntRange(1, 3).Draw(t, "week"), rapid.IntRange(0, 1).Draw(t, "student")
	outside := corpus.File{Path: "outside/a.c", Text: program(2, week)}
	add := func(add course.Addition) (string, error) { done, err := c.Add(add); return done.Text, err }
	pair := mark(student, week, course.Cleared)
	pair.About.With, pair.Note = id(1-student), "a note"
	changes := []func() (string, error){
		func() (string, error) { return c.Decide(mark(student, week, course.Confirmed)) },
		func() (string, error) { return c.Decide(pair) },
		func() (string, error) { return c.EditNote(mark(student, week, ""), 1) },
		func() (string, error) { return c.Retract(hw(week), id(student)) },
		func() (string, error) { return c.Allow(id(0), id(1), true) },
		func() (string, error) { return c.Rename(hw(week), "a") },
		func() (string, error) { return c.Move(hw(week), 2) },
		func() (string, error) { return c.Remove(hw(week), "") },
		func() (string, error) { return c.Remove(hw(week), id(student)) },
		func() (string, error) { return c.Give(hw(week), id(student), id(3)) },
		func() (string, error) { return c.Set(course.Settings{Supervised: []string{hw(week)}}) },
		func() (string, error) { return c.Set(course.Settings{FalseAlarmRate: 0.1}) },
		func() (string, error) { return c.Merge(id(student), id(4), true) },
		func() (string, error) { return c.Withdraw("outside") },
		func() (string, error) { return add(small(export(week, foreign(9)))) },
		func() (string, error) { return add(named(small(export(9)), hw(week))) },
		func() (string, error) { return add(course.Addition{Exclude: []string{id(student) + "/"}}) },
		func() (string, error) {
			return add(course.Addition{Material: course.Material{References: course.OneByOne(outside)}})
		},
	}
	_, err := changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")]()
	return err
}

// Each change must also discard every judgement that it could alter, and one that is refused must change nothing.
func TestAnyChangesUndoneRestoreTheCourse(t *testing.T) {
	start := courseOf(small(export(1)), small(export(2, program(1, 2))), small(export(3, foreign(3))))
	first := all(start)
	packed := must(start.Pack())
	fewChecks()
	rapid.Check(t, func(t *rapid.T) {
		c, states := must(course.Open(packed)), []string{first}
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			if anyChange(t, c) == nil {
				states = append(states, all(c))
			}
			if rapid.Bool().Draw(t, "saved") {
				c = must(course.Open(must(c.Pack())))
			}
		}
		must(c.Rejudge())
		for i := len(states) - 1; i >= 0; i-- {
			if i == len(states)-1 && all(c) != states[i] {
				t.Fatal("the kept judgements are stale")
			}
			if must(c.Undo()); all(c) != states[i] {
				t.Fatalf("state %d was not restored", i)
			}
		}
	})
}

func TestExportsGiveTheSameInOneStepOrInSeveral(t *testing.T) {
	fewChecks()
	rapid.Check(t, func(t *rapid.T) {
		var together course.Addition
		apart := course.New()
		for range rapid.IntRange(2, 5).Draw(t, "exports") {
			title := rapid.SampledFrom([]string{"hw1", "hw1 regraded", "hw2", "submissions", "final"}).Draw(t, "title")
			edit := rapid.SampledFrom([]func(int) func(int, *corpus.Submission){revise, only}).Draw(t, "edit")
			add := download(title, rapid.IntRange(1, 2).Draw(t, "week"), edit(rapid.IntRange(1, classSize).Draw(t, "students")))
			must(apart.Add(add))
			together.Exports = append(together.Exports, add.Exports...)
		}
		if one := courseOf(together); !reflect.DeepEqual(one.Assignments, apart.Assignments) {
			t.Fatalf("%s in one step, and %s in several", shape(one), shape(apart))
		}
	})
}

func TestErasingLeavesNoTraceInTheFile(t *testing.T) {
	const secret = "int only_theirs;"
	first := export(1, secret+program(0, 1), program(0, 1))
	first.Exports[0].Names = map[string][]string{id(0): {"Ada Quill"}}
	c := courseOf(first, export(2, secret+program(0, 2)))
	termOf(c)
	note := mark(1, 1, course.Confirmed)
	note.About.With, note.Note = id(0), "Took it from Ada Quill, says quill."
	must(c.Decide(note))
	must(c.Remove(hw(2), "ada quill"))
	must(c.Erase("Ada Quill"))
	if _, err := c.Undo(); err == nil {
		t.Error("erasing can be undone")
	}
	must(c.Add(first)) // the old download again
	term := termOf(c)
	file := bytes.ToLower(must(blob.Decompress(must(c.Pack()))))
	for _, trace := range []string{secret, "quill", id(0) + `"`, id(0) + "/"} {
		if bytes.Contains(file, []byte(trace)) {
			t.Errorf("the file still has %q", trace)
		}
	}
	if !strings.Contains(term.Works[rowOf(term, 1, 1)].Decisions[0].Note, "who was erased. Took it from [name], says") {
		t.Error("erasing lost a note on somebody else")
	}
}
