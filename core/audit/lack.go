package audit

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"whowrote/core/source"
)

// What it takes to be judged. Sizes are in units of new code.
const (
	leastSize     = 20
	leastNewShare = 0.1 // less is the scraps around other code, unless it is ample
	ampleSize     = 200 // also what one work needs to be a baseline alone
	leastBaseline = 70
	leastStudents = 3
)

// substantial tells whether a work has new code enough to show a style.
func (w *reading) substantial() bool {
	return !w.isTemplate && (w.size >= ampleSize || w.size >= leastSize && float64(w.size) >= leastNewShare*float64(w.total))
}

// isTemplate tells whether some texts hold no more than an editor puts into a
// new project, whose style is the editor's: an empty program, or one that says hello.
func isTemplate(texts source.Work) bool {
	const emptyProgram, greeting = 30, 100 // units of code
	code, greets := 0, false
	for _, t := range texts {
		for _, u := range t.Units {
			if u.Kind != source.Comment && u.Role&source.Preamble == 0 {
				code++
			}
			if code >= greeting {
				return false
			}
			greets = greets || u.Kind == source.String && strings.Contains(strings.ToLower(t.Of(u)), "hello")
		}
	}
	return greets || code < emptyProgram
}

// hasStyle tells whether a work shows the style of one person.
func (w *reading) hasStyle() bool { return !w.Team && w.substantial() }

// lack says what is missing to judge a work, if anything is.
func (c *comparison) lack(w work) string {
	switch {
	case len(w.Files) == 0:
		return "it holds no code that could be read"
	case w.Anonymous:
		return "the export does not say which student handed it in"
	case w.Team:
		return "it is a team's work, which has no one style"
	case !w.substantial():
		return w.lackOfCode()
	case w.student == none:
		return "there is no earlier work under this name"
	case len(c.students) < leastStudents:
		return fmt.Sprintf("it takes a class of %d students to tell what is personal", leastStudents)
	}
	return c.lackOfBaseline(w, c.baseline(w.student, w.task))
}

// unread names the code that was skipped in a work, or all that was if nothing else is there.
func (w *reading) unread() string {
	var skipped []string
	for _, skip := range w.Skipped {
		if skip.IsCode() || len(w.Files) == 0 {
			skipped = append(skipped, fmt.Sprintf("%s (%s)", path.Base(skip.Path), skip.Reason))
		}
	}
	if len(skipped) == 0 {
		return ""
	}
	return " Not read: " + List(skipped) + "."
}

func (w work) lackOfCode() string {
	given, carried, shared := w.count(source.Given), w.count(source.Carried), w.count(source.Shared)
	switch {
	case max(given, carried, shared) <= w.size:
		return "it holds too little code, such as an editor's template does"
	case shared > w.size:
		return "nearly all that is new in it is also in somebody else's work"
	case given >= carried:
		return "it is nearly all starter code, or code that most of the class shares"
	}
	return "it is nearly all carried over from this student's earlier work"
}

func (c *comparison) lackOfBaseline(w work, baseline []int) string {
	if len(baseline) == 0 {
		return "this student has no earlier assignment that shows their own style"
	}
	works, size := 0, 0
	for _, i := range baseline {
		if c.works[i].language == w.language {
			works, size = works+1, size+c.works[i].size
		}
	}
	switch {
	case works == 0:
		return "this student has no earlier work in " + cmp.Or(w.language, "this language")
	case size < leastBaseline || works == 1 && size < ampleSize:
		return "this student's earlier work holds too little code of its own"
	}
	return ""
}
