package corpus

import (
	"slices"
)

// claim says whose work a file, or everything in a folder, is.
type claim struct {
	node       *node
	author     string
	name       string   // the author's name, where author is a number or an address
	ids        []string // the author's other identifiers
	person     string   // tells namesakes apart, within one export only
	assignment string   // empty in an export of one assignment, which is named after the export
	attempt    string   // later attempts sort higher, by length and then by text
	path       string   // shown for a submission of several files that has no folder
	skip       string   // why the work cannot be credited
	team       bool
}

// export is a part of a source that has one layout.
type export struct {
	layout string
	root   *node
	claims []claim
	isNew  bool // it is work to check, not known work

	top      *node   // in plain folders, the one that holds the class; nil if the layout is no guess
	listed   bool    // a manifest says who wrote what, and for which assignment if any
	tables   []*node // manifests that were found in root and are not yet read
	leftover string  // the reason for code under root that is not claimed

	work    []*draft
	skipped []Skip
	notes   []string
}

// isFreeForm tells whether people named the folders, and not a course system or a manifest.
func (e *export) isFreeForm() bool { return e.top != nil || e.layout == layoutPattern }

// isOneAuthor tells whether a plain source is itself an author's folder, as from a shell's class/*.
func (e *export) isOneAuthor() bool { return e.top == e.root.parent }

// leaveOut reports files that will not be read.
func (e *export) leaveOut(files []*node, reason string) {
	for _, file := range files {
		file.reported = true
		e.skipped = append(e.skipped, Skip{file.path, reason})
	}
}

// note adds a note, once.
func (e *export) note(text string) {
	if !slices.Contains(e.notes, text) {
		e.notes = append(e.notes, text)
	}
}
