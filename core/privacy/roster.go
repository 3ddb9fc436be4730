// Package privacy keeps people's names out of reports, CSV files, models and sites.
//
// A [Roster] finds them in code: call [Roster.Redact] for text that is shown, and
// [Roster.Strip] for text that is learnt from. A [Cast] gives pseudonyms, and
// paths that are built from those. A [Class] is both, for an audit.
//
// A name in code never becomes its bearer's pseudonym, since whoever guessed the
// word would then know whose pseudonym that is.
package privacy

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"whowrote/core/corpus"
)

// Roster knows what people are called. It is safe for concurrent use.
type Roster struct {
	forms *forms
	usage func() *usage // surveyed when first needed
}

// NewRoster knows every name and id that the corpora give, also of people whose
// work was left out. A nil corpus is passed over.
func NewRoster(corpora ...*corpus.Corpus) *Roster {
	r := &Roster{newForms(), sync.OnceValue(func() *usage { return survey(submissionsOf(corpora)) })}
	for _, c := range corpora {
		c = cmp.Or(c, &corpus.Corpus{})
		for _, author := range slices.Concat(c.Authors(), slices.Collect(maps.Keys(c.Names)), slices.Collect(maps.Keys(c.IDs))) {
			r.addPerson(author, slices.Concat(c.Names[author], c.IDs[author]))
		}
	}
	return r
}

func (r *Roster) addPerson(author string, names []string) {
	for _, name := range append([]string{author}, names...) {
		for name := range strings.SplitSeq(name, "(") { // as in "name (id)"
			r.forms.addName(name, author)
		}
	}
}

func submissionsOf(corpora []*corpus.Corpus) (all []corpus.Submission) {
	for _, c := range corpora {
		all = append(all, cmp.Or(c, &corpus.Corpus{}).Submissions...)
	}
	return all
}
