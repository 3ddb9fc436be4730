package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"whowrote/core/audit"
	"whowrote/core/corpus"
)

func init() { sections["copies"] = listedCopies }

// The roles of works in a course whose teachers listed the copies.
const grouped, unlisted = "listed with a partner", "not listed"

// listedCopies holds a term's audit against its teachers' list. The bench's fit sees every other assignment.
func listedCopies() {
	header("Assignments", "Average precision", "Reported, of "+grouped, "Reported, of "+unlisted)
	for i, part := range []string{"First, third and so on", "The others", "All"} {
		all, precision := auditListed(filepath.Join(*corpora, "copies-c-2016"), func(assignment int) bool { return i == 2 || assignment%2 == i })
		row(part, fmt.Sprintf("%.3f", precision), percent(reportedShare(all, grouped, unscaled)), percent(reportedShare(all, unlisted, unscaled)))
	}
}

// auditListed judges each assignment by those before it. For the chosen ones it returns
// the works' sightings, and the average precision of the ranking of their pairs.
func auditListed(folder string, isChosen func(assignment int) bool) (all []sighting, precision float64) {
	groups, sizes, listed := map[[2]string]string{}, map[[2]string]int{}, map[string]int{} // by assignment and author; and group; pairs by assignment
	list := must(os.Open(filepath.Join(folder, "copied.csv")))
	for _, record := range must(csv.NewReader(list).ReadAll())[1:] {
		assignment, group, author := record[0], record[1], record[2]
		groups[[2]string{assignment, author}] = group
		listed[assignment] += sizes[[2]string{assignment, group}]
		sizes[[2]string{assignment, group}]++
	}
	check(list.Close())

	term, class := read(filepath.Join(folder, "all")), audit.NewClass(audit.Options{})
	scores, pairs := map[[3]string]float64{}, 0
	for i, assignment := range slices.Sorted(maps.Keys(listed)) {
		class.Add(audit.Stage{Submissions: only(term, func(s corpus.Submission) bool { return s.Assignment == assignment }).Submissions})
		if !isChosen(i) {
			continue
		}
		pairs += listed[assignment]
		for _, row := range class.Judge(nil, nil).Rows {
			s := sighting{role: []string{unlisted, "", grouped}[min(2, sizes[[2]string{assignment, groups[[2]string{assignment, row.Claimed}]}])]}
			for _, similar := range row.Similar {
				if s.see(similar); similar.Assignment == assignment {
					scores[[3]string{assignment, min(row.Claimed, similar.Author), max(row.Claimed, similar.Author)}] = similar.Score
				}
			}
			all = append(all, s)
		}
	}
	hits := 0.0
	for rank, pair := range slices.SortedFunc(maps.Keys(scores), func(a, b [3]string) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), slices.Compare(a[:], b[:]))
	}) {
		if group := groups[[2]string{pair[0], pair[1]}]; group != "" && group == groups[[2]string{pair[0], pair[2]}] {
			hits++
			precision += hits / float64(rank+1) / float64(pairs)
		}
	}
	return all, precision
}
