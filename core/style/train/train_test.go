package train

import (
	"bytes"
	"strconv"
	"testing"

	"whowrote/core/internal/synthetic"
	"whowrote/core/source"
	"whowrote/core/style"
	"whowrote/core/style/internal/metric"
	"whowrote/core/style/trait"
)

func TestTrain(t *testing.T) {
	const people, tasks, secret = 32, 3, "\nint only_this_person_writes_this;"
	corpus := Corpus{Weight: 1}
	for author := range people {
		person := Person{ID: strconv.Itoa(author)}
		for task := range tasks {
			text := synthetic.Program(author, task)
			if author == 0 {
				text += secret
			}
			person.Files = append(person.Files, File{strconv.Itoa(task), source.Read("a.c", text)})
		}
		corpus.People = append(corpus.People, person)
	}
	packed, err := Train([]Corpus{corpus}, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := Train([]Corpus{corpus}, func(string) {}); !bytes.Equal(packed, again) {
		t.Error("a second run gave another model")
	}

	model, err := style.Load(packed)
	if err != nil {
		t.Fatal(err)
	}
	score := func(author, other int) float64 {
		return *model.Compare(style.File{Name: "a.c", Text: synthetic.Program(author, tasks)}, style.File{Name: "a.c", Text: synthetic.Program(other, tasks+1)}).Score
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
