package corpus

import (
	"strings"
	"testing"

	"whowrote/core/internal/tree"
)

const gradescopeSample = `---
submission_11:
  :submitters:
  - :name: Student A
    :sid: '1'
    :email: A@example.edu
  :created_at: 2025-10-03 21:05:00.000000000 Z
  :results:
    output: |
      :email: nobody@example.edu
  :history:
  - :id: 9
    :submitters:
    - :name: Student A
      :email: a@example.edu
submission_9:
  :submitters:
  - :name: Student A
    :email: a@example.edu
submission_12:
  :submitters:
    - :email: "b@example.edu"
      :name: Student B
submission_13:
  :submitters:
  - :name: Student C
    :email: c@example.edu
  - :name: Student D
    :email: d@example.edu
`

// layouts has a synthetic export of each kind. It is read from a folder or zip
// of the given name.
var layouts = []struct {
	layout, name  string
	files         files
	work, skipped []string
}{
	{
		"AUTHOR/FILE", "class", synthetic("a/hw1.c", "a/hw2.c", "a/hw2.h", "b/hw1.py", "b/hw2", "stray.c"),
		[]string{"a|hw1|1", "a|hw2|2", "b|hw1|1", "b|hw2|1"},
		[]string{"stray.c: " + reasonNoAuthor},
	},
	{
		"AUTHOR/ASSIGNMENT/FILES", "class", synthetic("a/hw1/main.c", "a/hw1/src/list.c", "a/hw2/main.c", "b/hw1/main.c"),
		[]string{"a|hw1|2", "a|hw2|1", "b|hw1|1"},
		nil,
	},
	{
		"AI-SOCO", "data", synthetic("train/1", "train/2", "train/3", "train/4").with(files{"train.csv": "uid,pid\n7,1\n7,2\n8,3\n"}),
		[]string{"7||1", "7||1", "8||1"},
		[]string{"4: " + reasonUnlisted},
	},
	{
		"manifest", "class", synthetic("x/1.c", "x/2.c", "x/3.txt", "y/4.c", "y/5.c").with(files{
			"list.csv": "author,path,assignment\na,x/1.c,hw1\na,x/2.c,hw1\na,x/3.txt,hw2\nb,y,hw1\nb,gone.c,hw2\n,x/1.c,hw3\na,x/1.c,hw1\n",
		}),
		[]string{"a|hw1|2", "a|hw2|1", "b|hw1|2"},
		[]string{"gone.c: " + reasonMissing, "list.csv, line 7: " + reasonIncomplete, "1.c: " + tree.ReasonRepeated},
	},
	{
		"Moodle", "hw1", synthetic(
			"Student A_11_assignsubmission_file_/main.c", "Student A_11_assignsubmission_file_/list.c",
			"Student A_11_assignsubmission_onlinetext_/onlinetext.html",
			"Student B_12_assignsubmission_file/main.c",
			"Student C_13_assignsubmission_file_main.c", "Student C_13_assignsubmission_file_Makefile",
		).with(files{"Student D_14_assignsubmission_file_/work.zip": synthetic("work/a.c", "work/b.c").zip()}),
		[]string{"Student A|hw1|2", "Student B|hw1|1", "Student C|hw1|1", "Student D|hw1|2"},
		[]string{"onlinetext.html: " + tree.ReasonExportFile, "Student C_13_assignsubmission_file_Makefile: " + tree.ReasonProject},
	},
	{
		"Canvas", "hw1", synthetic(
			"studenta_101_5001_main.c", "studenta_101_5002_part-1.c", "studenta_101_5003_part-2.c",
			"student_b_2_LATE_102_5004_01_main.c", "student_b_2_LATE_102_5009_01_main-1.c",
			"studenta_103_5005_main.c", "studentc_104_text.html", "studentd_LATE_105_link.html",
		).with(files{"studente_106_5006_work.zip": synthetic("a.c", "b.c").zip()}),
		[]string{"101|hw1|3", "102|hw1|2", "103|hw1|1", "106|hw1|2"},
		[]string{
			"studentc_104_text.html: " + tree.ReasonExportFile, "studentd_LATE_105_link.html: " + tree.ReasonExportFile,
		},
	},
	{
		"Blackboard", "gradebook", synthetic(
			"Lab_1_a_attempt_2025-10-01-09-00-00_old.c",
			"Lab_1_a_attempt_2025-10-03-21-05-00_main.c", "Lab_1_a_attempt_2025-10-03-21-05-00_list.c",
			"Lab_1_b_c_attempt_2025-10-02-10-00-00_main.c",
		).with(files{"Lab_1_a_attempt_2025-10-03-21-05-00.txt": "Name: Student A (a)\r\nAssignment: Lab_1\r\n"}),
		[]string{"a|Lab_1|2", "b_c|Lab_1|1"},
		[]string{"Lab_1_a_attempt_2025-10-01-09-00-00_old.c: " + tree.ReasonAttempt, "Lab_1_a_attempt_2025-10-03-21-05-00.txt: " + tree.ReasonExportFile},
	},
	{
		"Brightspace", "hw1", synthetic(
			"11-900 - Student A - Oct 3, 2025 1105 AM - old.c", "11-900 - Student A - Oct 3, 2025 905 PM - main - copy.c",
			"12-900 - Student B - 30 September 2025 2300/old.c", "12-900 - Student B - 1 October 2025 0800/a.c",
			"12-900 - Student B - 1 October 2025 0800/b.c", "index.html",
		),
		[]string{"Student A|hw1|1", "Student B|hw1|2"},
		[]string{"11-900 - Student A - Oct 3, 2025 1105 AM - old.c: " + tree.ReasonAttempt, "old.c: " + tree.ReasonAttempt, "index.html: " + tree.ReasonExportFile},
	},
	{
		"Gradescope", "hw1", synthetic(
			"submission_9/old.py", "submission_11/main.py", "submission_12/main.py", "submission_13/pair.py", "submission_14/lost.py",
		).with(files{tree.GradescopeMetadata: gradescopeSample}),
		[]string{"a@example.edu|hw1|1", "b@example.edu|hw1|1"},
		[]string{"old.py: " + tree.ReasonAttempt, tree.GradescopeMetadata + ": " + tree.ReasonExportFile},
	},
	{
		"GitHub Classroom", "linked-list-submissions", synthetic(
			"linked-list-student-a/src/list.c", "linked-list-student-a/.git/hooks/pre-push", "linked-list-b/list.c", "linked-list-b/README.md",
		),
		[]string{"student-a|linked-list|1", "b|linked-list|1"},
		[]string{".git: " + tree.ReasonSystem, "README.md: " + tree.ReasonDocument},
	},
	{
		"Dodona", "series", synthetic("Sum/Student A.py", "Sum/Student A (2).py", "Sort/Student A.py").with(files{
			"Sort/Student A (2).py": "",
			"info.csv": "filename,id,username,full_name,status,submission_id,name_en,exercise_id\n" +
				"Sum/Student A.py,1,a,Student A,correct,50,Sum,7\nSum/Student A (2).py,2,a2,Student A,wrong,51,Sum,7\n" +
				"Sort/Student A.py,1,a,Student A,correct,52,Sort,8\nSort/Student A (2).py,2,a2,Student A,,,Sort,8\n",
		}),
		[]string{"1|Sum|1", "2|Sum|1", "1|Sort|1"},
		[]string{"Student A (2).py: " + tree.ReasonEmpty},
	},
	{
		"Dodona", "series", synthetic("Student A/Sum.py", "Student A/Sort.py", "Student B/Sum.py").with(files{
			"info.csv": "filename,id,full_name\nStudent A/Sum.py,1,Student A\nStudent A/Sort.py,1,Student A\nStudent B/Sum.py,2,Student B\n",
		}),
		[]string{"1|Sum|1", "1|Sort|1", "2|Sum|1"},
		nil,
	},
}

func TestEveryLayoutInEveryPacking(t *testing.T) {
	for _, test := range layouts {
		name, zipName := test.name, test.name+".zip"
		for packing, in := range map[string]struct {
			source string
			files  files
		}{
			"folder":          {name, test.files.under(name)},
			"wrapped folder":  {"outer", test.files.under("outer/" + name)},
			"zip":             {zipName, files{zipName: test.files.zip()}},
			"wrapped zip":     {zipName, files{zipName: test.files.under(name).zip()}},
			"zip in a folder": {"outer", files{"outer/" + zipName: test.files.under(name).zip()}},
			"zip in a zip":    {"outer.zip", files{"outer.zip": files{zipName: test.files.zip()}.zip()}},
		} {
			t.Run(test.layout+"/"+packing, func(t *testing.T) {
				c := in.files.read(t, in.source)
				expect(t, work(c), test.work...)
				expect(t, skips(c.Skipped), test.skipped...)
				if len(c.Layouts) != 1 || c.Layouts[0].Name != test.layout || c.Layouts[0].Files < c.Summary().Files {
					t.Errorf("layouts: %v", c.Layouts)
				}
			})
		}
	}
}

func TestZipPerStudent(t *testing.T) {
	c := files{
		"class/a.zip":     synthetic("hw1.c", "hw2.c").zip(),
		"class/b.zip":     synthetic("b/hw1.c", "b/hw2.c", "__MACOSX/b/._hw1.c").zip(),
		"class/c/hw1.zip": synthetic("main.c", "list.c").zip(),
		"class/d.zip":     "cut short",
	}.read(t, "class")
	expect(t, work(c), "a|hw1|1", "a|hw2|1", "b|hw1|1", "b|hw2|1", "c|hw1|2")
	expect(t, skips(c.Skipped), "__MACOSX: "+tree.ReasonSystem, "d.zip: "+tree.ReasonBadZip)
}

func TestExportsJoinIntoOneClass(t *testing.T) {
	class := synthetic("Student A_21_assignsubmission_file/main.c").under("class/hw2").with(files{
		"class/hw1.zip": synthetic("Student A_11_assignsubmission_file/main.c", "Student B_12_assignsubmission_file/main.c").zip(),
	})
	want := []string{"Student A|hw1|1", "Student B|hw1|1", "Student A|hw2|1"}
	expect(t, work(class.read(t, "class/hw1.zip", "class/hw2")), want...)
	expect(t, work(class.read(t, "class")), want...)
}

func TestExportGivenEntryByEntry(t *testing.T) {
	names := []string{"hw1/Student A_1_assignsubmission_file", "hw1/Student B_2_assignsubmission_file", "hw2/a_101_5001_main.c", "hw2/b_102_5002_main.c"}
	c := synthetic(names[0]+"/main.c", names[1]+"/main.c", names[2], names[3]).read(t, names...)
	expect(t, work(c), "Student A|hw1|1", "Student B|hw1|1", "101|hw2|1", "102|hw2|1")
}

func TestPlainSourcesJoin(t *testing.T) {
	class := synthetic("hw1/a/main.c", "hw1/a/list.c", "hw1/b/main.c", "hw2/a/main.c", "hw2/b/main.c", "hw3/a/sort.c", "hw3/b/sort.c")
	expect(t, work(class.read(t, "hw1", "hw2")), "a|hw1|2", "b|hw1|1", "a|hw2|1", "b|hw2|1")
	expect(t, work(class.read(t, "hw2", "hw3")), "a|hw2|1", "b|hw2|1", "a|hw3|1", "b|hw3|1")
	expect(t, work(class.read(t, "hw3/a", "hw3/b")), "a|hw3|1", "b|hw3|1")
}

func TestAssignmentFirst(t *testing.T) {
	class := synthetic("c/sort/a/main.c", "c/sort/a/list.c", "c/sort/b/main.c", "c/tree/a/main.c", "c/tree/b/main.c")
	for _, test := range []struct {
		files files
		want  []string
	}{
		{class, []string{"a|sort|2", "b|sort|1", "a|tree|1", "b|tree|1"}},
		{class.under("c"), []string{"a|sort|2", "b|sort|1", "a|tree|1", "b|tree|1"}},
		{synthetic("c/sort/a/src/main.c", "c/sort/b/src/main.c"), []string{"a|sort|1", "b|sort|1"}},
		{synthetic("c/sort/a.c", "c/sort/b.c"), []string{"a|sort|1", "b|sort|1"}},
	} {
		c, err := Read(test.files.sources("c"), Options{AssignmentFirst: true})
		must(err)
		expect(t, work(c), test.want...)
	}
}

func TestOneAuthorIsNoWrapper(t *testing.T) {
	expect(t, work(synthetic("later/a/hw3/src/Main.java").read(t, "later")), "a|hw3|1")
	expect(t, work(synthetic("later/a/hw3/main.c", "later/a/hw4/main.c").read(t, "later")), "a|hw3|1", "a|hw4|1")
}

func TestNumberedCopyIsALaterAttempt(t *testing.T) {
	c := synthetic("c/a/hw1.c", "c/a/hw1 (1).c", "c/b/part (1).c", "c/b/part (2).c").read(t, "c")
	expect(t, work(c), "a|hw1|1", "b|part (1)|1", "b|part (2)|1")
	expect(t, skips(c.Skipped), "hw1.c: "+tree.ReasonAttempt)
}

func TestAuthorsFilesAreNoExport(t *testing.T) {
	c := synthetic("c/a/lab_1_2_sort.c", "c/a/lab_2_1_tree.c", "c/b/ml/x.py", "c/d/one.c").with(files{
		"c/b/ml/train.csv": "user,file\n1,x.py\n", "c/b/ml/test.csv": "user,file\n", "c/grades.csv": "student,file,grade\na,sort,9\n",
	}).read(t, "c")
	expect(t, work(c), "a|lab_1_2_sort|1", "a|lab_2_1_tree|1", "b|ml|1", "d|one|1")
	expect(t, skips(c.Skipped), "train.csv: "+tree.ReasonData, "test.csv: "+tree.ReasonData, "grades.csv: "+reasonNoManifest)
}

func TestDataGivenToTheClassIsNoManifest(t *testing.T) {
	given := synthetic("main.py", "poem.txt").with(files{"poems.csv": "author,file\nx,poem.txt\n"})
	expect(t, work(given.under("c/a/hw").with(given.under("c/b/hw")).read(t, "c")), "a|hw|1", "b|hw|1")
}

func TestUnclearDatesDoNotChooseAnAttempt(t *testing.T) {
	c := synthetic("hw/1 - Student A - 03-10-2025 0900 - a.c", "hw/1 - Student A - 10-03-2025 0900 - b.c").read(t, "hw")
	expect(t, work(c), "Student A|hw|2")
	expectNote(t, c, "judged together")
}

func TestDateSpellings(t *testing.T) {
	for _, date := range []string{
		"Oct 3, 2025 905 PM", "October 03, 2025 9_05 p.m.", "3 October 2025 21_05", "3 okt. 2025 2105", "2025-10-03 21.05.59", "2025-10-03 210559",
	} {
		if got := sortableTime(date); got != "202510032105" {
			t.Errorf("%s: %s", date, got)
		}
	}
	if sortableTime("Oct 3, 2025 1205 AM") >= sortableTime("Oct 3, 2025 105 AM") {
		t.Error("the hour after midnight sorts late")
	}
}

func TestBlackboardAssignmentsInOneFolder(t *testing.T) {
	const attempt = "_attempt_2025-10-03-21-05-00_main.c"
	c := synthetic("g/Lab_1_a"+attempt, "g/Lab_1_b"+attempt, "g/Lab_2_a"+attempt, "g/Lab_2_b"+attempt).read(t, "g")
	expect(t, work(c), "a|Lab_1|1", "b|Lab_1|1", "a|Lab_2|1", "b|Lab_2|1")
}

func TestNamesBehindIdentifiers(t *testing.T) {
	var names []string
	for _, test := range layouts {
		for author, known := range test.files.under(test.name).read(t, test.name).Names {
			if known != nil {
				names = append(names, author+"="+strings.Join(known, ","))
			}
		}
	}
	expect(t, names, "101=studenta", "102=student_b_2", "103=studenta", "104=studentc", "105=studentd", "106=studente", "a=Student A",
		"a@example.edu=Student A", "b@example.edu=Student B", "c@example.edu=Student C", "d@example.edu=Student D", "c@example.edu + d@example.edu=Student C + Student D", "1=Student A", "2=Student A", "1=Student A", "2=Student B")
}

func TestSubmissionPaths(t *testing.T) {
	c := synthetic("c/a/hw1/x.c", "c/a/hw1/src/y.c", "c/a/hw2/x.c", "c/b/hw1.c", "c/b/hw1.h").read(t, "c")
	var paths []string
	for _, s := range c.Submissions {
		paths = append(paths, s.Path)
	}
	expect(t, paths, "c/a/hw1", "c/a/hw2/x.c", "c/b/hw1")
}
