package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// What a comment says when it names a person, in the languages that courses are most often taught in.
//
//nolint:misspell // not all of them are English
var (
	signingWords = strings.Fields(`author authors autor autores autora autorin auteur auteurs autore verfasser forfatter författare
		tekijä yazar автор copyright matrikelnummer matrikelnr netid studentid studentnumber`)
	// These count before a colon, where little else is on the line.
	signingLabels = strings.Fields(`name names student students id uid email mail programmer programmers developer coder by partner partners
		collaborator collaborators maintainer members team group login username nombre alumno alumna estudiante nome aluno aluna nom prénom étudiant naam namn navn ime prezime
		indeks imię nazwisko имя студент`)
	signingPhrases = []string{
		"written by", "created by", "made by", "coded by", "submitted by", "modified by", "edited by", "developed by", "programmed by",
		"prepared by", "code by", "worked with", "student number", "student no", "student id", "student name", "roll no", "roll number",
		"my name is", "wrote this", "hecho por", "creado por", "realizado por", "feito por", "erstellt von", "écrit par", "github com", "linkedin com",
	}
	signingScripts = []string{"©", "(c) 19", "(c) 20", "作者", "姓名", "学号", "學號", "氏名", "学籍番号", "작성자", "이름", "학번"}
	// Code that starts with one of these and holds a string is metadata about the writer.
	signingNames = keysOf(`__author__ __authors__ __email__ __credits__ __maintainer__ __copyright__ __contact__
		MODULE_AUTHOR AUTHOR author Author STUDENT_NAME STUDENT_ID`)
)

func keysOf(words string) (keys []uint32) {
	for word := range strings.FieldsSeq(words) {
		keys = append(keys, KeyOf(word))
	}
	return keys
}

// markSignatures marks the comments before any code but the preamble, each run
// of comment lines in which one names a person, and metadata such as __author__.
func (t *Text) markSignatures() {
	inHeader, inOpening := true, false
	for i := 0; i < len(t.Units); {
		u, end := t.Units[i], i+1
		signs := false
		if u.Kind == Comment {
			end = t.endOfComments(i)
			signs = inHeader || slices.ContainsFunc(t.Units[i:end], func(c Unit) bool { return namesSomeone(t.Of(c)) })
		} else if u.StartsLine {
			end, signs = t.metadata(i)
			inOpening = inHeader && t.opensFile(i)
		}
		if signs {
			Assign(t.Units[i:end], Signature)
		}
		inHeader = inHeader && (signs || inOpening || u.Role&Preamble != 0)
		i = end
	}
}

// opensFile says whether the line that starts at the ith unit may stand above a header,
// as <!DOCTYPE html>, #lang racket, "use strict" and the head of a MATLAB function do.
func (t *Text) opensFile(i int) bool {
	switch word := t.Of(t.Units[i]); word {
	case "<":
		return strings.HasPrefix(t.Text[t.Units[i].End:], "!") || hasPrefixFold(t.Text[t.Units[i].End:], "html")
	case "function", "classdef":
		return t.Language.Name == "MATLAB"
	default:
		return word == "#" || word == "Module" || t.Units[i].Kind == String
	}
}

// endOfComments finds the end of the comments that follow the ith on the very next lines.
func (t *Text) endOfComments(i int) int {
	end := i + 1
	for t.Units[i].StartsLine && end < len(t.Units) && t.Units[end].Kind == Comment && strings.Count(t.Gap(end), "\n") <= 1 {
		end++
	}
	return end
}

// metadata says whether the line that starts at the ith unit gives the writer as
// a string, and if so where that statement ends.
func (t *Text) metadata(i int) (end int, found bool) {
	const mostUnits = 40
	units := t.Units[i:min(len(t.Units), i+mostUnits)]
	isTag := len(units) > 1 && t.Of(units[0]) == "<" && t.Of(units[1]) == "meta"
	if !isTag && !slices.Contains(signingNames, units[0].Key) {
		return i + 1, false
	}
	n, isList := 1, false
	for ; n < len(units) && (!units[n].StartsLine || isList); n++ {
		text := t.Of(units[n])
		isList = text == "[" || text == "(" || isList && text != "]" && text != ")"
		if isTag {
			found = found || units[n].Kind == String && namesSomeone(text)
		} else {
			found = found || units[n].Kind == String && n <= 3 && t.Of(units[1]) != "."
		}
	}
	if !found {
		return i + 1, false
	}
	return i + n, true
}

// namesSomeone says whether a comment has an e-mail address, or words that go with a name.
func namesSomeone(comment string) bool {
	comment = strings.ToLower(comment)
	if slices.ContainsFunc(signingScripts, func(label string) bool { return strings.Contains(comment, label) }) {
		return true
	}
	const mostLabelWords = 3
	for line := range strings.Lines(comment) {
		words := wordsOf(line)
		for i, word := range words {
			if slices.Contains(signingWords, word) || i > 0 && isSigningPhrase(words[i-1], word, words[i+1:]) {
				return true
			}
		}
		// A documented parameter, as in "@param name:" or ":param id:", labels nobody.
		if label, _, found := strings.Cut(line, ":"); found && !strings.Contains(label, "param") {
			words = wordsOf(label)
			if len(words) > 0 && len(words) <= mostLabelWords && slices.Contains(signingLabels, words[len(words)-1]) {
				return true
			}
		}
		if hasAddress(line) {
			return true
		}
	}
	return false
}

var bareName = regexp.MustCompile(`^\PL*([bB]y )?\p{Lu}\p{Ll}+(( \p{Ll}{2,3})?[ -]\p{Lu}\p{Ll}+){1,2}[^\pL:]*$`)

// MaySign tells whether a unit is a signature, or a comment that is either a full name or a heading in title case.
func (t *Text) MaySign(u Unit) bool {
	const longestName = 60
	return u.Role&Signature != 0 || u.Kind == Comment && u.End-u.Start < longestName && bareName.MatchString(t.Of(u))
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func isSigningPhrase(first, second string, rest []string) bool {
	return slices.ContainsFunc(signingPhrases, func(phrase string) bool {
		if len(phrase) <= len(first) || phrase[len(first)] != ' ' || phrase[:len(first)] != first {
			return false
		}
		next, last, isLonger := strings.Cut(phrase[len(first)+1:], " ")
		return next == second && (!isLonger || len(rest) > 0 && rest[0] == last)
	})
}

// hasAddress tells an e-mail address from a documentation tag such as @param.
func hasAddress(line string) bool {
	for field := range strings.FieldsSeq(line) {
		if user, host, found := strings.Cut(field, "@"); found && user != "" && kindOf[user[len(user)-1]] <= Number && strings.Contains(host, ".") {
			return true
		}
	}
	return false
}
