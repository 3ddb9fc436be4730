package paper

import (
	"cmp"
	"slices"
	"sync"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/feature"
	"whowrote/core/internal/sparse"
)

// Model is the training files' vectors. Its rows are the files, author by
// author, and then one centroid for each author.
//
// It holds them inverted: a list names the files that hold a feature. Features
// that the same files hold share a list. Rare features' lists are in an index,
// and common ones' are bitmaps.
type Model struct {
	options    Options
	fileCounts []uint32 // by author
	firstRow   []int    // by author, and then the number of files
	authorOf   []int32  // by file

	vocabulary *feature.Vocabulary
	listOf     []uint32      // by feature
	terms      []term        // by list
	rare       *sparse.Index // by list; a common one is empty
	common     commonLists

	tables    []float32             // see term.table
	roundings map[uint32][]rounding // by list
	squares   []float32             // by row, the squared length of a file's weights, or of the sum of an author's
	// By row, what turns a dot product with its weights into nearness: a factor
	// that makes those its vector, and half of 1 less that vector's squared length.
	scales, offsets []float32

	queries sync.Pool
}

func (m *Model) numberRows() {
	files := 0
	for _, count := range m.fileCounts {
		files += int(count)
	}
	m.firstRow, m.authorOf = []int{0}, make([]int32, 0, files)
	for author, count := range m.fileCounts {
		m.authorOf = append(m.authorOf, slices.Repeat([]int32{int32(author)}, int(count))...)
		m.firstRow = append(m.firstRow, len(m.authorOf))
	}
}

func (m *Model) rows() int { return len(m.authorOf) + len(m.fileCounts) }

// Author says whose file or centroid a row is.
func (m *Model) Author(row int) int {
	if row >= len(m.authorOf) {
		return row - len(m.authorOf)
	}
	return int(m.authorOf[row])
}

// Options returns the options that the model was trained with. MinFiles holds
// the thresholds that applied, or zeros if a file of format 1 did not keep them.
func (m *Model) Options() Options { return m.options }

// Size counts the features and the weights of the files' vectors.
func (m *Model) Size() (features, weights int) {
	for _, list := range m.listOf {
		weights += int(m.terms[list].holders)
	}
	return len(m.listOf), weights
}

// Write stores the model.
func (m *Model) Write(w *blob.Writer) {
	o := m.options
	for _, flag := range []bool{o.Indentation, o.Skip, o.TFIDF, o.PoolOthers, o.Centroids, o.Normalise} {
		w.Bool(flag)
	}
	for _, n := range []int{o.MaxN, o.MaxLength, o.K, o.MinFiles[0], o.MinFiles[1], o.MinFiles[2]} {
		w.Int(n)
	}
	m.vocabulary.Write(w)
	files, listOf := m.expand()
	w.Uints(listOf)
	files.Write(w)
	m.writeLengths(w)
}

// expand undoes build: it returns an index with one list for each feature.
func (m *Model) expand() (files *sparse.Index, listOf []uint32) {
	features := make([]int, len(m.listOf))
	for id := range features {
		features[id] = id
	}
	slices.SortFunc(features, func(a, b int) int { return cmp.Or(cmp.Compare(m.listOf[a], m.listOf[b]), a-b) })
	_, weights := m.Size()
	files, listOf = sparse.NewIndex(len(m.authorOf), weights+weights/4), make([]uint32, len(features))
	var postings []sparse.Posting
	for i, id := range features {
		if list := m.listOf[id]; i == 0 || list != m.listOf[features[i-1]] {
			postings = m.rare.Postings(postings[:0], int(list))
			if common := m.terms[list].common; common >= 0 {
				postings = m.common.bitmaps[common].Postings(postings)
			}
		}
		files.Append(postings)
		listOf[id] = uint32(i)
	}
	return files, listOf
}

// Read reads what Write wrote, given how many files each author has. It
// returns nil if r has a fault.
func Read(r *blob.Reader, fileCounts []uint32) *Model {
	m := &Model{fileCounts: fileCounts}
	o := &m.options
	for _, flag := range []*bool{&o.Indentation, &o.Skip, &o.TFIDF, &o.PoolOthers, &o.Centroids, &o.Normalise} {
		*flag = r.Bool()
	}
	for _, n := range []*int{&o.MaxN, &o.MaxLength, &o.K} {
		*n = r.Int()
	}
	if r.Format > 1 {
		o.MinFiles = [3]int{r.Int(), r.Int(), r.Int()}
	}
	m.numberRows()
	m.vocabulary = feature.ReadVocabulary(r)
	m.listOf = r.Uints(m.vocabulary.Len())
	r.Check(isPermutation(m.listOf), "features and lists do not pair up")
	files := sparse.ReadIndex(r, m.vocabulary.Len(), len(m.authorOf))
	var squares []float32
	if r.Format > 2 {
		squares = m.readLengths(r)
	}
	if !r.Check(o.Check() == nil, "impossible options") || !r.Check(files.Filled(), "no file holds a feature") {
		return nil
	}
	m.build(files, m.commonLength(), squares)
	return m
}

func isPermutation(list []uint32) bool {
	seen := make([]bool, len(list))
	for _, i := range list {
		if int(i) >= len(list) || seen[i] {
			return false
		}
		seen[i] = true
	}
	return true
}
