package main

import (
	"fmt"
	"path/filepath"

	"whowrote/core/audit"
	"whowrote/core/audit/trial"
	"whowrote/core/corpus"
	"whowrote/core/course"
)

func init() { sections["term"] = term }

const termWeeks, termGhosts, firstGhostWeek = 7, 5, 2 // the last is an index

// story is what the students with a ghost-writer, and their teacher, do.
type story struct {
	name     string
	last     int  // the index of the last ghost-written week
	confirms bool // the teacher confirms the first ghost-written work, if it is flagged
}

var stories = []story{
	{"from week 3, undecided", termWeeks - 1, false},
	{"from week 3, the first confirmed", termWeeks - 1, true},
	{"in week 3 alone, confirmed", firstGhostWeek, true},
}

// term adds a course week by week, in which some students take on a ghost-writer.
func term() {
	const classes = 6
	headings := []string{"Course", "Ghost-writer"}
	for week := firstGhostWeek; week < termWeeks; week++ {
		headings = append(headings, fmt.Sprint("Week ", week+1))
	}
	header(append(headings, "Others' honest work")...)
	for _, name := range []string{"class-c-2016", "class-c-short", "class-py-2019", "class-cpp-2016"} {
		source := must(trial.Read(filepath.Join(*corpora, name)))
		for _, s := range stories {
			weeks, honest := s.run(source, classes)
			cells := []string{"`" + name + "`", s.name}
			for _, share := range weeks[firstGhostWeek:] {
				cells = append(cells, fmt.Sprintf("%.0f", 100*share))
			}
			row(append(cells, fmt.Sprintf("%.1f", 100*honest))...)
		}
	}
}

// run gives by week the share flagged of the work under those students' names, and that of everyone else's from week 3 on.
func (s story) run(source *trial.Course, classes int) (weeks [termWeeks]float64, honest float64) {
	options, others := audit.Options{Model: styleModel()}, 0
	for seed := range classes {
		staged, c := source.Term(seed, termWeeks, termGhosts, firstGhostWeek, s.last), course.New()
		for week, work := range staged.Weeks {
			name := fmt.Sprint("week ", week+1)
			must(c.Add(course.Addition{Exports: []course.Export{{Export: &corpus.Export{Corpus: corpus.Corpus{Submissions: work}}, As: name}}}))
			c.Judge(options, "")
			for _, r := range must(c.Term(course.View{})).Rows {
				switch isGhost := staged.Roles[r.Claimed] == trial.Ghost; {
				case r.Assignment != name || week < firstGhostWeek:
				case !isGhost:
					if others++; r.Flagged {
						honest++
					}
				case r.Flagged:
					if weeks[week] += 1 / float64(classes*termGhosts); s.confirms && week == firstGhostWeek {
						must(c.Decide(course.Mark{Assignment: name, Decision: course.Decision{Student: r.Claimed, Outcome: course.Confirmed, Date: "2000-01-01"}}))
					}
				}
			}
		}
	}
	return weeks, honest / float64(others)
}
