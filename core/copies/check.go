package copies

import (
	"slices"

	"whowrote/core/source"
)

// Prints is a work that is ready to be compared.
type Prints struct{ files source.Work }

// Fingerprint prepares a work. Mark its starter code and carried-over code first.
func Fingerprint(files source.Work) *Prints { return &Prints{files} }

// Meeting is a match between two students' works in an earlier assignment.
type Meeting struct {
	Authors    [2]string
	Assignment string
	Score      float64
	Reported   bool
}

// Check compares the works of one assignment with each other, and with earlier works and references.
// The result's indices are those of handedIn, and then of others.
func Check(handedIn, others []Work, _ []Meeting) *Result {
	works := slices.Concat(handedIn, others)
	for i := range works {
		w := &works[i]
		if w.Files = w.Prints.files; i < len(handedIn) {
			w.Stage = 1
		} else if w.Reference {
			w.Author = ""
		}
	}
	r := Find(works)
	clear(r.Similar[len(handedIn):])
	r.Groups, r.earlier = groups(r.Similar), len(others)
	return r
}
