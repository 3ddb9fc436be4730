package core

import (
	"fmt"
	"slices"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/evidence"
	"whowrote/core/internal/feature"
	"whowrote/core/paper"
	"whowrote/core/prototype"
	"whowrote/core/verdict"
)

// MaxModelSize is the most bytes that a model file may have.
const MaxModelSize = blob.MaxPacked

// Load's errors wrap one of these.
var (
	ErrForeign  = blob.ErrForeign
	ErrDamaged  = blob.ErrDamaged
	ErrNewer    = blob.ErrNewer
	ErrTooLarge = blob.ErrTooLarge
)

// Pack returns the model's file, as docs/model-format.md describes it.
func (m *Model) Pack() ([]byte, error) {
	w := blob.NewWriter(blob.Model)
	w.Int(feature.Version)
	w.String(string(m.method))
	w.Strings(m.authors)
	w.Uints(m.fileCounts)
	w.Strings(m.fileNames)
	w.Strings(m.fileTexts)
	evidence.WriteTemplates(w, m.templates)
	w.String(m.seed)
	w.Bool(m.signatures)
	m.calibration.Write(w)
	m.scorer.Write(w)
	return w.Pack()
}

// Load opens a model's file.
func Load(packed []byte) (*Model, error) {
	document, err := Unpack(packed)
	if err != nil {
		return nil, err
	}
	return LoadUnpacked(document)
}

// LoadUnpacked is Load for what [Unpack] returned, which it takes over.
func LoadUnpacked(document []byte) (*Model, error) {
	r, err := blob.OpenDocument(blob.Model, document)
	if err != nil {
		return nil, err
	}
	version := r.Int()
	if version > feature.Version {
		return nil, fmt.Errorf("%w (feature version %d)", ErrNewer, version)
	}
	r.Check(version == feature.Version, "no feature version")
	m := &Model{method: Method(r.String()), authors: r.Strings()}
	m.fileCounts, m.fileNames, m.fileTexts = r.Uints(len(m.authors)), r.Strings(), r.Strings()
	m.setTemplates(evidence.ReadTemplates(r, len(m.authors)))
	if r.Format > 1 {
		m.seed = r.String()
	}
	m.signatures = r.Format < 4 || r.Bool()
	if !r.Check(len(m.fileCounts) >= 2 && !slices.Contains(m.fileCounts, 0), "too few authors or files") {
		return nil, r.Close()
	}
	files, named := m.firstFile(len(m.authors)), 0
	m.calibration = verdict.Read(r, len(m.authors), files)
	if m.method == Paper || len(m.fileTexts) > 0 {
		named = files
	}
	r.Check(len(m.fileNames) == named && (len(m.fileTexts) == 0 || len(m.fileTexts) == files), "the files do not add up")
	if r.Check(m.method == Prototype || m.method == Paper, "no such method") {
		if m.method == Paper {
			m.scorer = paper.Read(r, m.fileCounts)
		} else {
			m.scorer = prototype.Read(r, len(m.authors))
		}
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	return m, nil
}

// Unpack returns the msgpack document inside a model's file.
func Unpack(packed []byte) ([]byte, error) { return blob.Decompress(packed) }
