//go:build !lean

package core

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"

	"whowrote/core/corpus"
	"whowrote/core/internal/evidence"
	"whowrote/core/internal/parallel"
	"whowrote/core/paper"
	"whowrote/core/privacy"
	"whowrote/core/progress"
	"whowrote/core/prototype"
	"whowrote/core/source"
	"whowrote/core/verdict"
)

// Options adjust Train. The zero value suits every corpus.
type Options struct {
	Method      Method         // Prototype if empty
	Seed        uint64         // the same corpus and seed give the same model on any number of cores
	Starter     []string       // texts that every author was given, which count for no one
	WithSources bool           // keep the files' text, so that Explain can show the nearest ones
	Signatures  bool           // score them too, as the paper does, though anyone can type one
	Paper       *paper.Options // the paper's full system if nil
	Progress    progress.Func
}

// NotRead is the reason for a file that could not be read.
func NotRead(skip corpus.Skip) string { return "This file was not read: " + skip.Reason + "." }

// heldOutFiles is how many files calibrate a method. The paper's takes far longer over each.
var heldOutFiles = map[Method]int{Prototype: 4000, Paper: 1200}

// Train learns the corpus's authors, and calibrates on held-out folds of it.
func Train(c *corpus.Corpus, options Options) (*Model, error) {
	if err := c.CheckTrainable(); err != nil {
		return nil, err
	}
	m := &Model{method: cmp.Or(options.Method, Prototype), signatures: options.Signatures, seed: strconv.FormatUint(options.Seed, 10)}
	starter := sharedCode(c)
	for _, text := range options.Starter {
		starter = append(starter, source.Clean(text))
	}
	train, err := options.trainer(m.method, starter)
	if err != nil {
		return nil, err
	}

	var files [][]verdict.File
	for _, a := range m.byAuthor(c) {
		files = append(files, a.files)
		m.authors, m.fileCounts = append(m.authors, a.name), append(m.fileCounts, uint32(len(a.files)))
		if m.method == Paper || options.WithSources {
			m.fileNames = append(m.fileNames, a.paths...)
		}
		if options.WithSources {
			m.fileTexts = append(m.fileTexts, a.originals...)
		}
	}
	m.fit(files, train, options.Progress)
	return m, nil
}

type trainer func(texts, bodies [][]string, report progress.Func) scorer

// learn trains the method, and finds the templates.
func (m *Model) learn(files [][]verdict.File, train trainer, report progress.Func) {
	texts, bodies, templates := make([][]string, len(files)), make([][]string, len(files)), make([]evidence.Template, len(files))
	parallel.For(len(files), func(_, author int) {
		for _, f := range files[author] {
			texts[author], bodies[author] = append(texts[author], f.Text), append(bodies[author], f.Body)
		}
		templates[author] = evidence.FindTemplate(texts[author])
	})
	m.setTemplates(templates)
	m.scorer = train(texts, bodies, report)
}

// heldOut implements verdict.Reader.
func (m *Model) heldOut(text string) (verdict.Reading, bool) {
	q, err := m.ask("", text, resultRanks)
	if err != nil {
		return verdict.Reading{}, false
	}
	defer q.release()
	r := m.reading(q)
	leads := r.OwnLeads()
	r.Language, r.OwnLeads = source.Plain, func() bool { return leads }
	return r, true
}

// fit calibrates the method and trains it. Progress follows the first, and then the second.
func (m *Model) fit(files [][]verdict.File, train trainer, report progress.Func) {
	var calibrated atomic.Bool
	calibrate := func() {
		folds := 0
		m.calibration = verdict.Calibrate(files, func(files [][]verdict.File) verdict.Reader {
			folds++
			fold := &Model{signatures: m.signatures}
			fold.learn(files, train, func(stage string, done, total int) {
				report.Report(fmt.Sprintf("calibrating, fold %d: %s", folds, stage), done, total)
			})
			return fold.heldOut
		}, heldOutFiles[m.method])
		calibrated.Store(true)
	}
	learn := func() {
		m.learn(files, train, func(stage string, done, total int) {
			if calibrated.Load() {
				report.Report(stage, done, total)
			}
		})
	}
	if m.method == Paper { // two of its trainings at once would take too much memory
		calibrate()
		learn()
		return
	}
	// Side by side, each uses the cores on which the other waits.
	jobs := []func(){calibrate, learn}
	parallel.For(len(jobs), func(_, job int) { jobs[job]() })
}

func (o Options) trainer(method Method, starter []string) (trainer, error) {
	switch method {
	case Prototype:
		return func(texts, bodies [][]string, report progress.Func) scorer {
			return prototype.Train(texts, bodies, starter, o.Seed, report)
		}, nil
	case Paper:
		options := paper.Defaults()
		if o.Paper != nil {
			options = *o.Paper
		}
		return func(texts, _ [][]string, report progress.Func) scorer {
			return paper.Train(texts, starter, options, report)
		}, options.Check()
	}
	return nil, fmt.Errorf("no method is called %q: choose %s or %s", method, Prototype, Paper)
}

type author struct {
	name             string
	files            []verdict.File // without signatures, or the names and ids that the corpus gives, which anyone can type
	paths, originals []string
}

// byAuthor groups a corpus's files. The order of the authors comes from their
// code, not their names, so a published model does not give away a class list.
func (m *Model) byAuthor(c *corpus.Corpus) []*author {
	folds, roster := c.Folds(calibrationFolds(c)), privacy.NewRoster(c)
	var authors []*author
	named := map[string]*author{}
	for i, s := range c.Submissions {
		for _, f := range s.Files {
			a := named[s.Author]
			if a == nil {
				a = &author{name: c.Label(s.Author)}
				named[s.Author], authors = a, append(authors, a)
			}
			a.files = append(a.files, verdict.File{Fold: folds[i]})
			a.paths, a.originals = append(a.paths, f.Path), append(a.originals, source.Clean(f.Text))
		}
	}
	texts := make([]source.Text, parallel.Workers())
	parallel.For(len(authors), func(worker, i int) {
		a, t := authors[i], &texts[worker]
		for n, path := range a.paths {
			m.read(t, path, roster.Strip(path, a.originals[n]))
			a.files[n].Text, a.files[n].Language = t.Text, t.Language.Name
			if m.method == Prototype {
				a.files[n].Body = t.Body()
			}
		}
	})
	order := map[*author]uint64{}
	for _, a := range authors {
		for _, f := range a.files[:min(3, len(a.files))] {
			order[a] += source.Hash(f.Text)
		}
	}
	slices.SortStableFunc(authors, func(a, b *author) int { return cmp.Compare(order[a], order[b]) })
	return authors
}

// calibrationFolds uses small folds, whose models are closest to the real one,
// where even those leave every author files to be scored on.
func calibrationFolds(c *corpus.Corpus) int {
	if len(c.Submissions) >= 20*len(c.Authors()) {
		return 10
	}
	return 5
}
