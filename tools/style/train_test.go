package main

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"whowrote/core/source"
	"whowrote/core/style"
	"whowrote/core/style/metric"
	"whowrote/core/style/trait"
	"whowrote/tools/internal/licensed"
)

// program is synthetic. Each bit of its author's number decides a habit.
func program(author, task int) string {
	pick := func(bit int, a, b string) string { return []string{a, b}[author>>bit&1] }
	lines := "int main()" + pick(0, " {", "\n{") + "\n"
	for i := range 5 + task {
		lines += fmt.Sprintf(">for (int i~=~%d; i~<~%d; %s)\n>>%s~+=~f%d(i);\n", i*task, author+i, pick(1, "i++", "++i"), pick(2, "rowSum", "row_sum"), task)
	}
	return strings.NewReplacer("~", pick(3, "", " "), ">", pick(4, "\t", "  ")).Replace(lines) + "}"
}

func TestTrain(t *testing.T) {
	const people, tasks, secret = 32, 3, "\nint only_this_person_writes_this;"
	class := corpus{weight: 1}
	for author := range people {
		person := licensed.Person{ID: strconv.Itoa(author)}
		for task := range tasks {
			text := program(author, task)
			if author == 0 {
				text += secret
			}
			person.Files = append(person.Files, licensed.File{Task: strconv.Itoa(task), Text: source.Read("a.c", text)})
		}
		class.people = append(class.people, person)
	}
	packed, err := train([]corpus{class})
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := train([]corpus{class}); !bytes.Equal(packed, again) {
		t.Error("a second run gave another model")
	}

	model, err := style.Load(packed)
	if err != nil {
		t.Fatal(err)
	}
	score := func(author, other int) float64 {
		return *model.Compare(style.File{Name: "a.c", Text: program(author, tasks)}, style.File{Name: "a.c", Text: program(other, tasks+1)}).Score
	}
	right := 0
	for author := range people {
		if score(author, author) > score(author, (author+1)%people) {
			right++
		}
	}
	if right < people*9/10 {
		t.Errorf("only %d of %d people are more like themselves than like the next", right, people)
	}

	weights, _ := metric.Load(packed)
	var set trait.Set
	set.Add(source.Read("a.c", secret))
	for _, own := range set.Traits {
		if _, kept := weights.Vocabulary.Find(own.Key); kept && own.Family == trait.Names {
			t.Error("the model keeps a name that one person has")
		}
	}
}
