package style_test

import (
	"math"
	"strings"
	"testing"

	"whowrote/core/style"
	"whowrote/web/demo"
	"whowrote/web/models"
)

func TestMapPutsAMysteryByItsWritersFiles(t *testing.T) {
	model, err := style.Load(models.Style())
	if err != nil {
		t.Fatal(err)
	}
	class, err := demo.Earlier()
	if err != nil {
		t.Fatal(err)
	}
	people := style.People(class)
	// With these first, the writer is on the map only by being like the mystery.
	var others []style.Person
	for _, name := range strings.Fields("i j k l m n o p q r") {
		others = append(others, style.Person{Name: name, Files: []style.File{{Name: "a.c", Text: "int main(){int " + name + "=0;while(" + name + "<9)" + name + "++;}"}}})
	}
	for _, group := range [][]style.Person{people, append(others, people...)} {
		lineUp, err := model.LineUp(group)
		if err != nil {
			t.Fatal(err)
		}
		if dots := lineUp.Map(style.File{Text: "only some words of prose"}); dots[len(dots)-1].Author == "" {
			t.Error("prose is on the map")
		}
		dots := lineUp.Map(style.File{Text: string(demo.Files()[demo.PlantedPath])})
		mystery, nearest, least := dots[len(dots)-1], "", math.Inf(1)
		for _, dot := range dots[:len(dots)-1] {
			if distance := math.Hypot(dot.X-mystery.X, dot.Y-mystery.Y); distance < least || dot.Author == "" {
				nearest, least = dot.Author, distance
			}
		}
		if mystery.Author != "" || nearest != demo.Writer {
			t.Errorf("among %d people the mystery lies by %q, want %q", len(group), nearest, demo.Writer)
		}
	}
}
