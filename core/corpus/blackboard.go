package corpus

import (
	"strings"

	"whowrote/core/internal/tree"
)

// blackboardName is "Assignment_username_attempt_YYYY-MM-DD-HH-MM-SS_filename"
// taken apart. The word "attempt" is in the teacher's language.
type blackboardName struct{ head, word, time, file string }

func parseBlackboard(name string) (parsed blackboardName, ok bool) {
	const timeLength = len("YYYY-MM-DD-HH-MM-SS")
	for i := range len(name) - timeLength {
		if time := name[i+1:][:timeLength]; name[i] == '_' && strings.Count(time, "-") == 5 && isNumber(strings.ReplaceAll(time, "-", "")) {
			head, word, _ := cutLast(name[:i], "_")
			return blackboardName{head, word, time, name[i+1+timeLength:]}, strings.Contains(head, "_") && !hasDigit(word)
		}
	}
	return parsed, false
}

// blackboardEntry leaves the whole head as the author, to be split when all heads are known.
func blackboardEntry(n *tree.Node) (claim, bool) {
	p, ok := parseBlackboard(n.Name)
	if !ok {
		return claim{}, false
	}
	c := claim{author: p.head, attempt: p.time, path: strings.TrimSuffix(n.Path, p.file), file: strings.TrimPrefix(p.file, "_")}
	if strings.EqualFold(p.file, ".txt") {
		c.skip = tree.ReasonExportFile
	}
	return c, true
}

func settleBlackboard(e *export) bool {
	first, _ := parseBlackboard(e.claims[0].node.Name)
	receipts := map[string]*tree.Node{}
	for _, c := range e.claims {
		if p, _ := parseBlackboard(c.node.Name); p.word != first.word {
			return false
		} else if c.skip == tree.ReasonExportFile {
			receipts[c.author] = c.node
		}
	}
	split := headSplitter(e.claims)
	for i := range e.claims {
		c := &e.claims[i]
		head := c.author
		c.assignment, c.author = split(head)
		name, user := readReceipt(receipts[head])
		if assignment, ok := strings.CutSuffix(head, "_"+user); ok && user != "" {
			c.assignment, c.author, c.name = assignment, user, name
		}
		c.team = isGroup(c.author) || isGroup(c.name)
	}
	return true
}

// readReceipt reads the line "Name: Full Name (username)".
func readReceipt(receipt *tree.Node) (name, user string) {
	if receipt == nil {
		return "", ""
	}
	line, _, _ := strings.Cut(receipt.Head(), "\n")
	_, line, _ = strings.Cut(line, ":")
	name, user, _ = cutLast(strings.TrimSpace(line), " (")
	return name, strings.TrimSuffix(user, ")")
}

// headSplitter splits "Assignment_username" where no receipt does. Both halves
// may hold underscores, so the assignment is what the heads have in common:
// the longest start that is shared with another head and, unless it leaves only
// the last word, with all of them.
func headSplitter(claims []claim) func(head string) (assignment, user string) {
	heads, starts := map[string]bool{}, map[string]int{}
	for _, c := range claims {
		if c.author == "" || heads[c.author] {
			continue
		}
		heads[c.author] = true
		for start, _, ok := cutLast(c.author, "_"); ok; start, _, ok = cutLast(start, "_") {
			starts[start]++
		}
	}
	lastWordIsUser := true
	for head := range heads {
		start, _, _ := cutLast(head, "_")
		lastWordIsUser = lastWordIsUser && starts[start] > 1
	}
	return func(head string) (assignment, user string) {
		for start, _, ok := cutLast(head, "_"); ok && !lastWordIsUser; start, _, ok = cutLast(start, "_") {
			if starts[start] == len(heads) {
				return start, head[len(start)+1:]
			}
		}
		assignment, user, _ = cutLast(head, "_")
		return assignment, user
	}
}
