package main

import (
	"fmt"
	"path/filepath"

	"whowrote/core/audit"
	"whowrote/tools/internal/trial"
)

func init() { sections["term"] = term }

const termWeeks, termGhosts, firstGhostWeek = 8, 4, 3 // the last is an index

// story is what the students with a ghost-writer, and their teacher, do.
type story struct {
	name      string
	last      int   // the index of the last ghost-written week
	confirmed []int // the weeks in which the teacher confirms ghost-written work, if it is flagged
}

var stories = []story{
	{"from week 4, undecided", termWeeks - 1, nil},
	{"from week 4, the first confirmed", termWeeks - 1, []int{firstGhostWeek}},
	{"in week 4 alone, confirmed", firstGhostWeek, []int{firstGhostWeek}},
}

// term carries a course through eight weeks, in which some students take on a ghost-writer.
func term() {
	const classes = 6
	headings := []string{"Course", "Ghost-writer"}
	for week := firstGhostWeek; week < termWeeks; week++ {
		headings = append(headings, fmt.Sprint("Week ", week+1))
	}
	header(append(headings, "Others' honest work", "In the last two weeks")...)
	for _, name := range fourCourses {
		source := must(trial.Read(filepath.Join(*corpora, name)))
		for _, s := range stories {
			o := must(s.run(source, classes))
			cells := []string{"`" + name + "`", s.name}
			for _, week := range headings[2:] {
				cells = append(cells, o.cell(week))
			}
			row(append(cells, o.cell("honest"), o.cell("honest, last"))...)
		}
	}
}

// run counts by week the flags under those students' names, and everyone else's from the same week on.
func (s story) run(source *trial.Course, classes int) (outcomes, error) {
	o := outcomes{}
	for seed := range classes {
		staged, err := source.Term(seed, termWeeks, termGhosts, firstGhostWeek, s.last)
		if err != nil {
			return nil, err
		}
		weeks, err := staged.Run(audit.Options{Model: styleModel()}, s.confirmed...)
		if err != nil {
			return nil, err
		}
		for week := firstGhostWeek; week < len(weeks); week++ {
			for _, r := range weeks[week] {
				if staged.Roles[r.Claimed] == trial.Ghost {
					o.count(fmt.Sprint("Week ", week+1), r.Flagged)
					o.count("ghost", r.Flagged)
					continue
				}
				o.count("honest", r.Flagged)
				if week >= len(weeks)-2 {
					o.count("honest, last", r.Flagged)
				}
			}
		}
	}
	return o, nil
}
