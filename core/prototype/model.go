// Package prototype learns one sparse vector for each author. A text's score
// for an author is the sum of that author's weights for its features, so every
// score can be traced to the code.
package prototype

import (
	"math"
	"sync"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/feature"
	"whowrote/core/internal/sparse"
)

// Model is the authors' prototypes, inverted: for each feature, the authors who weigh it.
type Model struct {
	style      feature.Style
	vocabulary *feature.Vocabulary
	weights    *sparse.Matrix
	usual      []uint32 // by author, the mean score of their training files
	queries    sync.Pool
}

func unitScale(features int) float64 { return 1 / math.Sqrt(float64(max(1, features))) }

// Size counts the features and the stored weights, zeros included.
func (m *Model) Size() (features, weights int) {
	return m.vocabulary.Len(), m.weights.Len()
}

// Write stores the model.
func (m *Model) Write(w *blob.Writer) {
	w.Uints(m.usual)
	m.style.Keywords.Write(w)
	m.vocabulary.Write(w)
	m.weights.Write(w)
}

// Read reads what Write wrote. It is of no use if r has a fault.
func Read(r *blob.Reader, authors int) *Model {
	m := &Model{usual: r.Uints(authors), style: feature.Style{Keywords: feature.ReadVocabulary(r)}, vocabulary: feature.ReadVocabulary(r)}
	m.weights = sparse.ReadMatrix(r, m.vocabulary.Len(), authors)
	return m
}
