package course

import (
	"maps"
	"path"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/internal/lists"
)

// agreement is how far two names are one assignment's.
type agreement int

const (
	otherName  agreement = iota // "draft" and "final"
	noName                      // "submissions", which says nothing
	longerName                  // "hw1" and "hw1 regraded"
	sameName                    // "hw1" and "HW 01"
)

// A batch is an earlier assignment again if enough of the students in both have work that is like
// enough. The less the names agree, the more that takes: next week's project is a revision of this
// week's, and a final version is mostly the draft.
var toJoin = [...]struct {
	likeness, share float64
	students        int // in both, at least; with fewer, the name decides alone
}{
	otherName:  {likeness: 1, share: 0.9, students: 3},
	noName:     {likeness: 1, share: 0.51, students: 2},
	longerName: {likeness: 0.8, share: 0.51, students: 1},
	sameName:   {likeness: leastRevision, share: 0.5, students: 3},
}

// match finds the assignment that a batch brings late or corrected work for, or -1.
// Names count only for the assignments of earlier exports.
func (j *joiner) match(b batch, earlier int) int {
	if b.As != "" {
		return -1
	}
	candidates := map[int]agreement{}
	for _, s := range b.work {
		for _, i := range j.holders[handInOf(s)] {
			candidates[i] = otherName
		}
	}
	title := spelling(b.title)
	for i, a := range j.Assignments[:earlier] {
		// A name from within another export, such as "main", may be that of every week's file.
		most := sameName
		if b.work[0].Assignment != "" && !slices.Contains(a.exports, b.Path) {
			most = longerName
		}
		for _, name := range lists.With(a.titles, a.Name) {
			if agrees := min(most, agree(title, spelling(name))); agrees > candidates[i] {
				candidates[i] = agrees
			}
		}
	}
	best, bestScore := -1, 0.0
	for _, i := range slices.Sorted(maps.Keys(candidates)) {
		if score := b.repeats(j.Assignments[i], candidates[i]); score > 0 && score >= bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// repeats is above zero if the batch is the assignment again, and higher the surer that is.
func (b batch) repeats(a *Assignment, names agreement) float64 {
	need, have, both, alike, uploads := toJoin[names], byAuthor(a.handedIn), 0, 0, 0
	common := lazyCommonLines(a.handedIn, b.work)
	holders := map[uint64]int{}
	for _, s := range b.work {
		holders[handInOf(s).content]++
	}
	for _, s := range b.work {
		// Work that several have, such as untouched starter code, shows nothing.
		if have[s.Author] == nil || len(s.Files) == 0 || holders[handInOf(s).content] > 1 {
			continue
		}
		was := have[s.Author][0]
		both++
		if handInOf(was) == handInOf(s) || need.likeness < 1 && likeness(was.Text(), s.Text(), common()) >= need.likeness {
			alike++
		}
		if slices.ContainsFunc(was.Files, func(f corpus.File) bool { return b.isSameUpload(f, s.Files[0]) }) {
			uploads++
		}
	}
	switch {
	case uploads > 1 || both >= need.students && float64(alike) >= need.share*float64(both):
		return float64(2+names) + float64(alike)/float64(both)
	case both < need.students && names >= longerName:
		return float64(names) / 2
	}
	return 0
}

// isSameUpload goes by the number that Canvas gives each upload, and writes into its name.
func (b batch) isSameUpload(old, file corpus.File) bool {
	return path.Base(old.Path) == path.Base(file.Path) && slices.ContainsFunc(b.Layouts, func(l corpus.Layout) bool { return l.Name == "Canvas" })
}

// spelling is the same for the ways in which people and browsers write one name: "Lesson_4" and "lesson04 (1)".
func spelling(name string) string {
	if isNameless(name) {
		return ""
	}
	return corpus.Spelling(downloadNumber.ReplaceAllString(plain(name), "$1"))
}

// isNameless knows what Canvas calls every export.
func isNameless(name string) bool { return strings.HasPrefix(plain(path.Base(name)), "submissions") }

// agree compares two spellings. One more letter or number makes another task: "hw1b", "project part 2".
func agree(a, b string) agreement {
	rest, isLonger := strings.CutPrefix(max(a, b), min(a, b))
	switch {
	case a == "" || b == "":
		return noName
	case a == b:
		return sameName
	case isLonger && len(rest) > 1 && !strings.ContainsAny(rest, "0123456789"):
		return longerName
	}
	return otherName
}
