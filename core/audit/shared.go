package audit

import (
	"fmt"
	"path"
	"slices"

	"whowrote/core/copies"
	"whowrote/core/corpus"
	"whowrote/core/internal/parallel"
	"whowrote/core/source"
)

// Similar is a work that shares code with a row's. It need not have a row itself.
type Similar struct {
	Author     string  `json:"author,omitempty"` // a reference has none
	Name       string  `json:"name,omitempty"`
	Assignment string  `json:"assignment"`
	File       string  `json:"file"`
	Score      float64 `json:"score"`    // from 0 to 1, and reported from ReportedScore; compares across rows
	Reported   bool    `json:"reported"` // they share more than independent work does
	Repeats    int     `json:"repeats"`  // earlier assignments in which the two students were reported together
	// How much of the row's work, and of this one, the two share. Rows of a format 1 course lack both.
	Size      Size `json:"size,omitzero"`
	OtherSize Size `json:"otherSize,omitzero"`
	// Own says that this is a reference by the row's own student, as from an earlier year.
	Own bool `json:"own,omitempty"`
	// StyleOf is the one of the two students in whose style the shared text is, if that is clear.
	StyleOf string `json:"styleOf,omitempty"`
	// Signs are what the score is made of, for fitting their thresholds. They are not stored.
	Signs copies.Signs `json:"-"`
}

// ReportedScore is the score from which a similar work is reported.
const ReportedScore = 0.5

// Size is how much of a work another has too, in lines of code.
type Size struct {
	Shared int `json:"shared"`
	Lines  int `json:"lines"`
}

func (s Size) String() string { return fmt.Sprintf("%d of %d lines", s.Shared, s.Lines) }

// Likeness is how alike an assignment's submissions are.
type Likeness struct {
	Counts    []int   `json:"counts"` // of submissions, by their highest score, in equal steps from 0 to 1
	Threshold float64 `json:"threshold"`
}

// LikenessOf counts the rows of one assignment.
func LikenessOf(rows []Row) Likeness {
	const steps = 20
	l := Likeness{Counts: make([]int, steps), Threshold: ReportedScore}
	for _, row := range rows {
		step := 0
		if len(row.Similar) > 0 {
			step = min(int(row.Similar[0].Score*steps), steps-1)
		}
		if !row.Copied { // a score may have been rounded up to the threshold
			step = min(step, ReportedScore*steps-1)
		}
		l.Counts[step]++
	}
	return l
}

// Handout is a file that recurs among students who share nothing else, so that it was probably
// handed out. It makes no copy until the teacher says that it was not.
type Handout struct {
	ID       string        `json:"id"`   // a hash of its commonest variant's code
	Path     string        `json:"path"` // of one submitted file that has it
	Students int           `json:"students"`
	Files    []corpus.File `json:"files"` // one of each variant
}

// clearStyle is how well a shared text must fit one student, and how much better than the other, to be in their style.
const clearStyle = 2.5

// search is what the works of one stage share with each other, and with all that came before.
type search struct {
	*copies.Result
	works    []*reading // the class's, by number
	handouts []Handout
}

// findCopies searches the references and submissions that were just added, whose starter code and
// carried-over code are marked. It marks suspected handouts as starter code, and then what is shared.
func (c *Class) findCopies(added []*reading) search {
	works := make([]copies.Work, len(added))
	for i, w := range added {
		works[i] = copies.Work{Author: w.Author, Assignment: w.Assignment, Files: w.texts}
	}
	references := len(added) - len(c.works[c.latest:])
	s := search{works: c.works, handouts: c.markHandouts(added, works[references:])}
	s.Result = c.index.Add(works[:references], works[references:])
	s.MarkShared()
	return s
}

// markHandouts also tells the stage's submissions which of their files the teacher has said were none.
func (c *Class) markHandouts(added []*reading, submissions []copies.Work) (handouts []Handout) {
	stage := c.works[c.latest:]
	var works []source.Work
	for _, w := range stage {
		works = append(works, w.texts)
	}
	var given []*source.Text
	nameOf := func(f copies.File) string { return path.Base(stage[f.Work].Files[f.File].Path) }
	for _, found := range copies.FindHandouts(c.references(), works, nameOf) {
		if slices.Contains(c.notHandedOut, found.ID) {
			for _, i := range found.Holders {
				submissions[i].NotHandedOut = append(submissions[i].NotHandedOut, found.ID)
			}
			continue
		}
		h := Handout{ID: found.ID, Students: len(found.Holders)}
		for _, f := range found.Variants {
			h.Files, given = append(h.Files, stage[f.Work].Files[f.File]), append(given, works[f.Work][f.File])
		}
		h.Path = h.Files[0].Path
		handouts = append(handouts, h)
	}
	if len(given) > 0 {
		c.starter.Add(given, nil)
		c.applyStarter(added)
	}
	return handouts
}

// references lists the texts of all references so far.
func (c *Class) references() (works []source.Work) {
	for _, w := range c.works {
		if w.isReference {
			works = append(works, w.texts)
		}
	}
	return works
}

// reportCopies tells each row what it shares, and groups the works that share.
func (c *comparison) reportCopies(rows []Row, fits table) (groups []Group) {
	parallel.For(len(rows), func(_, i int) {
		rows[i].Copied, rows[i].Similar = c.copies.Copied(i), []Similar{}
		for _, m := range c.copies.Similar[i] {
			s := c.copies.similar(i, m)
			if m.Reported && m.Work >= c.copies.First {
				s.StyleOf = styleOf(c.works[c.known+i], c.works[c.known+m.Work-c.copies.First], fits.overall)
			}
			rows[i].Similar = append(rows[i].Similar, s)
		}
	})
	for _, members := range c.copies.Groups {
		var works []*reading
		for _, i := range members {
			works = append(works, c.copies.works[i])
		}
		g := c.group(CopyGroup, works)
		g.Text = fmt.Sprintf("%d works are linked by shared passages.", len(works))
		groups = append(groups, g)
	}
	return groups
}

func (s search) similar(row int, m copies.Match) Similar {
	other, sizes := s.works[m.Work], s.Sizes(row, m.Work)
	similar := Similar{
		Author: other.handedInBy(), Assignment: other.Assignment, File: other.Path, Score: rounded(m.Score), Reported: m.Reported, Repeats: m.Repeats, Signs: m.Signs,
		Size: Size{sizes[0].SharedLines, sizes[0].Lines}, OtherSize: Size{sizes[1].SharedLines, sizes[1].Lines},
	}
	similar.Own = other.isReference && other.Author == s.works[s.First+row].Author
	return similar
}

// handedInBy is a work's student. A reference has none.
func (w *reading) handedInBy() string {
	if w.isReference {
		return ""
	}
	return w.Author
}

// matches gives the evidence for each work that a row is reported with.
func (s search) matches(row int) []Match {
	matches := []Match{}
	for _, m := range s.Similar[row] {
		if !m.Reported {
			continue
		}
		match := Match{Files: s.works[m.Work].shown(), Passages: []Passage{}}
		for _, p := range s.Overlap(row, m.Work).Passages {
			match.Passages = append(match.Passages, Passage{Place(p.Query), Place(p.Source), p.QueryDiffers, p.SourceDiffers})
		}
		for _, t := range s.InCommon(row, m.Work) {
			match.InCommon = append(match.InCommon, Token{t.Kind, t.Text, t.Others, Place(t.Query), Place(t.Source)})
		}
		matches = append(matches, match)
	}
	return matches
}

// styleOf names the one of two students in whose style their shared text clearly is, if either.
// A disguise costs the copy its style, so each is measured on their own version.
func styleOf(a, b work, fits [][]float32) string {
	if a.shared == none || b.shared == none || a.student == none || b.student == none {
		return ""
	}
	for range 2 {
		rival := max(fits[a.shared][b.student], fits[b.shared][b.student], 0)
		if fits[a.shared][a.student] >= rival+clearStyle {
			return a.Author
		}
		a, b = b, a
	}
	return ""
}

func (c *comparison) group(kind GroupKind, works []*reading) Group {
	g := Group{Kind: kind, Students: []string{}, Files: []string{}, Authors: []string{}, Rows: []int{}}
	for _, w := range works {
		g.Files, g.Authors = append(g.Files, w.Path), append(g.Authors, w.handedInBy())
		if !w.isReference {
			g.Students = append(g.Students, w.Author)
		}
		if row := w.number - c.works[c.known].number; row >= 0 {
			g.Rows = append(g.Rows, row)
		}
	}
	slices.SortFunc(g.Students, corpus.CompareNames)
	g.Students = slices.Compact(g.Students)
	return g
}
