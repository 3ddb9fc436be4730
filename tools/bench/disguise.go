package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"whowrote/core/source"
)

// copier edits a file's text as one who hides a copy would. The result need not compile.
type copier struct {
	*rand.Rand
	python bool
}

// disguises are what a copier does after renaming and dropping the comments.
var disguises = []struct {
	name string
	edit func(copier, string) string
}{
	{"renamed", func(_ copier, text string) string { return text }},
	{"reformatted", copier.reformat},
	{"respelled", copier.respell},
	{"relooped", copier.reloop},
	{"padded", copier.pad},
	{"reordered", copier.reorder},
	{"everything", func(c copier, text string) string { return c.reword(c.pad(c.reorder(c.reloop(c.respell(text))))) }},
	{"function", nil}, // one function is added to the copier's own work
}

// rewrite replaces each unit of a file.
func rewrite(path, text string, edit func(u source.Unit, text string) string) string {
	var out strings.Builder
	t := source.Read(path, text)
	for i, u := range t.Units {
		out.WriteString(t.Gap(i) + edit(u, t.Of(u)))
	}
	return out.String() + "\n"
}

// rename drops the comments, and replaces the single letters and the words that few of the class use.
func rename(path, text string, isCommon func(word string) bool) string {
	return rewrite(path, text, func(u source.Unit, text string) string {
		switch {
		case u.Kind == source.Comment:
			return ""
		case u.Kind == source.Word && u.Role&source.Preamble == 0 && (len(text) == 1 || !isCommon(text)):
			return fmt.Sprintf("v%x", u.Key>>12)
		}
		return text
	})
}

// outsideStrings applies patterns and their replacements.
func outsideStrings(text string, edits ...string) string {
	for edit := range slices.Chunk(edits, 2) {
		pattern := regexp.MustCompile(edit[0])
		text = stringOrCode.ReplaceAllStringFunc(text, func(part string) string {
			if part[0] == '"' {
				return part
			}
			return pattern.ReplaceAllString(part, edit[1])
		})
	}
	return text
}

var (
	stringOrCode = regexp.MustCompile(`"(\\.|[^"\\\n])*"|[^"]+`)
	countedLoop  = regexp.MustCompile(`\bfor\s*\(([^;\n]*);([^;\n]*);([^()\n]*)\)\s*\{`)
	simpleLine   = regexp.MustCompile(`^(\s+)(?:int |double |float |long )?([\w.\[\]]+)\s*([-+*]?=|\(|<<|\+\+|--).*[\w);"\]]\s*$`)
	headWord     = regexp.MustCompile(`^(if|for|while|switch|return|elif|else|catch)$`)
	functionHead = regexp.MustCompile(`(?m)^(def |class |[ \t]*(public|private|static) .*\(|\w[^;\n]*\)\s*\{?\s*$)`)
	identifier   = regexp.MustCompile(`[A-Za-z_]\w*`)
)

func (c copier) reformat(text string) string {
	if c.python {
		return outsideStrings(text, `    `, "\t", `, ?`, " , ", `\(`, "(\n\t\t")
	}
	return outsideStrings(text, `\s*\{\s*`, "\n{\n", `(?m)^[ \t]*`, "   ", ` ?([=<>+]=?) (\w)`, "$1$2", `, ?`, " , ")
}

// respell changes steps, comparisons and sums, adds brackets, and splits declarations.
func (c copier) respell(text string) string {
	const before, after = `([(;]\s*|&& ?|if |while )`, `(\s*[;):&|])`
	return outsideStrings(text,
		`\b(\w+) ?([-+*])= ?`, "$1 = $1 $2 ", `([\s;])(\w+)\+\+(\s*[;)])`, "$1$2 = 1 + $2$3", `([\s;])(\w+)--(\s*[;)])`, "$1--$2$3",
		before+`(\w+) ?(>|==|!=) ?(\w+)`+after, "$1$4 \x00$3 $2$5", before+`(\w+) ?<(=?) ?(\w+)`+after, "$1$4 >$3 $2$5", "\x00>", "<", "\x00", "",
		`return (\w+ ?[-+*/] ?\w+)`, "return ($1)",
		`(?m)^(\s+)(int|double|float|char) ([\w=\[\] ]+), ?([\w=\[\], ]+);`, "$1$2 $3;\n$1$2 $4;", `(?m)^([ \t]+)(int|double|float) (\w+) ?= ?(\w+);`, "$1$2 $3;\n$1$3 = $4;")
}

func (c copier) reloop(text string) string {
	if c.python {
		return regexp.MustCompile(`(?m)^([ \t]*)for (\w+) in (.+):[ \t]*$`).ReplaceAllString(text, "${1}at = 0\n${1}while at < len($3):\n$1    $2 = $3[at]\n$1    at += 1")
	}
	for _, m := range slices.Backward(countedLoop.FindAllStringSubmatchIndex(text, -1)) {
		end := m[1]
		for depth := 1; depth > 0 && end < len(text); end++ {
			depth += strings.Count(text[end:end+1], "{") - strings.Count(text[end:end+1], "}")
		}
		end = max(end-1, m[1])
		text = text[:m[0]] + text[m[2]:m[3]] + "; while (" + text[m[4]:m[5]] + ") {" + text[m[1]:end] + text[m[6]:m[7]] + ";" + text[end:]
	}
	return text
}

// simple returns the indentation and first name of a line that is one simple statement, or nil.
func simple(line string) []string {
	if m := simpleLine.FindStringSubmatch(line); m != nil && !headWord.MatchString(m[2]) && strings.Count(line, "(") == strings.Count(line, ")") {
		return m[1:3]
	}
	return nil
}

// pad puts junk after half of the simple statements. Some of it reads the program's own variables.
func (c copier) pad(text string) string {
	junk := []string{"int spare%[1]d = %[1]d;", "spare%[1]d = %[2]s + 1;", "spare%[1]d++;", `if (spare%[1]d < 0) puts("");`}
	if c.python {
		junk = []string{"spare%[1]d = %[1]d", "spare%[1]d = %[2]s", "spare%[1]d += 1", `if spare%[1]d < 0: print("")`}
	}
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, line)
		if m := simple(line); m != nil && c.IntN(2) == 0 {
			lines = append(lines, m[0]+fmt.Sprintf(junk[c.IntN(len(junk))], c.IntN(4), m[1]))
		}
	}
	return strings.Join(lines, "\n")
}

// reorder swaps neighbouring statements of which neither starts with a name of the other, and shuffles the functions.
func (c copier) reorder(text string) string {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	for i := 0; i+1 < len(lines); i++ {
		a, b := simple(lines[i]), simple(lines[i+1])
		if a != nil && b != nil && a[0] == b[0] && !strings.Contains(lines[i], b[1]) && !strings.Contains(lines[i+1], a[1]) {
			lines[i], lines[i+1] = lines[i+1], lines[i]
			i++
		}
	}
	parts := functions(strings.Join(lines, "\n") + "\n")
	c.Shuffle(len(parts)-1, func(i, j int) { parts[i+1], parts[j+1] = parts[j+1], parts[i+1] })
	return strings.Join(parts, "")
}

// functions cuts a text before each line that looks like the head of one.
func functions(text string) (parts []string) {
	start := 0
	for _, m := range functionHead.FindAllStringIndex(text, -1) {
		parts, start = append(parts, text[start:m[0]]), m[0]
	}
	return append(parts, text[start:])
}

// reword changes every message.
func (c copier) reword(text string) string {
	return stringOrCode.ReplaceAllStringFunc(text, func(part string) string {
		if part[0] == '"' && len(part) > 2 {
			return fmt.Sprintf(`"message %d"`, c.IntN(1e6))
		}
		return part
	})
}
