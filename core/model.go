// Package core tells who wrote a piece of source code.
//
// Get a [Model] from [Train] or [Load], and call [Model.Identify]. Package
// corpus reads labelled files to train on, eval scores a model, and audit checks
// a class's submissions against their claimed authors.
package core

import (
	"slices"
	"sync"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/evidence"
	"whowrote/core/internal/sparse"
	"whowrote/core/paper"
	"whowrote/core/verdict"
)

// Method names a way of telling authors apart.
type Method string

// The methods.
const (
	Prototype Method = "prototype" // the nearest of one learned vector for each author
	Paper     Method = "paper"     // Bestgen's nearest training file
)

// scorer is a trained method.
type scorer interface {
	sparse.Scorer
	Size() (features, weights int)
	Write(w *blob.Writer)
}

// Model knows a set of authors. It is safe for concurrent use.
type Model struct {
	method      Method
	scorer      scorer
	calibration *verdict.Calibration
	signatures  bool // count like any other text, as they did before format 4
	authors     []string
	templates   []evidence.Template // by author
	commonplace func() *evidence.Lines
	seed        string   // of its training; empty if the file does not say
	fileCounts  []uint32 // by author
	// The training files, author by author. Names are kept only where a result
	// can show them, and texts only if asked for.
	fileNames, fileTexts []string
}

func (m *Model) setTemplates(templates []evidence.Template) {
	m.templates, m.commonplace = templates, sync.OnceValue(func() *evidence.Lines { return evidence.Commonplace(templates) })
}

// Info says what a model holds.
type Info struct {
	Method   Method         `json:"method"`
	Authors  int            `json:"authors"`
	Files    int            `json:"files"`
	Features int            `json:"features"`
	Weights  int            `json:"weights"`
	Sources  bool           `json:"sources"`         // it holds the training files' text
	Weak     string         `json:"weak,omitempty"`  // why it never gives a match, as a sentence
	Seed     string         `json:"seed,omitempty"`  // in decimal; model format 1 did not keep it
	Paper    *paper.Options `json:"paper,omitempty"` // for that method
}

// Info describes the model.
func (m *Model) Info() Info {
	info := Info{Method: m.method, Authors: len(m.authors), Files: m.firstFile(len(m.authors)), Sources: len(m.fileTexts) > 0, Seed: m.seed}
	info.Weak = m.calibration.Weakness(len(m.authors))
	info.Features, info.Weights = m.scorer.Size()
	if p, ok := m.scorer.(*paper.Model); ok {
		info.Paper = new(p.Options())
	}
	return info
}

// Authors lists the model's authors by name.
func (m *Model) Authors() []string { return slices.Sorted(slices.Values(m.authors)) }

func (m *Model) firstFile(author int) (file int) {
	for _, count := range m.fileCounts[:author] {
		file += int(count)
	}
	return file
}
