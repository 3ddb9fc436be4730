package course

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
)

// HandOut says whether files of an assignment were handed out, which makes them starter code from then on.
// Each is a suspected handout's id or name, or a submitted file's path. Without any, it is about all the suspected ones.
func (c *Course) HandOut(assignment string, names []string, were bool) (string, error) {
	return c.changeAssignment(assignment, func(i int, a *Assignment) (string, error) {
		var suspects []audit.Handout
		if a.judgement != nil {
			suspects = a.judgement.Handouts
		}
		texts := map[string]string{}
		for _, s := range a.Submissions {
			for _, file := range s.Files {
				texts[file.Path] = file.Text
			}
		}
		chosen := slices.Clone(lists.Without(suspects, func(audit.Handout) bool { return len(names) > 0 }))
		for _, name := range names {
			found := lists.Without(suspects, func(h audit.Handout) bool { return name != h.ID && name != h.Path && name != path.Base(h.Path) })
			if _, isFile := texts[name]; len(found) == 0 && isFile && were {
				found = []audit.Handout{{Path: name, Files: []corpus.File{{Path: name}}}}
			}
			if len(found) == 0 {
				return "", hint.With(fmt.Errorf("the audit asks about no %s in %s", name, a.Name), "give a submitted file's whole path")
			}
			chosen = append(chosen, found...)
		}
		if len(chosen) == 0 {
			return "", hint.With(fmt.Errorf("no file of %s looks handed out", a.Name), "give a submitted file's whole path")
		}
		var starter []corpus.File
		var shown []string
		for _, h := range chosen {
			shown = lists.Union(shown, path.Base(h.Path))
			for _, file := range h.Files { // a student's folder would name them
				starter = append(starter, corpus.File{Path: path.Join("handed out", a.Name, path.Base(h.Path)), Text: texts[file.Path]})
			}
			if !were {
				a.notHandedOut, starter = lists.Union(a.notHandedOut, h.ID), nil
			}
		}
		c.reopen(i)
		done := fmt.Sprintf("%s in %s: %s.", map[bool]string{true: "Handed out", false: "Not handed out"}[were], a.Name, audit.List(shown))
		return strings.Join(append([]string{done}, c.provide(i, Material{Starter: starter})...), "\n"), nil
	})
}
