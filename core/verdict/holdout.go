package verdict

import (
	"slices"

	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// File is a cleaned training file.
type File struct {
	Text     string
	Body     string // see source.Text.Body, for a method that learns from it
	Language string
	Fold     int // in which it is held out, from 0
}

// Trainer trains a method on each author's files.
type Trainer func(files [][]File) Reader

// Reader scores a text, if it can. The reading lasts.
type Reader func(text string) (Reading, bool)

const (
	// One author in this many is a stranger to each fold's model.
	strangerOneIn = 4
	// No more folds are trained once this many files of known authors have been scored.
	enoughFiles = 1200
)

// trial is a held-out text and what a fold's model made of it.
type trial struct {
	Reading
	author int  // as that model numbers them, or stranger
	whole  bool // a file, not a snippet of one
}

const stranger = -1

// holdOut trains on all but one fold and a few of the authors, and scores
// what was left out, fold after fold.
func holdOut(files [][]File, train Trainer, most int) (trials []trial) {
	folds := 0
	for _, own := range files {
		for _, f := range own {
			folds = max(folds, f.Fold+1)
		}
	}
	scored := 0
	for fold := 0; fold < folds && scored < enoughFiles; fold++ {
		var training [][]File
		var asked, strangers []question
		for author, own := range files {
			var kept []File
			var held []question
			for _, f := range own {
				if f.Fold == fold {
					held = append(held, question{f.Text, len(training)})
				} else {
					kept = append(kept, f)
				}
			}
			if len(files) >= strangerOneIn && author%strangerOneIn == fold%strangerOneIn || len(kept) == 0 {
				strangers = append(strangers, strangersFiles(own, folds, fold)...)
			} else {
				training, asked = append(training, kept), append(asked, held...)
			}
		}
		if len(training) < 2 || len(asked) == 0 {
			continue
		}
		scored += len(asked)
		trials = append(trials, ask(train(training), append(thin(asked, most), thin(strangers, most)...))...)
	}
	return trials
}

type question struct {
	text   string
	author int
}

// strangersFiles picks about as many files as the known authors give in all.
func strangersFiles(own []File, folds, fold int) (picked []question) {
	for _, f := range own {
		if (f.Fold+folds-fold)%folds < strangerOneIn-1 {
			picked = append(picked, question{f.Text, stranger})
		}
	}
	return picked
}

// thin keeps an even spread of a fold's questions when there are more than needed.
func thin(questions []question, most int) []question {
	kept := make([]question, min(len(questions), most))
	for i := range kept {
		kept[i] = questions[i*len(questions)/len(kept)]
	}
	return kept
}

// snippetLines are the lengths of the snippets that are tried beside whole files, in turn.
var snippetLines = []int{3, 8, 15, 15, 15, 30, 1000}

func ask(read Reader, questions []question) []trial {
	const each = 3 // the file and two snippets
	trials := make([]trial, each*len(questions))
	parallel.For(len(questions), func(_, n int) {
		q := questions[n]
		text, body := q.text, source.Body(q.text)
		for i := each * n; i < each*(n+1); i++ {
			whole := i%each == 0
			if !whole {
				text = source.LastLines(body, snippetLines[i%len(snippetLines)])
			}
			if reading, ok := read(text); ok {
				trials[i] = trial{reading, q.author, whole}
			}
		}
	})
	return slices.DeleteFunc(trials, func(t trial) bool { return t.known == 0 })
}
