package evidence

import (
	"encoding/binary"
	"slices"
	"strings"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// Template is the lines that an author repeats from file to file, which anyone
// can paste. Each is a hash of two bytes, in rising order: enough to tell an author's few dozen
// lines from others, and too little to recover a line from.
type Template []byte

// A template's line is in two of the author's files at least, and in one in this many.
const oneFileIn = 4

func lineKey(line string) uint32 { return hashed.Key(source.Hash(strings.TrimSpace(line))) }

// FindTemplate finds the template in one author's files.
func FindTemplate(texts []string) Template {
	var counter hashed.Table
	var keys []uint32
	for _, text := range texts {
		keys = keys[:0]
		for line := range strings.Lines(text) {
			keys = append(keys, lineKey(line))
		}
		counter.Add(keys)
	}
	var hashes []uint16
	for _, count := range counter.Counts {
		if int(count.Texts) >= max(2, len(texts)/oneFileIn) {
			hashes = append(hashes, uint16(count.Key))
		}
	}
	slices.Sort(hashes)
	var t Template
	for _, hash := range slices.Compact(hashes) {
		t = binary.BigEndian.AppendUint16(t, hash)
	}
	return t
}

func (t Template) at(i int) uint16 { return binary.BigEndian.Uint16(t[2*i:]) }

// Lines is a set of lines' hashes.
type Lines [1 << 16 / 64]uint64

func (l *Lines) add(key uint16)      { l[key/64] |= 1 << (key % 64) }
func (l *Lines) has(key uint16) bool { return l[key/64]>>(key%64)&1 != 0 }

func (t Template) lines() (lines Lines) {
	for i := range len(t) / 2 {
		lines.add(t.at(i))
	}
	return lines
}

// Commonplace returns the lines that anyone has: those in many authors' templates.
func Commonplace(templates []Template) *Lines {
	const oneAuthorIn, leastAuthors = 50, 3
	var holders [1 << 16]uint16
	var common Lines
	for _, t := range templates {
		for i := range len(t) / 2 {
			if holders[t.at(i)]++; int(holders[t.at(i)]) >= max(leastAuthors, len(templates)/oneAuthorIn) {
				common.add(t.at(i))
			}
		}
	}
	return &common
}

// WriteTemplates stores every author's template.
func WriteTemplates(w *blob.Writer, templates []Template) {
	var lines []uint32
	for _, t := range templates {
		lines = append(lines, uint32(len(t)/2))
	}
	w.Uints(lines)
	w.Bytes(slices.Concat(templates...))
}

// ReadTemplates reads what WriteTemplates wrote.
func ReadTemplates(r *blob.Reader, authors int) []Template {
	lines, hashes := r.Uints(authors), r.Bytes()
	templates := make([]Template, len(lines))
	for author, n := range lines {
		if !r.Check(2*int(n) <= len(hashes), "a template is cut short") {
			return nil
		}
		templates[author], hashes = hashes[:2*n], hashes[2*n:]
	}
	r.Check(len(hashes) == 0, "a template has no author")
	return templates
}
