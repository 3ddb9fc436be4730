package corpus

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"whowrote/core/internal/tree"
)

// rawZip stores the same line of code under each header, whatever that declares.
func rawZip(headers ...zip.FileHeader) string {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, header := range headers {
		header.CompressedSize64 = 6
		entry, err := writer.CreateRaw(&header)
		must(err)
		_, err = entry.Write([]byte("int x;"))
		must(err)
	}
	must(writer.Close())
	return packed.String()
}

func TestZipMadeOnWindows(t *testing.T) {
	c := files{"c.ZIP": synthetic(`class\a\hw1.c`, "class\\M\x81ller\\hw1.c", "class/Müller/hw2.c", "class/M\x94ller/hw1.c").zip()}.read(t, "c.ZIP")
	expect(t, work(c), "a|hw1|1", "Müller|hw1|1", "Müller|hw2|1", "Möller|hw1|1")
}

func TestZipEntriesStayInTheirFolder(t *testing.T) {
	c := files{"c/a.zip": synthetic("hw.c", "../b/1.c", `..\2.c`, "/3.c", "C:/4.c").zip(), "c/b/hw.c": "int x;"}.read(t, "c")
	expect(t, work(c), "a|hw|1", "b|hw|1")
	expect(t, skips(c.Skipped), "1.c: "+tree.ReasonEscapes, "2.c: "+tree.ReasonEscapes, "3.c: "+tree.ReasonEscapes, "4.c: "+tree.ReasonEscapes)
}

func TestOddZipEntriesAreNamed(t *testing.T) {
	link := zip.FileHeader{Name: "a/link.c"}
	link.SetMode(fs.ModeSymlink)
	packed := rawZip(link,
		zip.FileHeader{Name: "a/twice.c", UncompressedSize64: 6}, zip.FileHeader{Name: "a/twice.c", UncompressedSize64: 6},
		zip.FileHeader{Name: "a/secret.c", Flags: 1}, zip.FileHeader{Name: "a/lies.c", UncompressedSize64: 2},
		zip.FileHeader{Name: "a/huge.c", UncompressedSize64: 1 << 63}, zip.FileHeader{Name: strings.Repeat("a/", 70) + "deep.c"})
	for name, data := range (files{"c.zip": packed, "outer.zip": files{"c.zip": packed}.zip()}) {
		found, skipped, err := Files(files{name: data}.sources(name)...)
		must(err)
		if len(found) != 1 || found[0].Text != "int x;" {
			t.Errorf("got %v", found)
		}
		expect(t, skips(skipped), "link.c: "+tree.ReasonLink, "twice.c: "+tree.ReasonNameClash, "secret.c: "+tree.ReasonEncrypted,
			"lies.c: cannot be read: "+zip.ErrFormat.Error(), "huge.c: "+tree.ReasonTooLarge, "deep.c: "+tree.ReasonTooDeep)
	}
}

func TestZipNestingEnds(t *testing.T) {
	packed := synthetic("main.c").zip()
	for range 4 {
		packed = files{"in.zip": packed}.zip()
	}
	expect(t, skips(files{"c/a/hw.zip": packed}.read(t, "c").Skipped), "in.zip: "+tree.ReasonTooDeep)
}

func TestZipsPastTheLimitsAreRefused(t *testing.T) {
	declaring := func(count int) string {
		headers := make([]zip.FileHeader, count)
		for i := range headers {
			headers[i] = zip.FileHeader{Name: fmt.Sprintf("a/%d.c", i), UncompressedSize64: MaxFileSize}
		}
		return rawZip(headers...)
	}
	padding := strings.Repeat(" ", 12<<20) // a zip may start with anything
	for _, test := range []struct{ data, cause, step string }{
		{declaring(40), "zip bomb", "unpack it"},
		{files{"a.zip": declaring(40)}.zip(), "zip bomb", "unpack it"},
		{padding + declaring(600), "limit of 1 GB of code", "in parts"},
		{synthetic("a/1.c").zip()[:60], "damaged or cut short", "again"},
	} {
		_, err := Read(files{"c.zip": test.data}.sources("c.zip"), Options{})
		expectFailure(t, err, test.cause, test.step)
	}
}

func TestPipesAndDevicesAreNotOpened(t *testing.T) {
	fsys := fstest.MapFS{
		"c/a/1.c": {Data: []byte("int x;")}, "c/a/pipe.c": {Mode: fs.ModeNamedPipe}, "c/a/disk.zip": {Mode: fs.ModeDevice},
		"m.csv": {Data: []byte("author,path\na,c/a/pipe.c\n")},
	}
	for name, want := range map[string][]string{"c": {"pipe.c: " + tree.ReasonSpecial, "disk.zip: " + tree.ReasonSpecial}, "m.csv": {"pipe.c: " + tree.ReasonSpecial}} {
		c, err := Read([]Source{{Name: name, FS: fsys, Path: name}}, Options{})
		must(err)
		expect(t, skips(c.Skipped), want...)
	}
	if _, _, err := Walk(Source{Name: "pipe", FS: fsys, Path: "c/a/pipe.c"}); !errors.Is(err, Skip{Path: "pipe", Reason: tree.ReasonSpecial}) {
		t.Errorf("a named pipe gives %v", err)
	}
}
