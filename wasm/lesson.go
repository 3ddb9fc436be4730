//go:build js && wasm

package main

import "whowrote/core"

// passageArgs is a place in the plain text. A token's number is in the disguised one.
type passageArgs struct {
	core.Place
	Disguise core.Disguise `json:"disguise"`
}

func init() {
	handle("lesson", func(r *request, args textName) (core.Lesson, error) { return model.LessonFile(args.Name, r.text()) })
	handle("disguise", func(r *request, disguise core.Disguise) (string, error) { return disguise.Apply(r.text()), nil })
	handle("passage", func(r *request, args passageArgs) (core.Passage, error) {
		args.Disguise.Name = args.Name
		text, caret := args.Disguise.Follow(r.text(), args.Caret)
		return model.Passage(text, core.Place{Name: args.Name, Caret: caret, Token: args.Token})
	})
}
