package core

import (
	"strings"

	"whowrote/core/source"
)

// Disguise is what an author might change to hide.
type Disguise struct {
	Name        string `json:"name,omitempty"` // of the text's file, which may give its language
	Comments    bool   `json:"comments"`       // remove them
	Preamble    bool   `json:"preamble"`       // remove it
	Indentation bool   `json:"indentation"`    // swap tabs and spaces
}

func (d Disguise) removes(u source.Unit) bool {
	return d.Comments && u.Kind == source.Comment || d.Preamble && u.Role&source.Preamble != 0
}

// Apply returns the text in disguise.
func (d Disguise) Apply(text string) string {
	if text = source.Clean(text); d.Comments || d.Preamble {
		text = source.Read(d.Name, text).Without(d.removes)
	}
	if d.Indentation {
		text = source.Reindent(text)
	}
	return source.Clean(text)
}

// Follow returns the text in disguise, and where a caret in the cleaned text
// ends up: after the last character up to its own that stays and is not white space.
func (d Disguise) Follow(text string, caret int) (string, int) {
	if d == (Disguise{Name: d.Name}) {
		return text, caret
	}
	const blank = " \t\n"
	plain, disguised, at := source.Read(d.Name, text), d.Apply(text), 0
	for _, u := range plain.Units {
		if d.removes(u) {
			continue
		}
		for i := int(u.Start); i < int(u.End) && i <= caret; i++ {
			if strings.IndexByte(blank, plain.Text[i]) < 0 {
				at += 1 + strings.IndexByte(disguised[at:], plain.Text[i])
			}
		}
	}
	return disguised, at
}
