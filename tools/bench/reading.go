package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"whowrote/core/corpus"
	"whowrote/core/privacy"
	"whowrote/core/source"
)

func init() { sections["reading"] = func() { guessLanguages(); hideNames() } }

// guessLanguages pastes each file without its name. Two files of one language are refused if they seem to be in two.
func guessLanguages() {
	header("Corpus", "Files", "Wrong language", "Pairs refused", "Taken for prose")
	for _, name := range []string{"practice-a", "class-c-2016", "class-cpp-2016", "class-py-2019/later", "class-java-2021/later", "assistants"} {
		var files, wrong, prose, refused float64
		guesses := map[string]map[string]float64{} // by the true family, then the guessed one
		check(filepath.WalkDir(filepath.Join(*corpora, name), func(path string, _ fs.DirEntry, err error) error {
			if language := source.Named(path); err == nil && language != nil {
				text := source.Read("", string(must(os.ReadFile(path))))
				if guesses[language.Family] == nil {
					guesses[language.Family] = map[string]float64{}
				}
				guesses[language.Family][text.Language.Family]++
				files, wrong, prose = files+1, wrong+one(text.Language.Family != language.Family), prose+one(!text.IsCode())
			}
			return err
		}))
		for _, counts := range guesses {
			var all, pairs float64
			for a, n := range counts {
				all += n
				for b, m := range counts {
					pairs += n * m * one(a != b && a != "" && b != "")
				}
			}
			refused += pairs / all
		}
		row(name, fmt.Sprint(files), percent(wrong/files), percent(refused/files), percent(prose/files))
	}
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// Parts of invented names. Many are short, or are also words.
var (
	givenNames = strings.Fields(`Will Max Mark Tom Bo Ana Eva Li Wei Dan Rose Grace Ben Sam Kim Ali Lin José Zoë Søren Renée Inés Nadia Priya Omar
		Emma Noah Olivia Lucas Hannah Mateo Aisha Yuki Ivan Chloe Daniel Fatima Jacob Sofia Minh Caroline Ahmed Laura Peter Amir Julia`)
	familyNames = strings.Fields(`Long Young Price Page King Wu Li Ng Do Lee Park Hall Brown Tan Chen Álvarez Müller Gonçalves Núñez Kjær Petrova Okafor
		Nguyen Smith Garcia Patel Kowalski Haddad Rossi Johnson Silva Tanaka Novak Singh Murphy Cohen Jensen Dubois Yilmaz Khan Walker Martin`)
)

// mentions are ways to name someone. What must be hidden stands between « and ».
var mentions = []struct {
	line      string
	classmate bool // it stands in somebody else's work
}{
	{`f("«Given» «Family»")`, false}, {"// ask «Given» about it", true}, {"// as «Family» said", true}, {"// «Given» helped", true},
	{"// TODO(«given»)", false}, {"«given»sFunc()", false}, {"«family»_total = 0", false}, {"// de «Giv?n» «Fam?ly»", false},
	{"// for «id»", false}, {"// for «2023-0686»", false},
}

// hideNames gives real courses invented rosters, and adds one mention of each student. Whatever else is hidden
// outside signatures counts as an ordinary word, though some are names that the corpus still holds.
func hideNames() {
	header("Course", "Students", "Roster", "Mentions that survive", "Other words hidden, of 10,000", "Files with one")
	for _, name := range []string{"class-py-2019", "class-c-2016", "class-cpp-2016", "first-java-a"} {
		course := read(filepath.Join(*corpora, name, "known"))
		for _, size := range []int{25, 80} {
			for _, layout := range []string{"Given Family", "familygiven"} {
				var t nameTally
				for class := range slices.Chunk(course.Authors()[:min(240, len(course.Authors()))/size*size], size) {
					t.add(only(course, func(s corpus.Submission) bool { return slices.Contains(class, s.Author) }), layout)
				}
				row(name, fmt.Sprint(size), layout, percent(t.survived/t.mentions), fmt.Sprintf("%.1f", 1e4*t.hidden/t.words), percent(t.spoilt/t.files))
			}
		}
	}
}

type nameTally struct{ mentions, survived, words, hidden, files, spoilt float64 }

func (t *nameTally) add(class *corpus.Corpus, layout string) {
	authors := class.Authors()
	random := rand.New(rand.NewPCG(source.Hash(authors[0]), 1))
	ids, added := map[string]string{}, map[string][]string{}
	class.Names = map[string][]string{}
	for i, author := range authors {
		given, family := givenNames[random.IntN(len(givenNames))], familyNames[random.IntN(len(familyNames))]
		ids[author] = fmt.Sprint(3001 + 70*i + random.IntN(70))
		unreadable := func(name string) string {
			return strings.Map(func(r rune) rune { return min(r+0xFFFF*(r>>7), utf8.RuneError) }, name)
		}
		spell := strings.NewReplacer("Given", given, "Family", family, "given", strings.ToLower(given), "family", strings.ToLower(family),
			"Giv?n", unreadable(given), "Fam?ly", unreadable(family), "«id", "«"+ids[author], "0686", ids[author]).Replace
		mention := mentions[i%len(mentions)]
		writer := authors[(i+int(one(mention.classmate)))%len(authors)]
		class.Names[ids[author]], added[writer] = []string{spell(layout)}, append(added[writer], spell(mention.line))
	}
	secrets, ends := map[*corpus.File][]source.Span{}, map[*corpus.File]int{}
	for i := range class.Submissions {
		s := &class.Submissions[i]
		s.Files = slices.Clone(s.Files)
		file := &s.Files[0]
		file.Text = source.Clean(file.Text)
		ends[file] = len(file.Text)
		for _, line := range added[s.Author] {
			if strings.HasSuffix(file.Path, ".py") {
				line = strings.Replace(line, "//", "#", 1)
			}
			file.Text += "\nf()\n"
			for part := range strings.SplitSeq(line, "«") {
				if secret, _, found := strings.Cut(part, "»"); found {
					secrets[file] = append(secrets[file], source.Span{Start: len(file.Text), End: len(file.Text) + len(secret)})
				}
				file.Text += strings.Replace(part, "»", "", 1)
			}
		}
		delete(added, s.Author)
		s.Author = ids[s.Author]
	}
	roster := privacy.NewClass(nil, class)
	for _, s := range class.Submissions {
		for i := range s.Files {
			t.count(roster, &s.Files[i], secrets[&s.Files[i]], ends[&s.Files[i]])
		}
	}
}

// count takes a file whose own text ends at end, if that is not 0.
func (t *nameTally) count(roster *privacy.Class, file *corpus.File, secrets []source.Span, end int) {
	text := source.Read(file.Path, file.Text)
	edits := roster.Redact(text)
	for _, secret := range secrets {
		t.mentions++
		isHidden := slices.ContainsFunc(edits, func(e privacy.Edit) bool { return e.Start <= secret.Start && secret.End <= e.End })
		t.survived += one(!isHidden)
	}
	edits = slices.DeleteFunc(edits, func(e privacy.Edit) bool { return e.With != "[name]" && e.With != "[id]" || end > 0 && e.Start >= end })
	t.words += float64(len(strings.FieldsFunc(text.Text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })))
	t.files, t.hidden, t.spoilt = t.files+1, t.hidden+float64(len(edits)), t.spoilt+one(len(edits) > 0)
}
