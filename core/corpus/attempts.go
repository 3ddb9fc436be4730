package corpus

import (
	"maps"
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// splitAttempts finds the attempts that lie as folders within the claims. A
// time or a word such as "attempt" marks one. Folders 1, 2, 3 may as well be an
// assignment's parts, so they need more evidence.
func (e *export) splitAttempts() {
	folders := make([]*tree.Node, len(e.claims))
	for i, c := range e.claims {
		folders[i] = c.node
	}
	numbersCount := e.numbered || holdRevisions(folders) || all(e.claims, func(c *claim) bool { return c.assignment == "" }) && varyInAttempts(folders)
	var claims []*claim
	for _, c := range e.claims {
		attempts := attemptsIn(c.node, numbersCount)
		if attempts == nil || c.attempt != "" {
			claims = append(claims, c)
			continue
		}
		for _, folder := range attempts {
			attempt := *c
			attempt.node, attempt.attempt = folder, attemptNumber(folder.Label())
			claims = append(claims, &attempt)
		}
	}
	e.claims = claims
}

// skipEarlierCopies puts "main (2).c" in the place of main.c and "main (1).c", as a browser names its downloads.
func skipEarlierCopies(folder *tree.Node) {
	entries, latest := folder.WithCode(), map[string]*tree.Node{}
	slices.SortFunc(entries, func(a, b *tree.Node) int { return CompareNames(a.Label(), b.Label()) })
	for _, n := range entries {
		label, number := cutCopyNumber(n.Label())
		if name := label + n.Name[len(n.Label()):]; number != "" && latest[name] != nil {
			latest[name].Skip, n.Name = tree.ReasonAttempt, name
		}
		latest[n.Name] = n
	}
}

func attemptNumber(name string) string {
	numbers := numbersIn(name)
	if !isTime(name) {
		numbers = numbers[:1]
	}
	return strings.TrimLeft(strings.Join(numbers, ""), "0")
}

// varyInAttempts tells whether these hold folders from 1 on, and mostly not as many as each other.
// That shows attempts even where short answers within starter code share no line of their own.
func varyInAttempts(folders []*tree.Node) bool {
	if slices.ContainsFunc(folders, func(n *tree.Node) bool { return n.Child("1") == nil }) {
		return false
	}
	holders := tally(folders, func(n *tree.Node) int { return len(attemptsIn(n, true)) })
	return holders[0] == 0 && all(slices.Collect(maps.Values(holders)), func(n int) bool { return 2*n <= len(folders) })
}

// attemptsIn returns a folder's attempts, if all its code lies in such.
func attemptsIn(n *tree.Node, numbersCount bool) []*tree.Node {
	folders, files := n.Split()
	if len(files) > 0 || slices.ContainsFunc(folders, func(folder *tree.Node) bool {
		name := folder.Label()
		if isNumber(name) && !isTime(name) {
			return !numbersCount
		}
		list := tokens(name)
		return !isTime(name) && (len(list) < 2 || !attemptWords[list[0]] || !isNumber(list[1]))
	}) {
		return nil
	}
	return folders
}

// holdRevisions tells whether the numbered folders in these are versions of one
// program: in a few of them, the last two share most of their lines. Lines that
// most of the others have too are starter code, which two tasks may share.
func holdRevisions(folders []*tree.Node) bool {
	const sample, shortest, last, before, both = 9, 4, 1, 2, 3
	holders := map[string]int{}
	var sampled []map[string]int // for each line, a bit for each version that has it
	for _, folder := range folders {
		attempts := attemptsIn(folder, true)
		if len(attempts) < 2 || len(sampled) == sample {
			continue
		}
		slices.SortFunc(attempts, func(a, b *tree.Node) int { return CompareNames(b.Name, a.Name) })
		versions := map[string]int{}
		for i, attempt := range attempts[:2] {
			for line := range strings.Lines(startOf(attempt)) {
				if line = strings.TrimSpace(line); len(line) >= shortest {
					holders[line] += rank(versions[line] == 0)
					versions[line] |= 1 << i
				}
			}
		}
		sampled = append(sampled, versions)
	}
	return most(sampled, func(versions map[string]int) bool {
		var own [4]int
		for line, in := range versions {
			own[in] += rank(holders[line] == 1 || holders[line]*2 <= len(sampled))
		}
		return own[both] > 2*min(own[last], own[before])
	})
}

// startOf returns the start of a folder's first files.
func startOf(folder *tree.Node) (text string) {
	const files = 8
	nodes := folder.Code(nil)
	for _, file := range nodes[:min(len(nodes), files)] {
		text += file.Head() + "\n"
	}
	return text
}
