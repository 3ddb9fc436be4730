package corpus

import (
	"reflect"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"whowrote/core/internal/tree"
)

var listed = synthetic("c/x/1.c", "c/x/é.c", "outside.c")

func TestManifestAsSpreadsheetsSaveIt(t *testing.T) {
	const clean = "author,path,assignment\nÉlève,x/1.c,hw1\nb,x/é.c,hw1\n"
	want := listed.with(files{"c/m.csv": clean}).read(t, "c/m.csv")
	expect(t, work(want), "Élève|hw1|1", "b|hw1|1")
	for name, text := range map[string]string{
		"semicolons and BOM": "\uFEFFauthor;path;assignment\r\nÉlève;x/1.c;hw1\r\nb;x/é.c;hw1",
		"separator line":     "sep=;\nauthor;path;assignment\nÉlève;x/1.c;hw1\nb;x/é.c;hw1\n",
		"Unicode text":       utf16(unicode.LittleEndian, "author\tpath\tassignment\r\nÉlève\tx/1.c\thw1\r\nb\tx/é.c\thw1\r\n"),
		"case and order":     "Assignment,Grade,PATH, Author \nhw1,9,X/1.C,Élève\nhw1,8,x/é.c,b\n",
		"title and blanks":   "Class of 2025,,\n,,\n\nauthor,path,assignment\n,,\nÉlève,x/1.c,hw1\n\nauthor,path,assignment\nb,x/é.c,hw1\n,,\n",
		"backslashes":        "author,path,assignment\rÉlève,.\\x\\1.c,hw1\rb,x\\é.c,hw1\r",
		"quotes and spaces":  "\"author\", \"path\", \"assignment\"\n\"Élève \", \"x/1.c\", hw1\nb ,x/é.c , \"hw1\"\n",
		"invisible":          "author,path,assignment\nÉlève\u00A0,x/1.c,hw1\nb\x00,x/é.c,hw1\n",
		"decomposed":         "author,path,assignment\nE\u0301le\u0300ve,x/1.c,hw1\nb,x/e\u0301.c,hw1\n",
	} {
		if got := listed.with(files{"c/m.csv": text}).read(t, "c/m.csv"); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestUnclearManifestIsRefused(t *testing.T) {
	for text, want := range map[string][2]string{
		"author,path\n1.23457E+11,x/1.c\n":  {"line 2: the author 1.23457E+11 is a rounded", "as text"},
		"who,where\na,x/1.c\n":              {"no row names an author column", "author and path"},
		"author,path\nM\xfcller,x/1.c\n":    {"line 2: a name is not in UTF-8", "CSV UTF-8"},
		"author,path\n\"a,x/1.c\nb,x/é.c\n": {"line 2: a cell runs on", "quotation mark"},
	} {
		_, err := Read(listed.with(files{"c/m.csv": text}).sources("c/m.csv"), Options{})
		expectFailure(t, err, want[0], want[1])
	}
}

func TestFolderOfSplitsIsNotJoined(t *testing.T) {
	data := synthetic("d/train/1", "d/dev/2").with(files{"d/train.csv": "uid,pid\n7,1\n", "d/dev.csv": "uid,pid\n8,2\n"})
	_, err := Read(data.sources("d"), Options{})
	expectFailure(t, err, "dev.csv and train.csv", "d/train.csv")
	expect(t, work(data.read(t, "d/train.csv")), "7||1")
}

func TestManifestAttempts(t *testing.T) {
	c := listed.with(files{"c/m.csv": "author,path,assignment,attempt\na,x/1.c,hw1,10\na,x/é.c,hw1,9\n"}).read(t, "c/m.csv")
	expect(t, skips(c.Skipped), "é.c: "+tree.ReasonAttempt)
}

func TestOnlyANamedManifestLeavesItsFolder(t *testing.T) {
	class := listed.with(files{"c/m.csv": "author,path\na,x/1.c\nb,../outside.c\nd,/outside.c\n"})
	expect(t, work(class.read(t, "c/m.csv")), "a||1", "b||1", "d||1")
	expect(t, work(class.read(t, "c")), "a||1")
}

func TestFormattedNumbers(t *testing.T) {
	c := synthetic("train/1201", "train/1202", "train/1203", "train/4").with(files{
		"train.csv": "uid;pid\n1415.0;1201.0\n1,415;1.202\n1 415;1 203,00\n1.5;4\n",
	}).read(t, "train.csv")
	expect(t, work(c), "1415||1", "1415||1", "1415||1", "1.5||1")
}

func TestColumns(t *testing.T) {
	rows, err := Columns([]byte("\uFEFFPairs;\r\n\r\nKnown;File\r\nb.c;a.c\r\n;\r\n"), "file", "known")
	if err != nil || !reflect.DeepEqual(rows, [][]string{{"a.c", "b.c"}}) {
		t.Errorf("got %v, %v", rows, err)
	}
	_, err = Columns([]byte("a,b\n"), "file", "known")
	expectFailure(t, err, "file and known", "file,known")
}
