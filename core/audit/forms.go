package audit

import (
	"whowrote/core/internal/hashed"
	"whowrote/core/internal/lists"
	"whowrote/core/source"
	"whowrote/core/style/trait"
)

// leastAlike is the number of works from which one form is nobody's style.
const leastAlike = 3

// markForms gives the role Shared to each file that several works have, down to its spacing, with only other
// words filled in, such as a stub that was handed out in variants. One may be too short to be reported as a copy.
func markForms(works []*reading) {
	type file struct {
		author string
		text   *source.Text
	}
	var files []file
	for _, w := range works {
		for _, t := range w.texts {
			if len(t.Units) >= leastFile && countNew(t.Units) > 0 {
				files = append(files, file{w.Author, t})
			}
		}
	}
	for _, alike := range lists.Groups(files, func(f file) uint64 { return formOf(f.text) }) {
		if len(lists.Groups(alike, func(f file) string { return f.author })) < leastAlike {
			continue
		}
		for _, f := range alike {
			for i, u := range f.text.Units {
				if isNew(u) {
					f.text.Units[i].Role |= source.Shared
				}
			}
		}
	}
}

// formOf hashes a file's keywords, marks and spacing. Unlike a trait's shape, it masks 0 and 1 too.
func formOf(t *source.Text) (form uint64) {
	for i, u := range t.Units {
		if u.Role&(source.Signature|source.Preamble) != 0 {
			continue
		}
		key := uint64(u.Kind)
		if u.Kind == source.Mark || trait.IsKeyword(u) {
			key = uint64(u.Key)
		}
		form = hashed.Mix(hashed.Mix(form, key), source.Hash(t.Gap(i)))
	}
	return form
}
