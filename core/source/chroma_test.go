//go:build !js

package source

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// Chroma's names for the lexers that it does not pick by the file's name alone.
var chromaNames = map[string]string{"a.m": "matlab", "a.asm": "nasm", "a.php": "phtml", "a.sql": "sql", "a.R": "r", "a.vb": "vb.net"}

// Chroma ends a raw string at any quote, gives Fortran backslash escapes, and takes #! for a directive.
var knownDifferences = []string{`cout << R"(`, `"text\" // keep`, "#!"}

// chromaKinds gives each byte of a text the kind Comment, String or Word, as Chroma reads it.
func chromaKinds(t *testing.T, name, text string) []Kind {
	lexer := lexers.Match(name)
	if chromaNames[name] != "" {
		lexer = lexers.Get(chromaNames[name])
	}
	tokens, err := chroma.Tokenise(lexer, nil, text+"\n")
	if err != nil {
		t.Fatal(err)
	}
	var kinds []Kind
	for _, token := range tokens {
		kind := Word
		switch {
		case token.Type.InSubCategory(chroma.CommentPreproc):
		case token.Type.InCategory(chroma.Comment):
			kind = Comment
		case token.Type.InSubCategory(chroma.String) && token.Type != chroma.StringSymbol:
			kind = String
		}
		for range len(token.Value) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// Lexers differ over whether a quote or a prefix belongs to its string, so only lower-case words are compared.
func TestCommentsAndStringsAreWhereChromaFindsThem(t *testing.T) {
	for _, sample := range samples {
		text := Read(sample.Name, string(sample.Data))
		theirs := chromaKinds(t, sample.Name, text.Text)
		for _, u := range text.Units {
			ours, at := u.Kind, strings.IndexFunc(text.Of(u), func(r rune) bool { return r >= 'a' && r <= 'z' })
			if ours < String {
				ours = Word
			} else if ours == Comment && strings.HasPrefix(text.Of(u), `"""`) {
				ours = String // as Chroma has a docstring
			}
			line, _, _ := strings.Cut(text.Text[strings.LastIndexByte(text.Text[:u.Start], '\n')+1:], "\n")
			differs := slices.ContainsFunc(knownDifferences, func(code string) bool { return strings.Contains(line, code) })
			if at >= 0 && !differs && u.Role&Preamble == 0 && theirs[int(u.Start)+at] != ours {
				t.Errorf("%s: %q is of kind %d, but of %d to Chroma", sample.Name, text.Of(u), ours, theirs[int(u.Start)+at])
			}
		}
	}
}

// Lines on which Chroma itself goes wrong.
var beyondChroma = []string{`R"x(`, `= '/*'`, `#"text " \"#`, "SELECT", "=> /`/"}

func TestCodeAfterAHardLiteralIsCodeToChromaToo(t *testing.T) {
	for extension, lines := range hardLines {
		for _, line := range lines {
			text := Read("a."+extension, unmark(line)+"\nkeep")
			if slices.ContainsFunc(beyondChroma, func(code string) bool { return strings.Contains(text.Text, code) }) {
				continue
			}
			theirs := chromaKinds(t, "a."+extension, text.Text)
			for _, u := range text.Units {
				isPrefix := u.End-u.Start <= 2 // which Chroma counts to its string
				if u.Kind == Word && !isPrefix && theirs[u.Start] != Word {
					t.Errorf("%s: %q is no code to Chroma in %s", extension, text.Of(u), line)
				}
			}
		}
	}
}
