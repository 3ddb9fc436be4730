package token

import (
	"slices"
	"strings"
	"testing"

	"whowrote/core/source"
)

func texts(text string, tokens []Token) (pieces []string) {
	for _, t := range tokens {
		pieces = append(pieces, text[t.Start:t.End])
	}
	return pieces
}

func TestThePapersWorkedExample(t *testing.T) {
	const text = "    for(auto &p : elem.second) {\n        i = p.first;"
	want := []string{"    ", "for(auto", "&p", ":", "elem.second)", "{", "        ", "i", "=", "p.first;"}
	if got := texts(text, Fields(nil, text, true)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	classical := slices.DeleteFunc(want, func(s string) bool { return s[0] == ' ' })
	if got := texts(text, Fields(nil, text, false)); !slices.Equal(got, classical) {
		t.Errorf("without indentation: got %q, want %q", got, classical)
	}
}

func TestEveryLineHasAnIndentationAndATabIsNoSpace(t *testing.T) {
	const text = "a\n\n\tb\n c"
	tokens := Fields(nil, text, true)
	if got, want := texts(text, tokens), []string{"", "a", "", "\t", "b", " ", "c"}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	if tokens[3].Hash == tokens[5].Hash {
		t.Error("a tab hashes as a space")
	}
}

func TestScan(t *testing.T) {
	const text = "größe_1 += 0x1F; \n\tx"
	tokens := slices.Collect(Scan(text))
	if got, want := texts(text, tokens), []string{"größe_1", " ", "+", "=", " ", "0x1F", ";", " \n\t", "x"}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	for i, kind := range []Kind{Word, Space, Mark, Mark, Space, Number, Mark, Break, Word} {
		if tokens[i].Kind != kind {
			t.Errorf("token %d is of kind %d, want %d", i, tokens[i].Kind, kind)
		}
	}
}

func FuzzTokens(f *testing.F) {
	f.Add("int main() {\r\n\treturn '\\''; /* é */ }")
	f.Add("\uFEFF#define A \\\n\"\xff\x01")
	f.Fuzz(func(t *testing.T, raw string) {
		text := source.Clean(raw)
		if source.Clean(text) != text {
			t.Error("cleaning twice changes the text")
		}
		scanned, fields := slices.Collect(Scan(text)), Fields(nil, text, true)
		if strings.Join(texts(text, scanned), "") != text {
			t.Error("the tokens do not cover the text")
		}
		solid := strings.NewReplacer(" ", "", "\t", "", "\n", "").Replace
		if solid(strings.Join(texts(text, fields), "")) != solid(text) {
			t.Error("more than white space changed")
		}
		for _, token := range slices.Concat(scanned, fields) {
			if token.Hash != source.Hash(text[token.Start:token.End]) {
				t.Errorf("%v has the wrong hash", token)
			}
		}
	})
}
