// Package licensed reads the corpora whose licences allow a built-in model to learn from them.
package licensed

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"whowrote/core/source"
)

// Person is one programmer's files.
type Person struct {
	ID    string // CORPUS/AUTHOR
	Files []File
}

// File is one answer to a task.
type File struct {
	Task string // empty if it is unknown
	Text *source.Text
}

// HeldOut tells whether a person of the practice corpora is in the fifth that the
// built-in style model never sees, and on whom it is measured.
func HeldOut(id string) bool { return source.KeyOf(id)%5 == 0 }

// Students reads the first files of each student of C-Pack-IPAs.
func Students(root string, mostFiles int) ([]Person, error) {
	return Folder(filepath.Join(root, "class-c-short", "known"), mostFiles)
}

// Practice reads the first files of each person of the practice corpora, corpus by corpus.
func Practice(root string, mostFiles int) (corpora [][]Person, err error) {
	folders, err := os.ReadDir(filepath.Join(root, "practice-a"))
	for _, folder := range folders {
		people, err := Folder(filepath.Join(root, "practice-a", folder.Name()), mostFiles)
		if err != nil {
			return nil, err
		}
		corpora = append(corpora, people)
	}
	return corpora, err
}

// Contestants reads the first files of each person of AI-SOCO's training split.
func Contestants(root string, mostFiles int) ([]Person, error) {
	manifest, err := os.ReadFile(filepath.Join(root, "ai-soco", "train.csv"))
	rows, malformed := csv.NewReader(strings.NewReader(string(manifest))).ReadAll()
	if err := errors.Join(err, malformed); err != nil {
		return nil, err
	}
	var entries []entry
	for _, row := range rows[1:] {
		entries = append(entries, entry{"ai-soco/" + row[0], "", ".cpp", filepath.Join(root, "ai-soco", "train", row[1])})
	}
	return read(entries, mostFiles)
}

// Folder reads the first files of each person in a folder of AUTHOR/TASK.ext.
func Folder(folder string, mostFiles int) ([]Person, error) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*", "*.*"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no authors' files", folder)
	}
	var entries []entry
	for _, path := range paths {
		extension := filepath.Ext(path)
		entries = append(entries, entry{filepath.Base(folder) + "/" + filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), extension), extension, path})
	}
	return read(entries, mostFiles)
}

type entry struct{ person, task, extension, path string }

func read(entries []entry, mostFiles int) (people []Person, err error) {
	places := map[string]int{}
	for _, e := range entries {
		if _, seen := places[e.person]; !seen {
			places[e.person], people = len(people), append(people, Person{ID: e.person})
		}
		person := &people[places[e.person]]
		if len(person.Files) == mostFiles {
			continue
		}
		data, err := os.ReadFile(e.path)
		if err != nil {
			return nil, err
		}
		person.Files = append(person.Files, File{e.task, withoutStandIns(source.Read(e.extension, string(data)))})
	}
	return people, nil
}

// withoutStandIns marks as given the words that stand for people's names in the corpora. They are nobody's habit.
func withoutStandIns(text *source.Text) *source.Text {
	for i, u := range text.Units {
		if word := text.Of(u); u.Kind == source.Word && (word == "student" || strings.Contains(word, "someone")) {
			text.Units[i].Role |= source.Given
		}
	}
	return text
}
