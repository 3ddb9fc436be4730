package corpus

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"whowrote/core/internal/tree"
)

// What each course system needs besides the shapes of its names.

// distinct counts the values that the claims have.
func distinct(claims []*claim, value func(*claim) string) int { return len(tally(claims, value)) }

// groupMember fits the name under which each member of a Moodle group may have its files: "Group 1-Full Name".
var groupMember = regexp.MustCompile(`^(.*?\pL.*?[- _\d].*?)-(.* .*)$`)

// settleMoodle finds blind marking, under which everyone has one name, and groups that differ only in a letter.
func settleMoodle(e *export) bool {
	nameOf := func(c *claim) string { return strings.TrimRight(strings.TrimSuffix(c.author, c.person), " _") }
	stemOf := func(c *claim) string { return numberedName.ReplaceAllString(c.author, "") }
	oneName := !slices.ContainsFunc(e.claims, func(c *claim) bool { return nameOf(c) != nameOf(e.claims[0]) })
	oneStem := !slices.ContainsFunc(e.claims, func(c *claim) bool { return stemOf(c) != stemOf(e.claims[0]) })
	persons := distinct(e.claims, func(c *claim) string { return c.person })
	// Two of one full name are namesakes.
	first := strings.Fields(strings.ToLower(e.claims[0].author + " _"))
	placeholders := !studentWords[first[0]] && (persons > 2 || persons == 2 && !strings.Contains(nameOf(e.claims[0]), " "))
	for _, c := range e.claims {
		if placeholders && oneName || strings.EqualFold(nameOf(c), "participant") {
			c.author, c.anonymous = nameOf(c), true
		} else if strings.Contains(c.author, "-") {
			if parts := groupMember.FindStringSubmatch(c.author); parts != nil && isGroup(parts[1]) {
				c.author, c.members = parts[1], []*claim{{author: parts[2]}}
			}
		}
		c.team = placeholders && oneStem && !c.anonymous
	}
	return true
}

var numberedName = regexp.MustCompile(` [\p{Lu}\p{Ll}\d]$`)

// settleVPL wants a folder for each attempt, named by its time.
func settleVPL(e *export) bool {
	e.numbered = true
	return most(e.claims, func(c *claim) bool { return slices.ContainsFunc(labels(c.node.Children), isTime) })
}

// settleBlackboard splits "Assignment_username". Both halves may hold underscores. A
// receipt says where they part; otherwise the assignment is what the entries have in common.
func settleBlackboard(e *export) bool {
	heads, starts := map[string]*tree.Node{}, map[string]int{}
	for _, c := range e.claims {
		if _, seen := heads[c.author]; !seen {
			for start, _, ok := cutLast(c.author, "_"); ok; start, _, ok = cutLast(start, "_") {
				starts[start]++
			}
			heads[c.author] = &tree.Node{}
		}
		if c.skip != "" {
			heads[c.author] = c.node
		}
	}
	lastWordIsUser := all(e.claims, func(c *claim) bool { start, _, _ := cutLast(c.author, "_"); return starts[start] > 1 })
	for _, c := range e.claims {
		assignment, _, _ := cutLast(c.author, "_")
		for start, ok := assignment, true; ok && !lastWordIsUser && starts[assignment] < len(heads); start, _, ok = cutLast(start, "_") {
			if starts[start] == len(heads) {
				assignment = start
			}
		}
		if line := receipt.FindStringSubmatch(heads[c.author].Head()); line != nil && strings.HasSuffix(c.author, "_"+line[2]) {
			assignment, c.name = strings.TrimSuffix(c.author, "_"+line[2]), line[1]
		}
		c.assignment, c.author = assignment, c.author[len(assignment)+1:]
	}
	return distinct(e.claims, func(c *claim) string { return c.tag }) == 1 // the word for an attempt
}

// receipt fits the line "Name: Full Name (username)".
var receipt = regexp.MustCompile(`^.*?: *(.*) \((.+)\)`)

// settleSakai keeps the students' attachments, without the teacher's and the pages around them.
func settleSakai(e *export) bool {
	isOwn := func(n *tree.Node) bool {
		return n.Name == "timestamp.txt" || strings.Contains(n.Name, "Submission attachment(s)") || strings.HasSuffix(n.Name, "_submissionText.html")
	}
	if !slices.ContainsFunc(e.claims, func(c *claim) bool { return isOwn(c.node) || slices.ContainsFunc(c.node.Children, isOwn) }) &&
		!most(e.claims, func(c *claim) bool { return c.file != "" && strings.Contains(c.name, ", ") }) {
		return false
	}
	for _, c := range e.claims {
		if feedback.MatchString(c.tag) {
			c.skip = tree.ReasonExportFile
		}
		for _, child := range c.node.Children {
			if !c.node.Packed && (feedback.MatchString(child.Name) || !child.IsFolder() && isOwn(child)) {
				child.Skip = tree.ReasonExportFile
			}
		}
	}
	return true
}

var feedback = regexp.MustCompile(`(?i)feedback|comm?ent|r[eé]tro|フィードバック|反馈`)

const submittySettings = "user_assignment_settings.json"

// settleSubmitty takes the version that is graded. A student can choose an earlier one, or none.
func settleSubmitty(e *export) bool {
	if !most(e.claims, func(c *claim) bool { return c.node.Child(submittySettings) != nil }) {
		return false
	}
	for _, c := range e.claims {
		settings := struct {
			Active  json.Number       `json:"active_version"`
			Members []json.RawMessage `json:"team_history"`
		}{}
		if file := c.node.Child(submittySettings); file != nil {
			text, _ := file.Document()
			_ = json.Unmarshal([]byte(text), &settings) // without settings, the last version counts
			file.Skip, c.team = tree.ReasonExportFile, len(settings.Members) > 0
		}
		active := c.node.Child(settings.Active.String())
		if settings.Active == "0" {
			c.skip = reasonWithdrawn
		} else if active == nil {
			e.note(c.node.Path + " does not hold an active version, so its last one is read.")
		}
		for _, version := range c.node.Children {
			if active != nil && version != active && version.IsFolder() {
				version.Skip = tree.ReasonAttempt
			}
		}
	}
	e.numbered = true
	return true
}

// settleAutolab takes the start of a longer file name, which is the same for everyone, off the addresses.
func settleAutolab(e *export) bool {
	first, start := e.claims[0], ""
	for i, r := range first.author {
		if r == '_' && !strings.HasPrefix(first.node.Name, first.author) && all(e.claims, func(c *claim) bool { return strings.HasPrefix(c.author, first.author[:i+1]) }) {
			start = first.author[:i+1]
		}
	}
	for _, c := range e.claims {
		c.author = strings.ToLower(c.author[len(start):])
	}
	return !most(e.claims, func(c *claim) bool { return soundsLikeAssignment(c.author) }) // other systems put it in front of the address
}

// settleClassroom reads GitHub Classroom's clones, "SLUG-submissions/SLUG-HANDLE".
func settleClassroom(e *export) bool {
	above, _ := cutCopyNumber(tree.WithoutArchiveExtension(e.root.Name))
	slug, named := strings.CutSuffix(above, "-submissions")
	entries := len(e.claims)
	// A zip of the folder has the same name, and the folder inside it.
	e.claims = slices.DeleteFunc(e.claims, func(c *claim) bool {
		return !strings.HasPrefix(c.author, slug+"-") || c.author == slug+"-submissions" || !named && c.node.Child(".git") == nil
	})
	for _, c := range e.claims {
		c.author, c.assignment = c.author[len(slug)+1:], slug
	}
	return len(e.claims)*2 >= entries
}

// settleArtemis wants several repositories for an exercise, each with a participation's number of its own.
func settleArtemis(e *export) bool {
	exercises, ids := distinct(e.claims, assignmentOf), distinct(e.claims, func(c *claim) string { return c.person })
	fits := ids == len(e.claims) && most(e.claims, func(c *claim) bool { return len(c.person) > 2 || c.node.Packed })
	for _, c := range e.claims {
		if c.anonymous = strings.HasPrefix(c.author, "student-submission"); c.anonymous {
			c.author = "student-submission"
		} else {
			c.person, c.attempt = "", strconv.Itoa(rank(c.tag == "")) // practice does not replace graded work
		}
		if exercises == 1 && strings.Contains(e.root.Name, c.assignment) {
			e.title, c.assignment = c.assignment, ""
		}
	}
	return fits && (2*exercises <= ids || ids == 1 && e.claims[0].node.Packed && e.root.Chosen)
}

// settleCanvas tells an export from one author's files with names such as
// lab_1_2_sort.c, and from other systems' dates and counters: it has several
// students, each with one name, and long attachment numbers that never repeat.
// One of the two is enough where an export is expected.
func settleCanvas(e *export) bool {
	expected := (e.root.Chosen || strings.Contains(e.root.Name, "submissions")) &&
		!slices.ContainsFunc(e.root.Children, func(n *tree.Node) bool { return n.IsFolder() && !n.Packed && n.Skip == "" })
	files := slices.DeleteFunc(slices.Clone(e.claims), func(c *claim) bool { return c.tag == "" })
	users := distinct(files, authorOf)
	return users == distinct(files, func(c *claim) string { return c.author + tree.Canonical(c.name) }) &&
		users <= 2*distinct(files, func(c *claim) string { return c.tag }) &&
		slices.ContainsFunc(files, func(c *claim) bool {
			return c.name != files[0].name && (expected || len(c.tag) >= 2) || (expected || c.anonymous) && len(c.tag) >= 3
		})
}
