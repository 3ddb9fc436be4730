//go:build js && wasm && !lean

package main

import (
	"slices"

	"whowrote/core"
	"whowrote/core/report"
	"whowrote/core/style"
	"whowrote/core/verdict"
)

// group is the people whom the page has lined up. It is nil if fewer than two of them have code.
var group *style.LineUp

// linedUp holds the group's files, so that a new person or an edit does not have all the others read again.
var linedUp map[style.File]*style.Sample

// ids holds the page's number for each person.
var ids map[string]int

// entrant is a person with the names of their files.
type entrant struct {
	ID    int      `json:"id"`
	Name  string   `json:"name"`
	Files []string `json:"files"`
}

// pick is the line-up's answer to a mystery program.
type pick struct {
	Result   core.Result    `json:"result"`
	Evidence *core.Evidence `json:"evidence"` // without its spans, which are the bytes
	Map      html           `json:"map"`      // empty without a line-up
	LeftOut  []string       `json:"leftOut"`  // the people whose files are not code
}

func init() {
	handle("lineUp", lineUp)
	handle("pickOut", pickOut)
	handle("rehearse", rehearse)
}

// lineUp takes everyone's files as its inputs, in order.
func lineUp(r *request, args struct{ People []entrant }) (none, error) {
	names, samples := make([]string, len(args.People)), make([][]*style.Sample, len(args.People))
	inputs, kept := r.inputs, map[style.File]*style.Sample{}
	ids = map[string]int{}
	for i, person := range args.People {
		names[i], ids[person.Name] = person.Name, person.ID
		for _, file := range filesOf(person.Files, inputs[:len(person.Files)]) {
			if kept[file] = linedUp[file]; kept[file] == nil {
				kept[file] = styleModel.Read(file)
			}
			samples[i] = append(samples[i], kept[file])
		}
		inputs = inputs[len(person.Files):]
	}
	linedUp = kept
	group, _ = styleModel.LineUpOf(names, samples) // the page's names are distinct, so only code can be lacking, which pickOut tells
	return nil, nil
}

// pickOut takes the mystery program as its input. Its evidence sets the
// leader against the rival, or against the runner-up if the rival is the leader.
func pickOut(r *request, args struct{ Name, Rival string }) (pick, error) {
	if group == nil {
		return pick{Result: core.Result{Verdict: verdict.Unknown, Reason: "A line-up needs code by two people or more, and what some have here is not code."}}, nil
	}
	return pickFrom(r, group, style.File{Name: args.Name, Text: r.text()}, args.Rival)
}

func pickFrom(r *request, people *style.LineUp, mystery style.File, rival string) (pick, error) {
	if !slices.Contains(people.Authors(), rival) {
		rival = ""
	}
	result, evidence, err := people.Examine(mystery.Name, mystery.Text, rival)
	answer := pick{result, evidence, html(report.LineUpMap(people.Map(mystery), ids)), people.LeftOut}
	if evidence == nil {
		return answer, nil
	}
	r.output, evidence.Spans = packShares(evidence.Spans), nil
	return answer, err
}

// rehearse plays a round with the synthetic class, and changes nothing. A browser optimises
// only code that has run for a while, which until then takes four times as long.
func rehearse(r *request, _ none) (pick, error) {
	people, err := examplePeople(r, nil)
	if err != nil {
		return pick{}, err
	}
	class, err := styleModel.LineUp(people)
	if err != nil {
		return pick{}, err
	}
	return pickFrom(r, class, people[0].Files[0], "")
}
