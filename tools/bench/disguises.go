package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/copies"
	"whowrote/core/corpus"
)

func init() { sections["disguises"] = disguisedCopies }

// others is the role of a student who neither copied nor was copied.
const others = "others"

// sighting is the strongest signs between a student's work and its source, or for others any work.
type sighting struct {
	role  string
	signs copies.Signs
}

func (s *sighting) see(similar audit.Similar) {
	for i, sign := range similar.Signs {
		s.signs[i] = max(s.signs[i], sign)
	}
}

// reportedShare is that of a role's sightings which would be reported if the thresholds were scaled so.
func reportedShare(all []sighting, role string, scale copies.Signs) float64 {
	var count, reported float64
	for _, s := range all {
		if s.role == role {
			count++
			for i, sign := range s.signs {
				if sign >= scale[i] {
					reported++
					break
				}
			}
		}
	}
	return reported / max(count, 1)
}

var unscaled = copies.Signs{1, 1, 1, 1, 1, 1}

// disguisedCopies audits classes of 40 in which one student uses each disguise, and fits the thresholds.
func disguisedCopies() {
	const classes, tuningCourses = 30, 3
	roles := []string{}
	for _, d := range disguises {
		roles = append(roles, d.name)
	}
	roles = append(roles, others)
	header(append([]string{"Course", "Tool"}, roles...)...)
	line := func(course, tool string, all []sighting, scale copies.Signs) {
		cells := []string{"`" + course + "`", tool}
		for _, role := range roles {
			cells = append(cells, "")
			if slices.ContainsFunc(all, func(s sighting) bool { return s.role == role }) {
				cells[len(cells)-1] = fmt.Sprintf("%.3g", 100*reportedShare(all, role, scale))
			}
		}
		row(cells...)
	}
	var tuning []sighting
	for i, name := range []string{"class-c-2016", "class-c-short", "class-py-2019", "class-cpp-2016", "java-rewrites-a"} {
		staged := stageCopies(filepath.Join(*corpora, name), classes, 40)
		ours := auditCopies(staged)
		line(name, "whowrote", ours, unscaled)
		if _, err := os.Stat(filepath.Join(*peers, "node_modules")); err == nil {
			theirs, threshold := dolosCopies(staged)
			line(name, "Dolos", theirs, copies.Signs{threshold, 1, 1, 1, 1, 1})
		}
		if i < tuningCourses {
			tuning = append(tuning, ours...)
		}
	}
	listed, _ := auditListed(filepath.Join(*corpora, "copies-c-2016"), func(assignment int) bool { return assignment%2 == 0 })
	fitThresholds(append(tuning, listed...))
}

// fitThresholds finds most copies, staged and listed, for a price on each other work that is reported. It uses coordinate ascent.
func fitThresholds(all []sighting) {
	worth := map[string]float64{grouped: 3, unlisted: -7, others: -22}
	for _, d := range disguises {
		worth[d.name] = 1
	}
	scale, highest := unscaled, 0.0
	for range 3 {
		for i := range scale {
			for tried, percent := scale, 80; percent <= 130; percent += 2 {
				var gain float64
				tried[i] = float64(percent) / 100
				for _, role := range slices.Sorted(maps.Keys(worth)) {
					gain += worth[role] * reportedShare(all, role, tried)
				}
				if gain > highest {
					scale, highest = tried, gain
				}
			}
		}
	}
	for i := range scale {
		scale[i] *= copies.Thresholds[i]
	}
	fmt.Printf("\nFitted on the first three courses and half of `copies-c-2016`: %.3f. In use: %.3f.\n", scale, copies.Thresholds)
}

// classWithCopies is one assignment with copies in it, and its students' earlier work.
type classWithCopies struct {
	known, later   corpus.Corpus
	roles, sources map[string]string // by student; a source has no role
}

func stageCopies(folder string, classes, size int) (staged []classWithCopies) {
	known, byAssignment := read(filepath.Join(folder, "known")), map[string][]corpus.Submission{}
	caught, _ := os.ReadFile(filepath.Join(folder, "caught.txt")) // where teachers listed none, there is no such file
	for _, s := range read(filepath.Join(folder, "later")).Submissions {
		if !slices.Contains(strings.Fields(string(caught)), s.Author) {
			byAssignment[s.Assignment] = append(byAssignment[s.Assignment], s)
		}
	}
	maps.DeleteFunc(byAssignment, func(_ string, works []corpus.Submission) bool { return len(works) < size })
	names := slices.Sorted(maps.Keys(byAssignment))
	for seed := range classes {
		random, works := rand.New(rand.NewPCG(uint64(seed), 0)), slices.Clone(byAssignment[names[seed%len(names)]])
		random.Shuffle(len(works), func(i, j int) { works[i], works[j] = works[j], works[i] })
		c := classWithCopies{later: corpus.Corpus{Submissions: works[:size]}}
		c.plant(random)
		c.known = *only(known, func(s corpus.Submission) bool { _, found := c.roles[s.Author]; return found })
		staged = append(staged, c)
	}
	return staged
}

// plant lets the first students copy the last, each with another disguise.
func (c *classWithCopies) plant(random *rand.Rand) {
	works, users := c.later.Submissions, map[string]int{}
	c.roles, c.sources = map[string]string{}, map[string]string{}
	for _, s := range works {
		c.roles[s.Author] = others
		for _, word := range slices.Compact(slices.Sorted(slices.Values(identifier.FindAllString(s.Text(), -1)))) {
			users[word]++
		}
	}
	for i, d := range disguises {
		copied, files := works[len(works)-1-i], []corpus.File{}
		var long []string
		for _, f := range copied.Files {
			f.Text = rename(f.Path, f.Text, func(word string) bool { return 4*users[word] >= len(works) })
			if d.edit != nil {
				f.Text = d.edit(copier{random, strings.HasSuffix(f.Path, ".py")}, f.Text)
			}
			long = append(long, slices.DeleteFunc(functions(f.Text), func(text string) bool {
				lines := len(slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return len(strings.TrimSpace(line)) < 2 }))
				return lines < 20 || lines > 40
			})...)
			files = append(files, f)
		}
		if d.edit == nil && len(long) == 0 {
			continue
		}
		if d.edit == nil {
			files = slices.Clone(works[i].Files)
			files[0].Text += "\n" + long[random.IntN(len(long))]
		}
		works[i].Files = files
		c.roles[works[i].Author], c.roles[copied.Author], c.sources[works[i].Author] = d.name, "", copied.Author
	}
}

func auditCopies(staged []classWithCopies) (all []sighting) {
	for _, c := range staged {
		for _, row := range must(audit.Run(&c.known, &c.later, audit.Options{})).Rows {
			s := sighting{role: c.roles[row.Claimed]}
			for _, similar := range row.Similar {
				if s.role == others || similar.Author == c.sources[row.Claimed] {
					s.see(similar)
				}
			}
			all = append(all, s)
		}
	}
	return all
}

// dolosCopies gives Dolos's similarity as the first sign, and the threshold from which it reports 3% of the others.
func dolosCopies(staged []classWithCopies) (all []sighting, threshold float64) {
	var classes [][]corpus.Submission
	for _, c := range staged {
		classes = append(classes, c.later.Submissions)
	}
	var honest []float64
	for i, similarities := range dolos(classes).Similarities {
		for a, work := range classes[i] {
			s := sighting{role: staged[i].roles[work.Author]}
			for b, other := range classes[i] {
				if s.role == others || other.Author == staged[i].sources[work.Author] {
					s.signs[0] = max(s.signs[0], similarities[a][b])
				}
			}
			if all = append(all, s); s.role == others {
				honest = append(honest, s.signs[0])
			}
		}
	}
	slices.Sort(honest)
	return all, honest[len(honest)*97/100]
}
