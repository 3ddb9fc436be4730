package corpus

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"whowrote/core/internal/tree"
)

func utf16(order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	must(err)
	return encoded
}

func TestSavingDoesNotChangeTheText(t *testing.T) {
	clean := strings.Repeat("int x;\n", 200) + "int größe = 1;"
	crlf := strings.ReplaceAll(clean+"\n", "\n", "\r\n")
	for name, data := range map[string]string{
		"no final newline": clean, "LF": clean + "\n", "CRLF": crlf, "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"BOM": "\uFEFF" + crlf, "UTF-16LE": utf16(unicode.LittleEndian, crlf), "UTF-16BE": utf16(unicode.BigEndian, clean),
	} {
		if text, err := Decode("a.c", []byte(data)); text != clean || err != nil {
			t.Errorf("%s: %v, text ends in %q", name, err, text[max(0, len(text)-20):])
		}
	}
}

func TestOddBytesAreStillCode(t *testing.T) {
	for data, want := range map[string]string{
		"x = 1 // caf\xe9":       "x = 1 // caf\uFFFD",
		"\uFEFFx = 1 // caf\xe9": "x = 1 // caf\uFFFD",
		"x\x01 = \x01\x011":      "x\x01 = \x01\x011",
	} {
		if text, err := Decode("a.c", []byte(data)); text != want || err != nil {
			t.Errorf("%q: got %q, %v", data, text, err)
		}
	}
}

func TestNotebookIsItsCodeCells(t *testing.T) {
	text, err := Decode("a.ipynb", []byte(`{"cells": [
		{"cell_type": "markdown", "source": ["# Title"]},
		{"cell_type": "code", "source": ["x = 1\r\n", "y = 2"], "outputs": [{"text": ["3"]}]},
		{"cell_type": "code", "source": []},
		{"cell_type": "code", "source": "print(x)\n"}]}`))
	if text != "x = 1\ny = 2\n\nprint(x)" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestDecodeLimits(t *testing.T) {
	if _, err := Decode("a.c", []byte(strings.Repeat("int x;\n", 1<<20/7+1))); err != nil {
		t.Error(err)
	}
	for _, test := range []struct{ name, data, reason string }{
		{"a.c", strings.Repeat("x", MaxFileSize+1), tree.ReasonTooLarge},
		{"a", "\x7fELF\x02\x01\x01\x00\x00\x00", tree.ReasonBinary},
		{"a", "%PDF-1.7\n", tree.ReasonBinary},
		{"a.ipynb", `{"cells": [`, tree.ReasonNotebook},
	} {
		if _, err := Decode(test.name, []byte(test.data)); !errors.Is(err, Skip{Path: test.name, Reason: test.reason}) {
			t.Errorf("got %v, want %s", err, test.reason)
		}
	}
}
