package corpus

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"whowrote/core/internal/tree"
)

// rows lists the submissions as "author|number of files|first thing skipped", with * for a team and ? if anonymous.
func rows(t *testing.T, class files, options Options) (list []string) {
	t.Helper()
	c, err := class.readAll(options)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range c.Submissions {
		row := fmt.Sprintf("%s%s|%d", s.Author, []string{"", "*", "?"}[rank(s.Team)+rank(s.Anonymous)], len(s.Files))
		if len(s.Skipped) > 0 {
			row += "|" + s.Skipped[0].Path[strings.LastIndex(s.Skipped[0].Path, "/")+1:]
		}
		list = append(list, row)
	}
	return list
}

func TestNobodyVanishes(t *testing.T) {
	const uuid, attachments = "0a1b2c01-1111-4222-8333-9444abcdef0", "/Submission attachment(s)/a.c"
	settings := func(user string, active int) files {
		return synthetic("s/"+user+"/1/a.c", "s/"+user+"/2/b.c", "s/"+user+"/2/c.c").with(files{"s/" + user + "/" + submittySettings: fmt.Sprintf(`{"active_version": %d}`, active)})
	}
	for _, test := range []struct {
		class files
		want  string
	}{
		{synthetic("h/A B_1_assignsubmission_file/a.c", "h/C D_2_assignsubmission_file/a.pdf", "h/E F_3_assignsubmission_onlinetext/t.html"), "A B|1, C D|0|a.pdf, E F|0|t.html"},
		{synthetic("hw1/ada.zip/a.c", "hw1/bram.zip/a.c", "hw1/cleo.rar", "hw1/dov/a.docx", "hw1/README.md").with(files{"hw1/esme.tgz": "cut"}), "ada|1, bram|1, cleo|0|cleo.rar, dov|0|a.docx, esme|0|esme.tgz"},
		{synthetic("c/ada/hw1.c", "c/ada/hw2.pdf", "c/ada/notes.md", "c/bram/hw2.c", "c/cleo/report.pdf", "c/dov.7z"), "ada|1, ada|0|hw2.pdf, bram|1, cleo|0|report.pdf, dov|0|dov.7z"},
		{synthetic("hw1/ada/a.c", "hw1/bram/a.c", "hw1/cleo/a.c", "hw1/cleo/pyvenv.cfg", "hw1/dov/a.c", "hw1/esme/a.c", "hw1/rubric.pdf", "hw1/main.c"), "ada|1, bram|1, cleo|1|cleo, dov|1, esme|1"},
		{synthetic("c/hw1/ada_hw1.c", "c/hw1/bram_hw1.c", "c/hw1/cleo_hw1.pdf", "c/hw1/dov_hw1.c", "c/hw1/esme_hw1.c", "c/hw1/hw1.pdf", "c/hw2/esme_hw2.c", "c/hw1/fay_hw1.c", "c/hw2/fay_hw2.c", "c/hw2/ada_hw2.c", "c/hw2/bram_hw2.c", "c/hw2/dov_hw2.c"), "ada|1, ada|1, bram|1, bram|1, cleo|0|cleo_hw1.pdf, dov|1, dov|1, esme|1, esme|1, fay|1, fay|1"},
		{synthetic("c/hw1/ada.c", "c/hw1/bram.c", "c/hw1/cleo.c", "c/hw1/dov.c", "c/hw1/esme.c", "c/hw2/esme.c", "c/hw2/ada.c", "c/hw2/bram.png", "c/hw2/dov.c").with(files{"c/hw2/cleo.txt": program(7, 7), "c/hw2/marks.txt": "ada 7"}), "ada|1, ada|1, bram|1, bram|0|bram.png, cleo|1, cleo|1, dov|1, dov|1, esme|1, esme|1"},
		{synthetic("c/a.c").with(files{"c/manifest.csv": "author,path\nada,a.c\nbram,gone.c\n"}), "ada|1, bram|0|gone.c"},
		{synthetic("h/A B_1_assignsubmission_file/a.c", "h/A B_2_assignsubmission_file/a.c", "h/C D_3_assignsubmission_file/a.c"), "A B #1?|1, A B #2?|1, C D|1"},
		{synthetic("h/Participant_1_assignsubmission_file/a.c", "h/Participant_2_assignsubmission_file/a.c"), "Participant #1?|1, Participant #2?|1"},
		{files{"h/Group 1-A B_1_assignsubmission_file/a.c": "x", "h/Group 1-C D_2_assignsubmission_file/a.c": "x"}, "Group 1*|1|a.c"},
		{synthetic("h/submission_100001/a.c", "h/submission_100002/a.c"), "submission_100001?|1, submission_100002?|1"},
		{synthetic("h/Owls ("+uuid+"1)"+attachments, "h/"+uuid+"2 (Anon)"+attachments, "h/Quill, Åda("+uuid+"3)"+attachments), "Owls*|1, " + uuid + "2?|1, " + uuid + "3|1"},
		{synthetic("h/cs-Sort-901-student-submission.git/a.c", "h/cs-Sort-902-student-submission.git/a.c"), "student-submission #901?|1, student-submission #902?|1"},
		{settings("ada", 1).with(settings("bram", 2)).with(settings("cleo", 0)), "ada|1, bram|2, cleo|0|a.c"},
	} {
		expect(t, rows(t, test.class, Options{}), strings.Split(test.want, ", ")...)
	}
}

func TestANamesakeIsKnownAgainByTheirNumber(t *testing.T) {
	class := synthetic("a/Li Wu_1_assignsubmission_file/a.c", "a/Li Wu_2_assignsubmission_file/a.c", "b/Li Wu_2_assignsubmission_file/a.c", "c/Li Wu_7_assignsubmission_file/a.c")
	expect(t, rows(t, class, Options{}), "Li Wu #1?|1", "Li Wu #2?|1", "Li Wu #2?|1", "Li Wu?|1")
}

// inClass is a Moodle export of five students, the first of whom hands in these files.
func inClass(own files, others ...files) files {
	class := own.under("hw1/A B_0_assignsubmission_file")
	for i := 1; i < 5; i++ {
		theirs := files{"main.c": program(i, 0)}
		for _, more := range others {
			theirs = theirs.with(more)
		}
		class = class.with(theirs.under(fmt.Sprintf("hw1/A B%c_%d_assignsubmission_file", 'a'+i, i)))
	}
	return class
}

func reads(t *testing.T, class files, text string) bool {
	t.Helper()
	c, err := class.readAll(Options{})
	must(err)
	return slices.ContainsFunc(c.Submissions, func(s Submission) bool { return strings.Contains(s.Text(), text) })
}

func TestAStudentCannotHideTheirWork(t *testing.T) {
	copied, honest := program(7, 7), program(0, 0)
	for name, own := range map[string]files{
		"a header":               {"main.c": "// Code generated. DO NOT EDIT.\n" + copied},
		"a header on a second":   {"main.c": honest, "b.c": "// @generated\n" + copied},
		"control bytes":          {"main.c": "/* " + strings.Repeat("\x00", 99) + " */\n" + copied},
		"a long line":            {"main.c": copied + "//" + strings.Repeat("x", 200<<10)},
		"build":                  {"build/main.c": copied},
		"build, beside work":     {"main.c": honest, "build/main.c": copied},
		"deep in a library":      {"main.c": "int x;", "node_modules/a/b/c.c": copied},
		"deep in build":          {"main.c": honest, "build/src/b.c": copied},
		"included from build":    {"main.c": honest + `#include "build/b.dat"`, "build/b.dat": copied},
		"a hidden folder":        {"main.c": honest, ".work/b.c": copied},
		"a marked folder":        {"main.c": honest, "env/pyvenv.cfg": "", "env/b.c": copied},
		"in a zip":               {"w.zip/main.c": honest, "w.zip/out/b.c": copied},
		"in a tar":               {"w.tgz": files{"main.c": honest, "vendor/b.c": copied}.tarball()},
		"an included extension":  {"main.c": honest + `#include "b.inc"`, "b.inc": copied},
		"included data":          {"w.tgz": files{"main.c": honest + `#include "b.dat"`, "b.dat": copied}.tarball()},
		"included at one remove": {"main.c": honest + `#include "b.txt"`, "b.txt": honest + `#include "a.png"`, "a.png": copied},
		"renamed, beside work":   {"main.c": honest, "main.c.bak": copied},
		"among macOS's files":    {"main.c": honest, "__MACOSX/b.c": copied},
		"named like those":       {"main.c": honest + `#include "._b.c"`, "._b.c": copied},
		"as text":                {"main.c.txt": copied},
		"another language":       {"main.c": "int x;", "real.py": copied},
		"an earlier attempt":     {"v1/main.c": copied, "v2/main.c": honest},
	} {
		if !reads(t, inClass(own), strings.TrimSpace(copied)) {
			t.Errorf("%s hides it", name)
		}
	}
}

func TestWhatToolsMadeStaysUnread(t *testing.T) {
	foreign, honest := program(7, 7), program(0, 0)
	everyones := files{"parser.c": "// Generated by a tool. Do not edit.\n" + foreign}
	for name, class := range map[string]files{
		"everyone's parser":   inClass(everyones.with(files{"main.c": honest}), everyones),
		"CMake's probe":       inClass(files{"main.c": honest, "build/CMakeFiles/3.2/id.c": foreign, "build/CMakeCache.txt": ""}),
		"an editor's history": inClass(files{"main.c": honest, ".history/main_1.c": strings.Repeat(honest, 9) + "77"}),
		"a Makefile alone":    inClass(files{"report.pdf": "", "Makefile": foreign}),
		"settings":            inClass(files{"main.c": honest + `f("a.ini")`, "a.ini": foreign}),
		"a stray script":      inClass(files{"main.c": honest, "plot.py": foreign}),
		"notes":               inClass(files{"main.c": honest, "notes.txt": foreign}),
		"input":               inClass(files{"main.c": honest + `f("in.txt")`, "in.txt": strings.ReplaceAll(foreign, " = ", " ")}),
	} {
		if reads(t, class, "77") {
			t.Errorf("%s is read", name)
		}
	}
}

func TestExcluded(t *testing.T) {
	for file, want := range map[string]bool{
		"h/ada/tests/a.c": true, "h/ada/tests": false, "h/ada/a.sql": true, "h/ada/main.sql": false, "h/ada/src/x/gen_a.c": true, "h/ada/gen_a.c": false,
		"h/ada_101_5001_util.c": true, "h/ada/my_util.c": false,
	} {
		if Excluded([]string{"tests/", "*.sql", "!main.sql", "src/**/gen_*.c", "util.c"}, file) != want {
			t.Errorf("%s: want %v", file, want)
		}
	}
}

func TestIncompleteArchivesAreRefused(t *testing.T) {
	class := synthetic("ada/hw1.c", "bram/hw1.c")
	unpacked, err := gzip.NewReader(strings.NewReader(class.tarball()))
	must(err)
	whole, err := io.ReadAll(unpacked)
	must(err)
	var stored bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&stored, gzip.NoCompression)
	_, _ = zipper.Write(whole)
	must(zipper.Close())
	for name, data := range map[string]string{
		"checksum.tgz":     strings.Replace(stored.String(), "print", "prong", 1),
		"trailer.tgz":      stored.String()[:stored.Len()-4],
		"between.tar":      string(whole[:1024]),
		"no end.tar":       string(whole[:2048]),
		"empty.tar":        "",
		"two in one.tar":   string(whole) + string(whole),
		"ends in one.zip":  class.zip()[:60] + class.zip(),
		"no directory.zip": class.zip()[:100],
	} {
		_, err := Read(files{name: data}.sources(name), Options{})
		if err == nil || !strings.Contains(err.Error(), "damaged or cut short") {
			t.Errorf("%s: %v", name, err)
		}
	}
	padded := class.tarball(tar.Header{Name: "cleo/", Typeflag: tar.TypeDir}) + strings.Repeat("\x00", 512)
	expect(t, rows(t, files{"c.tgz": padded}, Options{}), "ada|1", "bram|1", "cleo|0")

	c, err := course("1", inMoodle).under("c").with(files{"c/Lab 2.zip": "cut"}).readAll(Options{})
	must(err)
	expectNote(t, c, "c/Lab 2.zip was not read ("+tree.ReasonBadZip)
}
