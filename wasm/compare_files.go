//go:build js && wasm && !lean

package main

import (
	"errors"
	"path"
	"slices"
	"strings"

	"whowrote/core/corpus"
	"whowrote/core/privacy"
	"whowrote/core/source"
	"whowrote/core/style"
	"whowrote/web/demo"
)

// knownCode is the code in what was dropped on the Compare view.
type knownCode struct {
	People  []style.Person `json:"people"`
	Skipped []corpus.Skip  `json:"skipped"`
}

type peopleArgs struct {
	Paths      []string `json:"paths"`
	AreSeveral bool     `json:"areSeveral"` // the user has said so, so a single folder is not one person's
}

func init() {
	handle("readFiles", readFiles)
	handle("readPeople", readPeople)
	handle("examplePeople", examplePeople)
	handle("classPeople", func(*request, none) ([]style.Person, error) { return style.People(joined(false).Trainable()), nil })
	handle("hideWriter", hideWriter)
}

// hideWriter returns its input without the signatures, and the name, that would give its writer away.
func hideWriter(r *request, args struct{ Name, Writer string }) (string, error) {
	writer := &corpus.Corpus{Submissions: []corpus.Submission{{Author: args.Writer}}}
	unsigned := source.Read(args.Name, r.text()).Without(func(u source.Unit) bool { return u.Role&source.Signature != 0 })
	return privacy.NewRoster(writer).Strip(args.Name, unsigned), nil
}

func examplePeople(*request, none) ([]style.Person, error) {
	class, err := demo.Earlier()
	if err != nil {
		return nil, err
	}
	return style.People(class), nil
}

// readFiles takes the files at paths as its inputs, and reads them as the work of one person without a name.
func readFiles(r *request, args peopleArgs) (knownCode, error) {
	entries, skipped, err := corpus.Walk(r.memory(args.Paths))
	var person style.Person
	for _, entry := range entries {
		file, err := entry.Read()
		if skip, ok := errors.AsType[corpus.Skip](err); ok {
			skipped = append(skipped, skip)
		} else {
			person.Files = append(person.Files, style.File{Name: entry.Path, Text: file.Text})
		}
	}
	return knownCode{[]style.Person{person}, skipped}, err
}

// readPeople takes the files at paths as its inputs, and reads them as a class.
// Where no folders tell people apart, each file is a person's and is named after them.
func readPeople(r *request, args peopleArgs) (knownCode, error) {
	read := func(pattern string) (*corpus.Corpus, error) {
		dropped := r.memory(args.Paths)
		dropped.Pattern = pattern
		return corpus.Read([]corpus.Source{dropped}, corpus.Options{Progress: r.progress})
	}
	// Here, folders that could be people or assignments are people.
	const byPerson = "{author}/{assignment}"
	class, err := read("")
	refusal, isUnclear := errors.AsType[*corpus.LayoutError](err)
	if isUnclear && slices.Contains(refusal.Patterns, byPerson) {
		class, err = read(byPerson)
	}
	if err != nil && !isUnclear {
		return knownCode{}, err
	}
	if err == nil {
		people := style.People(class)
		if len(people) > 1 || len(people) == 1 && !args.AreSeveral {
			return knownCode{people, class.Skipped}, nil
		}
	}
	loose, err := readFiles(r, args)
	code := knownCode{Skipped: loose.Skipped}
	for _, file := range loose.People[0].Files {
		name := strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name))
		code.People = append(code.People, style.Person{Name: name, Files: []style.File{file}})
	}
	return code, err
}
