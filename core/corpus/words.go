package corpus

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// What a name sounds like, by its shape or by a word that courses use in many languages.

type wordSet map[string]bool

func words(list string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	assignmentWords = words(`hw homework assignment assign asgn lab exercise ex week project proj task pset problem lesson sheet
		quiz exam practical tutorial module unit part milestone blatt übung uebung übungsblatt aufgabe praktikum opdracht practicum opgave
		oefening tp td devoir exercice projet práctica practica tarea ejercicio laboratorio esercizio lista exercício trabalho zadanie zadaca
		oblig øving ödev задание лаба 作业 作業 实验 課題 과제`)
	attemptWords = words("attempt try version v revision rev submission versuch poging tentative intento tentativa tentativo попытка")
	groupWords   = words("group team projectgroup gruppe groep groupe équipe equipe grupo equipo gruppo grupa grupp ryhmä группа グループ 小组")
	studentWords = words("student user author pupil learner person estudiante alumno aluno étudiant élève studente")
	// partWords name the parts of one program, whatever its task.
	partWords = words(`main src source sources lib include test tests doc docs app cmd pkg internal bin scripts tools examples util utils
		solution program code index handin submission files spec readme`)
)

// tokens cuts a name into runs of letters, in lower case, and runs of digits.
func tokens(name string) (list []string) {
	name = strings.ToLower(norm.NFC.String(name))
	for name != "" {
		first, size := utf8.DecodeRuneInString(name)
		same := unicode.IsLetter
		if unicode.IsDigit(first) {
			same = unicode.IsDigit
		} else if !same(first) {
			name = name[size:]
			continue
		}
		rest := strings.TrimLeftFunc(name, same)
		list, name = append(list, name[:len(name)-len(rest)]), rest
	}
	return list
}

// assignmentMark finds a word for an assignment with its number: "lab3" in "cs1_Lab 03_all". Without one it returns "".
func assignmentMark(name string) string {
	if !hasDigit(name) {
		return ""
	}
	list := tokens(name)
	for i, word := range list[:max(len(list), 1)-1] {
		if assignmentWords[word] && isNumber(list[i+1]) {
			return word + strings.TrimLeft(list[i+1], "0")
		}
	}
	return ""
}

func soundsLikeAssignment(name string) bool { return assignmentMark(name) != "" }

func soundsLikePart(name string) bool { return partWords[strings.ToLower(name)] }

// withoutPart turns "life.test" into "life". Other dots stay, as those of "ex1.2" must.
func withoutPart(name string) string {
	if stem, part, _ := cutLast(name, "."); stem != "" && !isEmail(name) && soundsLikePart(part) {
		return stem
	}
	return name
}

// isNobody tells whether a name is that of an assignment or of a program's part.
func isNobody(name string) bool {
	return soundsLikePart(name) || withoutPart(name) != name || assignmentWords[strings.ToLower(name)] || soundsLikeAssignment(name)
}

// soundsLikePerson recognises a full name, an address, "Student 7" and a number as long as a student's.
func soundsLikePerson(name string) bool {
	list := tokens(name)
	if len(list) == 0 {
		return false
	}
	isID := len(list) <= 2 && isNumber(list[len(list)-1]) && len(list[len(list)-1]) >= 6-len(list)
	return isID || studentWords[list[0]] || isEmail(name) || isFullName(name)
}

// isFullName recognises "Full Name", "Name, Full" and "Full_Name".
func isFullName(name string) bool {
	parts := strings.Fields(strings.ReplaceAll(name, "_", " "))
	isName := func(part string) bool {
		first, _ := utf8.DecodeRuneInString(part)
		return unicode.IsUpper(first) && humps(part) == 0
	}
	return len(parts) >= 2 && len(parts) <= 5 && !hasDigit(name) && isName(parts[0]) && isName(parts[len(parts)-1])
}

// humps counts the capitals that start a word within a word, as in "TwoSum".
func humps(name string) (n int) {
	for i := 1; i < len(name); i++ {
		n += rank('a' <= name[i-1] && name[i-1] <= 'z' && 'A' <= name[i] && name[i] <= 'Z')
	}
	return n
}

func isEmail(name string) bool {
	user, host, _ := strings.Cut(name, "@")
	return user != "" && strings.Contains(host, ".") && !strings.ContainsAny(name, " ") && !strings.Contains(host, "_")
}

// isGroup recognises the names that course systems give to groups: by a word
// for one or, in any language, by a small number such as no person's name has.
func isGroup(name string) bool {
	list := tokens(name)
	if len(list) == 0 || studentWords[list[0]] {
		return false
	}
	numbered := slices.ContainsFunc(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r > '\u2E7F' }), func(word string) bool {
		number, _, _ := strings.Cut(word, "-") // Moodle appends the member's name
		return word != name && isNumber(number) && len(number) <= 2
	})
	return numbered || groupWords[list[0]] || len(list) > 1 && groupWords[list[1]] && (list[0] == "default" || list[0] == "project")
}

// isTime recognises a date with a time of day, in digits that sort by time.
func isTime(name string) bool {
	digits := strings.Join(numbersIn(name), "")
	return len(digits) >= 12 && len(digits) <= 20 && strings.HasPrefix(digits, "20") && len(name) <= len(digits)+8
}

// CompareNames orders names as people do: "hw2" before "hw10".
func CompareNames(a, b string) int {
	start := 0 // of the number in which they first differ
	for i := 0; i < len(a) && i < len(b) && a[i] == b[i]; i++ {
		if !isDigit(a[i]) {
			start = i + 1
		}
	}
	if m, n := leadingDigits(a[start:]), leadingDigits(b[start:]); m != n && m > 0 && n > 0 {
		return cmp.Compare(m, n)
	}
	return strings.Compare(a, b)
}
