package corpus

import (
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// system is a course system, known by the names of the entries in its exports.
// They are matched by shape, as some words are in the teacher's language.
type system struct {
	name string
	mark string // is in an entry's name or among its files, and costs less to look for than a shape
	// settle finishes what needs all the entries, and says whether it is such an export after all.
	settle func(e *export) bool
	shapes []shape // tried in order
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
	{"Gradescope", "submission_", settleGradescope, shapes(`submission_(?P<attempt>\d+)`)},
	{"Moodle", "_assignsubmission_", settleMoodle, shapes(`(?P<author>.*?)_(?P<person>\d+)_assignsubmission_(?:file_?(?P<file>.*)|(?P<own>.*))`)},
	{"Moodle VPL", " ", settleVPL, shapes(`(?P<name>.*) (?P<id>\d+) (?P<author>\S+)`)},
	{"Blackboard", "-", settleBlackboard, shapes(`(?P<author>.*?_.*?)_(?P<tag>[^_\d]*)_(?P<attempt>\d{4}(?:-\d\d){5})(?:(?P<own>\.txt)|_?(?P<file>.*))`)},
	{"Brightspace", " - ", settleBrightspace, shapes(`(?P<person>\d+)[-\d]* - (?P<author>.+?) ?- (?P<tag>[^-\d]*\d+\D+\d.*?)(?: - (?P<file>.*))?`)},
	{"Sakai", "(", settleSakai, shapes(
		`(?P<anonymous>)(?P<author>`+uuid+`)(?: \(.*?\))?`+sakaiFile,
		`(?P<team>)(?P<author>[^,]*?) \(`+uuid+`\)`+sakaiFile,
		`(?P<team>)(?P<author>[^_]*\); .*?\))`+sakaiFile,
		`(?P<name>.+?)\((?P<author>[^()]+)\)`+sakaiFile)},
	{"Sakai", "Submission attachment(s)", settleSakai, shapes(`(?P<anonymous>)(?P<author>` + uuid + `)` + sakaiFile)},
	{"Submitty", submittySettings, settleSubmitty, shapes(`(?P<author>.+)`)},
	// The address is put in third from the end of "VERSION_filename".
	{"Autolab", "@", settleAutolab, shapes(
		`(?P<attempt>\d{1,3})_(?P<author>`+email+`)_(?P<file>[^_]*_[^_]*)`,
		`(?P<author>`+email+`)_(?:`+email+`_)?(?P<attempt>\d{1,3})_(?P<file>.+)`)},
	{layoutClassroom, "-", settleClassroom, shapes(`(?P<author>.+-.+)`)},
	{"Artemis", "-", settleArtemis, shapes(`(?P<tag>practice-)?(?P<assignment>\D[^-]*-.+)-(?P<person>\d+)-(?P<author>.+)`)},
	// Names and file names may hold numbers too, but rarely long ones.
	{layoutCanvas, "_", settleCanvas, shapes(
		`(?:LATE_)?(?P<anonymous>)(?P<author>anon)_(?P<person>[^_]+)_(?P<tag>\d+)_(?P<file>.*)`,
		`(?P<name>.*?)_?(?P<author>\d+)_question_\d+_(?P<tag>\d+)_(?P<file>.*)`,
		`(?P<name>\d*\D.*?)(?:_LATE|_late)?_(?P<author>\d{3,})_(?P<tag>\d{3,})_(?P<file>.*)`,
		`(?P<name>\d*\D.*?)(?:_LATE|_late)?_(?P<author>\d+)_(?P<tag>\d+)_(?P<file>.*)`,
		`(?P<name>.*?)(?:_LATE)?_(?P<author>[^_]+)_(?P<own>text|link)\.html`)},
}

// entry reads the name of one file or folder. A shape without a file's name is that of a folder or an archive.
func (s system) entry(n *tree.Node) (claim, bool) {
	for _, shape := range s.shapes {
		name, c := n.Name, claim{node: n}
		if !shape.has("file") && !shape.has("own") {
			if name = n.Label(); !n.IsFolder() && n.Skip != tree.ReasonArchive {
				continue
			}
		}
		if shape.fill(name, &c) {
			return c, true
		}
	}
	return claim{}, false
}

// systemExport reads a folder as a course system's export, or returns nil.
func systemExport(n *tree.Node) *export {
	for _, s := range systems {
		if !slices.ContainsFunc(n.Children, func(n *tree.Node) bool {
			return strings.Contains(n.Name, s.mark) || n.Child(s.mark) != nil
		}) {
			continue
		}
		e := &export{layout: s.name, root: n}
		var others []*tree.Node
		for _, child := range n.Children {
			if c, ok := s.entry(child); ok && child.Skip != tree.ReasonSystem {
				e.claims = append(e.claims, c)
			} else if child.HasCode() && !isIndexPage(child) {
				others = append(others, child)
			}
		}
		if len(e.claims) < max(len(others), 1) {
			continue
		}
		for _, other := range others { // such as a folder for late work
			for _, child := range other.Children {
				if c, ok := s.entry(child); ok && child.Skip != tree.ReasonSystem && len(e.claims) > 2*len(others) {
					e.claims = append(e.claims, c)
				}
			}
		}
		if !s.settle(e) {
			continue
		}
		for i, c := range e.claims {
			if isGroup(c.name) && s.name != "Gradescope" { // its id is a member's, or nobody's
				c.author, c.name, c.ids = c.name, "", append(c.ids, c.author)
			}
			c.team = c.team || isGroup(c.author)
			e.claims[i] = c
		}
		if i := slices.IndexFunc(n.Children, isIndexPage); i >= 0 {
			n.Children[i].Skip = tree.ReasonExportFile
		}
		return e
	}
	return nil
}

func isIndexPage(n *tree.Node) bool { return strings.EqualFold(n.Name, "index.html") }
