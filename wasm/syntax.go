//go:build js && wasm && !lean

package main

import (
	"whowrote/core"
	"whowrote/core/corpus"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// language is a language, with an extension by which a file's name can ask for it.
type language struct {
	Name      string `json:"name"`
	Extension string `json:"extension"`
}

// syntax is how a text was read.
type syntax struct {
	Language  string     `json:"language"`  // empty if the text gives no clue
	Languages []language `json:"languages"` // all that there are
}

func init() { handle("syntax", readSyntax) }

// readSyntax takes a text as its input. Its bytes are the units to colour, each with its source.Kind in the place of a share.
func readSyntax(r *request, args textName) (s syntax, _ error) {
	if len(r.inputs[0]) > corpus.MaxFileSize {
		return s, core.ErrTooLong
	}
	text := source.Read(args.Name, r.text())
	var coloured []core.Share
	for _, u := range text.Units {
		if u.Kind != source.Mark && (u.Kind != source.Word || trait.IsKeyword(u)) {
			coloured = append(coloured, core.Share{Span: u.Span(), Share: float64(u.Kind)})
		}
	}
	if text.IsCode() {
		r.output = packShares(coloured)
	}
	for _, l := range source.Languages() {
		s.Languages = append(s.Languages, language{l.Name, l.Extension()})
	}
	s.Language = text.Language.Name
	return s, nil
}
