package copies

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"whowrote/core/source"
)

// function makes up a function of so many statements, unlike that of any other seed.
func function(seed, statements int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	pick := func(choices string) string {
		fields := strings.Fields(choices)
		return fields[random.IntN(len(fields))]
	}
	value := func() string {
		return pick("_a _b _c _d _a[_b] 1 2 f(_c)") + pick("+ - * / % &") + pick("_a _b _c _d 0 7")
	}
	text := "int f(int _a) {\n"
	for range statements {
		text += fmt.Sprintf("\t"+[]string{"_b = %s; _c += %s;", "if (%s) { _d = %s; }", "while (%s > 0) _a -= %s;"}[random.IntN(3)]+" // why\n", value(), value())
	}
	return text + "}\n"
}

func disguised(text string) string {
	return regexp.MustCompile(`_(\w)|//.*`).ReplaceAllString(strings.ReplaceAll(text, ";", " ;\n"), "$1$1")
}

func work(author int, assignment string, texts ...string) Work {
	w := Work{Author: fmt.Sprint("student-", author), Assignment: assignment}
	for _, text := range texts {
		w.Files = append(w.Files, cText(text))
	}
	return w
}

// cohort is honest work, by author.
func cohort(size, week int) (works []Work) {
	for author := range size {
		works = append(works, work(author, fmt.Sprint("week-", week), function(1000*week+author, 20)))
	}
	return works
}

func copyOf(w Work) source.Work { return source.Work{cText(disguised(w.Files[0].Text))} }

// find adds works, of which those without an author come first and are references.
func find(works []Work) *Result {
	references := 0
	for references < len(works) && works[references].Author == "" {
		references++
	}
	return new(Index).Add(works[:references], works[references:])
}

func expectGroups(t *testing.T, r *Result, want ...[]int) {
	t.Helper()
	if !slices.EqualFunc(r.Groups, want, slices.Equal) {
		t.Fatalf("the groups are %v, want %v", r.Groups, want)
	}
}

func TestDisguisedCopyIsFoundInAnyClass(t *testing.T) {
	for _, size := range []int{2, 8, 200} {
		works := cohort(size, 0)
		expectGroups(t, find(works))
		works[0].Files = copyOf(works[size-1])
		r := find(works)
		expectGroups(t, r, []int{0, size - 1})
		r.MarkShared()
		for i, w := range works {
			if want := i == 0 || i == size-1; r.Copied(i) != want || len(w.Files[0].Spans(source.Shared)) > 0 != want {
				t.Errorf("of %d, work %d: copied is %v, with %v", size, i, r.Copied(i), w.Files[0].Spans(source.Shared))
			}
		}
	}
}

func TestReorderedFunctionsInOtherFiles(t *testing.T) {
	works := cohort(8, 0)
	a, b, c := function(-1, 8), function(-2, 8), function(-3, 8)
	works[1], works[2] = work(1, "week-0", a+b+c), work(2, "week-0", disguised(c), disguised(b+a))
	expectGroups(t, find(works), []int{1, 2})
}

func TestLongPassageInLargeWorks(t *testing.T) {
	works := cohort(8, 0)
	works[1], works[2] = work(1, "week-0", function(-1, 300), function(-3, 70)), work(2, "week-0", function(-2, 300), disguised(function(-3, 70)))
	expectGroups(t, find(works), []int{1, 2})
}

func TestShortTwinsAreReportedButTinyOnesAreNot(t *testing.T) {
	works := cohort(8, 0)
	works[1], works[2] = work(1, "week-0", function(-1, 8)), work(2, "week-0", function(-1, 8))
	works[3], works[4] = work(3, "week-0", function(-2, 2)), work(4, "week-0", function(-2, 2))
	expectGroups(t, find(works), []int{1, 2})
}

func TestHonestAnswersToATenLineTaskAreNoCase(t *testing.T) {
	works := cohort(8, 0)
	for i, text := range []string{
		"last = int(input())\nfor n in range(2, last + 1):\n    ok = True\n    for d in range(2, n):\n        if n % d == 0:\n            ok = False\n    if ok == True:\n        print(n)\n",
		"m = int(input())\nfor p in range(2, m + 1):\n    good = True\n    for q in range(2, p):\n        if p % q == 0:\n            good = False\n            break\n    if good:\n        print(p)\n",
	} {
		works[i].Files = source.Work{source.Read("a.py", text)}
	}
	expectGroups(t, find(works))
}

func TestBorrowedCodeIsNoCopyAndHidesNone(t *testing.T) {
	for _, role := range []source.Role{source.Given, source.Carried} {
		works, old := cohort(8, 0), function(-1, 100)
		for i := range 3 {
			works[i].Files = append(works[i].Files, cText(old))
			source.Assign(works[i].Files[1].Units, role)
		}
		expectGroups(t, find(works))
		works[5].Files = append(copyOf(works[0]), cText(disguised(old)))
		want := []int{0, 5}
		if role == source.Carried { // it is new for the one who took it
			want = []int{0, 1, 2, 5}
		}
		expectGroups(t, find(works), want)
	}
}

func TestOwnWorkIsNoCopy(t *testing.T) {
	works := slices.Concat(cohort(8, 0), cohort(8, 1))
	works[8].Files = copyOf(works[0])
	expectGroups(t, find(works))
}

func TestLargeRing(t *testing.T) {
	works := cohort(100, 0)
	for i := range 30 {
		works[i].Files = source.Work{cText(disguised(function(-1, 20)))}
	}
	r := find(works)
	for i := range works {
		if r.Copied(i) != (i < 30) {
			t.Errorf("work %d has %v", i, r.Similar[i])
		}
	}
}

func TestReferenceIsFoundHoweverManyCopyIt(t *testing.T) {
	for _, copiers := range []int{1, 8, 30, 40} {
		reference, works := Work{Files: source.Work{cText(function(-1, 30))}}, cohort(40, 0)
		for i := range copiers {
			works[i].Files = copyOf(reference)
		}
		for i, matches := range find(append([]Work{reference}, works...)).Similar {
			if slices.ContainsFunc(matches, func(m Match) bool { return m.Work == 0 && m.Reported }) != (i < copiers) {
				t.Fatalf("of %d copiers, work %d has %v", copiers, i, matches)
			}
		}
	}
}

func TestOneSolutionOfALargeReference(t *testing.T) {
	works := cohort(8, 0)
	expectGroups(t, find(append([]Work{{Files: append(copyOf(works[3]), cText(function(-2, 400)))}}, works...)), []int{0, 4})
}

func TestOwnReferenceIsReportedButStaysTheirs(t *testing.T) {
	works := cohort(8, 0)
	r := new(Index).Add([]Work{{Author: works[3].Author, Files: copyOf(works[3])}}, works)
	expectGroups(t, r, []int{0, 4})
	if r.MarkShared(); len(works[3].Files[0].Spans(source.Shared)) > 0 {
		t.Error("the student's own code is marked as shared")
	}
}

func TestSourceWithCarriedCodeHasItsTrueExtent(t *testing.T) {
	works := cohort(8, 0)
	old, added := function(-1, 60), function(-2, 10)
	works[0], works[1] = work(0, "week-0", old, added), work(1, "week-0", old, added)
	source.Assign(works[0].Files[0].Units, source.Carried)
	r := find(works)
	expectGroups(t, r, []int{0, 1})
	if o := r.Overlap(1, 0); o.Query.SharedLines != 72 || o.Query.Lines != 72 || o.Source != o.Query {
		t.Errorf("got %+v and %+v", o.Query, o.Source)
	}
}

func TestNearMissesStayVisible(t *testing.T) {
	for i, matches := range find(cohort(8, 0)).Similar {
		if len(matches) != mostSimilar || matches[0].Reported || matches[0].Score <= 0 {
			t.Errorf("work %d has %v", i, matches)
		}
	}
}

func TestRareThingsInCommon(t *testing.T) {
	works := cohort(8, 0)
	shared := function(-1, 20) + "int tally = 4711; // ours alone\n"
	works[0], works[1] = work(0, "week-0", shared+`puts("I reseeve it");`), work(1, "week-0", shared+`puts("you reseeve");`)
	var got []string
	for _, token := range find(works).InCommon(0, 1) {
		got = append(got, token.Kind+" "+works[1].Files[0].Text[token.Source.Start:token.Source.End])
	}
	if want := []string{"comment // ours alone", "name tally", "number 4711", "word reseeve"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHandouts(t *testing.T) {
	tests := function(-1, 20)
	variant := tests + "int extra = 1;\n"
	var works []source.Work
	for i, w := range cohort(12, 0) {
		switch {
		case i < 4:
			w.Files = append(w.Files, cText(tests))
		case i < 7:
			w.Files = append(w.Files, cText(variant))
		case i < 10: // a ring, which shares a whole file and has edited the other
			w.Files = source.Work{cText(function(-2, 20)), cText(function(-3, 20) + function(i, 2))}
		}
		works = append(works, w.Files)
	}
	nameOf := func(f File) string { return fmt.Sprint(f) }
	got := FindHandouts(nil, works, nameOf)
	if len(got) != 1 || len(got[0].Holders) != 7 || !slices.Equal(got[0].Variants, []File{{0, 1}, {4, 1}}) {
		t.Errorf("got %+v", got)
	}
	if got := FindHandouts([]source.Work{{cText(tests)}, {cText(variant)}}, works, nameOf); len(got) > 0 {
		t.Errorf("references were taken for handouts: %+v", got)
	}
}

func TestRepeatsRankHigher(t *testing.T) {
	works := slices.Concat(cohort(8, 0), cohort(8, 1), cohort(8, 2))
	for _, pair := range [][2]int{{0, 1}, {8, 9}, {16, 17}, {18, 19}} {
		works[pair[0]].Files = copyOf(works[pair[1]])
	}
	r := find(works)
	first, third, once := r.Similar[0][0], r.Similar[16][0], r.Similar[18][0]
	if first.Repeats != 0 || third.Repeats != 2 || once.Repeats != 0 || third.Score <= once.Score+0.02 {
		t.Errorf("the first time %+v, the third %+v, and another pair %+v", first, third, once)
	}
}

func TestLaterAssignmentsChangeNothing(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	honest := slices.Concat(cohort(5, 0), cohort(5, 1), cohort(5, 2))
	rapid.Check(t, func(t *rapid.T) {
		works, index := slices.Clone(honest), rapid.IntRange(0, len(honest)-1)
		for range rapid.IntRange(0, 8).Draw(t, "copies") {
			works[index.Draw(t, "to")].Files = works[index.Draw(t, "from")].Files
		}
		before, after := find(works[:10]).Similar, find(works).Similar
		if !reflect.DeepEqual(before, after[:10]) {
			t.Fatalf("%v became %v", before, after[:10])
		}
		for _, m := range slices.Concat(after...) {
			if m.Score < 0 || m.Score > 1 || m.Reported != (m.Score >= 0.5) {
				t.Fatalf("got %+v", m)
			}
		}
	})
}

func TestNothingToCompare(t *testing.T) {
	expectGroups(t, find(nil))
	expectGroups(t, find([]Work{{}, work(0, ""), work(1, "", ""), work(2, "", "")}))
}
