package corpus

import (
	"encoding/json"
	"strconv"
	"strings"

	"whowrote/core/internal/tree"
)

// system is a course system, known by the names of the entries in its exports.
// They are matched by shape, as some words are in the teacher's language.
type system struct {
	name string
	// entry reads the name of one file or folder in an export.
	entry func(n *tree.Node) (claim, bool)
	// settle finishes what needs all the entries, and says whether it is such an export after all.
	settle func(e *export) bool
}

const (
	layoutCanvas    = "Canvas"
	layoutClassroom = "GitHub Classroom"
)

// systems is tried in order. docs/inputs.md has each one's shape.
var systems = []system{
	{"Gradescope", gradescopeEntry, settleGradescope},
	{"Moodle", moodleEntry, settleMoodle},
	{"Moodle VPL", vplEntry, settleVPL},
	{"Blackboard", blackboardEntry, settleBlackboard},
	{"Brightspace", brightspaceEntry, settleBrightspace},
	{"Sakai", sakaiEntry, settleSakai},
	{"Submitty", submittyEntry, settleSubmitty},
	{"Autolab", autolabEntry, settleAutolab},
	{layoutClassroom, classroomEntry, nil},
	{"Artemis", artemisEntry, settleArtemis},
	{layoutCanvas, canvasEntry, settleCanvas},
}

// systemExport reads a folder as a course system's export, or returns nil.
func systemExport(n *tree.Node) *export {
	for _, s := range systems {
		if e := s.read(n); e != nil {
			return e
		}
	}
	return nil
}

// read returns nil if most of the folder's code is named otherwise.
func (s system) read(n *tree.Node) *export {
	var claims []claim
	for _, child := range n.Children {
		if c, ok := s.entry(child); ok && child.Skip != tree.ReasonSystem {
			c.node = child
			claims = append(claims, c)
		}
	}
	if claims == nil {
		return nil
	}
	others := count(n.Children, func(child *tree.Node) bool { return child.HasCode() && !isIndexPage(child) }) -
		count(claims, func(c claim) bool { return c.node.HasCode() })
	e := &export{layout: s.name, root: n, claims: claims}
	if len(claims) < others || s.settle != nil && !s.settle(e) {
		return nil
	}
	for _, child := range n.Children {
		if isIndexPage(child) {
			child.Skip = tree.ReasonExportFile
		}
	}
	return e
}

func isIndexPage(n *tree.Node) bool { return strings.EqualFold(n.Name, "index.html") }

// ownName returns what a student called a file that an export has renamed.
func ownName(name string) string {
	for _, s := range systems {
		if c, ok := s.entry(&tree.Node{Name: name, Parent: &tree.Node{}}); ok && c.file != "" {
			return c.file
		}
	}
	return name
}

// submittyEntry reads the folder "user", which holds its settings and a folder for each attempt.
func submittyEntry(n *tree.Node) (claim, bool) {
	return claim{author: n.Name}, n.Child(submittySettings) != nil
}

const submittySettings = "user_assignment_settings.json"

// settleSubmitty takes the version that is graded. A student can choose an earlier one, or none.
func settleSubmitty(e *export) bool {
	for _, n := range e.root.WithCode() {
		if n.IsFolder() && n.Child(submittySettings) == nil {
			e.claims = append(e.claims, claim{node: n, author: n.Name})
		}
	}
	for i := range e.claims {
		c := &e.claims[i]
		var settings struct {
			Active  *int              `json:"active_version"`
			Members []json.RawMessage `json:"team_history"`
		}
		known := false
		if file := c.node.Child(submittySettings); file != nil {
			text, _ := file.Document() // without it, the last version counts
			known = json.Unmarshal([]byte(text), &settings) == nil && settings.Active != nil
			file.Skip, c.team = tree.ReasonExportFile, len(settings.Members) > 0
		}
		active := known && c.node.Child(strconv.Itoa(*settings.Active)) != nil
		switch {
		case active:
			for _, version := range c.node.Children {
				if version.IsFolder() && version.Name != strconv.Itoa(*settings.Active) {
					version.Skip = tree.ReasonAttempt
				}
			}
		case known && *settings.Active == 0:
			c.skip = reasonWithdrawn
		default:
			e.note(c.node.Path + " does not hold an active version, so its last one is read.")
		}
	}
	e.numbered = true
	return true
}

// autolabEntry reads "VERSION_filename" with the address put in, third from the
// end. So "1_linked_list.c" is "1_EMAIL_linked_list.c", and "1_a.c" is "EMAIL_1_a.c".
func autolabEntry(n *tree.Node) (claim, bool) {
	user, rest, found := strings.Cut(n.Name, "@")
	if !found {
		return claim{}, false
	}
	host, file, _ := strings.Cut(rest, "_")
	file = strings.TrimPrefix(file, user+"@"+host+"_") // an older file's name has it already
	version, after, _ := strings.Cut(file, "_")
	if first, start, _ := strings.Cut(user, "_"); isNumber(first) && len(first) <= 3 && strings.Count(file, "_") == 1 {
		version, user = first, start
	} else {
		file = after
	}
	email := strings.ToLower(user + "@" + host)
	// Other systems put the assignment in front of the address.
	return claim{author: email, attempt: version, file: file},
		file != "" && isNumber(version) && len(version) <= 3 && isEmail(email) && (file != after || assignmentMark(user) == "")
}

// settleAutolab takes the start of a longer file name, which is the same for everyone, off the addresses.
func settleAutolab(e *export) bool {
	for !strings.HasPrefix(strings.ToLower(e.claims[0].node.Name), e.claims[0].author) {
		start, rest, _ := strings.Cut(e.claims[0].author, "_")
		if !isEmail(rest) || !all(e.claims, func(c claim) bool { return strings.HasPrefix(c.author, start+"_") }) {
			break
		}
		for i := range e.claims {
			e.claims[i].author = e.claims[i].author[len(start)+1:]
		}
	}
	return true
}

// classroomEntry reads GitHub Classroom's clones, "SLUG-submissions/SLUG-HANDLE".
func classroomEntry(n *tree.Node) (claim, bool) {
	if !strings.Contains(n.Name, "-") || !n.IsFolder() && n.Skip != tree.ReasonArchive {
		return claim{}, false
	}
	above, _ := cutCopyNumber(tree.WithoutArchiveExtension(n.Parent.Name))
	slug, named := strings.CutSuffix(above, "-submissions")
	handle, ok := strings.CutPrefix(n.Label(), slug+"-")
	// A zip of the folder has the same name, and the folder inside it.
	ok = ok && handle != "submissions" && (named || n.Child(".git") != nil)
	return claim{author: handle, assignment: slug, team: isGroup(handle)}, ok
}

// artemisEntry reads the repository "[practice-]COURSE-TITLE-ID-LOGIN". ID is
// the participation's, so it is new for every exercise.
func artemisEntry(n *tree.Node) (claim, bool) {
	if strings.Count(n.Name, "-") < 3 || !n.IsFolder() && n.Skip != tree.ReasonArchive {
		return claim{}, false
	}
	label, practice := strings.CutPrefix(n.Label(), "practice-")
	fields := strings.Split(label, "-")
	for at := len(fields) - 2; at >= 2; at-- {
		if id, login := fields[at], strings.Join(fields[at+1:], "-"); isNumber(id) && (len(id) > 2 || n.Packed) && !isNumber(fields[0]) {
			c := claim{author: login, person: id, assignment: strings.Join(fields[:at], "-"), team: isGroup(login), attempt: strconv.Itoa(rank(!practice))}
			if strings.HasPrefix(login, "student-submission") {
				c.author, c.anonymous = "student-submission", true
			}
			return c, true
		}
	}
	return claim{}, false
}

// settleArtemis wants several repositories for an exercise, each with an ID of its own.
func settleArtemis(e *export) bool {
	exercises, ids := map[string]bool{}, map[string]bool{}
	for _, c := range e.claims {
		exercises[c.assignment], ids[c.person] = true, true
	}
	for i, c := range e.claims {
		if !c.anonymous {
			e.claims[i].person = "" // a login has no namesakes
		}
		if len(exercises) == 1 && strings.Contains(e.root.Name, c.assignment) {
			e.title, e.claims[i].assignment = c.assignment, ""
		}
	}
	return len(ids) == len(e.claims) && (2*len(exercises) <= len(ids) || len(ids) == 1 && e.claims[0].node.Packed && e.root.Chosen)
}
