package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// The synthetic course has 8 students and 4 weeks.
var students = []string{"Ada Quill", "Bram Marsh", "Cleo Voss", "Dov Thorn", "Esme Pike", "Finn Rook", "Gala Sable", "Hugo Wren"}

// course lays out everyone's work by each template, in which <a> makes three attempts.
// A part of a path that ends in .zip is packed.
func course(weeks string, templates ...string) files {
	made := files{}
	for i, name := range students {
		first, last, _ := strings.Cut(name, " ")
		for _, week := range weeks {
			for part, template := range templates {
				for attempt := 1; attempt <= 3; attempt++ {
					path := strings.NewReplacer("<name>", name, "<last>", last, "<first>", first, "<user>", strings.ToLower(first[:1]+last),
						"<i>", fmt.Sprint(i+1), "<w>", string(week), "<a>", fmt.Sprint(attempt), "<n>", fmt.Sprint(1+i*int(week)%3),
						"<topic>", []string{"sums", "primes", "grid", "words"}[week-'1'], "<copy>", []string{"", " (1)", " (2)", " (10)"}[week-'1'],
					).Replace(template)
					made[path] = fmt.Sprintf("int a%d%c%d;\nint b%[1]d%[2]c%[3]d;\nint c%[1]d%[2]c%[3]d;\nint attempt%d;", i, week, part, attempt)
				}
			}
		}
	}
	return made
}

func term(templates ...string) files { return course("1234", templates...) }

func (f files) packed() files {
	made, inside := files{}, map[string]files{}
	for name, text := range f {
		if archive, rest, found := strings.Cut(name, ".zip/"); found {
			inside[archive] = files{rest: text}.with(inside[archive])
		} else {
			made[name] = text
		}
	}
	for archive, content := range inside {
		made[archive+".zip"] = content.packed().zip()
	}
	return made
}

// tops is what a shell's * gives.
func (f files) tops() (names []string) {
	for name := range f {
		top, _, _ := strings.Cut(name, "/")
		names = append(names, top)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// readAll reads every source, and keeps the exports' assignments apart.
func (f files) readAll(options Options) (*Corpus, error) {
	f = f.packed()
	exports, err := ReadExports(f.sources(f.tops()...), options)
	c := &Corpus{Names: map[string][]string{}, IDs: map[string][]string{}}
	for _, e := range exports {
		others := map[string][]string{}
		for _, other := range exports {
			for author, names := range other.Names {
				if other != e {
					others[author] = append(others[author], names...)
				}
			}
		}
		e.Reconcile(others)
		for _, s := range e.Submissions {
			s.Assignment = cmp.Or(s.Assignment, e.Path)
			if len(exports) > 1 {
				s.Assignment = cmp.Or(strings.TrimSuffix(s.Assignment, e.Path), e.Title) + " in " + e.Path
			}
			c.Submissions = append(c.Submissions, s)
		}
		maps.Copy(c.Names, e.Names)
		maps.Copy(c.IDs, e.IDs)
		c.Skipped, c.Notes = append(c.Skipped, e.Skipped...), append(c.Notes, e.Notes...)
	}
	return c, err
}

func (f files) renamed(from, to string) files {
	moved := files{}
	for name, text := range f {
		moved[strings.Replace(name, from, to, 1)] = text
	}
	return moved
}

func sizeOf(c *Corpus) string {
	s := c.Summary()
	return fmt.Sprintf("%d authors, %d assignments, %d files", s.Authors, s.Assignments, s.Files)
}

const (
	whole      = "8 authors, 4 assignments, 32 files"
	twoFiles   = "8 authors, 4 assignments, 64 files"
	threeWeeks = "8 authors, 3 assignments, 24 files"

	inCanvas = "submissions<copy>.zip/<last><first>_510<i>_90<w><i>_main.c"
	inMoodle = "Lab <w>-80<w>.zip/<name>_<w>0<i>_assignsubmission_file/main.c"
	when     = "2025-10-0<w>-10-1<i>-0<a>"
)

func TestCoursesAreReadRight(t *testing.T) {
	canvas, later := term(inCanvas), course("234", inCanvas)
	for name, test := range map[string]struct {
		files files
		want  string
	}{
		"VPL":                   {term("Lab <w>.zip/<last> <first> 30<i> <user>/" + when + "/main.c"), whole},
		"VPL in a folder":       {term("c/<topic>.zip/<last> <first> 30<i> <user>/" + when + "/main.c"), whole},
		"Submitty":              {term("hw<w>_all.zip/submissions/<user>/<a>/main.c"), whole},
		"Submitty in a folder":  {term("c/hw<w>_all.zip/submissions/<user>/<a>/main.c"), whole},
		"Submitty's settings":   {term("submissions/<topic>/<user>/<a>/main.c", "submissions/<topic>/<user>/user_assignment_settings.json"), whole},
		"numbered attempts":     {term("<topic>/<user>/<a>/main.c"), whole},
		"timed attempts":        {term("<topic>.zip/<user>/" + when + "/main.c"), whole},
		"attempts in Dutch":     {term("<topic>/<user>/Poging <a>/main.c"), whole},
		"attempts below a task": {term("c/<user>/hw<w>/v<a>/main.c"), whole},
		"numbered parts":        {term("lab<w>/<user>/1/main.c", "lab<w>/<user>/2/main.c"), twoFiles},
		"numbered assignments":  {term("c/<user>/<w>/main.c"), whole},
		"dated assignments":     {term("c/<user>/2025-10-0<w>/main.c"), whole},

		"attempts with remarks": {term("box<w>.zip/<name>/Revision <a> - Late/main.c"), whole},
		"signed files":          {term("c/<user>/hw<w>_<user>.c"), whole},
		"weeks and exams":       {term("c/hw<w>/<user>/main.c").renamed("hw3", "midterm").renamed("hw4", "final"), whole},
		"lettered groups":       {course("234", inMoodle).with(synthetic("a/Kelompok A_1_assignsubmission_file/a.c", "a/Kelompok B_2_assignsubmission_file/a.c", "a/Kelompok C_3_assignsubmission_file/a.c")), threeWeeks},
		"one subfolder":         {term("hw<w>/<user>/main.c").renamed("/cvoss/", "/cvoss/src/"), whole},
		"topics":                {term("<topic>/<user>/app.c", "<topic>/<user>/list.c").renamed("/cvoss/", "/cvoss/src/"), twoFiles},
		"projects":              {term("<topic>/<user>/src/a.c", "<topic>/<user>/test/b.c"), twoFiles},
		"own file names":        {term("<topic>/<user>/<first><w>.c"), whole},
		"own project names":     {term("<topic>/<user>/<first>Project/src/a.c"), whole},
		"deep wrappers":         {term("<topic>.zip/export/2025/students/<user>/main.c"), whole},
		"a folder of weeks":     {term("c/Übung <w>/<user>/main.c"), whole},
		"a file per student":    {term("hw<w>.zip/<user>.c"), whole},
		"a zip per student":     {term("hw<w>/<user>_hw<w>.zip/main.c"), whole},
		"a source per author":   {term("<user>/hw<w>/main.c"), whole},
		"a zip per author":      {term("<user>.zip/<topic>.c"), whole},
		"Sakai":                 {term("bulk_download<copy>.zip/Lab/<last>, <first>(<user>)/Submission attachment(s)/main.c", "bulk_download<copy>.zip/Lab/<last>, <first>(<user>)/Feedback Attachment(s)/answer.c"), whole},
		"Sakai in Spanish":      {term("<topic>.zip/Tarea/<last>, <first>(<user>)/Adjuntos de la entrega/<first>.c"), whole},
		"two years":             {course("12", "2023/<user>/task<w>/main.c").with(course("34", "2024/<user>/task<w>/main.c").renamed("k3", "k1").renamed("k4", "k2")), whole},
		"spellings":             {term("c/<user>/lesson0<w>/main.c").renamed("voss/lesson0", "voss/Lesson_").renamed("pike/lesson0", "pike/lesson "), whole},
		"second repository":     {term("lab<w>-submissions/lab<w>-<user>/main.c").renamed("lab4-aquill", "lab4-aquill-1"), whole},
		"renamed Classroom":     {term("lab<w>/lab<w>-<user>/main.c"), whole},

		"Javadoc":                  {term("c/<user>/lab<w>/Lab.java", "c/<user>/lab<w>/doc/script.js", "c/<user>/lab<w>/doc/element-list"), whole},
		"HTML output":              {term("c/<user>/lab<w>/render.py", "c/<user>/lab<w>/out.html"), whole},
		"a stray script":           {term("c/<user>/lab<w>/main.c").with(synthetic("c/cvoss/lab2/plot.py")), whole},
		"a stray page":             {term("c/<user>/lab<w>.c").with(synthetic("c/cvoss/report.html")), whole},
		"web pages":                {term("c/<user>/lab<w>/app.js", "c/<user>/lab<w>/page.html"), twoFiles},
		"tests beside it":          {term("c/<user>/<topic>.js", "c/<user>/<topic>.test.js"), twoFiles},
		"one program and its test": {course("1", "c/<user>/life.js", "c/<user>/life.test.js"), "8 authors, 1 assignments, 16 files"},
		"dotted numbers":           {term("c/<user>/ex1.<w>.js"), whole},
		"two languages":            {term("c/<user>/lab<w>/app.py", "c/<user>/lab<w>/tables.sql"), twoFiles},
		"another language":         {term("c/<user>/lab<w>/main.c").renamed("cvoss/lab4/main.c", "cvoss/lab4/main.py"), whole},

		"Canvas quiz":              {later.with(course("1", "submissions.zip/<last>_<first>510<i>_question_77001_901<i>_main.c")), whole},
		"Canvas blind":             {later.with(course("1", "submissions.zip/anon_Rk7w<i>_901<i>_main.c").renamed("anon_Rk7w2", "LATE_anon_Rk7w2")), threeWeeks},
		"Canvas groups":            {later.with(course("1", "submissions.zip/the<first>s_510<i>_901<i>_main.c")), threeWeeks},
		"Canvas, a new name":       {canvas.renamed("(2).zip/QuillAda", "(2).zip/BrookAda"), whole},
		"Blackboard, French":       {term("g<w>.zip/TP <w>_<user>_tentative_" + when + "_main.c"), whole},
		"Blackboard, Korean":       {term("g<w>.zip/과제 <w>_<user>_시도_" + when + "_main.c"), whole},
		"Finnish groups":           {course("234", inMoodle).with(course("1", "a.zip/Porukka <i>_10<i>_assignsubmission_file/main.c")), threeWeeks},
		"Chinese groups":           {course("234", inMoodle).with(course("1", "a.zip/第<i>组_10<i>_assignsubmission_file/main.c")), threeWeeks},
		"Dutch blind":              {course("234", inMoodle).with(course("1", "a.zip/Deelnemer_10<i>_assignsubmission_file/main.c")), threeWeeks},
		"Autolab":                  {term("<topic>.zip/<first>_<last>@example.edu_<a>_handin.c"), whole},
		"a zip for each":           {term("c/<user>_hw<w>.zip/main.c"), whole},
		"milestones in the names":  {term("c/m<w>_student<i>/src/A.java"), whole},
		"tasks in the names":       {term("<topic>_<user>/main.c"), whole},
		"Artemis":                  {term("cs1-<topic>.zip/cs1-<topic>-2-9<w><i>-<first>-<last>.zip/src/main.c"), whole},
		"Autolab, two words":       {term("lab<w>.zip/<a>_<first>_<last>@example.edu_linked_list.c"), whole},
		"Autolab, three words":     {term("lab<w>.zip/<a>_my<w>_<user>@example.edu_linked_list.c"), whole},
		"Sakai without folders":    {term("<topic>.zip/Lab/<last>, <first>(<user>)_Submission attachment(s)_main.c", "<topic>.zip/Lab/<last>, <first>(<user>)_Feedback Attachment(s)_a.c", "<topic>.zip/Lab/<last>, <first>(<user>)__submissionText.html"), whole},
		"Canvas quiz, accents":     {later.renamed("Quill", "Quiñ").renamed("Voss", "Vöss").renamed("Pike", "Piké").with(course("1", "quiz.zip/<last>_<first>510<i>_question_77001_901<i>_main.c").renamed("Quill", "Qui").renamed("Voss", "Vss").renamed("Pike", "Pik")), whole},
		"a folder for late work":   {term("hw<w>/<user>/main.c").renamed("hw2/aquill", "hw2/late/aquill"), whole},
		"a folder of known people": {term("c/hw<w>/<user>/main.c").renamed("hw2/aquill", "hw2/extra/aquill").renamed("hw2/cvoss", "hw2/extra/cvoss"), whole},
		"late work in an export":   {term(inMoodle).renamed("802.zip/Ada", "802.zip/mailed/Ada"), whole},
		"scripts beside it":        {term("c/all/<user>/hw<w>.c").with(synthetic("c/a.sh", "c/b.sh", "c/c.sh")), whole},
		"class in a repository":    {term("c/students/<user>/lesson<w>/main.c").with(synthetic("c/.git/config", "c/Makefile")), whole},
	} {
		c, err := test.files.readAll(Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		} else if sizeOf(c) != test.want {
			t.Errorf("%s: %s: %v, %v", name, sizeOf(c), c.Authors(), c.Assignments())
		}
		for _, s := range c.Submissions {
			if text := s.Text(); strings.Contains(text, "attempt1") || strings.Contains(text, "attempt2") {
				t.Errorf("%s: %s is an earlier attempt", name, s.Path)
			}
		}
	}
}

func TestUnclearLayoutsAreRefusedWithAPatternThatReadsThem(t *testing.T) {
	inSections := func(template string) files {
		return term(template).renamed("north/a", "south/a").renamed("north/b", "south/b").renamed("north/c", "south/c")
	}
	for name, test := range map[string]struct {
		files   files
		pattern string
	}{
		"user first":       {term("hw<w>.zip/<user>_<n>_handin.c"), "{assignment}/{author}_*"},
		"user second":      {term("cs1_lab<w>.zip/r<w><i>_<user>_main.c"), "{assignment}/*_{author}_*"},
		"one file name":    {term("hw<w>/<user>_main.c"), "{assignment}/{author}_*"},
		"topics":           {term("<topic>.zip/<user>_<w><i>.c"), "{assignment}/{author}_*"},
		"in a folder":      {term("c/hw<w>.zip/<user>_<w><i>.c"), "{assignment}/{author}_*"},
		"wrapped":          {term("hw<w>.zip/all/<user>_<w><i>.c"), "{assignment}/{author}_*"},
		"dated":            {term("hw<w>.zip/<user>_2025100<w>_1200<i>_main.c"), "{assignment}/{author}_*"},
		"numbered folders": {term("hw<w>.zip/<user>_<w>0<i>/main.c"), "{assignment}/{author}_*"},
		"dashes":           {term("<topic>/<user>-<w><i>-main.c"), "{assignment}/{author}-*"},
		"sections inside":  {inSections("hw<w>/north/<user>/main.c"), "{assignment}/*/{author}"},
		"sections outside": {inSections("c/north/<user>/hw<w>.c"), "*/{author}/{assignment}"},
		"sections on top":  {term("c/2024/hw<w>/<user>/a.c").renamed("4/hw1", "5/hw1").renamed("4/hw2", "5/hw2"), "*/{assignment}/{author}"},
		"questions":        {course("12", "c/hw<w>/q1/<user>.c", "c/hw<w>/q2/<user>.c"), "{assignment}/{assignment}/{author}"},
		"zips of users":    {term("<topic>.zip/<user>.c"), "{assignment}/{author}"},
		"downloads":        {term("download<copy>.zip/<user>-<w><i>.c"), "{assignment}/{author}-*"},
		"Dodona, bare":     {term("week.zip/<topic>/<name>.c"), "{assignment}/{author}"},
		"tasks first":      {term("c/<topic>/<user>/x.c"), "{assignment}/{author}"},
		"titles first":     {term("c/Big <topic>/<user>/x.c").renamed("g s", "g S").renamed("g p", "g P").renamed("g g", "g G"), "{assignment}/{author}"},
		"ids last":         {term("c/<topic>/s104820<i>.c"), "{assignment}/{author}"},
		"a source each":    {term("<user>/<topic>/x.c"), "{author}/{assignment}"},
	} {
		_, err := test.files.readAll(Options{})
		refusal, _ := errors.AsType[*LayoutError](err)
		if refusal == nil || !slices.Contains(refusal.Patterns, test.pattern) {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if !strings.Contains(err.Error(), "would be by") || strings.Contains(WithoutExamples(err).Error(), "would be by") {
			t.Errorf("want examples in %q, and none in %q", err, WithoutExamples(err))
		}
		if c, err := test.files.readAll(Options{Pattern: test.pattern}); err != nil || sizeOf(c) != whole {
			t.Errorf("%s, by pattern: %v, %s: %v, %v", name, err, sizeOf(c), c.Authors(), c.Assignments())
		}
	}
}

func TestOnePersonsWorkIsNoClass(t *testing.T) {
	for _, own := range []files{
		synthetic("main.c"),
		synthetic("hw1/list.c", "hw1/tree.c", "hw1/heap.c"),
		synthetic("ada/hw1/list.c", "ada/hw2/tree.c"),
		synthetic("ada/sorting/src/a.c", "ada/sorting/test/b.c"),
		synthetic("late.zip/mine/list.c", "late.zip/mine/tree.c"),
		synthetic("p/.git/config", "p/src/a.c", "p/src/b.c", "p/test/c.c", "p/docs/conf.py"),
		synthetic("p/go.mod", "p/main.go", "p/lexer/a.go", "p/parser/b.go"),
		synthetic("p/.git/config", "p/src/lexer/a.c", "p/src/parser/b.c"),
		synthetic("p/.git/config", "p/lexer/a.c", "p/lexer/c.c", "p/parser/b.c", "p/main.c"),
	} {
		_, err := own.readAll(Options{})
		if refusal, _ := errors.AsType[*LayoutError](err); refusal == nil || !refusal.OnePerson {
			t.Errorf("%v: %v", own, err)
		}
		sources := own.packed().sources(own.tops()...)
		sources[0].Author = "ada"
		c, err := Read(sources, Options{})
		must(err)
		expect(t, c.Authors(), "ada")
	}
}

func TestReadingsThatWouldLoseWorkAreRefused(t *testing.T) {
	_, err := term("c/<user>/main<copy>.c").readAll(Options{})
	expectFailure(t, err, "earlier attempts", "a name or a folder of its own")
	_, err = synthetic("d/Sum/A.py").with(files{"d/info.csv": "filename,id,name_en,exercise_id\nSum/A.py,1,Sum,7\nSum/A.py,1,Sum,8\n"}).readAll(Options{})
	expectFailure(t, err, "one title", "different titles")
}

func TestAPatternLeavesCourseExportsAlone(t *testing.T) {
	class := course("123", inMoodle).with(course("4", "odd.zip/<name>#<a>#<w>.c"))
	c, err := class.readAll(Options{Pattern: "{author}#{attempt}#*"})
	if err != nil || sizeOf(c) != whole {
		t.Errorf("%v, %s", err, sizeOf(c))
	}
}

func TestOrdinaryCorporaAreNotRefused(t *testing.T) {
	for want, class := range map[string]files{
		"8 authors, 16 assignments, 16 files": course("12", "known/<user>/<first>_<topic>.c"),
		"8 authors, 32 assignments, 32 files": term("c/<user>/<topic>_<i>.c").with(synthetic("c/.git/config")),
		"2 authors, 2 assignments, 4 files":   synthetic("c/Student 1/Hello World.py", "c/Student 1/Leap Year.py", "c/Student 2/Hello World.py", "c/Student 2/Leap Year.py"),
		"8 authors, 2 assignments, 16 files":  course("12", "c/<i>/<w>00.cpp"),
	} {
		if c, err := class.readAll(Options{}); err != nil {
			t.Errorf("%s: %v", want, err)
		} else if sizeOf(c) != want {
			t.Errorf("got %s, want %s", sizeOf(c), want)
		}
	}
}

func TestEveryoneIsOnTheRoster(t *testing.T) {
	c, err := synthetic("1/Ada Quill_11_assignsubmission_file/a.c", "1/Bram Marsh_12_assignsubmission_file/a.pdf",
		"2/vosscleo_103_5001_a.c", "2/thorndov_104_5002_a.pdf").readAll(Options{})
	must(err)
	expect(t, slices.Collect(maps.Keys(c.Names)), "Ada Quill", "Bram Marsh", "103", "104")
	expect(t, c.IDs["Bram Marsh"], "12")
	expect(t, []string{c.Label("Ada Quill"), c.Label("104")}, "Ada Quill", "thorndov (104)")
}

func TestBadPatterns(t *testing.T) {
	for pattern, cause := range map[string]string{"{assignment}/*": "where the {author} is", "{student}": "no field {student}", "{author": "no field", "{author}*": "side by side"} {
		_, err := term(inCanvas).readAll(Options{Pattern: pattern})
		expectFailure(t, err, cause, "{author}")
	}
}
