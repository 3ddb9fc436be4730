package corpus

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"whowrote/core/internal/tree"
)

// One rule scores every reading of plain folders: in a class, people recur
// across assignments, share them, and have one work for each.
//
//	score = cover × single × human × (recur + shared + hints)
//
// A grid reads as well on its side, so hints from names and numbers say which way is up.

const (
	several = 6 // how many it takes to show a rule and not an accident

	// What hints add. Being the usual way round outweighs either weak hint, but not both.
	hintMarked  = 1.5   // the assignments are called so, as "hw1" is
	hintUsual   = 0.7   // the layout is the usual one
	hintCrowd   = 0.55  // there are several people, who outnumber the assignments or are named like people
	hintSeries  = 0.35  // the assignments are numbered, or have long titles
	hintIgnores = -0.65 // a part of each name is ignored
	margin      = 0.25  // by which a clear winner leads

	// compoundFactor is for authors whose names seem to hold more than a person, as "m1_ada" does.
	compoundFactor = 0.65
)

// reading is what one pattern makes of a folder. Its measures are shares, from 0 to 1.
type reading struct {
	pattern, title       string
	claims               []*claim
	work                 []*claim // one for each author and assignment
	authors, assignments []string
	inFiles              bool // most work is a file, and not a folder

	cover  float64 // of the code, that which is somebody's
	recur  float64 // of the work, that whose author has more
	shared float64 // of the work, that whose assignment others have too
	weight float64 // cover × single × human
	score  float64
}

// weigh scores the claims to the code in top.
func weigh(claims []*claim, top *tree.Node, title string) *reading {
	type key struct {
		author, assignment string
		place              *tree.Node
	}
	r := &reading{claims: claims, title: title}
	seen := make(map[key]bool, 2*len(claims))
	files, places := 0, 0
	for _, c := range claims {
		if !c.hasCode() {
			continue
		}
		work, place := key{c.author, c.assignment, nil}, key{c.author, c.assignment, c.node.Parent}
		if !seen[work] {
			r.work = append(r.work, c)
		}
		files, places = files+c.node.CountCode(), places+rank(!seen[place])
		seen[work], seen[place] = true, true
	}
	if files == 0 {
		return r
	}
	byAuthor, byAssignment := tally(r.work, authorOf), tally(r.work, assignmentOf)
	r.authors, r.assignments = slices.Collect(maps.Keys(byAuthor)), slices.Collect(maps.Keys(byAssignment))
	r.inFiles = most(r.work, func(c *claim) bool { return !c.node.IsFolder() })
	r.cover = float64(files) / float64(top.CountCode())
	r.shared = share(r.work, func(c *claim) bool { return byAssignment[c.assignment] > 1 && !soundsLikePart(c.assignment) })
	r.recur = share(r.work, func(c *claim) bool { return byAuthor[c.author] > 1 })
	if only := r.assignments[0]; len(r.assignments) == 1 && (only == "" || only == title || soundsLikeAssignment(only)) {
		r.recur = 1 // one assignment cannot show it
	}
	single := float64(len(r.work)) / float64(places)
	human := max(0, 1-2*share(r.authors, isNobody))
	if areCompound(r.authors, r.inFiles && !r.work[0].below) {
		human *= compoundFactor
	}
	r.weight = r.cover * single * human
	r.score = r.weight * (r.recur + r.shared + r.recur*r.shared*r.hints())
	return r
}

// isUnbeatable tells whether no other pattern need be tried: this one gives a whole class, with hints to spare.
func (r *reading) isUnbeatable() bool {
	mayBeSections := len(r.authors) < several || len(r.authors) <= mostApart && seriesShare(r.authors) > 0.5
	return r.score > 3 && !mayBeSections
}

func (r *reading) hints() float64 {
	marked := share(r.assignments, soundsLikeAssignment)
	hints := hintMarked*marked + hintSeries*(1-marked)*seriesShare(r.assignments)
	people, tasks := len(r.authors), len(r.assignments)
	named := most(r.authors, soundsLikePerson) && !most(r.assignments, soundsLikePerson)
	crowd := people >= several && (people > tasks || named && 2*people > tasks) || most(r.authors, isEmail)
	inFiles := r.inFiles && !r.work[0].below
	// A title may look like a full name. Such names count if they are several and stand last, or stand above other files.
	doubtful := most(r.assignments, isFullName) && (most(r.authors, soundsLikePerson) || !inFiles && (!r.work[0].below || tasks < several))
	turned := most(r.assignments, soundsLikePerson) && !doubtful
	if crowd && !turned && (!inFiles || seriesShare(r.authors) <= 0.5) {
		hints += hintCrowd
	}
	return hints
}

// seriesShare is the share of names that are lettered, numbered like others ("m0", "m1"), or of three words or more.
func seriesShare(names []string) float64 {
	stemOf := func(name string) string { return strings.Join(strings.FieldsFunc(name, unicode.IsDigit), "") }
	stems := tally(names, stemOf)
	return share(names, func(name string) bool {
		return !soundsLikePerson(name) && (len(name) == 1 || stems[stemOf(name)] > 1 || len(tokens(name))+humps(name) >= 3 && !hasDigit(name))
	})
}

// areCompound tells "m0_ada" and "m1_ada" from "ada_quill" and "bram_marsh": both
// ends repeat. In the names of files, such as "ada_main", one is enough.
func areCompound(names []string, inFiles bool) bool {
	firsts, lasts := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		fields := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' })
		if len(fields) == 0 {
			return false
		}
		firsts[fields[0]], lasts[fields[len(fields)-1]] = true, true
	}
	repeated := rank(2*len(firsts) <= len(names)) + rank(2*len(lasts) <= len(names))
	cells := len(firsts) * len(lasts)
	isGrid := repeated == 2 && 5*len(names) > 2*cells && 4*len(names) < 5*cells && !most(slices.Collect(maps.Keys(lasts)), isNumber)
	// Family names repeat too, and so does the year in an id.
	return len(names) >= 4 && (isGrid || inFiles && repeated > 0) &&
		!most(names, func(name string) bool { return soundsLikePerson(name) || !strings.ContainsFunc(name, unicode.IsLetter) })
}
