package audit

import "whowrote/core/source"

// Evidence is what a teacher can check about one row.
type Evidence struct {
	Files   []Text `json:"files"`   // the submission
	Earlier []Text `json:"earlier"` // the claimed student's other files that Reasons point into
	// Reasons has the differences that no formatter explains, then those of
	// layout, then the agreements; in each the strongest first.
	Reasons []Reason `json:"reasons"`
	Matches []Match  `json:"matches"` // one for each of the row's Similar that is reported, in that order
}

// Text is a file as the evidence shows it. Spans are byte offsets in its Text,
// and mark code that is no evidence of anyone's style.
type Text struct {
	Path    string        `json:"path"`
	Text    string        `json:"text"`
	Starter []source.Span `json:"starter"`
	Carried []source.Span `json:"carried"` // taken over from the student's earlier work
	Shared  []source.Span `json:"shared"`  // also in somebody else's work
}

// Reason is one habit, compared between a submission and the claimed student's other work.
type Reason struct {
	// Text is a sentence such as "Indentation: spaces here (12 of 12 times),
	// but tabs in their earlier work (84 of 84 times)."
	Text    string  `json:"text"`
	Habit   string  `json:"habit"`            // its id in package habit
	Option  string  `json:"option,omitempty"` // how the work has it, in words
	Agrees  bool    `json:"agrees"`           // whether it speaks for the claimed student
	Layout  bool    `json:"layout"`           // whether a formatter or an editor could change it
	Here    []Place `json:"here"`             // examples in Evidence.Files
	Earlier []Place `json:"earlier"`          // examples in Evidence.Earlier
}

// Place is a span of one of the evidence's files.
type Place struct {
	File int `json:"file"` // an index in the list of texts that its field names
	source.Span
}

// Match is what a submission shares with one other work.
type Match struct {
	Similar
	Files    []Text    `json:"files"` // the other work
	Passages []Passage `json:"passages"`
	InCommon []Token   `json:"inCommon,omitempty"` // the rarest first
}

// Passage is one stretch of code in two works.
type Passage struct {
	Here  Place `json:"here"`  // in Evidence.Files
	There Place `json:"there"` // in Match.Files
	// What differs within the passage, in the file of each side.
	HereDiffers  []source.Span `json:"hereDiffers,omitempty"`
	ThereDiffers []source.Span `json:"thereDiffers,omitempty"`
}

// Token is a name, string, number or comment that two works have, and hardly anybody else.
type Token struct {
	Kind   string `json:"kind"` // "name", "string", "number", "comment", or "word" for one in a string or comment
	Text   string `json:"text"`
	Others int    `json:"others"` // the other students who have it
	Here   Place  `json:"here"`
	There  Place  `json:"there"`
}
