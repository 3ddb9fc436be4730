package corpus

import (
	"slices"
	"strings"

	"whowrote/core/internal/tree"
)

// claim says whose work a file, or everything in a folder, is.
type claim struct {
	node       *tree.Node
	author     string
	name       string   // the author's name, where author is a number or an address
	ids        []string // the author's other identifiers
	person     string   // tells namesakes apart, within one export only
	team       bool
	members    []*claim // of the team
	anonymous  bool     // author is a placeholder
	assignment string   // empty in an export of one assignment, which is named after the export
	below      bool     // it lies in its author's folder, where it may be anything of theirs
	attempt    string   // later attempts sort higher, by CompareNames
	file       string   // the name that the student gave, where the export has changed it
	tag        string   // a further part of its name, for the system to read
	skip       string   // why its code is not to be read
}

func authorOf(c *claim) string     { return c.author }
func assignmentOf(c *claim) string { return c.assignment }

func (c *claim) hasCode() bool { return c.skip == "" && c.node.HasCode() }

// set fills the field that a part of a name stands for, in a pattern or a shape.
func (c *claim) set(field, value string) {
	switch field {
	case "author":
		c.author = strings.TrimSpace(extend(c.author, " ", value))
	case "assignment":
		c.assignment = extend(c.assignment, "/", value)
	case "attempt":
		c.attempt += strings.Join(numbersIn(value), "")
	case "name":
		c.name = strings.TrimSpace(value)
	case "person":
		c.person, c.ids = value, []string{value}
	case "id":
		c.ids = []string{value}
	case "file":
		c.file = value
	case "tag":
		c.tag = value
	case "own":
		c.skip = tree.ReasonExportFile
	case "team":
		c.team = true
	case "anonymous":
		c.anonymous = true
	}
}

// export is a part of a source that has one layout, on its way to an [Export].
type export struct {
	layout string
	root   *tree.Node
	title  string // if not root's
	claims []*claim
	source *tree.Node // if it is the last export in one, and so reports what lies beside them

	freeForm bool         // people named the folders, and not a course system or a manifest
	numbered bool         // numbered folders in a claim are known to be attempts
	listed   bool         // a manifest says who wrote what, and for which assignment if any
	tables   []*tree.Node // manifests that were found in root and are not yet read
	leftover string       // the reason for code under root that is not claimed

	work    []*draft
	skipped []Skip
	notes   []string
}

// Why something was skipped, besides the reasons that a tree gives.
const (
	reasonLanguage   = "not in the assignment's language"
	reasonUnmatched  = "its path does not fit the pattern"
	reasonNoAuthor   = "its path names no author"
	reasonUnlisted   = "not listed in the manifest"
	reasonMissing    = "listed in the manifest but not found"
	reasonNoManifest = "looks like a manifest, but none of its paths exists"
	reasonIncomplete = "row without an author or a path"
	reasonWithdrawn  = "withdrawn by the student"
)

// note adds a note, once.
func (e *export) note(text string) {
	if !slices.Contains(e.notes, text) {
		e.notes = append(e.notes, text)
	}
}
