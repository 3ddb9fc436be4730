package copies

import (
	"fmt"
	"slices"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// Handout is a file that recurs whole among students who share nothing else, so that it was probably handed out.
type Handout struct {
	ID       string // a hash of its commonest variant's code
	Holders  []int  // the works that have a variant
	Variants []File // one of each, the commonest first
}

// File is one of a work's files, by their indices.
type File struct{ Work, File int }

const (
	leastHolders = 3  // who are independent of each other
	leastHandout = 40 // units of new code: a smaller file can be the same by chance
)

// FindHandouts looks through one assignment's submissions. A file of a reference is none, unless several references have it.
// Files are variants of each other if they do much the same, or have the same name.
func FindHandouts(references, works []source.Work, nameOf func(File) string) (handouts []Handout) {
	if !slices.ContainsFunc(works, func(w source.Work) bool { return len(w) > 1 }) {
		return nil
	}
	holders, order := holdersOf(works)
	outside, _ := holdersOf(references)
	recurs := map[File]bool{}
	order = slices.DeleteFunc(order, func(code uint64) bool {
		return len(holders[code]) < leastHolders || len(outside[code]) > 0 && len(outside[code]) < leastHolders
	})
	slices.SortStableFunc(order, func(a, b uint64) int { return len(holders[b]) - len(holders[a]) })
	for _, code := range order {
		for _, f := range holders[code] {
			recurs[f] = true
		}
	}

	var z printer
	rests := map[int]*hashed.Table{}
	restOf := func(work int) *hashed.Table { // the wording of a work's other files; nil if they are little of it
		if _, found := rests[work]; !found {
			var rest source.Work
			for i, file := range works[work] {
				if !recurs[File{work, i}] {
					rest = append(rest, file)
				}
			}
			if rests[work] = nil; 5*newUnits(rest...) >= newUnits(works[work]...) {
				rests[work] = z.set(wording, rest...)
			}
		}
		return rests[work]
	}
	var flows []*hashed.Table // by handout
	for _, code := range order {
		if !areIndependent(holders[code], restOf) {
			continue
		}
		sample := holders[code][0]
		its := z.set(flow, works[sample.Work][sample.File])
		at := 0
		for at < len(handouts) && !areAlike(its, flows[at]) && nameOf(sample) != nameOf(handouts[at].Variants[0]) {
			at++
		}
		if at == len(handouts) {
			flows = append(flows, its)
			handouts = append(handouts, Handout{ID: fmt.Sprintf("%016x", code)})
		}
		h := &handouts[at]
		for _, f := range holders[code] {
			h.Holders = append(h.Holders, f.Work)
		}
		slices.Sort(h.Holders)
		h.Holders, h.Variants = slices.Compact(h.Holders), append(h.Variants, sample)
	}
	return handouts
}

// holdersOf groups files by a hash of their code, one for each work. It also lists the hashes, in the order in which they appear.
func holdersOf(works []source.Work) (holders map[uint64][]File, order []uint64) {
	holders = map[uint64][]File{}
	for w, work := range works {
		for f, file := range work {
			var code uint64
			for _, u := range file.Units {
				if u.Kind != source.Comment && u.Role&source.Preamble == 0 {
					code = hashed.Mix(code, uint64(u.Key))
				}
			}
			have := holders[code]
			if newUnits(file) < leastHandout || len(have) > 0 && have[len(have)-1].Work == w {
				continue
			}
			if holders[code] = append(have, File{w, f}); len(have) == 0 {
				order = append(order, code)
			}
		}
	}
	return holders, order
}

func newUnits(files ...*source.Text) (count int) {
	for _, file := range files {
		for _, u := range file.Units {
			if u.Kind != source.Comment && u.Role&(source.Given|source.Carried|source.Preamble) == 0 {
				count++
			}
		}
	}
	return count
}

// areIndependent says whether enough of a file's holders have other code, and no two of those much the same.
func areIndependent(holders []File, restOf func(work int) *hashed.Table) bool {
	var independent []*hashed.Table
	for _, f := range holders {
		rest := restOf(f.Work)
		if rest != nil && !slices.ContainsFunc(independent, func(other *hashed.Table) bool { return areAlike(rest, other) }) {
			independent = append(independent, rest)
		}
		if len(independent) == leastHolders {
			return true
		}
	}
	return false
}

// set holds the own fingerprints of files in one view.
func (z *printer) set(view int, files ...*source.Text) *hashed.Table {
	set := &hashed.Table{}
	set.Add(z.fingerprint(z.parse(files))[view].own)
	return set
}

// areAlike says whether two sets share half of the smaller.
func areAlike(a, b *hashed.Table) bool {
	both := 0
	for _, c := range a.Counts {
		if b.Has(c.Key) {
			both++
		}
	}
	return 2*both > min(len(a.Counts), len(b.Counts))
}
