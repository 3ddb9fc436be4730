//go:build js && wasm && !lean

package main

import (
	"whowrote/core/source"
	"whowrote/core/style"
	"whowrote/core/style/habit"
)

// pair is a text compared with one person's files.
type pair struct {
	style.Comparison
	Habits []habit.Finding `json:"habits"`
	// SharedSpans holds the shared passages of the text, and then of each known file.
	SharedSpans [][]source.Span `json:"sharedSpans"`
	// LeftOut holds the places of the known files that do not count, as prose or another language.
	LeftOut []int `json:"leftOut"`
}

func init() {
	handle("compare", compare)
	handle("explainPair", explainPair)
}

// filesOf gives texts their names, as far as there are any.
func filesOf(names []string, inputs [][]byte) []style.File {
	files := make([]style.File, len(inputs))
	for i, input := range inputs {
		if files[i].Text = string(input); i < len(names) {
			files[i].Name = names[i]
		}
	}
	return files
}

// compare takes the text in question as its first input, and one person's files as the others.
func compare(r *request, args struct {
	Names []string `json:"names,omitempty"` // the files' names, which tell their languages
}) (pair, error) {
	files := filesOf(args.Names, r.inputs)
	p := pair{Comparison: styleModel.Compare(files[0], files[1:]...)}
	for i, text := range p.Texts {
		p.SharedSpans = append(p.SharedSpans, text.Spans(source.Shared))
		if len(text.Units) == 0 {
			p.LeftOut = append(p.LeftOut, i-1)
		}
	}
	if p.Message == "" {
		p.Habits = habit.Contrast(p.Texts[:1], p.Texts[1:], habit.Setting{})
	}
	return p, nil
}

// explainPair takes the inputs of compare, and sends the shares of one of them as its bytes.
func explainPair(r *request, args struct {
	Names []string
	File  int
}) (none, error) {
	files := filesOf(args.Names, r.inputs)
	r.output = packShares(styleModel.Explain(files[0], files[1:]...)[args.File])
	return nil, nil
}
