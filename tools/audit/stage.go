package main

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"whowrote/core/audit"
	"whowrote/core/audit/honest"
	"whowrote/core/corpus"
	"whowrote/core/style"
	"whowrote/tools/internal/trial"
	"whowrote/web/models"
)

var options = sync.OnceValue(func() audit.Options { return audit.Options{Model: must(style.Load(models.Style()))} })

// class is what the calibration is told of one staged class.
type class struct {
	audit.Claims
	Course, Trial string
	Roles         map[string]trial.Role
}

// early reads a course's known work. Chatbots' answers to other tasks stand in for answers to its own.
func early(name string) *trial.Course {
	c := must(trial.Read(filepath.Join(corpora, name))).Early()
	extension := path.Ext(c.Later.Any().Files[0].Path)
	replies := map[string]corpus.Submission{}
	for _, pattern := range chatbots {
		files := answers(pattern, extension)
		for _, file := range files[:min(len(files), 50)] {
			replies[must(filepath.Rel(corpora, file.Path))] = corpus.Submission{Path: file.Path, Files: []corpus.File{*file}}
		}
	}
	c.Assistant = trial.Works{}
	for task := range c.Later {
		c.Assistant[task] = replies
	}
	return c
}

func stage(names []string) (classes []class) {
	for _, name := range names {
		course := early(name)
		for _, runs := range []struct {
			trial.Trial
			n int
		}{{trial.AllHonest, 16}, {trial.Week, 16}, {trial.Assistant, 8}, {trial.Part, 3}, {trial.Three, 8}} {
			for seed := range runs.n {
				staged, err := runs.Stage(course, seed)
				if errors.Is(err, trial.ErrTooFew) {
					break
				}
				check(err)
				c := audit.NewClass(options())
				c.Add(audit.Stage{Submissions: staged.Known.Submissions})
				c.Add(audit.Stage{Submissions: staged.Later.Submissions})
				classes = append(classes, class{c.Claims(), name, runs.Name, staged.Roles})
			}
		}
	}
	return classes
}

// termShift runs honest terms, in which doubts add up from week to week. It is
// how far the evidence must be lowered for the rate to hold in their last weeks.
func termShift(names []string) float64 {
	const terms, weeks, lastWeeks = 12, 8, 3
	m := &honest.Fitted
	var evidence []float64
	for _, name := range names {
		course := must(trial.Read(filepath.Join(corpora, name)))
		course.Later = nil
		for seed := range terms {
			term, err := course.Term(seed, weeks, 0, 0, 0)
			if errors.Is(err, trial.ErrTooFew) {
				break
			}
			rows := must(must(term, err).Run(options()))
			for _, row := range slices.Concat(rows[max(2, len(rows)-lastWeeks):]...) {
				if row.Status != audit.Unjudged {
					evidence = append(evidence, m.EvidenceAt(row.Percentile))
				}
			}
		}
	}
	return max(0, quantile(evidence, 1-audit.DefaultFalseAlarmRate)-m.EvidenceAt(audit.DefaultFalseAlarmRate))
}
