package privacy

import (
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/source"
)

var (
	// A name may follow signerLabels at once, and vagueLabels after a colon or the like.
	signerLabels = strings.Fields(`author authors autor auteur autore by programmer coder developer copyright maintainer collaborator collaborators`) //nolint:misspell // not all English
	vagueLabels  = strings.Fields(`name student partner partners nombre nom nome naam navn namn alumno alumna aluno estudiante etudiant studente`)

	// particles stand in lower case within a name.
	particles = strings.Fields(`van von der den de del da dos di la le al el bin`)
)

// withSigners adds the names that follow "Author:" and the like in a text's comments and strings.
// A title may look the same, so their parts stay in code.
func (r *Roster) withSigners(found *forms, text string, isProse func(at int) bool) *forms {
	const mostSigners = 20
	f, signers := bare.fold(text), 0
	for i := 1; i < len(f.pieces) && signers < mostSigners; i++ {
		if f.pieces[i].shape != upper || !f.isLabel(i-1) || !isProse(f.pieces[i].Start) {
			continue
		}
		if parts := f.nameAt(i); !r.usage().areWords(parts) {
			signers++
			found.add(strings.Join(parts, ""), whole, outsider)
			for _, part := range slices.DeleteFunc(parts, func(part string) bool { return len(part) < leastPart }) {
				found.add(part, faint, outsider)
			}
		}
	}
	return found
}

// addUnlisted teaches how people sign where an export gives only a login, and the full names that sign the references or stand in their paths.
func (r *Roster) addUnlisted(references []corpus.File) {
	const mostNamesakes = 2
	u := r.usage()
	for _, name := range u.signed {
		if u.users[name][capitalised] <= mostNamesakes && !u.areWords(strings.Fields(name)) {
			r.forms.add(strings.ReplaceAll(name, " ", ""), whole, outsider)
		}
	}
	for _, file := range references {
		t := source.Read(file.Path, file.Text)
		r.withSigners(r.forms, t.Text, proseIn(t))
		f := bare.fold(strings.ReplaceAll(file.Path, "_", " "))
		for i := range f.pieces {
			if parts := f.nameAt(i); !u.areWords(parts) {
				addParts(parts, func(letters string, s strength) { r.forms.add(letters, s, outsider) })
			}
		}
	}
}

// isLabel says whether the ith piece, which is not the last, announces a person.
func (f *folded) isLabel(i int) bool {
	word, gap := string(f.of(f.pieces[i])), f.gap(i+1)
	return !strings.Contains(gap, "\n") && (slices.Contains(signerLabels, word) || strings.ContainsAny(gap, ":=-") && slices.Contains(vagueLabels, word))
}

// nameAt returns the capitalised words from the first piece on, if they could be a full name.
func (f *folded) nameAt(first int) []string {
	const mostParts = 5
	end := first
	for i := first; i < min(len(f.pieces), first+mostParts); i++ {
		isCapitalised := f.pieces[i].shape == upper
		if i > first && !slices.Contains([]string{"", " ", "-", "'", ". ", ", "}, f.gap(i)) || !isCapitalised && !slices.Contains(particles, string(f.of(f.pieces[i]))) {
			break
		}
		if isCapitalised && len(f.of(f.pieces[i])) >= leastPart {
			end = i
		}
	}
	if !strings.Contains(f.text[f.pieces[first].Start:f.pieces[end].End], " ") {
		return nil
	}
	return f.words(first, end+1)
}
