// Style trains the built-in style model on the licensed corpora.
//
//	style CORPORA FILE.model
package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"whowrote/core/source"
	"whowrote/core/style/train"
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
	corpora, err := readContest(filepath.Join(root, "ai-soco"))
	if err != nil {
		return err
	}
	students, err := readFolder(filepath.Join(root, "class-c-short", "known"), studentWeight)
	if err != nil {
		return err
	}
	corpora = append(corpora, students)
	languages, err := os.ReadDir(filepath.Join(root, "practice-a"))
	if err != nil {
		return err
	}
	for _, language := range languages {
		practice, err := readFolder(filepath.Join(root, "practice-a", language.Name()), practiceWeight)
		if err != nil {
			return err
		}
		practice.People = slices.DeleteFunc(practice.People, func(p train.Person) bool { return train.HeldOut(p.ID) })
		corpora = append(corpora, practice)
	}
	packed, err := train.Train(corpora, func(stage string) { log.Print(stage) })
	if err != nil {
		return err
	}
	return os.WriteFile(out, packed, 0o644)
}

// readFolder reads AUTHOR/TASK.ext.
func readFolder(folder string, weight float64) (train.Corpus, error) {
	corpus := train.Corpus{Weight: weight}
	paths, _ := filepath.Glob(filepath.Join(folder, "*", "*"))
	if len(paths) == 0 {
		return corpus, fmt.Errorf("%s has no authors' files", folder)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return corpus, err
		}
		id := filepath.Base(folder) + "/" + filepath.Base(filepath.Dir(path))
		if len(corpus.People) == 0 || corpus.People[len(corpus.People)-1].ID != id {
			corpus.People = append(corpus.People, train.Person{ID: id})
		}
		person := &corpus.People[len(corpus.People)-1]
		person.Files = append(person.Files, train.File{Task: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Text: source.Read(path, string(data))})
	}
	return corpus, nil
}

// readContest reads AI-SOCO's training split as two corpora: some files of each
// contestant as they are, and more without the template that they paste into each.
func readContest(folder string) ([]train.Corpus, error) {
	const whole, stripped, cohort = 6, 15, 5
	manifest, err := os.ReadFile(filepath.Join(folder, "train.csv"))
	rows, malformed := csv.NewReader(strings.NewReader(string(manifest))).ReadAll()
	if err := errors.Join(err, malformed); err != nil {
		return nil, err
	}
	var authors []string
	files := map[string][]train.File{}
	for _, row := range rows[1:] {
		if len(files[row[0]]) == whole+stripped {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, "train", row[1]))
		if err != nil {
			return nil, err
		}
		if files[row[0]] == nil {
			authors = append(authors, row[0])
		}
		files[row[0]] = append(files[row[0]], train.File{Text: source.Read(".cpp", string(data))})
	}
	corpora := []train.Corpus{{Weight: contestWeight}, {Weight: contestWeight}}
	for _, author := range authors {
		own := files[author]
		var works []source.Work
		for _, file := range own[whole:] {
			works = append(works, source.Work{file.Text})
		}
		template := source.FindStarter(nil, slices.Collect(slices.Chunk(works, cohort)))
		for _, work := range works {
			template.Mark(work[0])
		}
		for i, part := range [][]train.File{own[:whole], own[whole:]} {
			corpora[i].People = append(corpora[i].People, train.Person{ID: "ai-soco/" + author, Files: part})
		}
	}
	return corpora, nil
}
