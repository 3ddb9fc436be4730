package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/course"
	"whowrote/core/source"
)

// scale measures the command line at the usual size and at ten times that.
func scale() {
	scratch := must(os.MkdirTemp("", "whowrote-bench"))
	defer func() { check(os.RemoveAll(scratch)) }()
	at := func(name string, copies int) string { return filepath.Join(scratch, fmt.Sprint(name, copies)) }
	compare := func(name string, run func(copies int) cost) {
		usual, tenfold := run(1), run(10)
		row(name, usual.String(), tenfold.String(), times(tenfold.time.Seconds()/usual.time.Seconds()), times(float64(tenfold.memory)/float64(usual.memory)))
	}
	header("Job", "Usual", "Ten times that", "Time", "Memory")

	train, dev := read(filepath.Join(*aiSOCO, "train.csv")), read(filepath.Join(*aiSOCO, "dev.csv"))
	var long strings.Builder
	for _, s := range dev.Submissions[:2000] {
		long.WriteString(s.Text() + "\n")
	}
	for _, flags := range [][]string{{}, {"--explain"}, {"-m", "ai-soco-paper"}} {
		compare(strings.Join(append([]string{"A file of 100 kB: identify"}, flags...), " "), func(copies int) cost {
			writeFile(at("long", copies), long.String()[:copies*100_000])
			return whowrote(append([]string{"identify", at("long", copies)}, flags...)...)
		})
	}

	known, later := read(filepath.Join(*corpora, "class-c-2016", "known")), read(filepath.Join(*corpora, "class-c-2016", "later"))
	students := known.Authors()[:200]
	enrolled := func(s corpus.Submission) bool { return slices.Contains(students, s.Author) }
	compare("A class of 200: audit", func(copies int) cost {
		writeCopies(at("known", copies), only(known, enrolled), copies)
		writeCopies(at("later", copies), only(later, enrolled), copies)
		return whowrote("audit", at("known", copies), "--check", at("later", copies))
	})

	tenth, hundredth := addingWeek(train, 10), addingWeek(train, 100)
	row("A course of 40: opening, adding week 10 and saving, by the Go API", duration(tenth), duration(hundredth), times(hundredth.Seconds()/tenth.Seconds()), "")

	compare("1,000 authors, 50,000 files: train", func(copies int) cost {
		writeCopies(at("train", copies), train, copies)
		return whowrote("train", at("train", copies), "--pattern", "{author}/{assignment}", "-o", at("model", copies))
	})
	compare("That model: identify dev", func(copies int) cost {
		return whowrote("identify", "-m", at("model", copies), filepath.Join(*aiSOCO, "dev"))
	})
}

// addingWeek deals a corpus's files out to a class, week after week, and times the last week.
func addingWeek(work *corpus.Corpus, weeks int) time.Duration {
	const students = 40
	add := func(c *course.Course, first, end int) []byte {
		for week := first; week < end; week++ {
			export := &corpus.Export{Title: fmt.Sprint("week ", week+1)}
			for i, s := range work.Submissions[week*students:][:students] {
				s.Author = fmt.Sprint(i)
				export.Submissions = append(export.Submissions, s)
			}
			must(c.Add(course.Addition{Exports: course.Exports(export)}))
		}
		c.Judge(audit.Options{Model: styleModel()}, "")
		return must(c.Pack())
	}
	before := add(course.New(), 0, weeks-1)
	return timed(func() { add(must(course.Open(before)), weeks-1, weeks) })
}

var word = regexp.MustCompile(`\b[A-Za-z_]\w*`)

// writeCopies writes each author this many times. Every copy but the first
// respells a different quarter of the words, so it brings features of its own.
func writeCopies(folder string, c *corpus.Corpus, copies int) {
	for _, s := range c.Submissions {
		for n := range copies {
			copied := word.ReplaceAllStringFunc(s.Text(), func(w string) string {
				if n > 0 && source.Hash(w)>>(8+4*n)%4 == 0 {
					return w + string(rune('a'+n))
				}
				return w
			})
			writeFile(filepath.Join(folder, fmt.Sprint(s.Author, "-", n), filepath.Base(s.Path)), copied)
		}
	}
}
