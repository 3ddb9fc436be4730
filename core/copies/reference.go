package copies

import (
	"slices"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// WithoutReferences returns the cohorts without the files in which a work has nearly all of a reference, under
// any names. Starter code that is inferred from the rest is never a reference, however many copied it.
// What several references have is left aside, since last year's class had the starter code too.
func WithoutReferences(cohorts [][]source.Work, references []source.Work) [][]source.Work {
	const leastReference = 20 // fingerprints
	var z printer
	var holders hashed.Table
	var sources [][]uint32
	for _, reference := range references {
		sources = append(sources, z.fingerprint(z.parse(reference))[wording].own)
		holders.Add(sources[len(sources)-1])
	}
	for i := range sources {
		sources[i] = slices.DeleteFunc(sources[i], func(key uint32) bool { return holders.Counts[holders.Find(key)].Texts >= leastHolders })
	}
	sources = slices.DeleteFunc(sources, func(keys []uint32) bool { return len(keys) < leastReference })
	if len(sources) == 0 {
		return cohorts
	}
	rest := make([][]source.Work, len(cohorts))
	for i, cohort := range cohorts {
		for _, work := range cohort {
			mine, taken := z.set(wording, work...), &hashed.Table{}
			for _, keys := range sources {
				if hasNearlyAll(mine, keys) {
					taken.Add(keys)
				}
			}
			rest[i] = append(rest[i], slices.DeleteFunc(slices.Clone(work), func(file *source.Text) bool {
				return len(taken.Counts) > 0 && areAlike(z.set(wording, file), taken)
			}))
		}
	}
	return rest
}

// hasNearlyAll allows so little to be missing that the starter code within a model solution is not enough.
func hasNearlyAll(set *hashed.Table, keys []uint32) bool {
	const mostMissing = 0.15
	missing := 0
	for _, key := range keys {
		if !set.Has(key) {
			missing++
		}
		if float64(missing) > mostMissing*float64(len(keys)) {
			return false
		}
	}
	return true
}
