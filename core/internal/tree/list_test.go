package tree

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"
)

func TestEntriesAreCountedAcrossFoldersAndZips(t *testing.T) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	_, first := writer.Create("1.c")
	_, second := writer.Create("2.c")
	if err := errors.Join(first, second, writer.Close()); err != nil {
		t.Fatal(err)
	}
	files := Memory(map[string][]byte{"c/1.c": nil, "c/2.c": nil, "c.zip": packed.Bytes()})
	for _, name := range []string{"c", "c.zip"} {
		l := Lister{entries: MaxEntries - 1}
		if _, err := l.List(files, name, name); err == nil || !strings.Contains(err.Error(), "limit of 1,000,000") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
