// Package trial stages the runs that a teacher makes, from a real course whose
// authors are known, so that an audit can be measured and its constants fitted.
// Call [Read], then the Stage of a [Trial], or [Course.Term].
package trial

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"whowrote/core/corpus"
)

// Works holds submissions by assignment, and then by author.
type Works map[string]map[string]corpus.Submission

func (w Works) tasks() []string { return slices.SortedFunc(maps.Keys(w), corpus.CompareNames) }

func (w Works) authors(task string) []string { return slices.Sorted(maps.Keys(w[task])) }

// Any returns one of the works, always the same.
func (w Works) Any() corpus.Submission { return w[w.tasks()[0]][w.authors(w.tasks()[0])[0]] }

// of lists an author's works, oldest first.
func (w Works) of(author string) (works []corpus.Submission) {
	for _, task := range w.tasks() {
		if s, found := w[task][author]; found {
			works = append(works, s)
		}
	}
	return works
}

// Course is a corpus with the folders known and later, and perhaps a language model's
// rewrites of later work (rewritten) and chatbots' answers to later tasks (assistant).
type Course struct {
	Name                               string
	Known, Later, Rewritten, Assistant Works

	caught []string // by their teachers, so not counted as honest
}

// Read reads the course in a folder.
func Read(folder string) (*Course, error) {
	c, files := &Course{Name: filepath.Base(folder), Known: Works{}, Later: Works{}, Rewritten: Works{}, Assistant: Works{}}, os.DirFS(folder)
	for part, works := range map[string]Works{"known": c.Known, "later": c.Later, "rewritten": c.Rewritten, "assistant": c.Assistant} {
		if _, err := fs.Stat(files, part); err != nil && part != "known" {
			continue
		}
		read, err := corpus.Read([]corpus.Source{{Name: part, FS: files, Path: part}}, corpus.Options{Pattern: "{author}/{assignment}"})
		if err != nil {
			return nil, err
		}
		for _, s := range read.Trainable().Submissions {
			if works[s.Assignment] == nil {
				works[s.Assignment] = map[string]corpus.Submission{}
			}
			works[s.Assignment][s.Author] = s
		}
	}
	caught, err := fs.ReadFile(files, "caught.txt")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	c.caught = strings.Fields(string(caught))
	return c, nil
}

// Early is a course of the known work alone, whose second half takes the place of the later work.
// What is fitted on it has seen none of the files that the full course's trials judge.
func (c *Course) Early() *Course {
	early := &Course{Name: c.Name, Known: Works{}, Later: Works{}, caught: c.caught}
	tasks := slices.DeleteFunc(c.Known.tasks(), func(task string) bool { return len(c.Known[task]) < classSize })
	for i, task := range tasks {
		if i < len(tasks)/2 {
			early.Known[task] = c.Known[task]
		} else {
			early.Later[task] = c.Known[task]
		}
	}
	return early
}

// Role is what a student of a staged class did.
type Role string

// The roles.
const (
	Honest    Role = "honest"
	Ghost     Role = "ghost"     // handed in an outsider's work, whole or in part
	Chatbot   Role = "chatbot"   // handed in a chatbot's answer
	Formatter Role = "formatter" // ran a formatter on their own
	Editor    Role = "editor"    // moved to an editor that indents otherwise
	Afresh    Role = "afresh"    // did not build on their earlier work, as their classmates did
)

// Class is one staged run. The first of the later works are those of the students with a role.
type Class struct {
	Known, Later corpus.Corpus
	Roles        map[string]Role // by student
	Planted      map[string]bool // the paths of outsiders' files
}

// cast is assignments in a row, and people who did them all.
type cast struct{ tasks, students, outsiders []string }

// writer is whose work the ith student hands in, where the first take outsiders'.
func (c cast) writer(i int) string {
	return slices.Concat(c.outsiders, c.students[len(c.outsiders):])[i]
}

// ErrTooFew says that a course cannot stage a trial.
var ErrTooFew = errors.New("too few students did so many assignments in a row")

func (c *Course) draw(random *rand.Rand, works Works, assignments, size, outsiders int) (cast, error) {
	var casts []cast
	for tasks := works.tasks(); len(tasks) >= assignments; tasks = tasks[1:] {
		people := slices.DeleteFunc(works.authors(tasks[0]), func(author string) bool {
			return slices.ContainsFunc(tasks[:assignments], func(task string) bool { return works[task][author].Files == nil })
		})
		if honest := without(people, c.caught); len(honest) >= size && len(people) >= size+outsiders {
			casts = append(casts, cast{tasks[:assignments], honest, people})
		}
	}
	if len(casts) == 0 {
		return cast{}, ErrTooFew
	}
	drawn := casts[random.IntN(len(casts))]
	students := shuffled(random, drawn.students)[:size]
	return cast{drawn.tasks, students, shuffled(random, without(drawn.outsiders, students))[:outsiders]}, nil
}

// enrol gives a cast's students their known work, and their writers' later work.
func (c *Course) enrol(cast cast) *Class {
	class := &Class{Roles: map[string]Role{}, Planted: map[string]bool{}}
	for i, student := range cast.students {
		class.Known.Submissions, class.Roles[student] = append(class.Known.Submissions, c.Known.of(student)...), Honest
		for _, task := range cast.tasks {
			class.Later.Submissions = append(class.Later.Submissions, under(student, c.Later[task][cast.writer(i)]))
		}
	}
	for _, student := range cast.students[:len(cast.outsiders)] {
		class.Roles[student] = Ghost
	}
	return class
}

func without(names, except []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(except, name) })
}

func shuffled(random *rand.Rand, names []string) []string {
	names = slices.Clone(names)
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names
}

// under hands a work in under a student's name.
func under(student string, s corpus.Submission) corpus.Submission {
	s.Author, s.Files = student, slices.Clone(s.Files)
	return s
}
