package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"

	"whowrote/core/style"
	"whowrote/core/verdict"
	"whowrote/tools/internal/licensed"
	"whowrote/web/models"
)

func init() { sections["style"] = styleFigures }

// unseenCorpora have no person whom the style model was trained on.
var unseenCorpora = []string{"class-c-2016", "class-cpp-2016", "java-rewrites-a", "gcj-cpp204-formatted", "gcj-python70"}

func styleFigures() {
	model := must(style.Load(models.Style()))
	columns := []string{"People", "AUC", "Same task", "Four known", "Layout alone", "Substance alone", "Line-up", "Members given `match`", "Outsiders given `match`"}
	header(append([]string{"Corpus"}, columns...)...)
	for _, name := range unseenCorpora {
		row(readCrowd(model, unseenFiles(*corpora, name)).row("`"+name+"`", 2000)...)
	}

	header(append([]string{"Held-out people of `practice-a`"}, columns...)...)
	for _, folder := range must(filepath.Glob(filepath.Join(*corpora, "practice-a", "*"))) {
		paths := slices.DeleteFunc(must(filepath.Glob(filepath.Join(folder, "*", "*"))), func(path string) bool {
			return !licensed.HeldOut(filepath.Base(folder) + "/" + filepath.Base(filepath.Dir(path)))
		})
		if c := readCrowd(model, paths); len(c.with(2)) >= 3 {
			row(c.row("`"+filepath.Base(folder)+"`", min(2000, 4*len(paths)))...)
		}
	}
}

func unseenFiles(root, name string) (paths []string) {
	for _, split := range []string{"known", "later", "all"} {
		paths = append(paths, must(filepath.Glob(filepath.Join(root, name, split, "*", "*")))...)
	}
	return paths
}

// crowd is people whom the style model has not seen.
type crowd struct {
	model  *style.Model
	people [][]*solution
	files  []*solution
	tasks  map[string][]*solution
	random *rand.Rand
}

type solution struct {
	style.File
	sample *style.Sample
	author int
	task   string
}

// readCrowd reads files that are called AUTHOR/TASK.ext.
func readCrowd(model *style.Model, paths []string) *crowd {
	c := &crowd{model: model, tasks: map[string][]*solution{}, random: rand.New(rand.NewPCG(1, 1))}
	authors := map[string]int{}
	for _, path := range paths {
		name := filepath.Base(filepath.Dir(path))
		if _, seen := authors[name]; !seen {
			authors[name], c.people = len(c.people), append(c.people, nil)
		}
		file := style.File{Name: path, Text: string(must(os.ReadFile(path)))}
		s := &solution{file, model.Read(file), authors[name], strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))}
		c.files, c.people[s.author], c.tasks[s.task] = append(c.files, s), append(c.people[s.author], s), append(c.tasks[s.task], s)
	}
	return c
}

// with lists the people who have this many files.
func (c *crowd) with(files int) [][]*solution {
	return slices.DeleteFunc(slices.Clone(c.people), func(own []*solution) bool { return len(own) < files })
}

func pick[T any](r *rand.Rand, from []T, n int) (picked []T) {
	for _, i := range r.Perm(len(from))[:n] {
		picked = append(picked, from[i])
	}
	return picked
}

func (c *crowd) row(name string, pairs int) []string {
	decimals := func(x float64) string { return fmt.Sprintf("%.3f", x) }
	p := c.pairs(pairs)
	cells := []string{name, strconv.Itoa(len(c.people)), decimals(p.auc), decimals(p.sameTask), "", decimals(p.layout), decimals(p.substance), "", "", ""}
	if len(c.with(5)) >= 3 {
		cells[4] = decimals(c.fourKnown(pairs / 4))
	}
	if len(c.with(3)) >= 20 {
		l := c.lineUps(100)
		cells[7], cells[8], cells[9] = fmt.Sprintf("%.1f", l.first), fmt.Sprintf("%.1f", l.members), fmt.Sprintf("%.1f", l.outsiders)
	}
	return cells
}

// comparisons are the scores of one kind of pair: in all, by layout and by substance.
type comparisons [3][]float64

func (c *crowd) compare(into *comparisons, file *solution, known ...*solution) {
	var samples []*style.Sample
	for _, s := range known {
		samples = append(samples, s.sample)
	}
	if result := c.model.CompareSamples(file.sample, samples...); result.Score != nil {
		for i, score := range []*float64{result.Score, result.Layout, result.Substance} {
			into[i] = append(into[i], *score)
		}
	}
}

type pairFigures struct{ auc, sameTask, layout, substance float64 }

// pairs tells one person's two files from two people's, for two tasks and for one.
func (c *crowd) pairs(count int) pairFigures {
	var same, different, sameTask comparisons
	for several := c.with(2); count > 0; {
		a, b := c.files[c.random.IntN(len(c.files))], c.files[c.random.IntN(len(c.files))]
		if a.author == b.author || a.task == b.task {
			continue
		}
		count--
		own := pick(c.random, several[c.random.IntN(len(several))], 2)
		c.compare(&same, own[0], own[1])
		c.compare(&different, a, b)
		if rival := c.tasks[a.task][c.random.IntN(len(c.tasks[a.task]))]; rival.author != a.author {
			c.compare(&sameTask, a, rival)
		}
	}
	return pairFigures{areaUnderROC(same[0], different[0]), areaUnderROC(same[0], sameTask[0]), areaUnderROC(same[1], different[1]), areaUnderROC(same[2], different[2])}
}

// fourKnown is the AUC for one file against four of a person's.
func (c *crowd) fourKnown(count int) float64 {
	var same, different comparisons
	prolific := c.with(5)
	for range count {
		two := pick(c.random, prolific, 2)
		own, other := pick(c.random, two[0], 5), pick(c.random, two[1], 1)[0]
		if !slices.ContainsFunc(own[1:], func(s *solution) bool { return s.task == other.task }) {
			c.compare(&same, own[0], own[1:]...)
			c.compare(&different, other, own[1:]...)
		}
	}
	return areaUnderROC(same[0], different[0])
}

// lineUpFigures are percentages.
type lineUpFigures struct{ first, members, outsiders float64 }

// lineUps asks ten people, known by two files each, about a third file of each and a file of each of ten outsiders.
func (c *crowd) lineUps(rounds int) (f lineUpFigures) {
	const size = 10
	eligible, one := c.with(3), 100/float64(size*rounds)
	for range rounds {
		var people []style.Person
		var asked []*solution
		for i, own := range pick(c.random, eligible, 2*size) {
			three := pick(c.random, own, 3)
			people, asked = append(people, style.Person{Name: strconv.Itoa(i), Files: []style.File{three[0].File, three[1].File}}), append(asked, three[2])
		}
		lineUp := must(c.model.LineUp(people[:size]))
		for i, s := range asked {
			result := lineUp.IdentifyFile(s.Name, s.Text)
			switch right, match := result.Best().Author == people[i].Name, result.Verdict == verdict.Match; {
			case right && match:
				f.first, f.members = f.first+one, f.members+one
			case right:
				f.first += one
			case match && i >= size:
				f.outsiders += one
			}
		}
	}
	return f
}

// areaUnderROC is the chance that a positive scores above a negative.
func areaUnderROC(positives, negatives []float64) float64 {
	negatives = slices.Sorted(slices.Values(negatives))
	halves := 0
	for _, x := range positives {
		halves += sort.SearchFloat64s(negatives, x) + sort.Search(len(negatives), func(i int) bool { return negatives[i] > x })
	}
	return float64(halves) / float64(2*len(positives)*len(negatives))
}
