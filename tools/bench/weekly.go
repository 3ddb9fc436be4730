package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"sync"

	"whowrote/core/audit"
	"whowrote/core/style"
	"whowrote/tools/internal/trial"
	"whowrote/web/models"
)

func init() { sections["weekly"] = weekly }

var fourCourses = []string{"class-c-2016", "class-c-short", "class-py-2019", "class-cpp-2016"}

// weekly audits classes as a teacher does: one new assignment, at the defaults.
func weekly() {
	const classes = 30
	columns := []string{"honest", "ghost", "promised", "located", "chatbot", "excused", "changed"}
	header("Course", "Trial", "Honest flagged", "Outsiders' flagged", "Self-test's promise", "Their file first in `parts`", "Chatbots' flagged",
		"Chatbots' called reformatted", "Honest with a change flagged")
	run := func(name string, trials ...trial.Trial) {
		course := must(trial.Read(filepath.Join(*corpora, name)))
		for _, kind := range trials {
			runs := map[string]int{trial.Small.Name: 4 * classes, trial.Large.Name: classes / 3}[kind.Name]
			o, cells := must(runTrial(course, kind, cmp.Or(runs, classes))), []string{"`" + name + "`", kind.Name}
			for _, column := range columns {
				cells = append(cells, o.cell(column))
			}
			row(cells...)
		}
	}
	for _, name := range fourCourses {
		run(name, trial.AllHonest, trial.Week, trial.NewEditor, trial.Many, trial.Small, trial.Large, trial.Cumulative, trial.Three, trial.Banner, trial.Part, trial.Function, trial.Assistant)
	}
	run("first-java-a", trial.Assistant)
	run("java-rewrites-a", trial.Rewritten)
}

var styleModel = sync.OnceValue(func() *style.Model { return must(style.Load(models.Style())) })

// outcomes holds, by what is measured, a sum and the number of its terms.
type outcomes map[string]struct{ sum, n float64 }

func (o outcomes) add(name string, x float64) {
	o[name] = struct{ sum, n float64 }{o[name].sum + x, o[name].n + 1}
}

func (o outcomes) count(name string, yes bool) { o.add(name, map[bool]float64{true: 1}[yes]) }

func (o outcomes) percent(name string) float64 { return 100 * o[name].sum / o[name].n }

func (o outcomes) cell(name string) string {
	if o[name].n == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", o.percent(name))
}

// runTrial counts students' verdicts by their roles. With one new assignment, those are their submissions'.
func runTrial(course *trial.Course, kind trial.Trial, classes int) (outcomes, error) {
	o := outcomes{}
	for seed := range classes {
		class, err := kind.Stage(course, seed)
		if err != nil {
			return nil, err
		}
		r, err := audit.Run(&class.Known, &class.Later, audit.Options{Model: styleModel()})
		if err != nil {
			return nil, err
		}
		for _, s := range r.Summary.Students {
			row, role := r.Rows[s.Rows[0]], class.Roles[s.Student]
			switch {
			case role == trial.Formatter || role == trial.Editor || role == trial.Afresh:
				role = "changed"
			case role == trial.Chatbot:
				o.count("excused", row.Reformatted)
			case role == trial.Ghost && kind.Name == trial.Part.Name && row.Flagged:
				o.count("located", len(row.Parts) > 0 && class.Planted[row.Parts[0].File])
			}
			o.count(string(role), s.Flagged)
		}
		if len(r.Assignments) == 1 && o["ghost"].n > 0 && kind.Name != trial.Part.Name && kind.Name != trial.Function.Name {
			o.add("promised", r.Summary.CatchRate)
		}
	}
	return o, nil
}
