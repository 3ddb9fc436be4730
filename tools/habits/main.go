// Command habits looks at the habits of the licensed corpora's programmers.
//
//	habits CORPORA TABLE        counts how common each is, for the table that package habit embeds
//	habits -draw SEED CORPORA   prints sightings of each in each language, to check that they are true
package main

import (
	"errors"
	"flag"
	"log"
	"maps"
	"os"
	"slices"

	"whowrote/core/style/habit"
	"whowrote/tools/internal/licensed"
)

const heading = `# How many programmers mostly take each option of each habit. Written by tools/habits from
# AI-SOCO's training split (Fadel et al., MIT), C-Pack-IPAs (Orvalho et al., MIT), DaleStudy/leetcode-study (MIT),
# and mouredev's retos-programacion-2023 and roadmap-retos-programacion (Apache-2.0).
`

// mostFiles of each person are read, so that a rare construct is about as likely to turn up in each corpus.
const mostFiles = 10

func main() {
	log.SetFlags(0)
	seed := flag.Uint64("draw", 0, "print sightings, drawn with this seed")
	flag.Parse()
	if flag.NArg() == 0 || (*seed == 0) != (flag.NArg() == 2) {
		log.Fatal("usage: habits CORPORA TABLE, or habits -draw SEED CORPORA")
	}
	if err := run(flag.Arg(0), flag.Arg(1), *seed); err != nil {
		log.Fatal(err)
	}
}

func run(root, table string, seed uint64) error {
	practice, err1 := licensed.Practice(root, mostFiles)
	contestants, err2 := licensed.Contestants(root, mostFiles)
	students, err3 := licensed.Students(root, mostFiles)
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	people := slices.Concat(append(practice, contestants, students)...)
	if seed != 0 {
		_, err := os.Stdout.WriteString(draw(people, seed))
		return err
	}
	return os.WriteFile(table, []byte(count(people)), 0o644)
}

func count(people []licensed.Person) (table string) {
	censuses := map[string]*habit.Census{}
	for _, person := range people {
		var tally habit.Tally
		for _, file := range person.Files {
			tally.Observe(file.Text)
		}
		language := person.Files[0].Text.Language.Name // a person has one
		if censuses[language] == nil {
			censuses[language] = &habit.Census{}
		}
		censuses[language].Add(&tally)
	}
	table = heading
	for _, language := range slices.Sorted(maps.Keys(censuses)) {
		table += censuses[language].Paragraph(language)
	}
	return table
}
