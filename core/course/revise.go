package course

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"whowrote/core/corpus"
	"whowrote/core/hint"
	"whowrote/core/internal/lists"
)

// leastRevision is the likeness from which a text is a revision of another.
const leastRevision = 0.5

// update takes late and corrected work into an assignment. A file gives way only to a revision of
// itself, to one of its name if the teacher named the assignment, or if it was misfiled.
func (j *joiner) update(i int, b batch) error {
	a := j.Assignments[i]
	students, isRetired := map[effect][]string{}, func(s corpus.Submission) bool { return b.As == "" && slices.Contains(a.retired, hashOf(s)) }
	have, inExport := byAuthor(a.handedIn), byAuthor(b.work)
	absent := lists.Without(slices.Collect(maps.Keys(have)), func(student string) bool { return inExport[student] != nil })
	students[outdated] = authorsOf(lists.Without(b.work, func(s corpus.Submission) bool { return !isRetired(s) }))
	b.work = lists.Without(b.work, isRetired)
	given := byAuthor(b.work)
	r := revision{batch: b, common: lazyCommonLines(a.handedIn, b.work), moved: map[string]bool{}}
	isWhole := len(absent)*2 < len(have) // the export again, and not only what came late
	if isWhole {
		r.findMoved(a, have)
	}
	isChanged := false
	for _, student := range lists.Union(slices.Sorted(maps.Keys(given)), absent...) {
		work, effect := r.apply(have[student], given[student])
		switch {
		case effect == unchanged && given[student] == nil && isWhole:
			effect = missing
		case effect > late && a.Decision(student).Outcome != "":
			work, effect = have[student], decided
		case effect == overwritten && slices.ContainsFunc(have[student][0].Files, func(f corpus.File) bool { return j.fresh[f.Text] }) && !b.Checked:
			return hint.With(fmt.Errorf("two exports have different work by %s for %s", j.Label(student), a.Name), "give each export a name of its own")
		}
		have[student], students[effect] = work, append(students[effect], student)
		isChanged = isChanged || late <= effect && effect <= overwritten
	}
	if !isChanged {
		j.note("%s changes nothing in the assignment %s.", b.Path, a.Name)
	} else {
		j.replaceWork(i, slices.Concat(slices.Collect(maps.Values(have))...))
		j.note("Updated %s from %s: %d late, %d replaced.", a.Name, b.Path, len(students[late]), len(students[revised])+len(students[overwritten]))
	}
	for effect, words := range effects {
		if who := students[effect+late]; len(who) > 0 {
			j.note("%s: %s.", words, j.labels(who))
		}
	}
	if len(students[extended]) > 0 && b.As == "" {
		j.say("To have new files replace those of the same name instead, undo this and name the assignment.")
	}
	if b.Supervised != a.Supervised && len(students[late]) > 0 || b.Supervised && !a.Supervised {
		// One make-up test must not make everybody's homework trusted.
		j.say("Supervision is a setting of the whole assignment, and %s is still %ssupervised.", a.Name, map[bool]string{false: "not "}[a.Supervised])
	}
	return nil
}

// effect is what an export does to one student's work.
type effect = int

const (
	unchanged effect = iota
	late
	extended
	revised
	misfiled
	overwritten
	missing
	decided
	outdated
)

// effects words each effect from late on.
var effects = []string{
	"New work", "Files added beside the earlier ones", "Replaced by a revision", "Taken away, since the export now has it under another student",
	"Replaced by other work", "No longer in the export, and kept until you remove it",
	"Not changed, since you decided on the earlier work (withdraw the decision to replace it)",
	"Not taken, since it was replaced, removed or given away before (name the assignment to take it)",
}

// revision brings a batch into the work that an assignment has.
type revision struct {
	batch
	common func() map[string]bool
	moved  map[string]bool // the paths of files that the batch has under a student who did not have them
}

// findMoved looks only at what came with most of the class. An export cannot have misfiled what came another way.
func (r revision) findMoved(a *Assignment, have map[string][]corpus.Submission) {
	isNew := map[string]bool{}
	for _, s := range r.work {
		for _, file := range s.Files {
			isNew[file.Text] = isNew[file.Text] || !hasText(have[s.Author], file.Text)
		}
	}
	for _, export := range a.exports {
		came := lists.Without(a.handedIn, func(s corpus.Submission) bool { return !strings.HasPrefix(s.Path, export+"/") })
		for _, s := range came {
			for _, file := range s.Files {
				r.moved[file.Path] = r.moved[file.Path] || isNew[file.Text] && 2*len(came) > len(a.handedIn)
			}
		}
	}
}

func hasText(work []corpus.Submission, text string) bool {
	return slices.ContainsFunc(work, func(s corpus.Submission) bool {
		return slices.ContainsFunc(s.Files, func(f corpus.File) bool { return f.Text == text })
	})
}

// apply gives a student's work after the batch, and the gravest thing that happened to it.
func (r revision) apply(have, given []corpus.Submission) (work []corpus.Submission, done effect) {
	if len(have) == 0 {
		return given, late
	}
	var files []corpus.File
	for _, s := range given {
		files = append(files, s.Files...)
	}
	if slices.ContainsFunc(files, func(f corpus.File) bool { return !hasText(have, f.Text) }) {
		done = extended
	}
	for _, s := range have {
		hadCode := len(s.Files) > 0
		s.Files = lists.Without(s.Files, func(old corpus.File) bool {
			fate := r.fateOf(old, files, have)
			done = max(done, fate)
			return fate != unchanged || hasText(given, old.Text)
		})
		if len(s.Files) > 0 || !hadCode && len(files) == 0 {
			work = append(work, s)
		}
	}
	switch {
	case done == unchanged:
		return have, done
	case len(work) == 1 && len(given) == 1:
		return []corpus.Submission{together(work[0], given[0])}, done
	}
	return append(work, given...), done
}

func (r revision) fateOf(old corpus.File, files []corpus.File, have []corpus.Submission) effect {
	some := func(test func(corpus.File) bool) bool {
		return slices.ContainsFunc(files, func(f corpus.File) bool { return !hasText(have, f.Text) && test(f) })
	}
	switch {
	case slices.ContainsFunc(files, func(f corpus.File) bool { return f.Text == old.Text }):
		return unchanged
	case some(func(f corpus.File) bool {
		return r.isSameUpload(old, f) || path.Ext(f.Path) == path.Ext(old.Path) && likeness(old.Text, f.Text, r.common()) >= leastRevision
	}):
		return revised
	case r.moved[old.Path]:
		return misfiled
	case (r.As != "" || r.Checked) && some(func(f corpus.File) bool { return path.Base(f.Path) == path.Base(old.Path) }):
		return overwritten
	}
	return unchanged
}

// together makes one submission of what is left of an earlier one, and a later one.
func together(earlier, later corpus.Submission) corpus.Submission {
	s := later
	s.Files, s.Skipped = slices.Clone(earlier.Files), lists.Union(earlier.Skipped, later.Skipped...)
	if s.Path = earlier.Path; s.Path == earlier.Files[0].Path {
		s.Path = path.Dir(s.Path)
	}
	for i, old := range s.Files {
		if slices.ContainsFunc(later.Files, func(f corpus.File) bool { return f.Path == old.Path }) {
			s.Files[i].Path = path.Join(path.Dir(old.Path), "earlier", path.Base(old.Path))
		}
	}
	s.Files = append(s.Files, later.Files...)
	return s
}

// likeness is the Dice coefficient of two texts' lines, without the common ones if they have others.
func likeness(a, b string, common map[string]bool) float64 {
	x, y := linesOf(a, common), linesOf(b, common)
	if len(x) == 0 || len(y) == 0 {
		x, y = linesOf(a, nil), linesOf(b, nil)
	}
	shared := 0
	for line := range x {
		if y[line] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(x)+len(y)))
}

// linesOf ignores spacing, which a formatter may have changed.
func linesOf(text string, except map[string]bool) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(text) {
		if line = strings.Trim(strings.Join(strings.Fields(line), ""), "{}"); line != "" && !except[line] {
			lines[line] = true
		}
	}
	return lines
}

// lazyCommonLines gives the lines that most students have in either list: starter code, which two tasks may share.
func lazyCommonLines(sets ...[]corpus.Submission) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		common := map[string]bool{}
		for _, work := range sets {
			holders := map[string]int{}
			for _, s := range work {
				for line := range linesOf(s.Text(), nil) {
					if holders[line]++; holders[line] > max(2, len(work)/2) {
						common[line] = true
					}
				}
			}
		}
		return common
	})
}
