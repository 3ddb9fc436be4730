package corpus

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"whowrote/core/internal/tree"
)

// system is a course system, known by the names of the entries in its exports.
// They are matched by shape, as some words are in the teacher's language.
type system struct {
	name string
	// An entry's name has the mark this many times, or else one of its files is so called. That costs less to look for than a shape.
	mark  string
	times int
	// settle finishes what needs all the entries, and says whether it is such an export after all.
	settle func(e *export) bool
	shapes func() []*regexp.Regexp // tried in order; their groups are named after a claim's fields
}

// shapes compiles them when they are first needed, so that the program starts sooner.
func shapes(expressions ...string) func() []*regexp.Regexp {
	return sync.OnceValue(func() (list []*regexp.Regexp) {
		for _, expression := range expressions {
			list = append(list, regexp.MustCompile("^"+expression+"$"))
		}
		return list
	})
}

const (
	layoutCanvas    = "Canvas"
	layoutClassroom = "GitHub Classroom"

	uuid      = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`
	email     = `[^@ ]+@[^@_ ]+\.[^@_ ]+`
	sakaiFile = `(?:_(?:(?P<tag>[^_]+)_(?P<file>.*)|(?P<own>.*)))?` // in a download without folders
)

// systems is tried in order. docs/inputs.md has an example of each.
var systems = []system{
	{"Gradescope", "submission_", 1, settleGradescope, shapes(`submission_(?P<attempt>\d+)`)},
	{"Moodle", "_assignsubmission_", 1, settleMoodle, shapes(`(?P<author>.*?)_(?P<person>\d+)_assignsubmission_(?:file_?(?P<file>.*)|(?P<own>.*))`)},
	{"Moodle VPL", " ", 2, settleVPL, shapes(`(?P<name>.*) (?P<id>\d+) (?P<author>\S+)`)},
	{"Blackboard", "-", 5, settleBlackboard, shapes(`(?P<author>.*?_.*?)_(?P<tag>[^_\d]*)_(?P<attempt>\d{4}(?:-\d\d){5})(?:(?P<own>\.txt)|_?(?P<file>.*))`)},
	{"Brightspace", " - ", 1, settleBrightspace, shapes(`(?P<person>\d+)[-\d]* - (?P<author>.+?) ?- (?P<tag>[^-\d]*\d+\D+\d.*?)(?: - (?P<file>.*))?`)},
	{"Sakai", "(", 1, settleSakai, shapes(
		`(?P<anonymous>)(?P<author>`+uuid+`)(?: \(.*?\))?`+sakaiFile,
		`(?P<team>)(?P<author>[^,]*?) \(`+uuid+`\)`+sakaiFile,
		`(?P<team>)(?P<author>[^_]*\); .*?\))`+sakaiFile,
		`(?P<name>.+?)\((?P<author>[^()]+)\)`+sakaiFile)},
	{"Sakai", "Submission attachment(s)", 1, settleSakai, shapes(`(?P<anonymous>)(?P<author>` + uuid + `)` + sakaiFile)},
	{"Submitty", submittySettings, 1, settleSubmitty, shapes(`(?P<author>.+)`)},
	// The address is put in third from the end of "VERSION_filename".
	{"Autolab", "@", 1, settleAutolab, shapes(
		`(?P<attempt>\d{1,3})_(?P<author>`+email+`)_(?P<file>[^_]*_[^_]*)`,
		`(?P<author>`+email+`)_(?:`+email+`_)?(?P<attempt>\d{1,3})_(?P<file>.+)`)},
	{layoutClassroom, "-", 1, settleClassroom, shapes(`(?P<author>.+-.+)`)},
	{"Artemis", "-", 3, settleArtemis, shapes(`(?P<tag>practice-)?(?P<assignment>\D[^-]*-.+)-(?P<person>\d+)-(?P<author>.+)`)},
	// Names and file names may hold numbers too, but rarely long ones.
	{layoutCanvas, "_", 2, settleCanvas, shapes(
		`(?:LATE_)?(?P<anonymous>)(?P<author>anon)_(?P<person>[^_]+)_(?P<tag>\d+)_(?P<file>.*)`,
		`(?P<name>.*?)_?(?P<author>\d+)_question_\d+_(?P<tag>\d+)_(?P<file>.*)`,
		`(?P<name>\d*\D.*?)(?:_LATE|_late)?_(?P<author>\d{3,})_(?P<tag>\d{3,})_(?P<file>.*)`,
		`(?P<name>\d*\D.*?)(?:_LATE|_late)?_(?P<author>\d+)_(?P<tag>\d+)_(?P<file>.*)`,
		`(?P<name>.*?)(?:_LATE)?_(?P<author>[^_]+)_(?P<own>text|link)\.html`)},
}

func (s *system) marks(n *tree.Node) bool {
	return strings.Count(n.Name, s.mark) >= s.times || n.Child(s.mark) != nil
}

// entry reads the name of one file or folder, or returns nil. A shape without a file's name is that of a folder or an archive.
func (s *system) entry(n *tree.Node) *claim {
	for _, shape := range s.shapes() {
		name, fields := n.Name, shape.SubexpNames()
		if !slices.Contains(fields, "file") && !slices.Contains(fields, "own") {
			if name = n.Label(); !n.IsFolder() && n.Skip != tree.ReasonArchive {
				continue
			}
		}
		if at := shape.FindStringSubmatchIndex(name); at != nil && n.Skip != tree.ReasonSystem {
			c := &claim{node: n}
			for i, field := range fields {
				if at[2*i] >= 0 {
					c.set(field, name[at[2*i]:at[2*i+1]])
				}
			}
			return c
		}
	}
	return nil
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

func (s *system) read(n *tree.Node) *export {
	if !slices.ContainsFunc(n.Children, s.marks) {
		return nil
	}
	e := &export{layout: s.name, root: n}
	var others []*tree.Node
	for _, child := range n.Children {
		if c := s.entry(child); c != nil {
			e.claims = append(e.claims, c)
		} else if child.HasCode() && !isIndexPage(child) {
			others = append(others, child)
		}
		if 2*len(others) > len(n.Children) {
			return nil
		}
	}
	if len(e.claims) < max(len(others), 1) {
		return nil
	}
	for _, other := range others { // such as a folder for late work
		for _, child := range other.Children {
			if c := s.entry(child); c != nil && len(e.claims) > 2*len(others) {
				e.claims = append(e.claims, c)
			}
		}
	}
	if !s.settle(e) {
		return nil
	}
	for _, c := range e.claims {
		if isGroup(c.name) && s.name != "Gradescope" { // its id is a member's, or nobody's
			c.author, c.name, c.ids = c.name, "", append(c.ids, c.author)
		}
		c.team = c.team || isGroup(c.author)
	}
	if i := slices.IndexFunc(n.Children, isIndexPage); i >= 0 {
		n.Children[i].Skip = tree.ReasonExportFile
	}
	return e
}

func isIndexPage(n *tree.Node) bool { return strings.EqualFold(n.Name, "index.html") }
