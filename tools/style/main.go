// Style trains the built-in style model on the licensed corpora.
//
//	style CORPORA FILE.model
package main

import (
	"errors"
	"log"
	"math"
	"os"
	"slices"

	"whowrote/core/source"
	"whowrote/tools/internal/licensed"
)

// The weights of a file. Students are whom the model is most used on, and the fewest here.
const contestWeight, practiceWeight, studentWeight = 0.5, 1, 2

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: style CORPORA FILE.model")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(root, out string) error {
	const whole, stripped = 6, 15 // a contestant's files
	contestants, err1 := licensed.Contestants(root, whole+stripped)
	students, err2 := licensed.Students(root, math.MaxInt)
	practice, err3 := licensed.Practice(root, math.MaxInt)
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	// Contestants paste a template into every file, so they also count without it.
	corpora := []corpus{{weight: contestWeight}, {weight: contestWeight}, {studentWeight, students}}
	for _, p := range contestants {
		markTemplate(p.Files[whole:])
		corpora[0].people = append(corpora[0].people, licensed.Person{ID: p.ID, Files: p.Files[:whole]})
		corpora[1].people = append(corpora[1].people, licensed.Person{ID: p.ID, Files: p.Files[whole:]})
	}
	for _, people := range practice {
		corpora = append(corpora, corpus{practiceWeight, slices.DeleteFunc(people, func(p licensed.Person) bool { return licensed.HeldOut(p.ID) })})
	}
	packed, err := train(corpora)
	if err != nil {
		return err
	}
	return os.WriteFile(out, packed, 0o644)
}

// markTemplate marks what one person's files repeat as starter code.
func markTemplate(files []licensed.File) {
	const cohort = 5
	var works []source.Work
	for _, file := range files {
		works = append(works, source.Work{file.Text})
	}
	template := source.FindStarter(nil, slices.Collect(slices.Chunk(works, cohort)))
	for _, file := range files {
		template.Mark(file.Text)
	}
}
