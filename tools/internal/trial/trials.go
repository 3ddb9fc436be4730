package trial

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"

	"whowrote/core/corpus"
	"whowrote/core/source"
)

const classSize = 40

// Trial is one thing that can happen in a class.
type Trial struct {
	Name                         string
	assignments, size, outsiders int
	change                       func(*Course, *Class, cast, *rand.Rand) error // may be nil
}

// The trials in which a class hands in new work once. Some need clang-format or black.
var (
	AllHonest  = Trial{"honest", 1, classSize, 0, nil}
	Week       = Trial{"week", 1, classSize, 4, formatFour}
	NewEditor  = Trial{"editor", 1, classSize, 4, reindentFour}
	Many       = Trial{"many", 1, classSize, 12, nil}
	Small      = Trial{"small", 1, 8, 1, nil}
	Large      = Trial{"large", 1, 100, 10, nil}
	Cumulative = Trial{"cumulative", 1, classSize, 4, extend}
	Three      = Trial{"term", 3, classSize, 4, nil}
	Banner     = Trial{"banner", 1, classSize, 4, sign}
	Part       = Trial{"part", 2, classSize, 4, plantFile}
	Function   = Trial{"function", 2, classSize, 4, plantFunction}
	Assistant  = Trial{"assistant", 1, classSize, 0, ask}
	Rewritten  = Trial{"rewritten", 1, classSize, 0, rewrite}
)

// Stage draws a class from a course. One seed always gives the same class.
func (t Trial) Stage(c *Course, seed int) (*Class, error) {
	random, works := rand.New(rand.NewPCG(uint64(seed), source.Hash(t.Name))), c.Later
	if answers, found := map[string]Works{Assistant.Name: c.Assistant, Rewritten.Name: c.Rewritten}[t.Name]; found {
		works = Works{}
		for task := range answers {
			if len(answers[task]) >= 3 {
				works[task] = c.Later[task]
			}
		}
	}
	if t.Name == Part.Name && len(works) > t.assignments {
		t.assignments++
	}
	cast, err := c.draw(random, works, t.assignments, t.size, t.outsiders)
	if err != nil {
		return nil, fmt.Errorf("%s, %s: %w", c.Name, t.Name, err)
	}
	class := c.enrol(cast)
	if t.change != nil {
		err = t.change(c, class, cast, random)
	}
	return class, err
}

// four gives the four students after the first four a role, and lists their new files.
func (c *Class) four(role Role) (files []*corpus.File) {
	for _, s := range c.Later.Submissions[4:8] {
		c.Roles[s.Author] = role
		for i := range s.Files {
			files = append(files, &s.Files[i])
		}
	}
	return files
}

func formatFour(_ *Course, class *Class, _ cast, random *rand.Rand) error {
	return Format(random, class.four(Formatter))
}

func reindentFour(_ *Course, class *Class, _ cast, _ *rand.Rand) error {
	for _, file := range class.four(Editor) {
		file.Text = source.Reindent(file.Text)
	}
	return nil
}

// extend makes each assignment extend the last, though four students start afresh.
func extend(c *Course, class *Class, cast cast, _ *rand.Rand) error {
	class.four(Afresh)
	class.Known.Submissions = nil
	for i, student := range cast.students {
		carried, known := "", c.Known.of(student)
		for _, s := range known[max(0, len(known)-4):] {
			extended := under(student, s)
			extended.Files[0].Text = carried + s.Files[0].Text
			class.Known.Submissions, carried = append(class.Known.Submissions, extended), carried+s.Text()+"\n"
		}
		if first := &class.Later.Submissions[i].Files[0]; class.Roles[student] != Afresh {
			first.Text = carried + first.Text
		}
	}
	return nil
}

// sign makes every work print a name that goes with its student.
func sign(_ *Course, class *Class, _ cast, _ *rand.Rand) error {
	for _, works := range [][]corpus.Submission{class.Known.Submissions, class.Later.Submissions} {
		for i, s := range works {
			letters, name := rand.New(rand.NewPCG(source.Hash(s.Author), 0)), bytes.Repeat([]byte(" "), 15)
			for k := range name {
				if k != 7 {
					name[k] = "aeioulmnrstv"[letters.IntN(12)]
				}
			}
			line := "\nvoid banner(void) { printf(\"Homework - %s\"); }"
			if path.Ext(s.Files[0].Path) == ".py" {
				line = "\nprint(\"Homework - %s\")"
			}
			works[i] = under(s.Author, s)
			works[i].Files[0].Text += fmt.Sprintf(line, name)
		}
	}
	return nil
}

// plantFile makes one submission of each student's programs, of which an outsider wrote only the second.
func plantFile(c *Course, class *Class, cast cast, _ *rand.Rand) error {
	class.Later.Submissions = nil
	for i, student := range cast.students {
		project := corpus.Submission{Path: student + "/project", Author: student, Assignment: "project"}
		for k, task := range cast.tasks {
			writer := student
			if k == 1 {
				writer = cast.writer(i)
			}
			for _, file := range c.Later[task][writer].Files {
				file.Path = path.Join(project.Path, task, path.Base(file.Path))
				project.Files, class.Planted[file.Path] = append(project.Files, file), writer != student
			}
		}
		class.Later.Submissions = append(class.Later.Submissions, project)
	}
	return nil
}

// plantFunction adds to each student's work the longest function of the next assignment: their own, or an outsider's.
func plantFunction(c *Course, class *Class, cast cast, _ *rand.Rand) error {
	class.Later.Submissions = nil
	for i, student := range cast.students {
		longest := ""
		for _, file := range c.Later[cast.tasks[1]][cast.writer(i)].Files {
			t := source.Read(file.Path, file.Text)
			for _, units := range t.Functions() {
				if span := source.Cover(units); span.End-span.Start > len(longest) {
					longest = t.Text[span.Start:span.End]
				}
			}
		}
		s := under(student, c.Later[cast.tasks[0]][student])
		s.Files[0].Text += "\n\n" + longest
		class.Later.Submissions = append(class.Later.Submissions, s)
	}
	return nil
}

// ask has three students hand in chatbots' answers, and four run a formatter.
func ask(c *Course, class *Class, cast cast, random *rand.Rand) error {
	task := cast.tasks[0]
	for i, chatbot := range shuffled(random, c.Assistant.authors(task))[:3] {
		s := &class.Later.Submissions[i]
		s.Files, class.Roles[s.Author] = c.Assistant[task][chatbot].Files, Chatbot
	}
	return formatFour(c, class, cast, random)
}

// rewrite has up to four students hand in a language model's rewrite of their own work.
func rewrite(c *Course, class *Class, cast cast, random *rand.Rand) error {
	task := cast.tasks[0]
	users := shuffled(random, c.Rewritten.authors(task))
	users = users[:min(4, len(users))]
	cast.students = slices.Concat(users, without(cast.students, users))[:classSize]
	*class = *c.enrol(cast)
	for i, user := range users {
		class.Later.Submissions[i], class.Roles[user] = c.Rewritten[task][user], Chatbot
	}
	return nil
}
