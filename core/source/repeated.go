package source

import (
	"strings"
	"unicode"

	"whowrote/core/internal/hashed"
)

// Repeats finds what one person puts into work after work, and hardly anybody else does: a name, a
// banner, a stock line. It could be pasted into anyone's work. Its zero value is empty.
type Repeats struct {
	people  map[string]int // the number of each one's works
	pieces  hashed.Table   // lines and words
	holders []int32        // by piece: the people who have it
	uses    hashed.Table   // a piece with a person
	records []record       // by use
}

type record struct{ firstTask, lastTask, works int32 }

// Add remembers a person's work for a task. Tasks are numbered in the order of time.
func (r *Repeats) Add(person string, work Work, task int) {
	if r.people == nil {
		r.people = map[string]int{}
	}
	r.people[person]++
	who := Hash(person)
	work.pieces(func(key uint64, _ []Unit, _ bool) {
		use, isNew := r.uses.Number(hashed.Key(hashed.Mix(key, who)))
		if isNew {
			piece, isFirst := r.pieces.Number(hashed.Key(key))
			if isFirst {
				r.holders = append(r.holders, 0)
			}
			r.holders[piece]++
			r.records = append(r.records, record{int32(task), int32(task), 1})
		}
		if r.records[use].lastTask != int32(task) {
			r.records[use].lastTask = int32(task)
			r.records[use].works++
		}
	})
}

// Mark gives the role Carried to the rare lines that a work, which has been added, has
// from its person's earlier ones, and to the rare words that are in most of that person's works.
func (r *Repeats) Mark(person string, work Work, task int) {
	const rareShare, mostWorks = 0.03, 0.7
	who, mostHolders := Hash(person), rareShare*float64(len(r.people))
	work.pieces(func(key uint64, units []Unit, isLine bool) {
		piece := r.pieces.Find(hashed.Key(key))
		if piece < 0 || float64(r.holders[piece]-1) > mostHolders {
			return
		}
		record := r.records[r.uses.Find(hashed.Key(hashed.Mix(key, who)))]
		if int(record.firstTask) < task && (isLine || float64(record.works) > mostWorks*float64(r.people[person])) {
			Assign(units, Carried)
		}
	})
}

// pieces visits each line, and each word of a name, string or comment. A line is the same
// however it is spaced, and whatever the numbers among its words.
func (w Work) pieces(visit func(key uint64, units []Unit, isLine bool)) {
	const leastLetters = 3
	for _, t := range w {
		for line := range t.Lines() {
			var key uint64
			for i, u := range line {
				before := key
				for word := range strings.FieldsFuncSeq(t.Of(u), func(r rune) bool { return !unicode.IsLetter(r) }) {
					hash := Hash(word)
					key = hashed.Mix(key, hash)
					if len(word) >= leastLetters {
						visit(hash, line[i:i+1], false)
					}
				}
				if key == before { // it has no letters
					key = hashed.Mix(key, uint64(u.Key))
				}
			}
			visit(key, line, true)
		}
	}
}
